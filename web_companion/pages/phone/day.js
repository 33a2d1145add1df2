// Everything outside the night: the lobby, the deal, the day and the ending.
import { avatar, emblem, gameName, icon, scene } from "../shared/art.js";
import { faceOf } from "../shared/clock.js";
import { h } from "../shared/dom.js";
import * as parts from "../shared/parts.js";
import { button, row } from "./controls.js";
import { holdable, holdPad } from "./gestures.js";
import { talkButton } from "./host.js";
import { gridClass, promptButton, promptPanel } from "./prompts.js";
import { secrets } from "./secrets.js";
import { openSheet } from "./state.js";

const EVERYDAY = ["ready", "done", "card"];

export function topBar(
  seat,
  { title = seat.view.title, clock = faceOf(seat.link.clock), anonymous = false } = {},
) {
  const { view } = seat;
  const { you } = view;

  return h(
    "header.bar",
    h(
      "button.round",
      { "aria-label": "Menu", onclick: () => openSheet("menu") },
      anonymous ? icon("menu") : avatar(you.avatar),
    ),
    h("div.heading", h("h1", view.paused ? "Paused" : title), !anonymous && h("small", h("bdi", you.name))),
    clock,
    view.host &&
      h(
        "button.round.ringed",
        { "aria-label": "Host controls", onclick: () => openSheet("host") },
        icon("host"),
      ),
  );
}

function roster(view) {
  const seats = view.players.map((player) => h("li.tile", parts.seatFace(player)));
  const size = view.phase === "over" ? "revealed" : gridClass(seats.length);
  return [
    h("ul.grid.roster", { class: size, "aria-label": "Players" }, seats),
    view.watchers?.length > 0 && h("p.quiet.centred", `Watching: ${view.watchers.join(", ")}`),
  ];
}

function hostChoices(seat) {
  const { host, setup } = seat.view;
  const manage = (action) => () => seat.send({ type: "manage", action });
  return parts.panel(
    "You are the host",
    host.form && row("settings", ["Change the game", h("small", setup.label)], () => openSheet("setup")),
    host.first_game && [
      row("book", "Explain the rules", () => seat.command("rules")),
      row("moon", "Try a practice night", manage("practice")),
      row("host", "Make someone else host", () => openSheet("handOver")),
    ],
    host.can_add_bot && row("bot", "Add a computer player", manage("add_bot")),
  );
}

function nextGame(seat) {
  const { setup } = seat.view;
  return parts.panel(
    setup.label,
    h("p.quiet", setup.about),
    parts.changes(setup),
    parts.cast(setup),
    parts.odds(setup),
    row("book", "About the roles", () => openSheet("roles")),
  );
}

function lobby(seat) {
  const { view } = seat;
  return [
    h(
      "div.hero",
      scene(),
      h("small", "Room code"),
      parts.roomCode(view.code),
      h("p", { role: "status" }, view.instruction),
    ),
    h(
      "div.pair",
      button("qr", "Invite", () => openSheet("invite")),
      button("edit", "My look", () => openSheet("profile")),
    ),
    view.host && hostChoices(seat),
    roster(view),
    nextGame(seat),
    parts.scoreboard(view),
  ];
}

function ending(seat) {
  const { view } = seat;
  const won = parts.playerOf(view, view.you.id)?.marks?.includes("winner");
  return [
    h(
      "div.hero",
      scene(),
      won && h("small", "You won"),
      h("h2", view.ending?.headline ?? view.title),
      h("p", { role: "status" }, view.instruction),
    ),
    roster(view),
    parts.endingPanels(view),
    view.ending?.share && parts.panel("To share", h("p.share", view.ending.share)),
    parts.scoreboard(view),
    view.host && hostChoices(seat),
  ];
}

function cardBack(view) {
  const label = view.step === "deal" ? "Hold to see your card" : "Hold to read your note";
  return h(
    "div.dealt",
    h("p.instruction", { role: "status" }, view.instruction),
    h("button.card-back", holdable(), emblem(), label),
    parts.progress(view),
  );
}

function standing(you) {
  if (you.alive && !you.watching) return null;
  const text = you.watching
    ? "You are watching, and will be dealt into the next game."
    : "You are out. Keep a straight face.";
  return h("p.standing", icon(you.watching ? "look" : "cancel"), text);
}

export function publicGame(view, asked) {
  const choosing = asked.some((prompt) => prompt.style === "players");
  return [
    !asked.length &&
      h(
        "div.hero",
        scene(),
        parts.spotlight(view),
        h("h2.instruction", { role: "status" }, view.instruction),
      ),
    parts.progress(view),
    parts.board(view),
    !choosing && roster(view),
  ];
}

function body(seat, asked) {
  const { view } = seat;
  if (view.phase === "lobby") return lobby(seat);
  if (view.phase === "over") return ending(seat);
  const reading = ["deal", "notes"].includes(view.step) && view.you.card && view.you.alive;
  return reading ? cardBack(view) : publicGame(view, asked);
}

export function hostPrimary(seat) {
  const { view } = seat;
  const name = view.paused ? "resume" : ["lobby", "over"].includes(view.phase) && "start";
  const command = view.host?.commands.find((each) => each.name === name);
  const props = { disabled: !command?.enabled, onclick: () => seat.command(name) };
  const label = view.phase === "over" ? "Play again" : command?.label;
  return command && h("button.button.primary", props, icon("play"), label);
}

/** `turn` is a shared phone's: its own {clock}, and a {footer} to pass it on. */
export function dayScreen(seat, turn = {}) {
  const { view } = seat;
  const open = view.prompts.filter((prompt) => !prompt.secret);
  const buttons = open.filter((prompt) => prompt.style === "button");
  const asked = open.filter((prompt) => prompt.style !== "button");
  const playing = !["lobby", "over"].includes(view.phase);

  const urgent = buttons.filter((prompt) => !EVERYDAY.includes(prompt.icon));
  return h(
    "div.screen",
    topBar(seat, { title: view.phase === "lobby" ? gameName() : view.title, clock: turn.clock }),
    h(
      "main.stage",
      h(
        "div.scroll",
        { key: `${view.step} ${view.you.id}`, tabindex: 0 },
        turn.header,
        playing && standing(view.you),
        // A question with no seats in it is usually the host's, and can't wait.
        asked.filter((prompt) => prompt.style !== "players").map((prompt) => promptPanel(seat, prompt)),
        asked.filter((prompt) => prompt.style === "players").map((prompt) => promptPanel(seat, prompt)),
        body(seat, asked),
        view.host && view.notices?.map(parts.problem),
      ),
      playing && secrets(seat),
    ),
    h(
      "footer.dock",
      parts.caption(view),
      !playing && view.setup.problem && h("p.quiet.centred", view.setup.problem),
      h(
        "div.urgent-prompts",
        urgent.map((prompt) => h("div.pair", h("p", prompt.text), promptButton(seat, prompt))),
      ),
      h(
        "div.pair",
        playing && (view.you.card || view.prompts.length > open.length) && holdPad("Hold to peek"),
        hostPrimary(seat) ||
          buttons.filter((prompt) => !urgent.includes(prompt)).map((prompt) => promptButton(seat, prompt)),
        view.host?.hold_to_talk && talkButton(seat),
      ),
      turn.footer,
    ),
  );
}
