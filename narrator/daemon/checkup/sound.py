"""Whether the models, the speaker and the microphone work, by using each."""

import queue
import sys
import time
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from narrator.daemon.audio.models import found, purpose_of, to_get
from narrator.daemon.audio.sound import Sound
from narrator.daemon.checkup.result import CheckResult, Mark
from narrator.daemon.wording import phrase_of, text
from narrator.words.phrase import Value
from voice_models import devices, downloads
from voice_models.engines import ENGINES
from voice_models.hearing.config import EarsConfig
from voice_models.hearing.microphone import MUTE, Microphone
from voice_models.report import Report
from voice_models.speaking.config import VoiceConfig
from voice_models.speaking.kokoro import speed_here
from voice_models.speaking.renderer import Renderer
from voice_models.speaking.speed_trial import MOST_EFFORT, SpeedRecord, Trial
from voice_models.speaking.voice import LiveVoice

_PATIENCE = 120.0
_LISTEN_SECONDS = 1.5


def check_models(sound: Sound) -> Iterator[CheckResult]:
    for name in downloads.MODELS:
        model: dict[str, Value] = {"name": name, "purpose": purpose_of(name)}
        if not ENGINES[name].installed:
            yield Mark.note.saying("doctor.model_unusable", **model)
        elif folder := found(name, sound.language, sound.folders.get(name)):
            yield Mark.ok.saying("doctor.model_found", **model, folder=str(folder))
        else:
            yield Mark.note.saying("doctor.model_missing", **model, model=to_get(name, sound.language))


def _devices(kind: devices.Kind, name: str | None) -> Iterator[CheckResult]:
    """Lists the devices. Raises DeviceError if there is none to use."""
    chosen = devices.find_device(kind, name)
    for device in devices.list_devices(kind):
        key = "doctor.device_in_use" if device == chosen else "doctor.device_spare"
        yield Mark.detail.saying(key, name=device.name, rate=str(device.rate), kind=kind)


def check_voice_choice(config: VoiceConfig) -> Iterator[CheckResult]:
    """Which engine speaks, and the trials of speed that say why. A trial that once failed is run again."""
    if kokoro := speed_here(config):
        yield _speed(kokoro)
    piper = SpeedRecord(config.cache_folder, "piper")
    piper.forget_failure()
    with closing(Renderer(config, lambda _: None)) as renderer:  # The speaker's check tells its faults.
        engine = renderer.engine if renderer.start() else None
    if engine is not ENGINES["kokoro"] and (trial := piper.recall()):
        yield _speed(trial)
    if engine:
        chosen = any(ENGINES.get(name) is engine for name in (config.engine, *config.folders))
        title = phrase_of(engine.title) if isinstance(engine.title, Report) else engine.title
        yield Mark.ok.saying("doctor.voice_chosen" if chosen else "doctor.voice_picked", engine=title)


def _speed(trial: Trial) -> CheckResult:
    mark, key = (Mark.ok, "doctor.voice_fast") if trial.passed else (Mark.note, "doctor.voice_slow")
    percent, most = round(100 * trial.effort), round(100 * MOST_EFFORT[trial.engine])
    title = str(ENGINES[trial.engine].title)
    return mark.saying(key, engine=title, option=trial.engine, percent=percent, most=most)


def check_speaker(config: VoiceConfig | None) -> Iterator[CheckResult]:
    if config is None:
        yield Mark.note.saying("doctor.skipped", option="voice")
        return
    yield from check_voice_choice(config)
    try:
        yield from _devices("speaker", config.speaker)
    except devices.DeviceError as error:
        yield Mark.fail.reporting(error.report)
        return
    notices: list[Report] = []
    outcome: queue.SimpleQueue[bool] = queue.SimpleQueue()
    with closing(LiveVoice(config, notices.append)) as voice:
        voice.speak(text("doctor.test_line"), outcome.put)
        heard = outcome.get(timeout=_PATIENCE)  # The voice gives up on a hung engine well within this.
        used, voices = voice.current_voice, voice.voices()
    yield from (Mark.fail.reporting(notice) for notice in notices)
    if heard:
        yield Mark.ok.saying("doctor.said")
        yield Mark.detail.saying("doctor.voices", voice=used or "", voices="; ".join(voices))


def check_microphone(config: EarsConfig) -> Iterator[CheckResult]:
    if config.engine == "none":
        yield Mark.note.saying("doctor.skipped", option="ears")
        return
    try:
        yield from _devices("microphone", config.microphone)
    except devices.DeviceError as error:
        yield Mark.fail.reporting(error.report)
        return
    with closing(Microphone(config.microphone)) as microphone:
        blocks = [microphone.read()]
        until = time.monotonic() + _LISTEN_SECONDS
        while not microphone.problem and (time.monotonic() < until or not any(map(len, blocks))):
            blocks.append(microphone.read())
    samples = np.concatenate(blocks)
    if microphone.problem or not samples.any():
        # Silence is no failure: some microphones gate a quiet room down to nothing.
        yield Mark.fail.reporting(microphone.problem) if microphone.problem else Mark.note.reporting(MUTE)
        yield Mark.detail.saying("doctor.microphone_permission", system=sys.platform)
    elif (np.abs(samples) > 0.98).mean() > 0.01:
        yield Mark.note.saying("doctor.distorts")
    else:
        yield Mark.ok.saying("doctor.hears", level=round(10 * np.log10(samples.var() + 1e-12)))
