"""`STR13 Body d8 Weapon d6 split` and `AC3 HD4 Damage 2 inflicts poison`, read and written."""

import re

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.abilities import FULL_NAMES, Ability
from bot.rules.dice.notation import Node, Pool, Sum, parse_amount, pools, without_unit
from bot.rules.nature import SOURCE_WORD, take_sources
from bot.rules.powers import statline as powers
from bot.rules.refusal import Refusal, quoted
from bot.rules.statline import IS, NONE, NUMBER, Scanner, die_size
from bot.rules.stormhack.power_words import amend_powers
from bot.rules.stormhack.stats import BeastStats, Guard, Resource, Sheet
from bot.rules.text import clean_name

CHARACTER_EXAMPLE = "STR13 DEX11 CON12 INT10 WIS10 CHA10 Body d8 Armour d6 Shield d4 Weapon d6 split hold"
MONSTER_EXAMPLE = "AC3 HD4 Damage 2 inflicts poison"
MOST_WEAPON_DAMAGE = 200

_DIE = rf"(1?d{NUMBER}|{NUMBER})"
_TERM = rf"(?:(?:{NUMBER})?d{NUMBER}|{NUMBER})"
_WEAPON = rf"(?:{SOURCE_WORD} )*(?:{_TERM}(?: ?\+ ?{_TERM})*|{SOURCE_WORD})(?: {SOURCE_WORD})*"
_CHARACTER = Scanner(
    {
        **{ability: rf"(?:{word}|{ability}){IS}({NUMBER})" for ability, word in FULL_NAMES.items()},
        Guard.BODY: rf"body{IS}{_DIE}",
        Guard.ARMOUR: rf"armou?r{IS}(?:{_DIE}|none|-)|no[ -]?armou?r",
        Guard.SHIELD: rf"shield{IS}(?:{_DIE}|none|-)|no[ -]?shield",
        "weapon": rf"weapon{IS}(?:({_WEAPON})|none|-)|no[ -]?weapon",
        "split": r"(no[ -]?)?split",
        "hold": r"(no[ -]?)?hold",
    },
    CHARACTER_EXAMPLE,
)
_MONSTER_STAT = rf"\b(?:(?:ac|hd|damage|dmg|die){IS}[-d]?\d|{powers.OPENINGS})"
_NOTHING = rf"(?:nothing|{NONE})(?=[ ,;.|]*(?:\Z|{_MONSTER_STAT}))"
_MONSTER = Scanner(
    {
        "ac": rf"ac{IS}(-?{NUMBER})",
        "hd": rf"hd{IS}({NUMBER})",
        "damage": rf"(?:damage|dmg){IS}({NUMBER})",
        "die": rf"die{IS}{_DIE}",
        # Words only: a number here is some other stat, mistyped, and must not pass for an affliction.
        "inflicts": rf"inflicts?\b{IS}(?:{_NOTHING}|((?:(?!{_MONSTER_STAT})[^\d|])+))",
        **powers.PATTERNS,
    },
    MONSTER_EXAMPLE,
    repeatable=powers.PATTERNS,
)


def amend_character(sheet: Sheet, line: str) -> Sheet:
    given = _CHARACTER.scan(line)
    scores = (
        limits.within(int(given[ability][1]), 1, 30, ability) if ability in given else sheet.full_score(ability)
        for ability in Ability
    )
    changes: dict[str, object] = {knack: not given[knack][1] for knack in ("split", "hold") if knack in given}
    for guard in Guard:
        if guard in given:
            size = die_size(given[guard][1]) if given[guard][1] else None
            changes[guard.value] = size and Resource(size, size)
    if weapon := given.get("weapon"):
        changes["weapon"] = clean_weapon(weapon[1] or "none")
    return replace(sheet, scores=tuple(scores), **changes)


def read_monster(line: str) -> BeastStats:
    if "hd" not in _MONSTER.scan(line):
        raise Refusal(f"A monster needs hit dice. Add them to its stats, like {MONSTER_EXAMPLE}.")
    return amend_monster(BeastStats(1), line)


def amend_monster(stats: BeastStats, line: str) -> BeastStats:
    in_order = _MONSTER.scan_in_order(line)
    given = dict(in_order)
    ranges = {"ac": (0, limits.MODIFIER, "AC"), "hd": (1, limits.HIT_DICE, "HD"), "damage": (0, 99, "Damage")}
    changes: dict[str, object] = {
        stat: limits.within(int(given[stat][1]), *allowed) for stat, allowed in ranges.items() if stat in given
    }
    if "die" in given:
        changes["sides"] = die_size(given["die"][1])
    if "inflicts" in given:
        changes["inflicts"] = read_afflictions(given["inflicts"][1] or "")
    return amend_powers(replace(stats, **changes), in_order)


def read_afflictions(text: str) -> tuple[str, ...]:
    parts = (part.strip(" .*_`") for part in re.split(r"[,;/&]| and ", text.lower()))
    afflictions = tuple(dict.fromkeys(clean_name(part) for part in parts if part not in ("", "-", "none", "nothing")))
    if denied := next((one for one in afflictions if re.match(r"not? ", one)), None):
        raise Refusal(f"{quoted(denied)} is no affliction. List all that is inflicted, or write none.")
    limits.at_most(len(afflictions), limits.EFFECTS, "effects")
    return afflictions


def clean_weapon(text: str, usual: str = "") -> str:
    """Return a weapon as it is stored, like `d6` or `silver d6`. A bare `silver` has the dice of the `usual` weapon."""
    sources, dice = take_sources(text)
    if not sources:
        return _clean_dice(text)
    dice = dice.strip(" ,()")
    return " ".join(filter(None, [*sources, _clean_dice(dice) if dice else take_sources(usual).rest]))


def _clean_dice(text: str) -> str:
    """Weapon dice are plain dice and numbers added up, so that a strike's odds are always cheap to work out."""
    if text.strip().lower() == "none":
        return ""
    if not re.search(r"[0-9]", text) or not pools(tree := parse_amount(text, "A weapon")):
        raise Refusal(f"A weapon is dice, and {quoted(text)} has none. Write it like d6, 2d4, d8+1 or silver d6.")
    limits.at_most(_most_damage(tree, text), MOST_WEAPON_DAMAGE, "damage from a weapon's dice")
    return "".join(without_unit(text).lower().split())


def _most_damage(tree: Node, text: str) -> int:
    if isinstance(tree, int):
        return tree
    if isinstance(tree, Pool) and tree.keep == tree.size and not tree.explodes:
        return tree.size * tree.sides
    if isinstance(tree, Sum) and tree.sign == "+":
        return _most_damage(tree.left, text) + _most_damage(tree.right, text)
    raise Refusal(f"A weapon is plain dice added up, like d6, 2d4 or d8+1, and {quoted(text)} is not.")


def write_character(sheet: Sheet) -> str:
    words = [f"{ability}{sheet.full_score(ability)}" for ability in Ability]
    words += [f"{guard.title()} d{die.full}" for guard in Guard if (die := sheet.guard(guard))]
    extras = {f"Weapon {sheet.weapon}": bool(sheet.weapon), "split": sheet.split, "hold": sheet.hold}
    return " ".join(words + [extra for extra, has in extras.items() if has])


def write_monster(stats: BeastStats) -> str:
    line = f"AC{stats.ac} HD{stats.hd} Damage {stats.damage}"
    if stats.sides != 6:
        line += f" die d{stats.sides}"
    return f"{line} inflicts {', '.join(stats.inflicts)}" if stats.inflicts else line
