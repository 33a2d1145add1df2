// What this page knows beside its views. Events change it, through `update`; drawing only reads it.
import { isolated, t } from "../shared/words.js";

const TOAST_MS = 5000;

export const linkedCode = new URLSearchParams(location.search).get("code")?.toUpperCase();

/** @type {PageState} */
export const state = {
  seats: [],
  sheet: null,
  toast: null,
  peek: null,
  slide: null,
  selected: null,
  slides: {},
  lastSlid: null,
  nightMenu: false,
  dayPower: null,
  holding: null,
  wantedBy: null,
  switchedTo: null,
  redraw: () => {},
};

/** @param {Partial<PageState>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  state.redraw();
}

/** @type {(name: string, details?: Partial<Sheet>) => void} */
export const openSheet = (name, details = {}) => update({ sheet: { name, back: state.sheet, ...details } });

/** @param {Partial<Sheet>} details */
export const changeSheet = (details) => update({ sheet: state.sheet && { ...state.sheet, ...details } });

export const closeSheet = () => update({ sheet: state.sheet?.back ?? null });

/** Ask twice before something that can't be undone. @type {(question: string, answer: string, act: () => void) => void} */
export const confirmFirst = (question, answer, act) => openSheet("confirm", { question, answer, act });

/**
 * The same for a prompt's answer. The question stays up for as long as the game goes on asking it.
 * @param {Seat} seat @param {Prompt} prompt @param {string[]} options
 */
export function confirmAnswer(seat, prompt, options) {
  const labels = options.map((id) =>
    isolated(prompt.options.find((option) => option.id === id)?.label ?? id),
  );
  const pending = { seat, question: prompt.question, options };
  openSheet("confirm", { question: prompt.text, answer: labels.join(t("between_names")), pending });
}

/** The prompt that a confirmation would answer now, if the game still asks its question. @param {PendingAnswer} pending */
export const promptAsked = ({ seat, question, options }) =>
  seat.view.prompts.find(
    (prompt) =>
      prompt.question === question &&
      options.every((id) => prompt.options.some((option) => option.id === id)),
  );

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: null }), TOAST_MS);
  update({ toast: text });
}
