"""Sport Mafia through the journal and into the history, with fouls and undo at random."""

from contextlib import suppress
from random import Random

import pytest

from narrator.game.actions import Advance, Choose, Foul, IllegalMoveError, Undo
from narrator.game.engine import apply
from narrator.game.offers import offers
from narrator.game.setup import Setup
from narrator.game.setup.deal import deal
from narrator.saves.club.entries import entry_of
from narrator.saves.club.history import History
from narrator.saves.club.past import Points
from narrator.saves.journal import Journal, Saved, SavedGame, recover
from narrator.saves.records import Opening, Preferences
from narrator.table.members import Member, Room
from tests.game.sport import Sport
from tests.support.past_games import put_journals
from tests.support.table import MemoryStore


def moves(game, chance):
    while not game.state.result:
        for seat in range(10):
            for offer in offers(game.state, seat)[:1]:
                # The gang shoots as one, or it would always miss.
                picks = (
                    offer.targets[:1] if offer.verb == "kill" else chance.sample(offer.targets, offer.pick)
                )
                yield Choose(seat, offer.verb, tuple(picks))
        yield chance.choices([Advance(), Foul(chance.randrange(10)), Undo()], [10, 2, 2])[0]


def play(seed):
    """The journal, and how things stood at each of its lengths."""
    chance, store, stood = Random(seed), MemoryStore(), {}
    members = [Member(f"p{seat}", f"Guest {seat}", "fox") for seat in range(10)]
    rules = Setup("sport").changed("win_points", 2).rules(10)
    game = SavedGame(Opening(tuple(each.id for each in members), seed, ()), deal(rules, chance))
    saved, journal = Saved(Room("ABCD", members), game), Journal(store)
    for action in moves(game, chance):
        with suppress(IllegalMoveError):
            before, game.state = game.state, apply(game.state, action, chance)[0]
            game.curtain = before if chance.random() < 0.3 and not game.state.result else None
            game.unsaved.append(action)
            journal.commit(saved, Preferences())
            stood[len(store.files[-1])] = game.state, game.curtain
    return store.files[-1], stood


def test_any_line_gives_back_the_state_and_the_curtain():
    journal, stood = play(1)
    assert b'"is":"Undone"' in journal and b'"is":"Fouled"' in journal
    for end in Random(0).sample(sorted(stood), 40):
        game = recover(journal[:end]).saved.game
        assert (game.state, game.curtain) == stood[end]


def test_fouls_the_best_move_and_the_points_are_kept(tmp_path):
    journal, stood = play(1)
    state, _ = stood[len(journal)]
    put_journals(tmp_path, [journal])
    history = History(tmp_path)
    history.catch_up()
    (past,), move = History(tmp_path).games, state.best_move
    assert [seat.fouls for seat in past.seats] == [player.fouls for player in state.players] != [0] * 10
    assert (past.best_move.seat, past.best_move.suspects) == (move.seat, list(move.suspects))
    assert past.best_move.found == sum(state.role(seat).side == "gang" for seat in move.suspects)
    assert past.points == Points(2, 0.5, 0.7)


@pytest.mark.parametrize(
    ("victim", "named", "points"), [("E", "A B", 0.5), ("E", "A B C", 0.7), ("C", "A B", 0)]
)
def test_in_sport_a_best_move_earns_a_town_player_points(victim, named, points):
    game = (
        Sport().nominate().shoot(victim).until("best_move").do(**{victim: f"best_move {named}"}).until("over")
    )
    members = [Member(f"p{seat}", f"Guest {seat}", "fox") for seat in range(10)]
    saved = SavedGame(Opening(tuple(each.id for each in members), 0, ()), game.state)
    assert game.result[0] == "draw"
    assert sum(entry_of(Room("ABCD", members), saved, 0).game.scores()) == points
