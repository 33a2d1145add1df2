// Pages that cover the game.

import { avatar, icon } from "../shared/art.js";
import { faceOf } from "../shared/clock.js";
import { h } from "../shared/dom.js";
import { invitation } from "../shared/invitation.js";
import { league } from "../shared/league.js";
import { caption, cast, changes, panel, scoreboard, story } from "../shared/parts.js";
import { languageSwitch, t } from "../shared/words.js";
import { askRow, askSheet } from "./ask.js";
import { bonusSheet, judgeSheet, tellSheet } from "./club.js";
import { button, field, form, isHost, row, textField } from "./controls.js";
import { confirmAfresh, HOST_SHEETS } from "./host.js";
import { joinForm } from "./join.js";
import { MAKER_SHEETS } from "./maker.js";
import { narrationRow } from "./narration.js";
import { needsSheet } from "./needs.js";
import { inNewLanguage } from "./seat.js";
import { setupSheet } from "./setup.js";
import { closeSheet, confirmFirst, openSheet, promptAsked, state, update } from "./state.js";

const GENDERS = ["other", "female", "male"];
const PAST_GAMES = ["mention", "never"];

/** @param {Seat} seat @returns {SheetContent} */
function menuSheet(seat) {
  const { view } = seat;
  const leave = () =>
    confirmFirst(t("leave_as", { name: view.you.name }), t("leave"), () => seat.send({ type: "leave" }));
  return [
    t("menu"),
    panel(
      null,
      askRow(seat),
      row("book", t("roles_and_rules"), () => openSheet("roles")),
      view.log.length > 0 && row("clock", t("story_so_far"), () => openSheet("log")),
      view.league && row("award", t("league"), () => openSheet("league")),
      narrationRow(),
      row("qr", t("invite_someone"), () => openSheet("invite")),
      view.you.choices && row("edit", t("look_and_name"), () => openSheet("profile")),
      row("clock", t("needs"), () => openSheet("needs")),
      row("people", t("add_sharer"), () => openSheet("share")),
      row("again", t("afresh"), () => confirmAfresh(seat)),
      row("leave", t("leave_game"), leave),
    ),
    languageSwitch(inNewLanguage),
    scoreboard(view),
  ];
}

/** @param {Seat} seat @returns {SheetContent} */
function profileSheet(seat) {
  const { you, players } = seat.view;
  const { choices } = you;
  if (!choices) return [t("my_look"), h("p.quiet", t("look_locked"))];
  /** @type {(key: string) => (value: Field["value"]) => void} */
  const set = (key) => (value) => seat.send({ type: "profile", key, value });
  /** @param {string} name */
  const picture = (name) => {
    const disabled = players.some((player) => player.avatar === name && player.id !== you.id && !player.bot);
    const props = {
      "aria-label": t("avatar", { id: name }),
      "aria-pressed": name === you.avatar,
      onclick: () => set("avatar")(name),
    };
    return h(
      "button.tile",
      { ...props, disabled: disabled && !choices.avatars.includes(name) },
      avatar(name),
    );
  };
  const trades = choices.trades.map((trade) => ({ value: trade, label: trade }));
  const genders = GENDERS.map((gender) => ({ value: gender, label: t(`gender_${gender}`) }));
  /** @param {FormFields} fields */
  const sayIt = ({ spoken }) => {
    if (spoken !== (you.spoken ?? "")) set("spoken")(spoken);
    seat.send({ type: "hear_name" });
  };
  return [
    t("my_look"),
    h("div.grid.packed", choices.avatars.map(picture)),
    panel(
      null,
      field(
        {
          key: "trade",
          label: t("trade"),
          about: t("trade_about"),
          value: you.trade,
          choices: trades,
        },
        set("trade"),
      ),
      field(
        { key: "gender", label: t("gender"), about: t("gender_about"), value: you.gender, choices: genders },
        set("gender"),
      ),
      field(
        {
          key: "past_games",
          label: t("past_games"),
          about: t("past_games_about"),
          value: you.past_games,
          choices: PAST_GAMES.map((value) => ({ value, label: t(`past_games_${value}`) })),
        },
        set("past_games"),
      ),
    ),
    panel(
      t("spoken"),
      form(
        sayIt,
        textField(t("spoken_spell"), { name: "spoken", value: you.spoken, placeholder: you.name }),
        button("speak", t("spoken_save")),
      ),
    ),
  ];
}

/** @param {Seat} _seat @param {Sheet} sheet @returns {SheetContent} */
function confirmSheet(_seat, sheet) {
  const { question, answer, pending, act, note = t("no_undo") } = sheet;
  const yes = () => {
    // The set-up is left as it was, but a command or an answer returns to the game.
    update({ sheet: ["setup", "maker"].includes(sheet.back?.name ?? "") ? sheet.back : null });
    const prompt = pending && promptAsked(pending);
    if (prompt) pending.seat.answer(prompt, pending.options);
    else act?.();
  };
  return [
    t("are_you_sure"),
    h("div.confirm", icon("warning"), h("h2", question), h("p.quiet", note)),
    button("done", answer, yes, "primary"),
    button("back", t("go_back"), closeSheet),
  ];
}

/** @type {Record<string, SheetMaker<Seat>>} */
const SHEETS = {
  ask: askSheet,
  tell: tellSheet,
  menu: menuSheet,
  needs: needsSheet,
  profile: profileSheet,
  confirm: confirmSheet,
  invite: ({ link }) => [t("invite"), invitation(link)],
  league: ({ view }) => view.league && [t("league"), league(view, { own: view.you.name })],
  log: ({ view }) => [t("so_far"), panel(null, story(view.log))],
  roles: ({ view: { setup } }) => [
    t("roles"),
    panel(setup.label, h("p.quiet", setup.about), changes(setup)),
    cast(setup, { blurbs: true }),
  ],
  share: (seat) => [t("share"), h("p.quiet", t("share_about")), joinForm(seat)],
};

/** @type {Record<string, SheetMaker<HostSeat>>} */
const FOR_THE_HOST = {
  ...HOST_SHEETS,
  ...MAKER_SHEETS,
  setup: setupSheet,
  judge: judgeSheet,
  bonuses: bonusSheet,
};

/**
 * What the open sheet holds: nothing, once it has no more to show.
 * @param {Seat} seat
 */
export function sheetContent(seat) {
  const { sheet } = state;
  if (!sheet) return null;
  return SHEETS[sheet.name]?.(seat, sheet) ?? (isHost(seat) && FOR_THE_HOST[sheet.name]?.(seat, sheet));
}

/** @param {Seat} seat */
export function sheetScreen(seat) {
  const { sheet } = state;
  const drawn = sheetContent(seat);
  if (!sheet || !drawn) return null;
  const { title, above, content, below } = Array.isArray(drawn)
    ? { title: drawn[0], content: drawn.slice(1) }
    : drawn;
  const key = [sheet.name, sheet.tab, sheet.group, sheet.query].join();
  return h(
    "div.screen.sheet",
    h(
      "header.bar",
      h("button.round.ringed", { "aria-label": t("back"), onclick: closeSheet }, icon("back")),
      h("div.heading", h("h1", title)),
      faceOf(seat.link.clock),
    ),
    h("main.layers", h("div.above", above), h("div.stage", h("div.scroll", { key, tabindex: 0 }, content))),
    h("footer.dock", below ?? caption(seat.view)),
  );
}
