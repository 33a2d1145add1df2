"""The views that screens are sent. `script/generate` makes the pages' types and docs/views.md from these,
with their docstrings and the comments beside their fields."""

from typing import Literal, NotRequired, TypedDict

from narrator.game.events import Result
from narrator.screens.host_views import HostView, OddsView, PlayerView, RequestView
from narrator.snapshot.prompt import Style
from narrator.snapshot.public import ClockView
from narrator.snapshot.seat import DeviceView

PhaseName = Literal["lobby", "deal", "night", "dawn", "day", "vote", "verdict", "over"]


class StageView(TypedDict):
    """What a page needs to know of a step, so that it need not know the steps."""

    between_games: bool
    practice: bool
    telling: bool  # The step has no time of its own, and ends once it has been told.
    reading: Literal["card", "note"] | None  # What each player is to read in private.
    floor: str | None  # The id of the player whose step it is.
    turns: Literal["timed", "untimed", "asked"]  # How a shared phone goes round.


class SliderView(TypedDict):
    text: str | None  # The question that it answers. Null where that depends on the card.
    icon: str | None
    pick: int  # How many names it takes, with one slide for each.
    optional: bool  # For some card, it spends or risks a power.


class NightView(TypedDict):
    """What the night screen offers. It follows from the roles in play, and never from a seat's own."""

    id: str  # It changes with each step of the night.
    open: bool  # False until the voice has called whoever is to pick.
    sliders: list[SliderView]  # With eyes open, the first is never `optional`.
    names_out: bool  # A pick may name someone who is out.


class ProgressView(TypedDict):
    label: str
    count: int
    of: int


class BoardRow(TypedDict):
    player: str | None  # Null is a skip, or "not guilty".
    label: str
    count: int
    by: list[str]


class BoardView(TypedDict):
    """The day's nominations, points or count."""

    title: str
    rows: list[BoardRow]
    note: str | None


class SpeechesView(TypedDict):
    next: list[str]  # The ids of those yet to speak.
    note: str | None  # Any word of a cancelled vote.


class TrialView(TypedDict):
    player: str  # The accused.
    note: str  # It names them, and says how many votes convict.


class OnlookingView(TypedDict):
    cards: bool  # Every card is shown.


class RoleCount(TypedDict):
    id: str
    name: str
    count: int
    blurb: str


class SetupView(TypedDict):
    """The rules of the game in progress, or else of the next."""

    preset: str
    label: str
    about: str
    changes: list[str]
    roles: list[RoleCount]
    pool: bool  # `roles` may be dealt, and not all are.
    spares: int
    problem: str | None  # Why it can't be dealt.
    pictures: dict[str, str]  # The picture of each of the table's own roles, by its id.
    odds: OddsView | None


class ChapterView(TypedDict):
    title: str
    lines: list[str]


class AwardView(TypedDict):
    title: str
    name: str
    why: str


class PredictionScore(TypedDict):
    name: str
    right: int
    of: int


class ShownCard(TypedDict):
    role: str
    name: str
    player: NotRequired[str]


class EndingView(TypedDict):
    headline: str
    timeline: list[ChapterView]
    awards: list[AwardView]
    predictions: list[PredictionScore]
    share: str | None  # The daily game's result.
    dealt: list[ShownCard]  # The first cards of those whose cards changed.
    spares: list[ShownCard]


class ScoreRow(TypedDict):
    name: str
    wins: int
    games: int


class LeagueRow(ScoreRow):
    place: int
    points: float
    here: bool  # They are seated.


class LeagueView(TypedDict):
    games: int
    since: str | None
    rows: list[LeagueRow]


class CommonView(TypedDict):
    """What every screen is sent alike."""

    type: Literal["view"]
    phase: PhaseName
    step: str  # Finer than `phase`: `lobby`, `practice`, or one of [a game's steps](#steps).
    stage: StageView
    game: int  # The game's number.
    round: int
    paused: bool
    result: Result | None
    code: str
    join_url: str
    wifi: str | None  # The Wi-Fi's name.
    theme: str  # `mafia`, `werewolf` or `gentle`.
    language: str  # The code of the voice's.
    title: str
    caption: str | None  # The line being spoken. A story stays in the voice's language.
    heard: str | None  # The last request heard, as it was spoken.
    notices: list[str]  # Standing faults.
    dark: bool  # It is night, or a practice night.
    eyes_shut: bool
    night: NightView | None  # While it is `dark`.
    clock: ClockView | None
    progress: ProgressView | None
    players: list[PlayerView]  # In seat order.
    watchers: list[str]  # The names of those who wait for the next game.
    sitting_out: list[str]  # Between games, the names of those who have no place in the next.
    trial: TrialView | None  # From an accusation until its verdict.
    board: BoardView | None
    speeches: SpeechesView | None
    onlooking: OnlookingView | None  # When only computer players are left in.
    log: list[str]  # This game's public facts.
    setup: SetupView
    ending: EndingView | None
    scoreboard: list[ScoreRow]  # For the evening.
    league: LeagueView | None  # Between games, once any counts.
    table_sound: bool  # A table may play the narration.


class KnownPlayers(TypedDict):
    label: str
    players: list[str]


class UsesLeft(TypedDict):
    text: str
    icon: str


class CardView(TypedDict):
    role: str
    name: str
    side: str
    blurb: str
    knows: list[KnownPlayers]
    uses: list[UsesLeft]  # What is left of each power that can run out.


class NoteView(TypedDict):
    text: str
    icon: str
    player: str | None


class LiveLine(TypedDict):
    """Something that a player who is awake is being shown, such as a gang member's pick."""

    text: str
    player: str | None
    target: str | None
    icon: NotRequired[str]


class HintView(TypedDict):
    prompt: str
    options: list[str]
    text: str


class StanceView(TypedDict):
    id: str
    label: str
    player: bool  # It takes a player.
    role: bool  # It takes a role.


class RoleName(TypedDict):
    id: str
    name: str


class MayTell(TypedDict):
    """What a seat can tell the computer players."""

    stances: list[StanceView]
    roles: list[RoleName]


class ProfileChoices(TypedDict):
    avatars: list[str]
    trades: list[str]


class SecretsView(TypedDict):
    role: str | None
    card: CardView | None
    notes: list[NoteView]
    live: list[LiveLine]
    hint: HintView | None
    predictions: list[str]
    may_tell: MayTell | None


class YouView(SecretsView):
    id: str
    name: str
    alive: bool
    host: bool
    avatar: str
    trade: str | None
    spoken: str | None  # The name, spelt as it sounds.
    gender: str
    needs: list[str]  # What this player has asked of the nights: `no_calls`, `more_time`.
    past_games: Literal["mention", "never"]  # Whether the narrator may bring them up.
    watching: bool  # This game was dealt without them.
    waiting: bool  # This phone has asked for the seat, and doesn't hold it yet.
    device: DeviceView | None  # If the phone is shared.
    choices: ProfileChoices | None  # Between games.
    question: RequestView | None  # The last `ask`, for a minute and a half, and never at night.


class OptionView(TypedDict):
    id: str
    label: str
    player: str | None


class PromptView(TypedDict):
    id: str  # It never recurs, even across games.
    question: str  # It stays when a later step asks the same again. `choose` takes it in place of `id`.
    kind: str  # `power`, a game's move (`vote`, `gun`, `done`...), `cancel`, `confirm`, `count` or `predict`.
    text: str
    icon: str  # The name of its picture.
    style: Style  # `players` has seats and perhaps a pass, and `button` has one option.
    options: list[OptionView]
    pick: int  # How many to choose.
    least: int  # The fewest that will do.
    chosen: list[str]  # The answer so far.
    answered: bool  # It has an answer, even if `chosen` is withheld.
    secret: bool  # Its very presence betrays a role, so show it only under cover.
    final: bool  # The answer can't be changed.
    optional: bool  # It spends or risks a power, so no screen should lead a player to it.
    slider: int | None  # By night, the place in `night.sliders` of the one that answers it.
    shuffle: bool  # Offer a random answer.
    hint: bool  # A hint can be asked for.


class OwnView(TypedDict):
    """The rest of a view. A table's has no `you`, `prompts` or `host`."""

    instruction: str  # What this screen's player is to do.
    you: YouView | None
    prompts: list[PromptView]  # All that the seat can do now.
    host: HostView | None
