"""pyttsx3, in a process that does one thing and ends: a second utterance is lost or crashes it."""

import tempfile
from pathlib import Path
from typing import Any

from voice_models.worker import Parent

# espeak is hard to follow at its default of 200.
_WORDS_A_MINUTE = {"espeak": 160}


def _english_voices(engine: Any) -> dict[str, str]:
    """Their names and ids, the one to use by default first."""
    usual = "gmw/en-us" if engine.driver_name == "espeak" else engine.getProperty("voice")
    voices = sorted(engine.getProperty("voices"), key=lambda voice: voice.id != usual)
    english = [voice for voice in voices if any(str(code).startswith("en") for code in voice.languages or ())]
    # An MBROLA voice is listed whether or not it is installed.
    return {str(voice.name): str(voice.id) for voice in english or voices if not voice.id.startswith("mb/")}


def _render(engine: Any, text: str, voice: str, speed: float) -> bytes:
    engine.setProperty("voice", voice)
    engine.setProperty("rate", round(_WORDS_A_MINUTE.get(engine.driver_name, 175) * speed))
    with tempfile.TemporaryDirectory(prefix="narrator") as folder:
        path = Path(folder, "speech.wav")
        engine.save_to_file(text, str(path))
        if engine.driver_name == "espeak":
            engine.startLoop()  # runAndWait returns before espeak has written the file.
        else:
            engine.runAndWait()
        return path.read_bytes()


def _work(parent: Parent) -> None:
    import pyttsx3

    engine = pyttsx3.init()
    request = parent.receive()
    parent.send(_render(engine, *request) if request else _english_voices(engine))


if __name__ == "__main__":
    Parent().serve(_work)
