"""Attacks and their damage, given together or apart, as routines and powers."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.importing.values.attack_lists import read_attack_list, read_damage_list
from bot.importing.values.blows import WEAPON_DAMAGE, Blow
from bot.importing.values.rolls import ROLL
from bot.rules import limits
from bot.rules.reduction.stats import Attack, Power, Routine
from bot.rules.refusal import quoted
from bot.rules.text import singulars

_NOTHING = re.compile(r"(?:none|nil|no attacks?|n/a)\b|[0-]$", re.IGNORECASE)
_WEAPON = re.compile(
    r"sword|axe|spear|bow\b|mace|club|dagger|sling|staff|hammer|flail|lance|javelin|scimitar|trident", re.IGNORECASE
)


class Attacks(NamedTuple):
    routines: tuple[Routine, ...] = ()
    powers: tuple[Power, ...] = ()


def read_attacks(attacks: str, damage: str, hit_dice: int, guesses: list[str]) -> Attacks:
    damage = "" if _NOTHING.match(damage) and attacks and not attacks.isdigit() else damage
    if _NOTHING.match(attacks or damage) and not ROLL.search(damage):
        return Attacks()
    named = [] if _NOTHING.match(attacks) else read_attack_list(attacks, bool(damage), hit_dice, guesses)
    rolls = read_damage_list(damage)
    powers = {blow.name.lower(): blow for routine in [*rolls, *named] for blow in routine if blow.is_power}
    if not named:
        named = rolls
    elif rolls and not all(blow.damages and not blow.by_weapon for routine in named for blow in routine):
        named, sure = _matched(named, rolls)
        if not sure:
            guesses.append(f"Attacks {quoted(attacks)} and damage {quoted(damage)} don't pair up; check AT.")
    routines = _without_powers(named)
    _share_damage(routines)
    limits.at_most(len(routines), limits.ROUTINES, "routines")
    return Attacks(
        tuple(filter(None, (_routine(blows, guesses) for blows in routines))),
        tuple(Power(note(blow.name), note(blow.effect)) for blow in powers.values())[: limits.ROUTINES],
    )


def note(text: str) -> str:
    return text if len(text) <= limits.NOTE_LENGTH else text[: limits.NOTE_LENGTH - 1] + "…"


def _without_powers(routines: list[list[Blow]]) -> list[list[Blow]]:
    return [blows for routine in routines if (blows := [blow for blow in routine if not blow.is_power])]


def _matched(named: list[list[Blow]], rolls: list[list[Blow]]) -> tuple[list[list[Blow]], bool]:
    """The attacks with their damage, and whether the two lists could go together only this way."""
    all_rolls = [roll for routine in rolls for roll in routine]
    by_name = {form: roll for roll in all_rolls if roll.damages for form in _forms(roll.name)}
    found = [
        [(blow, next((by_name[f] for f in sorted(_forms(blow.name)) if f in by_name), None)) for blow in r]
        for r in _without_powers(named)
    ]
    if found and all(roll for routine in found for _, roll in routine):
        return [[_dealing(blow, roll) for blow, roll in routine if roll] for routine in found], True
    for attacks, damage in ((_without_powers(named), _without_powers(rolls)), (named, rolls)):
        if attacks and damage and (routines := _fitted(attacks, damage)):
            return routines, True
    attacks, damage = _without_powers(named), _without_powers(rolls)
    if not attacks or not damage:
        return attacks, True
    routines = [_paired(blows, dealt) or _forced(blows, dealt) for blows, dealt in zip(attacks, damage, strict=False)]
    return routines + damage[len(attacks) :], False


def _fitted(named: list[list[Blow]], rolls: list[list[Blow]]) -> list[list[Blow]] | None:
    if len(named) == len(rolls):
        routines = [_paired(blows, dealt) for blows, dealt in zip(named, rolls, strict=True)]
    elif len(named) == 1:
        # `#AT 2, D 1-6 or 1-8` is two of either; `2 claws, 1-4/1-4 or 2-8` is the claws or something else.
        alike = len(named[0]) == 1 and all(len(dealt) == 1 for dealt in rolls)
        routines = [_paired(named[0], dealt) if alike or dealt is rolls[0] else dealt for dealt in rolls]
    elif len(rolls) == 1:
        routines = _dealt_in_turn(named, rolls[0])
    else:
        return None
    return routines if all(routines) else None


def _dealt_in_turn(named: list[list[Blow]], rolls: list[Blow]) -> list[list[Blow]]:
    """One list of damage that runs on through several routines."""
    if len(rolls) == 1:
        return [blows if blows[0].by_weapon else _paired(blows, rolls) for blows in named]
    for sizes in ([sum(blow.times for blow in blows) for blows in named], [len(blows) for blows in named]):
        if sum(sizes) == len(rolls):
            remaining = iter(rolls)
            return [_paired(blows, [next(remaining) for _ in range(n)]) for blows, n in zip(named, sizes, strict=True)]
    if all(blow.by_weapon for blows in named[1:] for blow in blows):
        return [_paired(named[0], rolls), *named[1:]]
    return [[]]


def _paired(blows: list[Blow], rolls: list[Blow]) -> list[Blow]:
    """Empty where the two don't fit."""
    for attacks, damage in ((_singly(blows), _singly(rolls)), (blows, rolls)):
        if len(attacks) == len(damage) and (attacks is not blows or all(roll.times == 1 for roll in rolls)):
            return [_dealing(blow, roll) for blow, roll in zip(attacks, damage, strict=True)]
    return [_dealing(blow, rolls[0]) for blow in blows] if len(_singly(rolls)) == 1 else []


def _forced(blows: list[Blow], rolls: list[Blow]) -> list[Blow]:
    attacks, damage = _singly(blows) or [Blow()], _singly(rolls) or [Blow()]
    if len(damage) > len(attacks):
        return damage
    return [_dealing(blow, damage[min(place, len(damage) - 1)]) for place, blow in enumerate(attacks)]


def _dealing(blow: Blow, roll: Blow) -> Blow:
    dealt = replace(blow, name=blow.name or roll.name, damages=roll.damages or blow.damages)
    if blow.name and roll.name and not _forms(blow.name) & _forms(roll.name) and not roll.by_weapon:
        dealt.add_effect(roll.name)
    if roll.effect not in dealt.effect:
        dealt.add_effect(roll.effect)
    return dealt


def _singly(blows: list[Blow]) -> list[Blow]:
    limits.at_most(sum(blow.times for blow in blows), limits.ATTACKS_IN_ROUTINE, "attacks in a routine")
    return [
        replace(
            blow,
            count=1,
            name=_singular(blow.name) if blow.times > 1 else blow.name,
            damages=blow.damages[place : place + 1] or blow.damages[-1:],
        )
        for blow in blows
        for place in range(blow.times)
    ]


def _share_damage(routines: list[list[Blow]]) -> None:
    """In `bite or sting (1d6)` the damage is for both."""
    for earlier, later in reversed(list(zip(routines, routines[1:], strict=False))):
        if not earlier[-1].damages and not earlier[-1].effect and earlier[-1].name and later[0].count is None:
            earlier[-1].damages = later[0].damages


def _routine(blows: list[Blow], guesses: list[str]) -> Routine:
    for blow in blows:
        if not blow.damages and (_WEAPON.search(blow.name) or not (blow.name or blow.effect)):
            blow.damages = (WEAPON_DAMAGE,)
            guesses.append(f"No damage is given for {quoted(blow.name or 'an attack')}; I used 1d6.")
        elif not blow.damages and (not blow.effect or re.search(r"\d", blow.effect + blow.name)):
            guesses.append(f"I found no damage for {quoted(blow.name or blow.effect)}, so it deals 0.")
        elif re.match(r"\d", blow.effect) or re.search(r"\d", blow.name):
            guesses.append(f"I left {quoted(f'{blow.name} {blow.effect}'.strip())} out of AT.")
    return tuple(
        Attack(limits.within(sum(blow.damages), 0, 999, "AT"), note(blow.name.lower()), note(blow.effect))
        for blow in _singly(blows)
    )


def _forms(name: str) -> set[str]:
    return {form for word in name.lower().split()[-1:] for form in {word, *singulars(word)}}


def _singular(name: str) -> str:
    return (
        re.sub(r"(?<=oo)ves$", "f", name) if name.endswith("ooves") else re.sub(r"(?<=[cs]h)es$|(?<![su])s$", "", name)
    )
