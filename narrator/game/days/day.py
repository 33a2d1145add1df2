"""Who holds a day's votes, and what players do in public."""

from dataclasses import replace

from narrator.game.actions import CountHands, IllegalMoveError
from narrator.game.events import (
    CheckPublished,
    CurseLaid,
    GunFired,
    NominationsLapsed,
    NominationWithdrawn,
    NomineesDropped,
    Revealed,
    Silenced,
)
from narrator.game.fates import fate, follow_through, hit, tell_outs
from narrator.game.role import PLAIN_TOWN
from narrator.game.state import State, Targets, without

MOST_NOMINEES = 3
MOST_TRIALS = 3


def voices(state: State) -> Targets:
    """Those who have a say today: the living, but for the silenced and anyone who has gone home."""
    voiceless = state.leaving + state.day.silenced
    return without(state.living(), *voiceless) if voiceless else state.living()


def votes_of(state: State, seat: int) -> int:
    return state.role(seat).revealed_votes if state.players[seat].revealed else 1


def _votes_known(state: State, seats: Targets) -> int:
    """The votes that these seats hold by the cards they have shown. True cards would give away a swap."""
    return sum(state.rules.roles[state.players[seat].shown or PLAIN_TOWN].revealed_votes for seat in seats)


def votes_needed(state: State) -> int | None:
    """The majority that a verdict takes, as far as the room knows. None if the most votes will do."""
    today = state.day
    takes_one = today.accused is not None or today.all_out or state.rules.options.count == "majority"
    return majority(state) if takes_one else None


def majority(state: State) -> int:
    return _votes_known(state, voices(state)) // 2 + 1


def nominations(state: State) -> tuple[tuple[int, int], ...]:
    return tuple([(seat, targets[0]) for seat, targets in state.picked("nominate").items()])


def nominees(state: State) -> Targets:
    """All who are nominated or else the most nominated, and anyone under a curse."""
    ranked, present = _ranked(state), state.present()
    leading = list(ranked) if state.rules.options.nominees == "all" else _leading(ranked)
    return (*leading, *(seat for seat in state.day.cursed if seat in present and seat not in leading))


def dropped_nominees(state: State) -> NomineesDropped | None:
    ranked, kept = _ranked(state), nominees(state)
    if not (dropped := tuple(seat for seat in ranked if seat not in kept)):
        return None
    fewest = ranked[_leading(ranked)[-1]]
    return NomineesDropped(dropped, kept, tuple(seat for seat in dropped if ranked[seat] == fewest))


def _ranked(state: State) -> dict[int, int]:
    """How often each is nominated, the earliest nominee first."""
    present = state.present()
    named = [target for (target,) in state.picked("nominate").values() if target in present]
    return {target: named.count(target) for target in named}


def _leading(ranked: dict[int, int]) -> list[int]:
    # The sort is stable, which gives a tie to the earliest nominee.
    return sorted(ranked, key=ranked.__getitem__, reverse=True)[:MOST_NOMINEES]


def give_back_picks_of(state: State, gone: Targets) -> None:
    """Whoever nominated, accused, pointed at or voted for someone who is gone may choose again."""
    made = nominations(state)
    for target in gone:
        if seats := tuple(seat for seat, named in made if named == target):
            state.announce(NominationsLapsed(seats, target))
    state.picks = {
        verb: {seat: targets for seat, targets in picks.items() if not set(targets) & set(gone)}
        for verb, picks in state.picks.items()
    }


def announce_marks(state: State) -> None:
    """The night's silences and curses take effect, and become public, for those who are still alive."""
    today = state.day
    if not (today.to_silence or today.to_curse):
        return
    silenced = tuple(seat for seat in state.living() if seat in today.to_silence)
    cursed = tuple(seat for seat in state.living() if seat in today.to_curse)
    state.day = replace(today, silenced=silenced, cursed=cursed, to_silence=(), to_curse=())
    state.log += tuple(event for event in (Silenced(silenced), CurseLaid(cursed)) if event.seats)


def take_back_nomination(state: State, seat: int) -> None:
    if state.step.phase != "day" or state.day.candidates:
        raise IllegalMoveError("moves.nominations_closed")
    made = dict(state.picked("nominate"))
    if seat not in made:
        raise IllegalMoveError("moves.no_nomination")
    (target,) = made.pop(seat)
    state.picks = state.picks | {"nominate": made}
    state.announce(NominationWithdrawn(seat, target))


def reveal(state: State, seat: int) -> None:
    role = state.role(seat)
    state.update(seat, revealed=True, shown=role.id)
    state.announce(Revealed(seat, role.id))
    if role.publishes_checks:
        for found in state.players[seat].findings:
            if found.guilty is not None and found.target is not None:
                state.announce(CheckPublished(seat, found.target, found.guilty))


def fire_gun(state: State, seat: int, target: int) -> GunFired:
    card, were_alive = state.players[seat].card, state.living()
    state.update(seat, shown=card.role, card=replace(card, spent=(*card.spent, "gun")))
    hit(state, target)
    state.owe_last_words((target,))
    state.record("gun", (seat,), (target,), fate(state, target))
    follow_through(state)
    return GunFired(seat, card.role, target, tell_outs(state, were_alive))


def record_choice(state: State, what: str, seat: int, target: int) -> None:
    state.record(what, (seat,), (target,), "gang" if state.players[target].card.gang else "innocent")


def hands_raised(state: State) -> Targets:
    """Who has said yes, on a phone, to the question that is being asked."""
    return tuple(seat for seat in voices(state) if state.picked("hand").get(seat))


def hands_left(state: State) -> int:
    """How many more votes the host can count."""
    voters = set(voices(state)) - {*state.picked("vote"), *state.picked("hand"), state.day.accused}
    return max(0, _votes_known(state, tuple(voters)) - sum(total for _, total in state.day.hands))


def count_hands(state: State, count: CountHands) -> None:
    today = state.day
    if count.choice not in ((*today.candidates, None) if today.asked is None else (today.asked,)):
        raise IllegalMoveError("moves.not_on_ballot")
    others = tuple(entry for entry in state.day.hands if entry[0] != count.choice)
    state.day = replace(state.day, hands=others)
    if not 0 <= count.total <= hands_left(state):
        raise IllegalMoveError("moves.too_many_hands")
    state.day = replace(state.day, hands=(*others, (count.choice, count.total)))
