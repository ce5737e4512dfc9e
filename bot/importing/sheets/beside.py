"""Columns whose meaning is changed by another in the same sheet."""

import re

from bot.importing.sheets.cells import is_given
from bot.importing.sheets.columns import Column
from bot.importing.sheets.meanings import SKIP
from bot.importing.values.attack_words import WEAPON
from bot.importing.values.rolls import ROLL
from bot.rules.text import fold

_ONE_DIE = re.compile(r"(?P<one>1)?d\d+(?P<plus> ?[-+] ?\d)?", re.IGNORECASE)
_SIDES = {"4", "6", "8", "10", "12"}
_BETWEEN = re.compile(r" ?[,;/] ?")


def settle_hit_die(columns: list[Column], guesses: list[str]) -> None:
    """Beside a level, a column of `d8` or `8` is the die that each level rolls, and not how many."""
    hd = next((column for column in columns if column.meaning == "hd" and not column.chosen), None)
    level = next((c for c in columns if c.meaning == "level" or fold(c.heading) in ("level", "lvl", "lv")), None)
    if not hd or not level or hd.cells == level.cells or not (given := list(filter(is_given, hd.cells))):
        return
    has_classes = any(column.meaning == "class" for column in columns)
    are_sides = set(given) <= _SIDES and (fold(hd.heading) == "hit die" or (has_classes and len(given) > 2))
    dice = [die for cell in given if (die := _ONE_DIE.fullmatch(cell))]
    is_past_level_1 = any(cell != "1" for cell in filter(is_given, level.cells))
    if not (are_sides or (len(dice) == len(given) and is_past_level_1)):
        return
    if has_classes and (are_sides or any(die["plus"] for die in dice)):  # a plain `d8` needs no word
        hd.meaning = SKIP
        guesses.append(f"I took {hd.title} as the die of a level, so hit dice come from the class.")
    elif not has_classes and not any(die["one"] for die in dice):  # a monster's level may be its dungeon's
        hd.cells = [levels + re.sub(r"^\w+ ?", "", die) for levels, die in zip(level.cells, hd.cells, strict=True)]
        guesses.append(f"I took {hd.title} as the size of a die, and the number of hit dice from {level.title}.")


def name_the_damage(columns: list[Column]) -> None:
    """Put weapons with their rolls, which shows `1d8, 1d6` to be a sword or a bow and not two attacks."""
    by_meaning = {column.meaning: column for column in columns}
    if by_meaning.keys() >= {"weapon", "damage"} and not by_meaning.keys() & {"at", "attack count"}:
        damage = by_meaning["damage"]
        damage.cells = list(map(_named, by_meaning["weapon"].cells, damage.cells))


def _named(weapons: str, damage: str) -> str:
    names, rolls = _BETWEEN.split(weapons.lower()), _BETWEEN.split(damage)
    are_weapons = all(WEAPON.search(name) and re.fullmatch(r"[a-z -]+", name) for name in names)
    if len(rolls) < 2 or not all(map(ROLL.fullmatch, rolls)) or not are_weapons:
        return damage
    if len(names) == 1:
        return f"{damage} ({weapons})"
    is_a_list = len(set(names)) == len(names) == len(rolls)
    return ", ".join(map(" ".join, zip(names, rolls, strict=True))) if is_a_list else damage
