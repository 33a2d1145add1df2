"""What is said next. The script runs in order; asides, such as replies and warnings, go ahead of it."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain, islice
from typing import Protocol

from narrator.show.ports import Ears, Voice, reading_seconds
from narrator.show.time.timers import Timers
from narrator.story.text.lines import Line, sentences_of
from narrator.words.language import Language
from narrator.words.phrase import Phrase

_CAPTION_LINGERS = 8.0
_LINES_AHEAD = 4
_LINES_TO_REPEAT = 8

Passage = Phrase | Iterable[Line]
# What follows a passage. When the voice reaches one, the show runs it as an input, as it does an alarm.
Mark = Callable[[], None]


@dataclass(eq=False)
class _Item:
    line: Line | None = None
    mark: Mark | None = None
    aside: bool = False
    passing: bool = False  # not worth saying once its step is over
    vital: bool = False  # the room must hear it, whatever the host presses


class Announcer(Protocol):
    """All that most parts may do with the queue: add to it. Only scenes and commands stop or skip it."""

    @property
    def language(self) -> Language: ...
    def tell(self, passage: Passage, mark: Mark | None = None, *, passing: bool = False) -> None: ...
    def aside(self, passage: Passage, mark: Mark | None = None, *, passing: bool = False) -> None: ...
    def tell_despite_pause(self, passage: Passage, *, passing: bool = False) -> None: ...
    def interject(self, passage: Passage, mark: Mark, vital: bool = False) -> None: ...


class SpeechQueue:
    def __init__(self, voice: Voice, ears: Ears, timers: Timers, language: Callable[[], Language]) -> None:
        self.caption: Line | None = None
        self.recent: deque[Line] = deque(maxlen=_LINES_TO_REPEAT)
        self.on_line: Callable[[Line], None] = lambda line: None  # for transcripts; it changes nothing
        self.last_reply: list[Line] = []
        self.quiet_since = float("-inf")
        self._voice, self._ears, self._timers, self._language = voice, ears, timers, language
        self._script: deque[_Item] = deque()
        self._asides: deque[_Item] = deque()
        self._current: _Item | None = None
        self._ticket = 0
        self.held = False
        self._fell_silent = True
        self._foreseen: list[Line] = []

    @property
    def language(self) -> Language:
        return self._language()

    @property
    def speaking(self) -> bool:
        return self._current is not None

    def lines(self, passage: Passage) -> list[Line]:
        if not isinstance(passage, Phrase):
            return list(passage)
        written, spoken = self.language.written(passage), self.language.spoken(passage)
        pairs = zip(written.split("\n"), spoken.split("\n"), strict=True)
        return sentences_of(passage, [Line(*each, "script") for each in pairs])

    def lines_of(self, passages: Iterable[Phrase | Line]) -> list[Line]:
        return [
            line for each in passages for line in ([each] if isinstance(each, Line) else self.lines(each))
        ]

    def render_ahead(self, texts: list[str] | None = None) -> None:
        """Has the voice render lines that will be needed: unless given, its own that have no slot."""
        self._voice.warm(texts or [line.spoken for line in self.lines_of(self.language.fixed_phrases("say"))])

    def tell(
        self, passage: Passage, mark: Mark | None = None, passing: bool = False, vital: bool = False
    ) -> None:
        self._script.extend(self._items(passage, mark, passing=passing, vital=vital))

    def aside(
        self, passage: Passage, mark: Mark | None = None, passing: bool = False, vital: bool = False
    ) -> None:
        self._asides.extend(self._items(passage, mark, aside=True, passing=passing, vital=vital))

    def tell_despite_pause(
        self, passage: Passage, mark: Mark | None = None, passing: bool = False, vital: bool = False
    ) -> None:
        """A pause holds the script back, so then it is an aside."""
        (self.aside if self.held else self.tell)(passage, mark, passing, vital)

    def reply(self, passage: Passage, mark: Mark | None = None) -> None:
        """Answers the host at once. A line of the script that this cuts off is said again."""
        self.drop_asides()
        self._interrupt()
        self.last_reply = self.lines(passage)
        self.aside(self.last_reply, mark)

    def interject(self, passage: Passage, mark: Mark, vital: bool = False) -> None:
        """Goes ahead of everything, and then whatever it cut off is said again."""
        self._interrupt(asides_too=True)
        self._asides.extendleft(reversed(self._items(passage, mark, aside=True, vital=vital)))

    def _items(self, passage: Passage, mark: Mark | None, **manner: bool) -> list[_Item]:
        items = [_Item(line, None, **manner) for line in self.lines(passage)]
        return [*items, _Item(mark=mark, vital=manner["vital"])] if mark else items

    def hold(self, held: bool) -> None:
        self.held = held
        if held:
            self._interrupt()

    def will_say(self, phrase: Phrase) -> bool:
        first = self.lines(phrase)[0]
        return any(item.line == first for item in self._everything())

    def will_reach(self, mark: Mark) -> bool:
        return any(item.mark == mark for item in self._everything())

    def can_skip(self, keep: Callable[[Line], bool]) -> bool:
        return any(self._skippable(item, keep) for item in self._everything())

    def skip(self, keep: Callable[[Line], bool]) -> None:
        self._drop(lambda item: self._skippable(item, keep))

    def drop_passing(self) -> None:
        """Lets the current line finish."""
        self._drop(lambda item: item.passing and item is not self._current)

    def drop_asides(self) -> None:
        self._drop(lambda item: item.aside and not item.vital)

    def clear_script(self) -> None:
        self._interrupt()
        self._script.clear()

    def pass_over(self) -> Mark | None:
        """Drops the script's lines up to its next mark, and gives that. What is vital is left untold."""
        self._interrupt()
        while self._script:
            if (item := self._script.popleft()).mark and not item.vital:
                return item.mark
        return None

    def spoken(self, ticket: int, sounded: bool) -> None:
        """The voice's report. One about a line that was cut off can't end its retelling."""
        if ticket != self._ticket or not (self._current and self._current.line):
            return
        if sounded:
            self._finish()
        else:
            self._timers.set("line", reading_seconds(self._current.line), self._finish)

    def advance(self) -> Mark | None:
        """Gives the next mark that has been reached. With none, a line is being spoken or all is said."""
        while self._current is None:
            queue = self._asides or (None if self.held else self._script)
            if not queue:
                self._fell_silent = True
                return None
            item = queue.popleft()
            if item.line is None:
                return item.mark
            self._speak(item, item.line)
        ahead = list(islice((i.line for i in chain(self._asides, self._script) if i.line), _LINES_AHEAD))
        if ahead != self._foreseen:
            self._foreseen = ahead
            self._voice.foresee(ahead)
        return None

    def _everything(self) -> Iterable[_Item]:
        return chain([self._current] if self._current else [], self._asides, self._script)

    def _skippable(self, item: _Item, keep: Callable[[Line], bool]) -> bool:
        if item.line is None or item.vital:
            return False
        return item.aside or not (self.held or keep(item.line))

    def _drop(self, unwanted: Callable[[_Item], bool]) -> None:
        if self._current and unwanted(self._current):
            self._voice.hush()
            self._finish()
        self._script = deque(item for item in self._script if not unwanted(item))
        self._asides = deque(item for item in self._asides if not unwanted(item))

    def _interrupt(self, asides_too: bool = False) -> None:
        if self._current and (asides_too or not self._current.aside):
            (self._asides if self._current.aside else self._script).appendleft(self._current)
            self._voice.hush()
            self._finish()

    def _speak(self, item: _Item, line: Line) -> None:
        self.caption = line
        if not item.aside:
            if self._fell_silent:
                self.recent.clear()
            self._fell_silent = False
            if line not in self.recent:
                self.recent.append(line)
        if line.cue:
            self._voice.cue(line.cue)
        self.on_line(line)
        self._ears.narrator_says(line.spoken)
        self._current, self._ticket = item, self._ticket + 1
        seconds = self._voice.say(self._ticket, line)
        if seconds is None:  # should the voice never report back, the game still goes on
            seconds = (30 + 3 * reading_seconds(line)) * self._timers.rate
        self._timers.set("line", seconds, self._finish)

    def _finish(self) -> None:
        self._current, self.quiet_since = None, self._timers.now()
        self._ears.narrator_says(None)
        self._timers.set("line", _CAPTION_LINGERS, self._clear_caption)

    def _clear_caption(self) -> None:
        self.caption = None
