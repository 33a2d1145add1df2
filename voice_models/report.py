"""What this package has to tell the user. It knows no language: whoever shows a report puts it into words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self


@dataclass(init=False)
class Report:
    """A message's key, `file.message`, with the values of its slots."""

    key: str
    values: dict[str, "Value"]

    def __init__(self, key: str, /, **values: "Value") -> None:
        self.key, self.values = key, values

    def __hash__(self) -> int:
        return hash(self.key)


Value = str | int | Report
OnReport = Callable[[Report], None]


class ReportedError(Exception):
    """Its report says what is wrong, and how to mend it."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.report = Report(key, **values)
        super().__init__(self.report)

    @classmethod
    def of(cls, report: Report) -> Self:
        return cls(report.key, **report.values)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.of, (self.report,)


class DownloadError(ReportedError):
    """A model did not arrive."""
