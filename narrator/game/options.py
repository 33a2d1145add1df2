"""The house rules: every option, its values, and a line that explains it."""

from dataclasses import dataclass, field, fields
from typing import Any

from narrator.game.events import OptionValue
from narrator.game.spelling import SetupError, lookup, plain, quoted, truth, whole_number


@dataclass(frozen=True)
class Option:
    label: str
    about: str
    default: OptionValue
    words: tuple[str, ...] = ()
    numbers: tuple[range, ...] = ()

    @property
    def values(self) -> str:
        if isinstance(self.default, bool):
            return "true or false"
        spans = [f"{span[0]} to {span[-1]}" if len(span) > 1 else str(span[0]) for span in self.numbers]
        *most, last = *self.words, *spans
        return f"{', '.join(most)} or {last}" if most else last

    def read(self, key: str, value: object) -> OptionValue:
        if isinstance(self.default, bool):
            if (flag := truth(value)) is not None:
                return flag
        elif not self.numbers:
            try:
                return lookup(value, self.words, "value")
            except SetupError as error:
                raise SetupError(f"{key} takes {self.values}: {error}") from None
        elif (number := whole_number(value)) is not None:
            if any(number in span for span in self.numbers):
                return number
        elif plain(str(value)) in self.words:
            return plain(str(value))
        raise SetupError(f"{key} takes {self.values}, not {quoted(value)}")


def _option(option: Option) -> Any:
    return field(default=option.default, metadata={"option": option})


def _flag(default: bool, label: str, about: str) -> Any:
    return _option(Option(label, about, default))


def _word(words: str, label: str, about: str) -> Any:
    return _option(Option(label, about, words.split()[0], tuple(words.split())))


def _number(default: int, least: int, most: int, label: str, about: str) -> Any:
    return _option(Option(label, about, default, numbers=(range(least, most + 1),)))


@dataclass(frozen=True)
class Options:
    night: str = _word(
        "called together", "Night", "Called: eyes shut, and roles wake in turn. Together: all pick at once."
    )
    first_night_kill: bool = _flag(
        True, "First-night kill", "When off, night one has no kill, shot or poison."
    )
    gang_choice: str = _word(
        "most unanimous", "Gang's choice", "The gang takes its most picked target, or must agree on one."
    )
    day: str = _word(
        "nominate ballot point trial",
        "Day",
        "Find a suspect by nominations, a straight ballot, pointing first, or one trial at a time.",
    )
    count: str = _word(
        "plurality majority", "Count", "A verdict takes the most votes, or over half of all that are held."
    )
    voting: str = _word("phones hands", "Voting", "Vote on phones, or by hands that the host counts.")
    ballots: str = _word("open secret", "Ballots", "Show who voted for whom, or only the totals.")
    reveal_roles: bool = _flag(True, "Reveal roles", "Announce the role of a player who is out.")
    announce_saves: bool = _flag(True, "Announce saves", "Say that an attack was stopped, but not on whom.")
    open_roles: bool = _flag(
        True, "Open roles", "When off, the chosen roles are a public pool, and only some are dealt."
    )
    call_the_dead: bool = _flag(
        True, "Call the dead", "When off, the night skips a role once everyone knows that it is gone."
    )
    doctor_self: bool = _flag(True, "Self-protection", "A protector may pick themselves.")
    doctor_repeat: bool = _flag(
        False, "Repeat protection", "A protector may pick the same player on two nights in a row."
    )
    lawyer_repeat: bool = _flag(
        False, "Repeat defence", "A Lawyer may pick the same player on two nights in a row."
    )
    detective_result: str = _word(
        "dawn instant", "Detective's result", "A check is answered at dawn, or at once in a called night."
    )
    detective_reveal: bool = _flag(
        False, "Detective's reveal", "A Detective may go public by day, with every result, past and future."
    )
    detective_arrests: bool = _flag(
        False, "Arrests", "A check that finds a gang member guilty takes them out that night."
    )
    godfather_is_vital: bool = _flag(False, "Vital Godfather", "A gang goes out with its Godfather.")
    jester_ends_game: bool = _flag(False, "Jester ends the game", "Voting out the Jester ends the game.")
    swap_nights: str = _word(
        "every some", "Swap nights", "The Drag Queen acts every night, or on about half of them."
    )
    mafia_win: str = _word(
        "parity outnumber", "Gang's win", "The gang wins on equalling everyone else, or on outnumbering them."
    )
    gangs: int = _number(1, 1, 2, "Gangs", "Two gangs are strangers, and each has its own kill.")
    lives: int = _number(1, 1, 5, "Lives", "How many hits it takes to put a player out.")
    ghosts_talk: bool = _flag(False, "Ghosts talk", "Players who are out may talk, but never vote.")
    theme: str = _word("mafia werewolf gentle", "Theme", "Names and stories. Nobody is hurt in gentle.")
    discussion_seconds: int | str = _option(
        Option(
            "Discussion",
            "Seconds to talk. Auto is 180, or 240 from ten seats; 0 is no clock.",
            "auto",
            ("auto",),
            (range(1), range(60, 601)),
        )
    )
    night_seconds: int = _number(45, 15, 120, "Night length", "The most seconds for a together night.")
    vote_seconds: int = _number(45, 15, 120, "Vote length", "The most seconds to point or vote.")
    call_seconds: int = _number(15, 5, 60, "Call length", "Seconds for each role in a called night.")
    defence_seconds: int = _number(20, 0, 120, "Defence length", "Seconds for each defence.")


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}
