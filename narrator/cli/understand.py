"""`narrator understand`: reads typed requests as the narrator would."""

import io
import json
import sys
from typing import Annotated

import typer

from narrator.cli import options
from narrator.daemon.audio.interpreter import grammar_for, request_of
from narrator.daemon.wording import complain, text
from narrator.requests.names import vocabulary
from narrator.requests.request import ME, THAT, Request
from narrator.show.commands import DEFINITIONS
from narrator.words.language import WordedError
from narrator.words.phrase import Listed

Players = Annotated[str, typer.Option(metavar="A,B,...", help="The players' names, in the order of seats.")]


def understand(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
    details: Annotated[bool, typer.Option(help="With --json, print all that was understood.")] = False,
    players: Players = "",
    language: options.LanguageName = None,
) -> None:
    """Reads requests from standard input, one a line, and prints what each asks for."""
    from voice_models.understanding.loading import load_understander

    spoken = options.choose_language(language)
    understander = load_understander(grammar_for(spoken), vocabulary(spoken, seated(players)), complain)
    shown = all_fields if details else main_fields
    for line in io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"):
        typed = line.strip()
        request = request_of(understander.understand(typed), typed)
        print(json.dumps(shown(request)) if as_json else _worded(request), flush=True)


def seated(players: str) -> list[str]:
    """The names in --players."""
    names = [name.strip() for name in players.strip().removesuffix(",").split(",")] if players.strip() else []
    for seat, name in enumerate(names):
        if not name:
            raise WordedError("understand.empty_name")
        if name.casefold() in map(str.casefold, names[:seat]):
            raise WordedError("understand.name_twice", name=name)
    return names


def main_fields(request: Request | None) -> dict[str, object]:
    """What is to be done or answered first. Null for what would be asked about, declined or followed up.

    The slots that only narrow a question down are left out, but for whose vote it is about. So is a
    count of one role.
    """
    if request is None or request.command not in DEFINITIONS or request.missing or request.unexplained:
        return {"command": None}
    definition = DEFINITIONS[request.command]
    slots = {slot: value for slot, value in request.slots.items() if value not in (ME, THAT)}
    unnamed = any(required and slot not in slots for slot, required in definition.slots.items())
    if unnamed or definition.kind in ("declined", "follow_up"):
        return {"command": None}
    if definition.kind == "question":
        voter = ("player",) if request.command == "votes" else ()
        slots = {slot: value for slot, value in slots.items() if definition.slots.get(slot) or slot in voter}
    if request.command in ("add_role", "remove_role") and slots.get("count") == 1:
        del slots["count"]
    return {"command": request.command, **slots}


def all_fields(request: Request | None) -> dict[str, object]:
    if request is None:
        return {"command": None}
    more = {
        "missing": request.missing,
        "candidates": request.candidates or None,
        "polar": request.polar,
        "unexplained": request.unexplained or None,
        "then": request.then and all_fields(request.then),
    }
    return {"command": request.command, **request.slots, **{k: v for k, v in more.items() if v is not None}}


def _worded(request: Request | None) -> str:
    if request is None:
        return text("understand.nothing")
    said = " ".join([request.command, *(f"{slot}={value}" for slot, value in request.slots.items())])
    if request.candidates:
        said = text("understand.close", command=said, candidates=Listed(request.candidates, "or"))
    elif request.missing:
        said = text("understand.missing", command=said, slot=request.missing)
    elif request.unexplained:
        said = text("understand.unexplained", command=said, words=request.unexplained)
    return f"{said}; {_worded(request.then)}" if request.then else said
