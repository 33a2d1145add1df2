"""Gets the speech models ready while the box still has the internet."""

from dataclasses import replace

from rich.console import Console

from narrator.daemon.audio.language_file import model_for
from narrator.daemon.audio.models import fetch, found, to_get
from narrator.daemon.audio.sound import Sound
from narrator.daemon.wording import phrase_of, text
from narrator.words.language import WordedError, built_in_languages
from voice_models import downloads


def prepare_models(sound: Sound) -> None:
    """For every language, since the host can change it at a party."""
    others = (each for each in built_in_languages() if each is not sound.language)
    missing = {
        to_get(name, each.language): (name, each.language)
        for each in (sound, *(replace(sound, language=other, wake=None, folders={}) for other in others))
        for name in each.downloads()
        if not found(name, each.language) and model_for(name, each.language).files
    }
    failed = False
    for model, (name, language) in missing.items():
        if sound.offline or downloads.offline():
            print(text("box.model_missing", model=model))
            continue
        try:
            fetch(name, language, Console())
        except downloads.DownloadError as error:
            failed = True
            print(text("models.failed", name=model, cause=phrase_of(error.report)))
    if failed:
        raise WordedError("box.no_models")
