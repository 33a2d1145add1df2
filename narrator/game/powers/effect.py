"""How an effect is described, and the night that it works on."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from narrator.game.role import KILL, Power
from narrator.game.state import Finding, State, Targets

# A night resolves in these stages, in order. To "mark" is to protect, frame, link and so on, without harm.
NightStage = Literal["block", "mark", "learn", "attack", "recruit", "swap"]
Learnt = dict[str, Any]  # the field of a Finding that holds an answer, with its value


class Pick(NamedTuple):
    seat: int
    power: Power
    targets: Targets


class Blow(NamedTuple):
    what: str  # as the timeline names it
    actors: Targets
    target: int
    gang: int = 0  # whose shared kill it is


@dataclass
class Night:
    """`dusk` stays as it was at nightfall, with every pick, while `state` takes the night's changes."""

    dusk: State
    state: State
    picks: list[Pick]  # in seat order
    blocked: set[int] = field(default_factory=set)
    framed: set[int] = field(default_factory=set)
    guards: list[tuple[int, int]] = field(default_factory=list)  # (who, whom)
    protections: list[tuple[int, int]] = field(default_factory=list)
    heals: list[Pick] = field(default_factory=list)
    attacks: list[Blow] = field(default_factory=list)
    piercings: list[Blow] = field(default_factory=list)
    held: set[Pick] = field(default_factory=set)  # the picks that no block stopped
    paid: set[Pick] = field(default_factory=set)  # those of them that spend a use

    def reads_guilty(self, seat: int) -> bool:
        return seat in self.framed or self.dusk.role(seat).reads_guilty

    def gang_kill(self, gang: int) -> Blow | None:
        dusk, kills = self.dusk, self.dusk.picked(KILL.key)
        # A member who has gone home can't be waited for.
        members = [
            s for s in dusk.gang(gang) if s not in self.blocked and (s in kills or s not in dusk.leaving)
        ]
        # Counter keeps first appearances in order, which gives a tie to the earliest seat.
        ranked = Counter(kills[seat][0] for seat in members if kills.get(seat)).most_common(1)
        if not ranked or (dusk.rules.options.gang_choice != "most" and ranked[0][1] < len(members)):
            return None
        target = ranked[0][0]
        return Blow("kill", tuple(seat for seat in members if kills.get(seat) == (target,)), target, gang)

    def gang_kills(self) -> list[Blow]:
        gangs = range(1, len(self.dusk.rules.gang_sizes) + 1)
        return [blow for gang in gangs if (blow := self.gang_kill(gang))]

    def visits(self) -> set[tuple[int, int]]:
        """(who, whom). A gang sends one member."""
        visits = {(blow.actors[0], blow.target) for blow in self.gang_kills()}
        for seat, power, targets in self.held:
            if power != KILL:
                visits |= {(seat, each) for each in targets if each != seat and each in self.dusk.living()}
        return visits

    def record(self, what: str, pick: Pick) -> None:
        for target in pick.targets:
            self.state.record(what, (pick.seat,), (target,))


@dataclass(frozen=True)
class Effect:
    id: str
    stage: NightStage
    call: int  # its role's place in a called night, unless the role gives one
    act: Callable[[Night, Pick], None] | None = None
    learn: Callable[[Night, int, int], Learnt] | None = None  # is given the holder and a target
    outcome: Callable[[Finding], str] | None = None  # an answer as the timeline has it, if it goes there
    react: Callable[[Night, Pick, Finding], None] | None = None  # called with each answer that didn't fail
    told_as: str = ""  # a finding's name for it, where that differs
    at_once: Literal["never", "if_instant", "always"] = "never"
    alters_answers: bool = False  # so its role is called before any role that is answered at once
    unblockable: bool = False
    free_if_idle: bool = False  # a use is spent only if the effect changed something
    lethal: bool = False
    sacrifices: bool = False  # it may cost its holder's place in the game
    targets: int | None = None  # if it takes exactly so many
    for_all: bool = True  # a table's own roles may have it
