"""Runs a table of computer players: in real time through the speaker, or at full speed into files."""

import asyncio
import json
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from rich.console import Console

from narrator.daemon.audio.models import fetch_missing
from narrator.daemon.audio.performance import script_of
from narrator.daemon.audio.sound import Devices, Sound
from narrator.daemon.driver import Driver
from narrator.daemon.wording import text, worded
from narrator.saves.journal import Saved
from narrator.saves.records import Preferences
from narrator.show import ports
from narrator.show.mode import Mode
from narrator.show.ports import Config
from narrator.show.show import Show
from narrator.show.time.timers import Clock, ManualClock
from narrator.story.text.lines import Line
from narrator.table import roster
from narrator.table.members import Room
from narrator.words.language import WordedError
from narrator.words.phrase import Listed

if TYPE_CHECKING:
    from voice_models.speaking.recording import Recording


class Recorder(ports.Voice):
    """Speaks into a file. The show's clock stands still until a line is rendered, then jumps its length."""

    def __init__(self, recording: "Recording", clock: Clock) -> None:
        self._recording, self._clock = recording, clock
        self._written = 0.0

    def _catch_up(self) -> None:
        if (silence := self._clock() - self._written) > 0:
            self._recording.wait(silence)
            self._written += silence

    def say(self, ticket: int, line: Line) -> float:
        self._catch_up()
        seconds = self._recording.say(script_of(line), line.pause_before)
        self._written += seconds
        return seconds

    def tune(self, voice: str, speed: float, volume: float, theme: str) -> None:
        self._recording.tune(voice, speed, volume, theme)

    def cue(self, name: str) -> None:
        self._catch_up()
        self._recording.cue(name)

    def ambience(self, on: bool) -> None:
        self._catch_up()
        self._recording.ambience(on)


class Demo:
    def __init__(self, config: Config, preferences: Preferences, seats: int, games: int) -> None:
        self._config, self._preferences, self._seats, self._games = config, preferences, seats, games
        self._console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        self.heard = preferences.heard

    def _show(self, clock: Clock, config: Config) -> Show:
        saved = Saved(Room(roster.new_code()))
        show = Show(clock, config, Mode(), saved, self._preferences)
        show.seating.fill_with_bots(self._seats)
        return show

    def _carry_on(self, show: Show) -> bool:
        """Starts the next game once the last has been told. False when there are no more."""
        self.heard = show.choices.preferences.heard
        if show.evening.playing or show.speech.speaking:
            return True
        if show.guests.room.game >= self._games:
            return False
        show.command("start")
        return True

    def record(self, sound: Sound, wav: Path | None, transcript: Path | None) -> None:
        clock = ManualClock()
        try:
            with ExitStack() as files:
                script = files.enter_context(transcript.open("w", encoding="utf-8")) if transcript else None
                voice = self._recorder(files, sound, wav, clock) if wav else ports.Voice()
                show = self._show(clock, replace(self._config, voice=voice))
                if script:
                    show.speech.on_line = partial(_transcribe, script, show)
                while self._carry_on(show):
                    clock.time += show.wait() or 0
                    show.tick()
        except OSError as error:
            file, cause = str(error.filename or wav or transcript), str(error.strerror)
            raise WordedError("usage.unwritable", file=file, cause=cause) from None
        names = Listed(tuple(str(path) for path in (wav, transcript) if path))
        self._console.print(text("terminal.demo_written", minutes=round(clock.time / 60), files=names))

    def _recorder(self, files: ExitStack, sound: Sound, wav: Path, clock: Clock) -> Recorder:
        from voice_models.speaking.recording import Recording

        fetch_missing(sound.downloads(), self._console, sound.offline)
        config = sound.voice_config()
        assert config is not None
        recording = Recording(wav, config, lambda report: self._console.print(worded(report)))
        files.callback(recording.close)
        return Recorder(recording, clock)

    def perform(self, sound: Sound) -> None:
        fetch_missing(sound.downloads(), self._console, sound.offline)
        with suppress(KeyboardInterrupt):
            asyncio.run(self._perform(sound))

    async def _perform(self, sound: Sound) -> None:
        driver = Driver(self._config.rate)
        devices = Devices(sound, driver, self._console.print, lambda event: None)
        try:
            show = driver.show = self._show(driver.clock, devices.wired(self._config))
            show.on_change = driver.rearm
            show.speech.on_line = lambda line: self._console.print(line.text)
            while self._carry_on(show):
                await asyncio.sleep(0.2)
                if show.evening.match and show.evening.match.paused:  # the machine slept, and nobody hosts
                    show.command("resume")
        finally:
            devices.close()


def _transcribe(file: TextIO, show: Show, line: Line) -> None:
    at = round(show.timers.now() + line.pause_before, 2)
    entry = {"game": show.guests.room.game, "at": at, "kind": line.kind, "text": line.text}
    print(json.dumps(entry, ensure_ascii=False), file=file)
