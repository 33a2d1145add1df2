"""Puts together the view for each screen. Parts that have not changed keep their identity."""

from collections.abc import Callable
from typing import Any, TypeVar

from narrator.game.rules import MOST_SEATS
from narrator.game.views import PublicView, SeatView, public_view, seat_view
from narrator.show import notices, private_view, roster, seating, settings, setup_view
from narrator.show import public_view as shared
from narrator.show.commands import COMMANDS, applies
from narrator.show.errors import RefusalError
from narrator.show.evening import Evening
from narrator.show.game_prompts import seat_options
from narrator.show.pace import PACES
from narrator.show.phrases import PHRASES
from narrator.show.prompt import Json
from narrator.show.prompts import prompts_for
from narrator.show.records import Member

T = TypeVar("T")
_ACTIONS = {action: {"id": action, "label": label} for action, label in notices.section("action").items()}


class Screens:
    def __init__(self, evening: Evening) -> None:
        self._evening, self._stage = evening, evening.stage
        self._table: Json | None = None
        self._previous: Json = {}
        self._public: PublicView | None = None
        self._seats: list[Json] = []
        self._kept: dict[str, tuple[object, Any]] = {}

    def invalidate(self) -> None:
        self._table = None

    def table(self) -> Json:
        if self._table is None:
            old = self._previous
            fresh = self._build_table()
            self._previous = {
                key: old[key] if old.get(key, self) == part else part for key, part in fresh.items()
            }
            self._table = self._previous
        return self._table

    def _keep(self, name: str, depends_on: object, build: Callable[[], T]) -> T:
        if name not in self._kept or self._kept[name][0] != depends_on:
            self._kept[name] = (depends_on, build())
        value: T = self._kept[name][1]
        return value

    def _build_table(self) -> Json:
        evening, stage, match = self._evening, self._stage, self._evening.match
        public = self._public = public_view(match.narration.curtain or match.state) if match else None
        self._seats = seat_options(match) if match else []
        timed = match or evening.practice
        rules = match.state.rules if match else evening.rules_in_view()
        view = shared.status(evening, public) | {
            "code": stage.room.code,
            "join_url": evening.join_url,
            "wifi": stage.preferences.wifi[0] if stage.preferences.wifi else None,
            "theme": stage.config.pack.theme if stage.config.pack else rules.options.theme,
            "game": stage.room.game,
            "clock": timed.countdown.view(stage.config.rate) if timed and timed.countdown else None,
            "caption": stage.announcer.caption,
            "heard": evening.heard,
            "notices": list(evening.notices.values()),
            "setup": self._setup(),
            "scoreboard": shared.scoreboard(evening),
            "table_sound": stage.settings.table_sound or stage.config.voice.needs_a_speaker,
            "you": None,
            "prompts": [],
            "host": None,
        }
        if not match or not public:
            players = shared.lobby_players(evening)
            return view | {
                "players": players,
                "watchers": [],
                "progress": None,
                "board": None,
                "log": [],
                "ending": None,
            }
        names = [member.name for member in match.members]
        return view | {
            "players": shared.game_players(evening, match, public),
            "watchers": [each.name for each in stage.room.members if match.seat_of(each) is None],
            "progress": shared.progress(match, public),
            "board": shared.board(match, public),
            "log": match.narration.facts,
            "ending": self._keep(
                "ending", (stage.room.game, public.result, names), lambda: shared.ending(match, public)
            ),
        }

    def _setup(self) -> Json:
        evening, rules, problem = self._evening, self._evening.rules_in_view(), None
        if not evening.playing:
            try:
                evening.next_rules()
            except RefusalError as reason:
                problem = str(reason)
        summary = self._keep("setup", rules, lambda: setup_view.summary(rules, self._stage.words(rules)))
        return summary | {"problem": problem, "odds": None if evening.playing or problem else evening.odds}

    def phone(self, member: Member) -> Json:
        table, evening, match = self.table(), self._evening, self._evening.match
        seat = match.seat_of(member) if match else None
        view = None
        if match and seat is not None:
            view = seat_view(match.narration.curtain or match.state, seat, self._public)
        hints = self._stage.settings.hints
        prompts = [prompt.view(hints) for prompt in prompts_for(evening, member, view, self._seats)]
        you = self._you(member, view)
        hint = evening.hints.get(member.id)
        you["hint"] = hint if hint and hints and any(p["id"] == hint["prompt"] for p in prompts) else None
        return table | {"you": you, "prompts": prompts, "host": self._host() if you["host"] else None}

    def waiting_phone(self, member: Member) -> Json:
        """For a phone that has asked for this seat, and is owed none of its secrets yet."""
        nothing = {"host": False, "waiting": True, "device": None, "choices": None, "spoken": None}
        return self.table() | {"you": self._you(member, None) | nothing}

    def _you(self, member: Member, view: SeatView | None) -> Json:
        evening, room, match = self._evening, self._stage.room, self._evening.match
        you: Json = {
            "id": member.id,
            "name": member.name,
            "alive": view.seat in view.public.living if view else not match,
            "host": member.id == room.host,
            "role": None,
            "avatar": member.avatar,
            "trade": member.trade,
            "spoken": member.spoken,
            "watching": bool(match) and view is None,
            "waiting": False,
            "card": None,
            "notes": [],
            "live": [],
            "hint": None,
            "device": self._device(member),
            "choices": None,
        }
        if not evening.playing:
            trades = self._stage.pack(self.table()["theme"]).trades
            you["choices"] = {"avatars": roster.avatars_for(room, member), "trades": list(trades)}
        if match and view:
            you["role"] = view.card.role if view.card else view.public.shown[view.seat]
            you["card"] = private_view.card(match, view)
            you["notes"], you["live"] = private_view.notes(match, view), private_view.live(match, view)
        return you

    def _device(self, member: Member) -> Json | None:
        mates, match = roster.device_mates(self._stage.room, member), self._evening.match
        if len(mates) < 2:
            return None
        turn = PACES[match.state.step.kind if match else "night"].turn or PACES["ballot"].turn
        return {"players": [mate.id for mate in mates], "turn_seconds": turn / self._stage.config.rate}

    def _host(self) -> Json:
        evening, stage = self._evening, self._stage
        between_games, challenge = not evening.playing, bool(stage.config.challenge)
        form = None
        if between_games and not challenge:
            rules = evening.rules_in_view()
            form = self._keep("form", rules, lambda: setup_view.form(rules, stage.words(rules)))
        voices = stage.config.voice.voices()
        return {
            "commands": [
                {
                    "name": name,
                    "label": notices.text("command", name),
                    "say": f"{stage.config.wake}, {PHRASES[name][0]}",
                    "enabled": applies(evening, name),
                }
                for name in COMMANDS
            ],
            "hold_to_talk": stage.settings.listening == "hold",
            "first_game": not evening.match and not stage.room.results,
            "actions": {
                member.id: [_ACTIONS[action] for action in seating.actions_on(evening, member)]
                for member in stage.room.members
            },
            "can_add_bot": between_games and not challenge and len(stage.room.members) < MOST_SEATS,
            "settings": self._keep("settings", (stage.settings, voices), lambda: self._settings(voices)),
            "form": form,
        }

    def _settings(self, voices: list[str]) -> list[Json]:
        return [
            setup_view.field(key, each.label, each.about, getattr(self._stage.settings, key), each.choices)
            for key, each in settings.with_voices(voices).items()
            if not (self._stage.config.challenge and key in settings.FIXED_IN_A_CHALLENGE)
        ]
