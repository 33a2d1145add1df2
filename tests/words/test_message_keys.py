"""Every message key that the code can build exists. Each language is checked against English elsewhere."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest

from narrator.answers import advice, chronicle, house
from narrator.bots.advice import _FOUND
from narrator.cli import odds_table
from narrator.cli.records import league
from narrator.game import description, events, role
from narrator.game.options import OPTIONS
from narrator.game.powers import EFFECTS
from narrator.game.powers.effect import Night
from narrator.game.roles import ROLES
from narrator.game.setup import Setup
from narrator.game.setup.deal import deal
from narrator.game.setup.presets import PRESETS
from narrator.game.state import Finding, Phase
from narrator.game.steps import STEPS
from narrator.prompts import offers
from narrator.screens import secrets
from narrator.screens.roles import GROUPS
from narrator.show import settings
from narrator.show.commands import BUTTONS, COMMANDS
from narrator.story import recap, samples
from narrator.story.packs.pack import built_in
from narrator.story.script import briefing, speeches
from narrator.table.draft import NOTHING, TEXTS, Draft
from narrator.words.language import english
from tests.words.message_keys import HOLE, Source

SOURCE = Source(["narrator", "voice_models", "web_companion"])
SCRIPT = built_in("mafia").script
OPEN_EFFECTS = [name for name, effect in EFFECTS.items() if effect.for_all]
LEARNED = ["sense", *(name for name, each in EFFECTS.items() if each.learn and each.for_all)]
ORDERS = [name for name, each in COMMANDS.items() if each.definition.kind in ("order", "retraction")]
SETTINGS = [*settings.SETTINGS, "language", "voice"]
SIDES = [side for side in get_args(role.Side) if side != "alone"]
NOT_KEYS = (".ftl", ".json", ".toml", ".wav", ".html", "role.about", "role.{}")
# The code looks for these, and has another wording ready.
OPTIONAL = ("_again", "_brisk", "timeline.{}", "say.warning_{}", "rule.{}")

# What the data can put in each hole.
FILLINGS = {
    "advice.{}": [each for each in advice._TROUBLES if each != "dead_talking"],
    "advice.to_{}": advice._TASKS,
    "advice.not_{}": [each for each in advice._WISHES if each != "rename"],
    "answer.went_{}": get_args(chronicle.Cause),
    "choice.{}_{}": [
        f"{key}_{word}" for key, each in OPTIONS.items() if not each.points for word in each.words
    ],
    "command.{}": BUTTONS,
    "describe.{}": description._TRAITS,
    "describe.becomes_when_{}": get_args(role.When),
    "describe.does_{}": [name for name in EFFECTS if name != "kill"],
    "describe.knows_{}": ["gangs", "own_kind"],
    "describe.pick_{}": get_args(role.Whom),
    "describe.reads_{}": ["clear", "guilty"],
    "describe.side_{}": SIDES,
    "describe.wins_{}": get_args(role.Wins),
    "hint.{}": _FOUND.values(),
    "label.stance_{}": [each for each in get_args(events.Stance) if each != "defend"],
    "label.undo_{}": get_args(events.Slip),
    "league.result_{}": get_args(events.Result),
    "list.{}": ["and", "or"],
    "maker.does_{}": OPEN_EFFECTS,
    "maker.group_{}": GROUPS,
    "maker.picture_{}": role.SPARE_PICTURES,
    "maker.verb_{}": OPEN_EFFECTS,
    "options.{}": OPTIONS,
    "options.{}_summary": OPTIONS,
    "order.shall_{}": [name for name in ORDERS if name not in ("louder", "quieter", "slower", "faster")],
    "power.side_{}": SIDES,
    "power.wins_{}": get_args(role.Wins),
    "presets.{}": PRESETS,
    "presets.{}_summary": PRESETS,
    "prompts.{}": [power.verb for each in ROLES.values() for power in each.powers],
    "referee.learned_{}": [name for name in LEARNED if name not in ("check", "misread", "charm")],
    "rule.term_{}": [each for each in house._TERMS if each != "nomination"],
    "rules.{}": [key for key, value, _ in briefing._TWISTS if value != "blind"],
    "rules.count_{}": OPTIONS["count"].words,
    "rules.day_{}": OPTIONS["day"].words,
    "rules.night_{}": OPTIONS["night"].words,
    "rules.win_{}": OPTIONS["mafia_win"].words,
    "script.result_{}": get_args(events.Result),
    "script.scene_{}": ["mafia", "detective", "doctor", "other"],
    "script.undone_{}": get_args(events.Slip),
    "script.{}_revealed": ["mayor", "detective"],
    "script.votes_{}": ["for", "others", "skip"],
    "setting.{}": SETTINGS,
    "setting.{}_about": SETTINGS,
    "setting.{}_{}": [
        label.key.removeprefix("setting.") for each in settings.SETTINGS.values() for label in each.values()
    ],
    "step.{}": [name for name in STEPS if name != "call"],
    "step.progress_{}": [name for name, kind in STEPS.items() if kind.counts_done],
    "step.title_{}": get_args(Phase),
    "stories.{}": [heading for heading, _ in samples._GAME],
}


def speeches_keys():
    fields = (get_args(events.Stance), (None, 1), get_args(events.Reason), (None, 2), (None, "doctor"))
    spoken = [events.Spoke(0, *each) for each in product(*fields)]
    keys = {key for each in spoken for key in speeches._own_keys(each)}
    keys |= {speeches._report_key(each) for each in spoken if each.stance != "defend"}
    return keys | {key for each in speeches.TEMPERAMENTS for key in speeches.manner_keys(each)}


def notes_keys():
    """Each effect that learns something is tried on a night, for the shape of its answer."""
    state = deal(Setup().rules(8), Random(0))
    night, findings = Night(state, state, []), [Finding(1, "sense", None, answer=0)]
    for effect in (each for each in EFFECTS.values() if each.learn):
        found = Finding(1, effect.told_as or effect.id, 1, **effect.learn(night, 0, 1))
        findings.append(found)
        findings += [replace(found, seats=each) for each in ((), (2,)) if found.seats is not None]
        if found.answer is not None and found.verb != "charm":  # a charm never says no
            findings.append(replace(found, answer=not found.answer))
    return SOURCE.returned_by("_wording") | {secrets._wording(each, each.target)[0] for each in findings}


def makers_choices():
    """Each list of the role maker, with each of its choices."""
    drafts = [Draft(table={"side": side, "becomes": "mafia"}) for side in get_args(role.Side)]
    every = [each.lists(Setup()) for each in drafts]
    every += [each.power_lists({"does": [does]}) for each in drafts for does in OPEN_EFFECTS]
    return {(key, choice) for lists in every for key, choices in lists.items() for choice in choices}


CHOICES = makers_choices()
FEATS = [feat for feat, *_ in recap._feats(SimpleNamespace(cards=(), timeline=(), alive=(), winners=()))]
BUTTON_VERBS = SOURCE.passed_to("button", 2) | {"card", "reveal"}
# These always reply aloud, so they have no `order.did_NAME`.
SPEAK_FOR_THEMSELVES = (
    *("pause", "resume", "more_time", "set_time", "louder", "quieter", "slower", "faster", "cancel"),
    *("end_game", "redeal", "disqualify", "preset", "add_role", "remove_role", "set_role", "set_option"),
    *("add_bot", "remove_bot", "ask_bot", "afresh", "old_game", "switch_off"),
)
# The same, where the fillings are read from the source or come from trying the code.
FILLINGS |= {
    "ask.{}": ["player"]
    + [slot for name in ORDERS for slot, needed in COMMANDS[name].definition.slots.items() if needed],
    "awards.{}": FEATS,
    "awards.{}_why": FEATS,
    "companion.{}": SOURCE.passed_to("DeniedError", 1) | {"needs_script"},
    "label.{}": SOURCE.passed_to("labelled") | SOURCE.returned_by("_nobody") | BUTTON_VERBS | {"spares"},
    "label.seat_{}": SOURCE.keywords_of("_those_allowed"),
    "languages.{}": SOURCE.passed_to("fault", 2) | SOURCE.returned_by("_mistakes"),
    "league.{}": SOURCE.passed_to("print_table", 0) | {f"won_as_{side}" for side in league.SIDES},
    "maker.{}": {key for key, _ in CHOICES} | set(TEXTS),
    "maker.{}_count": {key for key, choice in CHOICES if type(choice) is int},
    "maker.{}_{}": {
        f"{'does' if key == 'also' and choice != NOTHING else key}_{choice}"
        for key, choice in CHOICES
        if isinstance(choice, str) and not (key in ("knows", "becomes") and choice in ROLES)
    },
    "note.{}": notes_keys(),
    "odds.{}": odds_table._WIDTHS,
    "order.did_{}": [name for name in ORDERS if name not in SPEAK_FOR_THEMSELVES],
    "prompt.{}": {*BUTTON_VERBS, *offers._UNTHEMED, "end_game", "redeal"},
    "refuse.seat_{}": SOURCE.passed_to("_note_farewell", 1),
    "script.{}": [
        *(each for each in get_args(events.Outcome) if each not in ("out", "hit")),
        *("voted_out", "voted_hit", "how_to_speak", "how_to_trial", "quashed_any"),
        *(key + more for key in SOURCE.passed_to("key_for_doer", 0) for more in ("", "_any")),
    ],
    "script.adapted_{}": get_args(events.Need),
    "script.how_to_{}": ["nominate", "trial"],
    "script.speech_{}": get_args(events.Occasion),
    "speech.{}": speeches_keys(),
    "step.standing_{}": SOURCE.returned_by("standing"),
}


@cache
def built():
    files = {path.stem for path in english().folder.glob("*.ftl")} | {key.partition(".")[0] for key in SCRIPT}
    keys = SOURCE.keys(files)
    # An answer looks for an option's own words for its value.
    return {
        key: file
        for key, file in keys.items()
        if not key.endswith(NOT_KEYS + OPTIONAL) and not (key.startswith("choice.") and "answers" in file)
    }


def lacking(keys):
    return [key for key in keys if key not in SCRIPT and not english().has(key)]


def test_every_key_that_is_spelt_out_in_the_code_exists():
    whole = [key for key in built() if HOLE not in key]
    assert len(whole) > 1000
    assert {key: built()[key] for key in lacking(whole)} == {}


def test_no_key_is_built_from_data_unchecked():
    unchecked = {key: file for key, file in built().items() if HOLE in key and key not in FILLINGS}
    assert unchecked == {}, "List what can fill each hole in FILLINGS."


@pytest.mark.parametrize("pattern", FILLINGS)
def test_every_key_that_is_built_from_data_exists(pattern):
    assert FILLINGS[pattern]
    assert lacking(pattern.replace("{}_{}", HOLE).format(filling) for filling in FILLINGS[pattern]) == []
