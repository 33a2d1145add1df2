// At night people drum on their screens with their eyes shut. Nothing may come of it.
import { update } from "./state.js";

const SETTLE_MS = 700;

let dark = false;
let settling = null;

export function guardAgainstDrumming() {
  for (const type of ["gesturestart", "dblclick", "contextmenu", "selectstart"]) {
    addEventListener(type, (event) => dark && event.preventDefault());
  }
  addEventListener(
    "pointerup",
    () => dark && !history.state?.night && history.pushState({ night: true }, ""),
  );
  addEventListener("popstate", () => dark && history.pushState({ night: true }, ""));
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
