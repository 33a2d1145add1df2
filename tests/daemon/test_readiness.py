"""The owner's panel: what it says, what its buttons do, and when a browser is opened on it."""

import io
from types import SimpleNamespace

import pytest
from rich.console import Console

from narrator.daemon import desktop
from narrator.daemon.audio import models
from narrator.daemon.audio.choices import EarsChoice
from narrator.daemon.audio.sound import Sound, pass_on
from narrator.daemon.download_progress import DownloadProgress
from narrator.daemon.readiness import Readiness
from narrator.daemon.web.network import Network
from tests.support.table import Table
from voice_models import downloads
from voice_models.hearing import events
from voice_models.report import Report
from voice_models.understanding.result import Understood
from web_companion.room import RefusedError


class Laptop(Table):
    def __init__(self, players=0):
        super().__init__(players)
        self.show.invitations.join_url = "http://192.168.1.7:8642/?code=ABCD"
        self.voice, self.downloads, self.retries = (
            SimpleNamespace(speaker_trouble=None),
            DownloadProgress(),
            [],
        )
        devices = SimpleNamespace(speech=self.voice, downloads=self.downloads)
        sound = Sound(ears=EarsChoice.auto)
        self.panel = Readiness(self.show, sound, devices, lambda: self.retries.append(1), lambda: None)

    def check(self, title):
        return next(each for each in self.panel.contents("en")["checks"] if each["title"] == title)

    def click(self, title, label):
        [action] = [each["action"] for each in self.check(title)["buttons"] if each["label"] == label]
        self.panel.press({"action": action})

    def ears_report(self, event):
        with self.show.transaction():
            self.panel.hear(event)
            pass_on(self.show, event)


def test_it_is_ready_once_each_part_has_been_shown_to_work():
    laptop = Laptop()
    laptop.click("Speaker", "Test the speaker")
    assert "farthest chair" in laptop.said[-1]
    laptop.click("Speaker", "No")
    assert "Unmute" in laptop.check("Speaker")["mends"][0]
    laptop.click("Speaker", "Test the speaker")
    laptop.click("Speaker", "Yes")

    laptop.ears_report(events.Notice(Report("devices.microphone_mute"), listening=False))
    assert "only silence" in laptop.check("Microphone")["text"]
    laptop.ears_report(events.Notice(Report("devices.speaker_back"), listening=True))
    assert laptop.check("Microphone")["text"] == "Say: “Narrator, hello.”"
    laptop.ears_report(events.Heard(Understood("hello", margin=1), "hello"))
    assert laptop.said[-1] == "Hello! I can hear you."

    assert any("irewall" in mend for mend in laptop.check("Phones")["mends"])
    assert laptop.panel.contents("en")["title"] == "Ready for tonight?"
    laptop.panel.note_guest()
    assert laptop.panel.contents("en")["title"] == "Ready for tonight"
    assert laptop.panel.contents("es")["title"] == "Todo listo para esta noche"


@pytest.mark.parametrize(
    ("event", "state"),
    [
        (events.Heard(Understood("status", margin=1), "who is alive"), "ok"),
        (events.NotUnderstood(), "ok"),
        (events.Addressed(False), "waiting"),
    ],
)
def test_any_words_to_the_narrator_pass_the_microphone(event, state):
    laptop = Laptop()
    laptop.ears_report(events.Notice(Report("devices.speaker_back"), listening=True))
    laptop.ears_report(event)
    assert laptop.check("Microphone")["state"] == state


def test_no_speaker_and_no_network_are_named():
    laptop = Laptop()
    laptop.voice.speaker_trouble = Report("devices.none_found", kind="speaker")
    laptop.show.invitations.join_url = "http://127.0.0.1:8642/?code=ABCD"
    assert "No speaker was found" in laptop.check("Speaker")["text"]
    assert laptop.check("Phones")["state"] == laptop.check("Speaker")["state"] == "trouble"


def test_the_narrators_own_voice_from_a_page_does_not_pass_the_microphone():
    laptop = Laptop()
    laptop.ears_report(events.Notice(Report("devices.speaker_back"), listening=True))
    laptop.show.listening.note_relay(True)
    laptop.click("Speaker", "Test the speaker")
    laptop.ears_report(events.NotUnderstood())
    assert laptop.check("Microphone")["state"] == "waiting"


def test_a_download_shows_its_progress_and_its_failure_and_can_be_tried_again(monkeypatch, tmp_path):
    laptop, seen = Laptop(), []

    def stopping_halfway(name, progress, *_):
        progress(50, 100)
        seen.append(laptop.check("Downloads"))
        raise downloads.DownloadError("downloads.unnamed", file="the cause")

    monkeypatch.delenv("NARRATOR_OFFLINE")
    monkeypatch.setattr(downloads, "fetch_model", stopping_halfway)
    monkeypatch.setattr(downloads, "models_folder", lambda: tmp_path)
    with laptop.downloads.round():
        models.fetch_missing(["vosk"], Console(file=io.StringIO()), progress=laptop.downloads)
    assert (seen[0]["state"], seen[0]["share"]) == ("waiting", 0.5)
    assert "the cause" in laptop.check("Downloads")["mends"][0]
    laptop.click("Downloads", "Try again")
    assert laptop.retries == [1]
    with laptop.downloads.round():
        pass
    assert laptop.check("Downloads")["state"] == "ok"


def test_the_microphone_waits_for_a_recogniser_that_is_on_its_way():
    laptop, missing = Laptop(), Report("hearing.model_missing", engine="Whisper", model="whisper")
    with laptop.downloads.round():
        laptop.ears_report(events.Notice(Report("hearing.deaf", trouble=missing), listening=False))
        assert laptop.check("Microphone")["state"] == "waiting"
    check = laptop.check("Microphone")
    assert check["state"] == "trouble" and "narrator models get whisper" in check["text"]
    assert len(check["mends"]) == 1, "the microphone's permission is not at fault"


def test_the_owner_picks_the_host_but_not_during_a_game():
    laptop = Laptop(6)
    ana, ben, *_ = laptop.panel.contents("en")["people"]
    assert (ana["host"], ben["host"]) == (True, False)
    with pytest.raises(RefusedError):
        laptop.panel.press({"action": "make_host", "player": ["nobody"]})
    laptop.panel.press({"action": "make_host", "player": ben["id"]})
    assert laptop.view("Ben")["host"] and not laptop.view("Ana")["host"]

    laptop.send("Ben", type="command", name="start")
    assert laptop.panel.contents("en") is None
    with pytest.raises(RefusedError):
        laptop.panel.press({"action": "make_host", "player": ana["id"]})


@pytest.mark.parametrize(
    ("system", "terminal", "variables", "opens"),
    [
        ("win32", True, (), True),
        ("darwin", True, (), True),
        ("linux", True, ("WAYLAND_DISPLAY",), True),
        ("linux", True, (), False),
        ("linux", False, ("DISPLAY",), False),
        ("darwin", True, ("SSH_CONNECTION",), False),
        ("win32", True, ("CI",), False),
    ],
)
def test_a_browser_is_opened_only_for_someone_at_a_screen(monkeypatch, system, terminal, variables, opens):
    machine = SimpleNamespace(platform=system, stdout=SimpleNamespace(isatty=lambda: terminal))
    monkeypatch.setattr(desktop, "sys", machine)
    monkeypatch.setattr(desktop, "os", SimpleNamespace(environ=dict.fromkeys(variables, "1")))
    assert desktop.is_at_a_screen() is opens


def test_the_page_is_opened_at_an_address_that_is_listened_on():
    urls = [Network(host, 0, "https://example.org").own_url(80) for host in ("0.0.0.0", "::", "192.168.1.7")]
    assert urls == ["http://127.0.0.1:80", "http://[::1]:80", "http://192.168.1.7:80"]
