"""Data folders with past games in them."""

import itertools
import os
from dataclasses import replace
from datetime import datetime

from narrator.saves.club.history import History
from narrator.saves.club.past import HistoryEntry, PastBestMove, PastGame, PastSeat, Points
from tests.support import first_release

_IDS = itertools.count()
_SIDES = {"villager": "town", "mafia": "gang", "minion": "ally", "jester": "alone"}


def game(result, day="2026-03-14", best_move=None, points=None, **roles):
    """Such as `game("town", Ana="villager", Ben="mafia")`. Whoever is called Bot is a computer."""
    winning = {"town": ("town",), "mafia": ("gang", "ally"), "jester": ("alone",), "draw": ()}[result]
    seats = [
        PastSeat(name, role, role, _SIDES[role], _SIDES[role] in winning, True, name == "Bot")
        for name, role in roles.items()
    ]
    move = best_move and PastBestMove(best_move[0], [0, 1, 2], best_move[1])
    return PastGame(
        f"g{next(_IDS)}", f"{day}T21:00:00+00:00", "classic", result, 3, seats, points or Points(), move
    )


def keep(folder, *games, details=b"{}"):
    History(folder).add([HistoryEntry(replace(each), details) for each in games])


def put_journals(folder, journals, when="2026-01-09T22:15"):
    """After those that are there, as if last written at that local time."""
    for number, data in enumerate(journals, len(list(folder.glob("journal-*"))) + 1):
        path = folder / f"journal-{number:06}.jsonl"
        path.write_bytes(data)
        if when:
            os.utime(path, (datetime.fromisoformat(when).timestamp(),) * 2)


def journals_of_the_release(name):
    return [text.encode() for text in first_release.read(name)["journals"]]
