"""All that a game asks of one seat now. The screens show these, and an answer is matched against them."""

from narrator.prompts.hands import hands_prompt
from narrator.prompts.offers import offer_prompts
from narrator.prompts.predictions import prediction_prompts
from narrator.snapshot.caching import cached
from narrator.snapshot.prompt import Prompt
from narrator.snapshot.seat import SeatSnapshot
from narrator.story.wording.words import Words


@cached
def game_prompts(seat: SeatSnapshot, words: Words) -> tuple[Prompt, ...]:
    if not (seat.situation.under_way and (game := seat.game)):
        return ()
    asked = [hands_prompt(game, game.hand_count, words)] if game.hand_count and seat.person.host else []
    if hand := seat.hand:
        asked += offer_prompts(game, hand.view, words) + prediction_prompts(game, hand, words)
    return tuple(asked)
