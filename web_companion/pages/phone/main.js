import { applyTheme, loadArt } from "../shared/art.js";
import { keepAwake } from "../shared/awake.js";
import { drawer, h } from "../shared/dom.js";
import { staleBanner } from "../shared/parts.js";
import { loadWords, t } from "../shared/words.js";
import { dayScreen } from "./day.js";
import { cover, watchGestures } from "./gestures.js";
import { followGroups, withGroupOffer } from "./groups.js";
import { joinForm, splash, waitingScreen } from "./join.js";
import { resumeNarrationOnTap } from "./narration.js";
import { screenReaderNotice } from "./needs.js";
import { nightScreen } from "./night.js";
import { takeSeats } from "./seat.js";
import { sheetContent, sheetScreen } from "./sheets.js";
import { closeSheet, promptAsked, state, toast, update } from "./state.js";
import {
  guardTaps,
  noteControls,
  noteDarkness,
  restartTapCount,
  stillDrumming,
  wasDrummedOn,
} from "./taps.js";
import { activeSeat, followTurns, isShared, sharedScreen, sharers, turnKey } from "./turns.js";

/** @type {{scene?: string, asked: string[], nightStep?: string, open?: boolean}} What was last drawn. */
let last = { asked: [] };

/** The seats that the phone is passed between, and the one whose view is on screen. */
function seatsInView() {
  const seats = sharers(state.seats.filter((seat) => seat.view && !seat.view.you.waiting));
  // A shared phone shows nothing until it knows all of its seats.
  const seat = seats.length && state.seats.every((each) => each.view) ? activeSeat(seats) : null;
  return { seat, seats };
}

/**
 * Clear whatever would stand between a player and what the game now wants of them.
 * @param {Seat} seat @param {Seat[]} seats
 */
function clearTheWay(seat, seats) {
  const { view } = seat;
  const scene = [view.game, view.dark, view.dark && view.paused, view.you.id, turnKey(seats)].join();
  const asked = view.prompts.filter((prompt) => !prompt.secret).map((prompt) => prompt.id);
  const { sheet } = state;
  const pending = sheet?.pending;
  if (scene !== last.scene) {
    cover();
    update({
      sheet: null,
      dayPower: null,
      nightMenu: false,
      toast: view.dark ? null : state.toast,
    });
  } else if (pending ? !promptAsked(pending) : asked.some((id) => !last.asked.includes(id))) {
    state.sheet = null;
  }
  if (pending && !state.sheet) toast(t("not_confirmed", sheet));
  while (state.sheet && !sheetContent(seat)) closeSheet();
  // Whoever opens their eyes next must not see who has just tapped or slid.
  const { night } = view;
  if (scene !== last.scene || night?.id !== last.nightStep) {
    restartTapCount();
    update({ selected: null, slides: {}, lastSlid: null });
  } else if (night?.open && !last.open && night.sliders[0]?.optional && wasDrummedOn()) {
    // A name that was hit with eyes shut must not be waiting on a slider that spends a power.
    update({ selected: null });
  }
  last = { scene, asked, nightStep: night?.id, open: night?.open };
}

/** Bring the page's own state in step with the newest views. This runs before each drawing, which changes nothing. */
function followGame() {
  followGroups();
  const { seats } = seatsInView();
  if (seats.length) followTurns(seats);
  const { seat } = seatsInView();
  if (seat) clearTheWay(seat, seats);
  noteDarkness(!!seat?.view.dark);
  applyTheme(seat?.view);
}

/** @param {Seat | null} seat @param {Seat[]} seats */
function screen(seat, seats) {
  if (!state.seats.length) return splash(withGroupOffer(joinForm()));
  if (!seat) return waitingScreen();
  if (state.sheet) return sheetScreen(seat);
  if (isShared(seats)) return sharedScreen(seat, seats);
  return seat.view.dark && !seat.view.onlooking ? nightScreen(seat) : dayScreen(seat);
}

function page() {
  const { seat, seats } = seatsInView();
  const view = seat?.view;
  return h(
    "div.page",
    { "data-step": view?.step },
    !view?.dark && view && staleBanner(state.seats.find((each) => each.link.stale)?.link),
    view && !view.dark && !state.sheet && screenReaderNotice(view),
    screen(seat, seats),
    !view?.dark && state.toast && h("p.toast", { role: "alert" }, state.toast),
    stillDrumming() && h("div.shield", h("p.toast", t("stop_tapping"))),
  );
}

loadWords().then(() => {
  state.redraw = drawer(page, noteControls, followGame);
  addEventListener("storage", takeSeats);
  watchGestures();
  guardTaps();
  takeSeats();
  resumeNarrationOnTap();
  loadArt(update);
  keepAwake();
});
