"""The table of commands."""

import importlib
import io
import sys
from typing import Annotated

import typer

from narrator import __version__
from narrator.daemon import log
from narrator.daemon.wording import worded
from narrator.words.language import WordedError

# Command name -> "module:attribute" within narrator.cli. The attribute is a function or a typer.Typer.
COMMANDS = {
    "play": "play:play",
    "demo": "demo:demo",
    "hear": "hear:hear",
    "understand": "understand:understand",
    "models": "models:models",
    "doctor": "doctor:doctor",
    "box": "box:box",
    "card": "card:card",
    "rules": "rules:rules",
    "referee": "referee:referee",
    "simulate": "simulate:simulate",
    "odds": "odds_table:odds",
    "daily": "daily:daily",
    "history": "records.history:history",
    "league": "records.league:league",
    "stories": "stories:stories",
    "languages": "languages:languages",
}


def build(names: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback()
    def _about(  # `run` acts on these two, which are declared here for --help
        version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
        verbose: Annotated[bool, typer.Option("--verbose", help="With any command: show the log.")] = False,
    ) -> None:
        """A moderator for Mafia that speaks aloud. With no command, it hosts games."""

    for name in names:
        module, attribute = COMMANDS[name].split(":")
        command = getattr(importlib.import_module(f"narrator.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal can't show is no reason to stop
    arguments = [each for each in sys.argv[1:] if each != "--verbose"]
    if arguments[:1] == ["--version"]:
        print("mafia-narrator", __version__)
        return
    log.start(verbose="--verbose" in sys.argv)
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "play")
    # Loading only the command that was asked for keeps launch quick.
    app = build([arguments[0]] if arguments[0] in COMMANDS else list(COMMANDS))
    try:
        app(arguments, prog_name="narrator")
    except WordedError as error:
        print(f"narrator: {worded(error.phrase)}", file=sys.stderr)
        sys.exit(2)
