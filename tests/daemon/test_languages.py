"""What speaks and hears a language other than English."""

import hashlib
import io
import json
import os
import subprocess
import sys
import threading
import zipfile
from contextlib import closing
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from rich.console import Console

from narrator.daemon import wording
from narrator.daemon.audio.choices import EarsChoice, VoiceChoice
from narrator.daemon.audio.language_file import model_for
from narrator.daemon.audio.models import fetch_missing, found
from narrator.daemon.audio.sound import Devices, Sound
from narrator.daemon.driver import Driver
from narrator.requests.phrases import wake_words
from narrator.show.ports import Config
from narrator.words.language import Language, WordedError, english
from tests.support.models import real_model
from tests.support.sound_card import wait_for
from voice_models import downloads
from voice_models.speaking.renderer import Renderer

WORDS = english().folder.parent


@pytest.fixture(autouse=True)
def english_again():
    yield
    wording.use_language(english())


def language_with(tmp_path, text, code="pt"):
    (tmp_path / code).mkdir()
    (tmp_path / code / "language.toml").write_text(text, "utf-8")
    (tmp_path / code / "list.ftl").write_text("and = { $most } e { $last }", "utf-8")
    return Language(tmp_path / code, english())


class Hub(SimpleHTTPRequestHandler):
    def end_headers(self):
        with open(self.translate_path(self.path), "rb") as file:  # noqa: PTH123
            self.send_header("ETag", hashlib.file_digest(file, "sha256").hexdigest())
        super().end_headers()


@pytest.fixture
def site(tmp_path):
    """Serves a folder on loopback."""
    root = tmp_path / "site"
    root.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Hub, directory=root)) as server:
        server.root, server.url = root, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def put_vosk(site, name, inside="am/final.mdl"):
    with zipfile.ZipFile(site.root / name, "w") as archive:
        archive.writestr(f"{name.removesuffix('.zip')}/{inside}", "weights")
    return hashlib.sha256((site.root / name).read_bytes()).hexdigest()


@pytest.mark.parametrize("code", ["es", "ru"])
def test_models_get_fetches_a_languages_own_models_beside_the_english_ones(site, tmp_path, code):
    shipped = Language(english().folder.with_name(code))
    piper, vosk = model_for("piper", shipped), model_for("vosk", shipped)
    for file in piper.files:
        path = site.root / piper.source / "resolve" / piper.revision / file.path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(real_model("piper") / f"en_US-john-medium{''.join(path.suffixes)}")
    pinned = f'.zip", sha256 = "{put_vosk(site, vosk.files[0].path)}"'  # The stand-in would not load.
    text = (shipped.folder / "language.toml").read_text("utf-8").replace(vosk.source, site.url)
    text = text.replace('.zip"', pinned)
    command = [sys.executable, "-m", "narrator", "models", "get", "piper", "vosk", "--language"]
    env = {**os.environ, "HF_ENDPOINT": site.url, "XDG_CACHE_HOME": str(tmp_path), "HOME": str(tmp_path)}
    subprocess.run([*command, language_with(tmp_path, text, code).folder], env=env, check=True)
    (models,) = tmp_path.glob("**/mafia-narrator/models")
    assert sorted(each.name for each in models.glob("[a-z]*")) == [f"piper-{code}", f"vosk-{code}"]
    assert len(list(models.glob(f"piper-{code}/{code}_*.onnx*"))) == 2


def test_a_first_run_fetches_them_and_throws_away_what_is_no_model(site, tmp_path, monkeypatch):
    monkeypatch.delenv("NARRATOR_OFFLINE")
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path)
    language = language_with(tmp_path, f'[vosk]\nsource = "{site.url}"\nfiles = [{{ path = "pt.zip" }}]')
    wording.use_language(language)
    console = Console(file=io.StringIO())
    for spoil in (
        partial(put_vosk, site, "pt.zip", "readme"),
        lambda: (site.root / "pt.zip").write_text("?"),
    ):
        spoil()
        assert fetch_missing(["vosk"], console) == []
    assert console.file.getvalue().count("pt.zip holds no such model") == 2
    assert f"models get vosk --language {language.folder}" in console.file.getvalue()
    put_vosk(site, "pt.zip")
    monkeypatch.setitem(downloads.MODELS, "vosk", replace(downloads.MODELS["vosk"], trial=None))
    assert "vosk" in Sound(VoiceChoice.auto, EarsChoice.vosk).downloads()
    assert fetch_missing(["piper", "vosk"], console) == ["vosk"]
    assert found("vosk", language)
    assert not found("vosk", english())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("system_voice = 3", "system_voice is missing or wrong"),
        ("[pipre]", "no key pipre"),
        ('[vosk]\nfiles = [{ path = "a.zip" }]', "vosk.source is missing"),
        ('[vosk]\nsource = "a/b"\nfiles = [{ path = "../a.zip" }]', "vosk.files.path is missing or wrong"),
        ("system_voice = pt", "line 1"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, text, cause):
    with pytest.raises(WordedError, match=f"language.toml.*{cause}"):
        Sound(VoiceChoice.none, language=language_with(tmp_path, text))


def speak(language, line, **options):
    notices = []
    config = Sound(VoiceChoice.auto, language=language, **options).voice_config()
    with closing(Renderer(config, lambda report: notices.append(wording.worded(report)))) as renderer:
        return renderer.speech(line), renderer.voice, notices


@pytest.mark.parametrize(
    ("folder", "voice", "line"),
    [(WORDS / "es", "Spanish (Spain)", "¿Quién es Íñigo?"), (WORDS / "ru", "Russian", "Юлия, 3 голоса.")],
)
def test_without_its_piper_voice_a_language_has_the_systems(folder, voice, line):
    real_model("piper")
    samples, used, notices = speak(Language(folder, english()), line)
    assert (used, samples.any(), notices) == (voice, True, [])


def test_with_no_voice_for_a_language_no_english_one_reads_it(tmp_path):
    samples, used, notices = speak(
        language_with(tmp_path, "", "xx"), "Hello.", folders={"piper": real_model("piper")}
    )
    assert (samples, used) == (None, None)
    assert ["no voice for this language (xx)" in notice for notice in notices] == [True, True]
    assert "The game goes on by captions" in notices[-1]


def test_a_piper_voice_of_the_language_is_used(tmp_path):
    model = real_model("piper") / "en_US-john-medium.onnx"
    config = json.loads(model.with_suffix(".onnx.json").read_bytes()) | {"espeak": {"voice": "pt-br"}}
    (tmp_path / "pt_BR-joao-medium.onnx").symlink_to(model)
    (tmp_path / "pt_BR-joao-medium.onnx.json").write_text(json.dumps(config))
    samples, used, notices = speak(language_with(tmp_path, ""), "Boa noite.", folders={"piper": tmp_path})
    assert (used, samples.any(), notices) == ("joao", True, [])


async def test_the_language_changes_while_the_voice_runs():
    with closing(Devices(Sound(VoiceChoice.system), Driver(1), print, print)) as devices:
        voice = devices.speech
        wait_for(lambda: voice.current_voice == "English (America)", "the English voice")
        wake = devices.wired(Config()).change_language(russian := Language(WORDS / "ru", english()))
        wait_for(lambda: voice.current_voice == "Russian", "the Russian voice")
        assert (wake, wording.language()) == (wake_words(russian)[0], russian)
