// The host's sheets. Each returns its title, then its content.
import { icon } from "../shared/art.js";
import { h } from "../shared/dom.js";
import { cast, chip, odds, panel, playerOf, problem, seatFace } from "../shared/parts.js";
import { button, field, form, row, textField } from "./controls.js";
import { closeSheet, confirmFirst, openSheet, state, update } from "./state.js";

const ICONS = {
  start: "play",
  resume: "play",
  pause: "pause",
  next: "forward",
  vote: "vote",
  more_time: "plus",
  time_left: "clock",
  repeat: "again",
  status: "people",
  rules: "book",
  help: "suspect",
  louder: "speak",
  quieter: "quiet",
  slower: "minus",
  faster: "fast",
  cancel: "cancel",
  end_game: "stop",
  redeal: "card",
  up: "up",
  down: "down",
  remove: "leave",
  replace: "bot",
  make_host: "host",
};
const WEIGHTY = ["remove", "replace", "make_host"];
const STAYS_OPEN = ["louder", "quieter", "slower", "faster"];

export const commandIcon = (name) => ICONS[name] ?? "speak";

export function talkButton(seat) {
  const press = (event) => {
    if (state.talking || (event.key && event.key !== " ")) return;
    seat.link.send({ type: "talk", held: true });
    update({ talking: true });
    const ends = ["pointerup", "pointercancel", "keyup", "blur"];
    const release = () => {
      for (const type of ends) removeEventListener(type, release);
      seat.link.send({ type: "talk", held: false });
      update({ talking: false });
    };
    for (const type of ends) addEventListener(type, release);
  };
  const props = {
    "aria-label": "Hold to talk",
    "aria-pressed": !!state.talking,
    onpointerdown: press,
    onkeydown: press,
  };
  return h("button.button.talk", props, icon("microphone"));
}

function host(seat) {
  const { host, notices, heard } = seat.view;
  const give = (name) => () => {
    seat.command(name);
    if (!STAYS_OPEN.includes(name)) update({ sheet: null });
  };
  const command = ({ name, label, say, enabled }) =>
    h(
      "button.command",
      { key: name, disabled: !enabled, onclick: give(name) },
      icon(commandIcon(name)),
      h("span", h("b", label), h("small", `“${say.replace(`${wake}, `, "")}”`)),
    );
  // Each phrase begins with the wake word, which is told once.
  const [wake] = host.commands[0].say.split(", ");
  return [
    "Host",
    notices?.map(problem),
    panel(
      null,
      row("people", "Players and seats", () => openSheet("players")),
      host.form && row("card", "Change the game", () => openSheet("setup")),
      row("settings", "Settings and Wi-Fi", () => openSheet("settings")),
    ),
    h("p.quiet", heard ? `Just heard: ${heard}` : `Or say “${wake}”, then the words.`),
    h("div.commands", host.commands.map(command)),
  ];
}

function playerList(view, players, open) {
  const entry = (player) =>
    h("button.tile", { onclick: () => open(player) }, seatFace(player, { bare: view.dark }));
  return h("div.grid", players.map(entry));
}

function players(seat) {
  const { view } = seat;
  const manageable = view.players.filter((player) => view.host.actions[player.id]?.length);
  return [
    "Players",
    h("p.quiet", "Tap a player to rename, move or remove them."),
    playerList(view, manageable, (player) => openSheet("player", { id: player.id })),
    view.host.can_add_bot &&
      button("bot", "Add a computer player", () => seat.send({ type: "manage", action: "add_bot" })),
  ];
}

function manage(seat, player, { id, label }) {
  const send = () => seat.send({ type: "manage", action: id, player: player.id });
  if (WEIGHTY.includes(id)) confirmFirst(`${label}: ${player.name}?`, label, send);
  else send();
}

function player(seat, { id }) {
  const { view } = seat;
  const who = playerOf(view, id);
  if (!who) return players(seat);
  const actions = view.host.actions[id] ?? [];
  const rename = ({ name }) => seat.send({ type: "manage", action: "rename", player: id, value: name });
  return [
    "Player",
    h(
      "p.pair",
      chip(who),
      h("span.quiet", `Seat ${view.players.indexOf(who) + 1} of ${view.players.length}`),
    ),
    actions.some((action) => action.id === "rename") &&
      form(
        rename,
        textField("Name", { name: "name", value: who.name, required: true }),
        button("edit", "Rename"),
      ),
    panel(
      null,
      actions
        .filter((action) => action.id !== "rename")
        .map((action) => row(commandIcon(action.id), action.label, () => manage(seat, who, action))),
    ),
  ];
}

function handOver(seat) {
  const { view } = seat;
  const action = (who) => view.host.actions[who.id]?.find((each) => each.id === "make_host");
  const able = view.players.filter(action);
  return [
    "New host",
    h(
      "p.quiet",
      able.length
        ? "The host starts and paces the game, and sees no secrets."
        : "Nobody else has joined yet.",
    ),
    playerList(view, able, (who) => manage(seat, who, action(who))),
  ];
}

function settings(seat) {
  const { host, wifi } = seat.view;
  const save = ({ name, password }) => {
    seat.send({ type: "wifi", name, password });
    closeSheet();
  };
  return [
    "Settings",
    panel(
      null,
      host.settings.map((spec) =>
        field(spec, (value) => seat.send({ type: "setting", key: spec.key, value })),
      ),
    ),
    panel(
      "A QR code for the Wi-Fi",
      h("p.quiet", "It is shown beside the code for joining, to everyone in the room."),
      form(
        save,
        textField("Network name", { name: "name", value: wifi, required: true, autocapitalize: "none" }),
        textField("Password", { name: "password", autocapitalize: "none" }),
        button("qr", "Show the Wi-Fi code"),
      ),
      wifi && button("cancel", "Remove it", () => save({ name: "", password: "" }), "subtle"),
    ),
  ];
}

function setup(seat, sheet) {
  const { host, setup } = seat.view;
  if (!host.form) return ["Set-up", h("p.quiet", "The game can be changed once this one is over.")];
  const shown = sheet.tab ?? "presets";
  const tab = (id, label) =>
    h(
      "button",
      { "aria-pressed": shown === id, onclick: () => update({ sheet: { ...sheet, tab: id } }) },
      label,
    );
  const preset = ({ id, label, about, seats }) =>
    h(
      "button.preset",
      { "aria-pressed": id === setup.preset, onclick: () => seat.send({ type: "setup", preset: id }) },
      h("b", label),
      h("span", icon("people"), `${seats[0]}–${seats[1]}`),
      h("small", about),
    );
  const fields = (specs) =>
    panel(
      null,
      specs.map((spec) => field(spec, (value) => seat.send({ type: "setup", key: spec.key, value }))),
    );
  return [
    "Set-up",
    h("div.pinned", h("div.tabs", tab("presets", "Games"), tab("roles", "Roles"), tab("options", "Rules"))),
    shown === "presets" ? h("div.stack", host.form.presets.map(preset)) : fields(host.form[shown]),
    panel(setup.label, cast(setup), odds(setup)),
    // Pinned to the foot, so that the controls don't jump when it comes and goes.
    h("div.pinned.low", problem(setup.problem)),
  ];
}

export const HOST_SHEETS = { host, players, player, handOver, settings, setup };
