"""The terminal's keys. Each command has one."""

import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from narrator.daemon.audio.sound import Post
from narrator.daemon.console.keyboard import CTRL_C, presses, take_keyboard
from narrator.daemon.console.terminal import Terminal, Typing
from narrator.daemon.wording import text, worded
from narrator.show.commands import BUTTONS
from narrator.show.show import Show
from narrator.table import roster
from narrator.table.refusal import RefusalError

COMMAND_KEYS = {command.key: name for name, command in BUTTONS.items()}
_LONGEST_LINE = 200


class Keys:
    def __init__(
        self,
        show: Show,
        terminal: Terminal,
        post: Post,
        leave: Callable[[], None],
        switch_address: Callable[[], None],
    ) -> None:
        self._show, self._terminal, self._post, self._leave = show, terminal, post, leave
        self._restore = ExitStack()
        self._others: dict[str, tuple[str, Callable[[], None]]] = {
            "/": ("terminal.key_request", self._ask_for_request),
            "h": ("terminal.key_host", self._ask_for_host),
            "j": ("terminal.key_invitation", terminal.show_invitation),
            "A": ("terminal.key_address", switch_address),
            "?": ("terminal.key_list", self._list_keys),
            "q": ("terminal.key_quit", leave),
        }

    def __enter__(self) -> "Keys":
        if sys.stdin is not None and take_keyboard(self._restore):
            threading.Thread(target=self._read, name="keys", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._restore.close()

    def follow(self, show: Show) -> None:
        self._show = show

    def _read(self) -> None:
        with suppress(OSError):
            for key in presses():
                self._post(partial(self.press, key))

    def press(self, key: str) -> None:
        question = next(iter(self._show.asking.of_host()), None)
        try:
            if key == CTRL_C:
                self._leave()
            elif self._terminal.typing is not None:
                self._type(self._terminal.typing, key)
            elif question and key in "yYnN":
                question.answer(["yes" if key in "yY" else "no"])
            elif key in COMMAND_KEYS:
                self._show.command(COMMAND_KEYS[key])
            elif key in self._others:
                self._others[key][1]()
        except RefusalError as reason:
            self._terminal.notice(worded(reason.phrase))

    def _list_keys(self) -> None:
        labels = {key: text(f"command.{name}") for key, name in COMMAND_KEYS.items()}
        cells = [
            f"{key}  {label:<23}"
            for key, label in (labels | {k: text(v[0]) for k, v in self._others.items()}).items()
        ]
        self._terminal.notice("\n".join("".join(cells[i : i + 3]).rstrip() for i in range(0, len(cells), 3)))

    def _ask_for_host(self) -> None:
        names = [f"{n} {each.name}" for n, each in enumerate(roster.people(self._show.guests.room), 1)]
        self._terminal.notice(text("terminal.host_choices", names=", ".join(names)))
        self._terminal.typing = Typing("terminal.host_prompt", self._name_host)

    def _ask_for_request(self) -> None:
        self._terminal.typing = Typing(
            "terminal.request_prompt", partial(self._show.typed_requests.typed, giver=None)
        )

    def _type(self, typing: Typing, key: str) -> None:
        if key in "\x7f\b":
            self._terminal.typing = typing._replace(text=typing.text[:-1])
        elif key.isprintable():
            self._terminal.typing = typing._replace(text=(typing.text + key)[:_LONGEST_LINE])
        else:
            self._terminal.typing = None
            if key in "\r\n" and (line := typing.text.strip()):
                typing.enter(line)

    def _name_host(self, name: str) -> None:
        room = self._show.guests.room
        people = roster.people(room)
        member = roster.named(room, name) or {str(n): each for n, each in enumerate(people, 1)}.get(name)
        if member is None or member not in people:
            self._terminal.notice(text("terminal.no_such_host", name=name))
        else:
            self._show.seating.make_host(member)
