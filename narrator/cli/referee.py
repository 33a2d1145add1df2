"""`narrator referee`: plays scripted games, to settle "what happens if"."""

import json
from typing import Annotated, Any

import typer

from narrator.cli.reading.house_rules import read_file
from narrator.game.referee import Answer, RefereeReport, outcome, play, read_script
from narrator.game.spelling import SpokenNames
from narrator.words.language import WordedError, english
from narrator.words.phrase import Listed, Value
from narrator.words.typed_text import printable


def referee(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Scripted games, in TOML.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Play scripted games on the real rules, and say how each one stands."""
    failed = False
    for file in files:
        try:
            settled = settle(file)
            report = {"file": file, **settled}
            lines = [] if as_json else _in_words(settled)
        except WordedError as error:
            failed = True
            cause = str(error).removeprefix(f"{file}: ")
            report = {"file": file, "error": cause}
            lines = [english().text("referee.error", reason=cause)]
        for line in [json.dumps(report)] if as_json else [file, *(f"  {each}" for each in lines)]:
            print(printable(line))
    if failed:
        raise typer.Exit(1)


def settle(file: str) -> RefereeReport:
    """Raises WordedError if the file can't be read or holds an illegal move."""

    def played(document: dict[str, Any], spoken: SpokenNames) -> RefereeReport:
        script = read_script(document, spoken)
        return outcome(play(script), script.names)

    return read_file(file, played)


def _in_words(settled: RefereeReport) -> list[str]:
    say, result, growls = english().text, settled["result"], settled["growls"]
    lines = [say("referee.result", result=result) if result else say("referee.no_result")]
    width = max(map(len, settled["roles"]))
    for name, role in settled["roles"].items():
        notes = [say("referee.lives", count=settled["lives"][name])]
        notes += [say("referee.wins")] * (name in settled["winners"])
        for target, guilty in settled["checks"].get(name, ()):
            notes.append(say("referee.found_guilty" if guilty else "referee.found_clear", name=target))
        for effect, about, answer in settled["learned"].get(name, ()):
            notes.append(say(f"referee.learned_{effect}", name=about or "", answer=_slot(answer)))
        if fouls := settled.get("fouls", {}).get(name):
            notes.append(say("referee.fouls", count=fouls))
        if (move := settled.get("best_move")) and move[0] == name:
            notes.append(say("referee.best_move", names=Listed(tuple(move[1])), count=move[2]))
        lines.append(f"{name:<{width}}  {role:<14}  {say('list.between').join(notes)}")
    if growls:
        lines.append(say("referee.growls", count=len(growls), nights=Listed(tuple(growls))))
    return lines


def _slot(answer: Answer) -> Value:
    if isinstance(answer, list):
        return Listed(tuple(answer))
    return ("yes" if answer else "no") if answer is None or isinstance(answer, bool) else answer
