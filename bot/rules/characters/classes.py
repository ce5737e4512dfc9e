"""The seven classes, level by level."""

import re
from functools import cache
from typing import Literal

from bot.rules import limits
from bot.rules.abilities import Ability
from bot.rules.characters.scores import Scores
from bot.rules.record import Record
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.tables import read_table
from bot.rules.text import fold

ClassName = Literal["Cleric", "Dwarf", "Elf", "Fighter", "Halfling", "Magic-User", "Thief"]
SpellList = Literal["cleric", "magic-user"]

SPELLINGS: dict[ClassName, str] = {
    "Cleric": "cleric",
    "Dwarf": "dwarf",
    "Elf": "elf",
    "Fighter": "fighter|fighting[ -]?man",
    "Halfling": "halfling",
    "Magic-User": "magic[ _-]?user|m[ -]?u|mage|magician|wizard",
    "Thief": "thief",
}
_IN_SHORT: dict[ClassName, str] = {
    "Cleric": "c cl cle clr",
    "Dwarf": "d dw dwa dwf",
    "Elf": "e el",
    "Fighter": "f fi fig ftr",
    "Halfling": "h hal hfl hlf",
    "Magic-User": "m mag",
    "Thief": "t th thi thf",
}
ABBREVIATIONS = {short: name for name, shorts in _IN_SHORT.items() for short in shorts.split()}


class Level(Record, frozen=True):
    xp: int
    dice: int
    th: int
    sv: int
    plus: int = 0  # to the hit dice, once they stop growing
    slots: tuple[int, ...] = ()  # by spell level


class Tier(Record, frozen=True):
    """What prime requisites of at least these scores do to experience."""

    least: dict[Ability, int]
    percent: int


class CharacterClass(Record, frozen=True):
    name: ClassName
    prime: tuple[Ability, ...]
    needs: dict[Ability, int]
    tiers: tuple[Tier, ...]  # best first
    levels: tuple[Level, ...]
    spells: SpellList | None = None

    def at(self, level: int) -> Level:
        return self.levels[limits.within(level, 1, len(self.levels), f"The {self.name}'s level") - 1]

    def level_for(self, xp: int) -> int:
        return sum(level.xp <= xp for level in self.levels)

    def unmet(self, scores: Scores) -> str:
        """Say which known scores are too low for this class, or nothing."""
        low = [ability for ability, least in self.needs.items() if scores.get(ability, least) < least]
        needs = listed(f"{ability} {self.needs[ability]} (not {scores[ability]})" for ability in low)
        return f"The {self.name} class needs {needs}." if low else ""

    def xp_percent(self, scores: Scores) -> int:
        met = (t for t in self.tiers if all(scores.get(ability, 0) >= least for ability, least in t.least.items()))
        return next((tier.percent for tier in met), 0)


@cache
def classes() -> dict[ClassName, CharacterClass]:
    return {known.name: known for known in read_table("classes", list[CharacterClass])}


def class_named(text: str) -> CharacterClass:
    """Return the class that a name spells or begins, in any case."""
    key = fold(ABBREVIATIONS.get(fold(text), text))
    found = [name for name, spellings in SPELLINGS.items() if re.fullmatch(spellings, key)]
    found = found or [name for name in SPELLINGS if key and fold(name).startswith(key)]
    if len(found) != 1:
        raise Refusal(f"There is no class called {quoted(text)}. Choose {listed(SPELLINGS, 'or')}.")
    return classes()[found[0]]


def allowed_classes(scores: Scores) -> tuple[ClassName, ...]:
    """Return the classes that the scores allow, with those that earn experience fastest first."""
    allowed = [known for known in classes().values() if not known.unmet(scores)]
    return tuple(known.name for known in sorted(allowed, key=lambda known: -known.xp_percent(scores)))
