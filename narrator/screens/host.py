"""The host's controls."""

from collections.abc import Container

from narrator.game.events import Undone
from narrator.requests.phrases import phrases
from narrator.screens import setup
from narrator.screens.host_views import CommandView, FieldValue, FormField, HostView, JudgingView, ManagedSeat
from narrator.screens.maker import draft_view
from narrator.screens.public import player_view
from narrator.screens.reader import Reader, reader
from narrator.snapshot.caching import cached
from narrator.snapshot.public import Person, ToldGame
from narrator.snapshot.seat import HostSnapshot, Judging, SettingChoices
from narrator.words.language import Language
from narrator.words.phrase import Phrase


@cached
def host_view(host: HostSnapshot, language: Language) -> HostView:
    game, editing, read = host.game, host.editing, reader(host.words, language)
    out = (
        {each.id for seat, each in enumerate(game.players) if seat not in game.public.living} if game else ()
    )
    return {
        **host.status,
        "commands": _commands(
            host.commands, _labels(host, game, read) if game else {}, host.status["wake"], read
        ),
        "seats": _seats(host.people, host.seat_actions, out, read),
        "settings": _settings(host.settings, read),
        "form": editing and setup.form(editing.preferences, editing.setup, editing.rules, read),
        "draft": draft_view(editing.draft, editing, read) if editing and editing.draft else None,
        "judging": game and host.judging and _judging(host.judging, game, read),
        "request": read.exchange(host.request),
    }


def _labels(host: HostSnapshot, game: ToldGame, read: Reader) -> dict[str, str]:
    """For the buttons that can name what they would act on."""
    labels, targets = {}, host.status["targets"]
    speaker = None if game.step.seat is None else game.players[game.step.seat].said
    if "next" in targets:
        what = "story" if targets["next"].endswith("/story") else game.step.kind
        labels["next"] = read.text("command.next_of", what=what, name=speaker or "")
    if speaker and "more_time" in targets:
        labels["more_time"] = read.text("command.more_time_for", name=speaker)
    if host.judging and host.judging.undo:
        labels["undo"] = _undo_label(host.judging.undo, game, read)
    return labels


@cached
def _commands(
    commands: dict[str, bool], labels: dict[str, str], wake: str, read: Reader
) -> list[CommandView]:
    known = phrases(read.spoken_in)
    return [
        {
            "name": name,
            "label": labels.get(name) or read.text(f"command.{name}"),
            "say": read.text("command.spoken", wake=wake, phrase=known[name][0]),
            "words": known[name][0],
            "enabled": enabled,
        }
        for name, enabled in commands.items()
    ]


@cached
def _seats(
    people: tuple[Person, ...], actions: tuple[tuple[str, ...], ...], out: Container[str], read: Reader
) -> list[ManagedSeat]:
    return [
        {
            **player_view(person),
            "alive": person.id not in out,
            "actions": [{"id": action, "label": read.text(f"label.seat_{action}")} for action in allowed],
        }
        for person, allowed in zip(people, actions, strict=True)
    ]


@cached
def _settings(settings: tuple[tuple[str, FieldValue, SettingChoices], ...], read: Reader) -> list[FormField]:
    return [
        setup.field(read, key, Phrase(f"setting.{key}"), Phrase(f"setting.{key}_about"), value, choices)
        for key, value, choices in settings
    ]


def _judging(judging: Judging, game: ToldGame, read: Reader) -> JudgingView:
    options = game.rules.options
    return {
        "in_sight": options.fouls or options.talk == "turns" or options.voting == "hands",
        "undo": _undo_label(judging.undo, game, read) if judging.undo else None,
        "done": judging.done,
        "foul": list(judging.foul),
        "floor": list(judging.floor),
    }


def _undo_label(step: Undone, game: ToldGame, read: Reader) -> str:
    seat = step.seat if step.seat is not None else step.target
    return read.text(f"label.undo_{step.what}", name="" if seat is None else game.players[seat].said)
