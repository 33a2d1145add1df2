import { emblem, gameName, scene } from "../shared/art.js";
import { h } from "../shared/dom.js";
import { lastingId } from "../shared/ids.js";
import { askOnce } from "../shared/link.js";
import { connectionAdvice, problem } from "../shared/parts.js";
import { device } from "../shared/storage.js";
import { language, languageSwitch, t } from "../shared/words.js";
import { button, form, textField } from "./controls.js";
import { addSeat, inNewLanguage } from "./seat.js";
import { linkedCode, state, toast, update } from "./state.js";

// The Control Centre's scanner shows a page in a window of its own, which calls itself Safari. It drops the page
// when it is left, and shares no storage with Safari.
const MAY_BE_SCANNER = /iPhone.*Version\/.*Safari/.test(navigator.userAgent);

/** @type {string | null} the name on a seat that this phone held, in a browser that has since forgotten it */
let lostSeat = null;

if (linkedCode && !device.get("tokens", []).length)
  askOnce({ type: "recall", code: linkedCode }).then(
    ({ name }) => {
      lostSeat = name;
      update();
    },
    () => {}, // joining says what is wrong
  );

/** @param {{type: "join" | "reclaim", code?: string, name?: string, beside?: string}} request */
async function enter(request) {
  if (state.joining) return;
  update({ joining: true, joinError: null });
  const question = { ...request, phone: lastingId(device, "phone"), language: language() };
  const { token, error, gone } = await askOnce(question).catch((advice) => ({
    error: t(advice),
  }));
  update({ joining: false, joinError: error, askCode: state.askCode || gone });
  if (!token) return;
  lostSeat = null;
  if (!request.beside) device.set("name", request.name);
  addSeat(token);
  if (request.beside && state.reclaiming) toast(t("claim_sent"));
  update({ sheet: null, reclaiming: false, farewell: null });
}

/**
 * The form for a first seat, or for one more `beside` a seat that this phone holds.
 * @param {Seat} [beside]
 */
export function joinForm(beside) {
  const code = beside?.view.code ?? linkedCode;
  /** @param {FormFields} fields */
  const submit = (fields) =>
    enter({ type: state.reclaiming ? "reclaim" : "join", code, beside: beside?.token, ...fields });
  const [take, ask] = beside ? ["take_their_seat", "ask_their_seat"] : ["take_my_seat", "ask_my_seat"];
  const flip = () => update({ reclaiming: !state.reclaiming, joinError: null });
  const name = beside ? null : lostSeat;
  return [
    !beside && state.farewell && h("p.centred", { role: "alert" }, state.farewell),
    name && button(null, t("i_am", { name }), () => enter({ type: "reclaim", code, name }), "primary"),
    MAY_BE_SCANNER && !beside && h("p.quiet", t("leave_the_scanner")),
    form(
      submit,
      (!code || state.askCode) &&
        textField(t("room_code"), {
          name: "code",
          class: "code-input",
          required: true,
          maxlength: 8,
          autocapitalize: "characters",
          value: code,
        }),
      textField(state.reclaiming ? t("seat_name") : beside ? t("their_name") : t("your_name"), {
        name: "name",
        required: true,
        autocapitalize: "words",
        enterkeyhint: "go",
        value: beside ? "" : device.get("name", ""),
      }),
      h("div", { role: "alert" }, problem(state.joinError)),
      button(null, state.joining ? t("joining") : state.reclaiming ? t(ask) : t("join"), null, "primary"),
    ),
    button(null, state.reclaiming ? t("join_as_new") : t(take), flip, "subtle"),
  ];
}

/** @param {Child[]} content */
export function splash(...content) {
  return h(
    "main.splash",
    h("div.hero", scene(), emblem(), h("h1", gameName()), h("p", t("welcome"))),
    h("div.stack", content, languageSwitch(inNewLanguage)),
  );
}

export function waitingScreen() {
  const claim = state.seats.find((seat) => seat.view?.you.waiting);
  return splash(
    h("p.centred", { role: "status" }, claim ? claim.view.instruction : t("finding_seat")),
    connectionAdvice(state.seats.find((seat) => seat.link.trouble)?.link),
    claim && button(null, t("never_mind"), () => claim.withdraw(), "subtle"),
  );
}
