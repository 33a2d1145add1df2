"""All that is said once a game is over: who won, with which cards, and the moments that decided it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from narrator.game.events import GameOver, Out
from narrator.story import recap
from narrator.story.drama.moments import deciding_moments
from narrator.story.drama.topics import Topic
from narrator.story.passages.tale import Tale
from narrator.story.script.plain_script import PlainScript, in_gang
from narrator.story.text import mentions
from narrator.story.text.lines import Line, after_a_beat, seconds_aloud
from narrator.words.phrase import Listed, Value

_STORIES = {"town": "town_wins", "mafia": "gang_wins", "lovers": "lovers_win", "jester": "jester_wins"}
_SIDES = {"town": ("town",), "mafia": ("gang", "ally")}
# A brisk ending may take thirty seconds in all, with its story and the offer of another game.
_BRISK_SECONDS = 19.0
# A voice can run a tenth over the estimate, and the finale's story must stay under 45 s.
FINALE_SECONDS = 40.0


def finale(tale: Tale, over: GameOver) -> list[Line]:
    plain, shelf, ending = tale.plain, tale.shelf, Ending(over, tale.plain)
    lines = after_a_beat(plain.say("over")) + shelf.draw(ending.story, ending.values)
    if plain.brisk:
        return lines + _as_many_as_fit(ending.facts(), ending.cards()) + plain.say("rest_on_screens")
    lines += ending.facts() + ending.cards()
    if move := over.best_move:
        lines += plain.state("best_move_found", name=tale.cast.name(move.seat), count=move.found)
    lines += looking_back(tale, over)
    if len(over.winners) == 1:
        lines += after_a_beat(tale.topics.tell(Topic("lone_winner", over.winners)))
    lines += after_a_beat(tale.regulars.ending(over.winners))
    # Awards aren't facts of the game, so "next" may skip them.
    if awarded := [line for _, told in recap.awards(tale.words, tale.cast, over) for line in told]:
        lines += [replace(line, fact=False) for line in awarded] + shelf.draw("prize")
    for seat in sorted(over.alive, key=lambda seat: seat not in over.winners):
        lines += after_a_beat(tale.story("survival", seat))
    return lines + after_a_beat(shelf.tell(shelf.town.payoff))


def looking_back(tale: Tale, over: GameOver) -> list[Line]:
    """The moments that decided the game, as one short story."""
    words, told, last_heading = tale.words, list[Line](), None
    if not (moments := deciding_moments(over, tale.record)):
        return []
    opening = after_a_beat(tale.shelf.draw("looking_back") or words.say("timeline.opening"))
    for done, moment in enumerate(moments):
        heading = recap.heading(words, moment.deed)
        lead = after_a_beat([heading] * (heading != last_heading))
        seconds = (FINALE_SECONDS - seconds_aloud(opening + told)) / (len(moments) - done) - seconds_aloud(
            lead
        )
        story = tale.topics.first(moment.topics, seconds)
        lines = story or recap.deed_lines(words, tale.cast, moment.deed)
        if lines and seconds_aloud(lines) <= seconds:
            told, last_heading = told + lead + lines, heading
    return opening + told if told else []


def _as_many_as_fit(lines: list[Line], more: list[Line]) -> list[Line]:
    while more and seconds_aloud(lines + more) > _BRISK_SECONDS:
        more = more[:-1]
    return lines + more


class Ending:
    def __init__(self, over: GameOver, plain: PlainScript) -> None:
        self._over, self._cast, self._plain = over, plain.cast, plain
        definition = plain.words.definition
        self._aims = {seat: definition(over.cards[seat].role or "villager").wins for seat in over.winners}
        self._quarries = any(role.wins == "quarry" for role in plain.in_play())
        voted_out = {d.targets[0] for d in over.timeline if (d.what, d.outcome) == ("verdict", "out")}
        # An Executioner who won, became a Jester and was then killed at night did not win as a Jester.
        self._jesters = [
            seat
            for seat in self._aiming("voted_out")
            if seat not in over.alive and (seat in voted_out or not self._quarries)
        ]
        lone = [seat for seat in self._aiming("last", "charmed") if seat in over.alive]
        by_result = {"lovers": list(over.alive), "jester": self._jesters, "alone": lone}
        self._named = by_result.get(over.result, [])

    def _aiming(self, *aims: str) -> list[int]:
        return [seat for seat, aim in self._aims.items() if aim in aims]

    @property
    def story(self) -> str:
        if self._over.result == "alone":
            return "charmed_wins" if self._aiming("charmed") else "last_wins"
        return _STORIES.get(self._over.result, "draw")

    @property
    def values(self) -> dict[str, Value]:
        return {"names": self._cast.names(self._named), "gang": mentions.gang(self._over.gang)}

    def facts(self) -> list[Line]:
        lines = self._plain.state(f"result_{self._over.result}", gang=self.values["gang"])
        if self._over.result == "draw" and self._over.alive and not self._plain.briefing.one_night:
            lines += self._plain.state("stalemate")
        for key, seats in self._winners():
            lines += self._plain.state(key, names=self._cast.names(seats)) if seats else []
        return lines

    def cards(self) -> list[Line]:
        over, plain = self._over, self._plain
        holders = defaultdict(list)
        order = ("gang", "ally", "alone", "town", None)
        for card in sorted(over.cards, key=lambda card: (order.index(card.side), card.role == "villager")):
            holders[card.role or "villager", card.gang].append(card.seat)
        lines = []
        for (role, gang), seats in holders.items():
            if len(seats) == 1:
                lines += plain.role_of(Out(seats[0], role, gang=gang))
            else:
                roles = in_gang(mentions.roles(role), gang)
                lines += plain.state("were", names=self._cast.names(seats), roles=roles)
        spares = Listed(tuple(map(mentions.role, over.spares)))
        return lines + (plain.state("spares", roles=spares) if over.spares else [])

    def _winners(self) -> Iterator[tuple[str, list[int]]]:
        """Each winner whom the result doesn't account for is named once."""
        over = self._over
        rest = [seat for seat in over.winners if over.cards[seat].side not in _SIDES.get(over.result, ())]
        survivors = [seat for seat in self._aiming("alive") if seat in over.alive]
        yield "winners", self._named
        rest = [seat for seat in rest if seat not in self._named]
        for key, seats in (("jester_too", self._jesters), ("survivor_too", survivors)):
            yield key, [seat for seat in seats if seat in rest]
            rest = [seat for seat in rest if seat not in seats]
        yield "quarry_too", rest if self._quarries else []
