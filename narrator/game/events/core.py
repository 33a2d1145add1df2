"""The events of any game."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from narrator.game.role import Role, Side
from narrator.game.tagged import Tagged

Result = Literal["town", "mafia", "lovers", "jester", "draw", "alone"]
OptionValue = bool | int | str


class Event(Tagged, tag=None):
    opens_step: ClassVar[bool]  # an undo that goes back to its step has it told again
    bars_undo: ClassVar[str | None]  # it shows what no undo can take back: the key of the refusal

    def __init_subclass__(
        cls, *, tag: str | None, opens_step: bool = False, bars_undo: str | None = None
    ) -> None:
        super().__init_subclass__(tag=tag)
        cls.opens_step, cls.bars_undo = opens_step, bars_undo


@dataclass(frozen=True, slots=True)
class Out:
    """An eliminated player. The role, side and gang are given only where the rules reveal them."""

    seat: int
    role: str | None = None
    side: Side | None = None
    gang: int = 0


class Briefing(Event, tag=None):
    """This game's rules, told when someone asks for them. It is not part of the log."""

    seats: int
    gang_members: int
    # (role, count). With `open_roles` off this is the pool, only some of which is dealt.
    roles: tuple[tuple[str, int], ...]
    # Every option of the rulebook, with "auto" resolved.
    options: dict[str, OptionValue]
    variant: str = "standard"
    invented: tuple[Role, ...] = ()  # the table's own roles, which no story pack has words for

    @property
    def one_night(self) -> bool:
        return self.variant == "one_night"


class Dealt(Event, tag="Dealt"):
    """The cards are on the phones, and night one waits until all are confirmed."""

    briefing: Briefing


class Vouched(Event, tag="Vouched"):
    """The narrator tells everyone what this player was dealt."""

    seat: int
    role: str


# What a player may ask of the table's nights: they can't hear the calls, or need longer to pick.
Need = Literal["no_calls", "more_time"]


class NightFell(Event, tag="NightFell", bars_undo="moves.undo_night"):
    round: int
    called: bool  # eyes shut and roles woken one by one; otherwise everyone taps at once
    kills: bool
    planning: bool = False  # the gang meets to plan, and nobody shoots or checks
    quick: bool = False  # the table has been taught, so the calls come without their instructions
    calls: int = 0  # how many there will be
    adapted_to: tuple[Need, ...] = ()  # from tonight, for a player who is never named


class Called(Event, tag="Called"):
    """A role is woken. Every gang is called as "mafia"; `gang` is 0 unless there are two."""

    role: str
    gang: int = 0
    meeting_only: bool = False  # the gang meets, but has no kill tonight
    number: int = 0  # only the card with this number wakes


class CallEnded(Event, tag="CallEnded"):
    role: str
    gang: int = 0
    number: int = 0


class LastLook(Event, tag="LastLook"):
    """A called night's end: everyone looks at their own phone alone, and picks."""


class Dawned(Event, tag="Dawned", bars_undo="moves.undo_result"):
    round: int
    outs: tuple[Out, ...]  # in seat order, never by cause
    saved: bool  # an attack was stopped, and the rules announce it; can come with deaths


class Silenced(Event, tag="Silenced"):
    """Today they have no voice and no vote."""

    seats: tuple[int, ...]


class CurseLaid(Event, tag="CurseLaid"):
    """They are on today's ballot, and start it with two votes against them."""

    seats: tuple[int, ...]


class Growled(Event, tag="Growled"):
    """A Bear Tamer has a neighbour who reads guilty."""

    round: int


class GunFired(Event, tag="GunFired", bars_undo="moves.undo_card"):
    """It shows the shooter's card. A target who is not among `outs` had a life to spare."""

    seat: int
    role: str
    target: int
    outs: tuple[Out, ...]


class HunterCalled(Event, tag="HunterCalled", bars_undo="moves.undo_card"):
    seat: int


class HunterFired(Event, tag="HunterFired"):
    """A target who is not among `outs` had a life to spare. Other outs followed from the shot."""

    seat: int
    target: int | None
    outs: tuple[Out, ...]


class NotesGiven(Event, tag="NotesGiven", bars_undo="moves.undo_result"):
    """A few quiet seconds follow, in which every living player reads their note."""

    dusk: bool = False  # in a game whose cards can change, there is one before the night too


class DiscussionOpened(Event, tag="DiscussionOpened", opens_step=True):
    round: int
    seconds: int  # 0: no clock
    resumed: bool = False  # after a trial, a gun or a departure interrupted it


class Nominated(Event, tag="Nominated"):
    seat: int
    target: int
    instead_of: int | None = None  # a speaker has changed their mind


class LastCall(Event, tag="LastCall", opens_step=True):
    """A few more seconds to nominate."""


class Accused(Event, tag="Accused"):
    """A trial begins. If `quashed`, a Lawyer stopped it and the discussion goes on."""

    seat: int
    target: int
    quashed: bool = False


class FloorGiven(Event, tag="FloorGiven", opens_step=True):
    """A defence, or in a trial the accuser's case."""

    seat: int
    seconds: int
    accusing: bool = False


class PointingOpened(Event, tag="PointingOpened", opens_step=True):
    pass


class Pointed(Event, tag="Pointed", opens_step=True):
    points: tuple[tuple[int, int], ...]  # (who, at whom); those who pointed at nobody are left out


class BallotOpened(Event, tag="BallotOpened", opens_step=True):
    candidates: tuple[int, ...]
    everyone: bool  # the candidates are all the living
    trial: bool  # yes or no on the one candidate
    hands: bool  # one countdown, everyone points at their choice (or raises a hand), and the host counts
    run_off: bool = False
    needed: int | None = None  # in a trial, the votes that convict


Outcome = Literal[
    "out",  # `seat` is eliminated; any other outs followed from that
    "hit",  # `seat` lost a life and plays on
    "quashed",  # `seat` would have been hit, but a Lawyer had defended them
    "pardoned",  # `seat` would have been hit, and showed their card instead
    "acquitted",  # `seat` was tried and not found guilty
    "tie",
    "skipped",
    "no_majority",
    "no_votes",
    "no_suspect",  # nobody was nominated or convicted, so the day ends without a ballot
    "sole_nominee",  # `seat` was the only one, and stays since it is day one
    "cancelled",  # a removal for fouls has cost the day its vote
    "all_out",  # the table voted that all of `seats` go
    "all_stay",
]


class Verdict(Event, tag="Verdict"):
    round: int
    outcome: Outcome
    seat: int | None = None
    totals: tuple[tuple[int, int], ...] = ()  # (seat, votes), most first
    skips: int = 0  # in a trial, the votes for "not guilty"
    ballots: tuple[tuple[int, int | None], ...] = ()  # (voter, choice or None for a skip); only if open
    outs: tuple[Out, ...] = ()
    trial: bool = False
    needed: int | None = None  # the majority that it took, if it took one
    cursed: tuple[int, ...] = ()  # their totals include two votes that nobody cast
    scapegoat: bool = False  # the vote was tied, and fell on `seat` for that
    role: str | None = None  # the card that a pardon showed
    unopposed: bool = False  # `seat` was the sole nominee, so there was no vote
    seats: tuple[int, ...] = ()  # those who tied twice; with a tie, the rules barred a vote on them all
    votes_for: int = 0  # that they all go
    spared: tuple[tuple[int, Outcome], ...] = ()  # those of them who were hit, quashed or pardoned instead


class Revealed(Event, tag="Revealed", bars_undo="moves.undo_card"):
    """A Mayor or a Detective shows their card."""

    seat: int
    role: str


class CheckPublished(Event, tag="CheckPublished"):
    """A result of a Detective who has revealed."""

    seat: int
    target: int
    guilty: bool


class Left(Event, tag="Left", bars_undo="moves.undo_left"):
    """A player went home and was taken out of the game. Other outs followed from that."""

    seat: int
    outs: tuple[Out, ...]


Stance = Literal[
    "suspect",  # suspects `target`, for `reason`
    "trust",  # trusts `target`
    "defend",  # pleads their own innocence, and may point at `target` instead
    "claim_guilty",  # claims to be `role`, or else the Detective, and that `target` is guilty
    "claim_clear",  # the same, and that `target` is clear
    "claim_role",  # claims to be `role`
    "claim_card",  # claims to have seen that `target` is `role`
]
Reason = Literal[
    "hunch",
    "voted_out_innocent",  # target voted against `about`, who proved innocent
    "shielded_gang",  # target did not vote against `about`, who proved to be in a gang
    "victim_suspected",  # `about` went after target, and was then taken in the night
    "named_by_detective",  # `about` claims a guilty result on target
    "false_claim",  # target's claim to be the Detective doesn't hold up
    "accused_me",  # target went after the speaker
    "voted_out_gang",  # for trust or a defence: helped to vote out `about`, a gang member
    "cleared_by",  # for a defence: `about` claims a clear result on the speaker
    "trusted_by",  # for a defence: `about` spoke up for them today
    "spared_innocent",  # for a defence: did not vote against `about`, who proved innocent
    "no_margin",  # for a defence: one more mistake could lose the game
    "said_before",  # for a claim: the speaker has made it already, and stands by it
]


class Spoke(Event, tag="Spoke"):
    """What a computer player says aloud, or a person tells them. It may be a lie."""

    seat: int
    stance: Stance
    target: int | None = None
    reason: Reason = "hunch"
    about: int | None = None
    role: str | None = None
    by_person: bool = False


@dataclass(frozen=True, slots=True)
class Deed:
    """One thing that really happened, for the timeline at the end.

    | what | actors | targets | outcome |
    |---|---|---|---|
    | kill | the gang members who picked the target | one | as an attack, or repelled, or turned |
    | shoot, attack | the attacker | one | out, hit (lost a life), saved, armoured |
    | poison, pierce, hunt, gun | one | one | out, hit |
    | return_fire | the Old Lady | the gang member | out, hit |
    | protect, heal, guard | one | one | saved (it stopped or drew an attack), or "" |
    | check, misread | one | one | guilty, clear, failed |
    | inspect | one | one | a role, failed |
    | seek, sniff | one | one | yes, no, failed |
    | watch, track | one | one | "", failed |
    | block, defend, frame, silence, curse, charm, follow | one | one | "" |
    | change | none | one | the new role |
    | link, swap | one | two | "" |
    | recruit | the Yakuza, who leaves | one | joined, failed |
    | fright, arrest | the Detective | one | out |
    | heartbreak, fall | the lover or Godfather who went first | one | out |
    | look | the Detective in one-night | one, or none for two spare cards | "" |
    | steal | the Pickpocket | one | "" |
    | vote (open ballots only), nominate | one | one | gang, innocent: what the target was |
    | verdict | none | one | out, hit, quashed, pardoned |
    | leave | none | one | out |
    """

    round: int
    night: bool
    what: str
    actors: tuple[int, ...]
    targets: tuple[int, ...]
    outcome: str = ""


@dataclass(frozen=True, slots=True)
class BestMove:
    seat: int
    suspects: tuple[int, ...]
    found: int  # how many of them were gang members


class GameOver(Event, tag="GameOver", bars_undo="moves.undo_winner"):
    result: Result
    winners: tuple[int, ...]
    cards: tuple[Out, ...]  # every seat's last card, in seat order
    dealt: tuple[str, ...]  # every seat's first card
    alive: tuple[int, ...]
    timeline: tuple[Deed, ...]
    gang: int = 0  # which gang won, if there were two
    spares: tuple[str, ...] = ()  # one-night's face-down cards
    fouls: tuple[int, ...] = ()  # each seat's, in a game that has them
    best_move: BestMove | None = None
