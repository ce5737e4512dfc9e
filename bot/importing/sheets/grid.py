"""A CSV or TSV file, as numbered rows of cells under their columns."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.importing.sheets.headings import IGNORED, column_named
from bot.rules import limits
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import fold, one_line

_SEPARATORS = ",;\t|"
_SAVE_AS = "In Excel, choose Save As and then CSV UTF-8; in Google Sheets, Download and then CSV."
_END = "\0"
_MOST_TITLE_ROWS = 50
_MOST_COLUMNS = 200
_HEADER_WITHIN = 100_000  # characters


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: dict[str, str]  # those that are not empty, by column
    fault: str = ""


class Grid(NamedTuple):
    headings: dict[str, str]  # as the file words them, by column
    rows: list[Row]
    skipped: set[str]  # the other headings, folded


def read_grid(data: bytes, most_rows: int, what: str) -> Grid:
    text = _decoded(data)
    separator, header_row, header = _find_header(text)
    columns = [column_named(heading) for heading in header]
    body = ((number, cells) for number, cells in _rows(text, separator) if number > header_row)
    # Long sheets repeat their header on each page.
    rows = list(islice(body, 2 * most_rows + 1))
    too_many = len(rows) > 2 * most_rows
    rows = [(number, cells) for number, cells in rows if cells != header]
    if too_many or len(rows) > most_rows:
        raise Refusal(f"The limit is {most_rows:,} {what}, and that file has more rows. Import fewer.")
    if not rows:
        raise Refusal(f"That file has headings but no {what} under them. Add a row for each.")
    _check_headings(header, columns, [cells for _, cells in rows])
    usual_width = max(len(header), min(len(cells) for _, cells in rows))
    headings = {column: one_line(h) for column, h in zip(columns, header, strict=True) if column and column != IGNORED}
    skipped = {fold(h) for column, h in zip(columns, header, strict=True) if column == IGNORED and "#" not in h}
    return Grid(headings, [_row(number, cells, header, columns, usual_width) for number, cells in rows], skipped)


def _decoded(data: bytes) -> str:
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"The limit is {limits.FILE_BYTES // 2**20} MB for a file, and that one is larger.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise Refusal(f"That file is not CSV text in UTF-8. {_SAVE_AS}")
    return text


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty."""
    number = 0
    # An unclosed quote mark swallows the rest of the file, and this last line with it.
    reader = csv.reader(io.StringIO(f"{text}\n{_END}", newline=""), delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        for cells in reader:
            if cells and cells[-1].endswith(_END):
                if cells == [_END]:
                    return
                break
            number += 1
            if "".join(cells).strip():
                yield number, cells
    if strict:
        raise Refusal(f"A cell in row {number + 1} runs on and on. Close its quote mark, or shorten it.")


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The separator and row that name the most columns."""
    known, number, separator, header = max(
        (
            (len({column_named(cell) for cell in cells[:_MOST_COLUMNS]} - {None, IGNORED}), -number, separator, cells)
            for separator in _SEPARATORS
            for number, cells in islice(_rows(text[:_HEADER_WITHIN], separator, strict=False), _MOST_TITLE_ROWS)
        ),
        default=(0, 0, ",", []),
    )
    if known < 2:
        raise Refusal(
            "I found no row of headings in that file. I looked for Name and at least one stat, such as AC, HD or STR, "
            f"parted by commas, semicolons or tabs. {_SAVE_AS}"
        )
    if "name" not in map(column_named, header[:_MOST_COLUMNS]):
        raise Refusal(f"The headings in row {-number} have no Name column. Add one.")
    while not header[-1].strip() and len(header) > _MOST_COLUMNS:
        header.pop()
    limits.at_most(len(header), _MOST_COLUMNS, "columns")
    return separator, -number, header


def _check_headings(header: list[str], columns: list[str | None], rows: list[list[str]]) -> None:
    unknown = [
        quoted(one_line(heading))
        for place, (heading, column) in enumerate(zip(header, columns, strict=True))
        if not column and heading.strip() and any(place < len(cells) and cells[place].strip() for cells in rows)
    ]
    if unknown:
        raise Refusal(
            f"I don't know the column {listed(unknown)}. Use the template's headings, "
            "or put # before a heading to have its column skipped."
        )
    for column in dict.fromkeys(columns):
        if column not in (None, IGNORED, "notes") and columns.count(column) > 1:
            same = (quoted(one_line(h)) for h, other in zip(header, columns, strict=True) if other == column)
            raise Refusal(f"The columns {listed(same)} give the same stat. Keep one.")


def _row(number: int, cells: list[str], header: list[str], columns: list[str | None], usual_width: int) -> Row:
    given: dict[str, str] = {}
    for column, cell in zip(columns, map(str.strip, cells), strict=False):
        if cell and column != IGNORED:
            key = column or ""
            given[key] = f"{given[key]}; {cell}" if key in given else cell
    # A comma outside quote marks pushes every later cell one column along.
    if "".join(cells[len(header) :]).strip() or usual_width < len(cells) <= _MOST_COLUMNS:
        return Row(
            number, given, 'It has more cells than there are headings. Put quote marks round a cell such as "3,3".'
        )
    if stray := given.pop("", ""):
        return Row(number, given, f"{quoted(stray)} is in a column with no heading. Give it one, or # to skip it.")
    return Row(number, given)
