"""The published games, as data."""

from dataclasses import dataclass, field

from narrator.game.events import OptionValue


@dataclass(frozen=True)
class Preset:
    label: str
    about: str
    seats: range
    gang_from: tuple[int, ...]  # the table sizes at which each further gang member joins
    roles_from: dict[str, int] = field(default_factory=dict)  # role -> the smallest table that has it
    options: dict[str, OptionValue] = field(default_factory=dict)
    titles: dict[str, str] = field(default_factory=dict)
    one_night: bool = False

    def gang_members(self, seats: int) -> int:
        return sum(seats >= size for size in self.gang_from)


_ONE_IN_FOUR = (4, 8, 12, 16, 20, 24)
_CLASSIC = {"detective": 5, "doctor": 6}
_BOTH = {"detective": 0, "doctor": 0}
_QUICK: dict[str, OptionValue] = {
    "night": "together",
    "day": "ballot",
    "ballots": "secret",
    "doctor_repeat": True,
}
_JUDGE: dict[str, OptionValue] = {
    "day": "trial",
    "count": "majority",
    "gang_choice": "unanimous",
    "detective_result": "instant",
    "godfather_is_vital": True,
}

DEFAULT_PRESET = "classic"
PRESETS: dict[str, Preset] = {
    "classic": Preset(
        "Classic",
        "Eyes shut by night; nominations and defences by day.",
        range(4, 25),
        _ONE_IN_FOUR,
        _CLASSIC,
    ),
    "quick": Preset(
        "Quick", "Everyone picks at once, then a secret ballot.", range(4, 17), _ONE_IN_FOUR, _CLASSIC, _QUICK
    ),
    "speed": Preset(
        "Speed",
        "Quick, with one minute to talk.",
        range(4, 25),
        _ONE_IN_FOUR,
        _CLASSIC,
        _QUICK | {"discussion_seconds": 60, "vote_seconds": 60},
    ),
    "town-square": Preset(
        "Town Square",
        "Everyone points before the vote, and the Detective may go public.",
        range(5, 13),
        (5, 7, 10, 12),
        _BOTH,
        {"night": "together", "day": "point", "detective_reveal": True, "announce_saves": False},
    ),
    "judge-1": Preset(
        "Judge I", "Accusations and trials, with no powers.", range(4, 25), (4, 6, 8, 12, 16, 20), {}, _JUDGE
    ),
    "judge-2": Preset(
        "Judge II",
        "Trials, with a Detective and a Doctor.",
        range(9, 25),
        (9, 9, 9, 11, 16, 20),
        _BOTH,
        _JUDGE,
    ),
    "judge-3": Preset(
        "Judge III",
        "Trials, with informants on both sides and an armed Old Lady.",
        range(11, 25),
        (11, 11, 11, 14, 18, 21),
        _BOTH | {"good_informant": 0, "bad_informant": 0, "old_lady": 0},
        _JUDGE,
    ),
    "sheriff": Preset(
        "Sheriff",
        "No clock, a Sheriff who is answered at once, and ghosts who talk.",
        range(5, 25),
        _ONE_IN_FOUR,
        _BOTH,
        {
            "gang_choice": "unanimous",
            "detective_result": "instant",
            "ghosts_talk": True,
            "discussion_seconds": 0,
            "defence_seconds": 0,
        },
        titles={"detective": "Sheriff", "doctor": "Nurse"},
    ),
    "werewolf": Preset(
        "Werewolf",
        "A folk tale. Bigger tables add a Hunter, a Witch and Cupid.",
        range(6, 25),
        _ONE_IN_FOUR,
        _BOTH | {"hunter": 8, "witch": 9, "cupid": 11},
        {"theme": "werewolf"},
    ),
    "family": Preset(
        "Family",
        "For children: nobody is hurt, and there is time to think.",
        range(4, 13),
        (4, 9),
        {"doctor": 0, "detective": 5},
        {
            "theme": "gentle",
            "night": "together",
            "day": "ballot",
            "first_night_kill": False,
            "ghosts_talk": True,
            "night_seconds": 90,
        },
    ),
    "one-night": Preset(
        "One Night",
        "One night and one vote, and your card may no longer be yours.",
        range(3, 11),
        (3, 3),
        {"detective": 0, "pickpocket": 0, "drag_queen": 0},
        {"day": "ballot"},
        one_night=True,
    ),
}
