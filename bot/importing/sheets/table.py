"""A spreadsheet file as its headings and its numbered rows, before any column is given a meaning."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from typing import NamedTuple

from bot.importing.sheets.class_rows import HEADINGS
from bot.importing.sheets.files import SAVE_AS, contents_of
from bot.importing.sheets.headings import IGNORED, column_named, resembled
from bot.importing.sheets.subheadings import with_subheadings
from bot.rules import limits
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import fold, one_line

_SEPARATORS = ",;\t|"
_NAMED_FOR = {"monsters": "monster|bestiary|creature|foe|enem", "characters": r"character|party|player|hero|\bpcs?\b"}
_END = "\0"
_MOST_TITLE_ROWS = 50
_MOST_COLUMNS = 200
_HEADER_WITHIN = 100_000  # characters


_Row = tuple[int, list[str]]


class Line(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: list[str]  # one for each heading
    fault: str = ""


class Table(NamedTuple):
    header: list[str]
    lines: list[Line]
    guesses: list[str]
    other_sheets: dict[int, str]  # those that have headings too


def read_table(data: bytes, most_rows: int, what: str, sheet: int | None = None) -> Table:
    """Read the file. Of a workbook's sheets with headings, read the chosen one or else the likeliest."""
    contents = contents_of(data)
    headed = _with_headings(contents.sheets)
    if is_turned := not headed:
        headed = _with_headings(
            (name, turned) for name, text in contents.sheets for turned in _turned(contents.spread.get(name, text))
        )
    if not headed:
        raise Refusal(
            "I found no row of headings in that file. I looked for Name and at least one stat, such as AC, HD or STR, "
            f"parted by commas, semicolons, tabs or bars. {SAVE_AS} For stat blocks, use /monster paste."
        )
    if sheet is None:
        sheet = max(range(len(headed)), key=lambda at: _promise(*headed[at], what))
    name, text, (separator, header_row, header) = headed[sheet]
    if {"name", "hd"} <= {column_named(heading) for heading in header if header.count(heading) > 1}:
        raise Refusal("That sheet has two tables side by side. Put one under the other, or on a sheet of its own.")
    others = {at: quoted(one_line(other)) for at, (other, _, _) in enumerate(headed) if at != sheet}
    unread = listed(others.values())
    guesses = [f"I read the sheet {quoted(one_line(name))}, and not {unread}."] if others else []
    guesses += contents.doubts.get(name, [])
    if is_turned:
        guesses.append("The headings run down the side, so I read each column as a row.")
    body = ((number, cells) for number, cells in _rows(text, separator) if number > header_row)
    # Long sheets repeat their header on each page, and Markdown adds a rule and a fence.
    rows = list(islice(body, 2 * most_rows + 1))
    too_many = len(rows) > 2 * most_rows
    rows = [(number, cells) for number, cells in rows if "".join(cells).strip("-:` ")]
    if rows and rows[0][0] == header_row + 1 and (in_two_rows := with_subheadings(header, rows[0][1])):
        header, rows = in_two_rows, rows[1:]
    tables = _tables(header, rows)
    rows = [row for _, own in tables for row in own]
    if too_many or len(rows) > most_rows:
        raise Refusal(f"The limit is {most_rows:,} {what}, and that file has more rows. Import fewer.")
    if not rows:
        raise Refusal(f"That file has headings but no {what} under them. Add a row for each.")
    lines = [line for headings, own in tables if own for line in _lines(own, headings, header)]
    return Table([one_line(heading[: limits.NOTE_LENGTH]) for heading in header], lines, guesses, others)


def _with_headings(sheets: Iterable[tuple[str, str]]) -> list[tuple[str, str, tuple[str, int, list[str]]]]:
    return [(name, text, found) for name, text in sheets if (found := _find_header(text))]


def _turned(text: str) -> Iterator[str]:
    """Yield a small sheet with its columns as rows, for each separator that gives it several."""
    for separator in _SEPARATORS if len(text) < _HEADER_WITHIN else ():
        rows = [cells for _, cells in _rows(text, separator, strict=False) if len(cells) > 1]
        if 1 < len(rows) <= _MOST_COLUMNS and max(map(len, rows)) <= _MOST_COLUMNS:
            turned = io.StringIO()
            csv.writer(turned).writerows(zip_longest(*rows, fillvalue=""))
            yield turned.getvalue()


def _promise(name: str, text: str, found: tuple[str, int, list[str]], what: str) -> tuple[bool, bool]:
    """Rank a sheet by whether it has names under a heading, and then by whether it is named for `what`."""
    separator, header_row, header = found
    has_rows = any(number > header_row for number, _ in _rows(text[:_HEADER_WITHIN], separator, strict=False))
    return has_rows and "name" in map(column_named, header), bool(re.search(_NAMED_FOR.get(what, what), name.lower()))


def _tables(header: list[str], rows: list[_Row]) -> list[tuple[list[str], list[_Row]]]:
    """Part the rows at each later row of headings."""
    tables: list[tuple[list[str], list[_Row]]] = [(header, [])]
    for number, cells in rows:
        headings = header if cells == header else _as_headings(cells[:_MOST_COLUMNS], header)
        if not headings:
            tables[-1][1].append((number, cells))
        elif headings != tables[-1][0]:
            tables.append((headings, []))
    return tables


def _as_headings(cells: list[str], header: list[str]) -> list[str]:
    """Return the headings that a row gives, if it is a row of them. It may have a kind, `Undead`, in place of Name."""
    if any(cell.strip()[:1].isdigit() for cell in cells):
        return []
    columns = [column_named(cell) for cell in cells]
    if len(set(columns) - {None, IGNORED}) < 2:
        return []
    if "name" in columns:
        return cells
    first = [column_named(heading) for heading in header]
    name_at = first.index("name") if "name" in first else 0
    stats = {at: column for at, column in enumerate(columns) if at != name_at and cells[at].strip()}
    if None in stats.values() or "hd" not in stats.values():
        return []
    if all(own == stats[at] or {own, stats[at]} == {"mv", "move"} for at, own in enumerate(first) if at in stats):
        return header  # in brief, or in part
    return [header[at] if at == name_at else cell for at, cell in enumerate(cells)]


def _lines(rows: list[_Row], headings: list[str], header: list[str]) -> list[Line]:
    """Put the cells of rows that have these headings under the file's first ones."""
    usual_width = max(len(headings), min(len(cells) for _, cells in rows))
    lines = [_line(number, cells, len(headings), usual_width) for number, cells in rows]
    if headings == header:
        return lines
    own, first = ([_column_key(heading) for heading in some] for some in (headings, header))
    if any(key and (key not in first or own.count(key) > 1) for key in own if not key.startswith(IGNORED)):
        fault = "It is in a later table, which has other columns. Import that as a file of its own."
        lines = [line._replace(fault=fault) for line in lines]
    return [line._replace(cells=[line.cells[own.index(key)] if key in own else "" for key in first]) for line in lines]


def _column_key(heading: str) -> str:
    column = column_named(heading)
    return f"{IGNORED} {fold(heading)}" if column == IGNORED else column if column in ("name", "hd") else fold(heading)


def _line(number: int, cells: list[str], width: int, usual_width: int) -> Line:
    fitted = [cell.strip() for cell in cells[:width]] + [""] * (width - len(cells))
    # A comma outside quote marks pushes every later cell one column along.
    if "".join(cells[width:]).strip() or usual_width < len(cells) <= _MOST_COLUMNS:
        fault = 'It has more cells than there are headings. Put quote marks round a cell such as "3,3".'
        return Line(number, fitted, fault)
    return Line(number, fitted)


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Yield the rows that are not empty."""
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


def _known_columns(cells: list[str]) -> int:
    """Count the headings that give a name or a stat. A class gives stats too, though only to a character."""
    has_a_class = any(HEADINGS.get(fold(cell[: limits.NAME_LENGTH])) == "class" for cell in cells)
    return len(set(map(column_named, cells)) - {None, IGNORED}) + has_a_class


def _find_header(text: str) -> tuple[str, int, list[str]] | None:
    """Return the separator and row that name the most columns."""
    known, number, separator, header = max(
        (
            (_known_columns(cells[:_MOST_COLUMNS]), -number, separator, cells)
            for separator in _SEPARATORS
            for number, cells in islice(_rows(text[:_HEADER_WITHIN], separator, strict=False), _MOST_TITLE_ROWS)
        ),
        default=(0, 0, ",", []),
    )
    if known < 2 and not (known and sum(bool(resembled(cell)) for cell in header[:_MOST_COLUMNS]) > 2):
        return None
    while not header[-1].strip() and len(header) > _MOST_COLUMNS:
        header.pop()
    limits.at_most(len(header), _MOST_COLUMNS, "columns")
    return separator, -number, header
