"""One seat's part of a view."""

from collections.abc import Callable
from functools import lru_cache

from narrator.game.rules import MOST_SEATS
from narrator.prompts.hints import has_hint
from narrator.prompts.predictions import guesses_made
from narrator.prompts.seat import game_prompts
from narrator.screens import public
from narrator.screens.reader import Reader, reader
from narrator.screens.secrets import Secrets
from narrator.screens.views import HintView, MayTell, OwnView, PromptView, SecretsView
from narrator.snapshot.caching import cached
from narrator.snapshot.prompt import Prompt
from narrator.snapshot.public import ToldGame
from narrator.snapshot.seat import STANCES_WITH_A_ROLE, Hand, SeatSnapshot
from narrator.words.language import Language
from narrator.words.phrase import Phrase


def seat_part(seat: SeatSnapshot, language: Language, with_secrets: bool) -> OwnView:
    return _cache_for(seat.person.id)(seat, language, with_secrets)


@lru_cache(maxsize=2 * MOST_SEATS)
def _cache_for(person: str) -> Callable[[SeatSnapshot, Language, bool], OwnView]:
    """In one cache for the whole table, each seat would be compared with all the others."""
    return cached(_seat_part, kept=4)


def _seat_part(seat: SeatSnapshot, language: Language, with_secrets: bool) -> OwnView:
    person, game, hand, read = seat.person, seat.game, seat.hand, reader(seat.words, language)
    asked = [*seat.prompts, *game_prompts(seat, read.words)]
    prompts = [_prompt(each, read, bool(hand and hand.hints_on)) for each in asked]
    shown = game.public.shown[seat.seat] if game and seat.seat is not None else None
    secrets = SecretsView(role=shown, card=None, notes=[], live=[], hint=None, predictions=[], may_tell=None)
    if not with_secrets:
        prompts = [{**each, "chosen": []} for each in prompts if not each["secret"]]
    elif game and hand:
        known = hand._replace(view=hand.view._replace(offers=[]))  # so that a pick doesn't word it all again
        secrets = {**_secrets(game, known, read), "hint": _hint(hand, asked, read)}
    trades = list(seat.words.pack.trades)  # The stories will say it, so it is in the voice's language.
    return {
        "instruction": _instruction(seat, read),
        "you": {
            "id": person.id,
            "name": person.name,
            "alive": seat.seat in game.public.living if game else True,
            "host": person.host,
            "avatar": person.avatar,
            "trade": person.trade,
            "spoken": seat.spoken,
            "gender": person.gender,
            "past_games": "mention" if seat.may_recall else "never",
            "needs": list(seat.needs),
            "watching": game is not None and seat.seat is None,
            "waiting": seat.waiting is not None,
            "device": seat.device,
            "choices": None if seat.avatars is None else {"avatars": list(seat.avatars), "trades": trades},
            "question": read.exchange(seat.question) if with_secrets else None,
            **secrets,
        },
        "prompts": prompts,
        "host": None,
    }


def _prompt(prompt: Prompt, read: Reader, hints_on: bool) -> PromptView:
    return {
        "id": prompt.id,
        "question": prompt.question or prompt.id,
        "kind": prompt.kind,
        "text": read(prompt.text),
        "icon": prompt.icon or prompt.kind,
        "style": prompt.style,
        "options": [
            {"id": id, "label": label if isinstance(label, str) else read(label), "player": player}
            for id, label, player in prompt.options
        ],
        "pick": prompt.pick,
        "least": prompt.least or prompt.pick,
        "chosen": list(prompt.chosen),
        "answered": bool(prompt.chosen),
        "secret": prompt.secret,
        "final": prompt.final,
        "optional": prompt.optional,
        "slider": prompt.slider,
        "shuffle": prompt.shuffle,
        "hint": hints_on and has_hint(prompt),
    }


@cached
def _secrets(game: ToldGame, hand: Hand, read: Reader) -> SecretsView:
    secrets, card = Secrets(hand.view, game.players, read), hand.view.card
    at_night = game.step.phase == "night"
    return {
        "role": card.role if card else game.public.shown[hand.view.seat],
        "card": secrets.card(),
        "notes": secrets.notes(),
        "live": list(secrets.live()) if at_night and not game.outcome_pending else [],
        "hint": None,
        "predictions": list(map(read, guesses_made(game, hand.guesses, read.words))),
        "may_tell": _may_tell(game, hand, read) if hand.stances else None,
    }


def _hint(hand: Hand, asked: list[Prompt], read: Reader) -> HintView | None:
    if not (advice := hand.advice) or all(prompt.id != advice.prompt for prompt in asked):
        return None
    slots = read.words.vocabulary | {"name": advice.name, "about": advice.about}
    text = read(Phrase(f"hint.{advice.why}", **slots))
    return {"prompt": advice.prompt, "options": list(advice.options), "text": text}


def _may_tell(game: ToldGame, hand: Hand, read: Reader) -> MayTell:
    faces = dict.fromkeys(role.face for role in game.rules.possible)
    return {
        "stances": [
            {
                "id": stance,
                "label": read.text(f"label.stance_{stance}"),
                "player": stance != "claim_role",
                "role": stance in STANCES_WITH_A_ROLE,
            }
            for stance in hand.stances
        ],
        "roles": [{"id": role, "name": read.words.heading(role)} for role in faces],
    }


def _instruction(seat: SeatSnapshot, read: Reader) -> str:
    if standing := f"standing_{seat.waiting}" if seat.waiting else _standing(seat):
        return read.text(f"step.{standing}")
    return public.instruction(seat.situation, seat.game, read.language)


def _standing(seat: SeatSnapshot) -> str | None:
    """What to tell a player whom the step's own instruction would mislead. It rests on public facts."""
    now, game, place = seat.situation, seat.game, seat.seat
    if not game or not now.under_way or now.paused:
        return None
    if (game.step.seconds == 0 and not now.dark) or game.step.seat is not None:
        return None
    if place is None:
        return "standing_watching"
    if place not in game.public.living or place in game.public.leaving:
        return "standing_out"
    if place in game.public.actors or game.outcome_pending:
        return "night_shared" if seat.device and now.dark and now.kind.awaits else None
    if place == game.public.accused:
        return "standing_accused"
    return "standing_silenced" if place in game.public.silenced else "standing_voted"
