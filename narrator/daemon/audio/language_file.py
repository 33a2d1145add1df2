"""Reads language.toml, in which a language names what speaks and hears it."""

from dataclasses import replace
from functools import cache
from pathlib import PureWindowsPath
from typing import Any

from narrator.words.language import Language, WordedError
from narrator.words.phrase import Phrase
from voice_models.downloads import MODELS
from voice_models.engines import Model, ModelFile

FILE = "language.toml"


def system_voice(language: Language) -> str:
    table = _read(language)
    models = {name: dict for name, model in MODELS.items() if model.per_language}
    _check(language, table, "", system_voice=str, **models)
    return str(table.get("system_voice") or language.code).lower().replace("_", "-")


def model_for(name: str, language: Language) -> Model:
    """It has no files if the language names none."""
    model = MODELS[name]
    if not model.per_language:
        return model
    table = _read(language).get(name, {})
    _check(language, table, name, source=str, revision=str, files=list)
    for file in table.get("files", ()):
        _check(language, file, f"{name}.files", path=str, size=int, sha256=str)
        path = PureWindowsPath(file.get("path", ""))  # It knows both kinds of slash.
        if path.anchor or not path.name or ".." in path.parts:
            raise _mistake(language, Phrase("usage.language_value", key=f"{name}.files.path"))
    files = tuple(ModelFile(**file) for file in table.get("files", ()))
    source, revision = table.get("source", "").rstrip("/"), table.get("revision")
    if files and not source:
        raise _mistake(language, Phrase("usage.language_value", key=f"{name}.source"))
    revision = None if "://" in source else revision or "main"
    return replace(model, source=source, revision=revision, files=files)


@cache
def _read(language: Language) -> dict[str, Any]:
    try:
        return language.table(FILE)
    except WordedError as error:
        raise _mistake(language, error.phrase) from None


def _check(language: Language, table: object, place: str, /, **kinds: type) -> None:
    if not isinstance(table, dict):
        raise _mistake(language, Phrase("usage.language_value", key=place))
    for key, value in table.items():
        if key not in kinds:
            raise _mistake(language, Phrase("usage.language_key", key=key, keys=", ".join(kinds)))
        if not isinstance(value, kinds[key]):
            raise _mistake(language, Phrase("usage.language_value", key=f"{place}.{key}".lstrip(".")))


def _mistake(language: Language, cause: Phrase) -> WordedError:
    return WordedError("toml.in_file", file=str(language.folder / FILE), cause=cause)
