"""What the room, and each seat, may know. A view is built up from that, and holds no state."""

from typing import NamedTuple

from narrator.game.actions import Offer
from narrator.game.days import day, fouls
from narrator.game.events import Event, Result
from narrator.game.nights.calls import numbered_cards
from narrator.game.nights.night import gang_targets
from narrator.game.nights.picks import is_awake
from narrator.game.offers import offers
from narrator.game.role import MOST_SEATS, PLAIN_TOWN, Power, Role
from narrator.game.rules import Rules
from narrator.game.state import Card, Finding, State, Step, Targets, neighbours
from narrator.game.steps import STEPS
from narrator.game.variants import VARIANTS

# Computer players may import nothing else of the rules, so they take these from here.
__all__ = ["MOST_SEATS", "PLAIN_TOWN", "Card", "Finding", "Power", "Role", "Rules", "Step", "neighbours"]


class PublicView(NamedTuple):
    rules: Rules
    round: int
    step: Step
    living: Targets
    shown: tuple[str | None, ...]  # each seat's role, as the room was last told it
    log: tuple[Event, ...]
    acted: Targets  # in a step that marks them
    done: int  # how many have acted, in a step that counts them
    candidates: Targets
    accused: int | None
    result: Result | None
    actors: Targets  # who may act in this step, as far as the room knows
    leaving: Targets  # gone home, whether or not they have been taken out yet
    silenced: Targets
    cursed: Targets
    nominations: tuple[tuple[int, int], ...]  # (who, whom), of those that stand
    votes_needed: int | None  # where a verdict takes a majority
    single_round: bool  # this day's vote ends the game
    fouls: tuple[int, ...]  # each seat's
    nominees: Targets  # in the order in which they would be voted on
    speakers: Targets  # whose speeches are yet to end, the present one first
    asked: int | None  # whom a yes or no is about; in a vote on all the tied, the first of them
    vote_cancelled: bool
    liable: Targets = ()  # who can be given a foul or disqualified, in a game that has fouls


class SeatView(NamedTuple):
    public: PublicView
    seat: int
    offers: list[Offer]
    card: Card | None = None  # None once out: the eliminated see only what is public
    teammates: Targets = ()  # the rest of this seat's gang
    known_gang: Targets = ()  # what an informant knows
    own_kind: Targets = ()  # fellow Masons
    lover: int | None = None
    findings: tuple[Finding, ...] = ()
    team_picks: tuple[tuple[int, str, Targets], ...] = ()  # (teammate, verb, targets), while they are awake
    gang_targets: Targets | None = None  # what a Witch is shown, while she is
    known_holders: Targets = ()  # of the role that its card knows
    charmed: Targets | None = None  # the others who are, if it is charmed itself
    as_dealt: bool = False  # `card` may have changed hands since, unknown to it
    plan: Targets = ()  # whom its gang agreed to shoot, in order
    linked: Targets = ()  # the pair whom it last made lovers
    has_won: bool = False  # its quarry was voted out, which counts whatever card it holds now


def public_view(state: State) -> PublicView:
    step = state.step
    kind = STEPS[step.kind]
    acted = state.picked(kind.awaits) if kind.awaits and kind.counts_done else {}
    on_ballot = step.phase in ("day", "vote")
    return PublicView(
        state.rules,
        state.round,
        step,
        state.living(),
        tuple([player.card.role if state.result else player.shown for player in state.players]),
        state.log,
        tuple(sorted(acted)) if kind.mark else (),
        len(acted),
        state.day.candidates if on_ballot else (),
        state.day.accused if on_ballot else None,
        state.result,
        kind.actors(state),
        state.leaving,
        state.day.silenced,
        state.day.cursed,
        day.nominations(state) if "nominate" in state.picks else (),
        day.votes_needed(state) if on_ballot else None,
        VARIANTS[state.rules.variant].single_round,
        tuple([player.fouls for player in state.players]),
        day.nominees(state) if on_ballot and "nominate" in state.picks else (),
        state.day.speakers or (),
        (state.day.accused if state.day.asked is None else state.day.asked) if on_ballot else None,
        state.vote_cancelled,
        fouls.liable(state) if state.rules.options.fouls else (),
    )


def seat_view(state: State, seat: int, public: PublicView | None = None, recalled: bool = False) -> SeatView:
    """`public` saves building that part again for each seat.

    A phone forgets its secrets once its player is out, but the player doesn't. So for a computer player's
    last words and best move they are `recalled`.
    """
    public = public or public_view(state)
    player = state.players[seat]
    on_offer = offers(state, seat)
    parting = recalled and state.step.seat == seat and state.step.kind in ("last_words", "best_move")
    if not (player.lives or parting) or seat in state.leaving:
        return SeatView(public, seat, on_offer)
    as_dealt = VARIANTS[state.rules.variant].as_dealt and not state.result
    card = player.dealt if as_dealt else player.card
    role = state.rules.roles[card.role]
    others: list[tuple[int, Card]] = []
    if card.gang or role.knows:
        others = [(s, p.dealt if as_dealt else p.card) for s, p in enumerate(state.players) if s != seat]
    teammates = tuple([s for s, held in others if held.gang == card.gang]) if card.gang else ()
    awake = (teammates or role.sees_gang_targets) and is_awake(state, seat)
    sees_targets = awake and role.sees_gang_targets and state.rules.options.night == "called"
    return SeatView(
        public,
        seat,
        on_offer,
        _as_seen(state, card, role) if card.dents or card.number or role.appears_as else card,
        teammates,
        tuple([s for s, held in others if held.gang]) if role.knows == "gangs" else (),
        tuple([s for s, held in others if held.role == card.role]) if role.knows == "own_kind" else (),
        player.lover,
        player.findings,
        _team_picks(state, teammates) if awake and teammates and not state.rules.blind else (),
        gang_targets(state) if sees_targets else None,
        tuple([s for s, held in others if held.role == role.knows]) if role.knows else (),
        tuple([s for s, p in enumerate(state.players) if p.charmed and s != seat])
        if player.charmed
        else None,
        as_dealt,
        state.plans.get(card.gang, ()),
        player.linked,
        player.ran_down_quarry,
    )


def _as_seen(state: State, card: Card, role: Role) -> Card:
    number = card.number if numbered_cards(state.rules, role.face) else 0
    return Card(role.face, card.gang, card.spent, card.last_picks, card.lost, 0, card.follows, number)


def _team_picks(state: State, teammates: Targets) -> tuple[tuple[int, str, Targets], ...]:
    return tuple(
        (seat, power.key, state.picked(power.key)[seat])
        for seat in teammates
        for power in state.rules.powers(state.role(seat))
        if seat in state.picked(power.key)
    )
