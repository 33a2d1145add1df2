"""The night screen's sliders, which are the same on every phone."""

from narrator.game.sliders import Slider, may_name_those_out, sliders
from narrator.prompts.offers import picking_question, power_icon
from narrator.prompts.practice import PRACTICE_PICKS
from narrator.screens.reader import Reader
from narrator.screens.views import NightView, SliderView
from narrator.snapshot.public import Situation, ToldGame


def night_view(now: Situation, game: ToldGame | None, read: Reader) -> NightView | None:
    if not now.dark:
        return None
    return _of_game(game, read) if game and now.under_way else _of_practice(read)


def _of_game(game: ToldGame, read: Reader) -> NightView:
    # Until the next call has been spoken, `public` is still that of the last.
    public = game.public._replace(step=game.step)
    return {
        "id": f"g{game.number}-s{game.step.serial}",
        "open": not game.outcome_pending,
        "names_out": may_name_those_out(public),
        "sliders": [_slider(each, read) for each in sliders(public)],
    }


def _slider(slider: Slider, read: Reader) -> SliderView:
    power = slider.power
    return {
        "text": read(picking_question(power.key, power.targets, read.words)) if power else None,
        "icon": power_icon(power.key, power) if power else None,
        "pick": power.targets if power else 1,
        "optional": slider.optional,
    }


def _of_practice(read: Reader) -> NightView:
    shown = [
        SliderView(text=read(each.text), icon=each.icon, pick=1, optional=each.optional)
        for each in PRACTICE_PICKS
    ]
    return {"id": "practice", "open": True, "names_out": False, "sliders": shown}
