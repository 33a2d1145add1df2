"""`narrator history`: past games, and the telling of one."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from narrator.cli import options
from narrator.cli.records import files
from narrator.cli.records.printing import preset_name, print_table, shown
from narrator.cli.records.spreadsheet import Cell, as_text, write_csv
from narrator.daemon.wording import text
from narrator.saves.club.history import History
from narrator.saves.club.league import tidied
from narrator.saves.club.past import MOST_BONUS, PastGame
from narrator.saves.club.regulars import Regulars
from narrator.words.language import WordedError
from narrator.words.phrase import Listed
from narrator.words.typed_text import plain, quoted

Which = Annotated[str | None, typer.Argument(metavar="[GAME]", help="A game's number, or 'last'.")]
_ABOUT_BONUS = "Set what the judge adds to a player in GAME, such as 0.3 or -0.5."
Bonus = Annotated[tuple[str, str] | None, typer.Option(metavar="NAME POINTS", help=_ABOUT_BONUS)]

_CSV_HEADS = (
    *("game", "date", "time", "preset", "result", "rounds", "counts", "seat", "name", "regular", "role"),
    *("dealt", "side", "won", "alive", "computer", "fouls", "best_move", "points", "bonus"),
)


def history(
    which: Which = None,
    since: files.Since = None,
    as_json: files.AsJson = False,
    csv_file: files.CsvFile = None,
    bonus: Bonus = None,
    language: options.LanguageName = None,
    data_dir: options.DataDir = None,
) -> None:
    """List the finished games, or tell one."""
    options.choose_language(language)
    since = files.read_day("--since", since)
    kept, settings = files.read_files(options.data_folder(data_dir))
    if bonus:
        _set_bonus(kept, which, *bonus)
    every = kept.games
    regulars = Regulars(every, settings)
    games = (
        [game for game in every if game.day >= (since or "")] if which is None else [_chosen(every, which)]
    )
    if csv_file:
        write_csv(csv_file, _CSV_HEADS, _csv_rows(games, regulars), bool(language))
    if csv_file and not as_json:
        print(text("league.written", count=sum(len(game.seats) for game in games), path=str(csv_file)))
    elif which is not None:
        from narrator.cli.records.past_game import GameReport

        report = GameReport(games[0], kept.details(games[0]))
        print(json.dumps(_fields(games[0], regulars) | report.fields())) if as_json else report.show(regulars)
    elif as_json:
        print(json.dumps({"games": [_fields(game, regulars) for game in games]}))
    elif games:
        heads = ("number", "ended", "preset", "players", "rounds", "result", "note")
        print_table(heads, map(_row, games), left={1, 2, 5, 6})
    else:
        print(text("league.none_since", day=since) if since else text("league.none_yet"))


def _chosen(games: Sequence[PastGame], which: str) -> PastGame:
    if not games:
        raise WordedError("league.none_to_tell")
    if which.strip().lower() == "last":
        return games[-1]
    number = re.fullmatch(r"\s*#?(\d{1,9})\s*", which)
    for game in games:
        if number and game.number == int(number[1]):
            return game
    raise WordedError("league.no_such_game", value=shown(which[:40]), most=str(games[-1].number))


def _set_bonus(kept: History, which: str | None, name: str, typed: str) -> None:
    if which is None:
        raise WordedError("league.bonus_needs_game")
    game = _chosen(kept.games, which)
    if not game.counts:
        raise WordedError("league.bonus_does_not_count")
    number = typed.strip().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    well_formed = re.fullmatch(r"[+-]?([0-9]{1,2}|[0-9]{0,2}\.[0-9]{1,2})", number)
    if not well_formed or abs(float(number)) > MOST_BONUS:
        raise WordedError("league.bad_bonus", value=quoted(typed), most=MOST_BONUS)
    names = [seat.name for seat in game.seats]
    with_the_name = [each for each in names if plain(each) == plain(name)]
    if name not in names and len(with_the_name) != 1:
        raise WordedError("league.not_in_game", name=quoted(name), names=Listed(tuple(map(shown, names))))
    kept.set_bonus(game.id, names.index(name if name in names else with_the_name[0]), float(number))
    if kept.unsaved:
        raise WordedError("league.unwritable", path=str(kept.path), cause=str(kept.unsaved.strerror))


def _row(game: PastGame) -> list[str]:
    return [
        str(game.number),
        f"{game.day} {game.ended[11:16]}",
        preset_name(game.preset),
        str(len(game.seats)),
        str(game.rounds),
        text(f"league.result_{game.result}"),
        "" if game.counts else text("league.with_computers"),
    ]


def _fields(game: PastGame, regulars: Regulars) -> dict[str, Any]:
    move, counts = game.best_move, game.counts
    return {
        "number": game.number,
        "ended": game.ended,
        "preset": game.preset,
        "result": game.result,
        "rounds": game.rounds,
        "counts": counts,
        "seats": [
            {
                "seat": number,
                "name": seat.name,
                "regular": None if seat.computer else regulars.of(seat),
                "role": seat.role,
                "dealt": seat.dealt,
                "side": seat.side,
                "won": seat.won,
                "alive": seat.alive,
                "computer": seat.computer,
                "fouls": seat.fouls,
                "bonus": tidied(seat.bonus),
                "points": tidied(score) if counts else 0,
            }
            for number, (seat, score) in enumerate(zip(game.seats, game.scores(), strict=True), 1)
        ],
        "best_move": move
        and {"seat": move.seat + 1, "suspects": [seat + 1 for seat in move.suspects], "found": move.found},
    }


def _csv_rows(games: Sequence[PastGame], regulars: Regulars) -> Iterator[list[Cell]]:
    """One for each seat of each game, with the same fields as the JSON."""
    for game in games:
        fields = _fields(game, regulars)
        fields |= {"game": game.number, "date": game.day, "time": game.ended[11:16]}
        move = fields["best_move"]
        for seat in fields["seats"]:
            cells = (
                fields | seat | {"best_move": move["found"] if move and move["seat"] == seat["seat"] else ""}
            )
            cells |= {
                head: as_text(seat[head]) for head in ("name", "regular", "role", "dealt") if seat[head]
            }
            yield [int(cells[head]) if type(cells[head]) is bool else cells[head] for head in _CSV_HEADS]
