"""Monsters and characters from CSV and TSV files: every row, or one refusal that names each bad row."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from bot.importing.conversion import to_stormhack
from bot.importing.sheets import reduction_rows, stormhack_rows
from bot.importing.sheets.cells import stat_text, unguarded
from bot.importing.sheets.grid import Grid, Row, read_grid
from bot.importing.values.attacks import note
from bot.rules import limits
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.stormhack.stats import BeastStats, Sheet
from bot.rules.text import clean_name, fold, one_line

S = TypeVar("S", Stats, BeastStats, Sheet)

_IN_EVERY_SHEET = {"name", "stats", "notes"}
# A classic character sheet lists these, though Reduction has no use for them.
_SCORES_AND_GEAR = {"str", "dex", "con", "int", "wis", "cha", "weapon"}
_SUMMARIES = {"total", "totals", "grand total", "sum", "average"}
_LONGEST_LIST_OF_FAULTS = 3_000


def read_reduction_monsters(data: bytes) -> list[tuple[str, Stats]]:
    return _classic_monsters(read_grid(data, limits.SAVED_MONSTERS, "monsters"))


def read_stormhack_monsters(data: bytes) -> list[tuple[str, BeastStats]]:
    grid = read_grid(data, limits.SAVED_MONSTERS, "monsters")
    if stormhack_rows.is_classic(grid):
        return [(name, to_stormhack(stats)) for name, stats in _classic_monsters(grid)]
    _allow_only(grid, stormhack_rows.MONSTER_COLUMNS, "a StormHack monster")
    return _read_rows(grid, stormhack_rows.read_monster)


def read_reduction_characters(data: bytes) -> list[tuple[str, Stats]]:
    grid = read_grid(data, limits.CHARACTERS, "characters")
    beside_stats = {*_SCORES_AND_GEAR, "armour"} if grid.headings.keys() & {"ac", "descending ac", "stats"} else set()
    _allow_only(grid, reduction_rows.COLUMNS | beside_stats, "an Old-School Reduction character")
    if not grid.headings.keys() & {"hd", "stats"} and grid.skipped & {"level", "hp", "hit points"}:
        raise Refusal("Reduction goes by hit dice, not by level or hit points. Add an HD column, with values like 5+1.")
    return _read_rows(grid, reduction_rows.read_character)


def read_stormhack_characters(data: bytes) -> list[tuple[str, Sheet]]:
    grid = read_grid(data, limits.CHARACTERS, "characters")
    _allow_only(grid, stormhack_rows.CHARACTER_COLUMNS, "a StormHack character")
    return _read_rows(grid, stormhack_rows.read_character)


def _classic_monsters(grid: Grid) -> list[tuple[str, Stats]]:
    _allow_only(grid, reduction_rows.COLUMNS | {"int"}, "a classic monster")
    return _read_rows(grid, reduction_rows.read_monster)


def _allow_only(grid: Grid, columns: set[str], whose: str) -> None:
    if others := [
        quoted(heading) for column, heading in grid.headings.items() if column not in columns | _IN_EVERY_SHEET
    ]:
        raise Refusal(
            f"The stats of {whose} have no {listed(others, 'or')}. Use the template's headings, "
            "or put # before a heading to have its column skipped."
        )


def _read_rows(grid: Grid, read: Callable[[Mapping[str, str]], S]) -> list[tuple[str, S]]:
    creatures: list[tuple[str, S]] = []
    faults: list[str] = []
    first_rows: dict[str, int] = {}
    for row in grid.rows:
        try:
            name = _name(row)
            if (first := first_rows.setdefault(fold(name), row.number)) != row.number:
                raise Refusal(f"{quoted(name)} is also the name in row {first}. Rename or remove one.")
            creatures.append((name, _with_notes(read(_stat_cells(row, grid)), row)))
        except Refusal as refusal:
            faults.append(f"row {row.number}: {refusal}")
    if faults:
        raise Refusal(_report(faults))
    return creatures


def _name(row: Row) -> str:
    if row.fault:
        raise Refusal(row.fault)
    if "name" not in row.cells:
        raise Refusal("It has no name. Give it one, or remove the row.")
    if row.cells.keys() == {"name"}:
        raise Refusal(f"{quoted(row.cells['name'])} has no stats. Give it at least one, or remove the row.")
    if len(row.cells["name"]) > limits.NOTE_LENGTH:  # not worth cleaning
        limits.at_most(len(row.cells["name"]), limits.NAME_LENGTH, "characters in a name")
    name = clean_name(row.cells["name"])
    if fold(name) in _SUMMARIES:
        raise Refusal(f"{quoted(name)} looks like a row of sums, not a creature. Remove it.")
    return name


def _stat_cells(row: Row, grid: Grid) -> dict[str, str]:
    texts = {
        column: stat_text(grid.headings[column], cell)
        for column, cell in row.cells.items()
        if column not in ("name", "notes")
    }
    return {column: text for column, text in texts.items() if text}


def _with_notes(stats: S, row: Row) -> S:
    text = note(one_line(unguarded(row.cells.get("notes", ""))[: 2 * limits.NOTE_LENGTH]))
    return stats if isinstance(stats, Sheet) or not text else replace(stats, notes=(text,))


def _report(faults: list[str]) -> str:
    lines, length = ["Nothing was imported. Mend these and send the file again:"], 0
    for shown, fault in enumerate(faults):
        if (length := length + len(fault) + 1) > _LONGEST_LIST_OF_FAULTS:
            lines.append(f"…and {len(faults) - shown:,} more.")
            break
        lines.append(fault)
    return "\n".join(lines)
