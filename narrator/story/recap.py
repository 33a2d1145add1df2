"""What really happened, and who earned an award for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from narrator.game.events import Deed, GameOver
from narrator.story.cast import Cast
from narrator.story.english import number, times
from narrator.story.lines import Line
from narrator.story.words import Words

MOST_AWARDS = 3


@dataclass(frozen=True)
class Chapter:
    title: str
    lines: Sequence[str]


@dataclass(frozen=True)
class Award:
    title: str
    name: str
    why: str


@dataclass(frozen=True)
class Recap:
    timeline: Sequence[Chapter]
    awards: Sequence[Award]


def timeline(words: Words, cast: Cast, over: GameOver) -> Iterator[tuple[Line, list[Line]]]:
    """Each night or day on which something happened: its heading, and its lines."""
    for (count, night), deeds in groupby(over.timeline, key=lambda deed: (deed.round, deed.night)):
        # A rescue means more once the attack has been told.
        in_order = sorted(deeds, key=lambda deed: deed.what in ("protect", "heal") and bool(deed.outcome))
        if lines := [line for deed in in_order for line in _deed(words, cast, deed)]:
            yield words.say("timeline.night" if night else "timeline.day", count=number(count))[0], lines


def _deed(words: Words, cast: Cast, deed: Deed) -> list[Line]:
    outcome, targets = deed.outcome, deed.targets
    if deed.what == "look" and not deed.targets:
        outcome = "spares"
    elif deed.actors == deed.targets:
        outcome = "self_saved" if outcome else "self"
    elif deed.what == "link" and deed.actors[0] in targets:
        outcome, targets = "self", tuple(seat for seat in targets if seat not in deed.actors)
    for key in (f"timeline.{deed.what}_{outcome}", f"timeline.{deed.what}"):
        if key in words.pack.script:
            return words.say(key, name=cast.names(deed.actors), other=cast.names(targets))
    return []  # Votes and nominations were public. They count only towards awards.


def awards(words: Words, cast: Cast, over: GameOver) -> Iterator[tuple[Award, list[Line]]]:
    """The rarest feats first, and one award a player."""
    honoured: set[int] = set()
    for feat, scores, least in _feats(over):
        best = max(scores.values(), default=0)
        leaders = [seat for seat, score in scores.items() if score == best >= least and seat not in honoured]
        if leaders and len(honoured) < MOST_AWARDS:
            honoured.add(leaders[0])
            name, title = cast.name(leaders[0]), words.phrase(f"awards.{feat}").text
            why = words.phrase(f"awards.{feat}_why", times=times(best)).text
            lines = words.state("awards.given", 0, True, title=title, name=name, why=why)
            yield Award(title, name.text, why), lines


def _feats(over: GameOver) -> list[tuple[str, Counter[int], int]]:
    """Each award, every player's score for it, and the least score that earns it."""
    # After a swap or a recruitment, a player's last card doesn't say which side they were on at the time.
    steady = [card for card in over.cards if card.role == over.dealt[card.seat]]
    gang = {card.seat for card in steady if card.side == "gang"}
    town = {card.seat for card in steady if card.side == "town"}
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
        ("marksman", doers("shoot poison hunt", "out", town, gang), 1),
        ("guardian", doers("protect heal", "saved"), 1),
        ("sleuth", doers("check", "guilty", on=gang), 1),
        ("poker_face", Counter(seat for seat in over.alive if seat in gang and seat in over.winners), 1),
        ("bloodhound", doers("vote", "gang", town), 2),
        ("blunder", doers("shoot poison hunt", "out", town, town), 1),
        ("compass", doers("vote", "innocent", town), 3),
        ("turncoat", doers("vote", "gang", gang if one_gang else set()), 1),
        ("scapegoat", Counter(targets("verdict", "out", town)[:1]), 1),
        ("early_night", Counter(targets("kill", "out", anyone)[:1]), 1),
        ("meddler", doers("steal swap", ""), 1),
        ("survivor", Counter(over.alive), 1),
    ]
