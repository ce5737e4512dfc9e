"""A table's rows as a PDF leaves them, with only spaces between the cells."""

import re

from bot.importing.notation.classes import CLASS_CODE
from bot.importing.notation.vocabulary import LABEL, LISTS, VALUES, stat_named
from bot.rules.refusal import quoted

_NAME = r"(?:[\d-]+ )?\D*[^\W\d](?: #\d+| \(\S+\))?"
_NUMBERED_NAME = r"\D*[^\W\d] \d+"
REMARKS = re.compile(r"notes?|abilities|traits|remarks|description|special", re.IGNORECASE)
_MOST_LISTS = 5  # columns whose cells may be several words; each makes four times the ways to part a row
_LONGEST_ROW = 200  # characters


def cells_of(header: list[str], row: str, lines: list[str], doubts: list[str]) -> list[str]:
    """Part one of these lines. A number that could end its name does so only where rows of that name count from 1."""
    plain, numbered = by_shape(header, row), by_shape(header, row, _NUMBERED_NAME)
    if not (plain or numbered) and (nameless := by_shape(header, f" {row}", "")):  # its name is above the headings
        return nameless
    if not numbered:
        return plain
    kind = numbered[0].rstrip("0123456789")
    numbers = [int(found[1]) for line in lines if (found := re.match(rf"{re.escape(kind)}(\d{{1,3}}) ", line))]
    if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):
        if plain:
            doubts.append(f"I took the number after {quoted(kind.strip())} for part of each name, and not {header[1]}.")
        return numbered
    if plain:
        doubts.append(
            f"In the row {quoted(row)} I took the first number for {header[1]}, though it may be part of the name."
        )
    return plain


def by_shape(header: list[str], row: str, name: str = _NAME) -> list[str]:
    """Each cell begins as its stat's value does, and is short. Return none if the row can't be parted so."""
    shapes = [rf"(?P<c0>{name})"]
    has_few_lists = sum(stat_named(heading) in LISTS for heading in header) <= _MOST_LISTS
    for place, heading in enumerate(header[1:], 1):
        stat = stat_named(heading) or "other"
        starts = rf"(?={VALUES[stat].pattern}|(?-i:{CLASS_CODE.pattern}))" if stat != "other" else ""
        more = (
            r"(?: \S+){0,3}?" if stat in LISTS and has_few_lists else r"(?:,? (?:(?<=, )\d+|(?<=[a-z] )\d+|[(\[]\S+))*?"
        )
        shapes.append(rf"{starts}(?P<c{place}>\S+{more})")
    ways = [" ".join(shapes)]
    if REMARKS.fullmatch(header[-1]):  # which are often blank, and may be long
        ways.append(" ".join(shapes[:-1]) + r"(?: (?P<remarks>[^\W\d].*|(?:[-+]\d+|\d+%) [a-z].*|-))?")
    found = (re.fullmatch(way, row, LABEL.flags) for way in ways if len(row) < _LONGEST_ROW)
    return next((list(cells.groupdict("").values()) for cells in found if cells), [])
