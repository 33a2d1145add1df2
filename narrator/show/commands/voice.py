"""Orders about the narrator itself, which change the host's settings."""

from functools import partial

from narrator.requests.request import Request
from narrator.saves.records import Settings
from narrator.show import settings
from narrator.show.commands.command import Call, Plan, order
from narrator.snapshot.seat import SettingChoices
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase, Value

STEPS = {"more": 1, "less": -1}
_SCALES = ("story", "speed", "volume", "bot_level")
# The choices of a setting that are no part of its scale.
_OFF_THE_SCALE = ("random",)


def _stated(key: str, label: Value) -> Phrase:
    return Phrase("rule.setting", setting=Phrase(f"setting.{key}"), value=label)


def _back_to(call: Call, key: str) -> Request:
    return Request("set_option", slots={"option": key, "value": str(getattr(call.choices.settings, key))})


def _adjust(key: str, direction: int, call: Call) -> Plan:
    adjusted = settings.stepped(call.choices.settings, key, direction)
    if adjusted is None:
        raise RefusalError("refuse.at_limit")
    change = _stated(key, settings.SETTINGS[key][getattr(adjusted, key)])

    def run() -> None:
        call.choices.change(settings=adjusted)
        if not call.speech.speaking:
            call.speech.reply(change)

    return Plan(run, details={"change": change}, inverse=_back_to(call, key), worded_as="set_setting")


def set_setting(call: Call, key: str) -> Plan:
    call.need_permission(key)
    call.need_lull_if_spoken()
    offered = settings.offered(call.desk.voice, call.desk.stage.language)
    if key not in offered:
        raise RefusalError("rule.fixed_setting")
    if key == "language" and call.evening.playing:
        raise RefusalError("refuse.between_games")
    changed = settings.changed(call.choices.settings, key, _wanted(call, key, offered[key]), offered)
    change = _stated(key, offered[key][getattr(changed, key)])

    def run() -> None:
        if key == "language":
            call.evening.change_language(changed.language)
            return
        call.choices.change(settings=changed)
        if not call.evening.hushed:
            call.speech.reply(change)

    return Plan(run, details={"change": change}, inverse=_back_to(call, key), worded_as="set_setting")


def _wanted(call: Call, key: str, choices: SettingChoices) -> object:
    """Raises RefusalError, with the setting's choices, unless the request names one."""
    word, now = call.slots.get("value"), getattr(call.choices.settings, key)
    scale = [each for each in choices if each not in _OFF_THE_SCALE]
    named = {"min": scale[0], "max": scale[-1], "normal": getattr(Settings, key)}
    if key == "listening":
        named |= {"true": "room", "false": "off"}
    named |= {str(each).lower(): each for each in choices}
    if word is not None and str(word).lower() in named:
        return named[str(word).lower()]
    if key == "voice":  # Any other will do.
        return scale[(scale.index(now) + 1) % len(scale)] if now in scale else scale[0]
    if (direction := STEPS.get(str(call.slots.get("step")))) and key in _SCALES:
        place = scale.index(now if now in scale else getattr(Settings, key)) + direction
        if place not in range(len(scale)):
            raise RefusalError("refuse.at_limit")
        return scale[place]
    raise RefusalError(
        "order.takes", what=Phrase(f"setting.{key}"), choices=Listed(tuple(choices.values()), "or")
    )


VOICE = (
    order("louder", partial(_adjust, "volume", 1), key="+"),
    order("quieter", partial(_adjust, "volume", -1), key="-"),
    order("slower", partial(_adjust, "speed", -1), key="<"),
    order("faster", partial(_adjust, "speed", 1), key=">"),
)
