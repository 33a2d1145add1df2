"""What really happened, and who earned an award for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from narrator.game.events import Deed, GameOver
from narrator.story.drama.record import all_along
from narrator.story.text import mentions
from narrator.story.text.lines import Line
from narrator.story.wording.cast import Cast
from narrator.story.wording.words import Words
from narrator.words.phrase import Listed, Phrase, Value

MOST_AWARDS = 3

_BLOWS = "shoot attack poison pierce hunt gun"


class Chapter(NamedTuple):
    title: str
    lines: Sequence[str]


class Award(NamedTuple):
    title: str
    name: str
    why: str


class Recap(NamedTuple):
    timeline: Sequence[Chapter]
    awards: Sequence[Award]


def timeline(words: Words, cast: Cast, over: GameOver) -> list[Chapter]:
    """Each night or day on which something happened."""
    told = [(words.say("timeline.deal")[0], _deal(words, cast, over))] if over.spares else []
    for _, (first, *rest) in groupby(over.timeline, key=lambda deed: (deed.round, deed.night)):
        # A rescue means more once the attack has been told, and a new card comes last of all.
        deeds = sorted(_with_jailings([first, *rest]), key=lambda d: (d.what == "change", _is_a_rescue(d)))
        if lines := [line for deed in deeds for line in deed_lines(words, cast, deed)]:
            told.append((heading(words, first), lines))
    return [Chapter(title.text.removesuffix("."), [line.text for line in lines]) for title, lines in told]


def heading(words: Words, deed: Deed) -> Line:
    return words.say("timeline.night" if deed.night else "timeline.day", count=deed.round)[0]


def _deal(words: Words, cast: Cast, over: GameOver) -> list[Line]:
    lines = []
    for seat, role in enumerate(over.dealt):
        lines += words.say("timeline.dealt", name=cast.name(seat), role=mentions.role(role))
    spares = Listed(tuple(map(mentions.role, over.spares)))
    return lines + words.say("script.spares", roles=spares)


def _with_jailings(deeds: list[Deed]) -> list[Deed]:
    """To block and protect the same player is one deed, though a rescue is told as well."""
    blocks = {(deed.actors, deed.targets) for deed in deeds if deed.what == "block"}
    guards = {(deed.actors, deed.targets) for deed in deeds if deed.what == "protect"}
    told = []
    for deed in deeds:
        jailed = (deed.actors, deed.targets) in blocks & guards
        if jailed and deed.what == "block":
            told.append(replace(deed, what="jail"))
        elif not (jailed and deed.what == "protect" and not deed.outcome):
            told.append(deed)
    return told


def _is_a_rescue(deed: Deed) -> bool:
    return deed.what in ("protect", "heal") and bool(deed.outcome)


def deed_lines(words: Words, cast: Cast, deed: Deed) -> list[Line]:
    what, targets, outcomes = deed.what, deed.targets, [deed.outcome]
    values: dict[str, Value] = {}
    if what == "look" and not targets:
        outcomes = ["spares"]
    elif what in ("foul", "best_move") and deed.outcome.isdigit():
        values["count"], outcomes = int(deed.outcome), []
    elif what == "change" or (what == "inspect" and deed.outcome != "failed"):
        values["role"], outcomes = mentions.role(deed.outcome), []
    elif deed.actors == targets != ():
        outcomes.insert(0, f"self_{deed.outcome}".removesuffix("_"))
    elif what == "kill" and targets[0] in deed.actors:
        deed = replace(deed, actors=tuple(s for s in deed.actors if s not in targets))
    elif what == "link" and deed.actors[0] in targets:
        outcomes, targets = ["self"], tuple(seat for seat in targets if seat not in deed.actors)
    elif deed.outcome == "quashed" and any("defend" in role.effects for role in words.invented):
        outcomes = ["quashed_any"]
    keys = [*(f"{what}_{each}" for each in outcomes), *["failed"] * (deed.outcome == "failed"), what]
    for key in (f"timeline.{key}" for key in keys):
        if key in words.pack.script:
            return words.say(key, name=cast.names(deed.actors), other=cast.names(targets), **values)
    return []  # Votes and nominations were public. They count only towards awards.


def awards(words: Words, cast: Cast, over: GameOver) -> Iterator[tuple[Award, list[Line]]]:
    """The rarest feats first, and one award a player."""
    honoured: set[int] = set()
    for feat, scores, least in _feats(over):
        best = max(scores.values(), default=0)
        leaders = [seat for seat, score in scores.items() if score == best >= least and seat not in honoured]
        if leaders and len(honoured) < MOST_AWARDS:
            honoured.add(leaders[0])
            name, times = cast.name(leaders[0]), Phrase("parts.times", count=best)
            title = Phrase(f"awards.{feat}", name=name)
            why = Phrase(f"awards.{feat}_why", name=name, times=times)
            lines = words.state("awards.given", 0, True, title=title, name=name, why=why)
            yield Award(words.written(title), name.text, words.said(why).text), lines


def _feats(over: GameOver) -> list[tuple[str, Counter[int], int]]:
    """Each award, every player's score for it, and the least score that earns it."""
    gang, town = all_along(over, "gang"), all_along(over, "town")
    anyone = set(range(len(over.cards)))
    one_gang = not any(card.gang for card in over.cards)

    def deeds(whats: str, outcome: str) -> list[Deed]:
        return [deed for deed in over.timeline if deed.what in whats.split() and deed.outcome == outcome]

    def doers(whats: str, outcome: str, among: set[int] = anyone, on: set[int] = anyone) -> Counter[int]:
        done = [deed for deed in deeds(whats, outcome) if on.issuperset(deed.targets)]
        return Counter(seat for deed in done for seat in deed.actors if seat in among)

    def targets(whats: str, outcome: str, among: set[int]) -> list[int]:
        return [seat for deed in deeds(whats, outcome) for seat in deed.targets if seat in among]

    jesters = {card.seat for card in over.cards if card.role == "jester"}
    return [
        ("fool", Counter(targets("verdict", "out", jesters)), 1),
        ("marksman", doers(_BLOWS, "out", town, gang), 1),
        ("guardian", doers("protect heal guard", "saved"), 1),
        ("sleuth", doers("check", "guilty", on=gang), 1),
        ("poker_face", Counter(seat for seat in over.alive if seat in gang and seat in over.winners), 1),
        ("bloodhound", doers("vote", "gang", town), 2),
        ("blunder", doers(_BLOWS, "out", town, town), 1),
        ("compass", doers("vote", "innocent", town), 3),
        ("turncoat", doers("vote", "gang", gang if one_gang else set()), 1),
        ("scapegoat", Counter(targets("verdict", "out", town)[:1]), 1),
        ("early_night", Counter(targets("kill", "out", anyone)[:1]), 1),
        ("meddler", doers("steal swap", ""), 1),
        ("survivor", Counter(over.alive), 1),
    ]
