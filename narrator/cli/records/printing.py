"""Names and tables, as the terminal shows them."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from narrator.daemon.wording import language, text
from narrator.words.typed_text import STEERING_CHARACTER


@cache
def preset_name(preset: str) -> str:
    return text(f"presets.{preset}") if language().has(f"presets.{preset}") else preset


def shown(typed: str) -> str:
    """With nothing that a terminal would obey. Joiners stay, since some scripts need them."""
    return STEERING_CHARACTER.sub("\ufffd", typed)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]], left: Collection[int]) -> None:
    """`heads` are messages of league.ftl. The columns in `left` are text, and the others numbers."""
    from rich.cells import cell_len

    columns = []
    for index, column in enumerate(zip([text(f"league.{head}") for head in heads], *rows, strict=True)):
        widths = {cell: cell_len(shown(cell)) for cell in set(column)}
        widest = max(widths.values())
        padded = {
            cell: shown(cell) + gap if index in left else gap + shown(cell)
            for cell, width in widths.items()
            for gap in [" " * (widest - width)]
        }
        columns.append(map(padded.__getitem__, column))
    print("\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True)))
