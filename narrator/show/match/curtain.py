"""An outcome is for the voice to break. Until it has, snapshots are of the game before it."""

from collections.abc import Sequence

from narrator.game import events
from narrator.game.days import statements
from narrator.game.days.day import hands_left
from narrator.game.state import State, Step
from narrator.game.steps import kind_of
from narrator.game.views import PublicView, SeatView, public_view, seat_view
from narrator.saves.saved import SavedGame
from narrator.show.match.telling import Cue, Telling
from narrator.snapshot.public import HandCount
from narrator.story.text.lines import Line

_OUTCOMES = (
    *(events.Dawned, events.Verdict, events.HunterFired, events.GunFired),
    *(events.Left, events.Removed, events.GameOver),
)
# Between two calls, the wrong eyes may still be open.
_HIDDEN = (*_OUTCOMES, events.CallEnded)


class Curtain:
    """The only way from a game's state to a snapshot."""

    def __init__(self, game: SavedGame) -> None:
        self._game, self._notes = game, game.notes
        waiting = Telling.OUTCOME_BREAKING if game.curtain else Telling.TELLING
        self.telling = Telling.TOLD if game.notes.ending_told else waiting
        self._last_seen, self._public = self._shown, public_view(self._shown)

    @property
    def drawn(self) -> bool:
        return self._game.curtain is not None

    def follow(self, cue: Cue) -> None:
        """The journal keeps what a restart needs of the telling."""
        self.telling = self.telling.after(cue)
        if not self.telling.hides_outcome:
            self._game.curtain = None
        if self.telling is Telling.TOLD and self._game.state.result:
            self._notes.ending_told = True

    def begin_step(self, before: State, happened: Sequence[events.Event]) -> None:
        hidden = any(isinstance(event, _HIDDEN) for event in happened)
        if hidden and not self.drawn:
            self._game.curtain = before
        self.follow(Cue.OUTCOME_HIDDEN if hidden else Cue.STEP_BEGAN)

    @property
    def _shown(self) -> State:
        return self._game.curtain or self._game.state

    @property
    def step(self) -> Step:
        """The phase moves on while an outcome is told, unless the step itself would tell it."""
        state = self._game.state
        gives_it_away = state.result or (self.telling.stopped and self._reads_a_count)
        return self._shown.step if gives_it_away else state.step

    @property
    def _reads_a_count(self) -> bool:
        state = self._game.state
        return any(isinstance(event, events.Verdict) for event in state.log[state.step.log_from :])

    def public(self) -> PublicView:
        if self._last_seen is not self._shown:
            self._last_seen, self._public = self._shown, public_view(self._shown)
        return self._public._replace(acted=()) if self.drawn else self._public

    def count_ahead(self) -> PublicView | None:
        """The count goes up while it is read out, ahead of whom it puts out."""
        ahead = self.drawn and not self.telling.stopped and self._reads_a_count
        return public_view(self._game.state) if ahead else None

    def cards(self) -> tuple[str | None, ...]:
        """The roles that the screens show."""
        if not self._notes.cards_open:
            return self.public().shown
        return tuple(player.card.role for player in self._shown.players)

    def in_play(self) -> Sequence[int]:
        """The living, and any Hunter who is known to be out and still has a last shot."""
        state = self._shown
        shooting = state.step.seat if state.step.kind == "hunter" else None
        return (*state.living(), *state.hunters, *(() if shooting is None else (shooting,)))

    def all_out(self) -> bool:
        return self._shown.day.all_out

    def hand_count(self, chosen: tuple[int | None, ...]) -> HandCount | None:
        state, asked = self._game.state, self.public().asked
        if self.drawn or not kind_of(state).by_hand:
            return None
        counted = tuple(seat for seat, _ in state.day.hands)
        return HandCount(counted, hands_left(state), chosen if asked is None else (asked,))

    def events_heard(self) -> int | None:
        """How many of the game's events the room has heard, or None for all."""
        return len(self._shown.log) if self.drawn else None

    def seat(self, seat: int, public: PublicView | None = None) -> SeatView:
        view = seat_view(self._shown, seat, public or self.public())
        return view._replace(offers=[], team_picks=(), gang_targets=None) if self.drawn else view

    def stances(self, seat: int) -> tuple[events.Stance, ...]:
        return () if self.drawn else statements.open_to(self._shown, seat)


def lines_before_breaking(event: events.Event, lines: Sequence[Line]) -> int | None:
    """None if this event is no outcome."""
    if not isinstance(event, _OUTCOMES):
        return None
    return next((number for number, line in enumerate(lines) if line.decisive), 0)


def lines_before_lifting(event: events.Event, lines: Sequence[Line]) -> int | None:
    """None if this event lifts no curtain. An ending's goes up once the winner is named."""
    if isinstance(event, events.Called | events.LastLook):
        return 1
    if not isinstance(event, _OUTCOMES):
        return None
    facts = [number for number, line in enumerate(lines, 1) if line.fact] or [len(lines)]
    return facts[0] if isinstance(event, events.GameOver) else facts[-1]
