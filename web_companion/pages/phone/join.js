import { emblem, scene } from "../shared/art.js";
import { h } from "../shared/dom.js";
import { problem } from "../shared/parts.js";
import { button, form, textField } from "./controls.js";
import { addSeat } from "./seat.js";
import { device, state, toast, update } from "./state.js";

const linkedCode = new URLSearchParams(location.search).get("code")?.toUpperCase();

async function enter(path, fields) {
  if (state.joining) return;
  update({ joining: true, joinError: null });
  const abort = new AbortController();
  setTimeout(() => abort.abort(), 15000);
  try {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, signal: abort.signal };
    const response = await fetch(path, { ...request, body: JSON.stringify(fields) });
    const { token, error } = await response.json();
    if (!token) return update({ joinError: error, askCode: state.askCode || response.status === 403 });
    if (!fields.beside) device.set("name", fields.name);
    addSeat(token);
    if (fields.beside && state.reclaiming) toast("Waiting for the host to agree.");
    update({ sheet: null, reclaiming: false });
  } catch {
    update({ joinError: "The narrator can't be reached. Is this phone on the same Wi-Fi?" });
  } finally {
    update({ joining: false });
  }
}

/** The form for a first seat, or for one more `beside` a seat that this phone holds. */
export function joinForm(beside) {
  const code = beside?.view.code ?? linkedCode;
  const submit = (fields) =>
    enter(state.reclaiming ? "api/reclaim" : "api/join", { code, beside: beside?.token, ...fields });
  const whose = beside ? "their" : "my";
  const flip = () => update({ reclaiming: !state.reclaiming, joinError: null });
  return [
    form(
      submit,
      (!code || state.askCode) &&
        textField("Room code", {
          name: "code",
          class: "code-input",
          required: true,
          maxlength: 8,
          autocapitalize: "characters",
          value: code,
        }),
      textField(state.reclaiming ? "The name on that seat" : beside ? "Their name" : "Your name", {
        name: "name",
        required: true,
        autocapitalize: "words",
        enterkeyhint: "go",
        value: beside ? "" : device.get("name", ""),
      }),
      h("div", { role: "alert" }, problem(state.joinError)),
      button(
        null,
        state.joining ? "Joining…" : state.reclaiming ? `Ask for ${whose} seat` : "Join the game",
        null,
        "primary",
      ),
    ),
    button(null, state.reclaiming ? "Join as a new player" : `Take ${whose} seat back`, flip, "subtle"),
  ];
}

export function splash(...content) {
  return h(
    "main.splash",
    h("div.hero", scene(), emblem(), h("h1", "Mafia"), h("p", "The narrator is expecting you.")),
    h("div.stack", content),
  );
}

export function waitingScreen() {
  const claim = state.seats.find((seat) => seat.view?.you.waiting);
  return splash(
    h(
      "p.centred",
      { role: "status" },
      claim ? "Waiting for the host to give you your seat back…" : "Finding your seat…",
    ),
    claim && button(null, "Never mind", () => claim.forget(), "subtle"),
  );
}
