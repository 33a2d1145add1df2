"""Reads the `requests` folder of a language."""

from functools import cache
from pathlib import Path
from typing import Any

from narrator.words.language import Language, english


def _owner(language: Language) -> Language:
    """A language with no such folder takes its requests in English."""
    return language if (language.folder / "requests").is_dir() else english()


def folder(language: Language) -> Path:
    return _owner(language).folder / "requests"


@cache
def table(language: Language, file: str) -> dict[str, Any]:
    return _owner(language).table(f"requests/{file}.toml")


def tables(language: Language, subfolder: str) -> list[dict[str, Any]]:
    paths = sorted((folder(language) / subfolder).glob("*.toml"))
    return [table(language, f"{subfolder}/{path.stem}") for path in paths]


def added_examples(language: Language) -> list[dict[str, Any]]:
    """The one of the examples' tables that is learned after the others, if there is one."""
    return [table(language, "examples/added")] if (folder(language) / "examples/added.toml").exists() else []
