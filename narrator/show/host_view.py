"""The host's controls. The host is a player, so nothing here is secret."""

from narrator.game.rules import MOST_SEATS
from narrator.show import notices, seating, settings, setup_view
from narrator.show.commands import COMMANDS, applies
from narrator.show.evening import Evening
from narrator.show.memo import Memo
from narrator.show.phrases import PHRASES
from narrator.show.prompt import Json

_ACTIONS = {action: {"id": action, "label": label} for action, label in notices.section("action").items()}


def host_view(evening: Evening, memo: Memo) -> Json:
    """`memo` is cleared whenever the step or the seats change."""
    stage = evening.stage
    editable = not evening.playing and not stage.config.challenge
    form = None
    if editable:
        rules = evening.rules_in_view()
        form = memo.keep("form", rules, lambda: setup_view.form(rules, stage.words(rules)))
    voices, enabled = stage.config.voice.voices(), [applies(evening, name) for name in COMMANDS]
    return {
        "commands": memo.keep("commands", enabled, lambda: _commands(stage.config.wake, enabled)),
        "hold_to_talk": stage.settings.listening == "hold",
        "first_game": not evening.match and not stage.room.results,
        "actions": memo.keep("actions", None, lambda: _actions(evening)),
        "can_add_bot": editable and len(stage.room.members) < MOST_SEATS,
        "settings": memo.keep("settings", (stage.settings, voices), lambda: _settings(evening, voices)),
        "form": form,
    }


def _commands(wake: str, enabled: list[bool]) -> list[Json]:
    return [
        {
            "name": name,
            "label": notices.text("command", name),
            "say": f"{wake}, {PHRASES[name][0]}",
            "enabled": on,
        }
        for name, on in zip(COMMANDS, enabled, strict=True)
    ]


def _actions(evening: Evening) -> Json:
    return {
        member.id: [_ACTIONS[action] for action in seating.actions_on(evening, member)]
        for member in evening.stage.room.members
    }


def _settings(evening: Evening, voices: list[str]) -> list[Json]:
    stage = evening.stage
    return [
        setup_view.field(key, each.label, each.about, getattr(stage.settings, key), each.choices)
        for key, each in settings.with_voices(voices).items()
        if not (stage.config.challenge and key in settings.FIXED_IN_A_CHALLENGE)
    ]
