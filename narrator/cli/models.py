"""`narrator models`: lists and downloads the speech models."""

from typing import Annotated

import typer
from rich.console import Console

from narrator.cli import options
from narrator.daemon.audio.language_file import model_for
from narrator.daemon.audio.models import fetch, found, purpose_of, say
from narrator.daemon.wording import phrase_of, text, worded
from narrator.words.language import WordedError
from voice_models import downloads
from voice_models.downloads import MODELS, DownloadError
from voice_models.engines import ENGINES

models = typer.Typer(rich_markup_mode=None)


@models.callback(invoke_without_command=True)
def list_models(context: typer.Context, language: options.LanguageName = None) -> None:
    """List the speech models, or download them with `get`."""
    spoken = options.choose_language(language)
    if context.invoked_subcommand:
        return
    for name in MODELS:
        model = model_for(name, spoken)
        state = text("models.downloaded" if found(name, spoken) else "models.missing")
        size = text("models.megabytes", size=round(model.size / 1e6)) if model.size else ""
        purpose = worded(purpose_of(name))
        if not ENGINES[name].installed:
            purpose = text("models.unusable", purpose=purpose)
        print(f"{name:<8} {state:<11} {size:>7}  {purpose}")
    print("\n" + text("models.kept", folder=str(downloads.models_folder())))


@models.command()
def get(
    names: Annotated[list[str], typer.Argument(help=f"Any of {', '.join(MODELS)}.")],
    language: options.LanguageName = None,
) -> None:
    """Download models into the user's cache folder."""
    spoken, console = options.choose_language(language), Console()
    if unknown := [name for name in names if name not in MODELS]:
        raise WordedError("usage.no_such_model", name=repr(unknown[0]), names=", ".join(MODELS))
    failed = False
    for name in dict.fromkeys(names):
        try:
            folder = found(name, spoken) or fetch(name, spoken, console)
            say(console, text("models.found", name=name, folder=str(folder)))
        except DownloadError as error:
            failure = text("models.failed", name=name, cause=phrase_of(error.report))
            say(Console(stderr=True), f"narrator: {failure}")
            failed = True
    if failed:
        raise typer.Exit(1)
