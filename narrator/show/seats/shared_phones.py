"""One phone with several seats. For anything secret it goes round them, and at night in turns of equal
length, so that nobody's role shows in how long they hold it."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from narrator.game.steps import STEPS
from narrator.show.evening import Evening
from narrator.show.scene import Scene
from narrator.show.time.countdown import Countdown
from narrator.show.time.timers import Timers
from narrator.snapshot.seat import DeviceView, TurnView
from narrator.table import roster
from narrator.table.members import Member, Room, Round
from narrator.table.refusal import RefusalError

_IDLE_SECONDS = 30  # a phone that is put down closes
_PATIENCE_SECONDS = 45  # a step's clock waits this long for each player to take the phone
_SECONDS_TO_SEE_A_PICK = 2
_SECONDS_BY_DAY = STEPS["ballot"].pace.turn

Move = Literal["ask", "take", "pass", "skip"]


class SharedPhones:
    def __init__(self, evening: Evening, room: Room, timers: Timers) -> None:
        self._evening, self._room, self._rounds, self.timers = evening, room, room.rounds, timers
        self._clocks: dict[str, Countdown] = {}
        self._absent: set[str] = set()  # the members for whom this step has waited long enough
        self._was_paused = evening.scene.paused
        for device in self._rounds:
            self._put_down(device)

    @property
    def _scene(self) -> Scene:
        return self._evening.scene

    def devices(self) -> dict[str, DeviceView]:
        """By the id of each member who shares one, or did and has yet to be handed it."""
        scene, found = self._scene, dict[str, DeviceView]()
        for device, mates in roster.by_device(
            scene.members if scene.under_way else self._room.members
        ).items():
            if len(mates) > 1 or ((round := self._rounds.get(device)) and round.step):
                found |= dict.fromkeys(mates, DeviceView(players=mates, turn=self._turn(device)))
        return found

    def clock(self, member: Member) -> Countdown | None:
        """That of a timed turn on this member's device."""
        return self._clocks.get(member.device) if self._turn(member.device) else None

    def _turn(self, device: str) -> TurnView | None:
        scene, round = self._scene, self._rounds.get(device)
        if not (round and round.queue and round.step == scene.step_name):
            return None
        clock, kind = self._clocks.get(device), scene.kind
        others = round.queue if scene.dark else roster.by_device(scene.members).get(device, ())
        return {
            "id": f"{round.step}-t{round.turn}",
            "player": round.queue[0],
            "held": round.held,
            "timed": kind.turns == "timed",
            "seconds": kind.pace.turn or _SECONDS_BY_DAY,
            "clock": clock.face() if clock else None,
            "more": len(round.queue) - 1,
            "skippable": not round.held and len(others) > 1,
        }

    def _is_held_by(self, member: Member) -> bool:
        turn = self._turn(member.device)
        return bool(turn and turn["held"] and turn["player"] == member.id)

    def move(self, member: Member, move: Move, turn_id: str | None) -> None:
        scene, device, turn = self._scene, member.device, self._turn(member.device)
        if device not in self._rounds or not (scene.under_way and member.id in self.devices()):
            raise RefusalError("refuse.not_shared")
        timed = scene.kind.turns == "timed"
        if scene.paused and timed and move != "skip":
            raise RefusalError("refuse.paused")
        if move == "ask":
            self._ask(member)
        elif turn is None or (turn["id"], turn["player"]) != (turn_id, member.id):
            raise RefusalError("refuse.no_turn")
        elif move == "take" and not turn["held"]:
            self._take(member, turn)
        elif move == "skip" and turn["skippable"] and scene.dark:
            # Nobody can give up a night's turn, which would show that they have no use for it.
            self._send_to_the_back(device, member.id)
        elif (move == "pass" and turn["held"] and not timed) or (move == "skip" and turn["skippable"]):
            self._end_turn(device)
        else:
            raise RefusalError("refuse.no_turn")

    def acted(self, member: Member, at_once: bool) -> None:
        """Their turn ends once they have done what the step waits for, or `at_once` if that was a button."""
        scene, device = self._scene, member.device
        if not self._is_held_by(member) or scene.kind.turns == "timed":
            return
        if not scene.is_done(member):
            self._close_when_idle(device)
        elif at_once:
            self._end_turn(device)
        else:
            self.timers.set_real(device, _SECONDS_TO_SEE_A_PICK, partial(self._end_turn, device))

    def lost(self, member: Member) -> None:
        """Whoever opens the page again may be someone else."""
        if self._is_held_by(member):
            self._put_down(member.device)

    def review(self) -> None:
        """Keeps the rounds in step with the game, and the game's clock waiting for them."""
        scene = self._scene
        paused_anew, self._was_paused = scene.paused != self._was_paused, scene.paused
        waiting = False
        for device, round, mates in self._shared():
            takers = scene.turn_takers()
            if takers is None:
                continue
            if round.step != scene.step_name or paused_anew:
                self._absent.difference_update(mates)
            if round.step != scene.step_name:
                round.step, round.had = scene.step_name, []
                round.queue = [each.id for each in takers if each.id in mates]
                self._put_down(device)
            elif paused_anew or (round.queue and round.queue[0] not in mates):
                self._put_down(device)
            round.queue[:] = [each for each in round.queue if each in mates]
            waiting |= bool(self._awaited(round))
        if scene.countdown and scene.kind.pace.turn:
            scene.countdown.keep_waiting(waiting)

    def _shared(self) -> Iterator[tuple[str, Round, list[str]]]:
        scene = self._scene
        by_device = roster.by_device(scene.members)
        for device in (device for device, mates in by_device.items() if len(mates) > 1 and scene.under_way):
            self._rounds.setdefault(device, Round())
        for device, round in self._rounds.items():
            mates = by_device.get(device, [])
            if len(mates) > 1 and scene.under_way:
                yield device, round, mates
            elif round.step and scene.under_way and mates and not (round.held and round.queue[:1] == mates):
                self._hand_to_the_last(device, mates)
            elif round.step:
                round.step, round.queue, round.had, round.held = "", [], [], False

    def _hand_to_the_last(self, device: str, last: list[str]) -> None:
        """Whoever gave up the other seat may still be holding the phone."""
        round, step = self._rounds[device], self._scene.step_name
        round.step = step
        if round.queue != last:
            round.queue = last
            self._put_down(device)

    def _ask(self, member: Member) -> None:
        scene, round = self._scene, self._rounds[member.device]
        if scene.dark or round.step != scene.step_name or round.held or member not in scene.members:
            raise RefusalError("refuse.no_turn")
        round.queue = [member.id, *(each for each in round.queue if each != member.id)]
        self._absent.discard(member.id)
        self._put_down(member.device, progress=member.id not in round.had)

    def _take(self, member: Member, turn: TurnView) -> None:
        device = member.device
        self._rounds[device].held = True
        self._absent.discard(member.id)
        if turn["timed"]:
            self.timers.cancel(device)
            ring, pace = partial(self._time_up, member, turn["id"]), self._scene.kind.pace
            self._clocks[device] = Countdown(f"{turn['id']}-{device}", self.timers, pace.turn, ring)
            self._clocks[device].start()
        else:
            self._close_when_idle(device)

    def _time_up(self, member: Member, turn_id: str) -> None:
        if (turn := self._turn(member.device)) and turn["id"] == turn_id:
            self._scene.finish_turn(member)
            self._end_turn(member.device)

    def _close_when_idle(self, device: str) -> None:
        """Someone who has yet to vote keeps their place in the round."""
        asked = self._scene.kind.turns == "asked"
        self.timers.set_real(
            device, _IDLE_SECONDS, partial(self._end_turn if asked else self._put_down, device)
        )

    def _end_turn(self, device: str) -> None:
        round = self._rounds[device]
        round.had += round.queue[:1]
        del round.queue[:1]
        self._put_down(device)

    def _put_down(self, device: str, progress: bool = True) -> None:
        """The phone shows nobody's secrets until it has been handed over again."""
        round = self._rounds[device]
        round.held, round.turn = False, round.turn + 1
        self._clocks.pop(device, None)
        if progress:
            self.timers.set_real(device, _PATIENCE_SECONDS, partial(self._stop_waiting, device))

    def _awaited(self, round: Round) -> list[str]:
        return [each for each in round.queue if each not in round.had and each not in self._absent]

    def _stop_waiting(self, device: str) -> None:
        """Someone who doesn't take the phone goes last, so that those behind them keep their turns."""
        awaited = self._awaited(self._rounds[device])
        if awaited and not self._scene.paused:
            self._absent.add(awaited[0])
            if len(awaited) > 1:
                self._send_to_the_back(device, awaited[0])

    def _send_to_the_back(self, device: str, member_id: str) -> None:
        queue = self._rounds[device].queue
        queue.append(queue.pop(queue.index(member_id)))
        self._put_down(device)
