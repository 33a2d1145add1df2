"""Asks a phone that the league has not met whether its player is the regular of the same name."""

from narrator.saves.club.regulars import Namesake
from narrator.show.evening import Evening
from narrator.show.reports import Reports
from narrator.show.scene import Asked, OpenPrompt
from narrator.show.seats.seating import Seating
from narrator.snapshot.prompt import Prompt, PromptOption
from narrator.table.members import Member, Room
from narrator.words.phrase import Listed, Phrase, Said

_COMPANIONS_NAMED = 3


class Namesakes:
    def __init__(self, evening: Evening, room: Room, reports: Reports, seating: Seating) -> None:
        self._evening, self._room, self._reports, self._seating = evening, room, reports, seating

    def prompts(self) -> Asked:
        """Between games, until it is answered."""
        if (league := self._reports.league) and self._evening.at_leisure:
            for member in self._room.members:
                if known := league.regulars.namesakes(member):
                    yield member, self._prompt(member, known, league.regulars.unused_number(member.name))

    def _prompt(self, member: Member, known: list[Namesake], unused_number: int) -> OpenPrompt:
        """An option's id is the number that it gives the player."""
        name = Said(member.name, member.name)
        if len(known) == 1:
            text = Phrase("league.same_person", name=name, **_last_seen(known[0]))
            labels = {known[0].number: Phrase("league.thats_me")}
        else:
            text = Phrase("league.which_person", name=name)
            labels = {each.number: Phrase("league.i_played", **_last_seen(each)) for each in known}
        labels[unused_number] = Phrase("league.im_new")
        options = [PromptOption(str(number), label) for number, label in labels.items()]
        prompt = Prompt(f"e{self._room.evening}-{member.id}-namesake", "confirm", text, options, "choice")
        return OpenPrompt(prompt, lambda ids: self._seating.set_namesake(member, int(ids[0])))


def _last_seen(namesake: Namesake) -> dict[str, str | Listed]:
    return {"day": namesake.last_game.day, "others": Listed(tuple(namesake.companions[:_COMPANIONS_NAMED]))}
