"""The cells of a party's own sheet, as groups fill them in: `3rd`, `16 (+2)`, `1312.5`, `Human Fighter`."""

import re
from decimal import Decimal

from bot.importing.values.rolls import ROLL
from bot.rules.characters.classes import ABBREVIATIONS, SPELLINGS, ClassName
from bot.rules.refusal import Refusal, quoted
from bot.rules.text import fold

RACES = ("Dwarf", "Elf", "Halfling")
BETWEEN_WEAPONS = re.compile(r" ?[,;/&] ?| (?:and|or) |(?<=\d) (?=\d*d\d)")
_AMOUNT = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,. '])\d{3}(?:(?P=mark)\d{3})*(?!\d)|\d{1,12}(?!\d))"
    r"(?:[.,](?P<fraction>\d+))?(?P<thousands> ?k\b)?",
    re.IGNORECASE | re.ASCII,
)
_UNITS = {"xp": r"xp|exp", "gold": r"gp|g|gold"}
# A modifier follows from the score, and Reduction has no use for the percentile of AD&D's strength.
_SCORE = re.compile(r"(\d\d?)(?: ?(?:\([-+]?\d\)|[-+]\d)|(?<=18) ?(?:/\d\d|\(\d\d%?\)))?")
_NOW_AND_IN_FULL = re.compile(r"(\d\d?) ?/ ?(\d\d?)")


def amount_in(text: str, kind: str, guesses: list[str]) -> int | None:
    """Return the XP or gold with which a cell begins, in whole points."""
    number = _AMOUNT.match(text)
    rest = re.sub(rf"(?i)^ ?(?:{_UNITS[kind]})\b\.?", "", text[number.end() :]) if number else ""
    is_in_another_unit = number and rest == text[number.end() :] and re.match(r" ?[^\W_]|[.,%]", rest)
    if not number or is_in_another_unit:
        guesses.append(f"I left out {quoted(text)}, which is no amount of {kind}.")
        return None
    digits = re.sub(r"\D", "", number["whole"])
    exact = Decimal(f"{digits}.{number['fraction'] or 0}") * (1000 if number["thousands"] else 1)
    if rest or exact % 1 or number["mark"] == ".":  # which may be a decimal point
        guesses.append(f"I took {quoted(text)} as {int(exact):,} {'XP' if kind == 'xp' else kind}.")
    return int(exact)


def score_in(text: str, ability: str, guesses: list[str]) -> int:
    if score := _SCORE.fullmatch(text):
        return int(score[1])
    if both := _NOW_AND_IN_FULL.fullmatch(text):
        guesses.append(f"I took {ability.upper()} {quoted(text)} as {(full := max(map(int, both.groups())))}.")
        return full
    raise Refusal(f"{ability.upper()} is {quoted(text)}. Write the score, like 13.")


def rolls_in(damage: str) -> list[str]:
    """Return the rolls of a cell that lists several, with no `or` and nothing else in it."""
    rolls = BETWEEN_WEAPONS.split(damage)
    return rolls if len(rolls) > 1 and " or " not in damage and all(map(ROLL.fullmatch, rolls)) else []


def classes_in(text: str) -> list[ClassName]:
    """Return the classes that a cell names, in its order, in full or in short: `Human Fighter`, `F/MU`."""
    words = " ".join(fold(ABBREVIATIONS.get(fold(part), part)) for part in re.sub(r"\d+", " ", text).split("/"))
    found = ((re.search(rf"\b(?:{spelt})\b", words), name) for name, spelt in SPELLINGS.items())
    return [name for _, name in sorted((named.start(), name) for named, name in found if named)]


def level_in(calling: str, level: str, guesses: list[str]) -> int | None:
    """Return the level, from its own cell or from beside the class."""
    beside, apart = ([int(number) for number in re.findall(r"-?\d{1,6}", text.strip())] for text in (calling, level))
    beside = [abs(number) for number in beside]  # `Thief-3`
    if level and not apart:
        raise Refusal(f"Level is {quoted(level)}. Write it as a number.")
    if beside and apart and beside[0] != apart[0]:
        raise Refusal(f"That gives both level {beside[0]} and level {apart[0]}. Keep one.")
    levels = apart or beside
    if levels[1:]:
        guesses.append(f"{quoted(level or calling)} has more than one level; I used the first.")
    return levels[0] if levels else None
