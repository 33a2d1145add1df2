"""Finds models on disk, and downloads them: checked by hash, then moved into place whole."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

import platformdirs

from voice_models.engines import ENGINES, Job, Model, ModelFile, engines_for
from voice_models.report import DownloadError as DownloadError
from voice_models.report import Report
from voice_models.supervisor import Supervisor
from voice_models.worker import WorkerError

Progress = Callable[[int, int], None]
Folders = Mapping[str, Path]  # The user's own model folders, by engine.

MODELS = {name: engine.model for name, engine in ENGINES.items() if engine.model}
FIRST_LANGUAGE = "en"  # Its folders have no suffix.
_LOAD_SECONDS = 300.0


def cache_folder() -> Path:
    return platformdirs.user_cache_path("mafia-narrator", appauthor=False)


def models_folder() -> Path:
    return cache_folder() / "models"


def offline() -> bool:
    """Whether the environment forbids automatic downloads."""
    return os.environ.get("NARRATOR_OFFLINE", "").lower() not in ("", "0", "false", "no")


def _cached(name: str, language: str) -> Path:
    suffix = f"-{language}" if MODELS[name].per_language and language != FIRST_LANGUAGE else ""
    return models_folder() / f"{name}{suffix}"


def find_model(name: str, folder: Path | None = None, language: str = FIRST_LANGUAGE) -> Path | None:
    """The user's own folder if one is named, else the cache. None if that doesn't hold the model."""
    if name not in MODELS:
        return None
    place = folder.expanduser() if folder else _cached(name, language)
    try:
        return place if any(any(place.glob(mark)) for mark in MODELS[name].marks) else None
    except OSError:
        return None


def to_get(name: str, language: str) -> str:
    """What to type after `narrator models get`. The language is a code or a folder."""
    return (
        f"{name} --language {language}" if MODELS[name].per_language and language != FIRST_LANGUAGE else name
    )


def engines_to_try(job: Job, chosen: str, folders: Folders, language: str) -> list[str]:
    """The one that the user chose, if any, and then its stand-ins: those that are ready, best first."""

    def is_ready(name: str) -> bool:
        has_model = name not in MODELS or find_model(name, None, language)
        return name in folders or bool(has_model and ENGINES[name].serves(language))

    names = engines_for(job)
    if chosen not in names:
        return [name for name in names if is_ready(name)]
    # Whoever chooses an engine that can run here has turned down the better ones.
    others = names[names.index(chosen) :] if ENGINES[chosen].serves(language) else names
    return [chosen, *(name for name in others if name != chosen and is_ready(name))]


def folder_problem(name: str, folder: Path | None) -> Report | None:
    """Why a folder that the user named can't be used, or None."""
    if folder is None or find_model(name, folder):
        return None
    if not folder.expanduser().is_dir():
        return Report("downloads.not_a_folder", folder=str(folder), name=name)
    return Report("downloads.no_model", folder=str(folder), name=name, file=MODELS[name].marks[0])


def fetch_model(
    name: str, progress: Progress, model: Model | None = None, language: str = FIRST_LANGUAGE
) -> Path:
    """Downloads the model into the cache, unless it is there. `progress` is given bytes done and due."""
    from filelock import FileLock

    home, target = models_folder(), _cached(name, language)
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / f".{target.name}.lock"):
            if not find_model(name, target):
                _install(name, model or MODELS[name], target, progress)
    except OSError as error:
        raise DownloadError("downloads.unwritable", folder=str(home), cause=str(error.strerror)) from error
    return target


def _install(name: str, model: Model, target: Path, progress: Progress) -> None:
    # Kept after a failure, so that the next try carries on where this one stopped.
    staging = target.with_name(f".{target.name}.partial")
    staging.mkdir(exist_ok=True)
    _download(model, staging, progress)
    ready = _gather(model, staging)
    try:
        if not find_model(name, ready):
            raise DownloadError("downloads.not_a_model", file=PurePosixPath(model.files[0].path).name)
        if model.trial and ENGINES[name].installed and not all(file.sha256 for file in model.files):
            _try_loading(model, ready)
        shutil.rmtree(target, ignore_errors=True)
        move_into_place(ready, target)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def move_into_place(folder: Path, target: Path) -> Path:
    """Its files reach the disk first, or a power cut could leave empty ones under the final name."""
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    return folder.rename(target)


def _download(model: Model, staging: Path, progress: Progress) -> None:
    from voice_models import transfer

    urls = {file: _address(model, file) for file in model.files}
    sizes = {file: file.size or transfer.size_of(url) for file, url in urls.items()}
    done, due = 0, sum(sizes.values())
    for file, url in urls.items():
        path = staging / file.path
        checksum = file.sha256 or (transfer.hub_checksum(url) if model.revision else None)
        if not checksum and path.suffix != ".zip":  # A zip holds checksums of its own.
            raise DownloadError("downloads.unchecked", file=path.name)

        def report(count: int, before: int = done) -> None:
            progress(min(before + count, due), due)

        # If what an earlier try left turns out to be corrupt, the file is fetched again from its start.
        for _ in range(2 if path.exists() else 1):
            transfer.fetch(url, path, sizes[file], report)
            if _intact(path, sizes[file], checksum):
                break
            path.unlink()
        else:
            raise DownloadError("downloads.damaged", file=path.name)
        report(sizes[file])
        done += sizes[file]


def _try_loading(model: Model, folder: Path) -> None:
    """In a process of its own, since a bad model can abort its library."""
    worker = Supervisor("voice_models.model_trial")
    try:
        worker.start()
        worker.send((model.trial, folder))
        worker.receive(_LOAD_SECONDS)
    except WorkerError as error:
        raise DownloadError("downloads.unloadable", file=PurePosixPath(model.files[0].path).name) from error
    finally:
        worker.stop()


def _gather(model: Model, staging: Path) -> Path:
    """Puts the checked files in one folder, laid out as the model's library expects."""
    ready = staging / "ready"
    shutil.rmtree(ready, ignore_errors=True)
    ready.mkdir()
    for file in model.files:
        path = PurePosixPath(file.path)
        if path.suffix == ".zip":
            try:
                with ZipFile(staging / path) as archive:
                    archive.extractall(ready)
            except (BadZipFile, zlib.error):
                shutil.rmtree(ready)
            return ready / path.stem
        (staging / path).rename(ready / path.name)
    return ready


def _intact(path: Path, size: int, checksum: str | None) -> bool:
    if path.stat().st_size != size:
        return False
    # A checksum of 40 digits is Git's name for the file.
    digest = hashlib.sha1(b"blob %d\0" % size) if checksum and len(checksum) == 40 else hashlib.sha256()
    with path.open("rb") as stream:
        return not checksum or checksum.lower() == hashlib.file_digest(stream, lambda: digest).hexdigest()


def _address(model: Model, file: ModelFile) -> str:
    if model.revision is None:
        return f"{model.source}/{file.path}"
    from huggingface_hub import hf_hub_url

    return hf_hub_url(model.source, file.path, revision=model.revision)
