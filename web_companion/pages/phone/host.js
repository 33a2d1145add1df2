// The host's sheets. Each returns its title, then its content.

import { icon } from "../shared/art.js";
import { h } from "../shared/dom.js";
import { chip, panel, playerOf, problem, seatFace, sittingOut } from "../shared/parts.js";
import { t } from "../shared/words.js";
import { requestBox } from "./ask.js";
import { judging } from "./club.js";
import { button, commandProps, field, form, row, textField } from "./controls.js";
import { changeSheet, closeSheet, confirmFirst, openSheet, state, update } from "./state.js";

/** @type {Record<string, string>} */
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
  undo: "undo",
  foul: "foul",
  up: "up",
  down: "down",
  remove: "leave",
  replace: "bot",
  make_host: "host",
  sit_out: "look",
  deal_in: "card",
};
// Actions on a seat that are asked about first.
const CONFIRMED_FIRST = ["remove", "replace", "make_host"];
// Commands that are often given twice, and so leave the sheet open.
const STAYS_OPEN = ["louder", "quieter", "slower", "faster"];

/** @param {string} name */
export const commandIcon = (name) => ICONS[name] ?? "speak";

/** @param {Seat} seat */
export function talkButton(seat) {
  /** @param {PointerEvent | KeyboardEvent} event */
  const press = (event) => {
    if (state.talking || ("key" in event && event.key !== " ")) return;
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
    "aria-label": t("hold_to_talk"),
    "aria-pressed": !!state.talking,
    onpointerdown: press,
    onkeydown: press,
  };
  return h("button.button.talk", props, icon("microphone"));
}

/** @param {Seat} seat */
export function confirmAfresh(seat) {
  const act = () => seat.send({ type: "afresh" });
  openSheet("confirm", { question: t("afresh_sure"), answer: t("afresh"), note: t("afresh_keeps"), act });
}

/** @param {HostSeat} seat @returns {SheetContent} */
function hostSheet(seat) {
  const { host, notices, heard } = seat.view;
  /** @param {Views.CommandView} command */
  const command = ({ name, label, words, enabled }) =>
    h(
      "button.command",
      { disabled: !enabled, ...commandProps(seat, name, { closesSheet: !STAYS_OPEN.includes(name) }) },
      icon(commandIcon(name)),
      h("span", h("b", label), h("small", t("command_words", { words }))),
    );
  return [
    t("host"),
    requestBox(seat, "request", host.request),
    judging(seat, { always: true }),
    notices.map(problem),
    panel(
      null,
      row("people", t("players_and_seats"), () => openSheet("players")),
      host.form && row("card", t("change_game"), () => openSheet("setup")),
      row("settings", t("settings_and_wifi"), () => openSheet("settings")),
    ),
    h("p.quiet", heard ? t("just_heard", { words: heard }) : t("or_say", host)),
    h("div.commands", host.commands.map(command)),
    panel(
      null,
      row("again", t("afresh"), () => confirmAfresh(seat)),
      host.kept_game && row("undo", t("old_game"), commandProps(seat, "old_game").onclick),
      host.box && row("stop", t("switch_off"), commandProps(seat, "switch_off").onclick),
    ),
  ];
}

/** @param {View} view @param {Views.ManagedSeat[]} players @param {(member: Views.ManagedSeat) => void} open */
function playerList(view, players, open) {
  /** @param {Views.ManagedSeat} member */
  const entry = (member) => {
    const player = playerOf(view, member.id) ?? { ...member, alive: true };
    return h(
      "button.tile",
      { key: member.id, onclick: () => open(member) },
      seatFace({ players }, player, { bare: view.dark }),
    );
  };
  return h("div.grid", players.map(entry));
}

/** @param {HostSeat} seat @returns {SheetContent} */
function playersSheet(seat) {
  const { view } = seat;
  const manageable = view.host.seats.filter((member) => member.actions.length);
  return [
    t("players"),
    h("p.quiet", t("players_about")),
    playerList(view, manageable, (player) => openSheet("player", { id: player.id })),
    sittingOut(view),
    view.host.can_add_bot &&
      button("bot", t("add_bot"), () => seat.send({ type: "manage", action: "add_bot" })),
  ];
}

/** @param {Seat} seat @param {Player} player @param {Views.Labelled} action */
function manage(seat, player, { id, label }) {
  const send = () => seat.send({ type: "manage", action: id, player: player.id });
  if (CONFIRMED_FIRST.includes(id))
    confirmFirst(t("confirm_action", { action: label, name: player.name }), label, send);
  else send();
}

/** @param {HostSeat} seat @param {Sheet} sheet @returns {SheetContent} */
function playerSheet(seat, { id }) {
  const { view } = seat;
  const { seats } = view.host;
  const who = seats.find((member) => member.id === id);
  if (!who) return playersSheet(seat);
  const { actions } = who;
  /** @param {FormFields} fields */
  const rename = ({ name }) => seat.send({ type: "manage", action: "rename", player: id, value: name });
  return [
    t("player"),
    h(
      "p.pair",
      chip(who),
      h("span.quiet", t("seat_number", { seat: seats.indexOf(who) + 1, seats: seats.length })),
    ),
    actions.some((action) => action.id === "rename") &&
      form(
        rename,
        textField(t("name"), { name: "name", value: who.name, required: true }),
        button("edit", t("rename")),
      ),
    panel(
      null,
      actions
        .filter((action) => action.id !== "rename")
        .map((action) => row(commandIcon(action.id), action.label, () => manage(seat, who, action))),
    ),
  ];
}

/** @param {HostSeat} seat @returns {SheetContent} */
function handOverSheet(seat) {
  const { view } = seat;
  /** @param {Views.ManagedSeat} who */
  const actions = (who) => who.actions.filter((each) => each.id === "make_host");
  const able = view.host.seats.filter((who) => actions(who).length);
  return [
    t("new_host"),
    h("p.quiet", able.length ? t("new_host_about") : t("nobody_else")),
    playerList(view, able, (who) => manage(seat, who, actions(who)[0])),
  ];
}

/** @param {HostSeat} seat @param {Sheet} sheet @returns {SheetContent} */
function settingsSheet(seat, sheet) {
  const { host, wifi } = seat.view;
  const hidden = sheet.hidden ?? host.wifi_hidden;
  // The form is never given the password, so an empty field leaves it as it was.
  /** @param {FormFields} fields */
  const save = ({ name, password }) =>
    seat.send({ type: "wifi", name, password: password || undefined, hidden }, { done: closeSheet });
  return [
    t("settings"),
    panel(
      null,
      host.settings.map((spec) =>
        field(spec, (value) => seat.send({ type: "setting", key: spec.key, value })),
      ),
    ),
    panel(
      t("wifi"),
      h("p.quiet", t("wifi_about")),
      form(
        save,
        textField(t("wifi_name"), { name: "name", value: wifi, required: true, autocapitalize: "none" }),
        textField(t("wifi_password"), {
          name: "password",
          placeholder: wifi && t("wifi_unchanged"),
          autocapitalize: "none",
        }),
        field({ key: "hidden", label: t("wifi_hidden"), value: hidden }, (on) => changeSheet({ hidden: on })),
        button("qr", t("wifi_show")),
      ),
      wifi && button("cancel", t("wifi_remove"), () => save({ name: "" }), "subtle"),
    ),
  ];
}

export const HOST_SHEETS = {
  host: hostSheet,
  players: playersSheet,
  player: playerSheet,
  handOver: handOverSheet,
  settings: settingsSheet,
};
