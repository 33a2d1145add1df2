"""A seat's offers, as prompts."""

from functools import partial

from narrator.game.actions import SPARES, Choose, Offer
from narrator.game.views import SeatView
from narrator.show import notices
from narrator.show.match import Match
from narrator.show.prompt import Json, Prompt, labelled, option, seat_id, seats_of

_ICONS = {"rest": "done"}


def seat_options(match: Match) -> list[Json]:
    return [option(seat_id(seat), member.name, member.id) for seat, member in enumerate(match.members)]


def game_prompts(match: Match, view: SeatView, seats: list[Json]) -> list[Prompt]:
    """`seats` is `seat_options`, which every phone shares."""
    by_hand = view.public.step.kind == "hands"
    return [
        _prompt(match, view, offer, seats) for offer in view.offers if not (by_hand and offer.verb == "vote")
    ]


def option_ids(view: SeatView, offer: Offer, targets: tuple[int, ...] | None) -> list[str]:
    if targets is None:
        return []
    if not offer.pick:
        return [offer.verb]
    if offer.verb == "vote" and view.public.accused is not None:
        return ["guilty" if targets else "not_guilty"]
    if targets:
        return ["spares" if target == SPARES else seat_id(target) for target in targets]
    return _nobody(offer)


def _nobody(offer: Offer) -> list[str]:
    """A pick of two is passed by leaving it empty."""
    if not offer.may_pass or offer.pick != 1:
        return []
    return ["skip" if offer.verb == "vote" else "pass"]


def _prompt(match: Match, view: SeatView, offer: Offer, seats: list[Json]) -> Prompt:
    verb, accused = offer.verb, view.public.accused
    if not offer.pick:
        style, text, options = "button", notices.text("prompt", verb), labelled(verb)
    elif verb == "vote" and accused is not None:
        text = notices.text("prompt", "trial", name=match.members[accused].name)
        style, options = "choice", labelled("guilty", "not_guilty")
    else:
        options = [seats[target] for target in offer.targets if target != SPARES]
        options += labelled(*["spares"] * (SPARES in offer.targets), *_nobody(offer))
        style, text = "players", match.words.prompt(verb)
    return Prompt(
        f"{match.step_name}-{verb}",
        text,
        options,
        partial(_answer, match, view.seat, offer),
        _ICONS.get(verb, verb),
        style,
        pick=max(offer.pick, 1),
        chosen=option_ids(view, offer, offer.chosen),
        secret=verb == "reveal" or (view.public.step.phase == "night" and verb != "done"),
        final=offer.final,
        shuffle=verb == "swap",
        hint_verb=verb if offer.pick else None,
    )


def _answer(match: Match, seat: int, offer: Offer, ids: list[str]) -> None:
    named = {"spares": (SPARES,), "guilty": offer.targets}
    match.act(Choose(seat, offer.verb, named.get(ids[0], seats_of(ids)) if ids else None))
