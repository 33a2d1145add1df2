import { Link } from "../shared/link.js";
import { device, tab } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { state, toast, update } from "./state.js";

/**
 * The part of the game that a view is in. A night is one part, and so is its dawn.
 * @param {View} view
 */
const momentOf = ({ game, round, phase, step }) =>
  [game, round, ["night", "dawn"].includes(phase) ? phase : step].join();

/**
 * Picks and the passing on of a phone wait for the connection. Any other message could do harm if it came late.
 * @param {Outgoing} message
 */
const mayWait = ({ type, action }) => type === "choose" || (type === "turn" && action === "pass");

/** @returns {string[]} */
const heldTokens = () => device.get("tokens", []);

const FORMER_TOKENS_KEPT = 48;

/** Those that lost their seats. Their game may have been kept, and may come back. @returns {string[]} */
export const formerTokens = () => device.get("former_tokens", []);

/** One token's socket, and what it has sent that is not yet safe on the narrator's disk. */
export class Seat {
  /** @param {string} token */
  constructor(token) {
    this.token = token;
    /** @type {Unsent[]} */
    this.unsent = tab.get("unsent", {})[token] ?? [];
    /** @type {PartAnswer | null} Too few options to send, such as the first of a pair. */
    this.partial = tab.get("partials", {})[token];
    /** @type {{text: string | null, moment: string} | null} */
    this.noted = null;
    this.saving = true; // whether the last acknowledged message reached the disk
    this.withdrawn = false;
    /** @type {unknown} The socket on which the date was told. */
    this.dated = null;
    this.link = new Link(
      { token },
      {
        change: () => {
          this.sendPostponed();
          this.tellDate();
          update();
        },
        open: () => this.resend(),
        lost: () => this.dropCommands(),
        gone: (error, farewell) => this.leave(error, farewell),
        message: (message) => this.settle(message),
      },
    );
  }

  /** Null until the first has come. Nothing is drawn for a seat before that. */
  get view() {
    return /** @type {View} */ (this.link.view);
  }

  /** A refusal that may be shown only while held. It lapses with the part of the game that it is about. */
  get remark() {
    return this.noted?.moment === momentOf(this.view) ? this.noted.text : null;
  }

  set remark(text) {
    this.noted = { text, moment: momentOf(this.view) };
  }

  /**
   * `done` is called once the narrator has taken the message, and the view shows it.
   * @param {Outgoing} fields @param {Handling} how
   */
  send(fields, { secret = false, inCall = false, done } = {}) {
    const seq = Math.max(device.get("seq", 0) + 1, Date.now());
    device.set("seq", seq);
    const message = { ...fields, seq };
    const sent = (mayWait(message) || !this.link.stale) && this.link.send(message);
    if (sent || mayWait(message)) this.keep([...this.unsent, { ...message, secret, inCall, done }]);
    else this.complain(t("no_connection"), secret);
  }

  /**
   * A command names what it acts on, so that one that comes late can't act on something else.
   * @param {string} name
   */
  command(name) {
    this.send({ type: "command", name, target: this.view.host?.targets?.[name] });
  }

  /**
   * Say what went wrong. If it is about a secret, it is shown only under a held thumb.
   * @param {string} text @param {boolean} [secret]
   */
  complain(text, secret) {
    if (secret) this.remark = text;
    else toast(text);
    update();
  }

  /**
   * Send a whole answer. An empty one takes the last back.
   * @param {Prompt} prompt @param {string[]} options
   */
  choose(prompt, options) {
    const { question, secret } = prompt;
    this.remark = null;
    if (this.partialOf(prompt)) this.keepPartial(null);
    this.keep(this.unsent.filter((message) => !(message.postponed && message.prompt === question)));
    this.send({ type: "choose", prompt: question, options }, { secret, inCall: this.view.eyes_shut });
  }

  /**
   * Make these options the answer. Too few of them wait here for the rest, and take back any earlier answer.
   * @param {Prompt} prompt @param {string[]} options
   */
  answer(prompt, options) {
    if (options.length >= prompt.least || !options.length) return this.choose(prompt, options);
    if (!this.partialOf(prompt) && this.chosen(prompt).length) this.choose(prompt, []);
    this.keepPartial({ question: prompt.question, options });
  }

  /** @param {Prompt} prompt */
  partialOf(prompt) {
    return this.partial?.question === prompt.question ? this.partial.options : null;
  }

  /** @param {PartAnswer | null} partial */
  keepPartial(partial) {
    this.partial = partial;
    tab.set("partials", Object.fromEntries(state.seats.map((seat) => [seat.token, seat.partial])));
    update();
  }

  /**
   * A prompt's answer with one more option. If that makes too many, the oldest gives way.
   * @param {Prompt} prompt @param {string} id
   */
  withOption(prompt, id) {
    return [...this.chosen(prompt).filter((other) => other !== id), id].slice(-prompt.pick);
  }

  /** @param {Prompt} prompt */
  waiting(prompt) {
    return this.unsent
      .filter((message) => message.type === "choose" && message.prompt === prompt.question)
      .pop();
  }

  /** @param {Prompt} prompt */
  chosen(prompt) {
    return this.partialOf(prompt) ?? this.waiting(prompt)?.options ?? prompt.chosen;
  }

  /** @param {Unsent[]} unsent */
  keep(unsent) {
    this.unsent = unsent;
    const picks = (/** @type {Seat} */ seat) => [
      seat.token,
      seat.unsent.filter((message) => message.type === "choose"),
    ];
    tab.set("unsent", Object.fromEntries(state.seats.map(picks)));
    update();
  }

  /** The narrator takes each seq once, so sending again is safe. */
  resend() {
    for (const { secret: _secret, inCall: _inCall, done: _done, postponed, ...message } of this.unsent)
      if (!postponed) this.link.send(message);
  }

  /** A pick that reached the narrator after its call is sent again in the last look, which asks the same question. */
  sendPostponed() {
    const { view } = this;
    if (!view || view.eyes_shut || view.paused) return;
    for (const message of this.unsent.filter((each) => each.postponed)) {
      const prompt = view.prompts.find((each) => each.question === message.prompt);
      if (prompt && this.waiting(prompt) === message) this.choose(prompt, message.options ?? []);
      else if (!view.dark) {
        this.keep(this.unsent.filter((each) => each !== message));
        this.remark = t("pick_too_late");
      }
    }
  }

  /** A box has no clock of its own that lasts. */
  tellDate() {
    if (!this.view?.host?.box || this.dated === this.link.socket) return;
    this.dated = this.link.socket;
    this.link.send({ type: "date", time: Date.now() / 1000, zone: -new Date().getTimezoneOffset() });
  }

  dropCommands() {
    const dropped = this.unsent.filter((message) => !mayWait(message));
    for (const { secret } of dropped) this.complain(t("connection_dropped"), secret);
    this.keep(this.unsent.filter(mayWait));
  }

  /**
   * The narrator has taken a message, or refused it.
   * @param {Reply} reply
   */
  settle({ type, seq, error, saved = true }) {
    const message = this.unsent.find((each) => each.seq === seq);
    if (type === "error" && message?.inCall && this.view.dark) {
      message.postponed = true;
      this.keep(this.unsent);
      return this.sendPostponed();
    }
    if (message) this.keep(this.unsent.filter((each) => each !== message));
    if (type === "ack") message?.done?.();
    if (type === "ack" && !message?.secret && !this.view.dark) {
      if (this.saving && !saved) toast(t("not_saved"));
      this.saving = saved;
    }
    // A turn that is passed on late has ended by itself.
    if (type !== "error" || message?.action === "pass") return;
    const text = message?.type === "choose" ? t("not_counted", { reason: error }) : error;
    // A late night pick would betray its sender even after dawn.
    this.complain(text, message?.secret || (this.view?.dark && message?.type !== "command"));
  }

  forget() {
    this.link.close();
    device.set(
      "tokens",
      heldTokens().filter((token) => token !== this.token),
    );
    update({ seats: state.seats.filter((seat) => seat !== this), sheet: null, peek: null });
  }

  /** Take back a request for a seat. The token is kept until the narrator lets it go, in case a Yes came first. */
  withdraw() {
    this.withdrawn = true;
    this.send({ type: "leave" });
  }

  /**
   * A token that is left from an earlier evening goes without a word.
   * @param {string} error @param {boolean} [farewell] The token held a seat this evening.
   */
  leave(error, farewell) {
    device.set("former_tokens", [...new Set([...formerTokens(), this.token])].slice(-FORMER_TOKENS_KEPT));
    this.forget();
    if (this.withdrawn || !(this.view || farewell)) return;
    const reason = this.view?.you.waiting ? t("claim_refused") : error;
    // The phone may be in a pocket, so above the join form the reason stays.
    if (state.seats.length) toast(reason);
    else update({ farewell: reason });
  }
}

/** Open a socket for each token that this device holds, whichever tab joined with it. */
export function takeSeats() {
  const tokens = heldTokens().filter((token) => !state.seats.some((seat) => seat.token === token));
  update({ seats: [...state.seats, ...tokens.map((token) => new Seat(token))] });
}

export function inNewLanguage() {
  for (const seat of state.seats) seat.link.reopen();
  update({ joinError: null, farewell: null, toast: null });
}

/** @param {string} token */
export function addSeat(token) {
  device.set("tokens", [...new Set([...heldTokens(), token])]);
  takeSeats();
}
