"""The owner's panel on the table screen: whether all is ready for tonight, and who is the host."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from narrator.daemon.audio.choices import EarsChoice
from narrator.daemon.audio.sound import Devices, Sound
from narrator.daemon.web.show_room import refusing
from narrator.daemon.wording import phrase_of
from narrator.show.show import Show
from narrator.table import roster
from narrator.table.refusal import RefusalError
from narrator.words.language import Language
from narrator.words.phrase import Phrase
from voice_models.downloads import offline
from voice_models.hearing import events
from web_companion.room import Json


@dataclass(frozen=True)
class _Button:
    action: str
    label: Phrase


@dataclass(frozen=True)
class _Check:
    # What is "off" was switched off on purpose, so it doesn't keep the evening from being ready.
    state: Literal["ok", "off", "waiting", "trouble"]
    text: Phrase
    mends: tuple[Phrase, ...] = ()
    buttons: tuple[_Button, ...] = ()
    share: float | None = None


class Readiness:
    """The companion's OwnerPanel. There is none during a game, when anyone might walk up to the laptop."""

    def __init__(
        self,
        show: Show,
        sound: Sound,
        devices: Devices,
        download_again: Callable[[], None],
        on_change: Callable[[], None],
    ) -> None:
        """`on_change` must be safe from any thread."""
        self._show, self._sound = show, sound
        self._voice, self._downloads = devices.speech, devices.downloads
        self._download_again, self._on_change = download_again, on_change
        self._downloads.on_change = on_change
        self._speaker_test: Literal["untried", "asked", "heard", "unheard"] = "untried"
        self._ears: events.Notice | None = None  # the newest, and None while they are starting
        self._was_addressed = self._had_guest = False

    def follow(self, show: Show) -> None:
        self._show = show

    @property
    def _is_open(self) -> bool:
        return self._show.evening.playing is None

    def contents(self, language: str | None) -> Json | None:
        if not self._is_open:
            return None
        reader, guests = self._show.language.for_reader(language), self._show.guests
        checks = (
            (Phrase("ready.downloads"), self._check_downloads()),
            (Phrase("ready.speaker"), self._check_speaker()),
            (Phrase("ready.microphone"), self._check_microphone()),
            (Phrase("ready.phones"), self._check_phones()),
        )
        is_ready = all(check.state in ("ok", "off") for _, check in checks)
        people = roster.people(guests.room)
        return {
            "title": reader.text("ready.all_ready" if is_ready else "ready.title"),
            "checks": [_worded(reader, *each) for each in checks],
            "hosting": reader.text("ready.pick_host" if people else "ready.first_is_host"),
            "people": [{"id": each.id, "name": each.name, "host": guests.is_host(each)} for each in people],
            "labels": {
                "open": reader.text("ready.open"),
                "close": reader.text("ready.close"),
                "mends": reader.text("ready.mends"),
            },
        }

    def press(self, message: Json) -> None:
        with refusing(self._show.language), self._show.transaction():
            match message.get("action") if self._is_open else None:
                case "download" if not self._downloads.is_running:
                    self._download_again()
                case "test_speaker":
                    self._speaker_test = "asked"
                    self._show.speech.reply(Phrase("ready.speaker_line"))
                case "heard" | "unheard" as answer:
                    self._speaker_test = answer
                case "make_host":
                    self._make_host(message.get("player"))
                case _:
                    raise RefusalError("ready.not_now")

    def _make_host(self, player: object) -> None:
        member = self._show.guests.find(str(player))
        if member is None:
            raise RefusalError("refuse.not_on_that_seat")
        self._show.seating.manage(member, "make_host")

    def note_guest(self) -> None:
        if not self._had_guest:
            self._had_guest = True
            self._on_change()

    def hear(self, event: events.Event) -> None:
        """Any words to the narrator show that the microphone works."""
        if isinstance(event, events.Notice):
            self._ears = event
        elif isinstance(event, events.Heard | events.Unsure | events.NotUnderstood):
            self._was_addressed |= not self._show.listening.is_deaf

    def _check_downloads(self) -> _Check:
        downloads = self._downloads
        if downloads.is_running:
            name, percent = downloads.current or ("", 0)
            doing = Phrase("ready.downloading", name=name) if name else Phrase("ready.looking")
            return _Check("waiting", doing, share=percent / 100)
        if downloads.troubles:
            again = (
                () if self._sound.offline or offline() else (_Button("download", Phrase("ready.try_again")),)
            )
            return _Check("trouble", Phrase("ready.not_downloaded"), downloads.troubles, again)
        return _Check("ok", Phrase("ready.downloaded"))

    def _check_speaker(self) -> _Check:
        if self._voice is None:
            return _Check("off", Phrase("ready.no_voice"))
        if trouble := self._voice.speaker_trouble:
            return _Check("trouble", phrase_of(trouble), (Phrase("ready.sound_on_pages"),))
        test = (_Button("test_speaker", Phrase("ready.test_speaker")),)
        match self._speaker_test:
            case "untried":
                return _Check("waiting", Phrase("ready.speaker_untried"), buttons=test)
            case "asked":
                answers = _Button("heard", Phrase("ready.yes")), _Button("unheard", Phrase("ready.no"))
                return _Check("waiting", Phrase("ready.speaker_asked"), buttons=answers)
            case "unheard":
                mends = Phrase("ready.choose_speaker", system=sys.platform), Phrase("ready.sound_on_pages")
                return _Check("trouble", Phrase("ready.speaker_unheard"), mends, test)
            case "heard":
                return _Check("ok", Phrase("ready.speaker_heard"))

    def _check_microphone(self) -> _Check:
        if self._sound.ears is EarsChoice.none or self._show.choices.settings.listening != "room":
            return _Check("off", Phrase("ready.not_listening"))
        mends = Phrase("doctor.microphone_permission", system=sys.platform), Phrase("ready.buttons_work")
        has_no_recogniser = self._ears is not None and self._ears.report.key == "hearing.deaf"
        if self._ears is None or (has_no_recogniser and self._downloads.is_running):
            return _Check("waiting", Phrase("ready.ears_starting"))
        if not self._ears.listening:
            return _Check("trouble", phrase_of(self._ears.report), mends[1:] if has_no_recogniser else mends)
        if self._was_addressed:
            return _Check("ok", Phrase("ready.hello_heard"))
        say = Phrase("ready.say_hello", wake=self._show.language.wake.capitalize())
        return _Check("waiting", say, (Phrase("ready.come_closer"), *mends))

    def _check_phones(self) -> _Check:
        if self._had_guest:
            return _Check("ok", Phrase("ready.phone_through"))
        link = urlsplit(self._show.invitations.join_url)
        if link.scheme == "https":
            return _Check("waiting", Phrase("ready.open_link"), (Phrase("ready.proxy"),))
        if link.hostname in ("127.0.0.1", "localhost", "::1"):
            return _Check("trouble", Phrase("ready.no_network"), (Phrase("ready.join_wifi"),))
        firewall = Phrase("doctor.firewall", system=sys.platform, port=str(link.port or 80))
        mends = (
            Phrase("ready.same_wifi"),
            firewall,
            Phrase("doctor.guest_wifi"),
            Phrase("doctor.private_relay"),
        )
        return _Check("waiting", Phrase("ready.scan"), mends)


def _worded(reader: Language, title: Phrase, check: _Check) -> Json:
    return {
        "title": reader.written(title),
        "state": check.state,
        "text": reader.written(check.text),
        "share": check.share,
        "mends": [reader.written(each) for each in check.mends],
        "buttons": [{"action": each.action, "label": reader.written(each.label)} for each in check.buttons],
    }
