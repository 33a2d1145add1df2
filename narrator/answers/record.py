"""Questions about who is in, who went out, and who has fouls."""

from collections.abc import Iterable
from itertools import groupby

from narrator.answers import chronicle
from narrator.answers.chronicle import Departure, on
from narrator.answers.facts import Facts
from narrator.answers.question import Answer, question, says
from narrator.answers.roles import HOW
from narrator.game.days.fouls import PUTS_OUT
from narrator.requests.request import Request
from narrator.story.drama.head_count import is_plain_race
from narrator.story.text import mentions
from narrator.words.phrase import Listed, Phrase

_MOST_RECAPPED = 4


def shown_card(facts: Facts, seat: int) -> list[Phrase]:
    """Their card, if the room has seen it."""
    game, name = facts.game, facts.name(seat)
    if (role := game.shown[seat]) is None:
        return []
    card = facts.words.said(mentions.one(role, game.rules.counts.get(role) == 1, name.gender))
    playing = seat in game.living and not game.result
    return [Phrase("answer.role_is" if playing else "answer.role_was", name=name, role=card)]


def how_they_went(facts: Facts, gone: Departure) -> Phrase:
    return Phrase(f"answer.went_{gone.cause}", name=facts.name(gone.seat), when=on(*gone.when))


@question(of_the_game=True, which=("out",))
def status(facts: Facts, player: int | None = None, which: str | None = None) -> Answer:
    game = facts.playing
    if which and player is None:
        return outs(facts)
    if player is not None and facts.public:
        return Answer(*fate(facts, player).sentences[:1], holds=player in facts.game.living)
    if not game:
        return says("say.seated", names=facts.names(range(facts.seated)))
    return says("answer.alive", count=len(game.living), names=facts.names(game.living))


@question(of_the_game=True, how=HOW)
def fate(facts: Facts, player: int, how: str | None = None, day: int | None = None) -> Answer:
    game = facts.game
    gone = next((each for each in chronicle.departures(game) if each.seat == player), None)
    if gone is None:
        return says("answer.still_in", name=facts.name(player), holds=False)
    meant = chronicle.night_meant if gone.by_night else chronicle.day_meant
    holds = how in (None, gone.cause) and (day is None or meant(game, day) == gone.round)
    # Dawn gives no causes, so where others strike at night too, a yes could be taken to blame the gang.
    unsettled = holds and how == "night" and not is_plain_race(game.rules.possible, vars(game.rules.options))
    return Answer(how_they_went(facts, gone), *shown_card(facts, player), holds=None if unsettled else holds)


@question(of_the_game=True, how=HOW, which=("first", "last"))
def outs(facts: Facts, day: int | None = None, how: str | None = None, which: str | None = None) -> Answer:
    game = facts.game
    gone = [each for each in chronicle.departures(game) if how in (None, each.cause)]
    if which and gone:
        edge = gone[0 if which == "first" else -1]
        return _lost(facts, [each for each in gone if each.when == edge.when])
    if day is None and how is None:
        names = facts.names(each.seat for each in gone)
        key = "answer.all_out" if gone else "answer.recap_nothing"
        return says(key, names=names, count=len(gone), holds=bool(gone))
    if day is None:
        if len(gone) == 1:
            return _lost(facts, gone)
        return Answer(_losses(facts, gone) if gone else Phrase(f"answer.none_by_{how}"), holds=bool(gone))
    round = (chronicle.night_meant if how == "night" else chronicle.day_meant)(game, day)
    gone = [each for each in gone if each.round == round]
    gone = [each for each in gone if not each.by_night] or gone
    if not gone:
        key = "answer.nobody_voted_out" if how == "vote" else "answer.nobody_out"
        return says(key, when=on(round, how == "night"), holds=False)
    return _lost(facts, gone)


def _lost(facts: Facts, gone: list[Departure]) -> Answer:
    """They all went on one day, or on one night."""
    if len(gone) == 1:
        return Answer(how_they_went(facts, gone[0]), *shown_card(facts, gone[0].seat), holds=True)
    names = facts.names(each.seat for each in gone)
    return says("answer.lost", when=on(*gone[0].when), names=names, holds=True)


def _losses(facts: Facts, gone: Iterable[Departure]) -> Phrase:
    losses = [
        Phrase("answer.loss", when=on(*when), names=facts.names(each.seat for each in together))
        for when, together in groupby(gone, lambda each: each.when)
    ]
    key = "answer.losses" if len(losses) <= _MOST_RECAPPED else "answer.latest_losses"
    return Phrase(key, losses=Listed(tuple(losses[-_MOST_RECAPPED:])))


@question(of_the_game=True)
def last_night(facts: Facts) -> Answer:
    night = outs(facts, -1, "night")
    dawn = chronicle.dawns(facts.game)[chronicle.today(facts.game)]
    return night.followed_by(*[Phrase("answer.night_saved")] * dawn.saved)


@question(of_the_game=True)
def saved(facts: Facts, day: int = -1) -> Answer:
    if not facts.game.rules.options.announce_saves:
        return says("answer.saves_secret")
    dawn = chronicle.dawns(facts.game)[chronicle.night_meant(facts.game, day)]
    key = "answer.saved" if dawn.saved else "answer.not_saved"
    return says(key, when=on(dawn.round, by_night=True), holds=dawn.saved)


@question(of_the_game=True)
def recap(facts: Facts) -> Answer:
    if not (gone := chronicle.departures(facts.game)):
        return says("answer.recap_nothing")
    return Answer(_losses(facts, gone), Phrase("answer.recap_left", count=len(facts.game.living)))


@question(of_the_game=True)
def fouls(facts: Facts, request: Request, player: int | None = None) -> Answer:
    if not facts.rules.options.fouls:
        return says("refuse.no_fouls", holds=False)
    given = facts.game.fouls
    if player is not None:
        told = Phrase("answer.fouls", name=facts.name(player), count=given[player])
        warning = [Phrase("answer.one_foul_from_out")] * (given[player] == PUTS_OUT - 1)
        # "Has Eli two fouls?" is not "has Eli any?", and a yes would mislead.
        words, spelt = request.text.casefold().split(), facts.words.grammar.number
        other_number = any(
            spelt(count) in words for count in range(2, PUTS_OUT + 1) if count != given[player]
        )
        return Answer(told, *warning, holds=None if other_number and given[player] else given[player] > 0)
    with_so_many = {count: [s for s, had in enumerate(given) if had == count] for count in set(given) - {0}}
    tallies = [
        Phrase("answer.foul_tally", names=facts.names(seats), count=count)
        for count, seats in sorted(with_so_many.items(), reverse=True)
    ]
    if not tallies:
        return says("answer.no_fouls", holds=False)
    return says("answer.all_fouls", tallies=Listed(tuple(tallies)), holds=True)
