// Pages that cover the game. Each returns its title, then its content.
import { avatar, icon } from "../shared/art.js";
import { faceOf } from "../shared/clock.js";
import { h } from "../shared/dom.js";
import { caption, cast, changes, invitation, panel, scoreboard, story } from "../shared/parts.js";
import { button, field, form, row, textField } from "./controls.js";
import { HOST_SHEETS } from "./host.js";
import { joinForm } from "./join.js";
import { closeSheet, confirmFirst, openSheet, state, update } from "./state.js";

function menu(seat) {
  const { view } = seat;
  const leave = () =>
    confirmFirst(`Leave the game as ${view.you.name}?`, "Leave", () => seat.send({ type: "leave" }));
  return [
    "Menu",
    panel(
      null,
      row("book", "Roles and rules", () => openSheet("roles")),
      view.log?.length > 0 && row("clock", "The story so far", () => openSheet("log")),
      row("qr", "Invite someone", () => openSheet("invite")),
      view.you.choices && row("edit", "My look and name", () => openSheet("profile")),
      row("people", "Add a player to this phone", () => openSheet("share")),
      row("leave", "Leave the game", leave),
    ),
    scoreboard(view),
  ];
}

function profile(seat) {
  const { you, players } = seat.view;
  if (!you.choices) return ["My look", h("p.quiet", "You can change this between games.")];
  const set = (key) => (value) => seat.send({ type: "profile", key, value });
  const picture = (name) => {
    const disabled = players.some((player) => player.avatar === name && player.id !== you.id && !player.bot);
    const props = {
      "aria-label": name,
      "aria-pressed": name === you.avatar,
      onclick: () => set("avatar")(name),
    };
    return h(
      "button.tile",
      { ...props, disabled: disabled && !you.choices.avatars.includes(name) },
      avatar(name),
    );
  };
  const trades = you.choices.trades.map((trade) => ({ value: trade, label: trade }));
  const sayIt = ({ spoken }) => {
    if (spoken !== (you.spoken ?? "")) set("spoken")(spoken);
    seat.send({ type: "hear_name" });
  };
  return [
    "My look",
    h("div.grid.packed", you.choices.avatars.map(picture)),
    panel(
      null,
      field(
        {
          key: "trade",
          label: "Your trade",
          about: "The stories will mention it.",
          value: you.trade,
          choices: trades,
        },
        set("trade"),
      ),
    ),
    panel(
      "How your name is said",
      form(
        sayIt,
        textField("Spell it as it sounds", { name: "spoken", value: you.spoken, placeholder: you.name }),
        button("speak", "Save and hear it"),
      ),
    ),
  ];
}

function confirm(_seat, { question, answer, act }) {
  const yes = () => {
    update({ sheet: null });
    act();
  };
  return [
    "Are you sure?",
    h("div.confirm", icon("warning"), h("h2", question), h("p.quiet", "This can't be undone.")),
    button("done", answer, yes, "primary"),
    button("back", "Go back", closeSheet),
  ];
}

const SHEETS = {
  menu,
  profile,
  confirm,
  invite: ({ view }) => ["Invite", invitation(view)],
  log: ({ view }) => ["So far", panel(null, story(view.log))],
  roles: ({ view: { setup } }) => [
    "Roles",
    panel(setup.label, h("p.quiet", setup.about), changes(setup)),
    cast(setup, { blurbs: true }),
  ],
  share: (seat) => [
    "Share this phone",
    h(
      "p.quiet",
      "For someone with no phone of their own. It is passed round, and everyone gets a turn of the same length.",
    ),
    joinForm(seat),
  ],
};

export function sheetScreen(seat) {
  const { sheet } = state;
  const draw = SHEETS[sheet.name] ?? (seat.view.host ? HOST_SHEETS[sheet.name] : menu);
  const [title, ...content] = draw(seat, sheet);
  return h(
    "div.screen.sheet",
    h(
      "header.bar",
      h("button.round.ringed", { "aria-label": "Back", onclick: closeSheet }, icon("back")),
      h("div.heading", h("h1", title)),
      faceOf(seat.link.clock),
    ),
    h("main.stage", h("div.scroll", { key: `${sheet.name} ${sheet.tab}`, tabindex: 0 }, content)),
    h("footer.dock", caption(seat.view)),
  );
}
