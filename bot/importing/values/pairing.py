"""Putting a list of attacks together with a list of damage."""

import re
from dataclasses import replace

from bot.importing.values.blows import AttackEntry, name_forms
from bot.rules import limits


def without_powers(routines: list[list[AttackEntry]]) -> list[list[AttackEntry]]:
    return [blows for routine in routines if (blows := [blow for blow in routine if not blow.is_power])]


def matched(named: list[list[AttackEntry]], rolls: list[list[AttackEntry]]) -> tuple[list[list[AttackEntry]], bool]:
    """The attacks with their damage, and whether the two lists could go together only this way."""
    all_rolls = [roll for routine in rolls for roll in routine]
    by_name = {form: roll for roll in all_rolls for form in name_forms(roll.name)}
    found = [
        [(blow, next((by_name[f] for f in sorted(name_forms(blow.name)) if f in by_name), None)) for blow in r]
        for r in without_powers(named)
    ]
    rolls_named = [roll.name.split()[-1].lower() for roll in all_rolls if roll.name]
    if found and len(set(rolls_named)) == len(rolls_named) and all(roll for routine in found for _, roll in routine):
        return [[_dealing(blow, roll) for blow, roll in routine if roll] for routine in found], True
    with_and_without = [(named, rolls), (without_powers(named), without_powers(rolls))]
    for attacks, damage in with_and_without if len(named) == len(rolls) > 1 else reversed(with_and_without):
        if attacks and damage and (routines := _fitted(attacks, damage)):
            # One roll for several routines may be for the first alone.
            spread = len(attacks) > 1 and sum(map(len, damage)) == 1 and not attacks[-1][0].by_weapon
            return routines, not spread
    attacks, damage = without_powers(named), without_powers(rolls)
    if not attacks or not damage:
        return attacks, True
    routines = [_paired(blows, dealt) or _forced(blows, dealt) for blows, dealt in zip(attacks, damage, strict=False)]
    return routines + damage[len(attacks) :], False


def _fitted(named: list[list[AttackEntry]], rolls: list[list[AttackEntry]]) -> list[list[AttackEntry]] | None:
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


def _dealt_in_turn(named: list[list[AttackEntry]], rolls: list[AttackEntry]) -> list[list[AttackEntry]]:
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


def _paired(blows: list[AttackEntry], rolls: list[AttackEntry]) -> list[AttackEntry]:
    """Empty where the two don't fit."""
    each_blow, each_roll = singly(blows), singly(rolls)
    for attacks, damage in ((each_blow, each_roll), (blows, rolls)):
        if len(attacks) == len(damage) and (attacks is not blows or all(roll.times == 1 for roll in rolls)):
            return [_dealing(blow, roll) for blow, roll in zip(attacks, damage, strict=True)]
    names = list(dict.fromkeys(blow.name for blow in blows))
    if len(names) == len(each_roll):  # `claw/claw/bite`, with `1d4/1d8`
        return [_dealing(blow, each_roll[names.index(blow.name)]) for blow in blows]
    return [_dealing(blow, rolls[0]) for blow in blows] if len(each_roll) == 1 else []


def _forced(blows: list[AttackEntry], rolls: list[AttackEntry]) -> list[AttackEntry]:
    attacks, damage = singly(blows) or [AttackEntry()], singly(rolls) or [AttackEntry()]
    if len(damage) > len(attacks):
        return damage
    return [_dealing(blow, damage[min(place, len(damage) - 1)]) for place, blow in enumerate(attacks)]


def _dealing(blow: AttackEntry, roll: AttackEntry) -> AttackEntry:
    dealt = replace(
        blow, name=blow.name or roll.name, damages=roll.damages or blow.damages, dice=roll.dice or blow.dice
    )
    if blow.name and roll.name and not name_forms(blow.name) & name_forms(roll.name) and not roll.by_weapon:
        dealt.add_effect(roll.name)
    if roll.effect not in dealt.effect:
        dealt.add_effect(roll.effect)
    return dealt


def singly(blows: list[AttackEntry]) -> list[AttackEntry]:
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


def _singular(name: str) -> str:
    return (
        re.sub(r"(?<=oo)ves$", "f", name) if name.endswith("ooves") else re.sub(r"(?<=[cs]h)es$|(?<![su])s$", "", name)
    )
