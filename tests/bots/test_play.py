import pickle
from collections import Counter
from itertools import islice
from random import Random

import pytest

from narrator.arena.game import results
from narrator.bots.player import LEVELS, Bot
from narrator.game import events
from narrator.game.actions import Advance, Choose, Say
from narrator.game.setup.presets import PRESETS
from narrator.game.views import seat_view
from tests.support.arena import Watched, played, rules_for
from tests.support.roles import ONE_OF_EACH

EVERY_ROLE = ONE_OF_EACH
ODD_TABLES = [
    rules_for("classic", 24, **EVERY_ROLE, detective_reveal=True),
    rules_for("quick", 12, witch=1, hunter=2, cupid=1, jester=1, lives=2, reveal_roles=False),
    rules_for("judge-2", 12, gangs=2, lawyer=1, mayor=1, voting="hands", ballots="secret"),
    rules_for("town-square", 9, open_roles=False, miller=1, godfather=1, yakuza=1, count="majority"),
    rules_for("classic", 7, first_night_kill=False, detective_arrests=True, drag_queen=1, swap_nights="some"),
    rules_for("one-night", 4, day="nominate"),
]
SQUARE = rules_for("town-square", 8)
SEATING = "mafia mafia detective doctor villager villager villager villager"


def choice(game, seat, verb, humans=()):
    made = game.bot(seat).choose(seat_view(game.state, seat), frozenset(humans))
    return next((each.targets for each in made if each.verb == verb), None)


def reach(game, kind):
    game.act(Advance())
    while game.state.step.kind != kind:
        game.act(Advance())


@pytest.mark.parametrize("level", LEVELS)
def test_every_preset_is_played_to_the_end_with_legal_moves(level):
    for name, preset in PRESETS.items():
        for seats in (preset.seats[0], min(preset.seats[-1], 12)):
            assert next(results(rules_for(name, seats), level, level, level))


def test_every_power_is_used_and_every_odd_rule_is_survived():
    used = {
        each.verb
        for rules in ODD_TABLES
        for level in LEVELS
        for game in played(rules, 2, level)
        for decision in game.decisions
        for each in decision.choices
        if each.targets or each.verb == "reveal"
    }
    powers = {power.verb for rules in ODD_TABLES for role in rules.possible for power in rules.powers(role)}
    assert used == powers | {"hunt", "nominate", "accuse", "point", "vote", "reveal"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_decides_the_same_whenever_its_view_is_the_same(level):
    decisions = [
        decision
        for rules in (SQUARE, *ODD_TABLES[1:])
        for game in played(rules, 1, level)
        for decision in game.decisions
    ]
    Random(0).shuffle(decisions)
    for decision in decisions[:150]:
        fresh = Bot(decision.bot.level, decision.bot.seed)
        assert fresh.speak(pickle.loads(pickle.dumps(decision.asked_with))) == decision.speech
        assert fresh.choose(decision.chose_with) == decision.choices


def test_the_levels_rank_in_order_on_each_side():
    def town_wins(town, mafia):
        return Counter(islice(results(SQUARE, "ranking", town, mafia), 200))["town"] / 200

    even = town_wins("normal", "normal")
    assert 0.35 < even < 0.65
    for worst, best in (
        (town_wins("easy", "normal"), town_wins("sharp", "normal")),
        (town_wins("normal", "sharp"), town_wins("normal", "easy")),
    ):
        assert worst < even < best
        assert best - worst >= 0.15


@pytest.mark.parametrize("level", LEVELS)
def test_a_gang_member_follows_a_person_through_every_change_of_mind(level):
    game = Watched.of(
        rules_for("classic", 12), "mafia mafia mafia detective doctor" + " villager" * 7, 1, level
    )
    reach(game, "call")
    game.act(Choose(0, "kill", (11,)))
    assert choice(game, 1, "kill", humans=[2]) == (11,)
    for targets in ((4,), (), (7,)):
        game.act(Choose(2, "kill", targets))
        assert choice(game, 0, "kill", humans=[2]) == choice(game, 1, "kill", humans=[2]) == targets


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_a_published_result_decides_the_vote_and_the_doctor_guards_the_detective(level):
    guarded = 0
    for seed in range(10):
        game = Watched.of(SQUARE, SEATING, seed, level)
        reach(game, "night")
        game.act(Choose(2, "check", (1,)))
        reach(game, "discussion")
        game.act(Choose(2, "reveal"))
        reach(game, "ballot")
        assert {choice(game, seat, "vote") for seat in range(2, 8)} == {(1,)}
        reach(game, "night")
        guarded += choice(game, 3, "protect") == (2,)
        assert choice(game, 2, "check") != (1,)
    assert guarded >= 6


def test_shielding_a_gang_member_is_held_against_a_player():
    for seed in range(10):
        game = Watched.of(SQUARE, SEATING, seed, "sharp")
        reach(game, "ballot")
        for seat in range(1, 8):
            game.act(Choose(seat, "vote", (5,) if seat == 4 else (0,)))
        reach(game, "point")
        assert choice(game, 6, "point") == (4,)


def test_a_claim_that_a_shown_card_refutes_is_turned_on_its_maker():
    game = Watched.of(rules_for("classic", 8), SEATING, level="sharp")
    reach(game, "discussion")
    game.act(Say(events.Spoke(0, "claim_guilty", 5)))
    assert choice(game, 6, "nominate") == (5,)
    game.act(Choose(6, "nominate", (5,)))
    reach(game, "ballot")
    game.act(Choose(6, "vote", (5,)))
    reach(game, "discussion")
    assert game.bot(7).speak(game.view(7)) == events.Spoke(7, "suspect", 0, "false_claim")


def test_the_only_person_sees_the_first_day_and_is_not_ganged_up_on():
    voted_out = 0
    for game in played(SQUARE, 120, humans=[0]):
        dawn, verdict = (
            next(e for e in game.state.log if type(e) is kind) for kind in (events.Dawned, events.Verdict)
        )
        assert all(out.seat != 0 for out in dawn.outs)
        voted_out += verdict.seat == 0
    assert 0 < voted_out <= 120 / 7


def test_a_persons_nomination_carries_more_weight_than_a_computers():
    followed = Counter()
    for seed in range(15):
        game = Watched.of(rules_for("classic", 8), SEATING, seed)
        reach(game, "discussion")
        game.act(Choose(7, "nominate", (0,)))
        game.act(Choose(6, "nominate", (1,)))
        reach(game, "ballot")
        for humans in ((), (7,)):
            followed[humans] += sum(choice(game, seat, "vote", humans) == (0,) for seat in range(2, 6))
    assert followed[(7,)] > followed[()]


@pytest.mark.parametrize("level", LEVELS)
def test_nominations_and_trials_leave_room_for_people(level):
    for rules, kind, most in (
        (rules_for("classic", 16), events.Nominated, 5),
        (rules_for("judge-2", 16), events.Accused, 2),
    ):
        game = next(played(rules, 1, level, humans=[0]))
        a_day = Counter(
            decision.chose_with.public.round
            for decision in game.decisions
            for each in decision.choices
            if each.verb in ("nominate", "accuse")
            and each.seat != 0
            and 0 in decision.chose_with.public.living
        )
        assert any(isinstance(event, kind) for event in game.state.log)
        assert max(a_day.values(), default=0) <= most
