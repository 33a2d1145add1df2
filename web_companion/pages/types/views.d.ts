// Made by script/generate from narrator/screens/views.py. Don't edit it.

export type View = CommonView & OwnView;

/** What every screen is sent alike. */
export interface CommonView {
  type: "view";
  phase: "lobby" | "deal" | "night" | "dawn" | "day" | "vote" | "verdict" | "over";
  /** Finer than `phase`: `lobby`, `practice`, or one of [a game's steps](#steps). */
  step: string;
  stage: StageView;
  /** The game's number. */
  game: number;
  round: number;
  paused: boolean;
  result: "town" | "mafia" | "lovers" | "jester" | "draw" | "alone" | null;
  code: string;
  join_url: string;
  /** The Wi-Fi's name. */
  wifi: string | null;
  /** `mafia`, `werewolf` or `gentle`. */
  theme: string;
  /** The code of the voice's. */
  language: string;
  title: string;
  /** The line being spoken. A story stays in the voice's language. */
  caption: string | null;
  /** The last request heard, as it was spoken. */
  heard: string | null;
  /** Standing faults. */
  notices: string[];
  /** It is night, or a practice night. */
  dark: boolean;
  eyes_shut: boolean;
  /** While it is `dark`. */
  night: NightView | null;
  clock: ClockView | null;
  progress: ProgressView | null;
  /** In seat order. */
  players: PlayerView[];
  /** The names of those who wait for the next game. */
  watchers: string[];
  /** Between games, the names of those who have no place in the next. */
  sitting_out: string[];
  /** From an accusation until its verdict. */
  trial: TrialView | null;
  board: BoardView | null;
  speeches: SpeechesView | null;
  /** When only computer players are left in. */
  onlooking: OnlookingView | null;
  /** This game's public facts. */
  log: string[];
  setup: SetupView;
  ending: EndingView | null;
  /** For the evening. */
  scoreboard: ScoreRow[];
  /** Between games, once any counts. */
  league: LeagueView | null;
  /** A table may play the narration. */
  table_sound: boolean;
}

/** The rest of a view. A table's has no `you`, `prompts` or `host`. */
export interface OwnView {
  /** What this screen's player is to do. */
  instruction: string;
  you: YouView | null;
  /** All that the seat can do now. */
  prompts: PromptView[];
  host: HostView | null;
}

/** What a page needs to know of a step, so that it need not know the steps. */
export interface StageView {
  between_games: boolean;
  practice: boolean;
  /** The step has no time of its own, and ends once it has been told. */
  telling: boolean;
  /** What each player is to read in private. */
  reading: "card" | "note" | null;
  /** The id of the player whose step it is. */
  floor: string | null;
  /** How a shared phone goes round. */
  turns: "timed" | "untimed" | "asked";
}

/** What the night screen offers. It follows from the roles in play, and never from a seat's own. */
export interface NightView {
  /** It changes with each step of the night. */
  id: string;
  /** False until the voice has called whoever is to pick. */
  open: boolean;
  /** With eyes open, the first is never `optional`. */
  sliders: SliderView[];
  /** A pick may name someone who is out. */
  names_out: boolean;
}

export interface SliderView {
  /** The question that it answers. Null where that depends on the card. */
  text: string | null;
  icon: string | null;
  /** How many names it takes, with one slide for each. */
  pick: number;
  /** For some card, it spends or risks a power. */
  optional: boolean;
}

/** A countdown. It holds no wall time, so it changes only when the clock is set, stopped or started. */
export interface ClockView {
  id: string;
  seconds: number;
  /** As of when it last started or stopped. Ping for the exact figure. */
  left: number;
  running: boolean;
  /** How far `left` falls in a second. */
  rate: number;
}

export interface ProgressView {
  label: string;
  count: number;
  of: number;
}

export interface PlayerView {
  id: string;
  name: string;
  alive: boolean;
  /** Null until it is public. */
  role: string | null;
  role_name: string | null;
  avatar: string;
  trade: string | null;
  bot: boolean;
  host: boolean;
  offline: boolean;
  marks: ("ready" | "voted" | "nominated" | "speaking" | "silenced" | "cursed" | "winner")[];
  /** Null unless seats are numbered. */
  number: number | null;
  fouls: number;
}

export interface TrialView {
  /** The accused. */
  player: string;
  /** It names them, and says how many votes convict. */
  note: string;
}

/** The day's nominations, points or count. */
export interface BoardView {
  title: string;
  rows: BoardRow[];
  note: string | null;
}

export interface BoardRow {
  /** Null is a skip, or "not guilty". */
  player: string | null;
  label: string;
  count: number;
  by: string[];
}

export interface SpeechesView {
  /** The ids of those yet to speak. */
  next: string[];
  /** Any word of a cancelled vote. */
  note: string | null;
}

export interface OnlookingView {
  /** Every card is shown. */
  cards: boolean;
}

/** The rules of the game in progress, or else of the next. */
export interface SetupView {
  preset: string;
  label: string;
  about: string;
  changes: string[];
  roles: RoleCount[];
  /** `roles` may be dealt, and not all are. */
  pool: boolean;
  spares: number;
  /** Why it can't be dealt. */
  problem: string | null;
  /** The picture of each of the table's own roles, by its id. */
  pictures: Record<string, string>;
  odds: OddsView | null;
}

export interface RoleCount {
  id: string;
  name: string;
  count: number;
  blurb: string;
}

export interface OddsView {
  sides: SideChance[];
  note: string;
  advice: string | null;
}

export interface SideChance {
  label: string;
  chance: number;
}

export interface EndingView {
  headline: string;
  timeline: ChapterView[];
  awards: AwardView[];
  predictions: PredictionScore[];
  /** The daily game's result. */
  share: string | null;
  /** The first cards of those whose cards changed. */
  dealt: ShownCard[];
  spares: ShownCard[];
}

export interface ChapterView {
  title: string;
  lines: string[];
}

export interface AwardView {
  title: string;
  name: string;
  why: string;
}

export interface PredictionScore {
  name: string;
  right: number;
  of: number;
}

export interface ShownCard {
  role: string;
  name: string;
  player?: string;
}

export interface ScoreRow {
  name: string;
  wins: number;
  games: number;
}

export interface LeagueView {
  games: number;
  since: string | null;
  rows: LeagueRow[];
}

export interface LeagueRow extends ScoreRow {
  place: number;
  points: number;
  /** They are seated. */
  here: boolean;
}

export interface YouView extends SecretsView {
  id: string;
  name: string;
  alive: boolean;
  host: boolean;
  avatar: string;
  trade: string | null;
  /** The name, spelt as it sounds. */
  spoken: string | null;
  gender: string;
  /** What this player has asked of the nights: `no_calls`, `more_time`. */
  needs: string[];
  /** Whether the narrator may bring them up. */
  past_games: "mention" | "never";
  /** This game was dealt without them. */
  watching: boolean;
  /** This phone has asked for the seat, and doesn't hold it yet. */
  waiting: boolean;
  /** If the phone is shared. */
  device: DeviceView | null;
  /** Between games. */
  choices: ProfileChoices | null;
  /** The last `ask`, for a minute and a half, and never at night. */
  question: RequestView | null;
}

export interface SecretsView {
  role: string | null;
  card: CardView | null;
  notes: NoteView[];
  live: LiveLine[];
  hint: HintView | null;
  predictions: string[];
  may_tell: MayTell | null;
}

export interface CardView {
  role: string;
  name: string;
  side: string;
  blurb: string;
  knows: KnownPlayers[];
  /** What is left of each power that can run out. */
  uses: UsesLeft[];
}

export interface KnownPlayers {
  label: string;
  players: string[];
}

export interface UsesLeft {
  text: string;
  icon: string;
}

export interface NoteView {
  text: string;
  icon: string;
  player: string | null;
}

/** Something that a player who is awake is being shown, such as a gang member's pick. */
export interface LiveLine {
  text: string;
  player: string | null;
  target: string | null;
  icon?: string;
}

export interface HintView {
  prompt: string;
  options: string[];
  text: string;
}

/** What a seat can tell the computer players. */
export interface MayTell {
  stances: StanceView[];
  roles: RoleName[];
}

export interface StanceView {
  id: string;
  label: string;
  /** It takes a player. */
  player: boolean;
  /** It takes a role. */
  role: boolean;
}

export interface RoleName {
  id: string;
  name: string;
}

export interface DeviceView {
  players: string[];
  turn: TurnView | null;
}

/** A player's turn with a shared phone. */
export interface TurnView {
  id: string;
  player: string;
  /** They have taken the phone. */
  held: boolean;
  timed: boolean;
  seconds: number;
  clock: ClockView | null;
  /** How many turns follow. */
  more: number;
  skippable: boolean;
}

export interface ProfileChoices {
  avatars: string[];
  trades: string[];
}

/** The last typed request. */
export interface RequestView {
  number: number;
  text: string;
  /** Null until it has been understood. */
  reply: string | null;
  /** The reply is a question. */
  asks: boolean;
}

export interface PromptView {
  /** It never recurs, even across games. */
  id: string;
  /** It stays when a later step asks the same again. `choose` takes it in place of `id`. */
  question: string;
  /** `power`, a game's move (`vote`, `gun`, `done`...), `cancel`, `confirm`, `count` or `predict`. */
  kind: string;
  text: string;
  /** The name of its picture. */
  icon: string;
  /** `players` has seats and perhaps a pass, and `button` has one option. */
  style: "players" | "button" | "choice";
  options: OptionView[];
  /** How many to choose. */
  pick: number;
  /** The fewest that will do. */
  least: number;
  /** The answer so far. */
  chosen: string[];
  /** It has an answer, even if `chosen` is withheld. */
  answered: boolean;
  /** Its very presence betrays a role, so show it only under cover. */
  secret: boolean;
  /** The answer can't be changed. */
  final: boolean;
  /** It spends or risks a power, so no screen should lead a player to it. */
  optional: boolean;
  /** By night, the place in `night.sliders` of the one that answers it. */
  slider: number | null;
  /** Offer a random answer. */
  shuffle: boolean;
  /** A hint can be asked for. */
  hint: boolean;
}

export interface OptionView {
  id: string;
  label: string;
  player: string | null;
}

export interface HostView extends HostStatus {
  commands: CommandView[];
  /** Everyone here, in the game or not. */
  seats: ManagedSeat[];
  settings: FormField[];
  /** Between games. */
  form: FormView | null;
  draft: DraftView | null;
  judging: JudgingView | null;
  request: RequestView | null;
}

/** The host's fields that read the same in every language. */
export interface HostStatus {
  /** By command, what it would act on now. Send it back as `target`. */
  targets: Record<string, string>;
  /** After a game with fouls: the judge's points, by player id. */
  bonuses: Record<string, number>;
  hold_to_talk: boolean;
  first_game: boolean;
  can_add_bot: boolean;
  offer_brisk: boolean;
  wifi_hidden: boolean;
  /** The narrator is a box, which takes `date` and the command `switch_off`. */
  box: boolean;
  /** The command `old_game` has a game to go back to. */
  kept_game: boolean;
  wake: string;
}

export interface CommandView {
  name: string;
  label: string;
  /** How to ask for it aloud, with the wake word. */
  say: string;
  /** The same, to be typed. */
  words: string;
  enabled: boolean;
}

export interface ManagedSeat extends PlayerView {
  /** What `manage` can do to it. */
  actions: Labelled[];
}

export interface Labelled {
  id: string;
  label: string;
}

export interface FormField extends ListField {
  about: string;
  art: string | null;
}

export interface ListField {
  key: string;
  label: string;
  value: string | number | boolean;
  choices: FieldChoice[];
}

export interface FieldChoice {
  value: string | number | boolean;
  label: string;
}

export interface FormView {
  presets: PresetView[];
  saved: SavedSetup[];
  /** This preset can deal a table's own roles. */
  can_invent: boolean;
  groups: Labelled[];
  roles: RoleField[];
  options: FormField[];
}

export interface PresetView extends Labelled {
  about: string;
  /** The fewest and the most. */
  seats: number[];
  /** It has changes of the host's. */
  changed: boolean;
}

export interface SavedSetup {
  name: string;
  about: string;
  current: boolean;
  /** The preset whose unsaved changes would be lost by loading this. */
  discards: string | null;
}

export interface RoleField extends FormField {
  /** One of the form's `groups`. */
  group: string;
  /** The table invented it. */
  own: boolean;
  /** Why the game can't be dealt with it. */
  refusal: string | null;
}

/** The role that the host is making. */
export interface DraftView {
  /** Of the role that it will replace. */
  id: string | null;
  /** It has changes that are not saved as a role yet. */
  changed: boolean;
  name: string;
  picture: string | null;
  pictures: FieldChoice[];
  texts: TextField[];
  side: ListField[];
  traits: ListField[];
  powers: ((ListField | TextField)[])[];
  can_add_power: boolean;
  description: string | null;
  house_rules: FileView | null;
  problem: string | null;
  /** The game that `odds` are for. */
  trial: string | null;
  odds: OddsView | null;
}

export interface TextField {
  key: string;
  label: string;
  value: string;
  longest: number;
  placeholder: string;
}

export interface FileView {
  name: string;
  text: string;
}

export interface JudgingView {
  /** This game needs these controls at hand. */
  in_sight: boolean;
  /** What can be undone. */
  undo: string | null;
  /** A speech can be ended. */
  done: boolean;
  /** Who can be given a foul, or disqualified. */
  foul: string[];
  /** Who can be given the floor. */
  floor: string[];
}
