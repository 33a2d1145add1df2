"""The host enters a show of hands: whose total is next, then the number, until all are in."""

from functools import partial

from narrator.game.actions import CountHands
from narrator.game.day import hands_left
from narrator.show import notices
from narrator.show.evening import Evening
from narrator.show.game_prompts import seat_options
from narrator.show.match import Match
from narrator.show.prompt import Prompt, labelled, option, seats_of


def counting_prompt(evening: Evening, match: Match) -> Prompt:
    day = match.state.day
    name = f"{match.step_name}-hands-{len(day.hands)}"
    if day.accused is not None:
        return _total_prompt(match, name, "hands_guilty", day.accused)
    if evening.counting and evening.counting[0] == name:
        return _total_prompt(match, name, "hands_total", evening.counting[1])

    def answer(ids: list[str]) -> None:
        if ids == ["hands_done"]:
            match.advance()
        else:
            evening.counting = (name, next(iter(seats_of(ids)), None))

    counted, seats = dict(day.hands), seat_options(match)
    options = [seats[seat] for seat in day.candidates if seat not in counted]
    options += labelled(*["skip"] * (None not in counted), "hands_done")
    return Prompt(name, notices.text("prompt", "hands_for"), options, answer, "count")


def _total_prompt(match: Match, name: str, wording: str, choice: int | None) -> Prompt:
    label = notices.text("label", "skip") if choice is None else match.members[choice].name
    options = [option(str(total), str(total)) for total in range(max(0, hands_left(match.state)) + 1)]
    text = notices.text("prompt", wording, name=label)
    return Prompt(
        f"{name}-total", text, options, partial(_enter, match, choice), "count", "choice", final=True
    )


def _enter(match: Match, choice: int | None, ids: list[str]) -> None:
    match.act(CountHands(choice, int(ids[0])))
    if match.state.day.accused is not None or hands_left(match.state) <= 0:
        match.advance()
