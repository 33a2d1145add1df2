// At night people drum on their screens with their eyes shut. Nothing may come of it.
import { closeSheet, state, update } from "./state.js";

const SETTLE_MS = 700;

let dark = false;
let settling = null;

export function guardAgainstDrumming() {
  for (const type of ["gesturestart", "dblclick", "contextmenu", "selectstart"]) {
    addEventListener(type, (event) => dark && event.preventDefault());
  }
  // A spare history entry takes the press of Back: by night for nothing, by day to close a sheet.
  const spare = () => history.state?.spare || history.pushState({ spare: true }, "");
  addEventListener("click", () => state.seats.length && spare());
  addEventListener("popstate", () => {
    if (dark || state.sheet) spare();
    closeSheet();
  });
  addEventListener("pointerdown", () => settling && settle(), true);
}

// Fingers are still going when dawn brings the buttons back, so wait for them to stop.
function settle() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = null;
    update();
  }, SETTLE_MS);
}

/** Note whether it is dark, and return whether taps must still be ignored. */
export function stillDrumming(isDark) {
  if (dark && !isDark) settle();
  dark = isDark;
  return !dark && settling !== null;
}
