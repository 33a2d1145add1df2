"""Questions about nominations and votes. Each answer says which day it is about."""

from narrator.answers import chronicle
from narrator.answers.chronicle import Count, on
from narrator.answers.facts import Facts
from narrator.answers.house import told
from narrator.answers.question import Answer, question, says
from narrator.answers.record import how_they_went
from narrator.requests.request import Request
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase, Value

_MOST_TOTALS = 8
_AFTER_A_COUNT = ("tied", "all_out", "all_out_hands")


def _when(count: Count) -> Phrase:
    return Phrase("answer.in_run_off", when=on(count.round)) if count.run_off else on(count.round)


def _under_way(facts: Facts, day: int | None) -> bool:
    """Whether the question is about a vote that has begun, and whose count the room has yet to hear."""
    game = facts.game
    voting = game.step.phase == "vote" and game.step.kind not in _AFTER_A_COUNT
    return voting and (day is None or chronicle.day_meant(game, day) == game.round)


def _count(facts: Facts, day: int | None, about: int | None = None, voter: int | None = None) -> Count:
    """The last vote, of that day if one is named. One that concerns these players is preferred."""
    game = facts.game
    counts = chronicle.counts(game)
    if day is not None:
        round = chronicle.day_meant(game, day)
        counts = [each for each in counts if each.round == round]
        if not counts:
            over = round in chronicle.verdicts(game)
            raise RefusalError("answer.no_vote_then" if over else "answer.no_vote_yet", when=on(round))
    if not counts:
        raise RefusalError("answer.no_vote")
    if about is not None:
        counts = [each for each in counts if about in each.totals or about == each.accused] or counts
    if voter is not None and voter not in game.living:
        counts = [each for each in counts if voter in each.ballots] or counts
    return counts[-1]


def _hidden(facts: Facts, count: Count) -> Phrase | None:
    """Why nobody can be told who voted how."""
    if facts.rules.options.voting == "hands":
        return Phrase("answer.by_hands")
    is_secret = not count.ballots and facts.rules.options.ballots == "secret"
    return Phrase("answer.secret_ballot") if is_secret else None


@question(of_the_game=True, which=("alike", "others"))
def votes(
    facts: Facts,
    request: Request,
    player: int | None = None,
    target: int | None = None,
    day: int | None = None,
    which: str | None = None,
) -> Answer:
    """`which` asks who voted as `player` did, or who did not vote for `target`."""
    if _under_way(facts, day):
        return _so_far(facts, player, target)
    about = target if player is None else player
    if about is None:
        return _totals(facts, _count(facts, day))
    count = _count(facts, day, about=target if player is None else None, voter=player)
    in_the_open = not _hidden(facts, count)
    # With no yes or no to give, both names are voters: "how did Ana and Boris vote?"
    of_voters = which == "alike" or (not which and request.polar is None and count.accused is None)
    if in_the_open and of_voters and player is not None and target is not None:
        both = (_vote_of(facts, count, seat, None).sentences[0] for seat in (player, target))
        alike = count.ballots.get(player, -1) == count.ballots.get(target, -2)
        return Answer(*both, holds=alike if which else None)
    if in_the_open and which:
        return _voted_alike(facts, count, about) if which == "alike" else _not_for(facts, count, about)
    if player is None:
        return _votes_for(facts, count, about)
    return _vote_of(facts, count, player, target)


def _voted_alike(facts: Facts, count: Count, seat: int) -> Answer:
    if seat not in count.ballots:
        return _vote_of(facts, count, seat, None)
    alike = [voter for voter, its in count.ballots.items() if voter != seat and its == count.ballots[seat]]
    key = "answer.voted_alike" if alike else "answer.voted_alone"
    return says(key, when=_when(count), name=facts.name(seat), names=facts.names(alike), holds=bool(alike))


def _not_for(facts: Facts, count: Count, target: int) -> Answer:
    others = [voter for voter, choice in count.ballots.items() if target not in (voter, choice)]
    if not others:
        return _votes_for(facts, count, target)
    return says(
        "answer.voted_otherwise", when=_when(count), name=facts.name(target), names=facts.names(others)
    )


def _so_far(facts: Facts, player: int | None, target: int | None) -> Answer:
    game = facts.game
    ballots = chronicle.counted_so_far(game)
    known = Count(game.round, {}, 0, dict(ballots), None, False)
    if player in ballots:
        return _vote_of(facts, known, player, target)
    if player is None and target is not None and target in ballots.values():
        return _votes_for(facts, known._replace(totals={target: [*ballots.values()].count(target)}), target)
    return says("answer.vote_under_way", round=game.round)


def _vote_of(facts: Facts, count: Count, seat: int, target: int | None) -> Answer:
    if hidden := _hidden(facts, count):
        return Answer(hidden)
    about: dict[str, Value] = {"name": facts.name(seat), "when": _when(count)}
    if seat not in count.ballots:
        for gone in chronicle.departures(facts.game):
            if gone.seat == seat and (gone.round, not gone.by_night) < (count.round, True):
                return Answer(Phrase("answer.cast_no_vote", **about), how_they_went(facts, gone), holds=False)
        return says("answer.cast_no_vote", **about, holds=False)
    choice = count.ballots[seat]
    holds = choice is not None if target is None else choice == target
    if count.accused is not None:
        key = "answer.found_innocent" if choice is None else "answer.found_guilty"
        return says(key, **about, target=facts.name(count.accused), holds=target is None or holds)
    if choice is None:
        return says("answer.skipped", **about, holds=False)
    return says("answer.voted_for", **about, target=facts.name(choice), holds=holds)


def _votes_for(facts: Facts, count: Count, target: int) -> Answer:
    total = count.totals.get(target, 0)
    about: dict[str, Value] = {"name": facts.name(target), "when": _when(count)}
    if not total:
        return says("answer.got_none", **about, holds=False)
    hidden = _hidden(facts, count)
    voters = [seat for seat, choice in sorted(count.ballots.items()) if choice == target]
    if voters and not hidden:
        return says("answer.got_from", **about, count=total, names=facts.names(voters), holds=True)
    return Answer(Phrase("answer.got", **about, count=total), *filter(None, [hidden]), holds=True)


def _totals(facts: Facts, count: Count) -> Answer:
    if count.accused is not None:
        guilty, name = sum(count.totals.values()), facts.name(count.accused)
        return says("answer.trial", when=_when(count), name=name, guilty=guilty, innocent=count.skips)
    totals = [Phrase("answer.total", name=facts.name(seat), count=got) for seat, got in count.totals.items()]
    key = "answer.totals" if len(totals) <= _MOST_TOTALS else "answer.leading_totals"
    totals = totals[:_MOST_TOTALS] + [Phrase("answer.skips", count=count.skips)] * bool(count.skips)
    told = [Phrase(key, when=_when(count), totals=Listed(tuple(totals)))]
    verdict = chronicle.verdicts(facts.game).get(count.round)
    if verdict and verdict.outcome in ("all_out", "all_stay"):
        told.append(Phrase("answer.all_out_count", names=facts.names(verdict.seats), count=verdict.votes_for))
    return Answer(*told)


@question(of_the_game=True)
def skips(facts: Facts, player: int | None = None, day: int | None = None) -> Answer:
    if _under_way(facts, day):
        return _so_far(facts, player, None)
    count = _count(facts, day, voter=player)
    if player is not None:
        vote = _vote_of(facts, count, player, None)
        return Answer(*vote.sentences, holds=None if vote.holds is None else not vote.holds)
    if not count.skips or count.accused is not None:
        return says("answer.nobody_skipped", when=_when(count), holds=False)
    if hidden := _hidden(facts, count):
        return Answer(
            Phrase("answer.so_many_skipped", when=_when(count), count=count.skips), hidden, holds=True
        )
    seats = [seat for seat, choice in sorted(count.ballots.items()) if choice is None]
    return says("answer.skippers", when=_when(count), names=facts.names(seats), holds=True)


@question(of_the_game=True, which=("ever",))
def nominees(
    facts: Facts,
    request: Request,
    player: int | None = None,
    by: int | None = None,
    day: int | None = None,
    which: str | None = None,
) -> Answer:
    game = facts.game
    if game.rules.options.day in ("ballot", "point"):
        return Answer(told(facts, "day"), holds=False)
    days = chronicle.nominations(game)

    def matching(round: int) -> dict[int, int]:
        made = days.get(round, {}).items()
        return {seat: whom for seat, whom in made if by in (None, seat) and player in (None, whom)}

    round = chronicle.day_meant(game, day or 0)
    # "Is Ana nominated?" is about today. "Who nominated Ana?" is about the last time that anyone did.
    about_today = (player is None and by is None) or (
        request.polar is not None and by is None and player in game.living and not which
    )
    if day is None and not about_today:
        round = max(filter(matching, days), default=round)
    made, when = matching(round), on(round)
    if by is not None:
        if (whom := days.get(round, {}).get(by)) is None:
            return says("answer.nominated_nobody", when=when, name=facts.name(by), holds=False)
        said = Phrase("answer.nominated", when=when, names=facts.names([by]), target=facts.name(whom))
        return Answer(said, holds=bool(made))
    if player is not None:
        name = facts.name(player)
        if made:
            return says("answer.nominated", when=when, names=facts.names(made), target=name, holds=True)
        if not (other_days := list(filter(matching, days))):
            return says("answer.never_nominated", name=name, holds=False)
        then = Phrase("answer.nominated_then", name=name, when=on(max(other_days)))
        return Answer(Phrase("answer.not_nominated", when=when, target=name), then, holds=False)
    if round == game.round and game.accused is not None:
        return says("answer.on_trial", name=facts.name(game.accused), holds=True)
    if not made:
        return says("answer.no_nominations", when=when, holds=False)
    seats = tuple(dict.fromkeys(made.values()))
    said = Phrase("answer.nominees_of", when=when, names=facts.names(seats))
    ballot = game.candidates if round == game.round and set(game.candidates) != set(seats) else ()
    return Answer(said, *[Phrase("answer.on_ballot", names=facts.names(ballot))] * bool(ballot), holds=True)
