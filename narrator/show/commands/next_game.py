"""Orders that change the next game. Each is read back, with anything that would stop the deal."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from narrator.answers.house import ADJUSTABLE, applying_length, stated
from narrator.game.events import OptionValue
from narrator.game.options import OPTIONS, Option
from narrator.game.role import PLAIN_GANG
from narrator.game.setup import GANG_MEMBERS
from narrator.game.setup.presets import PRESETS
from narrator.game.spelling import SetupError
from narrator.requests.request import Request, Slots, as_seconds
from narrator.saves.records import Preferences
from narrator.saves.setups import choose_preset
from narrator.show.commands.command import Call, Plan, order
from narrator.show.commands.voice import STEPS, set_setting
from narrator.story.text import mentions
from narrator.table.refusal import RefusalError, refused
from narrator.words.durations import duration
from narrator.words.phrase import Listed, Phrase, Value

# What "longer" and "shorter" go along.
_LENGTHS = (5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 360, 480, 600)
_SWITCH = {"true": True, "false": False}


def _changing(
    call: Call, changed: Preferences, told: list[Phrase], details: Mapping[str, Value], inverse: Request
) -> Plan:
    def run() -> None:
        call.evening.adopt(changed)
        problem = call.evening.draft_rules()[1]
        call.say(*told, *filter(None, [problem]))

    return Plan(run, details=details, inverse=inverse)


def _with(call: Call, key: str, value: OptionValue) -> Preferences:
    """Refuses a change that would spoil a set-up which can be dealt."""
    before, seats = call.choices.setup, len(call.evening.next_players())
    with refused(SetupError):
        changed = before.changed(key, value)
    with suppress(SetupError):
        before.rules(seats)
        with refused(SetupError):
            changed.rules(seats)
    return replace(call.choices.preferences, setup=changed)


def _need_free_hand(call: Call) -> None:
    call.need_permission("set_up")
    if call.evening.dark:
        call.need_lull()
    call.need_lull_if_spoken()


def _preset(call: Call) -> Plan:
    _need_free_hand(call)
    name = str(call.slot("preset"))
    if name not in PRESETS:
        raise RefusalError("refuse.no_such_preset")
    details, changed = {"preset": PRESETS[name].name}, choose_preset(call.choices.preferences, name, False)
    inverse = Request("preset", slots={"preset": call.choices.setup.preset})
    return _changing(call, changed, [Phrase("say.next_preset", **details)], details, inverse)


def _recount(direction: int, call: Call) -> Plan:
    """The request's count is added or taken away, or with no `direction` it is the new number."""
    _need_free_hand(call)
    name, rules = str(call.slot("role")), call.evening.draft_rules()[0]
    role = call.choices.setup.catalogue().get(name)
    if role is None:
        raise RefusalError("refuse.no_such_role")
    said = call.evening.words(rules).said(mentions.role(name))
    key, now = (GANG_MEMBERS, rules.gang_members) if name == PLAIN_GANG else (name, rules.counts.get(name, 0))
    count = now + direction * call.count() if direction else int(call.slot("count"))
    if direction and count < role.fewest:
        count = role.fewest if direction > 0 else 0
    if count == now == 0:
        raise RefusalError("refuse.role_not_in", role=said)
    details: dict[str, Value] = {"role": said, "count": count}
    inverse = Request("set_role", slots={"role": name, "count": now})
    return _changing(call, _with(call, key, count), [Phrase("say.role_count", **details)], details, inverse)


def _set_option(call: Call) -> Plan:
    key = str(call.slot("option"))
    if key not in OPTIONS:
        return set_setting(call, key)
    _need_free_hand(call)
    rules = call.evening.draft_rules()[0]
    if "step" in call.slots:
        key = applying_length(rules, key)
    was = getattr(call.choices.setup.resolved_options(), key)
    now = rules.discussion_seconds if key == "discussion_seconds" else was
    value = _wanted(OPTIONS[key], now, call.slots)
    changed = _with(call, key, value)
    rule = stated(call.evening.words(rules), key, getattr(changed.setup.resolved_options(), key))
    told = [Phrase("order.already_so" if value == was else "order.from_next_game"), rule]
    inverse = Request("set_option", slots={"option": key, "value": str(was).lower()})
    return _changing(call, changed, told, {"change": rule}, inverse)


def _wanted(option: Option, now: OptionValue, slots: Slots) -> OptionValue:
    """Raises RefusalError, with the values that the option takes, unless the slots name one."""
    word, direction = str(slots.get("value", "")), STEPS.get(str(slots.get("step")), 0)
    if word in option.words:
        return word
    if isinstance(option.default, bool) and (word in _SWITCH or direction):
        return _SWITCH.get(word, direction > 0)
    if option.points and ("count" in slots or word not in ("", *_SWITCH)):
        return slots.get("count", word)
    number = _number(option, int(now), word, direction, slots) if option.numbers else None
    if number is None or all(number not in span for span in option.numbers):
        raise _choices(option)
    return number


def _number(option: Option, now: int, word: str, direction: int, slots: Slots) -> int | None:
    timed, span = option.key.endswith("_seconds"), option.numbers[-1]
    amount = slots.get("seconds") if timed else slots.get("count")
    if timed and amount is None and "count" in slots:
        amount = as_seconds(int(slots["count"]))
    if amount is not None:
        return now + direction * int(amount) if direction else int(amount)
    if word.isdigit():
        return int(word)
    if word == "false":
        return option.numbers[0][0] if not timed or 0 in option.numbers[0] else None
    if word == "true" and (timed or not now):
        usual = (preset.options.get(option.key) for preset in PRESETS.values())
        return now or next((each for each in (option.default, *usual) if type(each) is int and each), None)
    steps = [each for each in (_LENGTHS if timed else span) if each in span]
    if option.key == "discussion_seconds" and not now:  # No clock is the longest of all.
        return steps[-1] if direction < 0 else None
    beyond = [each for each in steps if (each - now) * (direction or word == "true") > 0]
    return min(beyond, key=lambda each: abs(each - now), default=None)


def _choices(option: Option) -> RefusalError:
    if option.numbers:
        span, said = option.numbers[-1], duration if option.key.endswith("_seconds") else int
        return RefusalError("order.takes_span", what=option.name, least=said(span[0]), most=said(span[-1]))
    labels: list[Value] = [Phrase("rule.switch", value=word) for word in _SWITCH]
    if option.words:
        labels = [word if option.points else Phrase(f"choice.{option.key}_{word}") for word in option.words]
    return RefusalError("order.takes", what=option.name, choices=Listed(tuple(labels), "or"))


NEXT_GAME = (
    order("preset", _preset, "preset"),
    order("add_role", partial(_recount, 1), "role count?"),
    order("remove_role", partial(_recount, -1), "role count?"),
    order("set_role", partial(_recount, 0), "role count"),
    order("set_option", _set_option, "option value? seconds? count? step?", option=ADJUSTABLE, step=STEPS),
)
