"""Questions about the cards in play, as far as the room can tell from those that it was shown."""

from collections import Counter
from collections.abc import Mapping

from narrator.answers import chronicle
from narrator.answers.facts import Facts
from narrator.answers.house import told
from narrator.answers.question import Answer, absent, question, says
from narrator.answers.record import how_they_went, shown_card
from narrator.game.role import PLAIN_GANG, PLAIN_TOWN
from narrator.game.views import PublicView, Rules
from narrator.requests.request import Request
from narrator.story.drama.head_count import (
    cards_may_change,
    is_plain_race,
    mistakes_to_spare,
    most_in_the_gang,
)
from narrator.story.text import mentions
from narrator.words.phrase import Listed, Phrase, Value


@question(which=("left", "out"))
def roles(
    facts: Facts, role: str | None = None, count: int | None = None, which: str | None = None
) -> Answer:
    rules, words = facts.rules, facts.words
    if which and role is None and facts.playing:
        return _roles_left(facts) if which == "left" else _roles_out(facts)
    if role is None and not rules.options.open_roles:
        return says("answer.pool", roles=Listed(tuple(map(facts.title, rules.counts))))
    if role is None:
        return says("answer.roles", roles=_listed(facts, rules.counts))
    dealt = _dealt(rules, role)
    holds = dealt == count if count is not None else dealt > 0
    if role == PLAIN_GANG:
        key = "answer.gang_at_most" if rules.spare_cards else "answer.gang_size"
        return says(key, gang=facts.gang, count=dealt, holds=holds)
    if not dealt:
        return Answer(absent(facts, role), holds=holds)
    if not rules.options.open_roles:
        return says("answer.role_in_pool", role=facts.title(role))
    return says("answer.role_dealt", cards=words.said(mentions.several(role, dealt)), holds=holds)


def _listed(facts: Facts, counts: Mapping[str, int]) -> Listed:
    cards = (
        mentions.several(name, count) if count > 1 or name == PLAIN_GANG else mentions.one(name)
        for name, count in counts.items()
    )
    return Listed(tuple(map(facts.words.said, cards)))


def _shown_out(game: PublicView) -> Counter[str]:
    return Counter(role for seat, role in enumerate(game.shown) if role and seat not in game.living)


def _roles_out(facts: Facts) -> Answer:
    game = facts.game
    if len(game.living) == game.rules.seats:
        return says("answer.recap_nothing")
    if not game.rules.options.reveal_roles:
        return Answer(told(facts, "reveal_roles"))
    return says("answer.roles_out", roles=_listed(facts, _shown_out(game)))


def _roles_left(facts: Facts) -> Answer:
    game = facts.game
    if _left_of(game, PLAIN_TOWN) is None:
        return Answer(Phrase("answer.roles_left_unknown"), *roles(facts).sentences)
    return says("answer.roles_left", roles=_listed(facts, Counter(game.rules.counts) - _shown_out(game)))


def _counts_as(rules: Rules, shown: str | None, role: str) -> bool:
    """Any gang member counts as the plain one."""
    return shown == role or (shown is not None and role == PLAIN_GANG and rules.roles[shown].side == "gang")


@question(of_the_game=True)
def role_of(facts: Facts, request: Request, player: int, role: str | None = None) -> Answer:
    game = facts.game
    if (shown := game.shown[player]) is None:
        return says("answer.role_unknown", name=facts.name(player))
    holds = _counts_as(game.rules, shown, role) if role else None
    # "Town" and "innocent" stand for the plain role too, and are true of all its side.
    if role == PLAIN_TOWN and facts.title(role).text.casefold() not in request.text.casefold():
        holds = game.rules.roles[shown].side == "town"
    return Answer(*shown_card(facts, player), holds=holds)


def _holders(game: PublicView, role: str) -> list[int]:
    return [seat for seat, shown in enumerate(game.shown) if _counts_as(game.rules, shown, role)]


def _dealt(rules: Rules, role: str) -> int:
    return rules.gang_members if role == PLAIN_GANG else rules.counts.get(role, 0)


@question(of_the_game=True)
def who_is(facts: Facts, role: str) -> Answer:
    game = facts.game
    if not (holders := _holders(game, role)):
        in_play = any(role == each.id for each in game.rules.possible) or role == PLAIN_GANG
        return Answer(Phrase("advice.secret") if in_play else absent(facts, role))
    named = Phrase("answer.holders", names=facts.names(holders), role=facts.title(role))
    said = shown_card(facts, holders[0]) if len(holders) == 1 else [named]
    more = len(holders) < _dealt(game.rules, role) and not game.result
    return Answer(*said, *[Phrase("answer.rest_secret")] * more)


def _left_of(game: PublicView, role: str) -> int | None:
    """How many hold a role now, if the room can work that out."""
    rules, holders = game.rules, _holders(game, role)
    if game.result:
        return sum(seat in game.living for seat in holders)
    all_shown = all(shown for seat, shown in enumerate(game.shown) if seat not in game.living)
    deal_known = (rules.options.open_roles or role == PLAIN_GANG) and not rules.spare_cards
    # A card that was shown in play may have been swapped since, unless it was shown again on going out.
    swapped = not rules.options.reveal_roles and len(game.living) < rules.seats
    if not (all_shown and deal_known) or swapped or (cards_may_change(rules.possible) and game.round):
        return None
    return _dealt(rules, role) - sum(seat not in game.living for seat in holders)


@question(of_the_game=True)
def gang_left(facts: Facts) -> Answer:
    rules = facts.rules
    dealt: dict[str, Value] = {"gang": facts.gang, "count": rules.gang_members}
    if rules.spare_cards and not (facts.public and facts.public.result):
        return Answer(Phrase("answer.gang_at_most", **dealt))
    if not (game := facts.public):
        return Answer(Phrase("answer.gang_size", **dealt))
    if (left := _left_of(game, PLAIN_GANG)) is not None:
        said = Phrase("answer.gang_left", gang=facts.gang, count=left, dealt=game.rules.gang_members)
        return Answer(said, holds=left > 0)
    if not rules.options.reveal_roles:
        return Answer(Phrase("answer.gang_dealt", **dealt))
    caught = sum(seat not in game.living for seat in _holders(game, PLAIN_GANG))
    return Answer(Phrase("answer.gang_changing", **dealt, caught=caught))


@question(of_the_game=True)
def role_alive(facts: Facts, request: Request, role: str) -> Answer:
    if not (game := facts.public):
        return roles(facts, role)
    title = facts.title(role)
    if role != PLAIN_GANG and all(role != each.id for each in game.rules.possible):
        return Answer(absent(facts, role))
    left, dealt = _left_of(game, role), _dealt(game.rules, role)
    # With some in and some out, "is one out?" and "are they all out?" have opposite answers.
    holds = None if left is None or (request.polar is False and 0 < left < dealt) else left > 0
    if role == PLAIN_GANG:
        return Answer(*gang_left(facts).sentences, holds=holds)
    if left is None:
        return says("answer.role_may_be_in", role=title)
    if left:
        cards = facts.words.said(mentions.several(role, left) if left > 1 else mentions.one(role, dealt == 1))
        # "Town" stands for the plain role too, so its whole side is counted as well.
        town = [_left_of(game, each.id) or 0 for each in game.rules.possible if each.side == "town"]
        side = [Phrase("answer.town_left", count=sum(town))] * (role == PLAIN_TOWN and sum(town) > left)
        return Answer(Phrase("answer.role_in", cards=cards, count=left), *side, holds=holds)
    gone = [each for each in chronicle.departures(game) if game.shown[each.seat] == role]
    if len(gone) == 1:
        return Answer(*shown_card(facts, gone[0].seat), how_they_went(facts, gone[0]), holds=holds)
    return says("answer.role_out", role=title, holds=holds)


@question(of_the_game=True)
def afford(facts: Facts) -> Answer:
    game, rules = facts.game, facts.rules
    if game.result:
        return says("answer.game_over")
    if rules.one_night:
        return says("answer.afford_one_vote", holds=False)
    options = vars(rules.options)
    if not is_plain_race(rules.possible, options):
        return Answer(Phrase("answer.afford_unknown"), Phrase("answer.recap_left", count=len(game.living)))
    living, known = len(game.living), _left_of(game, PLAIN_GANG)
    gang = min(rules.gang_members, most_in_the_gang(living, options)) if known is None else known
    night_to_come = game.step.phase in ("deal", "night", "verdict")
    kills = night_to_come and rules.kills_on(game.round + (game.step.phase != "night"))
    mistakes = mistakes_to_spare(living - kills, gang, options)
    heads: dict[str, Value] = {"living": living, "count": gang, "gang": facts.gang}
    said = Phrase("answer.heads" if known is not None else "answer.heads_at_most", **heads)
    if mistakes:
        return Answer(Phrase("answer.afford", count=mistakes), said, holds=True)
    if known is None:
        return Answer(Phrase("answer.afford_perhaps_not"), said)
    return Answer(Phrase("answer.afford_none"), said, holds=False)
