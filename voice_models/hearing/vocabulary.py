"""Checks the user's wake word before any model is loaded."""

from voice_models.downloads import find_model
from voice_models.hearing import lexicon
from voice_models.hearing.config import EarsConfig


def unknown_words(config: EarsConfig) -> list[str]:
    """The words of the wake phrases that no recogniser in use could hear."""
    words = list(dict.fromkeys(word for wake in config.wake for word in wake.split() or [wake]))
    known = set(lexicon.look_up(set(words)))
    if config.engine != "sphinx" and (folder := find_model("vosk", config.vosk_folder)):
        try:
            with (folder / "graph" / "words.txt").open(encoding="utf-8") as table:
                known.update(word for line in table if (word := line.partition(" ")[0]) in words)
        except (OSError, UnicodeError):
            # Small models keep their words inside the graph. The listener checks them once it is loaded.
            if config.engine == "vosk":
                return [word for word in words if not word.strip()]
    return [word for word in words if word not in known]
