"""Plays a script on the engine, one action at a time, as a table would."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from narrator.game.actions import Action, Advance, Choose, Disqualify, Foul, IllegalMoveError, Undo
from narrator.game.days.day import voices
from narrator.game.engine import apply
from narrator.game.nights.picks import belongs_to_call, is_awake
from narrator.game.referee.script import RefereeScript
from narrator.game.referee.steps import ScriptedStep, place
from narrator.game.setup.deal import numbered, seated
from narrator.game.spelling import SetupError
from narrator.game.state import State, Targets
from narrator.game.steps import STEPS
from narrator.words.phrase import Phrase

_T = TypeVar("_T")
_KEY_OF_VERB = {"hunt": "hunter", "hand": "vote"}


class EarliestSeat(Random):
    """A random source whose every draw takes the first on offer."""

    def choice(self, seq: Sequence[_T]) -> _T:  # type: ignore[override]
        return seq[0]


def play(script: RefereeScript) -> State:
    """The game after the script's last step. Raises SetupError with the step, player and reason."""
    player = _ScriptPlayer(script)
    for scripted in script.steps:
        player.play(scripted)
    return player.state


class _ScriptPlayer:
    def __init__(self, script: RefereeScript) -> None:
        self._chance = EarliestSeat(0)
        self.state = seated(script.rules, numbered(script.rules, script.cards, self._chance))
        self._names, self._steps, self._number = script.names, script.steps, 0
        self._shots: dict[int, Targets] = {}
        self._best_moves: dict[int, Targets] = {}
        self._last_words_fouls: Targets = ()

    def play(self, scripted: ScriptedStep) -> None:
        self._number += 1
        if self.state.result:
            raise self._illegal(Phrase("referee.after_the_end", result=self.state.result))
        self._shots, self._best_moves = dict(scripted.shots), dict(scripted.best_moves)
        self._last_words_fouls = scripted.last_words_fouls
        if scripted.kind == "night":
            self._night(scripted)
        else:
            self._in_the_talk(scripted)
        if scripted.kind == "vote" and not self.state.result:
            self._vote(scripted)
        self._aftermath()
        self._refuse_what_is_left()

    def _night(self, scripted: ScriptedStep) -> None:
        while self.state.step.kind in ("deal", "dusk"):
            self._do(Advance())
        for penalty in scripted.penalties:
            self._do(penalty)
        waiting = [self._with_key(move) for move in sorted(scripted.moves, key=lambda move: move.seat)]
        while self.state.step.kind == "call":
            for move in [each for each in waiting if self._is_called(each)]:
                waiting.remove(move)
                self._do(move)
            self._do(Advance())
        for move in waiting:
            self._do(move)
        if self.state.step.phase == "night":
            self._do(Advance())

    def _with_key(self, move: Choose) -> Choose:
        """A file gives a power's verb, which means whatever it means on the card that the player holds."""
        keys = {power.verb: power.key for power in self.state.role(move.seat).powers}
        return replace(move, verb=keys[move.verb]) if move.verb in keys else move

    def _is_called(self, move: Choose) -> bool:
        state = self.state
        return move.verb != "suspect" and is_awake(state, move.seat) and belongs_to_call(state, move.verb)

    def _in_the_talk(self, scripted: ScriptedStep) -> None:
        for penalty in scripted.penalties:
            self._do(penalty)
            self._aftermath()
        for move in scripted.moves:
            self._do(move)

    def _vote(self, scripted: ScriptedStep) -> None:
        """From the talk to the verdict."""
        nominations, ballots, all_out = list(scripted.nominations), list(scripted.ballots), scripted.all_out
        ballot: Sequence[Choose] | None = None
        heard = len(self.state.log)
        while (step := self.state.step).phase in ("day", "vote"):
            today = self.state.day
            if step.kind in ("discussion", "speech"):
                for move in [each for each in nominations if step.seat in (None, each.seat)]:
                    nominations.remove(move)
                    self._do(move)
            elif step.kind in ("ballot", "roll"):
                if ballot is None:
                    ballot = ballots.pop(0) if ballots else ()
                    self._cast(ballot)
                if today.asked is not None:
                    self._raise_hands([move.seat for move in ballot if move.targets == (today.asked,)])
            elif step.kind == "tied":
                ballot = None
            elif step.kind == "all_out":
                self._raise_hands(all_out)
                all_out = ()
            heard = len(self.state.log)
            self._do(Advance())
        if nominations:
            raise self._illegal(Phrase("referee.no_speech"), nominations[0].seat, "nominate")
        if any(ballots) or all_out:
            raise self._illegal(Phrase("referee.no_such_vote"))
        self._do(Undo(heard) if scripted.undo else Advance())

    def _cast(self, ballot: Sequence[Choose]) -> None:
        """In a roll call, a vote is cast only when its nominee is called, so it is only checked here."""
        state = self.state
        for move in ballot:
            if state.step.kind == "ballot" or move.seat not in voices(state):
                self._do(move)
            elif not move.targets or move.targets[0] not in state.day.candidates:
                raise self._illegal(Phrase("referee.not_a_nominee"), move.seat, self._key_of(move))

    def _raise_hands(self, seats: Sequence[int]) -> None:
        asked = self.state.day.asked
        assert asked is not None
        for seat in seats:
            self._do(Choose(seat, "hand", (asked,)))

    def _aftermath(self) -> None:
        while STEPS[(step := self.state.step).kind].interlude:
            if step.kind == "hunter" and step.seat in self._shots:
                self._do(Choose(step.seat, "hunt", self._shots.pop(step.seat)))
            elif step.kind == "best_move" and step.seat in self._best_moves:
                self._do(Choose(step.seat, "best_move", self._best_moves.pop(step.seat)))
            elif step.kind == "last_words" and self._last_words_fouls:
                seat, self._last_words_fouls = self._last_words_fouls[0], self._last_words_fouls[1:]
                self._do(Foul(seat))
                continue
            self._do(Advance())

    def _refuse_what_is_left(self) -> None:
        for seat, targets in self._shots.items():
            if targets:
                role = self.state.role(seat)
                reason = "referee.shot_out_of_turn" if role.last_shot else "referee.no_last_shot"
                raise self._illegal(Phrase(reason, role=role.id), seat, "hunter")
        for seat in self._best_moves:
            raise self._illegal(Phrase("referee.no_best_move"), seat, "best_move")
        for seat in self._last_words_fouls:
            raise self._illegal(Phrase("referee.no_last_words"), seat, "last_words_fouls")

    def _do(self, action: Action) -> None:
        try:
            self.state, _ = apply(self.state, action, self._chance)
        except IllegalMoveError as error:
            raise self._illegal(error.phrase, getattr(action, "seat", None), self._key_of(action)) from None

    def _key_of(self, action: Action) -> str:
        """The key of a step under which this action was written."""
        if isinstance(action, Disqualify):
            return "disqualify"
        if not isinstance(action, Choose):
            return "last_words_fouls" if self.state.step.kind == "last_words" else "fouls"
        if self.state.step.phase == "night":
            return "night"
        key = _KEY_OF_VERB.get(action.verb, action.verb)
        if key == "vote" and self.state.day.run_off:
            return "all_out" if self.state.day.all_out else "run_off"
        return key

    def _illegal(self, reason: Phrase, seat: int | None = None, key: str = "") -> SetupError:
        scripted = self._steps[self._number - 1]
        where = place(self._number, "" if seat is None else self._names[seat])
        within_step = () if seat is None else scripted.paths.get((key, seat), ())
        return SetupError("setup.under", place=where, reason=reason).at(*scripted.path, *within_step)
