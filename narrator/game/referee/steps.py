"""Reads a referee file's steps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from narrator.game.actions import Choose, Disqualify, Foul
from narrator.game.options import Option
from narrator.game.spelling import Keyed, SetupError, at, lookup, path_to
from narrator.game.state import Targets
from narrator.words.phrase import Phrase
from narrator.words.typed_text import plain, quoted

_NOTHING = ("", "pass", "skip")
_EXAMPLES = {"night": 'Ana = "kill Ben"', "gun": 'Ana = "Ben"', "vote": 'Ana = "Ben"'}
_EXAMPLES |= {"hunter": 'Cy = "Ana"', "best_move": 'Cy = ["Ana", "Ben", "Di"]'}
_EXAMPLES |= dict.fromkeys(("nominate", "run_off"), _EXAMPLES["vote"])
_OF_A_VOTE = ("vote", "nominate", "run_off", "all_out", "undo")
_PENALTIES = ("fouls", "disqualify")  # part of a night or a vote, and alone they make a vote step
_KEYS = ("night", "gun", "hunter", "reveal", "best_move", "last_words_fouls", *_OF_A_VOTE, *_PENALTIES)

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class ScriptedStep:
    """One `[[step]]`."""

    kind: str  # night, gun or vote
    moves: tuple[Choose, ...]  # a night's picks, or a day's reveals and gun
    shots: dict[int, Targets]
    best_moves: dict[int, Targets]
    penalties: tuple[Foul | Disqualify, ...]
    last_words_fouls: Targets
    nominations: tuple[Choose, ...]
    ballots: tuple[tuple[Choose, ...], ...]  # the vote, and then each run-off
    all_out: Targets  # who votes that all the tied go
    undo: bool
    path: KeyPath  # to the step, in its file
    paths: dict[tuple[str, int], KeyPath]  # from there to what each seat does under each key


def read_steps(
    tables: object, path: KeyPath, names: Sequence[str], verbs: Sequence[str]
) -> tuple[ScriptedStep, ...]:
    """Nights and votes alternate, and guns come between a night and its vote."""
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise SetupError("referee.step_heading").at(*path)
    steps: list[ScriptedStep] = []
    for number, table in enumerate(tables, 1):
        due = "night" if not steps or (steps[-1].kind == "vote" and not steps[-1].undo) else "vote"
        steps.append(_StepReader(table, (*path, number - 1), names, verbs).read(number, due))
    return tuple(steps)


def table_at(value: object, key: str, example: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise SetupError("referee.needs_table", key=key, example=f"{key} = {{ {example} }}")
    return value


class _StepReader:
    def __init__(
        self, step: Mapping[str, Any], path: KeyPath, names: Sequence[str], verbs: Sequence[str]
    ) -> None:
        self._step, self._path, self._names, self._verbs = step, path, names, verbs
        self._paths: dict[tuple[str, int], KeyPath] = {}
        # What is being read, and whose move it is, for an error's place.
        self._at: KeyPath = ()
        self._who = ""

    def read(self, number: int, due: str) -> ScriptedStep:
        try:
            parts = Keyed(self._step, _KEYS, "key")
            return self._scripted(_kind(parts, due), parts)
        except SetupError as error:
            where = place(number, self._who)
            raise error.within("setup.under", *self._path, *self._at, place=where) from None

    def _scripted(self, kind: str, parts: Mapping[str, Any]) -> ScriptedStep:
        names = self._names
        moves = [Choose(seat, "reveal") for seat in self._seats(parts, "reveal")]
        if moves and kind == "night":
            self._who = names[moves[0].seat]
            raise SetupError("referee.reveal_by_day")
        for seat, typed in self._each(parts.get("night", {}), "night"):
            moves += _night_moves(seat, typed, names, self._verbs)
        if isinstance(parts.get("gun"), dict) and len(parts["gun"]) > 1:
            self._at = path_to(self._step, "gun")
            raise SetupError("referee.one_shot_a_step")
        self._at = path_to(self._step, "undo")
        undo = bool(Option("undo", False).read(parts.get("undo", False)))
        run_offs = _as_list(parts.get("run_off", []))
        return ScriptedStep(
            kind,
            (*moves, *self._by_day(parts.get("gun", {}), "gun", "gun")),
            {
                seat: _target_or_nobody(typed, names)
                for seat, typed in self._each(parts.get("hunter", {}), "hunter")
            },
            {
                seat: tuple(_seat(name, names) for name in _texts(typed))
                for seat, typed in self._each(parts.get("best_move", {}), "best_move")
            },
            (*map(Foul, self._seats(parts, "fouls")), *map(Disqualify, self._seats(parts, "disqualify"))),
            self._seats(parts, "last_words_fouls"),
            self._by_day(parts.get("nominate", {}), "nominate", "nominate"),
            (
                self._by_day(parts.get("vote", {}), "vote", "vote"),
                *(self._by_day(each, "run_off", "vote") for each in run_offs),
            ),
            self._seats(parts, "all_out"),
            undo,
            self._path,
            self._paths,
        )

    def _each(self, table: object, key: str) -> Iterator[tuple[int, Any]]:
        self._at = above = path_to(self._step, key)
        for seat, (name, typed) in _by_seat(table_at(table, key, _EXAMPLES[key]), self._names).items():
            self._who = self._names[seat]
            self._at = self._paths[key, seat] = (*above, name)
            yield seat, typed
        self._who = ""

    def _seats(self, parts: Mapping[str, Any], key: str) -> Targets:
        self._at = path_to(self._step, key)
        seats = tuple(_seat(name, self._names) for name in _texts(parts.get(key, [])))
        self._paths |= {(key, seat): self._at for seat in seats}
        return seats

    def _by_day(self, table: object, key: str, verb: str) -> tuple[Choose, ...]:
        moves = []
        for seat, typed in self._each(table, key):
            targets = _target_or_nobody(typed, self._names)
            # A missing vote is not a skip.
            if targets or (verb == "vote" and typed.strip()):
                moves.append(Choose(seat, verb, targets))
        return tuple(moves)


def _kind(parts: Mapping[str, Any], due: str) -> str:
    kinds = [kind for kind in ("night", "gun") if kind in parts]
    kinds += ["vote"] * any(key in parts for key in _OF_A_VOTE + _PENALTIES * ("night" not in parts))
    if kinds == [due] or (kinds == ["gun"] and due == "vote"):
        return kinds[0]
    raise SetupError("referee.gun_alone" if "gun" in kinds else "referee.out_of_order", due=due)


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def place(step: int, player: str = "") -> Phrase:
    key = "referee.step_and_player" if player else "referee.step"
    return Phrase(key, step=str(step), player=quoted(player, marks=""))


def _by_seat(table: Mapping[str, Any], names: Sequence[str]) -> dict[int, tuple[str, Any]]:
    found = {}
    for name, value in table.items():
        with at(name):
            if (seat := _seat(name, names)) in found:
                raise SetupError("referee.named_twice", name=quoted(name))
        found[seat] = name, value
    return found


def _matches(typed: str, names: Sequence[str]) -> list[int]:
    if typed in names:
        return [names.index(typed)]
    return [seat for seat, name in enumerate(names) if plain(name) == plain(typed)]


def _seat(typed: str, names: Sequence[str]) -> int:
    seats = _matches(typed, names)
    if len(seats) > 1:
        raise SetupError("referee.which_player", name=quoted(typed))
    return seats[0] if seats else names.index(lookup(typed, names, "player"))


def _texts(value: object) -> list[str]:
    texts = _as_list(value)
    if not all(isinstance(text, str) for text in texts):
        raise SetupError("referee.needs_words", value=quoted(value, marks=""))
    return texts


def _target_or_nobody(typed: object, names: Sequence[str]) -> Targets:
    if not isinstance(typed, str):
        raise SetupError("referee.needs_name", value=quoted(typed, marks=""))
    return () if typed not in names and plain(typed) in _NOTHING else (_seat(typed, names),)


def _night_moves(seat: int, typed: object, names: Sequence[str], verbs: Sequence[str]) -> list[Choose]:
    moves: dict[str, Choose] = {}
    for text in _texts(typed):
        if plain(text) in _NOTHING:
            continue
        first, *words = text.split()
        verb = lookup(first, verbs, "action")
        if verb in moves:
            raise SetupError("referee.once_a_night", verb=verb)
        if not words:
            raise SetupError("referee.needs_target", verb=verb)
        moves[verb] = Choose(seat, verb, _targets(words, names))
    return list(moves.values())


def _targets(words: Sequence[str], names: Sequence[str]) -> Targets:
    """One name or two, though a name may have spaces in it."""
    whole = " ".join(words)
    if _matches(whole, names):
        return (_seat(whole, names),)
    for cut in range(1, min(len(words), 8)):
        one, other = " ".join(words[:cut]), " ".join(words[cut:])
        if _matches(one, names) and _matches(other, names):
            return _seat(one, names), _seat(other, names)
    return tuple(_seat(word, names) for word in words)
