"""The terminal: the invitation, captions and a status line. It is shown public facts alone."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from rich.console import Console, Group
from rich.live import Live
from rich.text import Text

from narrator.daemon import wording
from narrator.show.show import Show
from web_companion.qr import terminal_qr
from web_companion.room import Json

_METER = 10
_TALL = 32
_News = TypeVar("_News")


class Typing(NamedTuple):
    """A line that is being typed."""

    prompt: str  # the key of its message
    enter: Callable[[str], None]
    text: str = ""


def _with_bold(key: str, **values: str) -> Text:
    line = Text(wording.text(key, **values))
    line.highlight_words(values.values(), "bold")
    return line


class Terminal:
    """Prints from a thread of its own, so that a stalled terminal never stalls the game."""

    def __init__(self) -> None:
        self.console = Console(highlight=False, soft_wrap=True)
        self.level: float | None = None
        self.typing: Typing | None = None
        self._lines: queue.Queue[Text | None] = queue.Queue(2000)
        self._printer = threading.Thread(target=self._print_all, name="terminal", daemon=True)
        self._invitation = Text()
        self._status = self._players = self._caption = ""
        self._clock: tuple[float, float, float] | None = None  # (left, read at, how fast it runs)
        self._in_lobby = True
        self._last_news: dict[str, object] = {}  # by topic

    def __enter__(self) -> "Terminal":
        self._printer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._put(None)
        self._printer.join(2)

    def invite(self, base: str, code: str) -> None:
        link, table = f"{base}/?code={code}", f"{base}/table?code={code}"
        square = list(Text.from_ansi(terminal_qr(link).rstrip("\n")).split())
        keys = Text(wording.text("terminal.keys_hint"), "dim")
        room = _with_bold("terminal.room", code=code)
        console, fits = self.console, self.console.width > len(square[0]) + len(table) + 2
        if console.is_terminal and console.height < _TALL and fits:
            # Beside the square, or a notice or two would scroll it off a short terminal.
            scan = _with_bold("terminal.scan_narrow", link=link)
            screen = wording.text("terminal.table_narrow", link=table)
            words = Text.assemble("\n", scan, "\n\n", room, "\n\n", screen, "\n\n", keys)
            pairs = zip_longest(square, words.split(), fillvalue=Text())
            rows = [Text.assemble(row, "  ", text) for row, text in pairs]
        else:
            address = Text.assemble(_with_bold("terminal.scan", link=link), "   ", room)
            rows = [*square, address, Text(wording.text("terminal.table", link=table)), keys]
        self._invitation = Text("\n").join(rows)
        self.show_invitation()

    def show_invitation(self) -> None:
        self._put(self._invitation)

    def notice(self, text: str) -> None:
        self._put(Text(text, "yellow"))

    def caption(self, text: str) -> None:
        # In the lobby, scrolling captions would push the QR code off the screen.
        self._caption = text if self._in_lobby else ""
        if not (self._in_lobby and self.console.is_terminal):
            self._put(Text(text))

    def follow(self, show: Show, view: Json) -> None:
        """`view` is the table screen's."""
        was_in_lobby, self._in_lobby = self._in_lobby, view["phase"] == "lobby"
        if self._in_lobby and not was_in_lobby:
            self.show_invitation()
        title, clock = view["title"], show.clock_reading()
        self._status = wording.text("terminal.paused", title=title) if view["paused"] else title
        living = (each for each in view["players"] if each["alive"])
        self._players = ", ".join(each["name"] + "*" * each["host"] for each in living)
        speed = view["clock"]["rate"] * view["clock"]["running"] if clock else 0
        self._clock = (clock["left"], time.monotonic(), speed) if clock else None
        if heard := self._if_new("heard", view["heard"]):
            self._put(Text(wording.text("terminal.heard", text=heard), "cyan"))
        if question := self._if_new("question", next((each.prompt for each in show.asking.of_host()), None)):
            self.notice(wording.text("terminal.question", question=question.text))
        typed = self._if_new("typed", show.typed_requests.exchange)
        if typed and typed.conversation.giver is None and typed.reply and not typed.aloud:
            self.notice(wording.language().written(typed.reply))
        if share := self._if_new("share", view["ending"] and view["ending"]["share"]):
            self._put(Text(f"\n{share}\n", "bold"))

    def _if_new(self, topic: str, news: _News) -> _News | None:
        last, self._last_news[topic] = self._last_news.get(topic), news
        return None if news == last else news

    def _put(self, text: Text | None) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(text)

    def _print_all(self) -> None:
        live = Live(console=self.console, get_renderable=self._footer, transient=True, auto_refresh=False)
        with suppress(OSError, SystemExit), live:  # a closed pipe ends the printing, not the game
            while True:
                try:
                    if (text := self._lines.get(timeout=0.25)) is None:
                        return
                    self.console.print(
                        text, soft_wrap=text is self._invitation or not self.console.is_terminal
                    )
                except queue.Empty:
                    live.refresh()

    def _footer(self) -> Group:
        parts = [self._status]
        if clock := self._clock:
            left = max(0, round(clock[0] - (time.monotonic() - clock[1]) * clock[2]))
            parts.append(f"{left // 60}:{left % 60:02}")
        if self.level is not None:
            parts.append(
                wording.text("terminal.meter", bars=("|" * round(self.level * _METER)).ljust(_METER, "."))
            )
        status = "   ".join([*parts, self._players])
        if typing := self.typing:
            status = wording.text(typing.prompt, typed=typing.text)
        rows = [Text(self._caption)] if self._in_lobby else []
        return Group(*rows, Text(f" {status} ", "reverse", no_wrap=True, overflow="ellipsis"))
