"""Vosk as the recogniser, with the real library and its Korean model: calls obeyed, and commands from talk.

python -m tests.benchmarks.vosk_korean [--tuning] [--wake WORD] [--espeak]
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
from voice_models.hearing.events import Heard, NotUnderstood, Unsure, Woke
from voice_models.hearing.files import listen
from voice_models.hearing.listener import Listener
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


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--tuning", action="store_true", help="the voices that the thresholds were set on")
    parser.add_argument("--espeak", action="store_true")
    parser.add_argument("--wake", default=korean.WAKE)
    options = parser.parse_args()
    voices = ["espeak"] if options.espeak else TUNING if options.tuning else REPORTING
    config, random = korean.korean_config(options.wake), np.random.default_rng(0)
    recogniser, understander = load_engine("vosk", config), Understander(config.grammar, {})

    def events(sound):
        hissing = (sound + random.normal(0, 3e-4, len(sound))).astype(np.float32)
        found = listen(Listener(config, recogniser, understander), [hissing])
        return [
            (at, event) for at, event in found if isinstance(event, Heard | Unsure | Woke | NotUnderstood)
        ]

    def talk(lines, longest_pause):
        sounds = [said(line.format(wake=options.wake), voice) for voice in voices for line in lines]
        pauses = random.uniform(0.1, longest_pause, len(sounds)) * RATE
        return np.concatenate(
            [np.pad(sounds[at], (0, int(pauses[at]))) for at in random.permutation(len(sounds))]
        )

    # The model writes one of these in pieces, which are said as one word.
    phrases = [
        (phrase.replace(" 만 요", "만요"), command)
        for command, forms in korean.PHRASES.items()
        for phrase in forms
    ]
    calls = [(voice, *each) for voice in voices for each in phrases]
    calls = [calls[at] for at in random.permutation(len(calls))[:CALLS]]
    others = talk(TALK[1::2], 0.3)
    for label, gain in (("quiet", 0), ("others talking 20 dB down", 0.1), ("15 dB down", 0.18)):
        outcomes, delays = Counter(), []
        for voice, spoken, command in calls:
            sound = np.pad(said(f"{options.wake}, {spoken}.", voice), 2 * RATE)
            start = random.integers(len(others) - len(sound))
            found = events(sound + gain * others[start : start + len(sound)])
            acts = [(at, event.meaning.command) for at, event in found if isinstance(event, Heard)]
            right = [name for _, name in acts] == [command]
            outcomes[
                "obeyed" if right else "wrong" if acts else "answered, not obeyed" if found else "missed"
            ] += 1
            delays += [at - len(sound) / RATE + 2 for at, _ in acts if right]
        delay = f", after a median {np.median(delays):.2f} s" if delays else ""
        print(f"{len(calls)} calls, {label}: {dict(outcomes.most_common())}{delay}", flush=True)
    sound, began = talk(TALK, 1.2), time.process_time()
    counts = Counter(type(event) for _, event in events(sound))
    share = (time.process_time() - began) / len(sound) * RATE
    print(
        f"{len(sound) / RATE / 60:.1f} minutes of talk: {counts[Heard]} commands, "
        f"{counts[Unsure]} questions, {counts[Woke] + counts[NotUnderstood]} other answers, "
        f"{share:.2f} of a core"
    )


if __name__ == "__main__":
    main()
