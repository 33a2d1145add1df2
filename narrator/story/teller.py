"""Tells a game: the plain script, with stories woven in. It is handed public events and nothing else."""

from collections.abc import Sequence
from functools import partial

from narrator.game import events
from narrator.story import recap
from narrator.story.drama.regulars import Memories
from narrator.story.full_log import with_public_deeds
from narrator.story.packs.kinds import Length
from narrator.story.passages import days, ending, nights, votes
from narrator.story.passages.tale import Tale
from narrator.story.recap import Recap
from narrator.story.script.fixed_lines import fixed_lines
from narrator.story.text.lines import Line
from narrator.story.text.music import with_music
from narrator.story.wording.cast import Character
from narrator.story.wording.words import Words

__all__ = ["Character", "Storyteller"]

_PARTS_OF_A_GAME = (nights.tell, days.tell_talk, days.tell_interruption, votes.tell)
_PLAY_GOES_ON = (events.NotesGiven, events.NightFell, events.DiscussionOpened, events.SpeechBegan)


class Storyteller:
    """What it says follows from its arguments and the events told so far, so a replay rebuilds it."""

    def __init__(
        self,
        words: Words,
        cast: Sequence[Character],
        seed: int,
        heard: Sequence[str] = (),
        length: Length = "normal",
        memories: Memories | None = None,
    ) -> None:
        self.length = length
        self.passed_round = False  # a phone is shared, so the script names no fixed time and no Done button
        self._afresh = partial(Tale, words, seed, heard, memories or Memories())
        self._tale = self._afresh(cast)
        self._told: list[tuple[events.Event, Length]] = []

    @property
    def cast(self) -> Sequence[Character]:
        return self._tale.cast.characters

    @cast.setter
    def cast(self, cast: Sequence[Character]) -> None:
        self._tale.cast.characters = cast

    @property
    def trades(self) -> list[str]:
        return [self._tale.cast.trade(seat) for seat in range(len(self.cast))]

    @property
    def heard(self) -> list[str]:
        return self._tale.shelf.heard

    @property
    def teased(self) -> set[int]:
        return self._tale.regulars.teased

    def prod(self, number: int) -> list[Line]:
        """This game's remark of that number, from 0, for a discussion in which nothing has happened."""
        tale = self._tale_at(self.length)
        while len(tale.prods) <= number:
            tale.prods.append(tale.shelf.draw_apart("prod"))
        return tale.prods[number]

    def fixed_lines(self) -> list[str]:
        return fixed_lines(self._tale_at(self.length).plain)

    def recap(self, over: events.GameOver, words: Words | None = None) -> Recap:
        words, cast = words or self._tale.words, self._tale.cast
        awards = [award for award, _ in recap.awards(words, cast, over)]
        return Recap(recap.timeline(words, cast, self._in_full(over)), awards)

    def tell(self, event: events.Event) -> list[Line]:
        if isinstance(event, events.Undone):
            self._take_back(event.since)
        return with_music(event, self._tell(event, self.length), self._tale.plain.brisk)

    def _take_back(self, since: int) -> None:
        """Starts afresh, so that no later story knows of a card that was never shown."""
        told, self._told, self._tale = self._told, [], self._afresh(self.cast)
        for at, (event, length) in enumerate(told):
            stands = at < since or isinstance(event, events.Spoke | events.Undone)
            self._tell(event if stands else events.Void(), length)

    def _tell(self, event: events.Event, length: Length) -> list[Line]:
        """Those who are out are told to keep quiet only once it is plain that the game goes on.

        Said with the news, it would mislead before an ending, and leaving it out would give one away.
        """
        if not isinstance(event, events.Briefing):
            self._told.append((event, length))
        tale = self._tale_at(length)
        tale.record.follow(event)
        lines = self._passage(event)
        gone_home = event.seat if isinstance(event, events.Left) else None
        tale.newly_out += [out for out in getattr(event, "outs", ()) if out.seat != gone_home]
        if not isinstance(event, _PLAY_GOES_ON):
            return lines
        outs, tale.newly_out = tale.newly_out, []
        return tale.plain.reminder_to_keep_quiet(outs) + lines

    def _passage(self, event: events.Event) -> list[Line]:
        if isinstance(event, events.GameOver):
            return ending.finale(self._tale, self._in_full(event))
        for tell in _PARTS_OF_A_GAME:
            if (lines := tell(self._tale, event)) is not None:
                return lines
        raise LookupError(f"{type(event).__name__} has no words: give it a case under story/passages")

    def _tale_at(self, length: Length) -> Tale:
        self._tale.shelf.chosen_length, self._tale.plain.passed_round = length, self.passed_round
        return self._tale

    def _in_full(self, over: events.GameOver) -> events.GameOver:
        return with_public_deeds(over, [event for event, _ in self._told])
