"""What events and actions share: each is a frozen dataclass, and names the tag that it is saved under."""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Tagged:
    # Saved games hold it, so it never changes, whatever the class comes to be called.
    tag: ClassVar[str | None]  # None is for one that is never in a log

    def __init_subclass__(cls, *, tag: str | None) -> None:
        cls.tag = tag
        dataclass(frozen=True)(cls)
