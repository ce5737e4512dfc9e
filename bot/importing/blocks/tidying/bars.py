"""Bars between the cells of a table that parts them in some other way."""

import csv
import re
from collections.abc import Callable

from bot.importing.blocks.tidying.tables import headings_in
from bot.importing.notation.vocabulary import stat_named

_Parter = Callable[[str], list[str]]
_FEWEST_COLUMNS = 3


def _at_gaps(line: str) -> list[str]:
    return re.split(" {2,}", line.strip())


def _as_csv(delimiter: str) -> _Parter:
    return lambda line: next(csv.reader([" ".join(line.split())], delimiter=delimiter, skipinitialspace=True), [])


_PARTERS = (_at_gaps, _as_csv(","), _as_csv(";"))


def with_bars(pasted: str) -> str:
    """Part each row as its headings are parted. This comes before runs of spaces are closed up."""
    lines = pasted.split("\n")
    parter: _Parter | None = None
    width = 0
    for at, line in enumerate(lines):
        if heads := next((one for one in _PARTERS if _heads_columns(one, line, lines[at + 1 : at + 3])), None):
            parter, width = heads, len(heads(line))
        elif not line.strip():
            parter = None
        if parter and (cells := _cells_of_a_row(parter, line, width)):
            lines[at] = f"| {' | '.join(cells)} |"
    return "\n".join(lines)


def _cells_of_a_row(parter: _Parter, line: str, width: int) -> list[str]:
    """Return none for a line that is no row."""
    cells = parter(line)
    if parter is _at_gaps:  # spaces show no empty cell, so a row of another width is left to be parted by its shapes
        return cells if len(cells) == width else []
    has_a_number = any(cell[:1].isdigit() for cell in cells[1:]) or re.match(r"[\d-]+[,;]", line)  # or a die's result
    is_a_row = has_a_number or (len(cells) == width and not line.endswith("."))
    return cells if is_a_row else []


def _heads_columns(parter: _Parter, line: str, rows: list[str]) -> bool:
    """Tell headings that are each set apart, over a row with as many cells."""
    cells = parter(line)
    if len(cells) < _FEWEST_COLUMNS or not any(
        re.search(r"\d", row) and len(parter(row)) == len(cells) for row in rows
    ):
        return False
    is_run_together = any(not stat_named(cell) and all(map(stat_named, cell.split() or [""])) for cell in cells)
    return not is_run_together and "|" not in line and bool(headings_in(" | ".join(cells)))
