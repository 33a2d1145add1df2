"""Speaks each command into each engine that this machine has, and compares them."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache

from narrator.daemon.audio.choices import VoiceChoice
from narrator.daemon.audio.sound import Sound
from narrator.daemon.checkup.result import CheckResult, Mark
from narrator.daemon.checkup.spoken_check import CommandCheck, keep_comparison, last_comparison, spoken_check
from narrator.daemon.wording import text, worded
from voice_models.engines import ENGINES, engines_for
from voice_models.hearing.config import EarsConfig, HearingError
from voice_models.hearing.engines import choice
from voice_models.hearing.recogniser import Recogniser
from voice_models.report import Report
from voice_models.speaking.config import RATE, Samples, silence
from voice_models.speaking.renderer import Renderer
from voice_models.understanding.loading import load_understander

# Fewer than this share of clean, synthetic commands means a bad model rather than bad luck.
_PASS_MARK = 0.6


def check_spoken_commands(sound: Sound) -> Iterator[CheckResult]:
    config = sound.ears_config()
    speaking = sound.voice_config() or replace(sound, voice=VoiceChoice.auto).voice_config()
    assert speaking is not None
    if config.engine == "none":
        yield Mark.note.saying("doctor.skipped", option="ears")
        return
    notices: list[Report] = []
    with closing(Renderer(speaking, notices.append)) as renderer:

        @cache
        def synthesise(line: str) -> tuple[Samples, int]:
            speech = renderer.speech(line)
            return silence(0.1) if speech is None else speech, RATE

        recogniser, reason, warning, _ = choice.choose(config)
        if recogniser is None:
            yield Mark.fail.reporting(reason)
            return
        yield (Mark.note if warning else Mark.ok).reporting(reason)
        can_speak = renderer.start()
        understander = load_understander(config.grammar, {}, notices.append)
        yield from (Mark.fail.reporting(notice) for notice in notices)
        if not can_speak:
            return
        yield Mark.detail.saying("doctor.speaking_into", recogniser=_title(recogniser.name))
        results = spoken_check(config, recogniser, understander, synthesise)
        yield from map(_outcome, results)
        used, total = recogniser.name, len(results)
        scores = {used: sum(result.right for result in results)}
        yield _score(scores[used], total, _title(used), renderer.natural)
        for rival in _rivals(config, recogniser):
            right = sum(result.right for result in spoken_check(config, rival, understander, synthesise))
            scores[rival.name] = right
            yield Mark.detail.saying("doctor.score", recogniser=_title(rival.name), right=right, total=total)
    if len(scores) > 1:
        for name, right in last_comparison(config).items():
            yield Mark.detail.saying("doctor.last_score", recogniser=_title(name), right=right)
        keep_comparison(config, scores)
    if (best := max(scores, key=scores.__getitem__)) != used:
        yield Mark.note.saying("doctor.other_engine", engine=best)


def _rivals(config: EarsConfig, used: Recogniser) -> Iterator[Recogniser]:
    """The other recognisers that load here."""
    for name in engines_for("recogniser"):
        if name != used.name:
            with suppress(HearingError):
                yield choice.load_engine(name, config)


def _title(name: str) -> str:
    """A stored score may be that of an engine which is gone."""
    title = ENGINES[name].title if name in ENGINES else name
    return title if isinstance(title, str) else worded(title)


def _outcome(result: CommandCheck) -> CheckResult:
    key = "doctor.heard" if result.right else "doctor.mistaken" if result.heard else "doctor.missed"
    verdict = text(key, command=result.heard or "")
    return CheckResult(Mark.detail, f'{result.command:<10} {verdict:<8} "{result.said}"')


def _score(right: int, total: int, recogniser: str, natural: bool) -> CheckResult:
    if right >= _PASS_MARK * total:
        mark, key = Mark.ok, "doctor.score"
    else:
        mark, key = (Mark.fail, "doctor.score_poor") if natural else (Mark.note, "doctor.score_unfair")
    return mark.saying(key, recogniser=recogniser, right=right, total=total)
