"""Makes the history's entries from games, and from the journals that hold them."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from narrator.game.events import Briefing, GameOver
from narrator.game.options import Options
from narrator.saves import schema
from narrator.saves.club.past import HistoryEntry, PastBestMove, PastGame, PastSeat, Points
from narrator.saves.files import EVENING_SECONDS
from narrator.saves.recovery import recover
from narrator.saves.saved import Saved, SavedGame
from narrator.saves.wall_clock import WALL_CLOCK
from narrator.story.drama.record import GameSoFar
from narrator.story.full_log import with_public_deeds
from narrator.table.members import Room

# Where a journal of any format goes back to the lobby, and where it has a whole game.
# No player's name can match these, since a string's quotes are escaped.
_PUT_AWAY = re.compile(rb'"opening"(?::|\],)null')
_SNAPSHOT = b'"opening":{'


@dataclass(frozen=True)
class Details:
    rules: Briefing
    titles: dict[str, str]
    ending: GameOver


class NotYetToldError(Exception):
    """The game is decided, and the room has still to hear how."""


def points_in(options: Options) -> Points:
    return Points(float(options.win_points), float(options.best_move_two), float(options.best_move_three))


def entry_of(room: Room, game: SavedGame, ended: float) -> HistoryEntry:
    """The game must be over."""
    state, members = game.state, {member.id: member for member in room.members}
    over = next(event for event in reversed(state.log) if isinstance(event, GameOver))
    seats = [
        PastSeat(
            member.name,
            state.role(seat).id,
            over.dealt[seat],
            state.role(seat).side,
            seat in over.winners,
            seat in over.alive,
            member.bot,
            state.players[seat].fouls,
            member.gender,
            member.phone,
            member.namesake,
            gang=state.players[seat].card.gang,
            trade=member.trade or game.notes.trades.get(seat, ""),
            chose_trade=bool(member.trade),
        )
        for seat, member in enumerate(members[id] for id in game.opening.seats)
    ]
    _note_fates(seats, GameSoFar(state.log), over)
    for seat, points in game.notes.bonuses.items():
        seats[seat].bonus = points
    past = PastGame(
        _id(room, game),
        WALL_CLOCK.local(ended).isoformat(timespec="seconds"),
        state.rules.preset,
        over.result,
        state.round,
        seats,
        points_in(state.rules.options),
    )
    if move := state.best_move:
        past.best_move = PastBestMove(
            move.seat, [*move.suspects], move.found, seats[move.seat].side == "town"
        )
    details = Details(state.rules.briefing(), state.rules.titles, with_public_deeds(over, state.log))
    return HistoryEntry(past, schema.dump(details))


def _note_fates(seats: list[PastSeat], record: GameSoFar, over: GameOver) -> None:
    kills = {deed.targets: deed for deed in over.timeline if (deed.what, deed.outcome) == ("kill", "out")}
    for number, seat in enumerate(seats):
        seat.first_out = number == record.first_out
        if verdict := record.voted_out.get(number):
            against = record.stands(["nominated", "voted"], on=number, round=verdict.round)
            seat.fate, seat.put_out_by = "vote", sorted({stand.seat for stand in against})
        elif number in record.taken_by_night:
            seat.fate, seat.put_out_by = "night", list(kills[number,].actors) if (number,) in kills else []


def load_details(data: bytes) -> Details:
    return schema.load(Details, json.loads(data))


def entry_in(journal: Path, following: Path | None) -> HistoryEntry | None:
    """None if no game ended in it. Raises NotYetToldError, NewerFormatError or OSError."""
    saved, put_away = _last_game(journal)
    if not (saved and saved.game and saved.game.state.result):
        return None
    written = journal.stat().st_mtime
    if saved.game.curtain and not put_away:
        if following is None and WALL_CLOCK.now() - written < EVENING_SECONDS:
            raise NotYetToldError
        # After damage a game goes on in another file, where this ending may have been undone.
        later = _last_game(following)[0] if following else None
        if later and later.game and _id(later.room, later.game) == _id(saved.room, saved.game):
            return None
    return entry_of(saved.room, saved.game, written)


def _last_game(journal: Path) -> tuple[Saved | None, bool]:
    """As it stood before the table went back to the lobby, and whether the table did."""
    data = journal.read_bytes()
    if put_away := _PUT_AWAY.search(data):
        data = data[: put_away.start()]
    # A sound journal's last two snapshots say all that matters.
    snapshot = data.rfind(_SNAPSHOT, 0, max(0, data.rfind(_SNAPSHOT)))
    recovery = recover(data[data.rfind(b"\n", 0, max(0, snapshot)) + 1 :])
    return (recover(data) if recovery.damaged_lines else recovery).saved, bool(put_away)


def _id(room: Room, game: SavedGame) -> str:
    """Made of facts that never change during a game. It is a hash, since no seed is ever shown."""
    dealt = [player.dealt.role for player in game.state.players]
    facts = [room.evening, room.game, game.opening.story_seed, game.state.rules.preset, dealt]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]
