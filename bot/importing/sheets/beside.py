"""Columns whose meaning is changed by another in the same sheet."""

import re

from bot.importing.sheets.cells import is_given
from bot.importing.sheets.columns import Column
from bot.importing.sheets.meanings import SKIP
from bot.importing.values.attack_words import WEAPON
from bot.importing.values.rolls import ROLL
from bot.rules.text import fold

_ONE_DIE = re.compile(r"1?d\d+(?: ?[-+] ?\d)?", re.IGNORECASE)
_SIDES = {"4", "6", "8", "10", "12"}
_BETWEEN = re.compile(r" ?[,;/] ?")


def settle_hit_die(columns: list[Column], guesses: list[str]) -> None:
    """Beside a level, a column of `d8` or `8` is the die that each level rolls, and not how many."""
    hd = next((column for column in columns if column.meaning == "hd" and not column.chosen), None)
    level = next((c for c in columns if c.meaning == "level" or fold(c.heading) in ("level", "lvl", "lv")), None)
    has_classes = any(column.meaning == "class" for column in columns)
    if not hd or not (level or has_classes):
        return
    given = list(filter(is_given, hd.cells))
    if level and level.cells == hd.cells:
        return
    are_sides = set(given) <= _SIDES and (fold(hd.heading) == "hit die" or (has_classes and len(given) > 2))
    if not given or not (are_sides or all(map(_ONE_DIE.fullmatch, given))):
        return
    if has_classes and all(re.fullmatch(r"1?[dD]\d+", cell) for cell in given):
        return  # which is plain, and is passed over row by row
    if has_classes:
        hd.meaning = SKIP
        guesses.append(f"I took {hd.title} as the die of a level, so hit dice come from the class.")
    elif level and any(cell != "1" for cell in filter(is_given, level.cells)):
        hd.cells = level.cells
        guesses.append(f"I took {hd.title} as the size of a die, and the number of hit dice from {level.title}.")


def name_the_damage(columns: list[Column]) -> None:
    """Put weapons with their rolls, which shows `1d8, 1d6` to be a sword or a bow and not two attacks."""
    by_meaning = {column.meaning: column for column in columns}
    if by_meaning.keys() >= {"weapon", "damage"} and not by_meaning.keys() & {"at", "attack count"}:
        damage = by_meaning["damage"]
        damage.cells = list(map(_named, by_meaning["weapon"].cells, damage.cells))


def _named(weapons: str, damage: str) -> str:
    names, rolls = _BETWEEN.split(weapons), _BETWEEN.split(damage)
    if len(rolls) < 2 or not all(map(ROLL.fullmatch, rolls)) or not WEAPON.search(weapons):
        return damage
    if len(names) == len(rolls):
        return " or ".join(rolls)
    return f"{damage} ({weapons})" if len(names) == 1 and not ROLL.search(weapons) else damage
