"""`narrator box`: makes this machine a box with no screen, or undoes that."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from narrator.cli import options
from narrator.cli.sound_options import MakeSound, with_sound
from narrator.daemon.box import install as system
from narrator.daemon.box.files import KEEPER, box_files
from narrator.daemon.box.machine import FOLDER, installed_box
from narrator.daemon.wording import text
from narrator.words.language import WordedError
from narrator.words.typed_text import plain

if TYPE_CHECKING:
    from narrator.daemon.audio.sound import Sound

box = typer.Typer(rich_markup_mode=None, help="Make this machine a box with no screen, or undo that.")

_Yes = Annotated[bool, typer.Option("--yes", help="Go ahead without asking.")]
_ON_THE_CARD = ("wifi_name", "password", "port", "code")
_FOLDER_VARIABLES = ("XDG_CACHE_HOME", "XDG_DATA_HOME")  # Or the service would miss the models and the games.


@box.command()
@with_sound()
def install(
    country: Annotated[str | None, typer.Option(metavar="XX", help="Where the radio is: US, ES...")] = None,
    wifi_name: Annotated[str | None, typer.Option(help="Of its own Wi-Fi. At first, Mafia.")] = None,
    password: Annotated[str | None, typer.Option(help="Of its own Wi-Fi. At first, a random one.")] = None,
    own_wifi_only: Annotated[
        bool | None, typer.Option("--own-wifi-only/--known-wifi-first", help="Whether to join no other.")
    ] = None,
    interface: Annotated[str | None, typer.Option(help="The radio, if there are several.")] = None,
    port: Annotated[int | None, typer.Option(min=1024, max=65535, help="The game's port.")] = None,
    code: options.Code = None,
    language: options.LanguageName = None,
    yes: _Yes = False,
    *,
    make_sound: MakeSound,
) -> None:
    """Host games from power-on, on a known Wi-Fi or its own. Says what it will change, and asks."""
    from narrator.daemon.box.choices import settings_for
    from narrator.daemon.box.models import prepare_models
    from narrator.daemon.checkup.sound import check_voice_choice

    options.choose_language(language)
    user, sound = system.this_user(), make_sound()
    wifi = {"wifi_name": wifi_name, "password": password, "own_wifi_only": own_wifi_only}
    before = None
    with suppress(WordedError):  # Damaged settings are replaced.
        before = installed.settings if (installed := installed_box()) else None
    settings = settings_for(
        before, options.DEFAULT_PORT, **wifi, country=country, interface=interface, port=port, code=code
    )
    environment = {name: os.environ[name] for name in _FOLDER_VARIABLES if name in os.environ}
    files = box_files(settings, user, _game_command(sound, bool(language)), environment)

    print(text("box.plan", user=user.name, keeper=KEEPER, name=settings.wifi_name, country=settings.country))
    print(*(f"    {path}" for path in files), sep="\n")
    if packages := system.missing_packages():
        print(text("box.plan_packages", packages=" ".join(packages)))
    if before and any(getattr(before, key) != getattr(settings, key) for key in _ON_THE_CARD):
        print(text("box.plan_new_card"))
    _ask(yes)
    prepare_models(sound)
    if voice := sound.voice_config():  # Its speed is tried now, and not while the first guests wait.
        print(*(finding.text for finding in check_voice_choice(voice)), sep="\n")
    system.install(user, files)
    print("\n" + text("box.installed", name=settings.wifi_name, password=settings.password))


@box.command()
def remove(language: options.LanguageName = None, yes: _Yes = False) -> None:
    """Undo `install`. Games, settings and models are kept."""
    options.choose_language(language)
    if not FOLDER.exists():
        raise WordedError("box.not_a_box")
    user = system.this_user()
    changes = system.changes_so_far() or system.Changes(user.name)
    print(text("box.removal_plan"), *(f"    {path}" for path in changes.files), sep="\n")
    if changes.packages:
        print(text("box.packages_stay", packages=" ".join(changes.packages)))
    _ask(yes)
    system.remove(changes)
    print(text("box.removed"))


def _ask(yes: bool) -> None:
    with suppress(EOFError):
        yes = yes or plain(input(f"\n{text('box.ask')} ")) in map(plain, text("box.yes_words").split())
    if not yes:
        print(text("box.declined"))
        raise typer.Exit(1)


def _game_command(sound: "Sound", with_language: bool) -> list[str]:
    """Not script/run, which may want the internet."""
    chosen = {name: getattr(sound, name) for name in ("voice", "ears", "wake", "speaker", "microphone")}
    chosen |= {f"{name}-model": path.expanduser().absolute() for name, path in sound.folders.items()}
    chosen |= {"language": sound.language.id if with_language else None}
    given = [f"--{name}={value}" for name, value in chosen.items() if value not in (None, "auto")]
    return [sys.executable, "-P", "-m", "narrator", "play", "--offline", *given]
