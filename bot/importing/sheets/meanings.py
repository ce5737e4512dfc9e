"""What a column can be said to hold, and how its cells are then put as the row readers take them."""

import re
from collections.abc import Callable
from typing import NamedTuple

SKIP = "skip"
_FEET = r"'|ft\.?|feet"


class Meaning(NamedTuple):
    label: str  # for a menu
    column: str  # the row readers' name for it
    reworded: Callable[[int], str] | None = None  # what becomes of a plain number
    unit: str = ""  # that such a number may have


MEANINGS = {
    SKIP: Meaning("Skip it", SKIP),
    "name": Meaning("Name", "name"),
    "class": Meaning("Class", "class"),
    "level": Meaning("Level", "level"),
    "hd": Meaning("Hit dice", "hd"),
    "descending ac": Meaning("AC, descending from 9", "descending ac"),
    "ascending ac": Meaning("AC, ascending, taken from 19", "ascending ac"),
    "ac from 20": Meaning("AC, ascending, taken from 20", "ac from 20"),
    "stormhack ac": Meaning("StormHack AC", "stormhack ac"),
    "at": Meaning("Attacks, or AT as damage", "at"),
    "attack count": Meaning("Number of attacks", "attack count"),
    "damage": Meaning("Damage", "damage"),
    "damage in d6": Meaning("Damage, as a number of d6", "damage", lambda dice: f"{dice}d6" if dice else "0"),
    "damage die": Meaning("Damage, as its die's sides", "damage", lambda sides: f"1d{sides}" if sides else "0"),
    "damage bonus": Meaning("Damage, as a bonus to 1d6", "damage", lambda bonus: f"1d6{bonus:+d}"),
    "th": Meaning("THAC0", "th"),
    "attack bonus": Meaning("Attack bonus", "attack bonus", lambda bonus: f"{bonus:+d}"),
    "mv": Meaning("Speed in 10-foot spaces", "mv"),
    "inches": Meaning("Speed in inches", "move", lambda inches: f'{inches}"'),
    "feet a turn": Meaning("Speed in feet a turn", "move", lambda feet: f"({feet // 3}')", _FEET),
    "feet a round": Meaning("Speed in feet a round", "move", lambda feet: f"({feet}')", _FEET),
    "metres a turn": Meaning("Speed in metres a turn", "move", lambda metres: f"({metres // 9 * 10}')", "m"),
    "sv": Meaning("Save", "sv"),
    "save level": Meaning("Save, as a fighter's level", "sv", lambda level: f"F{level}"),
    "ml": Meaning("Morale", "ml"),
    "shield": Meaning("Shield", "shield"),
    "inflicts": Meaning("What its hits inflict", "inflicts"),
    "notes": Meaning("Notes", "notes"),
    "stats": Meaning("A stat line", "stats"),
    "xp": Meaning("XP", "xp"),
    "gold": Meaning("Gold", "gold"),
    "weapons": Meaning("Weapons carried", "weapons"),
    **{score: Meaning(score.upper(), score) for score in ("str", "dex", "con", "int", "wis", "cha")},
    **{gear: Meaning(gear.title(), gear) for gear in ("body", "armour", "weapon", "split", "hold")},
}
# A speed may have its kind, its unit, and another speed after it: `swim 60`, `120'`, `9/24`, `12, fly 18`.
_SPEED = re.compile(
    rf"(?:(?:fl|fly|sw|swim|br|burrow|cl|climb)[.:]? ?)?(\d{{1,3}})(?: ?(?P<unit>{_FEET}|m\b))?"
    r"(?: ?[/,;].*|(?: |(?<='))\(?[a-z]{3}.*)?",
    re.IGNORECASE,
)


def meaning_of(key: str) -> Meaning:
    """Return a meaning from the menu, or that of a heading which needs none, such as `die`."""
    return MEANINGS.get(key) or Meaning(key.upper() if len(key) < 3 else key.capitalize(), key)


def plain_number(text: str, is_speed: bool = False) -> int | None:
    number = _SPEED.fullmatch(text) if is_speed else re.fullmatch(r"([-+]?\d{1,3})", text)
    return int(number[1]) if number else None


def unit_of(speed: str) -> str:
    found = _SPEED.fullmatch(speed)
    return (found["unit"] or "").lower() if found else ""


def reworded(text: str, meaning: Meaning) -> str:
    if meaning.column == "move" and (unit := unit_of(text)) and not re.fullmatch(meaning.unit, unit):
        return text  # which says that it is unlike the rest of its column
    number = plain_number(text, is_speed=meaning.column == "move")
    return meaning.reworded(number) if meaning.reworded and number is not None else text
