"""The eliminated guess what will happen, in private, and are scored at the end."""

from narrator.game.events import Verdict
from narrator.show import notices
from narrator.show.match import Match
from narrator.show.prompt import Json, Prompt, labelled, option, seat_id, seats_of

_OPEN_STEPS = ("discussion", "last_call", "defence")


def prediction_prompts(match: Match, seat: int, seats: list[Json]) -> list[Prompt]:
    state, notes = match.state, match.game.notes
    if state.step.kind not in _OPEN_STEPS:
        return []

    def guess_verdict(ids: list[str]) -> None:
        guesses = notes.verdict_guesses.setdefault(seat, {})
        guesses[state.round] = next(iter(seats_of(ids)), None)
        if not ids:
            del guesses[state.round]

    def guess_winner(ids: list[str]) -> None:
        notes.winner_guesses[seat] = ids[0]

    today = notes.verdict_guesses.get(seat, {})
    guess = today.get(state.round)
    chosen = [] if state.round not in today else ["pass" if guess is None else seat_id(guess)]
    options = [seats[each] for each in state.living()] + labelled("pass")
    text = notices.text("prompt", "guess_verdict")
    prompts = [Prompt(f"{match.step_name}-guess", text, options, guess_verdict, "predict", chosen=chosen)]
    if seat not in notes.winner_guesses:
        sides = [option("town", match.words.side("town")), option("mafia", match.words.side("gang"))]
        text = notices.text("prompt", "guess_winner")
        prompts.append(
            Prompt(f"{match.step_name}-winner", text, sides, guess_winner, "predict", "choice", final=True)
        )
    return prompts


def scores(match: Match) -> list[Json]:
    state, notes = match.state, match.game.notes
    hit = {e.round: e.seat for e in state.log if isinstance(e, Verdict) and e.outcome in ("out", "hit")}
    rows = []
    for seat, member in enumerate(match.members):
        marks = [hit.get(day) == guess for day, guess in notes.verdict_guesses.get(seat, {}).items()]
        if seat in notes.winner_guesses:
            marks.append(notes.winner_guesses[seat] == state.result)
        if marks:
            rows.append({"name": member.name, "right": sum(marks), "of": len(marks)})
    return rows
