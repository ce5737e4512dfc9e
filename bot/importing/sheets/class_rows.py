"""A row of a party's own sheet: a class and level, with scores, experience and gold."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from bot.importing.doubts import Caution
from bot.importing.sheets import reduction_rows
from bot.importing.sheets.party_cells import RACES, amount_in, classes_in, level_in, rolls_in, score_in
from bot.importing.sheets.reduction_rows import Cells
from bot.importing.values.attack_words import SHOOTS
from bot.importing.values.rolls import ROLL
from bot.rules.abilities import Ability
from bot.rules.characters.classes import SPELLINGS, ClassName, classes
from bot.rules.characters.scores import modifier
from bot.rules.characters.sheet_line import read_weapons, weapons_listed
from bot.rules.reduction import statline
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import fold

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
COLUMNS = {*SCORES, *HEADINGS.values(), "weapons"}
NO_HIT_DICE = "A level or hit points alone give no hit dice. Add a Class column, or an HD column like 5+1."
# Under HD, this is the die that a class rolls at each level, and not how many.
CLASS_DIE = re.compile(r"1?d\d+", re.IGNORECASE)
# A second plus, dice, or a number that may be bolts and not damage.
_BEYOND_A_WEAPON = re.compile(r"(?i)(?<=\+\d)[ ,/]*\(?\+\d.*| ?\(?\b\d*d\d+(?:[-+]\d)?\)?|(?<=bow):? (?:\d+|\(\d\))$")
_LAST_DIE = 9  # the level past which classes gain points, and no more dice
# The stats that a class or a score gives, each with the columns that give it instead.
_DERIVED = {
    "HD": {"hd"},
    "AT": {"at", "damage", "attack count"},
    "TH": {"th", "attack bonus"},
    "SV": {"sv"},
    "ML": {"ml"},
}
_SAYS_NO_MORE = re.compile(
    rf"\b(?:{'|'.join(SPELLINGS.values())}|human|retainer|level|lvl|lv|l?\d+(?:st|nd|rd|th)?)(?![a-z])"
)


class _Calling(NamedTuple):
    name: ClassName | None
    level: int | None


def read_character(cells: Cells, guesses: list[str]) -> Stats:
    if cells and cells.keys() <= {"xp", "gold"}:
        raise Refusal("It has only XP or gold, so it looks like a purse or a total. If it is a character, give its AC.")
    calling = _calling(cells, guesses)
    cells = _with_one_attack(_with_hit_dice_settled(cells, calling, guesses), bool(calling.name), guesses)
    plain = reduction_rows.read_character({key: text for key, text in cells.items() if key not in COLUMNS}, guesses)
    words = [
        f"{calling.name} {calling.level or ''}" if calling.name else "",
        "retainer" if "retainer" in cells.get("class", "").lower() else "",
    ]
    words += [f"{key} {score_in(cells[key], key, guesses)}" for key in SCORES if key in cells]
    amounts = {key: amount_in(cells[key], key, guesses) for key in ("xp", "gold") if key in cells}
    words += [f"{key} {amount}" for key, amount in amounts.items() if amount is not None]
    words += [f"weapons ({', '.join(known)})"] if (known := _weapons(cells.get("weapons", ""), guesses)) else []
    if not any(words):
        return plain
    own = re.findall(r"\b([A-Z]{2})(\S+| none)", statline.write(plain))
    words += [label + value for label, value in own if cells.keys() & _DERIVED.get(label, set())]
    words += [f"die {cells['die']}"] if "die" in cells else []
    whole = statline.read_character(" ".join([*words, cells.get("stats", "")]))
    _mention_strength(whole, cells.get("damage", ""), guesses)
    routines = plain.routines if cells.keys() & _DERIVED["AT"] else whole.routines
    return replace(
        whole, ac=plain.ac, mv=plain.mv, shield=plain.shield, save_bonuses=plain.save_bonuses, routines=routines
    )


def refuse_without_hit_dice(cells: Cells, guesses: list[str]) -> Stats:
    raise Refusal(NO_HIT_DICE)


def _weapons(text: str, guesses: list[str]) -> list[str]:
    """Return the weapons that the rules know. Any other is named, and does not cost the character its row."""
    known: list[str] = []
    for part in weapons_listed(text):
        if more := _BEYOND_A_WEAPON.search(part):
            guesses.append(f"I left {quoted(more[0].strip(' ,/'))} out of {quoted(part)}.")
        try:
            known += read_weapons(_BEYOND_A_WEAPON.sub("", part))
        except Refusal:
            guesses.append(
                f"I left out {quoted(part)}, which is not one weapon that I know. /character edit sets the list."
            )
    guesses += [f"I took {quoted(one)} for a cursed weapon." for one in known if re.search(r" -\d$", one)]
    return known


def _calling(cells: Cells, guesses: list[str]) -> _Calling:
    """Read the class and level. One that the rules lack is left out, where hit dice are given in its place."""
    text = cells.get("class", "")
    level = level_in(text, cells.get("level", ""), guesses)
    name = None if level == 0 else _class_in(text, guesses)
    if name and (level or 1) <= len(classes()[name].levels):
        return _Calling(name, level)
    if level == 0 or not (level or _other_words(text)):
        return _Calling(None, level)
    lacking = f"I know no class {quoted(text)}" if text else "It has a level and no class"
    lacking = f"The {name} class has no level {level}" if name else lacking
    if cells.keys().isdisjoint({"hd", "stats"}):
        raise Refusal(f"{lacking}. Give its HD" + ("." if name else f", or the nearest of {listed(SPELLINGS)}."))
    guesses.append(f"{lacking}, so it goes by its hit dice and has no level.")
    return _Calling(None, level)


def _other_words(text: str) -> str:
    return _SAYS_NO_MORE.sub("", fold(text)).strip()


def _class_in(text: str, guesses: list[str]) -> ClassName | None:
    """Of a race and a class the race is the class, as it is in the rules."""
    named, others = classes_in(text), _other_words(text)
    name = min(named, key=lambda name: name not in RACES, default=None)
    if name and (len(named) > 1 or len(others) > 3 or others in ("d", "m")):  # a druid's letter, and a monk's
        guesses.append(f"I took {quoted(text)} as the class {name}.")
    return name


def _with_hit_dice_settled(cells: Cells, calling: _Calling, guesses: list[str]) -> Cells:
    """Pass over a cell that only gives the class's own dice, as `d8` does, or `3d8` at level 3."""
    text, (name, level) = cells.get("hd", ""), calling
    if level == 0 and not text:
        guesses.append("It is of level 0, so it has half a hit die and no class.")
        return {**cells, "hd": "1/2"}
    if not name:
        if level and level > _LAST_DIE and CLASS_DIE.fullmatch(text):
            raise Refusal(f"I can't work out hit dice from {quoted(text)} at level {level}. Write them like 9+12.")
        return {**cells, "hd": str(level)} if level and CLASS_DIE.fullmatch(text) else cells
    dice = classes()[name].at(level or 1).dice
    if CLASS_DIE.fullmatch(text) or re.fullmatch(rf"(?i){dice}d\d+", text):
        return {key: cell for key, cell in cells.items() if key != "hd"}
    if level and text.isdecimal() and int(text) > max(dice + 1, level):
        guesses.append(f"HD {text} is more than a {name} {level} has. If it is the size of a die, write d{text}.")
    return cells


def _with_one_attack(cells: Cells, has_a_class: bool, guesses: list[str]) -> Cells:
    """A class gives one attack a round, so rolls that nothing counts are for different weapons."""
    rolls = rolls_in(damage := cells.get("damage", ""))
    if not rolls or re.search(" and |&", damage) or cells.keys() & {"at", "attack count"}:
        return cells
    if not has_a_class:
        doubt = Caution(f"I took {quoted(damage)} as made in one round, and not as a choice of weapons.")
        guesses += [doubt] if len(rolls) == 2 else []  # more are a beast's claws and bite
        return cells
    guesses.append(f"I took {quoted(damage)} as a choice of weapons, and not as made in one round.")
    return {**cells, "damage": " or ".join(rolls)}


def _mention_strength(stats: Stats, damage: str, guesses: list[str]) -> None:
    roll = None if SHOOTS.search(damage) else ROLL.search(damage)
    if (
        roll
        and not re.search(r"[+]|d\d+ ?-", damage)
        and stats.sheet
        and (plus := modifier(stats.sheet.known_scores, Ability.STR))
    ):
        guesses.append(f"I left its STR's {plus:+d} out of the damage. To count it, write {roll[0]}{plus:+d}.")
