"""The ears against the real voice on the virtual sound card, in real time.

`python -m tests.benchmarks.hearing_room --corpus DIR [interruptions] [narration] [playback] [answers]`
"""

import argparse
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import numpy as np
import psutil
import soundfile

from narrator.daemon.audio.hearing_setup import ears_config
from narrator.words.language import english
from recipes.hearing.corpus import rms, trimmed
from tests.benchmarks.hearing_corpus import LEAD, Corpus, sample
from tests.benchmarks.hearing_talk import minute_of_talk
from tests.benchmarks.speaking_latency import unplanned_silence
from tests.support.daemon import Daemon
from tests.support.kokoro import real_kokoro
from tests.support.models import real_model, with_whisper_alone
from tests.support.sound_card import sound_card, wait_for
from tests.support.voices import PIPER, speak
from voice_models.downloads import cache_folder
from voice_models.hearing.config import RATE
from voice_models.hearing.ears import LiveEars
from voice_models.hearing.events import Addressed, Heard, MicrophoneLevel, Notice
from voice_models.speaking.config import VoiceConfig
from voice_models.speaking.voice import LiveVoice

_CUE_SECONDS = 0.27


def script(folder):
    """The lines of one whole game, whose first speaker is renamed "Narrator Pause"."""
    path = folder / "game.jsonl"
    demo = [
        "demo",
        "--players",
        "5",
        "--rules",
        "quick",
        "--seed",
        "1",
        "--voice",
        "none",
        "--transcript",
        path,
    ]
    subprocess.run([sys.executable, "-m", "narrator", *demo], check=True, capture_output=True)
    lines = [json.loads(line)["text"] for line in path.read_text().splitlines()]
    names = Counter(word.strip(".,?!:") for line in lines for word in line.split()[1:] if word.istitle())
    name = next(word for word, _ in names.most_common() if word not in ("I", "The", "Mafia", "Town"))
    return lines, [line.replace(name, "Narrator Pause") for line in lines]


class Room:
    """The voice and the ears, wired as the show wires them by day."""

    def __init__(self, wake):
        self.events = queue.SimpleQueue()
        self.listening = False
        self.voice = LiveVoice(VoiceConfig(), print)
        self.ears = LiveEars(ears_config(english(), wake=wake), self._on_event)
        self.voice.tap = self.ears.hear_playback
        self._quiet = threading.Event()

    def _on_event(self, event):
        if isinstance(event, Addressed):
            self.voice.duck(event.on)
        if isinstance(event, Notice):
            self.listening |= event.listening
        elif not isinstance(event, MicrophoneLevel):
            self.events.put(event)

    def narrate(self, lines):
        for line, following in zip(lines, [*lines[1:], ""], strict=True):
            if self._quiet.is_set():
                return
            done = threading.Event()
            self.voice.prepare([following])
            self.ears.narrator_says(line)
            self.voice.speak(line, lambda _, done=done: done.set())
            while not (done.wait(0.05) or self._quiet.is_set()):
                pass
            self.ears.narrator_says(None)

    def drain(self):
        return [self.events.get() for _ in range(self.events.qsize())]

    def close(self):
        self._quiet.set()
        self.ears.close()
        self.voice.close()


@contextmanager
def room_with(wake):
    with closing(Room(wake)) as room:
        wait_for(lambda: room.listening, "the ears", 120)
        yield room


def interruptions(card, folder, options):
    lines = [line for line in script(folder)[0] if "narrator" not in line.lower()]
    trials = [
        trial for trial in Corpus(options.corpus, options.part).human("quiet") if trial.wake == "computer"
    ]
    trials = sample(trials, max(1, len(trials) // options.trials))[: options.trials]
    with room_with("computer") as room:
        endless = [line for line, _ in zip(cycle(lines), range(999))]
        threading.Thread(target=room.narrate, args=(endless,), daemon=True).start()
        with card.record() as tape:
            wait_for(lambda: tape.loud_seconds() > 6, "narration", 120)
        frames = tape.samples[: len(tape.samples) // 960 * 960].reshape(-1, 960)
        level = rms(frames[frames.std(axis=1) > 0.01])  # Of the echo, its pauses left out.
        tally = Counter()
        for trial in trials:
            speech = trimmed(trial.audio[round(LEAD * RATE) : round(trial.speech_ends * RATE)])
            soundfile.write(
                folder / "host.wav", np.clip(speech * level / rms(speech[abs(speech) > 0.05]), -1, 1), RATE
            )
            room.drain()
            card.play(folder / "host.wav")
            time.sleep(options.wait)
            heard = [event.meaning.command for event in room.drain() if isinstance(event, Heard)]
            tally["right" if heard == [trial.meant["command"]] else "wrong" if heard else "missed"] += 1
        family = psutil.Process().children(recursive=True)
        memory = sum(each.memory_info().rss for each in family if "python" in each.name()) / 2**20
    print(
        f"interruptions: {dict(tally)} of {len(trials)}; the sound processes hold {memory:.0f} MB", flush=True
    )


def narration(_, folder, options):
    lines = script(folder)[1]
    with room_with(None) as room:
        began = time.monotonic()
        room.narrate(lines)
        time.sleep(options.wait)
        named = sum("Narrator Pause" in line for line in lines)
        print(
            f"narration: {len(lines)} lines, {named} naming Narrator Pause, {time.monotonic() - began:.0f} s"
        )
        print(f"  set off: {room.drain() or 'nothing'}", flush=True)


def playback(card, folder, options):
    """Three talkers reach the microphone from a room of their own, so that the voice is recorded alone."""
    lines = script(folder)[0]
    soundfile.write(folder / "talk.wav", minute_of_talk(Corpus(options.corpus, options.part), 2)[2], RATE)
    card.add_room("table")
    with patch.dict(os.environ, PULSE_SOURCE="table.monitor"), room_with(None) as room:
        talk = threading.Thread(target=card.play, args=(folder / "talk.wav", "table"))
        talk.start()
        silences = []
        for at in range(0, len(lines), 3):
            if talk.is_alive():
                silences += unplanned_silence(card, room.voice, lines[at : at + 3])
        talk.join()
    print(f"playback: unplanned silence at {len(silences)} pauses, in ms: {sorted(map(round, silences))}")


def answers(card, folder, options):
    """Questions to the whole daemon in its lobby. No answer has been spoken before."""
    roles = ("witch", "mayor", "jester", "doctor", "hunter", "godfather", "bodyguard", "miller", "detective")
    voice = ("--voice", options.voice, "--kokoro-model", real_kokoro(), "--ears", "auto", "--bots", "7")
    env = card.variables | {"XDG_CACHE_HOME": with_whisper_alone(folder)}
    for name in ("minilm", "piper"):
        (folder / cache_folder().name / "models" / name).symlink_to(real_model(name))
    waits = []
    with Daemon(folder, *voice, env=env) as daemon:
        daemon.wait_for_output("Listening on")
        for role, asker in zip(roles, cycle(PIPER)):
            question = 0.08 * trimmed(speak(f"Narrator, what does the {role} do?", asker))
            soundfile.write(folder / "question.wav", np.clip(question, -1, 1), RATE)
            with card.record() as tape:
                wait_for(lambda: _has_been_quiet(tape), "a lull", 120)
            with card.record() as tape:
                card.play(folder / "question.wav")
                time.sleep(options.wait + 1)
            loud = np.flatnonzero(np.abs(tape.samples) > 0.01) / tape.rate
            ended = loud[0] + np.ptp(np.flatnonzero(np.abs(question) > 0.01)) / RATE
            cued = min(loud[loud > ended + 0.1], default=np.inf)  # The cue comes first, and does not count.
            waits.append(min(loud[loud > cued + _CUE_SECONDS], default=np.inf) - ended)
    print(f"answers: median {np.median(waits):.2f} s of {np.round(sorted(waits), 2)}", flush=True)


def _has_been_quiet(tape):
    last = tape.samples[-3 * tape.rate :]
    return len(last) == 3 * tape.rate and np.abs(last).max() < 0.01


def main():
    sections = {each.__name__: each for each in (interruptions, narration, playback, answers)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION")
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--part", choices=("tune", "report"), default="report")
    parser.add_argument("--trials", type=int, default=40)
    parser.add_argument("--wait", type=float, default=2.5, help="seconds allowed for each decision")
    parser.add_argument("--voice", default="auto", help="that gives the answers")
    options = parser.parse_args()
    with sound_card() as card, tempfile.TemporaryDirectory() as folder:
        os.environ.update(card.variables)
        for name in options.sections or sections:
            sections[name](card, Path(folder), options)
    print(f"load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
