"""The eliminated guess what will happen, in private, and are scored at the end."""

from narrator.game.events import Verdict
from narrator.game.steps import STEPS
from narrator.game.views import PublicView
from narrator.snapshot.prompt import Prompt, PromptOption, labelled, seat_id, seat_options, seats_of
from narrator.snapshot.public import ToldGame
from narrator.snapshot.seat import Guesses, Hand
from narrator.story.wording.words import Words
from narrator.words.phrase import Phrase

_SIDES = {"town": "town", "mafia": "gang"}  # by the result that each hopes for


def prediction_prompts(game: ToldGame, hand: Hand, words: Words) -> list[Prompt]:
    in_play = hand.view.card or hand.view.seat == game.public.step.seat
    if in_play or game.outcome_pending or "predict" not in STEPS[game.step.kind].commands:
        return []
    today = [guess for round, guess in hand.guesses.verdicts if round == game.public.round]
    chosen = ["pass" if guess is None else seat_id(guess) for guess in today]
    options = seat_options(game.players, game.public.living) + labelled("pass")
    text = Phrase("prompt.guess_verdict")
    prompts = [Prompt(f"{game.step_name}-guess", "predict", text, options, chosen=chosen)]
    if hand.guesses.winner is None:
        sides = [PromptOption(result, words.side(side)) for result, side in _SIDES.items()]
        text = Phrase("prompt.guess_winner")
        prompts.append(Prompt(f"{game.step_name}-winner", "predict", text, sides, "choice", final=True))
    return prompts


def with_guess(guesses: Guesses, today: int, ids: list[str]) -> Guesses:
    """After an answer to either prompt. An empty one takes back today's guess at the verdict."""
    if ids and ids[0] in _SIDES:
        return guesses._replace(winner=ids[0])
    earlier = tuple(each for each in guesses.verdicts if each[0] != today)
    return guesses._replace(verdicts=(*earlier, (today, next(iter(seats_of(ids)), None))) if ids else earlier)


def guesses_made(game: ToldGame, guesses: Guesses, words: Words) -> list[Phrase]:
    made = [Phrase("note.guessed_winner", side=words.side(_SIDES[guesses.winner]))] if guesses.winner else []
    for day, guess in guesses.verdicts:
        if guess is None:
            made.append(Phrase("note.guessed_no_verdict", round=day))
        else:
            made.append(Phrase("note.guessed_verdict", round=day, name=game.players[guess].said))
    return made


def came_true(guesses: Guesses, public: PublicView) -> tuple[bool, ...]:
    hit = {e.round: e.seat for e in public.log if isinstance(e, Verdict) and e.outcome in ("out", "hit")}
    right = tuple(hit.get(day) == guess for day, guess in guesses.verdicts)
    return (*right, guesses.winner == public.result) if guesses.winner else right
