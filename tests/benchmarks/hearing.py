"""How well the listener hears: `python -m tests.benchmarks.hearing --corpus DIR [SECTION...]`.

docs/figures.md gives the corpus's layout and the figures.
"""

import argparse
import os
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

from voice_models.hearing.ears import ONE_THREAD

os.environ.update(ONE_THREAD)  # As in live play. It must be set before numpy loads.

import numpy as np

from narrator.cli.options import choose_language
from narrator.daemon.wording import worded
from narrator.requests.phrases import wake_words
from tests.benchmarks.hearing_cache import Cache
from tests.benchmarks.hearing_corpus import CONDITIONS, OWN_REQUESTS, PARTS, PLAYERS, Corpus, read_requests
from tests.benchmarks.hearing_rig import Rig, fields
from tests.benchmarks.hearing_talk import KINDS, LONGEST_PAUSE, minute_of_talk
from voice_models.hearing.config import HearingError
from voice_models.hearing.events import Addressed, Heard, NotUnderstood, Unsure, Woke


def say(text):
    print(text, flush=True)


def score(title, trials, rig, options):
    """A request is right if it alone was acted on, with every slot. A question counts as a miss."""
    requests, others, delays = Counter(), Counter(), []
    for trial in trials:
        hearing = rig.hear(trial.audio, trial.wake, trial.asked)
        acted = hearing.acted_on
        right = acted == ([trial.meant] if trial.meant else [])
        tally = requests if trial.meant else others
        tally.update(n=1, right=right and bool(acted), wrong=not right and bool(acted))
        tally.update(
            asked=not acted and bool(hearing.of(Unsure) or hearing.of(Heard)), cued=bool(hearing.of(Woke))
        )
        if right and acted:
            delays += [at - trial.speech_ends for _, at, event in hearing.events if isinstance(event, Heard)][
                -1:
            ]
        options.confidences += [
            (each.confidence, meant == trial.meant)
            for each in hearing.judged
            if (meant := fields(each.meaning))["command"]
        ]
        if options.mistakes and not right:
            say(f"    {trial.label} -> {[(each.text, round(each.confidence, 2)) for each in hearing.judged]}")

    def shares(tally, *keys):
        return f"n={tally['n']}  " + "  ".join(f"{key} {tally[key] / tally['n']:.1%}" for key in keys)

    if requests:
        say(f"{title:28} {shares(requests, 'right', 'wrong', 'asked')}  {_delay(delays)}")
    if others:
        say(f"{title:28} no request: {shares(others, 'wrong', 'asked', 'cued')}")
    options.delays[title.partition(",")[0]] += delays


def _delay(delays):
    """From the end of speech to the decision, on a core of its own."""
    median, high = np.percentile(delays or [np.nan], [50, 95])
    return f"delay: median {median:.2f} s, 95% {high:.2f} s"


def spliced(name, conditions):
    def section(corpus, rig, options):
        for condition in options.condition or conditions:
            score(f"{name}, {condition}", getattr(corpus, name)(condition, options.every), rig, options)

    return section


def requests(corpus, rig, options):
    rows = read_requests(options.requests)
    wake = options.wake or wake_words(choose_language(options.language))[0]
    for condition in options.condition or ("room", "meetings"):
        trials = corpus.requests(rows, condition, options.every, wake, options.voice or corpus.request_voices)
        score(f"requests, {condition}", trials, rig, options)


def talk(corpus, rig, options):
    tallies = defaultdict(Counter)
    for index in range(round(options.hours * 60)):
        kind, wake, audio = minute_of_talk(corpus, index, options.pause)
        hearing = rig.hear(audio, wake)
        counts = {
            "minutes": 1,
            "commands": len(hearing.acted_on),
            "questions": len(hearing.of(Unsure) + hearing.of(Heard)) - len(hearing.acted_on),
            "refusals": len(hearing.of(NotUnderstood)),
            "wake sounds": len(hearing.of(Woke)),
            "ducks": sum(event.on for event in hearing.of(Addressed)),
            "processor seconds": hearing.processor_seconds,
        }
        for row in (kind, "all"):
            tallies[row].update(counts)
        for at, _, event in hearing.events:
            if isinstance(event, Heard):
                say(f'  minute {index} ({kind}), {at:.1f} s: "{wake}, {event.text}" {fields(event.meaning)}')
        if options.mistakes:
            near = [
                (each.text, round(each.confidence, 2)) for each in hearing.judged if each.confidence > 0.1
            ]
            say(f"    minute {index} ({kind}, {wake}): {near}")
    for row in (*KINDS, "all"):
        if tally := tallies[row]:
            share = tally.pop("processor seconds") / 60 / tally["minutes"]
            counts = "  ".join(f"{key} {count}" for key, count in tally.items())
            say(f"talk, {row:26} {counts}  core {share:.3f}")


SECTIONS = {
    "human": spliced("human", CONDITIONS),
    "requests": requests,
    "phrases": spliced("phrases", ("quiet", "babble10")),
    "other_words": spliced("other_words", ("quiet", "babble10")),
    "near_misses": spliced("near_misses", ("quiet", "babble10")),
    "answers": spliced("answers", ("quiet", "babble10")),
    "alone": spliced("alone", ("quiet", "babble10")),
    "talk": talk,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}; default all")
    add("--corpus", type=Path, required=True)
    add("--part", choices=PARTS, default="report")
    add(
        "--requests",
        type=Path,
        default=OWN_REQUESTS,
        metavar="FILE",
        help="JSON lines: text, command and slots",
    )
    add("--players", default=",".join(PLAYERS), metavar="A,B,...")
    add("--language")
    add("--voice", action="append", help="says the requests: john, ljspeech, slt, espeak:es...")
    add("--wake", help="what the voices say")
    add(
        "--people-say",
        choices=("computer", "jarvis"),
        help='one wake word alone; "jarvis" was never trained on',
    )
    add("--vosk-model", type=Path, help="listens with Vosk")
    add("--whisper-model", type=Path, help="a folder that may hold another adapter")
    add("--condition", choices=CONDITIONS, action="append")
    add("--hours", type=float, default=3.0, help="of talk")
    add("--pause", type=float, default=LONGEST_PAUSE, help="a talker's longest, in seconds")
    add("--every", type=int, default=1, metavar="N", help="takes every Nth trial")
    add("--mistakes", action="store_true", help="lists them")
    add("--cache", default=":memory:", help="a file that keeps the synthetic speech")
    options = parser.parse_args()
    options.delays, options.confidences = defaultdict(list), []
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {', '.join(unknown)}")
    cache = Cache(options.cache)
    corpus = Corpus(options.corpus, options.part, cache)
    if not corpus.files("wake/computer"):
        parser.error(f"{options.corpus} has no wake/computer/*.flac; docs/figures.md gives the layout")
    players, language = options.players.split(","), choose_language(options.language)
    corpus.wakes = [options.people_say] if options.people_say else corpus.wakes
    folders = {name: folder for name in ("vosk", "whisper") if (folder := getattr(options, f"{name}_model"))}
    try:
        rig = Rig(players, "vosk" if options.vosk_model else "whisper", folders, language)
        for name in options.sections or SECTIONS:
            SECTIONS[name](corpus, rig, options)
    except HearingError as error:
        parser.error(worded(error.report))
    for name, delays in options.delays.items():
        if delays:
            say(f"{name + ', all':28} n={len(delays)}  {_delay(delays)}")
    for low, high in pairwise((0, 0.25, 0.5, 0.7, 0.9, 1)):
        if band := [pair for pair in options.confidences if low < pair[0] <= high]:
            claimed, right = np.mean(band, axis=0)
            say(f"confidence {low} to {high}: n={len(band)}  mean {claimed:.0%}  right {right:.0%}")


if __name__ == "__main__":
    main()
