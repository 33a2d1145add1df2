"""Questions about what roles are, and what happens when two meet. All come from their definitions."""

from narrator.answers.facts import Facts
from narrator.answers.house import told
from narrator.answers.question import Answer, question, says
from narrator.answers.rehearsal import Fate, Rehearsal
from narrator.game.description import describe
from narrator.game.powers import EFFECTS, is_lethal
from narrator.game.role import PLAIN_GANG, PLAIN_TOWN, Power, Role
from narrator.game.rules import Rules
from narrator.story.text import mentions
from narrator.words.phrase import Listed, Phrase, Value

HOW = ("vote", "night")
SHIELDS = frozenset({"protect", "heal", "guard"})
_MOST_WORDS_OF_A_CARD = 36


def said_of(facts: Facts, key: str, role: str, /, **values: Value) -> Phrase:
    return Phrase(f"power.{key}", role=facts.the(role), gang=facts.gang, **values)


def powers_of(facts: Facts, role: str) -> tuple[Power, ...]:
    """As this game's options leave them, whether or not the role is dealt."""
    rules = facts.rules
    knowing = Rules(
        rules.preset, 0, rules.options, {}, (), {role: facts.role(role)}, gangs_kill=rules.gangs_kill
    )
    return knowing.powers(facts.role(role))


def card(facts: Facts, role: str) -> Phrase:
    """What a role does, in a sentence or two."""
    words, definition = facts.words, facts.role(role)
    blurb: Value = words.said(mentions.about(role, "blurb"))
    if definition.invented and not definition.about:
        blurb = " ".join(map(words.language.written, describe(definition, facts.title)))
    text = words.language.written(blurb)
    if len(text.split()) > _MOST_WORDS_OF_A_CARD:
        return Phrase("power.long_card", role=facts.title(role))
    return Phrase("answer.card_reads", role=facts.title(role), blurb=blurb)


@question()
def explain(facts: Facts, role: str) -> Answer:
    return Answer(card(facts, role))


def _aim(facts: Facts, role: Role) -> Phrase:
    return said_of(facts, f"wins_{role.wins}" if role.wins else f"side_{role.side}", role.id)


@question()
def wins(facts: Facts, role: str | None = None) -> Answer:
    if facts.rules.one_night:
        return says("power.wins_one_night", gang=facts.gang)
    killers = [facts.the(each.id) for each in facts.rules.possible if each.wins == "last"]
    town = Phrase("power.town_wins", gang=facts.gang)
    sides = {"town": town, "gang": told(facts, "mafia_win"), "ally": told(facts, "mafia_win")}
    if role is None:
        return Answer(town, sides["gang"])
    definition = facts.role(role)
    if definition.wins:
        ends = [told(facts, "jester_ends_game")] * (
            definition.wins == "voted_out" and not definition.invented
        )
        return Answer(_aim(facts, definition), *ends)
    if role in (PLAIN_TOWN, PLAIN_GANG):
        return Answer(sides[definition.side], *(Phrase("power.must_be_out", role=each) for each in killers))
    return Answer(_aim(facts, definition), sides[definition.side])


@question()
def side(facts: Facts, role: str, other_role: str | None = None) -> Answer:
    def camp(name: str) -> str:
        return {"ally": "gang", "alone": name}.get(its := facts.role(name).side, its)

    holds = camp(role) == camp(other_role) if other_role else None
    return Answer(_aim(facts, facts.role(role)), holds=holds)


@question()
def looks(facts: Facts, role: str, other_role: str | None = None) -> Answer:
    if other_role and "check" in facts.role(role).effects - facts.role(other_role).effects:
        role, other_role = other_role, role
    if other_role and facts.role(other_role).effects & {"inspect", "seek", "misread"}:
        return meets(facts, other_role, role)
    if not other_role and "check" in facts.role(role).effects:  # It is what they find that is asked about.
        return Answer(said_of(facts, "learns_only_guilt", role), Phrase("answer.results_secret"))
    guilty = facts.role(role).reads_guilty
    if facts.role(role).dies_if_checked:
        return Answer(*meets(facts, "detective", role).sentences, holds=guilty)
    return Answer(said_of(facts, "looks_guilty" if guilty else "looks_clear", role), holds=guilty)


@question()
def meets(facts: Facts, role: str, other_role: str) -> Answer:
    if not (powers := powers_of(facts, role)):
        return without_power(facts, role)
    if "block" in powers[-1].does and powers_of(facts, other_role):
        return stops(facts, role, other_role)
    return meeting(facts, role, powers[-1], other_role)[0]


def without_power(facts: Facts, role: str) -> Answer:
    return Answer(said_of(facts, "no_power", role), card(facts, role), holds=False)


def meeting(facts: Facts, role: str, power: Power, other: str) -> tuple[Answer, Fate | None]:
    """What comes of one role's using a power on another, and what that does to the other."""
    target, its_card = facts.the(other), facts.title(other)
    if power.whom == "dead":
        return Answer(said_of(facts, "picks_the_dead", role), holds=False), None
    fates = Rehearsal(facts.rules, facts.catalogue, role, other).night((0, power, 1))
    if fates is None:
        return Answer(said_of(facts, "cannot_pick", role, other=target, card=its_card), holds=False), None
    own, theirs = fates[:2]
    results = [*_learned(facts, own), *_befell(facts, other, theirs), *_befell(facts, role, own)]
    if is_lethal(power) and not (theirs.hit or theirs.new_role):
        results.insert(0, said_of(facts, "then_unharmed" if own.hit else "then_armoured", other))
    if results:
        outcome = said_of(facts, "if_picks", role, other=target, card=its_card, then=Listed(tuple(results)))
        return Answer(outcome), theirs
    effects = (Phrase(f"describe.does_{name}", detective=facts.title("detective")) for name in power.does)
    return Answer(said_of(facts, "may_pick", role, other=target, card=its_card), *effects, holds=True), theirs


def _learned(facts: Facts, fate: Fate) -> list[Phrase]:
    told = []
    for found in fate.findings:
        if found.guilty is not None:
            told.append(Phrase("power.then_guilty" if found.guilty else "power.then_clear"))
        elif found.cards:
            told.append(Phrase("power.then_card", card=facts.title(found.cards[0])))
        elif found.verb in ("seek", "sniff"):
            told.append(Phrase("power.then_yes" if found.answer else "power.then_no"))
    return told


def _befell(facts: Facts, role: str, fate: Fate) -> list[Phrase]:
    if fate.hit and role == PLAIN_GANG:
        return [said_of(facts, "then_member_out" if fate.out else "then_member_hit", role)]
    if fate.hit:
        return [said_of(facts, "then_out" if fate.out else "then_hit", role)]
    return [said_of(facts, "then_becomes", role, card=facts.title(fate.new_role))] if fate.new_role else []


@question()
def stops(facts: Facts, role: str, other_role: str = PLAIN_GANG) -> Answer:
    def stopping(name: str) -> list[Power]:
        return [each for each in powers_of(facts, name) if {"block", *SHIELDS} & set(each.does)]

    if not stopping(role) and stopping(other_role):
        # It was put the other way round, so a yes could mean either.
        return Answer(*stops(facts, other_role, role).sentences)
    other = {"other": facts.the(other_role), "card": facts.title(other_role)}
    theirs, ways = powers_of(facts, other_role), []
    attacks = [each for each in theirs if is_lethal(each)]
    for power in stopping(role):
        if attacks and SHIELDS.intersection(power.does):
            stage = Rehearsal(facts.rules, facts.catalogue, role, other_role)
            fates = stage.night((0, power, stage.bystander), (1, attacks[-1], stage.bystander))
            if fates and not fates[stage.bystander].hit:
                ways.append(said_of(facts, "guards" if fates[0].hit else "saves", role, **other))
        if "block" in power.does and any(
            not EFFECTS[name].unblockable for each in theirs for name in each.does
        ):
            in_gang = facts.role(other_role).side == "gang" and facts.rules.gang_members > 1
            ways += [said_of(facts, "blocks", role, **other), *[Phrase("power.gang_goes_on")] * in_gang]
    return Answer(*ways or [said_of(facts, "cannot_stop", role, **other)], holds=bool(ways))


@question(how=HOW)
def if_out(facts: Facts, role: str | None = None, how: str | None = None) -> Answer:
    if role is None:
        return Answer(told(facts, "ghosts_talk"), told(facts, "reveal_roles"))
    definition = facts.role(role)
    if definition.wins == "voted_out":
        if how == "night":
            return Answer(said_of(facts, "out_without_a_win", role), holds=False)
        return Answer(*wins(facts, role).sentences, holds=True)
    if definition.pardons and how != "night":
        return Answer(said_of(facts, "pardoned", role, count=definition.pardons))
    if definition.last_shot:
        return Answer(said_of(facts, "last_shot", role), holds=True)
    if "link" in definition.effects:
        return says("power.lovers", holds=True)
    if definition.leads_gang:
        return Answer(told(facts, "godfather_is_vital"))
    if how != "vote" and (definition.armour or definition.fires_back or definition.when == "attacked"):
        return meets(facts, PLAIN_GANG, role)
    heirs = [each.id for each in facts.rules.possible if each.becomes == role and each.when == "none_left"]
    inherits = [said_of(facts, "inherits", heir, card=facts.title(role)) for heir in heirs]
    return Answer(said_of(facts, "out_as_usual", role), *inherits, told(facts, "reveal_roles"))
