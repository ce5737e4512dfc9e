"""`AC4 HD2+1 AT3 TH19 MV4 SV16 ML7 shield`, read and written."""

import re

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.characters import sheet_line
from bot.rules.characters.classes import SPELLINGS
from bot.rules.characters.sheet import LABELS, Derivable
from bot.rules.powers import statline as powers
from bot.rules.reduction.power_line import amend_powers, resized
from bot.rules.reduction.stats import Attack, HitDice, Routine, Stats, Threat, default_monster
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.statline import IS, NONE, NUMBER, Scanner, die_size, number
from bot.rules.text import plain_signs

EXAMPLE = "AC4 HD2+1 AT3 TH19 MV4 SV16 ML7 shield"
MV_IS_SPACES = "MV is 10-foot spaces a round, so 120' (40') is MV4."

_SIGNED = rf"[-+]? ?{NUMBER}"
_HIT_DICE = rf"(?:½|1/2|0?\.5|{NUMBER} ?hp(?!{IS}\d)|{NUMBER}(?: ?[-+] ?{NUMBER})?)"
_THREAT_WORDS = {threat: threat.value for threat in Threat} | {Threat.POISON: "(?:poison|death)"}
_PATTERNS = {
    "ac": rf"ac{IS}(?:({_SIGNED})(?: ?\[{_SIGNED}\])?|{NONE})",
    "hd": rf"hd{IS}({_HIT_DICE})",
    "routines": rf"at{IS}(?:({NUMBER}(?: ?[,;/] ?{NUMBER})*)|{NONE})",
    "th": rf"(?:thac[0o]|th){IS}({_SIGNED})(?: ?\[{_SIGNED}\])?",
    "mv": rf"(?:mv|move){IS}({NUMBER})",
    "sv": rf"(?:sv|save){IS}({_SIGNED})",
    "ml": rf"(?:ml|morale){IS}({NUMBER})",
    "shield": rf"(no[ -]?shield|shield{IS}none)|shield(?:{IS}(\+?{NUMBER}))?",
    "die": rf"die{IS}(1?d{NUMBER}|{NUMBER})",
    "no bonus": rf"bonus{IS}{NONE}|no bonus",
    # A bare `Poison 12` is one of the five classic save targets, and must not pass for a bonus of +12.
    **{threat: rf"(?:bonus{IS}{word}{IS}|{word}{IS}(?=[-+]))({_SIGNED})" for threat, word in _THREAT_WORDS.items()},
    **powers.PATTERNS,
    **powers.REDUCTION_PATTERNS,
}
_REPEATABLE = {*powers.PATTERNS, *powers.REDUCTION_PATTERNS}
_ADVICE = {
    r"(?:#?at[a-z]*|d|dam[a-z]*|dmg)[ :=]*[\d,;/ ]*?(?:\d*d\d|\d+-\d)": "AT is average damage: 1d10 is AT5.",
    r"hd[ :=]*\d+d": "HD is the number of dice: 3d8+1 is HD3+1.",
    r"hp|hit points": "Hit points are not used: HD stands for them.",
    r"""(?:mv|move)[ :=]*\d+['"(]""": MV_IS_SPACES,
}
_SCANNER = Scanner(_PATTERNS | sheet_line.MONSTER_PATTERNS, EXAMPLE, _REPEATABLE, _ADVICE)
# Of two patterns that read as far, the first wins: a character's `elf` is a class.
_CHARACTER = Scanner(
    sheet_line.PATTERNS | _PATTERNS,
    f"{EXAMPLE}, or Fighter 4 STR16 AC2. The classes are {listed(SPELLINGS)}.",
    _REPEATABLE,
    _ADVICE | {r"[cdhmsiw] ?\d+\b(?!-)": "Spell out that letter, like Cleric 5 or CON13."},
)
_ANY_TARGET = (-limits.MODIFIER, limits.MODIFIER)
_RANGES = {"th": _ANY_TARGET, "sv": _ANY_TARGET, "mv": (0, 999), "ml": (2, 12)}


def read_character(line: str) -> Stats:
    return _amend_character(Stats(), line, fresh=True)


def read_monster(line: str) -> Stats:
    given = _SCANNER.scan(line)
    if "class" in given:
        return amend(Stats(), line)
    if "hd" not in given:
        raise Refusal("A monster needs hit dice. Add them to its stats, like AC6 HD2+1 AT3.")
    return amend(default_monster(_hit_dice(given["hd"][1])), line)


def amend_character(stats: Stats, line: str) -> Stats:
    """Amend a character's stats and sheet, and work out again whatever follows from a class or a score."""
    return _amend_character(stats, line, fresh=False)


def amend(stats: Stats, line: str) -> Stats:
    """Return the same stats, but for those that the line gives. It is read as a monster's, whose XP is its worth."""
    in_order = _SCANNER.scan_in_order(line)
    given = dict(in_order)
    xp = given.pop("xp", None)
    after = sheet_line.amend_sheet(stats, _amend_numbers(stats, in_order), given, line, fresh=stats.sheet is None)
    if xp:
        return replace(after, xp_value=limits.within(sheet_line.read_sum(xp), 0, limits.AMOUNT, "A monster's XP"))
    return after if after.hd == stats.hd else replace(after, xp_value=0)


def _amend_character(stats: Stats, line: str, fresh: bool) -> Stats:
    in_order = _CHARACTER.scan_in_order(line)
    return sheet_line.amend_sheet(stats, _amend_numbers(stats, in_order), dict(in_order), line, fresh)


def _amend_numbers(stats: Stats, in_order: powers.Given) -> Stats:
    given = dict(in_order)
    changes: dict[str, object] = {
        stat: limits.within(number(given[stat][1]), low, high, stat.upper())
        for stat, (low, high) in _RANGES.items()
        if stat in given
    }
    if (th := given.get("th")) and th[1].startswith("+"):  # an attack bonus, as nobody signs a target
        changes["th"] = limits.within(19 - number(th[1]), *_ANY_TARGET, "TH")
    if ac := given.get("ac"):
        changes["ac"] = limits.within(number(ac[1]), *_ANY_TARGET, "AC") if ac[1] else None
    if routines := given.get("routines"):
        changes["routines"] = _routines(routines[1] or "", stats.routines)
    if shield := given.get("shield"):
        changes["shield"] = 0 if shield[1] else limits.within(number(shield[2] or "1"), 0, 20, "A shield's points")
    bonuses = {} if "no bonus" in given else dict(stats.save_bonuses)
    for threat in Threat:
        if threat in given:
            bonuses[threat] = limits.within(number(given[threat][1]), *_ANY_TARGET, "A save bonus")
    hd = _hit_dice(given["hd"][1]) if "hd" in given else stats.hd
    hd = replace(hd, sides=die_size(given["die"][1]) if "die" in given else stats.hd.sides)
    if hd != stats.hd:
        changes["xp_value"] = 0  # what was listed was for other hit dice
    return amend_powers(replace(stats, hd=alive(hd), save_bonuses=tuple(sorted(bonuses.items())), **changes), in_order)


def read_hit_dice(text: str) -> HitDice:
    """`2+1` on its own, with `HD` before it or `die d8` after it if the user likes."""
    given = _SCANNER.scan("HD" + re.sub(r"(?i)\A\s*hd", "", plain_signs(text)))
    if given.keys() - {"hd", "die"}:
        raise Refusal(f"{quoted(text)} is more than hit dice. Write them like 2+1, 3, 1/2 or 1hp.")
    return alive(replace(_hit_dice(given["hd"][1]), sides=die_size(given["die"][1]) if "die" in given else 6))


def alive(hd: HitDice) -> HitDice:
    if hd.highest < 1:
        raise Refusal(f"HD{write_hit_dice(hd)} can never roll above 0. The least is 1hp, or 1/2 for half a die.")
    return hd


def write_hit_dice(hd: HitDice) -> str:
    return f"{hd.count}{hd.bonus:+d}"


def write_stat(stats: Stats, stat: Derivable) -> str:
    if stat == "routines":
        return "AT" + (";".join(",".join(str(hit.damage) for hit in routine) for routine in stats.routines) or " none")
    return f"HD{write_hit_dice(stats.hd)}" if stat == "hd" else f"{LABELS[stat]}{getattr(stats, stat)}"


def write(stats: Stats) -> str:
    words = [
        "AC none" if stats.ac is None else f"AC{stats.ac}",
        f"{write_stat(stats, 'hd')} {write_stat(stats, 'routines')}",
        f"TH{stats.th} MV{stats.mv} SV{stats.sv} ML{stats.ml}",
    ]
    if stats.shield:
        words.append("shield" if stats.shield == 1 else f"shield{stats.shield}")
    if stats.hd.sides != 6:
        words.append(f"die d{stats.hd.sides}")
    return " ".join(words + [f"bonus {threat}{bonus:+d}" for threat, bonus in stats.save_bonuses])


def _hit_dice(text: str) -> HitDice:
    text = text.lower().replace(" ", "")
    if text in ("½", "1/2", "0.5", ".5"):
        return HitDice(1, -2)
    count, *bonus = [0, int(text[:-2])] if text.endswith("hp") else map(int, re.findall(r"[-+]?\d+", text))
    return HitDice(limits.within(count, 0, limits.HIT_DICE, "HD"), limits.within(sum(bonus), -999, 999, "HD's plus"))


def _routines(text: str, old: tuple[Routine, ...]) -> tuple[Routine, ...]:
    damages = [[int(n) for n in re.findall(r"\d+", routine)] for routine in text.split(";") if routine]
    limits.at_most(len(damages), limits.ROUTINES, "routines")
    for routine in damages:
        limits.at_most(len(routine), limits.ATTACKS_IN_ROUTINE, "attacks in a routine")
        limits.within(max(routine), 0, 999, "AT")
    return tuple(_routine(routine, old[place] if place < len(old) else ()) for place, routine in enumerate(damages))


def _routine(damages: list[int], old: Routine) -> Routine:
    """New numbers are the same claws and bite, poison and all."""
    if len(damages) != len(old):
        if not any(attack.effect or attack.powers for attack in old):
            return tuple(map(Attack, damages))
        old = resized(old, len(damages))
    return tuple(replace(attack, damage=damage) for attack, damage in zip(old, damages, strict=True))
