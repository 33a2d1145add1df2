// The dark screen. It is drawn from public facts alone, so it is the same on every phone,
// and a tap only ever selects a tile: it takes a slide to act.
import { avatar, icon } from "../shared/art.js";
import { faceOf } from "../shared/clock.js";
import { h } from "../shared/dom.js";
import { caption, seatFace, staleBanner } from "../shared/parts.js";
import { cover, holdPad, slider } from "./gestures.js";
import { commandIcon } from "./host.js";
import { answerTask, currentTask, passOf, secrets, tasksOf } from "./secrets.js";
import { openSheet, state, update } from "./state.js";

const SELECTED_MS = 6000;
const SLID = "slid"; // stands in for a selection just after a pick, whether or not the pick counted
const PRACTICE = [
  ["moon", "Turn on Do Not Disturb"],
  ["sun", "Turn brightness down"],
  ["lock", "Make auto-lock longer"],
];

let selectedTimer;

function select(key) {
  if (state.slide !== null) return; // the other hand may be drumming
  clearTimeout(selectedTimer);
  selectedTimer = setTimeout(() => select(null), SELECTED_MS);
  update({ selected: key });
}

const plainTile = (key, name, label, act) => ({ key, label, picture: icon(name), act });

function pickTiles(seat) {
  const pick = (player) => () => {
    const task = currentTask(seat);
    const option = player ? task?.options.find((each) => each.player === player.id) : task && passOf(task);
    if (task && (option || !player)) answerTask(seat, task, option);
    else if (task) seat.remark = `Not that one: you can't pick ${player.name}.`;
  };
  const tile = (player) => ({
    key: player.id,
    label: player.name,
    player,
    picture: avatar(player.avatar),
    act: pick(player),
  });
  return [
    ...seat.view.players.filter((player) => player.alive).map(tile),
    plainTile("nobody", "skip", "Nobody", pick(null)),
  ];
}

function promptTiles(seat, prompts) {
  return prompts.flatMap((prompt) =>
    prompt.options.map((option) => {
      const chosen = seat.chosen(prompt).includes(option.id);
      const act = () => seat.choose(prompt, chosen ? [] : [option.id]);
      const label = chosen ? `Undo: ${option.label}` : option.label;
      return plainTile(`${prompt.id} ${option.id}`, prompt.icon, label, act);
    }),
  );
}

function menuTiles(seat) {
  const { host, paused } = seat.view;
  const give = (name) => () => {
    seat.command(name);
    update({ nightMenu: false });
  };
  const commands = (host?.commands ?? []).filter((command) => command.enabled);
  return [
    ...commands.map(({ name, label }) => plainTile(name, commandIcon(name), label, give(name))),
    // Ordinary buttons are safe only while nobody is drumming.
    paused && plainTile("more", "menu", "More", () => openSheet(host ? "host" : "menu")),
  ].filter(Boolean);
}

function tileButton({ key, label, player, picture }) {
  const props = { "aria-pressed": state.selected === key, onclick: () => select(key) };
  return h(
    "button.tile",
    props,
    player ? seatFace(player, { bare: true }) : [picture, h("span.name", label)],
  );
}

/** What the slider says. Only under a finger may that depend on a secret. */
function slideLabel(seat, tile, picking) {
  if (state.selected === SLID) return "Hold to check your pick";
  if (!tile) return picking ? "Tap a name, then slide" : "Tap a choice, then slide";
  const task = currentTask(seat);
  if (state.slide > 0.15 && tile.player && task) {
    if (!task.options.some((option) => option.player === tile.key)) return "Not that one";
    if (tasksOf(seat.view).length > 1) return `${task.text} ${tile.label}`;
  }
  return `Slide: ${tile.label}`;
}

function words(view, asked, resting) {
  const checklist = h(
    "ul.checklist",
    PRACTICE.map(([name, text]) => h("li", icon(name), text)),
  );
  const drum = view.paused || resting ? null : "Keep tapping your screen.";
  return h(
    "div.night-words",
    h("p.instruction", { role: "status" }, state.toast ?? asked?.text ?? resting ?? view.instruction),
    view.step === "practice" && checklist,
    caption(view),
    !/tapping/i.test(view.instruction) && h("p.drum", drum),
  );
}

/** `turn` is a shared phone's: {clock} during someone's turn, or {resting} between rounds. */
export function nightScreen(seat, turn = {}) {
  const { view } = seat;
  const covered = view.paused || !!turn.resting;
  const picking = !covered && !state.nightMenu;
  const tasks = tasksOf(view);
  // A shared phone presses Done itself, when the turn is up.
  const mayFinish = !covered && !turn.clock;
  const open = view.prompts.filter(
    (prompt) => !tasks.includes(prompt) && (mayFinish || prompt.icon !== "done"),
  );
  const grid = picking ? pickTiles(seat) : menuTiles(seat);
  const extras = promptTiles(seat, open);
  const toggleMenu = () => update({ nightMenu: !state.nightMenu });
  const menu =
    view.host &&
    !covered &&
    plainTile("menu", picking ? "host" : "back", picking ? "Host" : "Back", toggleMenu);
  const tile = [...grid, ...extras, menu].find((each) => each && each.key === state.selected);
  const act = () => {
    tile.act();
    cover();
    select(picking && grid.includes(tile) ? SLID : null);
  };
  const count = view.progress && `${view.progress.label} ${view.progress.count} of ${view.progress.of}`;
  return h(
    "main.night",
    { class: [covered && "covered", grid.length > 12 && "crowded", grid.length > 20 && "packed"] },
    h(
      "header",
      h(
        "div",
        h("h1", view.paused ? "Paused" : view.title),
        h("small", turn.clock ? `${view.you.name}'s turn` : count),
      ),
      menu && tileButton(menu),
      turn.clock ?? faceOf(seat.link.clock),
    ),
    h(
      "div.stage",
      staleBanner(seat.link.stale, "No connection. Any pick is not sent yet."),
      words(
        view,
        open.find((prompt) => prompt.icon !== "done"),
        turn.resting,
      ),
      h("div.night-grid", { class: !picking && "commands" }, grid.map(tileButton)),
      !covered && secrets(seat),
    ),
    h("div.night-tools", !covered && holdPad("Hold to read"), extras.map(tileButton)),
    slider(slideLabel(seat, tile, picking), tile && act, tile?.picture),
  );
}
