import json

import numpy as np

from narrator.daemon.audio.hearing_setup import names
from narrator.words.language import english
from tests.support.models import real_model
from tests.support.voices import scene
from voice_models.hearing.config import bare_words
from voice_models.hearing.engines.whisper.model import Whisper
from voice_models.hearing.engines.whisper.prompts import Prompt
from voice_models.hearing.engines.whisper.spectrogram import mel_filters


def test_each_phrase_has_one_meaning(config):
    assert len(config.commands) == sum(map(len, config.grammar["phrases"].values()))


def test_a_stress_mark_is_no_part_of_what_is_heard():
    name = "Иван"
    stressed = f"{name[:3]}\u0301{name[3:]}"
    assert bare_words(f"{stressed}, Jose\u0301!") == "иван josé"
    assert names(english(), [stressed]).likely == [name]


def test_a_whisper_folder_needs_no_mel_filters(tmp_path):
    published = real_model("whisper")
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).symlink_to(published / name)
    plain = Whisper(tmp_path, "en", None)
    (guess,) = plain.guesses(scene("Good evening.", 20), Prompt(plain.prompts.plain, []), 1, 10)
    assert bare_words(guess.text).startswith("good evening")
    stored = json.loads((published / "preprocessor_config.json").read_bytes())["mel_filters"]
    assert np.allclose(mel_filters(), stored, rtol=0, atol=1e-8)
