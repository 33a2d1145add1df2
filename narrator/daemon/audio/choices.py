"""What the command line can choose between. It loads nothing else, so that launch is quick."""

from enum import StrEnum
from typing import TYPE_CHECKING

from voice_models.engines import engines_for

EVERY_ADDRESS = "0.0.0.0"

if TYPE_CHECKING:  # mypy can't follow members that come from the table of engines.
    VoiceChoice = StrEnum("VoiceChoice", ["auto", "none"])
    EarsChoice = StrEnum("EarsChoice", ["auto", "none"])
else:
    VoiceChoice = StrEnum("VoiceChoice", ["auto", *engines_for("voice"), "none"])
    EarsChoice = StrEnum("EarsChoice", ["auto", *engines_for("recogniser"), "none"])
