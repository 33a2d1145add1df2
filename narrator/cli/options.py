"""Command-line options that several commands share, and reading them."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from narrator.cli.languages import playable_language
from narrator.daemon import wording
from narrator.daemon.audio.choices import EVERY_ADDRESS as EVERY_ADDRESS
from narrator.words.language import Language, WordedError
from narrator.words.typed_text import plain

if TYPE_CHECKING:
    from narrator.saves.records import Preferences
    from narrator.story.packs.pack import Pack


Rules = Annotated[str | None, typer.Option(metavar="PRESET|FILE", help="A preset, or a file of house rules.")]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="An option, a role's count or a setting. Repeatable."),
]
Seats = Annotated[int | None, typer.Option(help="How many seats. Eight, if the preset allows.")]
Seed = Annotated[int | None, typer.Option(help="Makes deals, stories and computer players repeatable.")]
PackFile = Annotated[Path | None, typer.Option("--pack", metavar="FILE", help="A story pack of your own.")]
LanguageName = Annotated[
    str | None,
    typer.Option("--language", metavar="CODE|DIR", help="Such as es or ru, or the folder of a language."),
]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")]
Code = Annotated[str | None, typer.Option(metavar="ABCD", help="The room code: four letters.")]
DataDir = Annotated[Path | None, typer.Option(metavar="DIR", help="Where the journal and settings are kept.")]
TimeScale = Annotated[float, typer.Option(metavar="X", help="Runs the clock X times as fast.")]
PublicUrl = Annotated[str | None, typer.Option(metavar="URL", help="The address that a proxy gives phones.")]
NoBrowser = Annotated[
    bool,
    typer.Option(
        "--no-browser", envvar="NARRATOR_NO_BROWSER", help="Don't open the table screen on this machine."
    ),
]

DEFAULT_PORT = 8642
INTERRUPTED = 130  # the exit status after Ctrl-C


def choose_language(name: str | None) -> Language:
    """Applies --language. The terminal, the voice and the ears all take it."""
    if name is not None:
        wording.use_language(playable_language(name))
    return wording.language()


def with_language(preferences: "Preferences", name: str | None) -> "Preferences":
    """--language becomes the host's setting. Without it, the setting stands."""
    settings = preferences.settings
    with suppress(WordedError):  # the setting may name a folder that has gone
        choose_language(name or settings.language)
    chosen = choose_language(name).id
    changed = settings if chosen == settings.language else replace(settings, language=chosen, voice="")
    return replace(preferences, settings=changed)


def data_folder(given: Path | None) -> Path:
    import platformdirs

    return given or platformdirs.user_data_path("mafia-narrator", appauthor=False)


def with_choices(preferences: "Preferences", rules: str | None, sets: Sequence[str] | None) -> "Preferences":
    """Applies --rules and --set, which takes the host's settings as well as the rules' keys."""
    from narrator.cli.reading.house_rules import with_rules
    from narrator.show import settings

    for_the_rules, chosen = [], preferences.settings
    for pair in sets or ():
        key, _, value = pair.partition("=")
        if plain(key) == "language":
            chosen = with_language(replace(preferences, settings=chosen), value).settings
        elif plain(key) in settings.SETTINGS:
            try:
                chosen = settings.changed(chosen, plain(key), value)
            except WordedError as reason:
                raise WordedError("usage.set", reason=reason.phrase) from None
        else:
            for_the_rules.append(pair)
    return replace(with_rules(preferences, rules, for_the_rules), settings=chosen)


def read_pack(path: Path) -> "Pack":
    from narrator.cli.reading.toml_file import read_document
    from narrator.story.packs.pack import load_pack

    return load_pack(read_document(path).data, str(path), wording.language())


def own_pack(path: Path | None) -> "Pack | None":
    if path is None:
        return None
    pack, spoken = read_pack(path), wording.language()
    if pack.language.code != spoken.code:
        codes = {"written": pack.language.code, "spoken": spoken.code}
        print(spoken.text("stories.other_language", file=str(path), **codes), file=sys.stderr)
    return pack
