// What a phone with no seat can do about another group's table: start afresh, or go back to its own game.

import { h } from "../shared/dom.js";
import { askOnce } from "../shared/link.js";
import { problem } from "../shared/parts.js";
import { device } from "../shared/storage.js";
import { language, t } from "../shared/words.js";
import { button } from "./controls.js";
import { addSeat, formerTokens } from "./seat.js";
import { linkedCode, state, update } from "./state.js";

const LOOK_MS = 2000;

/** @type {{afresh?: boolean, kept?: string[], changing?: boolean}} The narrator's last answer. */
let table = {};
/** @type {"afresh" | "old_game" | null} What is being asked about, before it is sent. */
let asking = null;
/** @type {string | null} */
let refusal = null;
let timer = 0;
let watching = false;

/** @param {"afresh" | "old_game"} [action] */
async function look(action) {
  clearTimeout(timer);
  const tokens = formerTokens();
  const question = { type: "group", code: linkedCode, tokens, action, language: language() };
  const reply = await askOnce(question).catch((advice) => ({ error: t(advice) }));
  if (action) refusal = reply.error;
  if (reply.type === "group") {
    table = reply;
    const stillGood = (/** @type {string} */ token) => !tokens.includes(token) || reply.kept.includes(token);
    device.set("former_tokens", formerTokens().filter(stillGood));
    for (const token of reply.seated) addSeat(token);
  }
  // Only a table that may yet change hands is worth watching.
  const unsettled = table.afresh || table.changing || formerTokens().length;
  clearTimeout(timer);
  if (unsettled && !reply.gone && !state.seats.length) timer = setTimeout(look, LOOK_MS);
  update();
}

/** Ask about the table whenever this phone finds itself with no seat. */
export function followGroups() {
  if (watching === !state.seats.length) return;
  watching = !watching;
  table = {};
  asking = refusal = null;
  if (watching && linkedCode) look();
}

/** @param {"afresh" | "old_game" | null} action */
function ask(action) {
  asking = action;
  refusal = null;
  update();
}

/** @param {"afresh" | "old_game"} action */
function confirmation(action) {
  const yes = () => {
    ask(null);
    look(action);
  };
  return [
    h("p.centred", { role: "alert" }, t(`${action}_sure`), " ", t("afresh_keeps")),
    button("done", t(action), yes, "primary"),
    button("back", t("go_back"), () => ask(null)),
  ];
}

/** The join form, with any offer above it. A question or a wait takes its place. @param {Child} joinForm */
export function withGroupOffer(joinForm) {
  if (table.changing) return h("p.centred", { role: "status" }, t("group_changing"));
  if (asking) return confirmation(asking);
  const offer = table.kept?.length ? "old_game" : table.afresh && "afresh";
  return [
    offer &&
      h(
        "div.stack",
        h("p.centred", t(`${offer}_offer`)),
        button("again", t(offer), () => ask(offer)),
        h("div", { role: "alert" }, problem(refusal)),
      ),
    joinForm,
  ];
}
