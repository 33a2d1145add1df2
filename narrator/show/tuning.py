"""Keeps the speaker and the microphone in step with the show."""

from collections.abc import Callable

from narrator.show.evening import Evening
from narrator.show.ports import Ears, Voice
from narrator.show.stage.choices import HostChoices
from narrator.story.wording.words import Words


class Tuning:
    def __init__(self, evening: Evening, choices: HostChoices, voice: Voice, ears: Ears) -> None:
        self._evening, self._choices, self._voice, self._ears = evening, choices, voice, ears
        self._last_sent: dict[str, object] = {}

    def follow(self, talk_held: bool) -> None:
        evening, settings = self._evening, self._choices.settings
        words = evening.words()
        self._if_changed(
            "voice", self._voice.tune, settings.voice, settings.speed, settings.volume, words.pack.theme
        )
        self._if_changed("ambience", self._voice.ambience, evening.dark)
        self._if_changed("ears", self._ears.tune, settings.listening, talk_held, evening.hushed)
        seated = match.members if (match := evening.playing) else evening.next_players()
        seats = [(each.name, each.spoken) if each.spoken else each.name for each in seated]
        self._if_changed("names", self._teach_names, seats, words)

    def _if_changed(self, name: str, send: Callable[..., None], *values: object) -> None:
        if self._last_sent.get(name) != values:
            self._last_sent[name] = values
            send(*values)

    def _teach_names(self, seats: list[str | tuple[str, str]], words: Words) -> None:
        own = {*self._evening.rules_in_view().titles, *(role.id for role in words.invented)}
        self._ears.know(seats, {role: [words.role(role)] for role in sorted(own)}, words.pack.theme)
