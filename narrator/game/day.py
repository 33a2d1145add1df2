"""Counting a day's votes, and what players do in public."""

from collections import Counter
from dataclasses import replace

from narrator.game.actions import CountHands, IllegalMoveError
from narrator.game.events import CheckPublished, Outcome, Revealed, Verdict
from narrator.game.fates import follow_through, hit, tell_outs
from narrator.game.roles import PLAIN_TOWN, ROLES
from narrator.game.state import State, Targets

MOST_NOMINEES = 3
MOST_TRIALS = 3


def votes_of(state: State, seat: int) -> int:
    return state.role(seat).revealed_votes if state.players[seat].revealed else 1


def votes_held(state: State) -> int:
    return sum(votes_of(state, seat) for seat in state.living())


def nominees(state: State) -> Targets:
    # Counter keeps first appearances in order, which gives a tie to the earliest nominee.
    tally = Counter(targets[0] for targets in state.picked("nominate").values())
    return tuple(seat for seat, _ in tally.most_common() if state.players[seat].lives)[:MOST_NOMINEES]


def reveal(state: State, seat: int) -> None:
    role = state.role(seat)
    state.update(seat, revealed=True, shown=role.id)
    state.announce(Revealed(seat, role.id))
    if role.publishes_checks:
        for found in state.players[seat].findings:
            if found.guilty is not None:
                state.announce(CheckPublished(seat, found.target, found.guilty))


def record_choice(state: State, what: str, seat: int, target: int) -> None:
    state.record(what, (seat,), (target,), "gang" if state.players[target].card.gang else "innocent")


def hands_left(state: State) -> int:
    """How many more votes the host can count. It goes by what the room was told, so it leaks no swap."""
    voters = set(state.living()) - {*state.picked("vote"), state.day.accused}
    held = sum(ROLES[state.players[seat].shown or PLAIN_TOWN].revealed_votes for seat in voters)
    return held - sum(total for _, total in state.day.hands)


def count_hands(state: State, count: CountHands) -> None:
    if state.step.kind != "hands":
        raise IllegalMoveError("there is no show of hands to count")
    if count.choice is not None and count.choice not in state.day.candidates:
        raise IllegalMoveError("that player is not on the ballot")
    others = tuple(entry for entry in state.day.hands if entry[0] != count.choice)
    state.day = replace(state.day, hands=others)
    if not 0 <= count.total <= hands_left(state):
        raise IllegalMoveError("that is more votes than the living hold")
    state.day = replace(state.day, hands=(*others, (count.choice, count.total)))


def settle_ballot(state: State) -> Verdict:
    ballots = tuple(
        (seat, votes[0] if votes else None) for seat, votes in sorted(state.picked("vote").items())
    )
    tally: Counter[int | None] = Counter(dict(state.day.hands))
    for seat, choice in ballots:
        tally[choice] += votes_of(state, seat)
    skips = tally.pop(None, 0)
    counted = [(seat, votes) for seat, votes in tally.items() if votes and seat is not None]
    totals = tuple(sorted(counted, key=lambda total: (-total[1], total[0])))
    if state.rules.options.ballots == "secret":
        ballots = ()
    for seat, choice in ballots:
        if choice is not None:
            record_choice(state, "vote", seat, choice)

    outcome, leader = _outcome(state, totals, skips)
    were_alive = state.living()
    if leader is not None and outcome != "acquitted":
        outcome = _sentence(state, leader)
    outs = tell_outs(state, were_alive)
    return Verdict(state.round, outcome, leader, totals, skips, ballots, outs, state.day.accused is not None)


def _outcome(state: State, totals: tuple[tuple[int, int], ...], skips: int) -> tuple[Outcome, int | None]:
    leader, most = totals[0] if totals else (None, 0)
    majority = most * 2 > votes_held(state)
    if state.day.accused is not None:
        return "hit" if majority else "acquitted", state.day.accused
    if not most and not skips:
        return "no_votes", None
    if skips >= most:
        return "skipped", None
    if len(totals) > 1 and totals[1][1] == most:
        return "tie", None
    if state.rules.options.count == "majority" and not majority:
        return "no_majority", None
    return "hit", leader


def _sentence(state: State, seat: int) -> Outcome:
    outcome: Outcome = "quashed"
    if seat not in state.day.defended:
        hit(state, seat)
        outcome = "hit" if state.players[seat].lives else "out"
        state.update(seat, voted_out=outcome == "out")
    state.record("verdict", (), (seat,), outcome)
    follow_through(state)
    return outcome
