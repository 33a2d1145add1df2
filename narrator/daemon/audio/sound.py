"""Joins the show to the speaker and the microphone."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.daemon.audio.choices import EarsChoice, VoiceChoice
from narrator.daemon.audio.diction import diction_of
from narrator.daemon.audio.hearing import Hearing
from narrator.daemon.audio.hearing_setup import ears_config
from narrator.daemon.audio.interpreter import request_of
from narrator.daemon.audio.language_file import model_for, system_voice
from narrator.daemon.audio.models import check_folders, fetch_missing, found
from narrator.daemon.download_progress import DownloadProgress
from narrator.daemon.driver import Driver
from narrator.daemon.wording import language, phrase_of, use_language, worded
from narrator.requests.phrases import wake_words
from narrator.show import ports
from narrator.show.ports import Config
from narrator.show.show import Show
from narrator.words.language import Language, WordedError
from voice_models.downloads import MODELS, offline
from voice_models.engines import ENGINES, engines_for
from voice_models.hearing import events
from voice_models.hearing.config import EarsConfig, bare_words
from voice_models.hearing.ears import LiveEars

if TYPE_CHECKING:
    from rich.console import Console

    from narrator.daemon.audio.show_voice import ShowVoice
    from voice_models.speaking.config import VoiceConfig


# Runs a function on the show's own thread, from any other.
Post = Callable[[Callable[[], None]], None]


@dataclass(frozen=True)
class Sound:
    """What the command line asked for."""

    voice: VoiceChoice = VoiceChoice.none
    ears: EarsChoice = EarsChoice.none
    wake: str | None = None
    speaker: str | None = None
    microphone: str | None = None
    folders: Mapping[str, Path] = field(default_factory=dict)  # The user's own models, by engine.
    offline: bool = False
    language: Language = field(default_factory=language)

    def __post_init__(self) -> None:
        # A mistake in language.toml stops the start, and not a download in mid-game.
        system_voice(self.language)
        for name in MODELS:
            model_for(name, self.language)
        check_folders(self.folders)
        if self.wake is not None and not bare_words(self.wake):
            raise WordedError("usage.wake_empty")

    @property
    def wake_phrases(self) -> tuple[str, ...]:
        return (" ".join(self.wake.lower().split()),) if self.wake else wake_words(self.language)

    def voice_config(self) -> "VoiceConfig | None":
        from voice_models.speaking.config import VoiceConfig

        if self.voice is VoiceChoice.none:
            return None
        diction = diction_of(self.language)
        return VoiceConfig(
            self.voice.value, self.folders, self.speaker, language=self.language.code, diction=diction
        )

    def ears_config(self) -> EarsConfig:
        return ears_config(self.language, self.ears.value, self.wake, self.folders, self.microphone)

    def downloads(self) -> list[str]:
        """For each job, the model of the engine that was chosen, or else of the best that can run here.

        Kokoro is large and may prove too slow, so Piper comes first and Kokoro last.
        """
        wanted = []
        for job in ("voice", "recogniser", "encoder"):
            chosen = self.voice if job == "voice" else self.ears
            names = [name for name in engines_for(job) if ENGINES[name].serves(self.language.code)]
            if chosen != "none":
                wanted += [chosen.value] if chosen in names else names[:1]
        if wanted[:1] == ["kokoro"]:
            unwanted = self.voice is VoiceChoice.auto and ("piper" in self.folders or _short_of_memory())
            wanted = ["piper", *wanted[1:], *["kokoro"] * (not unwanted)]
        return [name for name in wanted if name in MODELS and name not in self.folders]

    def spare_recognisers(self) -> list[str]:
        """Those to download if the first choice failed to arrive, and no other is here."""
        names = [name for name in engines_for("recogniser") if ENGINES[name].serves(self.language.code)]
        has_one = any(
            name not in MODELS or found(name, self.language, self.folders.get(name)) for name in names
        )
        return [] if has_one or self.ears is not EarsChoice.auto or self.offline or offline() else names[1:]


class Devices:
    """The running voice and ears. Their models load behind them."""

    def __init__(
        self,
        sound: Sound,
        driver: Driver,
        on_notice: Callable[[str], None],
        on_event: Callable[[events.Event], None],
    ) -> None:
        self._sound = self._asked = sound
        self._console: Console | None = None
        self.downloads = DownloadProgress()
        self._stand_ins: list[str] = []  # The models that the listener has asked for.
        self.speech: ShowVoice | None = None
        if voice_config := sound.voice_config():
            from narrator.daemon.audio import show_voice

            self.speech = show_voice.ShowVoice(
                voice_config, lambda report: driver.post(partial(on_notice, worded(report))), driver.spoken
            )
        ears = LiveEars(sound.ears_config(), on_event, self._download_stand_in)
        self.hearing = Hearing(ears, sound.language, driver.post)
        if self.speech and sound.ears is not EarsChoice.none:
            self.speech.tap = self.hearing.engine.hear_playback

    def download_behind(self, console: "Console", with_extras: bool = True) -> None:
        self._console, sound = console, self._sound

        def fetch(names: list[str], progress: DownloadProgress | None = None) -> None:
            for name in names:
                if fetch_missing([name], console, sound.offline, progress) and _worth_loading(name, sound):
                    self._reload_voice() if ENGINES[name].job == "voice" else self._reload_ears()

        def fetch_all() -> None:
            # The evening is ready without Kokoro, unless it was asked for.
            names = [*self._stand_ins, *sound.downloads()]
            extras = [name for name in names if name == "kokoro" and sound.voice is VoiceChoice.auto]
            with self.downloads.round():
                fetch([name for name in names if name not in extras], self.downloads)
                fetch(sound.spare_recognisers(), self.downloads)
            fetch(extras if with_extras else [])

        threading.Thread(target=fetch_all, name="downloads", daemon=True).start()

    def _download_stand_in(self, name: str) -> None:
        if name not in self._stand_ins:
            self._stand_ins.append(name)
            if self._console:
                self.download_behind(self._console, with_extras=False)

    def set_language(self, language: Language) -> None:
        """Changes that of the voice, the ears and the terminal, and fetches the models that it lacks."""
        if language is self._sound.language:
            return
        sound = self._asked
        if language is not sound.language:  # A wake word or a model for one language would not serve another.
            shared = {name: path for name, path in sound.folders.items() if not MODELS[name].per_language}
            sound = replace(sound, language=language, wake=None, folders=shared)
        self._sound = sound
        use_language(language)
        self._reload_voice()
        self._reload_ears()
        if self._console:
            self.download_behind(self._console)

    def wired(self, config: Config) -> Config:
        def change_language(language: Language) -> str:
            self.set_language(language)
            return self._sound.wake_phrases[0]

        voice = self.speech or ports.Voice()
        return replace(config, voice=voice, ears=self.hearing, change_language=change_language)

    def _reload_voice(self) -> None:
        if self.speech and (config := self._sound.voice_config()):
            self.speech.reload(config)

    def _reload_ears(self) -> None:
        self.hearing.reload(self._sound.ears_config(), self._sound.language)

    def close(self) -> None:
        self.hearing.engine.close()
        if self.speech:
            self.speech.close()


def _short_of_memory() -> bool:
    """Even to try Kokoro beside Piper and the listener takes 1.4 GB."""
    import psutil

    return psutil.virtual_memory().total < 3e9


def _worth_loading(name: str, sound: Sound) -> bool:
    """Kokoro's speed is tried on the side, while the voice that the game has goes on speaking."""
    if name != "kokoro" or sound.voice is not VoiceChoice.auto:
        return True
    from voice_models.speaking.kokoro import speed_here

    config = sound.voice_config()
    return bool(config and (trial := speed_here(config)) and trial.passed)


def pass_on(show: Show, event: events.Event) -> None:
    match event:
        case events.Woke():
            show.listening.woke()
        case events.Addressed(on):
            show.listening.addressed(on)
        case events.Heard(meaning, text) if request := request_of(meaning, text):
            show.listening.heard(request)
        case events.Unsure(meaning, text) if request := request_of(meaning, text):
            show.listening.unsure(request)
        case events.NotUnderstood():
            show.listening.not_understood()
        case events.Notice(report, listening):
            show.report("microphone", None if listening else phrase_of(report))
