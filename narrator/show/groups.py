"""Giving the table to a new group, or back to one whose game was kept, and who may do that.

The date can't tell a power cut from a week in a cupboard, so phones do: a table is in use while its
host or one of its players has a phone here, and after a restart nobody has until that phone comes back.
"""

from functools import partial
from typing import NamedTuple

from narrator.saves.saved import Saved
from narrator.show.evening import Evening
from narrator.show.invitations import Invitations
from narrator.show.ports import Machine
from narrator.show.scene import Asked, OpenPrompt
from narrator.show.stage import Stage
from narrator.snapshot.prompt import Prompt, labelled
from narrator.table import roster
from narrator.table.members import Member
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase

AWAY_SECONDS = 600  # A phone that has slept for less than this still counts as here.
OBJECTION_SECONDS = 15
_REMINDERS, _REMINDER_SECONDS = 5, 90


class _Announced(NamedTuple):
    id: str
    asker: Member | None
    kept: Saved | None  # None starts afresh


class Groups:
    def __init__(self, stage: Stage, evening: Evening, invitations: Invitations, machine: Machine) -> None:
        self._guests, self._speech, self._timers = stage.guests, stage.speech, stage.timers
        self._language, self._evening, self._invitations = stage.language, evening, invitations
        self.machine = machine
        self._last_seen: dict[str, float] = {}  # by the member's id
        self._announced: _Announced | None = None

    def note_phone(self, member: Member) -> None:
        """Theirs has just come or gone."""
        self._last_seen[member.id] = self._timers.now()
        if self._announced and not self.may_decide(self._announced.asker):
            self.cancel(Phrase("groups.someone_is_back"))

    def _is_here(self, member: Member) -> bool:
        seen = self._last_seen.get(member.id)
        recently = seen is not None and self._timers.now() - seen < AWAY_SECONDS * self._timers.rate
        return member.key is not None and (recently or self._guests.is_online(member.key))

    @property
    def host_is_here(self) -> bool:
        return bool((host := self._guests.host) and self._is_here(host))

    def _deciders(self) -> list[Member]:
        """The host, or else the players of a game in progress. With none of them here, anyone decides."""
        if (host := self._guests.host) and self._is_here(host):
            return [host]
        return (
            [each for each in match.members if self._is_here(each)]
            if (match := self._evening.playing)
            else []
        )

    def may_decide(self, asker: Member | None) -> bool:
        """None is a voice, or a phone with no seat."""
        deciders = self._deciders()
        return not deciders or asker in deciders

    @property
    def is_left_behind(self) -> bool:
        """Whether people have seats, and nobody who could run the table for them is here."""
        return self._guests.host is not None and not self._deciders()

    @property
    def is_changing(self) -> bool:
        return self._announced is not None

    def kept_for(self, token: str) -> Saved | None:
        key = roster.key_of(token)
        return next((kept for kept in self.machine.kept_games if roster.holder_of(kept.room, key)), None)

    def check_possible(self, kept: Saved | None) -> None:
        self._evening.mode.check("call_off")
        if not (kept or self._guests.host or self._evening.playing):
            raise RefusalError("groups.already_fresh")

    def check_may_decide(self, asker: Member | None) -> None:
        if self.may_decide(asker):
            return
        if (host := self._guests.host) and self.host_is_here:
            raise RefusalError("groups.host_decides", name=self._guests.said(host))
        raise RefusalError("groups.players_decide")

    def check_spoken_order(self) -> None:
        """A new group's "go" would play the last one's game out, and show its cards."""
        if self.machine.is_box and self._evening.playing and self.is_left_behind:
            raise RefusalError("groups.game_waits", wake=self._language.wake.capitalize())

    def change(self, asker: Member | None, kept: Saved | None) -> None:
        """They have said yes. Unless they are the host, the room first gets the chance to object."""
        self.check_possible(kept)
        if asker and self._guests.is_host(asker):
            self.machine.change_group(kept)
            return
        if self._evening.hushed and not self.is_left_behind:  # A reply would tell who is away.
            raise RefusalError("groups.not_at_night")
        self.check_may_decide(asker)
        if self._announced:
            raise RefusalError("refuse.one_at_a_time")
        announced = self._announced = _Announced(self._guests.question_id(), asker, kept)
        warning = Phrase("groups.about_to_return" if kept else "groups.about_to_start_afresh")
        self._speech.interject(warning, partial(self._await_objections, announced), vital=True)

    def _await_objections(self, announced: _Announced) -> None:
        if self._announced is announced:
            change = partial(self.machine.change_group, announced.kept)
            self._timers.set_real("group", OBJECTION_SECONDS, change)

    def cancel(self, why: Phrase) -> None:
        self._announced = None
        self._timers.cancel("group")
        self._speech.reply(why)

    def prompts(self) -> Asked:
        if announced := self._announced:
            text = Phrase("groups.returning" if announced.kept else "groups.starting_afresh")
            button = Prompt(f"{announced.id}-cancel", "cancel", text, labelled("cancel"), "button")
            for member in self._guests.members:
                yield member, OpenPrompt(button, lambda _: self.cancel(Phrase("say.cancelled")))

    def switch_off(self) -> None:
        if (match := self._evening.playing) and not match.paused:
            match.pause()
        self._speech.drop_asides()
        self._speech.interject(Phrase("groups.goodbye"), self.machine.power_off, vital=True)

    def greet(self, newcomer: Member) -> None:
        self.note_phone(newcomer)
        if self.machine.is_box and self.is_left_behind and not self._speech.will_say(self._reminder):
            self._speech.tell_despite_pause(self._reminder, passing=True)

    @property
    def _reminder(self) -> Phrase:
        return Phrase("groups.reminder", wake=self._language.wake.capitalize())

    def remind(self, times: int = _REMINDERS, now: bool = True) -> None:
        """With no screen to look at, whoever has plugged it in must be told what it waits for."""
        if times and self.machine.is_box and self.is_left_behind:
            if now and not self._announced:
                self._speech.tell_despite_pause(self._reminder, passing=True)
                self._invitations.invite()
            self._timers.set_real("reminder", _REMINDER_SECONDS, partial(self.remind, times - 1))
