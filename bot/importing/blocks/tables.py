"""Tables, rewritten as labels and their values."""

import re

from bot.importing.blocks.labels import stat_named
from bot.rules.refusal import Refusal

IN_COLUMNS = (
    "That looks like several creatures side by side in columns, and I can't tell which numbers go together. "
    "Paste one creature's stats at a time."
)
_NAME_HEADINGS = {"", "name", "monster", "creature", "type", "npc"}


def untabled(text: str) -> str:
    """A row of labels over rows of values becomes a block for each row."""
    lines: list[str] = []
    header: list[str] = []
    for line in text.split("\n"):
        cells = [cell.strip() for cell in line.removeprefix("|").removesuffix("|").split("|")]
        stats = [stat_named(cell) for cell in cells]
        if sum(map(bool, stats)) >= 2 and not re.search(r"(?<![Cc])\d", line):
            header = cells
        elif header and len(cells) == len(header):
            lines.append(_labelled(header, cells))
        else:
            header = header if not line else []
            if (
                stats[0] in ("ac", "hd")
                and sum(bool(re.match(r"-?\d", cell)) for cell in cells[1:]) > 1
                and not any(stats[1:])
            ):
                raise Refusal(IN_COLUMNS)
            lines.append(line)
    return "\n".join(lines)


def _labelled(header: list[str], cells: list[str]) -> str:
    columns = [(label, cell) for label, cell in zip(header, cells, strict=True) if cell]
    name = next((cell for label, cell in columns if label.lower() in _NAME_HEADINGS), "")
    values = "; ".join(f"{label.rstrip(':')}: {cell}" for label, cell in columns if stat_named(label))
    return f"{name}: {values}" if name else values
