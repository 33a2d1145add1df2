"""Computer players go by what a role does, and use what it learns."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest

from narrator.bots import night
from narrator.bots.advice import advise
from narrator.bots.player import LEVELS
from narrator.game.actions import Choose, Say
from narrator.game.events import Spoke
from narrator.game.powers import EFFECTS
from narrator.game.roles import ROLES
from narrator.game.roles.writer import as_table
from narrator.game.setup import Setup
from narrator.game.spelling import SetupError
from narrator.words.language import english
from tests.bots.test_play import choice, reach
from tests.game.random_games import random_rules
from tests.support.arena import Watched, played, rules_for
from tests.support.invented import invented_tables


def table(seating, level="sharp", seed=0, **options):
    """Eight seats at night, all awake at once. Those that are not named are Villagers."""
    roles = seating.split()
    roles += ["villager"] * (8 - len(roles))
    counts = {"detective": 0, "doctor": 0} | {role: roles.count(role) for role in set(roles) - {"villager"}}
    gang = sum(ROLES[role].side == "gang" for role in roles)
    counts.pop("mafia", None)
    rules = rules_for("classic", 8, night="together", gang_members=gang, **counts, **options)
    game = Watched.of(rules, " ".join(roles), seed, level)
    reach(game, "night")
    return game


def morning_after(game, *picks):
    for seat, verb, *targets in picks:
        game.act(Choose(seat, verb, tuple(targets)))
    reach(game, "discussion")
    return game


def hint(game, seat, verb):
    view = game.view(seat)
    return advise(view, next(offer for offer in view.offers if offer.verb == verb), 0)[:2]


@cache
def odd_games():
    games = []
    for seed in range(60):
        chance = Random(seed)
        setup = Setup(chance.choice(("classic", "quick", "sport"))).with_roles(invented_tables(chance))
        for name in setup.roles:
            with suppress(SetupError):
                setup.changed(name, 1).rules(10)
                setup = setup.changed(name, 1)
        for rules in (setup.rules(10), random_rules(chance)):
            games.append(Watched.dealt(rules, seed, chance.choice(LEVELS), chance.choice(LEVELS)))
            games[-1].play()
    return games


def test_every_effect_has_a_strategy():
    assert night.EFFECTS.keys() == EFFECTS.keys()


def test_any_role_is_played_and_advised_with_legal_picks_and_a_worded_reason():
    used = set()
    for decision in (decision for game in odd_games() for decision in game.decisions):
        made = {each.verb for each in decision.choices if each.targets}
        for offer in (offer for offer in decision.chose_with.offers if offer.pick):
            targets, why, _ = advise(decision.chose_with, offer, 0)
            assert english().has(f"hint.{why}")
            assert len(set(targets) & set(offer.targets)) in (0, offer.pick)
            if offer.power and offer.power.invented and offer.verb in made:
                used.update(offer.power.does)
    assert len(used) >= 18


@pytest.mark.parametrize("role", ["fox", "jailer", "hitman", "serial_killer", "pied_piper", "watcher"])
def test_a_role_under_another_name_is_played_the_same(role):
    def deeds(name, setup):
        rules = setup.changed("night", "together").changed(name, 1).rules(9)
        seating = [
            "mafia",
            name,
            "detective",
            "doctor",
            "mafia" if ROLES[role].side != "gang" else "villager",
        ]
        game = Watched.of(rules, " ".join(seating + ["villager"] * 4))
        return [(deed.what, deed.actors, deed.targets) for deed in game.play().deeds]

    assert deeds("twin", Setup().with_role("twin", as_table(ROLES[role]))) == deeds(role, Setup())


@pytest.mark.parametrize(
    ("seating", "picks", "why"),
    [
        ("psychic mafia", [(0, "inspect", 1)], "saw_card"),
        ("watcher mafia", [(0, "watch", 5), (1, "kill", 5)], "saw_visit"),
        ("tracker mafia", [(0, "track", 1), (1, "kill", 5)], "saw_visit"),
        ("empath mafia", [(1, "kill", 7)], "deduced"),
        ("fox mafia", [(0, "sniff", 0), (1, "kill", 7)], "deduced"),
        ("bear_tamer mafia villager villager villager villager villager innocent", [], "deduced"),
    ],
)
def test_what_a_seat_learns_decides_its_vote_and_its_claim(seating, picks, why):
    for seed in range(4):
        game = morning_after(table(seating, seed=seed, day="ballot"), *picks)
        claim = Spoke(0, "claim_guilty", 1, role=seating.split()[0])
        assert game.bot(0).speak(game.view(0)) in (claim, Spoke(0, "suspect", 1))
        game.act(Say(claim))
        reach(game, "ballot")
        assert hint(game, 0, "vote") == ((1,), why)
        assert {choice(game, seat, "vote") for seat in (0, 2, 3)} == {(1,)}


def test_a_fool_whose_answer_a_card_refutes_turns_the_rest_round():
    game = morning_after(table("fool mafia detective", day="ballot"), (0, "check", 1))
    reach(game, "night")
    morning_after(game, (0, "check", 5), (1, "kill", 5))
    reach(game, "ballot")
    assert hint(game, 0, "vote") == ((1,), "found_guilty")


@pytest.mark.parametrize(("role", "verb"), [("don", "seek"), ("consigliere", "inspect")])
def test_a_gang_member_kills_the_detective_that_it_found(role, verb):
    game = morning_after(table(f"{role} villager villager detective"), (0, verb, 3))
    reach(game, "night")
    assert hint(game, 0, "kill") == ((3,), "kill_unmasked")
    assert choice(game, 0, verb) != (3,)


def test_those_who_play_alone_pursue_their_own_aims():
    game = morning_after(
        table("executioner mafia pied_piper", day="ballot"), (0, "follow", 6), (2, "charm", 3, 4)
    )
    reach(game, "ballot")
    assert hint(game, 0, "vote") == ((6,), "run_down")
    reach(game, "night")
    assert not {3, 4} & set(choice(game, 2, "charm"))


@pytest.mark.parametrize(
    ("statement", "voter", "suspect"),
    [
        ({"stance": "claim_guilty", "target": 1}, 5, 1),
        ({"stance": "claim_card", "target": 1, "role": "mafia"}, 5, 1),
        ({"stance": "claim_role", "role": "doctor"}, 3, 0),  # which the voter holds
        ({"stance": "claim_role", "role": "mafia"}, 5, 0),
    ],
)
def test_a_persons_statement_is_weighed(statement, voter, suspect):
    for seed in range(4):
        game = morning_after(table("detective mafia psychic doctor", "normal", seed, day="ballot"))
        game.act(Say(Spoke(0, by_person=True, **statement)))
        reach(game, "ballot")
        assert choice(game, voter, "vote", humans=[0]) == (suspect,)


@pytest.mark.parametrize("preset", ["village", "big-city"])
def test_the_presets_use_every_power_that_they_deal(preset):
    rules = rules_for(preset, 24)
    used = {
        c.verb
        for game in played(rules, 4)
        for decision in game.decisions
        for c in decision.choices
        if c.targets
    }
    assert used >= {power.key for role in rules.possible for power in role.powers}
