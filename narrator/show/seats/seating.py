"""Arriving, leaving, and the host's say over the seats."""

from collections.abc import Callable
from functools import cache, partial

from narrator.game.events import Need
from narrator.game.rules import MOST_SEATS
from narrator.game.setup.presets import PRESETS
from narrator.show.evening import Evening
from narrator.show.speech.bulletin import Bulletin
from narrator.show.speech.queue import Announcer
from narrator.show.stage.guests import Guests
from narrator.story.wording.cast import is_foreign
from narrator.table import names, roster
from narrator.table.members import Member
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase

_LONGEST_TRADE, _LONGEST_RESPELLING = 30, 40
_FAREWELLS_KEPT = 100
GENDERS = ("other", "female", "male")


class Seating:
    def __init__(self, evening: Evening, guests: Guests, announcer: Announcer, bulletin: Bulletin) -> None:
        self._evening, self._guests, self._room = evening, guests, guests.room
        self._announcer, self._bulletin, self._mode = announcer, bulletin, evening.mode
        self._lessons_offered = False
        self._abandoned = False

    def abandon(self) -> None:
        """The game is from an earlier evening, so a newcomer takes charge unless a player is back."""
        self._abandoned = True

    def is_back(self) -> None:
        self._abandoned = False

    def join(self, name: str, beside: Member | None = None, phone: str = "") -> str:
        """`phone` is what the device calls itself. One that gives nothing is new each evening."""
        evening, room = self._evening, self._room
        name = names.checked(name)
        if room.host:
            self._mode.check("second_player")
        roster.check_room_for_a_person(room)
        self._free_name(name)
        if len(room.members) >= MOST_SEATS and not evening.playing:
            self._make_room()
        member, token = roster.add(room, name), roster.new_token()
        self.give_phone(member, roster.key_of(token), (beside or member).device)
        member.phone = roster.key_of(phone or token)
        self._greet(member)
        if self._abandoned:
            self._abandoned = False
            self.make_host(member)
        return token

    def give_phone(self, member: Member, key: str, device: str) -> None:
        self._note_farewell(member, "moved")
        member.key, member.device, member.bot, member.gone = key, device, False, False
        self._room.host = self._room.host or member.id

    def set_namesake(self, member: Member, number: int) -> None:
        member.namesake = number

    def set_need(self, member: Member, need: Need, wanted: bool) -> None:
        others = tuple(each for each in member.needs if each != need)
        member.needs = (*others, need) if wanted else others

    def set_profile(self, member: Member, key: str, value: str) -> None:
        if key == "trade":
            if is_foreign(trade := names.tidy(value, "trade", _LONGEST_TRADE), self._evening.words().grammar):
                raise RefusalError("refuse.foreign_trade")
            member.trade = trade or None
        elif key == "spoken":
            member.spoken = names.tidy(value, "spelling", _LONGEST_RESPELLING) or None
        elif key == "gender":
            if value not in GENDERS:
                raise RefusalError("refuse.choose_from", values=Listed(GENDERS, "or"))
            member.gender = value
        elif value in roster.avatars_for(self._room, member):
            member.avatar = value
        else:
            raise RefusalError("refuse.picture_taken")

    def _free_name(self, name: str, renaming: Member | None = None) -> None:
        holder = roster.named(self._room, name)
        if holder is None or holder is renaming:
            return
        if self._evening.playing or not (holder.bot or holder.gone):
            raise RefusalError("refuse.name_taken", name=holder.name)
        if holder.gone:
            self._evening.put_away()
        else:
            holder.name = roster.free_bot_name(self._room, self._announcer.language)

    def _make_room(self) -> None:
        """A person comes before a computer."""
        members = self._room.members
        if any(member.bot or member.gone for member in members):
            self._evening.put_away()
        if len(members) >= MOST_SEATS and (computers := [member for member in members if member.bot]):
            members.remove(computers[-1])

    def _greet(self, member: Member) -> None:
        evening, is_host = self._evening, self._guests.is_host(member)
        if evening.dark:
            return
        greeting = "joined_late" if evening.playing else "joined_host" if is_host else "joined"
        self._announcer.tell(Phrase(f"say.{greeting}", name=self._guests.said(member)), passing=True)
        enough = len(self._room.members) >= PRESETS[evening.next_setup().preset].seats[0]
        if enough and not (evening.match or self._lessons_offered or self._room.results):
            self._lessons_offered = True
            self._announcer.tell(Phrase("say.offer_lessons"))

    def check_bot(self, count: int = 1) -> None:
        self._mode.check("manage")
        if self._evening.playing:
            raise RefusalError("refuse.between_games")
        if len(roster.next_players(self._room)) + count > MOST_SEATS:
            raise RefusalError("refuse.table_full", seats=MOST_SEATS)

    def add_bot(self) -> Member:
        if len(self._room.members) >= MOST_SEATS:  # some have gone home, and hold the names that are left
            self._evening.put_away()
        return roster.add(self._room, roster.free_bot_name(self._room, self._announcer.language), bot=True)

    def fill_with_bots(self, count: int) -> None:
        members = self._room.members
        while len(members) < MOST_SEATS and sum(each.bot and not each.gone for each in members) < count:
            self.add_bot()

    def leave(self, member: Member) -> None:
        """A computer takes a living player's seat, which spoils the game least."""
        self._mode.check("leave")
        self._note_farewell(member, "left")
        (self._replace if "replace" in self.actions_on(member) else self._remove)(member)

    def actions(self) -> tuple[tuple[str, ...], ...]:
        """What the host may do to each member's seat now."""
        evening, members, match = self._evening, self._room.members, self._evening.playing
        if not self._mode.permits("manage"):
            return ((),) * len(members)
        if match:
            living = {match.members[seat].id for seat in match.public.living}
            fixed, host = match.public.single_round, self._room.host
            return tuple([_in_a_game(m.bot, m.gone, m.id == host, m.id in living, fixed) for m in members])
        dealt = {each.id for each in evening.next_players()}
        crowded = len(dealt) < len(roster.next_players(self._room))
        return tuple(
            _those_allowed(
                rename=True,
                up=member is not members[0],
                down=member is not members[-1],
                sit_out=crowded and member.id in dealt,
                deal_in=crowded and member.id not in dealt,
                make_host=not member.bot and not self._guests.is_host(member),
                remove=True,
            )
            if not member.gone
            else ()
            for member in members
        )

    def actions_on(self, member: Member) -> tuple[str, ...]:
        return self.actions()[self._room.members.index(member)]

    def manage(self, member: Member, action: str, value: str = "") -> None:
        if action not in self.actions_on(member):
            raise RefusalError("refuse.not_on_that_seat")
        changes: dict[str, Callable[[Member], None]] = {
            "rename": partial(self._rename, name=value),
            "up": partial(self._move, step=-1),
            "down": partial(self._move, step=1),
            "sit_out": partial(self._choose_place, sits_out=True),
            "deal_in": partial(self._choose_place, sits_out=False),
            "make_host": self.make_host,
            "replace": self._replace,
            "remove": self._remove,
        }
        changes[action](member)

    def make_host(self, member: Member) -> None:
        self._room.host = member.id
        self._bulletin.post("say.new_host", name=self._guests.said(member))

    def _rename(self, member: Member, name: str) -> None:
        name, old = names.checked(name), self._guests.said(member)
        self._free_name(name, member)
        member.namesake = member.namesake if names.alike(old.text, name) else 0
        # A respelling of quite another name would have the voice go on saying the old one.
        member.name, member.spoken = name, member.spoken if names.is_retouched(old.text, name) else None
        if (match := self._evening.playing) and name != old.text:
            match.narration.recast()
            self._bulletin.post("say.renamed", old=old, name=self._guests.said(member))

    def _move(self, member: Member, step: int) -> None:
        members = self._room.members
        place = members.index(member)
        members.insert(place + step, members.pop(place))
        if self._evening.match:
            self._evening.put_away()

    def _choose_place(self, member: Member, sits_out: bool) -> None:
        """The latest choice stands, and bumps one made before it."""
        member.sits_out, member.run = sits_out, member.run if sits_out else -1
        for other in self._room.members:
            if other is not member and (member in self._evening.next_players()) == sits_out:
                other.sits_out = False

    def _replace(self, member: Member) -> None:
        match = self._evening.playing
        if match and (seat := match.seat_of(member)) is not None:
            member.bot = True
            self._bulletin.post("say.stand_in", name=self._guests.said(member))
            match.bots.take_over(seat)
        self._see_off(member)

    def _remove(self, member: Member) -> None:
        match = self._evening.match
        seat = match.seat_of(member) if match else None
        member.bot = False
        self._see_off(member)
        if match is None or seat is None:
            self._room.members.remove(member)
        elif match.send_home(seat) and match.public.single_round:
            # Such a game takes nobody out, so it says nothing itself.
            self._bulletin.post("say.left_in_place", name=self._guests.said(member))

    def _note_farewell(self, member: Member, why: str) -> None:
        """For the phone that is about to lose this seat, which may be asleep. The first reason stands."""
        if member.key and member.key not in (known := self._room.farewells):
            self._room.farewells = dict([*known.items(), (member.key, why)][-_FAREWELLS_KEPT:])

    def farewell(self, token: str) -> Phrase | None:
        why = self._room.farewells.get(roster.key_of(token))
        return Phrase(f"refuse.seat_{why}") if why else None

    def _see_off(self, member: Member) -> None:
        room = self._room
        self._note_farewell(member, "replaced" if member.bot else "removed")
        member.key, member.gone = None, True
        if room.host == member.id:
            room.host = None
            if people := roster.people(room):
                self.make_host(next((each for each in people if self._guests.is_online(each.key)), people[0]))


def _those_allowed(**actions: bool) -> tuple[str, ...]:
    return tuple(action for action, allowed in actions.items() if allowed)


@cache
def _in_a_game(bot: bool, gone: bool, host: bool, alive: bool, seats_are_fixed: bool) -> tuple[str, ...]:
    if gone and not bot:
        return ()
    removable = not bot or (alive and not seats_are_fixed)
    return _those_allowed(
        rename=True, make_host=not (bot or host), replace=alive and not bot, remove=removable
    )
