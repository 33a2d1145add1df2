"""How each side sounds at each level: `python -m tests.benchmarks.bot_speech`."""

from collections import Counter

from narrator.bots.player import LEVELS
from tests.support.arena import Watched, rules_for

GAMES = 400


def kind(speech):
    if speech.stance == "suspect":
        return "hunch" if speech.reason == "hunch" else "reason"
    return "claim" if speech.stance.startswith("claim") else speech.stance


def sounds(rules, level, games):
    """Each side's kinds of speech, when the gang plays at `level` against a `normal` town."""
    said = {"town": Counter(), "gang": Counter()}
    for seed in range(games):
        game = Watched.dealt(rules, f"sound/{seed}", "normal", level)
        game.play()
        for decision in game.decisions:
            if decision.speech and (card := decision.asked_with.card):
                said["gang" if card.gang else "town"][kind(decision.speech)] += 1
    return said


if __name__ == "__main__":
    for preset in ("town-square", "classic"):
        for level in LEVELS:
            for side, said in sounds(rules_for(preset, 8), level, GAMES).items():
                shares = (f"{name} {said[name] / said.total():.0%}" for name in sorted(said))
                print(f"{preset}, {level} gang: the {side} says", ", ".join(shares))
