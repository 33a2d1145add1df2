import { Link } from "../shared/link.js";
import { device, state, tab, toast, update } from "./state.js";

/** One token's socket, and what it has sent that is not yet safe on the narrator's disk. */
class Seat {
  constructor(token) {
    this.token = token;
    this.unsent = tab.get("unsent", {})[token] ?? [];
    this.partial = null; // the first of a pick of two
    this.taskId = null; // the secret prompt that the next slide answers
    this.remark = null; // a refusal that may be shown only while held
    this.link = new Link(
      { token },
      {
        change: update,
        open: () => this.resend(),
        lost: () => this.dropCommands(),
        gone: (error) => this.leave(error),
        message: (message) => this.settle(message),
      },
    );
  }

  get view() {
    return this.link.view;
  }

  send(fields, secret = false) {
    const seq = Math.max(device.get("seq", 0) + 1, Date.now());
    device.set("seq", seq);
    const message = { ...fields, seq };
    // A pick waits for the connection. A command that came late could do harm, so it doesn't.
    const sent = (message.type === "choose" || !this.link.stale) && this.link.send(message);
    if (sent || message.type === "choose") this.keep([...this.unsent, { ...message, secret }]);
    else toast("Not sent: there is no connection.");
  }

  command(name) {
    this.send({ type: "command", name });
  }

  choose(prompt, options) {
    this.partial = this.remark = null;
    this.send({ type: "choose", prompt: prompt.id, options }, prompt.secret);
  }

  /** What a prompt's answer would be with one more option, and whether that completes it. */
  withOption(prompt, id) {
    const earlier = this.partial?.prompt === prompt.id ? this.partial.options : [];
    const options = [...earlier.filter((other) => other !== id), id];
    return { options, complete: options.length >= prompt.pick };
  }

  /** Add an option to the answer, and send it once it is complete. Returns whether it was. */
  offer(prompt, id) {
    const { options, complete } = this.withOption(prompt, id);
    if (complete) this.choose(prompt, options);
    else this.partial = { prompt: prompt.id, options };
    update();
    return complete;
  }

  waiting(prompt) {
    return this.unsent.filter((message) => message.type === "choose" && message.prompt === prompt.id).pop();
  }

  chosen(prompt) {
    if (this.partial?.prompt === prompt.id) return this.partial.options;
    return this.waiting(prompt)?.options ?? prompt.chosen;
  }

  keep(unsent) {
    this.unsent = unsent;
    const picks = (seat) => [seat.token, seat.unsent.filter((message) => message.type === "choose")];
    tab.set("unsent", Object.fromEntries(state.seats.map(picks)));
    update();
  }

  // The narrator takes each seq once, so sending again is safe.
  resend() {
    for (const { secret: _, ...message } of this.unsent) this.link.send(message);
  }

  dropCommands() {
    const picks = this.unsent.filter((message) => message.type === "choose");
    if (picks.length < this.unsent.length)
      toast("The connection dropped. Your last tap may not have counted.");
    this.keep(picks);
  }

  settle({ type, seq, error }) {
    const message = this.unsent.find((each) => each.seq === seq);
    if (message) this.keep(this.unsent.filter((each) => each !== message));
    if (type !== "error") return;
    const text = message?.type === "choose" ? `Not counted. ${error}` : error;
    // A late night pick would betray its sender even after dawn.
    if (message?.secret || (this.view?.dark && message?.type !== "command")) this.remark = text;
    else toast(text);
    update();
  }

  forget() {
    this.link.close();
    device.set(
      "tokens",
      device.get("tokens", []).filter((token) => token !== this.token),
    );
    update({ seats: state.seats.filter((seat) => seat !== this), sheet: null, peek: null });
  }

  leave(error) {
    this.forget();
    if (this.view) toast(this.view.you.waiting ? "The host did not give you that seat." : error);
  }
}

/** Open a socket for each token that this device holds, whichever tab joined with it. */
export function takeSeats() {
  const tokens = device
    .get("tokens", [])
    .filter((token) => !state.seats.some((seat) => seat.token === token));
  update({ seats: [...state.seats, ...tokens.map((token) => new Seat(token))] });
}

export function addSeat(token) {
  device.set("tokens", [...new Set([...device.get("tokens", []), token])]);
  takeSeats();
}
