"""Attacks and their damage, given together or apart, as routines and powers."""

import re
from itertools import pairwise
from typing import NamedTuple

from bot.importing.conversion import afflictions_in
from bot.importing.patterns import pattern
from bot.importing.values.attack_lists import read_attack_list, read_damage_list
from bot.importing.values.attack_words import BODY_PART, HUG, POWER, STRIKER, WEAPON
from bot.importing.values.blows import WEAPON_DAMAGE, AttackEntry
from bot.importing.values.idioms import IN_ATTACKS, IN_DAMAGE, plainly
from bot.importing.values.pairing import matched, singly, without_powers
from bot.importing.values.rolls import NUMBER_WORD, ROLL
from bot.importing.values.weapons import as_wielded
from bot.rules import limits
from bot.rules.reduction.stats import Attack, Power, Routine
from bot.rules.refusal import quoted

_NOTHING = re.compile(r"(?:none|nil|no attacks?|n/a)\b|[0-]$", re.IGNORECASE)
# `2 claws, bite (1d3/1d3/1d6)` and `sting or bite (1d6 or 1d8)` list all the damage at the end.
_NAMES_THEN_DAMAGE = re.compile(
    r"(?=[^()]{1,60}(?:[,/]| or | and ) ?(?:\d+ (?:[×x] )?)?[a-z]{3})"
    r"([^()]{1,80}?) \(?((?=\d+[d-]\d+[^()/]{0,30}(?:/ ?| or )\d+[d-]\d)[^()]+)\)?",
    re.IGNORECASE | re.ASCII,
)
# `3 1d4/1d4/1d8` and `1 @ 1d6` give the number of attacks and then their damage.
_DEALING = r"(?:and )?(?:for|at|of|doing|does|dealing|deals?) "
_COUNT_THEN_DAMAGE = pattern(rf"(\d\d?|{NUMBER_WORD})[ @:,]+(?:{_DEALING})?(?=\d*d\d|\d+-\d)(.+)")
_ANOTHER_ATTACK = pattern(
    rf"(?:[+&/,]|\band) ?(?:\d+ ?[×x]? ?[a-z]{{3}}|(?:[a-z]+ )??(?:{STRIKER}|{POWER.pattern}|{HUG.pattern}))"
)
_PLUS_A_ROLL = pattern(r"(?<=\d) ?\+ ?(?=\d*[-d]\d)")
_BARE_ROLL = pattern(rf"{ROLL.pattern}(?: hug)?")
_ON_ALL = re.compile(r"\ball (?:plus|with|\+|cause|inflict) ?(.+)", re.IGNORECASE)
_TO_DAMAGE = re.compile(r"\+(\d) (?:to )?(?:damage|dmg)", re.IGNORECASE)
_EXPLANATION = re.compile(r"\b(?:due to|because of|includ\w+) [^,]*|[^,]* included\b", re.IGNORECASE)  # and no effect
_WOUNDS = re.compile(rf"^(?:\w+ )?(?!touch|feeler){BODY_PART.pattern}\w*$", re.IGNORECASE)
_VAGUE = re.compile(r"special|see |vari", re.IGNORECASE)
# Dice that plainly belong to an effect, and not to the blow.
_AN_EXTRA = re.compile(r"fire|heat|cold|acid|poison|drain|hug|hull|round|turn|day|constrict|electr", re.IGNORECASE)


class Attacks(NamedTuple):
    routines: tuple[Routine, ...] = ()
    powers: tuple[Power, ...] = ()


def read_attacks(attacks: str, damage: str, hit_dice: int, guesses: list[str]) -> Attacks:
    attacks, damage = _damage_apart(plainly(attacks, IN_ATTACKS, guesses), plainly(damage, IN_DAMAGE, guesses))
    damage = "" if _NOTHING.match(damage) and attacks and not attacks.isdigit() else damage
    if _NOTHING.match(attacks or damage) and not ROLL.search(damage):
        return Attacks()
    named = [] if _NOTHING.match(attacks) else read_attack_list(attacks, bool(damage), hit_dice, guesses)
    rolls = read_damage_list(damage, named)
    listed = [*named, *rolls]
    if not named:
        named = rolls
    elif rolls and not all(blow.damages and not blow.by_weapon for routine in named for blow in routine):
        named, sure = matched(named, rolls)
        if not sure:
            guesses.append(f"Attacks {quoted(attacks)} and damage {quoted(damage)} don't pair up; check AT.")
    routines = as_wielded(without_powers(named), attacks, damage, guesses)
    if not routines and any(blow.dice for routine in named for blow in routine):
        guesses.append("Its only attack is a power, so it has no AT.")
    _share_damage(routines)
    limits.at_most(len(routines), limits.ROUTINES, "routines")
    bonus = _TO_DAMAGE.search(damage or attacks)
    return Attacks(
        tuple(filter(None, (_routine(blows, int(bonus[1]) if bonus else 0, guesses) for blows in routines))),
        _powers([*listed, *named]),
    )


def _damage_apart(attacks: str, damage: str) -> tuple[str, str]:
    """Part the attacks from damage that is listed after them, and name what the damage leaves unnamed."""
    both = _COUNT_THEN_DAMAGE.fullmatch(attacks) or _NAMES_THEN_DAMAGE.fullmatch(attacks)
    if not damage and both and not ROLL.search(both[1]):
        attacks, damage = both[1], both[2]
    if HUG.search(attacks):  # `2 claws + hug`, with `1d4/1d4 + 2d8`
        damage = re.sub(r"\+ ?\d+d\d+$", r"\g<0> hug", damage)
    added = _PLUS_A_ROLL.split(damage)
    if len(added) == len(_ANOTHER_ATTACK.findall(attacks)) + 1 and all(map(_BARE_ROLL.fullmatch, added)):
        damage = "/".join(added)  # `claw and bite`, with `1d4 + 1d6`
    return attacks, damage


def note(text: str) -> str:
    return text if len(text) <= limits.NOTE_LENGTH else text[: limits.NOTE_LENGTH - 1] + "…"


def _powers(routines: list[list[AttackEntry]]) -> tuple[Power, ...]:
    """Gather the powers. A later entry may name one again, to say what it does."""
    powers: dict[str, Power] = {}
    for blow in (blow for routine in routines for blow in routine if blow.is_power and blow.name):
        kind = blow.name.lower().split()[-1]
        effect = blow.effect if blow.dice in blow.effect else ", ".join(filter(None, (blow.dice, blow.effect)))
        known = powers.get(kind, Power(""))
        powers[kind] = Power(note(max(known.name, blow.name, key=len)), note(effect) or known.effect)
    return tuple(powers.values())[: limits.ROUTINES]


def _share_damage(routines: list[list[AttackEntry]]) -> None:
    """In `bite or sting (1d6)` the damage is for both."""
    for earlier, later in reversed(list(pairwise(routines))):
        last, first = earlier[-1], later[0]
        if not last.damages and not last.effect and (first.count is None or not last.name):
            last.damages, last.name = first.damages, last.name or first.name


def _is_a_weapon(words: str) -> bool:
    return bool(WEAPON.search(words.split()[-1])) and not afflictions_in(words)


def _routine(blows: list[AttackEntry], bonus: int, guesses: list[str]) -> Routine:
    if on_all := _ON_ALL.search(blows[-1].effect):  # `1d4/1d4/1d4, all plus paralysis`
        for blow in blows:
            blow.effect = _ON_ALL.sub("", blow.effect).rstrip(", ")
            blow.add_effect(on_all[1])
    for blow in blows:
        if not blow.name and re.fullmatch(r"[a-z][a-z' -]+", blow.effect, re.IGNORECASE) and _is_a_weapon(blow.effect):
            blow.name, blow.effect = blow.effect, ""  # `1d8 (long sword)`
        wording = blow.name or blow.effect
        if blow.count and 1 < len(blow.damages) != blow.count:
            guesses.append(f"I made an attack of each roll listed for {quoted(wording or 'an attack')}.")
        blow.effect = _EXPLANATION.sub("", blow.effect).strip(", ")
        strikes = WEAPON.search(wording) or (_WOUNDS.search(blow.name) and not blow.effect)
        if not blow.damages and (strikes or not wording):
            plus = bonus or blow.magic
            blow.damages, usual = (WEAPON_DAMAGE + plus,), f"1d6+{plus}" if plus else "1d6"
            guesses.append(f"No damage is given for {quoted(wording or 'an attack')}; I used {usual}.")
        elif not blow.damages:
            only_an_effect = afflictions_in(blow.effect) or (blow.name and blow.effect)
            if not only_an_effect or ROLL.search(blow.effect) or _VAGUE.match(blow.effect):
                guesses.append(f"I found no damage for {quoted(wording)}, so it deals 0.")
        elif re.search(r"\d", blow.name) or (ROLL.search(blow.effect) and not _AN_EXTRA.search(blow.effect)):
            guesses.append(f"I left {quoted(f'{blow.name} {blow.effect}'.strip())} out of AT.")
    return tuple(
        Attack(limits.within(sum(blow.damages), 0, 999, "AT"), note(blow.name.lower()), note(blow.effect))
        for blow in singly(blows)
    )
