"""A row of a party's own sheet: a class and level, with scores, experience and gold."""

import re

from msgspec.structs import replace

from bot.importing.sheets import reduction_rows
from bot.importing.sheets.reduction_rows import Cells
from bot.importing.values.rolls import ROLL
from bot.rules.abilities import Ability
from bot.rules.characters.scores import modifier
from bot.rules.reduction import statline
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal, quoted

SCORES = ("str", "int", "wis", "dex", "con", "cha")
# Headings that a sheet with no classes passes over.
HEADINGS = {
    "class": "class",
    "class level": "class",
    "class lvl": "class",
    "class and level": "class",
    "level": "level",
    "lv": "level",
    "lvl": "level",
    "xp": "xp",
    "experience": "xp",
    "gold": "gold",
    "gp": "gold",
}
COLUMNS = {*SCORES, *HEADINGS.values()}
NO_HIT_DICE = "A level or hit points alone give no hit dice. Add a Class column, or an HD column like 5+1."
_PERCENTILE = re.compile(r"(?<=^18) ?(?:/\d\d|\(\d\d%?\))$")  # of AD&D's strength, which Reduction has no use for
# Under HD, this is the die that a class rolls at each level, and not how many.
CLASS_DIE = re.compile(r"1?d\d+", re.IGNORECASE)
# The stats that a class gives, each with the columns that give it instead.
_DERIVED = {
    "HD": {"hd"},
    "AT": {"at", "damage", "attack count"},
    "TH": {"th", "attack bonus"},
    "SV": {"sv"},
    "ML": {"ml"},
}


def read_classless(cells: Cells, guesses: list[str]) -> Stats:
    return _with_earnings(reduction_rows.read_character(cells, guesses), cells, ("gold", "xp"), guesses)


def refuse_without_hit_dice(cells: Cells, guesses: list[str]) -> Stats:
    raise Refusal(NO_HIT_DICE)


def _with_earnings(stats: Stats, cells: Cells, keys: tuple[str, ...], guesses: list[str]) -> Stats:
    for key in (key for key in keys if key in cells):
        try:
            stats = statline.amend_character(stats, f"{key} {cells[key]}")
        except Refusal:
            guesses.append(f"I left out {quoted(cells[key])}, which is no amount of {key}.")
    return stats


def read_character(cells: Cells, guesses: list[str]) -> Stats:
    if "class" in cells and CLASS_DIE.fullmatch(cells.get("hd", "")):
        cells = {key: text for key, text in cells.items() if key != "hd"}
    plain = reduction_rows.read_character({key: text for key, text in cells.items() if key not in COLUMNS}, guesses)
    named = " ".join(cells[key] for key in ("class", "level") if key in cells)
    try:
        statline.read_character(named if "class" in cells else f"Level {named}" if named else "")
    except Refusal as refusal:
        if "hd" not in cells:
            raise Refusal(f"I can't use the class {quoted(named)}, and there is no HD. {refusal}") from None
        guesses.append(f"I can't use the class {quoted(named)}, so only the other stats are kept.")
        return plain
    own = re.findall(r"\b([A-Z]{2})(\S+| none)", statline.write(plain))
    words = [named, *(label + value for label, value in own if cells.keys() & _DERIVED.get(label, set()))]
    words += [f"{key} {_PERCENTILE.sub('', cells[key])}" for key in (*SCORES, "xp", "die") if key in cells]
    classed = statline.read_character(" ".join([*words, cells.get("stats", "")]))
    roll = ROLL.fullmatch(cells.get("damage", ""))
    if roll and not roll["plus"] and classed.sheet and (plus := modifier(dict(classed.sheet.scores), Ability.STR)):
        guesses.append(f"I left its STR's {plus:+d} out of the damage. To count it, write {roll[0]}{plus:+d}.")
    classed = _with_earnings(classed, cells, ("gold",), guesses)
    return replace(classed, ac=plain.ac, mv=plain.mv, shield=plain.shield, save_bonuses=plain.save_bonuses)
