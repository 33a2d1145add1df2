"""Computer players in sport Mafia."""

from functools import cache

import pytest

from narrator.bots import gangs
from narrator.bots.advice import advise
from narrator.bots.player import LEVELS
from narrator.bots.record import SURE, PublicRecord
from narrator.game import events
from narrator.game.actions import Choose, Foul, Undo
from tests.bots.test_play import choice, reach
from tests.support.arena import Watched, played, rules_for

SPORT = rules_for("sport", 10)
SEATING = "mafia villager mafia villager don detective" + " villager" * 4


@cache
def logs(level):
    return [game.state.log for game in played(SPORT, 25, level)]


def of_kind(log, kind):
    return [event for event in log if isinstance(event, kind)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_blind_gang_never_misses_and_everyone_speaks_in_turn(level):
    for log in logs(level):
        assert all(len(dawn.outs) == (dawn.round > 1) for dawn in of_kind(log, events.Dawned))
        day_one = log[: log.index(of_kind(log, events.Dawned)[1])]
        assert [each.seat for each in of_kind(day_one, events.Spoke)][:10] == list(range(10))


def test_they_nominate_tie_run_off_and_make_a_best_move():
    told = [event for log in logs("normal") for event in log]
    assert any(count.votes and not count.rest for count in of_kind(told, events.RollCounted))
    assert any(roll.run_off for roll in of_kind(told, events.RollOpened))
    assert {len(move.suspects) for move in of_kind(told, events.BestMoveMade)} == {3}
    assert not of_kind(told, events.NominationWithdrawn)


@pytest.mark.parametrize("level", LEVELS)
def test_they_keep_to_a_persons_plan_and_then_to_the_hint(level):
    game = Watched.of(
        rules_for("sport", 10, mafia_win="outnumber", draw_after_nights=0), SEATING, level=level
    )
    reach(game, "call")
    game.act(Choose(0, "plan", (8, 3, 6)))
    assert choice(game, 2, "plan", humans=[0]) == ()
    for victim in (8, 3, 6, 1):
        while not any(offer.verb == "kill" for offer in game.view(0).offers):
            reach(game, "call")
        view = game.view(0)
        assert advise(view, view.offers[0], 0).targets == (victim,)
        assert [choice(game, seat, "kill", humans=[0]) for seat in (2, 4)] == [(victim,)] * 2
        if victim != 1:
            for seat in (0, 2, 4):
                game.act(Choose(seat, "kill", (victim,)))
            reach(game, "dawn")


def test_a_nomination_stands_when_asked_again_and_is_forgotten_when_undone():
    game = Watched.of(SPORT, SEATING)
    reach(game, "speech")
    nominee = choice(game, 0, "nominate")
    game.act(Choose(0, "nominate", nominee))
    assert choice(game, 0, "nominate") == nominee
    game.act(Undo())
    assert choice(game, 0, "nominate") == nominee


def test_a_seat_that_a_third_foul_has_muted_only_nominates():
    game = Watched.of(SPORT, SEATING)
    reach(game, "speech")
    for _ in range(3):
        game.act(Foul(1))
    reach(game, "speech")
    assert game.state.step.seat == 1
    assert game.bot(1).speak(game.view(1)) is None
    assert choice(game, 1, "nominate")


@pytest.mark.parametrize("level", LEVELS)
def test_they_never_shoot_their_own_nominate_themselves_or_check_the_dead_unasked(level):
    for log in logs(level):
        over = log[-1]
        assert not [each for each in of_kind(log, events.Nominated) if each.seat == each.target]
        gone = set()
        for deed in over.timeline:
            assert deed.what != "kill" or over.cards[deed.targets[0]].side != "gang"
            assert deed.what not in ("check", "seek") or deed.targets[0] not in gone
            gone |= set(deed.targets) if deed.outcome == "out" else set()


@pytest.mark.parametrize("level", LEVELS)
def test_they_keep_to_a_persons_plan_to_shoot_one_of_them(level):
    game = Watched.of(SPORT, SEATING, level=level)
    reach(game, "call")
    game.act(Choose(0, "plan", (2, 3, 6)))
    reach(game, "speech")
    reach(game, "call")
    assert [choice(game, seat, "kill", humans=[0]) for seat in (2, 4)] == [(2,), (2,)]


def test_a_sheriff_gives_a_result_in_its_last_words():
    parting = [
        decision
        for game in played(SPORT, 12)
        for decision in game.decisions
        if decision.asked_with.public.step.kind == "last_words"
        and decision.asked_with.card.role == "detective"
        if any(
            each.guilty and each.target in decision.asked_with.public.living
            for each in decision.asked_with.findings
        )
    ]
    assert {decision.speech.stance for decision in parting} == {"claim_guilty"}


def test_a_claim_is_proved_false_when_the_game_goes_on():
    """Seat 0 cleared both who were voted out. If that were so, the gang would have won by now."""
    record = PublicRecord(SPORT)
    claims = [events.Spoke(0, "claim_clear", seat) for seat in (1, 2)]
    outs = [events.Verdict(1, "out", seat, outs=(events.Out(seat),)) for seat in (1, 2)]
    nights = [events.Dawned(night, (events.Out(night + 1),), False) for night in (2, 3)]
    record.read((*claims, outs[0], nights[0], outs[1]))
    trusted = gangs.suspicions(record, {})[0]
    record.read((*record.log, nights[1]))
    assert trusted < SURE // 10 < gangs.suspicions(record, {})[0]


def test_a_town_of_computers_has_a_fair_chance():
    assert sum(log[-1].result == "town" for log in logs("normal")) >= 4
