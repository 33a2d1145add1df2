// All that is private. It is in the page only while a finger holds it open.
import { avatar, icon, portrait } from "../shared/art.js";
import { h } from "../shared/dom.js";
import { chip, playerOf } from "../shared/parts.js";
import { cover, dropButton } from "./gestures.js";
import { confirmFirst, state, update } from "./state.js";

const isPass = (option) => !option.player && ["pass", "skip"].includes(option.id);

/** The prompts that are answered under cover. */
export const tasksOf = (view) =>
  view.prompts.filter((prompt) => prompt.secret || (view.dark && prompt.style === "players"));

export function currentTask(seat) {
  const tasks = tasksOf(seat.view);
  return tasks.find((task) => task.id === seat.taskId) ?? tasks[0];
}

/** Answer the current task with an option, or pass with none, and go on to the next task. */
export function answerTask(seat, task, option) {
  const passing = !option || isPass(option);
  if (passing) seat.choose(task, option ? [option.id] : []);
  if (!passing && !seat.offer(task, option.id)) return;
  const ids = tasksOf(seat.view).map((each) => each.id);
  seat.taskId = ids[(ids.indexOf(task.id) + 1) % ids.length];
}

export const passOf = (task) => task.options.find(isPass);

export function pickAtRandom(seat, prompt) {
  const left = prompt.options.filter((option) => option.player);
  const draw = () => left.splice(Math.floor(Math.random() * left.length), 1)[0].id;
  seat.choose(prompt, Array.from({ length: Math.min(prompt.pick, left.length) }, draw));
}

function optionChip(view, prompt, id) {
  const option = prompt.options.find((each) => each.id === id);
  return chip(playerOf(view, option?.player)) ?? h("span.chip.plain", option?.label);
}

function taskBlock(seat, task) {
  const chosen = seat.chosen(task);
  const missing = task.pick - chosen.length;
  const partial = seat.partial?.prompt === task.id;
  const several = tasksOf(seat.view).length > 1;
  return h(
    "div.task",
    { class: task === currentTask(seat) && "current" },
    icon(task.icon),
    h(
      "div",
      several && task === currentTask(seat) && h("small", "Your next slide answers this"),
      h("b", task.text),
      h(
        "span.chips",
        chosen.map((id) => optionChip(seat.view, task, id)),
      ),
      partial && h("small", `Tap and slide ${missing} more.`),
      seat.waiting(task) && h("small", "Not sent yet"),
      task.final && !chosen.length && h("small", "This can't be changed."),
    ),
  );
}

function hintLine({ you, prompts }) {
  const prompt = prompts.find((each) => each.id === you.hint?.prompt);
  const player = prompt?.options.find((option) => option.id === you.hint.options[0])?.player;
  return prompt ? [{ text: you.hint.text, icon: "hint", player }] : [];
}

function line(view, { text, icon: name, player, target }) {
  const face = (id) => playerOf(view, id) && avatar(playerOf(view, id).avatar);
  return h("li", name && icon(name), face(player), h("span", text), face(target));
}

function cardBlock(view) {
  const { card } = view.you;
  if (!card) return null;
  const known = ({ label, players }) =>
    h(
      "div.known",
      h("small", label),
      h(
        "span.chips",
        players.map((id) => chip(playerOf(view, id))),
      ),
    );
  return h(
    "div.card",
    { class: view.step === "deal" && "roomy" },
    h("div.card-head", portrait(card.role), h("div", h("h2", card.name), h("p.side", card.side))),
    h("p.blurb", card.blurb),
    // Every card has this row, so that a gang's has no shape of its own.
    card.knows.length
      ? card.knows.map(known)
      : h("div.known", h("small", "With you"), h("span.chips", h("span.chip.plain", "Nobody that you know"))),
  );
}

function actions(seat) {
  const { view } = seat;
  const task = currentTask(seat);
  const answer = (prompt, option) => () => {
    if (view.dark || !prompt.final) return answerTask(seat, prompt, option);
    cover();
    confirmFirst(prompt.text, option.label, () => seat.offer(prompt, option.id));
  };
  const optionButtons = (prompt) =>
    prompt.options
      .filter((option) => !view.dark || !(option.player || isPass(option)))
      .map((option) =>
        dropButton(`${prompt.id} ${option.id}`, answer(prompt, option), icon(prompt.icon), option.label),
      );
  const turnTo = (other) => () => {
    seat.taskId = other.id;
    update();
  };

  return [
    ...tasksOf(view).flatMap((each) =>
      view.dark && each !== task && each.style === "players"
        ? [dropButton(each.id, turnTo(each), icon(each.icon), each.text)]
        : optionButtons(each),
    ),
    task?.shuffle && dropButton("shuffle", () => pickAtRandom(seat, task), icon("swap"), "Pick for me"),
    task?.hint &&
      dropButton(
        "hint",
        () => seat.send({ type: "hint", prompt: task.id }, true),
        icon("hint"),
        "Get a hint",
      ),
  ].filter(Boolean);
}

export function secrets(seat) {
  if (!state.peek) return null;
  const { view } = seat;
  const tasks = tasksOf(view);
  const live = view.you.live ?? [];
  const frame = (...children) =>
    h("section.secrets", { "aria-label": "Your secrets", "aria-live": "polite" }, ...children);
  // A sleeper's thumb may be resting here while another role is awake and looking round.
  if (view.eyes_shut && !tasks.length && !live.length && !state.peek.pulled) {
    return frame(
      h(
        "div.secrets-body.asleep",
        icon("moon"),
        h("p", "Nothing to do now. Slide your thumb up to see your card."),
      ),
    );
  }
  const notes = [...(view.you.notes ?? [])].reverse();
  const lines = (items) =>
    items.length > 0 &&
    h(
      "ul.lines",
      items.map((item) => line(view, item)),
    );
  const urgent = [...live, ...hintLine(view), ...(view.step === "notes" ? notes.splice(0, 3) : [])];
  const buttons = actions(seat);

  return frame(
    h(
      "div.secrets-body",
      { tabindex: state.peek.unheld && 0 },
      seat.remark && h("p.problem", icon("warning"), seat.remark),
      view.dark && tasks.map((task) => taskBlock(seat, task)),
      lines(urgent),
      cardBlock(view),
      lines(notes),
      !view.you.card && !tasks.length && h("p.quiet", "You hold no card."),
    ),
    buttons.length > 0 && h("div.drops", h("small", "Slide your thumb onto one and let go"), buttons),
  );
}
