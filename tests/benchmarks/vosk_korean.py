"""Vosk as the recogniser, with the real library and its Korean model: calls obeyed, and commands from talk.

python -m tests.benchmarks.vosk_korean [--tuning] [--wake WORD] [--espeak] [--only PART...]
"""

import argparse
import hashlib
import os
import time
from collections import Counter

from voice_models.hearing.ears import ONE_THREAD

os.environ.update(ONE_THREAD)

import numpy as np

from tests.benchmarks import korean_table as korean
from tests.support.voices import speak
from voice_models.downloads import cache_folder
from voice_models.hearing.config import RATE
from voice_models.hearing.engines.choice import load_engine
from voice_models.hearing.engines.vosk.model import Decoder, VoskModel
from voice_models.hearing.engines.vosk.recogniser import after_wake_word
from voice_models.hearing.events import Heard, NotUnderstood, Unsure, Woke
from voice_models.hearing.files import listen
from voice_models.hearing.listener import Listener
from voice_models.hearing.tape import BLOCK
from voice_models.understanding.understander import Understander

TUNING = ["af_heart", "am_michael", "bf_emma", "ef_dora", "em_alex"]
REPORTING = [
    "af_aoede",
    "af_bella",
    "af_kore",
    "af_sarah",
    "am_fenrir",
    "am_puck",
    "bf_isabella",
    "bm_george",
]
CALLS = 40
OTHERS = {"quiet": 0, "20dB": 0.1, "15dB": 0.18}  # How far below the caller the others talk.
# Half speak of the narrator, or open with a word like it. Most of the rest hold a command.
TALK = [
    "우리 {wake} 게임 시작 했어요.",
    "나는 어제 밤에 아무 것도 안 했어요.",
    "{wake} 한테 다시 말 해 주세요 라고 해요.",
    "잠깐만요, 내 이야기 좀 들어 보세요.",
    "그 {wake} 계속 말 해요.",
    "다음 사람 누구 예요?",
    "선배님, 잠깐만요.",
    "민수 가 계속 거짓말 을 하고 있어요.",
    "아까 {wake} 정지 라고 했어요.",
    "의사 는 아직 살아 있는 것 같아요.",
    "사장님, 다음 사람.",
    "게임 시작 전에 물 좀 마시고 싶어요.",
    "{wake} 께서 게임 시작 하실 거예요.",
    "경찰 이 누구 인지 정말 모르겠어요.",
    "생선 이 계속 생각 나요.",
    "미안 하지만 다시 말 해 주세요.",
]


def said(text, voice):
    if voice == "espeak":
        sound = speak(text, "espeak:ko", 1.07)
        return sound * np.float32(0.05 / sound.std())
    path = cache_folder() / "korean-speech" / f"{hashlib.sha256(f'{text} {voice}'.encode()).hexdigest()}.npy"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, korean.say(text, voice))
    return np.load(path)


def talk(lines, voices, wake, longest_pause):
    random = np.random.default_rng(0)
    sounds = [said(line.format(wake=wake), voice) for voice in voices for line in lines]
    pauses = random.uniform(0.1, longest_pause, len(sounds)) * RATE
    return np.concatenate(
        [np.pad(sounds[at], (0, int(pauses[at]))) for at in random.permutation(len(sounds))]
    )


def calls(voices, wake):
    """Each one's sound and command. With few voices, some are said again."""
    # The model writes one of these in pieces, which are said as one word.
    every = [
        (voice, f"{wake}, {phrase.replace(' 만 요', '만요')}.", command)
        for voice in voices
        for command, forms in korean.PHRASES.items()
        for phrase in forms
    ]
    picked = [every[at] for at in np.resize(np.random.default_rng(0).permutation(len(every)), CALLS)]
    return [(said(text, voice), command) for voice, text, command in picked]


def with_hiss(sound, random):
    return (sound + random.normal(0, 3e-4, len(sound))).astype(np.float32)


class Bench:
    def __init__(self, wake):
        self.config = korean.korean_config(wake)
        self.vosk, self.understander = load_engine("vosk", self.config), Understander(self.config.grammar, {})
        self.spotted, spot = [], self.vosk.spot

        def noting(*arguments):
            if call := spot(*arguments):
                self.spotted.append((call.start * BLOCK, arguments[0].now * BLOCK))
            return call

        self.vosk.spot = noting

    def events(self, sound):
        self.spotted.clear()
        found = listen(Listener(self.config, self.vosk, self.understander), [sound])
        return [each for each in found if isinstance(each[1], Heard | Unsure | Woke | NotUnderstood)]

    def ceiling(self, clips):
        """What the model writes with no listener in the way."""
        decoder, random, counts = Decoder(VoskModel(korean.MODEL)), np.random.default_rng(0), Counter()
        for clip, command in clips:
            decoder.feed(with_hiss(np.pad(clip, RATE // 4), random))
            request, called = after_wake_word(decoder.finish()["text"], self.config)
            counts["open with the wake word"] += called > 0.6
            counts["and are understood"] += (
                called > 0.6 and self.understander.understand(request, heard=True).command == command
            )
        return f"{len(clips)} clean calls, decoded freely: {dict(counts)}"

    def obey(self, clips, others):
        random, outcomes, whole, delays = np.random.default_rng(0), Counter(), 0, []
        for clip, command in clips:
            lead = 2 * RATE + random.integers(BLOCK)
            sound = np.pad(clip, (lead, 2 * RATE))
            start = random.integers(len(others) - len(sound))
            found = self.events(with_hiss(sound + others[start : start + len(sound)], random))
            # The call holds the wake word's first sound, and was spotted once that had been said.
            whole += any(lead - RATE < first <= lead < now for first, now in self.spotted)
            acts = [(at, event.meaning.command) for at, event in found if isinstance(event, Heard)]
            right = [name for _, name in acts] == [command]
            outcomes[
                "obeyed" if right else "wrong" if acts else "answered, not obeyed" if found else "missed"
            ] += 1
            delays += [at - (lead + len(clip)) / RATE for at, _ in acts if right]
        delay = f", after a median {np.median(delays):.2f} s" if delays else ""
        return f"{whole} of {len(clips)} spotted whole, {dict(outcomes.most_common())}{delay}"

    def overhear(self, sound):
        began = time.process_time()
        counts = Counter(type(event) for _, event in self.events(with_hiss(sound, np.random.default_rng(0))))
        share = (time.process_time() - began) / len(sound) * RATE
        return (
            f"{len(sound) / RATE / 60:.1f} minutes of talk: {counts[Heard]} commands, "
            f"{counts[Unsure]} questions, {counts[Woke] + counts[NotUnderstood]} other answers, "
            f"{share:.2f} of a core"
        )


def main():
    parts = ["ceiling", *OTHERS, "talk"]
    parser = argparse.ArgumentParser()
    parser.add_argument("--tuning", action="store_true", help="the voices that the thresholds were set on")
    parser.add_argument("--espeak", action="store_true")
    parser.add_argument("--wake", default=korean.WAKE)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    voices = ["espeak"] if options.espeak else TUNING if options.tuning else REPORTING
    bench, clips = Bench(options.wake), calls(voices, options.wake)
    for part in options.only:
        if part == "ceiling":
            print(bench.ceiling(clips), flush=True)
        elif part == "talk":
            print(bench.overhear(talk(TALK, voices, options.wake, 1.2)), flush=True)
        else:
            gain = OTHERS[part]
            others = gain * talk(TALK[1::2], voices, options.wake, 0.3) if gain else np.zeros(10 * RATE)
            print(f"{part}: {bench.obey(clips, others)}", flush=True)


if __name__ == "__main__":
    main()
