"""Which recogniser listens and why, and which models are downloaded for it."""

import io
import shutil
import sys
import threading
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from rich.console import Console

from narrator.daemon.audio.choices import EarsChoice
from narrator.daemon.audio.sound import Devices, Sound
from narrator.daemon.checkup import spoken_check
from narrator.daemon.wording import worded
from tests.support.models import without_models
from tests.support.sound_card import wait_for
from voice_models import downloads
from voice_models.engines import ENGINES
from voice_models.hearing.config import HearingError
from voice_models.hearing.engines import choice


def put(name):
    """Something that passes for a model until it is loaded."""
    path = downloads.models_folder() / name / downloads.MODELS[name].marks[-1]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("not a model")
    return path.parent


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", without_models(tmp_path))


@pytest.fixture
def machine(monkeypatch):
    """Has these models, and a processor clock by which each look takes the next of `looks` seconds."""

    def machine(models, looks):
        clock, looks = SimpleNamespace(now=0.0), iter(looks)

        def follow(sound, call):
            clock.now += next(looks)

        def loader(path):
            return lambda config, folder: SimpleNamespace(name=folder.name, follow=follow)

        monkeypatch.setattr(choice, "resolve_name", loader)
        monkeypatch.setattr(choice, "time", SimpleNamespace(process_time=lambda: clock.now))
        for name in models.split():
            put(name)

    return machine


SLOW = [0.9, 0.3, 0.4, 0.3]


@pytest.mark.parametrize(
    ("models", "asked", "looks", "picked", "warning", "wanted", "reason"),
    [
        (
            "whisper vosk",
            "auto",
            [0.02],
            "whisper",
            False,
            None,
            "fast enough: one look at the sound takes 20 ms",
        ),
        ("whisper vosk", "auto", [0.9, 0.4, 0.2], "whisper", False, None, "200 ms"),
        (
            "whisper vosk",
            "auto",
            SLOW,
            "vosk",
            True,
            None,
            "300 ms, and the limit is 250 ms. Listening with Vosk.",
        ),
        ("whisper", "auto", SLOW, "whisper", True, "vosk", "may answer late"),
        ("whisper vosk", "whisper", [], "whisper", False, None, "as --ears asks"),
        ("whisper vosk", "vosk", [], "vosk", False, None, "as --ears asks"),
        ("vosk", "auto", [], "vosk", False, None, "Whisper's model is missing"),
        ("vosk", "whisper", [], "vosk", True, None, "Whisper's model is missing"),
        ("whisper", "vosk", [0.02], "whisper", True, None, "Vosk's model is missing"),
        ("whisper", "vosk", SLOW, "whisper", True, None, "models get vosk"),
        ("", "auto", [], None, True, None, "Nothing can hear commands. Whisper's model is missing"),
        ("", "vosk", [], None, True, None, "`narrator models get vosk`"),
    ],
)
def test_the_choice(config, machine, models, asked, looks, picked, warning, wanted, reason):
    machine(models, looks)
    chosen = choice.choose(replace(config, engine=asked))
    assert (chosen.recogniser and chosen.recogniser.name, chosen.warning, chosen.wanted) == (
        picked,
        warning,
        wanted,
    )
    assert reason in worded(chosen.reason)


def test_a_busy_moment_is_not_held_against_the_machine(config, machine):
    machine("whisper vosk", [*SLOW, 0.02])
    auto = replace(config, engine="auto")
    assert [choice.choose(auto).recogniser.name for _ in range(2)] == ["vosk", "whisper"]


def test_without_the_neural_extra_it_is_vosk_that_is_fetched_and_asked_for(config, monkeypatch):
    monkeypatch.setitem(ENGINES, "whisper", replace(ENGINES["whisper"], library="not_installed"))
    assert Sound(ears=EarsChoice.auto).downloads() == ["vosk", "minilm"]
    assert "`narrator models get vosk`" in worded(choice.choose(replace(config, engine="auto")).reason)
    assert "Install mafia-narrator[neural]" in worded(choice.choose(config).reason)


def test_a_library_that_will_not_load_is_named(config, monkeypatch):
    monkeypatch.setitem(sys.modules, "vosk", None)
    put("vosk")
    assert "Install vosk" in worded(choice.choose(replace(config, engine="vosk")).reason)


@pytest.mark.parametrize("name", ["whisper", "vosk"])
def test_a_damaged_model_is_named_and_only_a_downloaded_one_is_to_be_deleted(config, name):
    folder = put(name)
    for folders in ({}, {name: folder}):
        with pytest.raises(HearingError) as refusal:
            choice.load_recogniser(replace(config, engine="auto", folders=folders), print)
        assert f"Can't read the {name.title()} model in {folder}" in worded(refusal.value.report)
        assert ("Delete" in worded(refusal.value.report)) == (not folders)


@pytest.mark.parametrize(
    ("whisper", "fetched"),
    [
        ("arrives", ["whisper", "minilm"]),
        ("fails", ["whisper", "minilm", "vosk"]),
        ("is broken", ["minilm", "vosk"]),
    ],
)
def test_a_first_run_fetches_vosk_only_if_whisper_does_not_serve(monkeypatch, whisper, fetched):
    asked = []

    def fetch_model(name, *_):
        asked.append(name)
        if (name, whisper) == ("whisper", "fails"):
            raise downloads.DownloadError("downloads.damaged", file=name)
        return put(name)

    monkeypatch.delenv("NARRATOR_OFFLINE")
    monkeypatch.setattr(downloads, "fetch_model", fetch_model)
    if whisper == "is broken":
        put("whisper")
    else:  # The real listener would find that what arrives is no model.
        monkeypatch.setattr("voice_models.hearing.ears.LiveEars._run", lambda _: None)
    devices = Devices(Sound(ears=EarsChoice.auto), SimpleNamespace(post=print), print, lambda event: None)
    try:
        devices.download_behind(Console(file=io.StringIO()))
        wait_for(lambda: len(asked) >= len(fetched), "the downloads")
        for thread in threading.enumerate():
            if thread.name == "downloads":
                thread.join()
    finally:
        devices.close()
    assert sorted(asked) == sorted(fetched)


def test_a_stored_comparison_is_still_read(config):
    sample = Path(__file__).parents[2] / "samples/spoken-check-1.json"
    downloads.cache_folder().mkdir(exist_ok=True)
    shutil.copy(sample, downloads.cache_folder() / "spoken-check.json")
    assert spoken_check.last_comparison(config) == {"vosk": 9, "sphinx": 14}
    assert spoken_check.last_comparison(replace(config, wake=["computer"])) == {}
