"""Each voice's word error rate in a recorded game: `python -m tests.benchmarks.speaking_clarity`.

The recording is the whole mix, with the night, the sounds and the cast, less the waits between lines. Whisper
is told nothing of what was said. Kokoro takes minutes over a whole game, so `--every 4` takes a quarter.
"""

import argparse
import re
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile
import soxr

from narrator.daemon.audio.performance import script_of
from narrator.story.packs.grammar import grammar_of
from narrator.story.text.lines import Speaker
from narrator.table.roster import bot_names
from narrator.words.language import built_in_languages
from tests.benchmarks.speaking_game import games, no_stand_in, voice_config
from tests.support.models import real_model
from voice_models.hearing.engines.whisper.model import Whisper
from voice_models.hearing.engines.whisper.prompts import Prompt
from voice_models.speaking.recording import Recording

RATE = 16_000
WINDOW = 30 * RATE
MOST_TOKENS = 220
NAME = "<name>"
LINES_IN_A_RUN = 3


class Transcriber:
    def __init__(self, language):
        self.model = Whisper(real_model("whisper"), language.code, None)

    def __call__(self, clips):
        """Greedy decoding can stick on one word for ever. Such a window is heard again in two halves."""
        audio = np.concatenate(clips)
        padded, prompt = np.pad(audio, (0, WINDOW - len(audio))), Prompt(self.model.prompts.plain, [])
        ((text, _),) = self.model.guesses(padded, prompt, 1, MOST_TOKENS)
        half = len(clips) // 2
        stuck = len(self.model.prompts.tokens(text)) > MOST_TOKENS - 10
        return self(clips[:half]) + self(clips[half:]) if stuck and half else f" {text}"


def words(text, language):
    text = re.sub(r"\b\d\d?\b", lambda digits: grammar_of(language).number(int(digits[0])), text)
    return re.findall(r"\w+", text.lower().replace("'", "").replace("\u2019", ""))


def errors(said, heard):
    """Edits between two lists of words. A name may be heard as any one or two words, or not at all."""
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + (word != NAME)]
        for at, other in enumerate(heard, 1):
            cost = min(above[max(0, at - 2) : at + 1]) if word == NAME else above[at - 1] + (word != other)
            row.append(min(cost, above[at] + 1, row[-1] + 1))
    return row[-1]


def record(game, config, wav):
    """Each line's seconds."""
    seconds = []
    with closing(Recording(wav, config, no_stand_in)) as recording:
        for line, night in game:
            recording.ambience(night)
            if line.cue:
                recording.cue(line.cue)
            seconds.append(recording.say(script_of(line), line.pause_before))
    return seconds


def windows(game, seconds, wav):
    """Runs of lines that fit Whisper's window."""
    texts, clips = [], []
    with soundfile.SoundFile(wav) as file:
        for (line, _), length in zip(game, seconds, strict=True):
            clip = soxr.resample(file.read(round(length * file.samplerate), "float32"), file.samplerate, RATE)
            if sum(map(len, clips)) + len(clip) > WINDOW:
                yield " ".join(texts), clips
                texts, clips = [], []
            texts.append(line.text)
            clips.append(clip[:WINDOW])
    yield " ".join(texts), clips


def main():
    languages = {each.code: each for each in built_in_languages()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", default=["am_michael", "bm_fable", "af_heart", "john", "system"])
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--language", choices=languages, default="en")
    parser.add_argument("--every", type=int, default=1, help="take one run of lines in so many")
    parser.add_argument("--troupe", action="store_true", help="give every line to a computer player")
    parser.add_argument("--show", action="store_true", help="print what was said and what was heard")
    options = parser.parse_args()
    language = languages[options.language]
    transcribe, players = Transcriber(language), bot_names(language)
    names = {word + ending for name in players for word in words(name, language) for ending in ("", "s")}
    game = games(language, 7, options.seed)
    game = [told for at, told in enumerate(game) if at // LINES_IN_A_RUN % options.every == 0]
    if options.troupe:
        speakers = [Speaker(players[at % len(players)]) for at in range(len(game))]
        game = [
            (replace(line, speaker=who), night) for (line, night), who in zip(game, speakers, strict=True)
        ]
    for voice in options.voices:
        wrong = total = 0
        with tempfile.TemporaryDirectory() as name:
            wav = Path(name, "game.wav")
            seconds = record(game, voice_config(voice, language), wav)
            for text, clips in windows(game, seconds, wav):
                said = [NAME if word in names else word for word in words(text, language)]
                heard = transcribe(clips)
                wrong += errors(said, words(heard, language))
                total += sum(word != NAME for word in said)
                if options.show:
                    print(f"  said:  {text}\n  heard:{heard}")
        print(f"{voice:<10} {wrong / total:.1%} of {total} words, in {sum(seconds):.0f} s", flush=True)


if __name__ == "__main__":
    main()
