"""What the host has chosen, which outlasts the evening."""

from dataclasses import replace
from typing import Any

from narrator.game.setup import Setup
from narrator.saves.records import Preferences, Settings


class HostChoices:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def setup(self) -> Setup:
        return self.preferences.setup

    def adopt(self, preferences: Preferences) -> None:
        if preferences != self.preferences:  # the same object is not saved again
            self.preferences = preferences

    def change(self, **changes: Any) -> None:
        self.adopt(replace(self.preferences, **changes))
