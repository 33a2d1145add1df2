"""How people find their way in: the Wi-Fi, the address, and the welcome that waits for the first of them."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from narrator.saves.files import EVENING_SECONDS
from narrator.saves.records import WifiVenue
from narrator.show.evening import Evening
from narrator.show.ports import Machine
from narrator.show.stage import Stage
from narrator.table.refusal import RefusalError
from narrator.words.language import Language
from narrator.words.phrase import Phrase, Said
from narrator.words.typed_text import steers_text

_WELCOMES, _WELCOME_SECONDS = 5, 90
_MARKS = {".": "time.dot", ":": "time.colon", "/": "time.slash", "-": "time.dash"}


class WifiNetwork(NamedTuple):
    name: str
    password: str
    hidden: bool

    def qr_text(self) -> str:
        name, password = (re.sub(r'([\\;,:"])', r"\\\1", part) for part in (self.name, self.password))
        network = f"T:WPA;S:{name};P:{password};" if password else f"T:nopass;S:{name};"
        return f"WIFI:{network}{'H:true;' * self.hidden};"


class Invitations:
    def __init__(
        self, stage: Stage, evening: Evening, machine: Machine, wall_clock: Callable[[], float]
    ) -> None:
        self._evening, self._guests, self._choices = evening, stage.guests, stage.choices
        self._speech, self._timers = stage.speech, stage.timers
        self._machine, self._wall_clock = machine, wall_clock
        self.join_url = ""

    def move(self, join_url: str) -> None:
        """The address has changed, or a box's Wi-Fi."""
        earlier, self.join_url = self.join_url, join_url
        if earlier:
            self._speech.aside(self._from_a_box() if self._machine.is_box else Phrase("say.new_address"))

    def welcome(self, times: int = _WELCOMES) -> None:
        """Said again now and then until someone joins, since the machine may have no screen."""
        if times and not self._guests.host and not self._evening.match:
            greeting = Phrase("joining.welcome" if self._machine.is_box else "say.welcome")
            self._speech.tell(greeting, passing=True)
            self.invite()
            self._timers.set_real("welcome", _WELCOME_SECONDS, partial(self.welcome, times - 1))

    def invite(self) -> None:
        self._speech.tell_despite_pause(self._speech.lines_of(self.directions()), passing=True)

    def directions(self, *on_a_screen: Phrase) -> list[Phrase]:
        """How to join. Those given come before the address, on a machine that can show a QR code."""
        if self._machine.is_box:
            return [self._from_a_box()]
        wifi = [Phrase("joining.wifi", name=self.wifi.name)] if self.wifi and on_a_screen else []
        return [*wifi, *on_a_screen, Phrase("say.address", **self._address_and_code())]

    def _from_a_box(self) -> Phrase:
        network, host = self._machine.network, urlsplit(self.join_url).hostname or ""
        if network and network.own:  # There the bare address leads into the room.
            return Phrase(
                "joining.own_wifi", name=network.name, address=_spelled(host, self._speech.language)
            )
        if network:
            return Phrase("joining.known_wifi", name=network.name, **self._address_and_code())
        if host == "127.0.0.1":
            return Phrase("joining.no_network")
        return Phrase("joining.cable", **self._address_and_code())

    def _address_and_code(self) -> dict[str, Said]:
        language, address = self._speech.language, self.join_url.partition("://")[2].partition("/?")[0]
        return {"address": _spelled(address, language), "code": _spelled(self._guests.room.code, language)}

    @property
    def wifi(self) -> WifiNetwork | None:
        """Only on the evening and at the address where it was given. Many homes hand out the same addresses,
        and a laptop can sleep from one evening to the next, so it also lapses with time."""
        kept, network = self._choices.preferences, self._machine.network
        if network and network.own:
            return WifiNetwork(network.name, network.password, False)
        if not (kept.wifi and (given := kept.wifi_venue)):
            return None
        here = self._venue()
        same_place = (here.evening, here.address) == (given.evening, given.address)
        fresh = abs(here.given_at - given.given_at) < EVENING_SECONDS
        return WifiNetwork(*kept.wifi, kept.wifi_hidden) if same_place and fresh else None

    def _venue(self) -> WifiVenue:
        return WifiVenue(
            self._guests.room.evening, urlsplit(self.join_url).hostname or "", self._wall_clock()
        )

    def set_wifi(self, name: str, password: str | None, hidden: bool | None) -> None:
        """What is None stays as it is in the code on offer, so that a name can be corrected."""
        if steers_text(name + (password or "")):
            raise RefusalError("refuse.wifi_unprintable")
        now = self.wifi or WifiNetwork("", "", False)
        self._choices.change(
            wifi=(name, now.password if password is None else password) if name else None,
            wifi_hidden=now.hidden if hidden is None else hidden,
            wifi_venue=self._venue(),
        )

    def wifi_code(self) -> str | None:
        return self.wifi.qr_text() if self.wifi else None


def _spelled(address: str, language: Language) -> Said:
    """An address or a code, spoken so that it can be typed."""
    if address.isalpha():
        return Said(address, ", ".join(address))
    marks = {mark: f", {language.text(key)}, " for mark, key in _MARKS.items()}
    spoken = "".join(f"{c} " if c.isdigit() else marks.get(c, c) for c in address)
    return Said(address, spoken.replace(" ,", ",").strip())
