"""Monsters and characters from a spreadsheet: the rows that can be read, and all that was skipped or guessed."""

import dataclasses
import re
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from bot.importing.blocks.reading.leftovers import as_notes
from bot.importing.conversion import afflictions_in, to_stormhack
from bot.importing.doubts import Caution
from bot.importing.sheets import class_rows, reduction_rows, stormhack_rows
from bot.importing.sheets.beside import take_class_from_race, take_weapons
from bot.importing.sheets.cells import whole_amount
from bot.importing.sheets.columns import keep_only
from bot.importing.sheets.grid import SPECIAL, UNSORTED, as_grid
from bot.importing.sheets.open_sheet import IN_EVERY_SHEET, OpenSheet
from bot.importing.sheets.open_sheet import Choices as Choices
from bot.importing.sheets.reading import S, SheetReading
from bot.importing.sheets.rows import RowReader
from bot.importing.values.experience import printed_xp
from bot.importing.values.specials import is_undead, with_noted_attacks, with_specials
from bot.rules import limits
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal
from bot.rules.stormhack.stats import BeastStats, Sheet
from bot.rules.text import fold

_DENIAL = re.compile(r"(?:no|not|non|none|nothing|nil|without|false)\b")
# A classic character sheet lists these, though Reduction has no use for them.
_SCORES_AND_GEAR = {*class_rows.SCORES, "weapon", "armour"}


def preview_reduction_monsters(data: bytes, choices: Choices = None, examples: bool = False) -> SheetReading[Stats]:
    """Read a sheet of classic monsters. Here and below, `examples` keeps the template's own rows."""
    sheet = OpenSheet(data, limits.SAVED_MONSTERS, "monsters", choices, examples)
    return _classic_monsters(sheet, _classic_monster, reduction_rows.COLUMNS)


def preview_stormhack_monsters(
    data: bytes, choices: Choices = None, examples: bool = False
) -> SheetReading[BeastStats]:
    sheet = OpenSheet(data, limits.SAVED_MONSTERS, "monsters", choices, examples)
    offered = reduction_rows.COLUMNS | stormhack_rows.MONSTER_COLUMNS
    grid = as_grid(sheet.table, sheet.columns)
    if stormhack_rows.is_classic(grid, sheet.guesses):
        sheet.cautions += stormhack_rows.signs_of_its_own(grid)
        return dataclasses.replace(
            _classic_monsters(sheet, _converted_monster, offered), is_classic="inflicts" not in grid.headings
        )
    keep_only(sheet.columns, stormhack_rows.MONSTER_COLUMNS | IN_EVERY_SHEET, "a StormHack monster")
    return sheet.read(stormhack_rows.read_with_doubts, offered)


def preview_reduction_characters(data: bytes, choices: Choices = None, examples: bool = False) -> SheetReading[Stats]:
    sheet = OpenSheet(data, limits.CHARACTERS, "characters", choices, examples)
    whose, known = "an Old-School Reduction character", reduction_rows.COLUMNS | class_rows.COLUMNS
    own = [(column, class_rows.HEADINGS.get(fold(column.heading))) for column in sheet.columns if not column.chosen]
    has_classes = "class" in (*(meaning for _, meaning in own), *(column.meaning for column in sheet.columns))
    for column, meaning in own:
        if meaning and not examples and (has_classes or meaning != "level"):
            column.meaning, column.why_skipped = meaning, ""
    if not examples:
        take_weapons(sheet.columns)
    if has_classes and not examples:
        take_class_from_race(sheet.columns)
        return sheet.read_classic(class_rows.read_character, whose, {"weapon", "armour"}, known, known)
    grid = as_grid(sheet.table, sheet.columns)
    read: RowReader[Stats] = class_rows.read_character
    if not grid.headings.keys() & {"hd", "stats"}:
        if grid.skipped & {"level", "hp", "hit points"} or "level" in grid.headings:
            if not any(column.why_skipped for column in sheet.columns):
                raise Refusal(class_rows.NO_HIT_DICE)
            read = class_rows.refuse_without_hit_dice  # until the GM says which column has them, or the class
        if not sheet.has_ac and grid.headings.keys() & (_SCORES_AND_GEAR | {"body"}):
            raise Refusal("That sheet has ability scores, and no AC or HD. Use this table's template.")
    unused = _SCORES_AND_GEAR if sheet.has_ac else set()
    return sheet.read_classic(
        read, whose, unused | {"level"}, known, known if sheet.has_ac else known - set(class_rows.SCORES)
    )


def preview_stormhack_characters(data: bytes, choices: Choices = None, examples: bool = False) -> SheetReading[Sheet]:
    sheet = OpenSheet(data, limits.CHARACTERS, "characters", choices, examples)
    has_weapons = any(column.meaning == "weapon" for column in sheet.columns)
    for column in sheet.columns:
        if column.meaning == "damage" and not has_weapons:
            column.meaning = "weapon"
            sheet.guesses.append(f"There is no Weapon column, so I took its dice from {column.title}.")
        elif column.meaning == "notes" and any(column.cells) and not column.chosen:
            sheet.cautions.append(f"A StormHack character has no notes, so I skipped {column.title}.")
    keep_only(sheet.columns, stormhack_rows.CHARACTER_COLUMNS | IN_EVERY_SHEET, "a StormHack character")
    return sheet.read(stormhack_rows.read_party_row, stormhack_rows.CHARACTER_COLUMNS)


def _classic_monsters(sheet: OpenSheet, read: RowReader[S], offered: Collection[str]) -> SheetReading[S]:
    """Read the rows, with their XP, and a column of special attacks as a pasted block's line of them is read."""
    for column in sheet.columns:
        if fold(column.heading) in ("xp", "xp value") and not column.chosen:
            # A list or a sum is left to the formula, as a paste's is.
            column.meaning, column.cells = "xp", list(map(whole_amount, column.cells))
        elif column.heading.lower() in ("type", "category") and not column.chosen and any(map(is_undead, column.cells)):
            column.meaning, column.cells = "notes", ["Undead" if is_undead(cell) else "" for cell in column.cells]
    return sheet.read_classic(read, "a classic monster", {"int"}, offered, {*reduction_rows.COLUMNS, "xp"})


def _classic_monster(cells: Mapping[str, str], guesses: list[str]) -> Stats:
    doubts: list[str] = []
    stats = with_specials(reduction_rows.read_monster(cells, guesses), cells.get(SPECIAL, ""), doubts)
    stats = replace(stats, notes=as_notes([cells.get("notes", "")]))  # converting reads them for defences
    stats = with_noted_attacks(stats, [cells.get(UNSORTED, "")], doubts)
    guesses += map(Caution, doubts)
    return replace(stats, xp_value=printed_xp(f"XP {cells['xp']}")) if "xp" in cells else stats


def _converted_monster(cells: Mapping[str, str], guesses: list[str]) -> BeastStats:
    """Convert a classic row. A plain list under Inflicts is kept whole, whether or not its words are known."""
    listed = re.split(r" ?[,;/&] ?| and ", cells.get("inflicts", "").lower())
    if not all(re.fullmatch(r"[a-z]{2,20}(?: [a-z]{1,20})?", words) for words in listed):
        return to_stormhack(_classic_monster(cells, guesses))
    beast = to_stormhack(_classic_monster({key: text for key, text in cells.items() if key != "inflicts"}, guesses))
    given = (one for words in listed if not _DENIAL.match(words) for one in afflictions_in(words) or [words])
    return replace(beast, inflicts=tuple(dict.fromkeys([*beast.inflicts, *given]))[: limits.EFFECTS])
