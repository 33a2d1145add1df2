"""Downloads the speech models that a game lacks, with a progress bar."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.daemon import wording
from narrator.daemon.audio.language_file import FILE, model_for
from narrator.daemon.download_progress import DownloadProgress
from narrator.daemon.wording import phrase_of, text
from narrator.words.language import Language, WordedError, built_in_languages
from narrator.words.phrase import Phrase
from voice_models import downloads
from voice_models.downloads import DownloadError
from voice_models.engines import ENGINES

if TYPE_CHECKING:
    from rich.console import Console


def check_folders(folders: Mapping[str, Path]) -> None:
    """Refuses an option such as --piper-model whose folder doesn't hold that model."""
    for name, folder in folders.items():
        if problem := downloads.folder_problem(name, folder):
            raise WordedError("usage.model_folder", name=name, problem=phrase_of(problem))


def fetch_missing(
    names: Iterable[str], console: "Console", offline: bool = False, progress: DownloadProgress | None = None
) -> list[str]:
    """First-run downloads. Blocks, and returns the names that arrived; a failure costs one line."""
    fetched: list[str] = []
    language, progress = wording.language(), progress or DownloadProgress()
    for name in names:
        engine, model = ENGINES[name], to_get(name, language)
        if found(name, language) or not model_for(name, language).files:
            continue
        loss = _loss_of(name, language)
        if not engine.installed:
            progress.fail(Phrase("ready.not_installed", name=name, loss=loss))
            continue
        if offline or downloads.offline():
            progress.fail(Phrase("ready.download_offline", name=name, loss=loss))
            say(console, text("models.offline", name=name, loss=loss, model=model))
            continue
        try:
            fetch(name, language, console, partial(progress.advance, name))
            fetched.append(name)
        except DownloadError as error:
            cause = phrase_of(error.report)
            progress.fail(Phrase("ready.download_failed", name=name, cause=cause, loss=loss))
            say(console, text("models.skipped", name=name, cause=cause, loss=loss, model=model))
    return fetched


def purpose_of(name: str) -> Phrase:
    return Phrase("models.purpose", job=_job_of(name))


def _job_of(name: str) -> str:
    """These have words of their own, since each shares its job with a lesser engine."""
    return name if name in ("kokoro", "whisper") else ENGINES[name].job


def _loss_of(name: str, language: Language) -> Phrase:
    if ENGINES[name].job == "recogniser" and not downloads.engines_to_try(
        "recogniser", "auto", {}, language.code
    ):
        return Phrase("models.without_any_recogniser")
    return Phrase("models.without", job=_job_of(name))


def to_get(name: str, language: Language) -> str:
    return downloads.to_get(name, language.code if language in built_in_languages() else str(language.folder))


def found(name: str, language: Language, own: Path | None = None) -> Path | None:
    return downloads.find_model(name, own, language.code)


def fetch(
    name: str, language: Language, console: "Console", on_progress: downloads.Progress | None = None
) -> Path:
    from rich import progress

    model = model_for(name, language)
    if not model.files:
        raise DownloadError("downloads.unnamed", file=str(language.folder / FILE))
    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console, refresh_per_second=4) as bar:
        task = bar.add_task(text("models.downloading", name=name), total=model.size or None)

        def advance(done: int, due: int) -> None:
            bar.update(task, completed=done, total=due)
            if on_progress:
                on_progress(done, due)

        try:
            return downloads.fetch_model(name, advance, model, language.code)
        except DownloadError:
            bar.remove_task(task)
            raise


def say(console: "Console", line: str) -> None:
    console.print(line, markup=False, highlight=False, soft_wrap=True)
