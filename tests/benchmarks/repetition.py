"""How often story sentences repeat over ten ten-player games.

python -m tests.benchmarks.repetition [PRESET...]
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from narrator.game.presets import PRESETS
from narrator.show.roster import BOT_NAMES
from narrator.story.kinds import LENGTHS
from narrator.story.pack import THEMES, built_in

GAMES = PLAYERS = 10
MOST_REPEATED = {"mafia": 0.05, "werewolf": 0.15, "gentle": 0.15}


def transcript(preset, theme, length, seed):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.jsonl")
        choices = f"--rules {preset} --set theme={theme} --set story={length} --seed {seed}"
        command = f"-m narrator demo --players {PLAYERS} --games {GAMES} --voice none {choices} --transcript"
        subprocess.run([sys.executable, *command.split(), file], check=True, capture_output=True)
        return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def masker(theme):
    pack = built_in(theme)
    values = {*BOT_NAMES, *pack.trades, *(value for town in pack.towns for value in town.values.values())}
    pattern = "|".join(map(re.escape, sorted(values, key=len, reverse=True)))
    return re.compile(rf"\b(?:an? )?(?:{pattern})\b", re.IGNORECASE)


def story_sentences(lines, theme):
    mask = masker(theme)
    return [
        (line["game"], mask.sub("X", sentence).lower())
        for line in lines
        if line["kind"] == "story"
        for sentence in re.split(r"(?<=[.!?]) ", line["text"])
    ]


def measure(preset, theme, length, seed=1):
    told = story_sentences(transcript(preset, theme, length, seed), theme)
    repeated = 1 - len({sentence for _, sentence in told}) / len(told)
    within_a_game = len(told) - len(set(told))
    by_game = Counter(game for game, _ in told)
    print(
        f"{preset:12} {theme:9} {length:11} {len(told):4} sentences, {repeated:5.1%} repeated, "
        f"{within_a_game} within a game; {by_game[1]} in the first game, {by_game[GAMES]} in the last",
        flush=True,
    )
    return repeated < MOST_REPEATED[theme] and not within_a_game


def main():
    presets = sys.argv[1:] or [name for name, preset in PRESETS.items() if PLAYERS in preset.seats]
    runs = [(preset, theme, "normal") for preset in presets for theme in THEMES]
    runs += [(presets[0], theme, length) for theme in THEMES for length in LENGTHS if length != "normal"]
    passed = [measure(*run) for run in runs]
    sys.exit(0 if all(passed) else "A target was missed.")


if __name__ == "__main__":
    main()
