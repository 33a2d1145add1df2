"""A called night, from the shutting of eyes to the last look: taught in full, or quick."""

from narrator.game import events
from narrator.story.script.plain_script import PlainScript
from narrator.story.text import mentions
from narrator.story.text.lines import Line, after_a_beat
from narrator.words.phrase import Phrase

# For one role's eyes to shut before the next ones open.
_EYES_SECONDS, _SHORT_EYES_SECONDS, _CROWDED_EYES_SECONDS = 1.5, 1.0, 0.5
_BEFORE_A_SCENE = 0.3  # the scene itself gives them time to shut
# The more calls a quick night has, the fewer words each gets.
_MOST_WITH_SCENES, _MOST_WITH_GOOD_NIGHTS = 4, 5
_ROLES_WITH_SCENES = ("mafia", "detective", "doctor")


class NightCalls:
    def __init__(self, plain: PlainScript) -> None:
        self._plain = plain
        self.night = events.NightFell(0, True, True)
        self.eyes_shut = False
        self._practised = False  # the table came to this game knowing its calls
        self._taught: set[tuple[str, bool]] = set()
        self._scenes_left = 0
        self._voted_out: int | None = None

    def begin(self, night: events.NightFell, with_scenes: bool, voted_out: int | None) -> list[Line]:
        """The instruction that opens a night. A scene may recall whom the day has just `voted_out`."""
        plain, self.night, self._voted_out = self._plain, night, voted_out
        self.eyes_shut = night.called
        self._practised |= night.quick and night.round == 1
        spare = night.calls if night.calls <= _MOST_WITH_SCENES else int(not self._crowded)
        self._scenes_left = spare if night.quick and with_scenes else 0
        lines = [line for need in night.adapted_to for line in plain.say(f"adapted_{need}")]
        if not night.quick:
            return lines + plain.instruct("eyes_shut" if night.called else "all_pick")
        return lines + plain.say("eyes_shut_brisk" if self._crowded else "eyes_shut_again")

    @property
    def _crowded(self) -> bool:
        return self.night.quick and self.night.round > 1 and self.night.calls > _MOST_WITH_GOOD_NIGHTS

    @property
    def _eyes_seconds(self) -> float:
        if self._crowded:
            return _CROWDED_EYES_SECONDS
        return _SHORT_EYES_SECONDS if self.night.quick or self._plain.brisk else _EYES_SECONDS

    def tell(self, event: events.Called | events.CallEnded | events.LastLook) -> list[Line]:
        plain, quick = self._plain, self.night.quick
        if isinstance(event, events.LastLook):
            self.eyes_shut = False
            lines = plain.say("last_look_again") if quick else plain.instruct("last_look")
            return after_a_beat(lines, self._eyes_seconds)
        role = self._address(event.role, event.gang, event.number)
        if isinstance(event, events.Called):
            return self._call(event, role)
        if self._crowded:
            return plain.say("sleep_crowded")
        if quick:
            return plain.varied("script.sleep_quick", False, role=role)
        return plain.say("sleep", role=role)

    def _call(self, called: events.Called, role: Phrase) -> list[Line]:
        quick, lesson = self.night.quick, (called.role, called.meeting_only)
        known = quick and not called.meeting_only and (self._practised or lesson in self._taught)
        self._taught.add(lesson)
        terse = quick and self.night.round > 1 and self.night.calls > _MOST_WITH_SCENES
        wake = "wake_crowded" if self._crowded else "wake_brisk" if terse else "wake"
        waking = self._plain.say(wake, role=role)
        if not (known or self._crowded):
            return after_a_beat(waking + self._instruction(called), self._eyes_seconds)
        if scene := self._scene(called.role):
            return after_a_beat(scene, _BEFORE_A_SCENE) + waking
        return after_a_beat(waking, self._eyes_seconds)

    def _scene(self, role: str) -> list[Line]:
        """It sets the stage for a call, and is the same whether or not anyone will wake."""
        if not self._scenes_left:
            return []
        self._scenes_left -= 1
        plain = self._plain
        if role != "mafia" and self._voted_out is not None and self.night.round % 2 == 0:
            name, self._voted_out = plain.cast.name(self._voted_out), None
            return plain.varied("script.scene_voted_out", False, name=name)
        return plain.varied(f"script.scene_{role if role in _ROLES_WITH_SCENES else 'other'}", False)

    def _instruction(self, called: events.Called) -> list[Line]:
        plain = self._plain
        if called.meeting_only:
            return plain.say("gang_plans" if self.night.planning else "gang_meets")
        if plain.brisk:
            return []
        if called.role == "mafia" and plain.briefing.options.get("gang_choice") == "blind":
            return plain.say("gang_blind")
        return plain.words.lines(mentions.about(called.role, "call")) or plain.say("own_call")

    def to_render_ahead(self, role: str, gang: int) -> list[Line]:
        """A role's call in full, and every way of sending it to sleep, which follows a silence."""
        plain, address = self._plain, self._address(role, gang, 0)
        instruction = self._instruction(events.Called(role, gang))
        lines = plain.say("wake", role=address) + instruction + plain.say("sleep", role=address)
        if plain.briefing.options.get("pace") == "auto":
            for wording in range(len(plain.words.pack.script["script.sleep_quick"])):
                lines += plain.say("sleep_quick", role=address, wording=wording)
        return lines

    def _address(self, role: str, gang: int, number: int) -> Phrase:
        if number:
            return Phrase("parts.numbered", role=mentions.role(role), count=number)
        if role == "mafia":
            return mentions.gang(gang, called=True)
        plain = self._plain
        several = plain.words.definition(role).fewest > 1 or dict(plain.briefing.roles).get(role, 0) > 1
        return mentions.roles(role) if several else mentions.role(role)
