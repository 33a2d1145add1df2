from collections import Counter
from itertools import count, islice

import pytest

from narrator.arena.game import results
from narrator.arena.odds import estimates
from narrator.arena.survey import Survey
from narrator.game.setup import Setup


def ticks(seconds):
    """A clock that moves each time that it is read."""
    return count(0, seconds).__next__


@pytest.mark.parametrize(("seats", "members", "fairer"), [(7, 3, -1), (10, 1, 1), (8, 2, 0)])
def test_another_size_of_gang_is_suggested_only_when_it_is_fairer(seats, members, fairer):
    setup = Setup("town-square").changed("gang_members", members)
    assert next(estimates(setup, seats, clock=ticks(0.45 / 200))).fairer == fairer


def test_estimates_grow_until_time_is_up():
    found = list(estimates(Setup(), 5, clock=ticks(0.3)))
    games = [sum(each.results.values()) for each in found]
    assert games == sorted(games)
    assert [each.final for each in found] == [False] * 4 + [True]


def test_an_estimate_that_is_no_longer_wanted_stops():
    assert not list(estimates(Setup(), 8, wanted=iter([True, False]).__next__, clock=ticks(0)))


def test_a_survey_on_several_cores_plays_just_the_games_that_one_would():
    survey, order = Survey(Setup(), [5, 8], 12, seed=3), []
    for _ in survey.play(evenly=True):
        order.append([tally.total() for tally in survey.tallies.values()])
    assert survey.tallies == {n: Counter(islice(results(Setup().rules(n), 3), 12)) for n in (5, 8)}
    assert order == [[5, 0], [5, 5], [10, 5], [10, 10], [12, 10], [12, 12]]
