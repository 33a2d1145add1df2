"""The box's settings, and what the daemon makes of them. Nothing here installs anything."""

import socket
from dataclasses import replace
from pathlib import Path

import pytest

from narrator.daemon.audio.choices import VoiceChoice
from narrator.daemon.audio.sound import Sound
from narrator.daemon.box import choices, models
from narrator.daemon.box.choices import settings_for
from narrator.daemon.box.machine import box_in
from narrator.daemon.checkup import box as checkup
from narrator.daemon.checkup.result import Mark
from narrator.daemon.web import network
from narrator.words.language import WordedError
from tests.support.box import SETTINGS, PretendBox
from voice_models import downloads
from voice_models.report import DownloadError

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(autouse=True)
def interfaces(tmp_path, monkeypatch):
    for name in ("eth0", "wlan0/wireless"):
        (tmp_path / "net" / name).mkdir(parents=True)
    (tmp_path / "country").write_text("00\n")
    monkeypatch.setattr(choices, "_INTERFACES", tmp_path / "net")
    monkeypatch.setattr(choices, "_COUNTRY", tmp_path / "country")


def test_a_first_install_finds_the_radio_and_the_country_and_makes_up_the_rest(tmp_path):
    with pytest.raises(WordedError, match="--country"):
        settings_for(None, 8642)
    (tmp_path / "country").write_text("ES\n")
    first, second = settings_for(None, 8642), settings_for(None, 8642)
    assert (first.interface, first.country, first.port) == ("wlan0", "ES", 8642)
    assert first.password != second.password
    (tmp_path / "net/wlan0/wireless").rmdir()
    with pytest.raises(WordedError, match="no Wi-Fi radio"):
        settings_for(None, 8642)


def test_another_install_changes_only_what_is_asked():
    assert settings_for(SETTINGS, 1, country="mx", password=None) == replace(SETTINGS, country="MX")


@pytest.mark.parametrize(
    ("key", "values", "cause"),
    [
        ("password", ["", "seven77", "x" * 64, "contraseña", "two\nlines"], "8 to 63"),
        ("wifi_name", ["", " ", "я" * 17, "a\nb", "\x1b[2J", "\udcff"], "1 to 32"),
        ("country", ["UK", "Spain", "001", "ZZ", "EU"], "--country GB"),
        ("code", ["ABC", "AB%D"], "four letters"),
        ("interface", ["wlan1", "../net", "."], "no network interface"),
    ],
)
def test_what_the_radio_would_refuse_at_the_party_is_refused_now(key, values, cause):
    for value in values:
        with pytest.raises(WordedError, match=cause):
            settings_for(SETTINGS, 8642, **{key: value})


def test_the_first_format_opens_and_damage_is_named(tmp_path):
    (tmp_path / "box.json").write_bytes((SAMPLES / "box-1.json").read_bytes())
    assert box_in(tmp_path).settings == SETTINGS
    (tmp_path / "box.json").write_text("{")
    with pytest.raises(WordedError, match=r"box\.json can't be read"):
        box_in(tmp_path)


def test_phones_are_sent_to_the_wifis_address_with_the_cards_code(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.9", "10.42.0.1"])
    pretend = PretendBox(tmp_path)
    place = network.Network("0.0.0.0", 8642, opens_page=True, box=box_in(tmp_path))
    assert (place.base_url(8642), place.code, place.opens_page) == ("http://192.168.1.9:8642", "BQXZ", False)
    pretend.join()
    assert (place.base_url(8642), place.box.wifi().password) == ("http://10.42.0.1:8642", "tomato-soup")
    pretend.join("Home", own=False, address="192.168.1.9")
    assert place.box.wifi().password == ""


def test_every_languages_models_are_fetched_and_a_failure_stops_the_install(tmp_path, monkeypatch):
    asked = []

    def fetch(name, language, console):
        asked.append((name, language.code))
        raise DownloadError("downloads.unnamed", file="x")

    monkeypatch.delenv("NARRATOR_OFFLINE")
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(models, "fetch", fetch)
    with pytest.raises(WordedError, match="before it goes offline"):
        models.prepare_models(Sound(VoiceChoice.piper))
    assert sorted(asked) == [("piper", "en"), ("piper", "es"), ("piper", "ru")]


def test_the_doctor_names_each_part_that_is_not_running(tmp_path, monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        PretendBox(tmp_path, port=unused.getsockname()[1])
        monkeypatch.setenv("PATH", str(tmp_path))  # None of the system's programs is asked.
        findings = list(checkup.check_box(box_in(tmp_path)))
    assert {each.mark for each in findings} == {Mark.fail}
    parts = ("unfinished", "wifi.service", "probes.service", "wlan0", "no Wi-Fi", "No game", "not allowed")
    assert all(part in each.text for part, each in zip(parts, findings, strict=True))
