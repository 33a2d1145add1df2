"""What is said next. The script runs in order; asides, such as replies and warnings, go ahead of it."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import chain, islice

from narrator.show.clock import Timers
from narrator.show.ports import Ears, Voice
from narrator.story.lines import Line

_CAPTION_LINGERS = 8.0
_LINES_AHEAD = 4
_LINES_TO_REPEAT = 8


def reading_seconds(text: str) -> float:
    return 0.8 + 0.055 * len(text)


@dataclass(eq=False)
class _Item:
    """A line, or something to do on reaching this place."""

    line: Line | None = None
    then: Callable[[], None] | None = None
    aside: bool = False
    passing: bool = False  # not worth saying once its step is over
    vital: bool = False  # the room must hear it, whatever the host presses


class Announcer:
    def __init__(self, voice: Voice, ears: Ears, timers: Timers, rate: float) -> None:
        self.caption: str | None = None
        self.recent: deque[Line] = deque(maxlen=_LINES_TO_REPEAT)
        self.on_line: Callable[[Line], None] = lambda line: None
        self.quiet_since = float("-inf")
        self._voice, self._ears, self._timers, self._rate = voice, ears, timers, rate
        self._script: deque[_Item] = deque()
        self._asides: deque[_Item] = deque()
        self._current: _Item | None = None
        self._held = False
        self._fell_silent = True
        self._prepared: list[str] = []

    @property
    def speaking(self) -> bool:
        return self._current is not None

    def tell(
        self, lines: Iterable[Line], then: Callable[[], None] | None = None, passing: bool = False
    ) -> None:
        self._script.extend(_Item(line, passing=passing) for line in lines)
        if then:
            self._script.append(_Item(then=then))

    def aside(
        self, lines: Iterable[Line], then: Callable[[], None] | None = None, passing: bool = False
    ) -> None:
        self._asides.extend(_Item(line, aside=True, passing=passing) for line in lines)
        if then:
            self._asides.append(_Item(then=then))

    def reply(self, lines: Iterable[Line], then: Callable[[], None] | None = None) -> None:
        """Answers the host at once. A line of the script that this cuts off is said again."""
        self._drop(lambda item: item.aside and not item.vital)
        self._interrupt()
        self.aside(lines, then)

    def interject(self, lines: Iterable[Line], then: Callable[[], None], vital: bool = False) -> None:
        """Goes ahead of everything, and then whatever it cut off is said again."""
        self._interrupt(asides_too=True)
        items = [*(_Item(line, aside=True, vital=vital) for line in lines), _Item(then=then)]
        self._asides.extendleft(reversed(items))

    def hold(self, held: bool) -> None:
        self._held = held
        if held:
            self._interrupt()

    def will_say(self, line: Line) -> bool:
        return any(item.line == line for item in self._everything())

    def can_skip(self, keep: Callable[[Line], bool]) -> bool:
        return any(self._skippable(item, keep) for item in self._everything())

    def skip(self, keep: Callable[[Line], bool]) -> None:
        self._drop(lambda item: self._skippable(item, keep))

    def drop_passing(self) -> None:
        """Lets the current line finish."""
        self._drop(lambda item: item.passing and item is not self._current)

    def clear_script(self) -> None:
        self._interrupt()
        self._script.clear()

    def pump(self) -> None:
        while self._current is None:
            queue = self._asides or (None if self._held else self._script)
            if not queue:
                self._fell_silent = True
                return
            item = queue.popleft()
            if item.then:
                item.then()
            elif item.line:
                self._speak(item, item.line)
        ahead = list(
            islice((i.line.spoken for i in chain(self._asides, self._script) if i.line), _LINES_AHEAD)
        )
        if ahead != self._prepared:
            self._prepared = ahead
            self._voice.prepare(ahead)

    def _everything(self) -> Iterable[_Item]:
        return chain([self._current] if self._current else [], self._asides, self._script)

    def _skippable(self, item: _Item, keep: Callable[[Line], bool]) -> bool:
        if item.line is None or item.vital:
            return False
        return item.aside or not (self._held or keep(item.line))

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
        self.caption = line.text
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
        # Should the voice never report back, the game still goes on.
        self._timers.set("line", (30 + 3 * reading_seconds(line.spoken)) * self._rate, self._finish)
        # A copy, so that a late report about a line that was cut off can't end its retelling.
        attempt = self._current = replace(item)

        def done(sounded: bool) -> None:
            if self._current is not attempt:
                return
            if sounded:
                self._finish()
            else:
                self._timers.set("line", line.pause_before + reading_seconds(line.text), self._finish)

        self._voice.say(line.spoken, done, line.pause_before)

    def _finish(self) -> None:
        self._current, self.quiet_since = None, self._timers.now()
        self._ears.narrator_says(None)
        self._timers.set("line", _CAPTION_LINGERS, self._clear_caption)

    def _clear_caption(self) -> None:
        self.caption = None
