"""Orders about the narrator itself, which change the host's settings."""

from functools import partial

from narrator.requests.request import Request
from narrator.saves.records import Settings
from narrator.show import settings
from narrator.show.commands.command import Call, Plan, order
from narrator.snapshot.seat import SettingChoices
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase

STEPS = {"more": 1, "less": -1}
_SCALES = ("story", "speed", "volume", "bot_level")
# The choices of a setting that are no part of its scale.
_OFF_THE_SCALE = ("random",)


def _changing(call: Call, key: str, changed: Settings, choices: SettingChoices, in_silence: bool) -> Plan:
    def stated() -> Phrase:
        return Phrase("rule.setting", setting=Phrase(f"setting.{key}"), value=choices[getattr(changed, key)])

    def run() -> None:
        if key == "language":
            call.evening.change_language(changed.language)
            return
        call.choices.change(settings=changed)
        if not in_silence:
            call.say(stated())

    inverse = Request("set_option", slots={"option": key, "value": str(getattr(call.choices.settings, key))})
    return Plan(run, details=lambda: {"change": stated()}, inverse=inverse, worded_as="set_setting")


def _adjust(key: str, direction: int, call: Call) -> Plan:
    if (adjusted := settings.stepped(call.choices.settings, key, direction)) is None:
        raise RefusalError("refuse.at_limit")
    return _changing(call, key, adjusted, settings.SETTINGS[key], in_silence=call.speech.speaking)


def set_setting(call: Call, key: str) -> Plan:
    call.need_permission(key)
    call.need_lull_if_spoken()
    offered = call.desk.settings_on_offer()
    if key not in offered:
        raise RefusalError("rule.fixed_setting")
    if key == "language" and call.evening.playing:
        raise RefusalError("refuse.between_games")
    changed = settings.changed(call.choices.settings, key, _wanted(call, key, offered[key]), offered)
    return _changing(call, key, changed, offered[key], in_silence=call.evening.hushed)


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
