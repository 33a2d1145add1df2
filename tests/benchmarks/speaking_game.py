"""Real games for the speaking benchmarks, from `narrator demo`."""

import json
import os
import subprocess
import sys


def demo(folder, *arguments):
    """The lines of the transcript."""
    transcript = folder / "game.jsonl"
    command = [sys.executable, "-m", "narrator", "demo", "--transcript", transcript, *map(str, arguments)]
    output = subprocess.check_output(command, env={**os.environ, "NARRATOR_OFFLINE": "1"}, text=True)
    assert "takes over" not in " ".join(output.split()), f"the voice changed during the game: {output}"
    return [json.loads(line) for line in transcript.read_text(encoding="utf-8").splitlines()]
