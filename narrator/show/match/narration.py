"""One game's public events, turned into speech, and the facts that have been spoken so far."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from narrator.game import events
from narrator.saves.saved import SavedGame
from narrator.show.match.curtain import lines_before_breaking, lines_before_lifting
from narrator.show.match.telling import Cue
from narrator.show.stage import Stage
from narrator.story.recap import Recap
from narrator.story.teller import Character, Storyteller
from narrator.story.text.lines import Line
from narrator.story.wording.words import Words
from narrator.table import roster
from narrator.table.members import Member

# These are often mended during a pause.
_SLIPS = (events.Undone, events.Fouled, events.FoulTakenBack, events.NominationWithdrawn)


class Narration:
    def __init__(
        self,
        stage: Stage,
        game: SavedGame,
        members: Sequence[Member],
        words: Words,
        follow: Callable[[Cue], None],
    ) -> None:
        """`follow` is the mark for the places in an outcome where the curtain has to move."""
        self._guests, self._choices, self._speech = stage.guests, stage.choices, stage.speech
        self._game, self._notes, self._members, self._follow = game, game.notes, members, follow
        opening, length = game.opening, self._choices.settings.story
        self._teller = Storyteller(
            words, self._cast(), opening.story_seed, game.heard, length, opening.memories
        )
        self._facts: list[tuple[int, Line]] = []  # each with its event
        self._passages: list[list[Line]] = []  # one for each event of the log

    @property
    def _log(self) -> Sequence[events.Event]:
        return self._game.state.log

    def _cast(self) -> list[Character]:
        usual = dict(enumerate(self._game.opening.memories.trades))
        return [
            Character(each.name, self._guests.said(each).spoken, each.trade, each.gender, usual.get(seat))
            for seat, each in enumerate(self._members)
        ]

    @cached_property
    def trades(self) -> tuple[str, ...]:
        return tuple(self._teller.trades)

    @property
    def facts(self) -> tuple[Line, ...]:
        return tuple([line for _, line in self._facts])

    @property
    def stories_told(self) -> tuple[str, ...]:
        return tuple(self._teller.heard)

    @property
    def teased(self) -> list[Member]:
        return [self._members[seat] for seat in sorted(self._teller.teased)]

    def prod(self) -> None:
        """Stirs up a discussion, once a day at most, if nothing has happened since it opened."""
        notes, last = self._notes, self._log[-1]
        if isinstance(last, events.DiscussionOpened) and not last.resumed and last.round not in notes.prodded:
            self._speech.aside(self._teller.prod(len(notes.prodded)), passing=True)
            notes.prodded += (last.round,)

    def recap(self, words: Words) -> Recap:
        over = self._log[-1]
        assert isinstance(over, events.GameOver)
        return self._teller.recap(over, words)

    def begin(self) -> None:
        self._notes.events_told = 0

    def render_ahead(self) -> None:
        self._speech.render_ahead(self._teller.fixed_lines())

    def recast(self) -> None:
        self._teller.cast = self._cast()

    def catch_up(self) -> None:
        """Brings the storyteller to this point in silence, after a restart."""
        self._write_up()
        if self._notes.events_told is None:
            self._notes.events_told = len((self._game.curtain or self._game.state).log)
        told = self._passages[: self._notes.events_told]
        self._facts = [(number, line) for number, lines in enumerate(told) for line in lines if line.fact]

    def tell_news(self) -> None:
        """Queues whatever has happened since it was last called."""
        for number in self._write_up():
            self._queue(number, lambda line: True)

    def forget_what_was_undone(self) -> None:
        log = self._log
        self._passages = [
            [] if isinstance(log[at], events.Void) else lines for at, lines in enumerate(self._passages)
        ]
        self._facts = [(at, line) for at, line in self._facts if not isinstance(log[at], events.Void)]

    def retell(self, opening: bool) -> None:
        """Queues the facts that were never spoken, and perhaps the step's opening: of a call, the call."""
        state, told = self._game.state, self._notes.events_told or 0
        log = state.log
        opened = range(state.step.log_from, len(log)) if opening else range(0)
        again = [number for number in opened if isinstance(log[number], events.Called)] or opened
        for number, event in enumerate(log[: len(self._passages)]):
            owed = number >= told and any(line.fact for line in self._passages[number])
            if (owed or number in again) and not isinstance(event, events.Spoke):
                self._queue(number, lambda line: line.kind == "script")

    def _fact_told(self, number: int, line: Line, is_last: bool) -> None:
        """`number` is its event's place in the log."""
        if number >= (self._notes.events_told or 0):
            self._facts.append((number, line))
            if is_last:
                self._notes.events_told = number + 1

    def _write_up(self) -> range:
        self._teller.length = self._choices.settings.story
        self._teller.passed_round = roster.seats_on_one_device(self._members) > 1
        fresh = range(len(self._passages), len(self._log))
        self._passages += [self._teller.tell(self._log[number]) for number in fresh]
        if not self._notes.trades:
            self._notes.trades = dict(enumerate(self._teller.trades))
        return fresh

    def _queue(self, number: int, wanted: Callable[[Line], bool]) -> None:
        speech, event = self._speech, self._log[number]
        lines = list(filter(wanted, self._passages[number]))
        hidden, facts_left = lines_before_lifting(event, lines), sum(line.fact for line in lines)
        say = speech.tell_despite_pause if isinstance(event, _SLIPS) else speech.tell
        for place, line in enumerate([*lines, None]):
            if place == lines_before_breaking(event, lines):
                speech.tell([], partial(self._follow, Cue.OUTCOME_BEGUN))
            if place == hidden:
                speech.tell([], partial(self._follow, Cue.OUTCOME_TOLD))
            if line:
                facts_left -= line.fact
                mark = partial(self._fact_told, number, line, not facts_left) if line.fact else None
                say([line], mark, passing=isinstance(event, events.Spoke))
