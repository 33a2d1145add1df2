"""The host's part of a view, and the types that it shares with the rest. See `views`."""

from typing import Literal, TypedDict

from narrator.snapshot.seat import HostStatus

SeatMark = Literal["ready", "voted", "nominated", "speaking", "silenced", "cursed", "winner"]
FieldValue = str | float | bool


class PlayerView(TypedDict):
    id: str
    name: str
    alive: bool
    role: str | None  # Null until it is public.
    role_name: str | None
    avatar: str
    trade: str | None
    bot: bool
    host: bool
    offline: bool
    marks: list[SeatMark]
    number: int | None  # Null unless seats are numbered.
    fouls: int


class SideChance(TypedDict):
    label: str
    chance: float


class OddsView(TypedDict):
    sides: list[SideChance]
    note: str
    advice: str | None


class Labelled(TypedDict):
    id: str
    label: str


class FieldChoice(TypedDict):
    value: FieldValue
    label: str


class ListField(TypedDict):
    key: str
    label: str
    value: FieldValue
    choices: list[FieldChoice]


class TextField(TypedDict):
    key: str
    label: str
    value: str
    longest: int
    placeholder: str


class FormField(ListField):
    about: str
    art: str | None


class RoleField(FormField):
    group: str  # One of the form's `groups`.
    own: bool  # The table invented it.
    refusal: str | None  # Why the game can't be dealt with it.


class PresetView(Labelled):
    about: str
    seats: list[int]  # The fewest and the most.
    changed: bool  # It has changes of the host's.


class SavedSetup(TypedDict):
    name: str
    about: str
    current: bool
    discards: str | None  # The preset whose unsaved changes would be lost by loading this.


class FormView(TypedDict):
    presets: list[PresetView]
    saved: list[SavedSetup]
    can_invent: bool  # This preset can deal a table's own roles.
    groups: list[Labelled]
    roles: list[RoleField]
    options: list[FormField]


class FileView(TypedDict):
    name: str
    text: str


class DraftView(TypedDict):
    """The role that the host is making."""

    id: str | None  # Of the role that it will replace.
    changed: bool  # It has changes that are not saved as a role yet.
    name: str
    picture: str | None
    pictures: list[FieldChoice]
    texts: list[TextField]
    side: list[ListField]
    traits: list[ListField]
    powers: list[list[ListField | TextField]]
    can_add_power: bool
    description: str | None
    house_rules: FileView | None
    problem: str | None
    trial: str | None  # The game that `odds` are for.
    odds: OddsView | None


class CommandView(TypedDict):
    name: str
    label: str
    say: str  # How to ask for it aloud, with the wake word.
    words: str  # The same, to be typed.
    enabled: bool


class ManagedSeat(PlayerView):
    actions: list[Labelled]  # What `manage` can do to it.


class JudgingView(TypedDict):
    in_sight: bool  # This game needs these controls at hand.
    undo: str | None  # What can be undone.
    done: bool  # A speech can be ended.
    foul: list[str]  # Who can be given a foul, or disqualified.
    floor: list[str]  # Who can be given the floor.


class RequestView(TypedDict):
    """The last typed request."""

    number: int
    text: str
    reply: str | None  # Null until it has been understood.
    asks: bool  # The reply is a question.


class HostView(HostStatus):
    commands: list[CommandView]
    seats: list[ManagedSeat]  # Everyone here, in the game or not.
    settings: list[FormField]
    form: FormView | None  # Between games.
    draft: DraftView | None
    judging: JudgingView | None
    request: RequestView | None
