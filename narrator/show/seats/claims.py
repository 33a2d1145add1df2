"""Moving a seat to a new phone. It is approved, then announced, and only then handed over."""

from collections.abc import Callable
from functools import partial

from narrator.show.evening import Evening
from narrator.show.scene import Asked, OpenPrompt, yes_or_no
from narrator.show.seats.seating import Seating
from narrator.show.speech.queue import Announcer
from narrator.show.stage.guests import Guests
from narrator.snapshot.prompt import Prompt, labelled
from narrator.table import names, roster
from narrator.table.members import Claim, Member
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase


class Claims:
    def __init__(
        self, evening: Evening, guests: Guests, seating: Seating, announcer: Announcer, has_terminal: bool
    ) -> None:
        self._evening, self._guests, self._room = evening, guests, guests.room
        self._seating, self._announcer, self._has_terminal = seating, announcer, has_terminal
        # The keys of phones that were waiting and have gone quiet, as all have after a restart.
        self._dropped = {claim.key for claim in self._room.claims}

    def ask(self, name: str, beside: Member | None = None) -> str:
        room, match = self._room, self._evening.playing
        member = roster.named(room, names.checked(name))
        if member is None or (member.bot and not member.gone):
            raise RefusalError("refuse.no_such_seat")
        earlier = [claim for claim in room.claims if claim.member == member.id]
        if any(claim.key not in self._dropped for claim in earlier):
            raise RefusalError("refuse.seat_asked_for")
        if beside and match and match.rules.options.night == "called":
            raise RefusalError("refuse.no_passing")
        if member.gone:
            roster.check_room_for_a_person(room)
        for claim in earlier:
            self.withdraw(claim)
        token = roster.new_token()
        number = self._guests.next_number()
        device = beside.device if beside else f"d{number}"
        room.claims.append(Claim(number, member.id, roster.key_of(token), device))
        return token

    def made_by(self, key: str) -> Claim | None:
        return next((claim for claim in self._room.claims if claim.key == key), None)

    def withdraw(self, claim: Claim) -> None:
        self._room.claims.remove(claim)
        self._dropped.discard(claim.key)

    def presence(self, key: str, online: bool) -> None:
        """Nobody is asked about a phone that has gone, since a Yes would leave that player with none."""
        if self.made_by(key):
            self._dropped.discard(key) if online else self._dropped.add(key)

    def standing(self, claim: Claim) -> str:
        """What the new phone is waiting for."""
        if self._evening.dark:
            return "waiting_for_dawn"
        if claim.member != self._room.host:
            return "waiting"
        if self._jury():
            return "waiting_for_table"
        return "waiting_for_terminal" if self._has_terminal else "waiting_in_vain"

    def _open(self) -> list[Claim]:
        return [each for each in self._room.claims if not each.approved and each.key not in self._dropped]

    def host_prompt(self) -> OpenPrompt | None:
        """Not at night, when the question would light up one phone."""
        if self._evening.dark or not (claims := self._open()):
            return None
        return self._prompt(claims[0], "prompt.claim", partial(self._settle, claims[0]))

    def prompts(self) -> Asked:
        """The host's own seat is for the table to give back, since the host's phone may be dead."""
        if not (claim := next((each for each in self._open() if each.member == self._room.host), None)):
            return
        jury, match, dark = self._jury(), self._evening.playing, self._evening.dark
        for member in (each for each in self._room.members if each.device in jury):
            if not dark and member.device not in claim.votes:
                yield member, self._prompt(claim, "prompt.host_claim", partial(self._vote, claim, member))
            elif dark and match and match.paused:
                name, text = f"{match.step_name}-q{claim.number}-carry-on", Phrase("prompt.carry_on")
                prompt = Prompt(name, "confirm", text, labelled("carry_on"), "choice")
                yield member, OpenPrompt(prompt, lambda _: match.resume())

    def _jury(self) -> set[str]:
        """One vote for each phone. In a game watchers have none, since anyone can become several."""
        host = self._guests.host
        seated = match.members if (match := self._evening.playing) else self._room.members
        return {each.device for each in seated if each.key} - {host.device if host else ""}

    def _vote(self, claim: Claim, member: Member, yes: bool) -> None:
        claim.votes[member.device] = yes

    def _count(self, claim: Claim) -> None:
        """After any change, since a juror who goes home changes what a majority is."""
        votes = [claim.votes.get(device) for device in self._jury()]
        if votes.count(True) * 2 > len(votes):
            self._settle(claim, True)
        elif votes and votes.count(False) * 2 >= len(votes):
            self._settle(claim, False)

    def _prompt(self, claim: Claim, key: str, answer: Callable[[bool], None]) -> OpenPrompt:
        member = self._guests.find(claim.member)
        text = Phrase(key, name=self._guests.said(member) if member else "")
        return yes_or_no(f"{self._guests.question_id(claim.number)}-claim", text, answer)

    def _settle(self, claim: Claim, yes: bool) -> None:
        if yes:
            claim.approved = True
            self._announce(claim)
        else:
            self.withdraw(claim)

    def announce_approved(self) -> None:
        """After a restart."""
        for claim in self._room.claims:
            if claim.approved:
                self._announce(claim)

    def _announce(self, claim: Claim) -> None:
        if member := self._guests.find(claim.member):
            phrase = Phrase("say.reclaimed", name=self._guests.said(member))
            self._announcer.interject(phrase, partial(self._hand_over, claim), vital=True)

    def _hand_over(self, claim: Claim) -> None:
        if claim in self._room.claims and (member := self._guests.find(claim.member)):
            self.withdraw(claim)
            self._seating.give_phone(member, claim.key, claim.device)

    def review(self) -> None:
        room = self._room
        for claim in list(room.claims):
            if not self._guests.find(claim.member):
                self.withdraw(claim)
            elif claim.approved or self._evening.dark:
                continue
            elif room.host is None:
                self._settle(claim, True)  # there is nobody to ask
            elif claim.member == room.host:
                self._count(claim)
