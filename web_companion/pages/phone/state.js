// What this page knows beside its views, and what it keeps across a reload.

export const state = {
  seats: [],
  sheet: null, // {name, ...}: the page that covers the game
  toast: null,
  peek: null, // set while the secrets are uncovered
  slide: null, // 0 to 1 while a slider is under a finger
  selected: null, // the key of the night tile that was last tapped
  nightMenu: false,
  redraw: () => {},
};

export function update(changes = {}) {
  Object.assign(state, changes);
  state.redraw();
}

export const openSheet = (name, details = {}) => update({ sheet: { name, back: state.sheet, ...details } });
export const closeSheet = () => update({ sheet: state.sheet?.back ?? null });

/** Ask twice before something that can't be undone. */
export const confirmFirst = (question, answer, act) => openSheet("confirm", { question, answer, act });

let toastTimer;
export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: null }), 5000);
  update({ toast: text });
}

// Storage can be full or forbidden. The game then goes on, but a reload loses the seat.
function shelf(area) {
  const unsaved = new Map();
  return {
    get(key, otherwise) {
      try {
        return unsaved.get(key) ?? JSON.parse(window[area].getItem(`narrator.v1.${key}`)) ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    set(key, value) {
      try {
        window[area].setItem(`narrator.v1.${key}`, JSON.stringify(value));
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");
