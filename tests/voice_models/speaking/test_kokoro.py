"""The real Kokoro, the choice between it and Piper, and the cast."""

import io
import json
import threading
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import psutil
import pytest
from rich.console import Console

from narrator.daemon.audio.choices import VoiceChoice
from narrator.daemon.audio.models import fetch_missing
from narrator.daemon.audio.performance import persona_of
from narrator.daemon.audio.sound import Sound
from narrator.daemon.checkup.sound import check_speaker, check_voice_choice
from narrator.daemon.wording import worded
from narrator.story.packs.pack import THEMES
from narrator.story.text.lines import Speaker
from narrator.table.roster import bot_names
from narrator.words.language import built_in_languages
from tests.support.kokoro import MODEL, real_kokoro
from tests.support.models import real_model
from tests.support.workers import workers
from voice_models import downloads
from voice_models.speaking import speed_trial
from voice_models.speaking.casting import from_troupe, in_disguise
from voice_models.speaking.config import RATE, VoiceConfig
from voice_models.speaking.kokoro import Kokoro
from voice_models.speaking.loudness import SPEECH_LOUDNESS, loudness
from voice_models.speaking.renderer import Renderer
from voice_models.speaking.script import Persona
from voice_models.speaking.speed_trial import SpeedRecord
from voice_models.supervisor import Abandoned, always

FAST = (1.0, 1e-2)  # Seconds of sound, and of the processor.


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A user's cache folder that has Piper and Kokoro."""
    folders = {"kokoro": real_kokoro(), "piper": real_model("piper")}
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path)
    (tmp_path / "models").mkdir()
    for name, folder in folders.items():
        (tmp_path / "models" / name).symlink_to(folder)
    return tmp_path


@pytest.fixture
def notices():
    return []


@pytest.fixture
def renderer_for(cache, notices):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            closing(Renderer(VoiceConfig(**options), lambda report: notices.append(worded(report))))
        )


def remember(folder, effort, engine="kokoro"):
    SpeedRecord(folder, engine).measure(lambda: FAST)
    path = folder / f"{engine}-speed.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"effort": effort}))


def pitch_of(samples):
    """Hertz: the median over the louder frames, by autocorrelation."""
    frames = samples[: len(samples) // 1024 * 1024].reshape(-1, 1024)
    loud = frames[frames.std(axis=1) > 0.7 * samples.std()]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2048)) ** 2)
    return RATE / np.median(55 + likeness[:, 55:340].argmax(axis=1))


def test_a_fast_machine_gets_kokoro_in_the_themes_voice_with_a_cast(renderer_for, cache, notices, caplog):
    remember(cache, 0.2)
    renderer = renderer_for(theme="gentle")
    with pytest.raises(Abandoned):
        renderer.render("A very long story that nobody wants now.", wanted=lambda: False)
    gentle = renderer.render("No.")
    assert renderer.voice == "af_heart"
    assert loudness(gentle) == pytest.approx(SPEECH_LOUDNESS, abs=0.5)
    assert 0.2 < len(gentle) / RATE < 1.2
    assert pitch_of(renderer.render("No.", persona=Persona(2, "male"))) < 0.75 * pitch_of(gentle)
    renderer.config = replace(renderer.config, theme="mafia")
    assert renderer.voice == "am_michael"
    assert len(workers("kokoro_worker")) == 1
    assert renderer.hurry.room < 25
    assert (notices, caplog.text) == ([], "")


def test_spanish_is_spoken_and_a_speed_trial_is_run_and_remembered(renderer_for, cache, notices, monkeypatch):
    monkeypatch.setattr(speed_trial, "_TRIES", 1)
    renderer = renderer_for(engine="kokoro", language="es", voice="ef_dora")
    assert 0.2 < len(renderer.render("¿Quién?", persona=Persona(0))) / RATE < 1.2
    assert (renderer.voice, notices) == ("ef_dora", [])
    assert 0.01 < SpeedRecord(cache).recall().effort < 10


def test_a_slow_machine_gets_piper_with_no_notice_and_never_loads_kokoro(renderer_for, cache, notices):
    remember(cache, 0.9)
    renderer = renderer_for()
    assert renderer.start()
    assert (renderer.voice, notices, workers("kokoro_worker")) == ("john", [], [])


def test_a_processor_too_slow_for_piper_gets_the_systems_voice(renderer_for, cache, notices, monkeypatch):
    (cache / "models/kokoro").unlink()
    monkeypatch.setitem(speed_trial.MOST_EFFORT, "piper", 1e-4)
    slow, picked = (each.text for each in check_voice_choice(VoiceConfig()))
    assert "too slow for Piper" in slow and "--voice piper" in slow
    assert picked.startswith("The system's voice speaks. It is the best")
    renderer = renderer_for()
    assert len(renderer.render("Good evening."))
    assert (renderer.natural, notices, workers("piper_worker")) == (False, [], [])
    asked_for = renderer_for(engine="piper")
    assert asked_for.start() and asked_for.voice == "john"


def test_with_no_other_voice_the_lightest_slow_one_speaks(renderer_for, cache, monkeypatch):
    remember(cache, 9)
    remember(cache, 2, "piper")
    (cache / "espeak-ng-data").mkdir()
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(cache))
    renderer = renderer_for()
    assert len(renderer.render("Good evening."))
    assert renderer.voice == "john"


def test_a_choice_of_piper_outranks_kokoro(renderer_for, cache):
    for choice in (
        {"voice": "LJSpeech"},
        {"folders": {"piper": cache / "models/piper"}},
        {"engine": "piper"},
    ):
        assert renderer_for(**choice)._choices[0].engine.title == "Piper"
    assert Sound(VoiceChoice.auto).downloads() == ["piper", "kokoro"]
    assert Sound(VoiceChoice.auto, folders={"piper": cache / "models/piper"}).downloads() == []


def test_a_machine_with_little_memory_gets_kokoro_only_by_asking(monkeypatch):
    memory = psutil.virtual_memory()._replace(total=2e9)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    assert Sound(VoiceChoice.auto).downloads() == ["piper"]
    assert Sound(VoiceChoice.kokoro).downloads() == ["piper", "kokoro"]


def test_a_folder_that_lacks_a_voice_is_named_and_piper_speaks(renderer_for, notices, cache):
    (cache / "own").mkdir()
    for file in ("onnx/model.onnx", "tokenizer.json"):
        (cache / "own" / file.rpartition("/")[2]).symlink_to(cache / "models/kokoro" / file)
    renderer = renderer_for(folders={"kokoro": cache / "own"})
    assert renderer.start()
    assert renderer.voice == "john"
    assert "am_michael.bin is missing" in notices[0]


def test_the_download_is_checked_and_without_the_voices_the_model_is_left_alone(cache, monkeypatch):
    site, asked = (cache / "models/kokoro").rename(cache / "site"), []

    class Mirror(SimpleHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET() if len(asked) > 1 else self.send_error(404)

    monkeypatch.delenv("NARRATOR_OFFLINE")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Mirror, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        local = replace(MODEL, source=f"http://127.0.0.1:{server.server_port}", revision=None)
        monkeypatch.setitem(downloads.MODELS, "kokoro", local)
        console = Console(file=io.StringIO())
        assert fetch_missing(["kokoro"], console) == []
        assert "A plainer voice speaks instead" in console.file.getvalue()
        assert [path.split("/")[1] for path in asked] == ["voices"]
        assert downloads.engines_to_try("voice", "auto", {}, "en") == ["piper", "system"]
        assert fetch_missing(["kokoro"], console) == ["kokoro"]
        server.shutdown()
    for language in ("en", "es"):
        kokoro = Kokoro(VoiceConfig(language=language), folder := downloads.find_model("kokoro"))
        assert sorted(map(kokoro.narrator, THEMES)) == sorted(kokoro.voices(always))
    (folder / "model.onnx").unlink()  # It is too large to leave among the temporary files.


def test_a_busy_moment_does_not_condemn_a_machine(tmp_path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(time, "time", lambda: now[0])
    monkeypatch.setattr(speed_trial, "THREADS", 2)
    record = SpeedRecord(tmp_path)

    def trial(*tries):
        tries = list(tries)

        def render():
            clock, processor = tries.pop(0)
            now[0] += clock
            return 1.0, processor

        return record.measure(render).passed

    def is_remembered_after(seconds):
        now[0] += seconds
        return record.recall() is not None

    assert trial((9, 0.3), (9, 0.3), (9, 0.3)), "it waited for the processor, but was quick on it"
    assert trial((0.9, 0.9), (0.3, 0.3), (0.9, 0.9))
    assert is_remembered_after(1e9)
    for processor in (0.14, 0.9):
        record.improve(1.0, processor)
    assert record.recall().effort == 0.1, "the best that a game has seen"
    assert not trial(*[(9, 0.8)] * 3)
    assert [is_remembered_after(60), is_remembered_after(3600)] == [True, False]
    for quiet_or_hopeless in ([(0.6, 0.8)] * 3, [(90, 9)]):
        assert not trial(*quiet_or_hopeless)
        assert [is_remembered_after(86_400), is_remembered_after(30 * 86_400)] == [True, False]


@pytest.mark.parametrize("text", ["", "[]", '{"effort": "x", "machine": "", "retry_at": 0}', "\0\xff"])
def test_a_damaged_record_means_a_new_trial(tmp_path, text):
    (tmp_path / "kokoro-speed.json").write_text(text, encoding="latin-1")
    assert SpeedRecord(tmp_path).recall() is None


def test_the_doctor_tells_the_speed(cache):
    remember(cache, 0.2)
    assert "fast enough for Kokoro: making speech takes 20%" in next(check_speaker(VoiceConfig())).text


@pytest.mark.parametrize("language", built_in_languages(), ids=lambda each: each.code)
def test_no_two_computer_players_sound_alike(language):
    personas = [persona_of(Speaker(name)) for name in bot_names(language)]
    troupe = Kokoro(VoiceConfig(), None).troupe("other")
    assert len({from_troupe(each, troupe).voice for each in personas[:12]}) == 12
    assert len({from_troupe(each, troupe) for each in personas}) == len(personas)
    disguises = {in_disguise(each, "john") for each in personas}
    assert len(disguises) == len(personas)
    assert min(abs(each.semitones) for each in disguises) > 1


def test_an_engine_with_one_voice_disguises_it(tmp_path):
    with closing(Renderer(VoiceConfig("system", cache_folder=tmp_path), print)) as renderer:
        personas = (Persona(3, "male"), None, Persona(3, "female"))
        low, own, high = (renderer.render("Morning, all.", keep=True, persona=each) for each in personas)
    assert 1.1 * pitch_of(low) < pitch_of(own) < pitch_of(high) / 1.1
    assert len(high) == pytest.approx(len(own), rel=0.2)
    assert len(list(tmp_path.rglob("*.pcm"))) == 1
