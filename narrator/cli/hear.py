"""`narrator hear`: plays recordings to the listener."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli import options
from narrator.cli.sound_options import MakeSound, with_sound
from narrator.cli.understand import Players, main_fields, seated
from narrator.daemon.audio.interpreter import request_of
from narrator.daemon.wording import complain, phrase_of
from narrator.words.language import WordedError


@with_sound("ears", "wake")
def hear(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="WAV, MP3, M4A and the like.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a command.")] = False,
    players: Players = "",
    language: options.LanguageName = None,
    *,
    make_sound: MakeSound,
) -> None:
    """Streams audio files through the live listener and prints the commands in them."""
    from voice_models.hearing.ears import ONE_THREAD

    os.environ.update(ONE_THREAD)  # As in live play. It must be set before numpy loads.

    from rich.console import Console

    from narrator.daemon.audio.hearing_setup import names
    from narrator.daemon.audio.models import fetch_missing
    from voice_models.downloads import engines_to_try, offline
    from voice_models.engines import ENGINES
    from voice_models.hearing.config import HearingError
    from voice_models.hearing.engines.choice import load_recogniser
    from voice_models.hearing.events import Heard
    from voice_models.hearing.files import listen
    from voice_models.hearing.listener import Listener
    from voice_models.hearing.recordings import read_audio
    from voice_models.understanding.loading import load_understander

    spoken = options.choose_language(language)
    sound = make_sound()
    if sound.ears == "none":
        raise WordedError("hearing.no_ears")
    config, known = sound.ears_config(), names(spoken, seated(players))
    if not (offline() or sound.offline or engines_to_try("recogniser", "auto", sound.folders, spoken.code)):
        best = [name for name in sound.downloads() if ENGINES[name].job == "recogniser"]
        fetch_missing(best, Console(stderr=True))
    try:
        recogniser = load_recogniser(config, complain)
    except HearingError as error:
        raise WordedError.of(phrase_of(error.report)) from None
    understander, failed = load_understander(config.grammar, known.vocabulary, complain), False
    for file in files:
        listener = Listener(config, recogniser, understander)
        listener.know(known)
        try:
            for at, event in listen(listener, read_audio(Path(file))):
                request = request_of(event.meaning, event.text) if isinstance(event, Heard) else None
                fields = main_fields(request)
                if fields["command"]:
                    print(_line(file, at, fields, as_json), flush=True)
        except HearingError as error:
            complain(error.report)
            failed = True
    if failed:
        raise typer.Exit(2)


def _line(file: str, at: float, fields: dict[str, object], as_json: bool) -> str:
    if as_json:
        return json.dumps({"file": file, "at": round(at, 2), **fields})
    slots = "".join(f" {slot}={value}" for slot, value in fields.items() if slot != "command")
    return f"{file}  {at:.2f} s  {fields['command']}{slots}"
