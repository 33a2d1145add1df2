"""Questions about this game's options. The same sentences read a change back."""

from dataclasses import fields

from narrator.answers.facts import Facts
from narrator.answers.question import Answer, question, says
from narrator.answers.rehearsal import order_of_calls
from narrator.game.events import OptionValue
from narrator.game.nights.calls import QUICK_SECONDS
from narrator.game.options import OPTIONS
from narrator.game.rules import Rules
from narrator.game.setup.presets import PRESETS
from narrator.game.victory import QUIET_PHASES
from narrator.saves.records import Settings
from narrator.story.text import mentions
from narrator.story.wording.words import Words
from narrator.table.refusal import RefusalError
from narrator.words.durations import duration
from narrator.words.language import english
from narrator.words.phrase import Listed, Phrase, Value
from narrator.words.typed_text import truth

ADJUSTABLE = (*OPTIONS, *(each.name for each in fields(Settings)))
_TIMES_TO_PICK = ("call_seconds", "night_seconds", "vote_seconds")
_ROLES_NAMED = ("doctor", "detective", "lawyer", "godfather", "jester", "drag_queen")
_TERMS = ("night_order", "no_votes", "no_nominees", "missed_pick", "draw", "nomination", "preset", "players")


def in_force(rules: Rules, key: str) -> OptionValue:
    """An option's value, unless another option overrules it."""
    options = rules.options
    trials, in_turn = options.day == "trial", options.vote_order == "in_turn"
    overruled: dict[str, OptionValue | None] = {
        "discussion_seconds": rules.discussion_seconds,
        "first_night_kill": rules.kills_on(1),
        "call_the_dead": rules.calls_the_dead,
        **{each: rules.time_to_pick(getattr(options, each)) for each in _TIMES_TO_PICK},
        "count": "majority" if trials else None,
        "ties": "stand" if trials else None,
        "vote_order": "together" if trials else None,
        "ballots": "secret" if options.voting == "hands" else "open" if in_turn and not trials else None,
        "detective_result": "dawn" if options.night == "together" else None,
    }
    value: OptionValue | None = overruled.get(key)
    return getattr(options, key) if value is None else value


def stated(words: Words, key: str, value: OptionValue) -> Phrase:
    """What an option's value means. One that has no sentence of its own is told by its name and summary."""
    option, word = OPTIONS[key], str(value).lower()
    if not english().has(f"rule.{key}"):
        label: Value = Phrase("rule.switch", value=word) if isinstance(value, bool) else word
        if english().has(f"choice.{key}_{word}"):
            label = Phrase(f"choice.{key}_{word}")
        return Phrase("rule.other", option=option.name, value=label, summary=option.summary)
    values: dict[str, Value] = {role: words.said(mentions.one(role, only=True)) for role in _ROLES_NAMED}
    if option.points or type(value) is int:
        values |= {"count": float(value) if option.points else value, "time": duration(int(float(value)))}
    values |= {"value": "off" if word == "0" else word, "gang": words.said(mentions.gang(0))}
    return Phrase(f"rule.{key}", **values)


def told(facts: Facts, key: str) -> Phrase:
    return stated(facts.words, key, in_force(facts.rules, key))


@question(option=ADJUSTABLE)
def rule(
    facts: Facts, option: str, value: str | None = None, seconds: int | None = None, count: int | None = None
) -> Answer:
    if option not in OPTIONS:
        if option not in facts.settings:
            raise RefusalError("rule.fixed_setting")
        now, labels = facts.settings[option]
        holds = None if value is None else value == str(now).lower()
        return says(
            "rule.setting", setting=Phrase(f"setting.{option}"), value=labels.get(now, str(now)), holds=holds
        )
    option = applying_length(facts.rules, option)
    amount = seconds if seconds is not None else count
    holds = _has_value(option, in_force(facts.rules, option), value, amount)
    if facts.rules.one_night and option == "mafia_win":
        return says("power.wins_one_night", gang=facts.gang)
    if option == "ballots" and facts.rules.options.voting == "hands":
        return Answer(told(facts, "voting"), holds=None if holds is None else not holds)
    if option == "call_seconds" and facts.rules.shortens_calls_on(2):
        time = duration(facts.rules.options.call_seconds)
        return says("rule.quick_calls", time=time, later=duration(QUICK_SECONDS), holds=holds)
    if option == "ties" and (goats := [role.id for role in facts.rules.possible if role.takes_ties]):
        return Answer(Phrase("rule.tie_falls_on", role=facts.the(goats[0])), told(facts, option))
    return Answer(told(facts, option), holds=holds)


def applying_length(rules: Rules, key: str) -> str:
    """The length that applies, where a night or a day is timed by its parts."""
    if key == "night_seconds" and rules.options.night == "called":
        return "call_seconds"
    talk = {"turns": "speech_seconds", "open": "discussion_seconds"}
    return talk[rules.options.talk] if key in talk.values() else key


def _has_value(key: str, now: OptionValue, value: str | None, amount: int | None) -> bool | None:
    option = OPTIONS[key]
    if amount is not None and (option.numbers or option.points):
        return float(now) == amount
    if value is None:
        return bool(now) if isinstance(now, bool) else None
    if value in option.words:
        return value == now
    wanted = truth(value)
    return None if wanted is None or isinstance(now, str) else wanted == bool(now)


@question()
def votes_needed(facts: Facts, count: int | None = None) -> Answer:
    game = facts.playing
    voters = len(set(game.living) - {*game.silenced, *game.leaving}) if game else facts.seated
    needed = (game and game.votes_needed) or voters // 2 + 1
    if in_force(facts.rules, "count") == "majority" or (game and game.votes_needed):
        return says("rule.votes_needed", count=needed, holds=None if count is None else count >= needed)
    return Answer(told(facts, "count"), Phrase("rule.votes_enough", count=needed, voters=voters))


@question(term=_TERMS)
def define(facts: Facts, term: str) -> Answer:
    rules, options = facts.rules, facts.rules.options
    preset = PRESETS[rules.preset]
    if term == "nomination":
        return Answer(told(facts, "day"), *[told(facts, "nominees")] * (options.day == "nominate"))
    if term == "night_order" and options.night == "called":
        woken = Listed(tuple(map(facts.title, order_of_calls(rules))))
        return Answer(Phrase("rule.order_of_calls", roles=woken), Phrase("rule.term_night_order"))
    if term == "draw" and options.draw_after_nights:
        return Answer(told(facts, "draw_after_nights"))
    if term == "no_nominees" and options.day in ("ballot", "point"):
        return Answer(told(facts, "day"))
    values: dict[str, Value] = {
        "order": str(in_force(rules, "vote_order")),
        "night": options.night,
        "phases": QUIET_PHASES,
        "preset": preset.name,
        "least": preset.seats[0],
        "most": preset.seats[-1],
    }
    return Answer(Phrase(f"rule.term_{term}", **values))
