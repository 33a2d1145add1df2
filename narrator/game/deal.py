"""Dealing a new game."""

from collections.abc import Sequence
from random import Random

from narrator.game.events import Dealt
from narrator.game.roles import PLAIN_GANG, PLAIN_TOWN, ROLES
from narrator.game.rules import Rules
from narrator.game.state import Card, Player, State, Step

SWAP_DRAWS = 48
_POOL_CHANCE = 2 / 3


def deal(rules: Rules, chance: Random) -> State:
    swap_draws = chance.getrandbits(SWAP_DRAWS)
    if rules.options.open_roles:
        roles = [name for name, count in rules.counts.items() for _ in range(count)]
    else:
        roles = _from_pool(rules, chance)
    members = [name for name in roles if ROLES[name].side == "gang"]
    cards = [Card(name) for name in roles if ROLES[name].side != "gang"]
    cards += _in_gangs(members, rules.gang_sizes, chance)
    chance.shuffle(cards)
    return seated(rules, cards, swap_draws)


def seated(rules: Rules, cards: Sequence[Card], swap_draws: int = 0) -> State:
    """A game with the cards in this order. Any beyond the seats are the spares."""
    lives = rules.options.lives
    return State(
        rules,
        tuple(Player(card, card, lives) for card in cards[: rules.seats]),
        Step("deal", "deal", None),
        spares=tuple(card.role for card in cards[rules.seats :]),
        swap_draws=swap_draws,
        lives_at_last_check=lives * rules.seats,
        log=(Dealt(rules.briefing()),),
    )


def _from_pool(rules: Rules, chance: Random) -> list[str]:
    # Roles that come two at a time are drawn as one lot.
    lots = [
        [name] * size
        for name, count in rules.counts.items()
        if name not in (PLAIN_GANG, PLAIN_TOWN)
        for size in ([count] if ROLES[name].fewest > 1 else [1] * count)
    ]
    chance.shuffle(lots)
    room = {PLAIN_GANG: rules.gang_members, PLAIN_TOWN: rules.seats - rules.gang_members}
    roles: list[str] = []
    for lot in lots:
        filler = PLAIN_GANG if ROLES[lot[0]].side == "gang" else PLAIN_TOWN
        if chance.random() < _POOL_CHANCE and len(lot) <= room[filler]:
            room[filler] -= len(lot)
            roles += lot
    return roles + [name for name, count in room.items() for _ in range(count)]


def _in_gangs(members: list[str], sizes: tuple[int, ...], chance: Random) -> list[Card]:
    gangs = [number for number, size in enumerate(sizes, 1) for _ in range(size)]
    while True:
        chance.shuffle(members)
        cards = [Card(name, gang) for name, gang in zip(members, gangs, strict=True)]
        led = [card.gang for card in cards if ROLES[card.role].leads_gang]
        if len(led) == len(set(led)):
            return cards
