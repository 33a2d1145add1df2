"""`narrator referee`: plays scripted games, to settle "what happens if"."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from narrator.cli.errors import UsageError

if TYPE_CHECKING:
    from narrator.game.referee import Outcome


def referee(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Scripted games, in TOML.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Play scripted games on the real rules, and say how each one stands."""
    from narrator.game.spelling import printable

    failed = False
    for file in files:
        try:
            settled = settle(file)
            lines = [json.dumps({"file": file, **settled})] if as_json else [file, *_in_words(settled)]
        except UsageError as error:
            failed = True
            cause = str(error).removeprefix(f"{file}: ")
            lines = [json.dumps({"file": file, "error": cause})] if as_json else [file, f"  error: {cause}"]
        for line in lines:
            print(printable(line))
    if failed:
        raise typer.Exit(1)


def settle(file: str) -> "Outcome":
    """Raises UsageError if the file can't be read or holds an illegal move."""
    from narrator.cli.toml_file import read_toml
    from narrator.game.actions import IllegalMoveError
    from narrator.game.referee import outcome, play
    from narrator.game.script import read_script
    from narrator.game.spelling import SetupError

    try:
        script = read_script(read_toml(file))
        return outcome(play(script), script.names)
    except (SetupError, IllegalMoveError) as error:
        raise UsageError(f"{file}: {error}") from None


def _in_words(settled: "Outcome") -> list[str]:
    lines = [f"  result: {settled['result'] or 'none yet'}"]
    width = max(map(len, settled["roles"]))
    for name, role in settled["roles"].items():
        lives = settled["lives"][name]
        notes = [{0: "out", 1: "alive"}.get(lives, f"{lives} lives")]
        notes += ["wins"] * (name in settled["winners"])
        for target, guilty in settled["checks"].get(name, ()):
            notes.append(f"found {target} {'guilty' if guilty else 'clear'}")
        lines.append(f"  {name:<{width}}  {role:<14}  {', '.join(notes)}")
    return lines
