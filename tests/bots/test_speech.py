from collections import Counter
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

from narrator.bots.player import LEVELS, Bot
from narrator.game import events
from narrator.game.roles import ROLES
from tests.benchmarks.bot_speech import sounds
from tests.support.arena import Watched, played, rules_for

CLAIMS = ("claim_guilty", "claim_clear")


@cache
def games():
    tables = [
        (rules_for("town-square", 8), 6),
        (rules_for("classic", 10, miller=1), 15),
        (rules_for("judge-2", 13), 4),
        (rules_for("quick", 9, reveal_roles=False), 3),
    ]
    return [
        g for rules, n in tables for level in ("easy", "normal", "sharp") for g in played(rules, n, level)
    ]


def days(log):
    found = []
    for event in log:
        if isinstance(event, events.Dawned):
            found.append([])
        if found:
            found[-1].append(event)
    return found


def went_after(day, seat, target):
    return any(
        (seat, target) in event.points
        if isinstance(event, events.Pointed)
        else (event.seat, event.target) == (seat, target)
        and getattr(event, "stance", None) not in ("trust", "claim_clear")
        for event in day
        if isinstance(event, events.Pointed | events.Spoke | events.Nominated | events.Accused)
    )


def holds(speech, log):
    """Reads the log afresh, without the bots' own record."""
    target, about, by_day = speech.target, speech.about, days(log)
    verdict = next((e for e in log if isinstance(e, events.Verdict) and e.outs and e.seat == about), None)
    side = verdict and next(out.side for out in verdict.outs if out.seat == about)
    votes = dict(verdict.ballots) if verdict else {}
    claims = [e for e in log if isinstance(e, events.Spoke) and e.stance in CLAIMS]
    match speech.reason:
        case "voted_out_innocent":
            return side == "town" and votes[target] == about
        case "shielded_gang":
            return side == "gang" and votes[target] != about
        case "voted_out_gang":
            return side == "gang" and votes[speech.seat if speech.stance == "defend" else target] == about
        case "victim_suspected":
            return any(
                went_after(day, about, target) and about in [out.seat for out in morning[0].outs]
                for day, morning in pairwise(by_day)
            )
        case "named_by_detective":
            return events.CheckPublished(about, target, True) in log or (
                events.Spoke(about, "claim_guilty", target) in claims
            )
        case "cleared_by":
            return any((e.seat, e.stance, e.target) == (about, "claim_clear", speech.seat) for e in claims)
        case "trusted_by":
            said = [(e.seat, e.stance, e.target) for e in by_day[-1] if isinstance(e, events.Spoke)]
            return (about, "trust", speech.seat) in said
        case "spared_innocent":
            return side == "town" and votes[speech.seat] != about
        case "said_before":
            return events.Spoke(speech.seat, speech.stance, target, role=speech.role) in claims
        case "false_claim":
            return any(claim.seat == target for claim in claims)
        case "accused_me":
            return went_after(by_day[-1], target, speech.seat)
    return about is None


def test_every_stated_reason_is_true_of_the_public_log():
    reasons = set()
    for decision in (decision for game in games() for decision in game.decisions if decision.speech):
        speech, public = decision.speech, decision.asked_with.public
        assert holds(speech, public.log), speech
        assert speech.target != speech.seat
        assert speech.stance in CLAIMS or speech.target in (None, *public.living)
        reasons.add(speech.reason)
    assert reasons == set(get_args(events.Reason))


def test_nobody_repeats_themselves_in_a_day_even_after_a_trial():
    resumed = 0
    for day in (day for game in games() for day in days(game.state.log)):
        speeches = [event for event in day if isinstance(event, events.Spoke)]
        assert len(speeches) == len(set(speeches))
        resumed += any(isinstance(event, events.DiscussionOpened) and event.resumed for event in day)
    assert resumed


def test_a_true_detective_claims_only_what_it_found():
    claims = [
        (decision.speech, decision.asked_with)
        for game in games()
        for decision in game.decisions
        if decision.speech and decision.speech.stance in CLAIMS
    ]
    assert {ROLES[view.card.role].side for _, view in claims} == {"town", "gang"}
    for speech, view in claims:
        if ROLES[view.card.role].side == "town":
            found = [(each.target, each.guilty) for each in view.findings]
            assert (speech.target, speech.stance == "claim_guilty") in found


def test_a_detective_with_a_guilty_check_says_so_on_trial():
    trials = 0
    for decision in (decision for game in games() for decision in game.decisions):
        view, public = decision.asked_with, decision.asked_with.public
        on_trial = public.step.kind == "defence" and view.seat in public.candidates
        guilty = [each.target for each in view.findings if each.guilty and each.target in public.living]
        if on_trial and guilty:
            trials += 1
            assert (decision.speech.stance, decision.speech.target in guilty) == ("claim_guilty", True)
    assert trials


@pytest.mark.parametrize("level", ["random", "normal"])
def test_three_or_four_speak_at_a_full_table(level):
    spoken = Counter(
        decision.asked_with.public.round
        for decision in next(played(rules_for("classic", 24), 1, level)).decisions
        if decision.speech
        and decision.speech.stance not in CLAIMS
        and decision.asked_with.public.step.kind == "discussion"
    )
    assert {spoken[day] for day in range(1, 5)} <= {2, 3, 4}
    assert max(spoken.values()) == 4


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_who_speaks_does_not_depend_on_the_cards(level):
    rules = rules_for("town-square", 8, first_night_kill=False)
    roles = "mafia mafia detective doctor villager villager villager villager".split()  # noqa: SIM905
    for seed in range(3):
        speakers = set()
        for shift in range(8):
            game = Watched.of(rules, " ".join(roles[shift:] + roles[:shift]), seed, level)
            first_day = days(game.play().log)[0]
            speakers.add(tuple(event.seat for event in first_day if isinstance(event, events.Spoke)))
        assert len(speakers) == 1


def test_a_seat_says_the_same_at_every_level_and_names_whom_it_said():
    decisions = [decision for game in games()[::4] for decision in game.decisions if decision.speech]
    assert {decision.asked_with.card.gang for decision in decisions} == {0, 1}
    for decision in decisions:
        bots = [Bot(level, decision.bot.seed) for level in LEVELS]
        assert {bot.speak(decision.asked_with) for bot in bots} == {decision.speech}
        named = [
            [c for c in bot.choose(decision.chose_with) if c.verb in ("nominate", "accuse")] for bot in bots
        ]
        assert all(each == named[0] for each in named)


@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_weak_gang_pleads_gives_reasons_and_trusts_as_often_as_the_town(level):
    town, gang = sounds(rules_for("town-square", 8), level, 120).values()
    assert abs(town["trust"] / town.total() - gang["trust"] / gang.total()) < 0.08
    assert gang["reason"] > gang.total() / 10
    assert gang["defend"]
