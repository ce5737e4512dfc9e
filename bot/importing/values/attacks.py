"""Attacks and their damage, given together or apart, as routines and powers."""

import re
from typing import NamedTuple

from bot.importing.conversion import afflictions_in
from bot.importing.doubts import Gap
from bot.importing.patterns import pattern
from bot.importing.values.attack_routines import find_routines
from bot.importing.values.attack_words import BODY_PART, WEAPON
from bot.importing.values.blows import AttackEntry, weapon_damage
from bot.importing.values.pairing import singly, without_powers
from bot.importing.values.rolls import ROLL, rolls_left_out
from bot.importing.values.weapons import as_wielded
from bot.rules import limits
from bot.rules.reduction.stats import Attack, Power, Routine
from bot.rules.refusal import quoted

_NOTHING = re.compile(r"(?:none|nil|no attacks?|n/a)\b|[0-]$", re.IGNORECASE)
_ON_ALL = re.compile(r"\ball,? (?:plus |with |cause |inflict )?(.+)", re.IGNORECASE)
_LEVELS = pattern(r"^(?!.*drain).*?\b(\d) (?:life |energy )?levels?\b", r"(?:energy|level) drain ?\((\d)\)")
_WOUNDS = re.compile(rf"^(?:\w+ )?(?!touch|feeler){BODY_PART.pattern}\w*$", re.IGNORECASE)
_COME_IN_PAIRS = re.compile(r"(?:claw|talon|fist|hoove|pincer|paw|tentacle)s$", re.IGNORECASE)
_CARRIED = pattern(r"(?:javelin|spear|dagger|dart|axe|knive)s$")
_MAY_HIDE_DAMAGE = pattern(r"special|see |vari", ROLL.pattern)


class Attacks(NamedTuple):
    routines: tuple[Routine, ...] = ()
    powers: tuple[Power, ...] = ()


def read_attacks(attacks: str, damage: str, hit_dice: int, guesses: list[str]) -> Attacks:
    damage = "" if _NOTHING.match(damage) and attacks and not attacks.isdigit() else damage
    if _NOTHING.match(attacks or damage) and not ROLL.search(damage):
        return Attacks()
    attacks = "" if _NOTHING.match(attacks) else attacks
    said = len(guesses)
    with_powers, listed = find_routines(attacks, damage, hit_dice, guesses)
    routines = as_wielded(without_powers(with_powers), attacks, damage, guesses)
    if not routines and any(blow.dice for blow in listed):
        guesses.append("Its only attack is a power, so it has no AT.")
    limits.at_most(len(routines), limits.ROUTINES, "routines")
    read = Attacks(tuple(filter(None, (_routine(blows, guesses) for blows in routines))), _powers(listed))
    kept = [blow for blows in routines for blow in blows] + [blow for blow in listed if blow.is_power]
    guesses += _lost_rolls(f"{attacks}; {damage}", kept, guesses[said:])
    return read


def _lost_rolls(printed: str, kept: list[AttackEntry], said: list[str]) -> list[str]:
    """Check the result against the text: a roll must be dealt, be in an effect or a power, or be warned of."""
    accounts = " ".join([*said, *(f"{blow.dice} {blow.effect}" for blow in kept)])
    dealt = {damage for blow in kept for damage in blow.damages}
    lost = rolls_left_out(printed, dealt, accounts)
    return [Gap(f"I left {quoted(roll)} out of AT.") for roll in dict.fromkeys(lost)]


def note(text: str) -> str:
    return text if len(text) <= limits.NOTE_LENGTH else text[: limits.NOTE_LENGTH - 1] + "…"


def _powers(listed: list[AttackEntry]) -> tuple[Power, ...]:
    """Gather the powers. A later entry may name one again, to say what it does."""
    powers: dict[str, Power] = {}
    for blow in (blow for blow in listed if blow.is_power and blow.name):
        kind = blow.name.lower().split()[-1]
        effect = blow.effect if blow.dice in blow.effect else ", ".join(filter(None, (blow.dice, blow.effect)))
        known = powers.get(kind, Power(""))
        powers[kind] = Power(note(max(known.name, blow.name, key=len)), note(effect) or known.effect)
    return tuple(powers.values())[: limits.ROUTINES]


def _routine(blows: list[AttackEntry], guesses: list[str]) -> Routine:
    if on_all := _ON_ALL.search(blows[-1].effect):  # `1d4/1d4/1d4, all plus paralysis`
        for blow in blows:
            blow.effect = _ON_ALL.sub("", blow.effect).rstrip(", ")
            blow.add_effect(on_all[1])
    elif _ends_a_list_of_alike(blows):
        guesses.append(f"I gave {quoted(blows[-1].effect)} to every attack, since they are alike.")
        for blow in blows:
            blow.effect = blows[-1].effect
    for blow in blows:
        blow.name = blow.name or ("weapon" if blow.by_weapon else "")
        blow.effect = _LEVELS.sub(r"\1\2 level drain", blow.effect)
        if not blow.damages:
            _supply_damage(blow, guesses)
            if blow.name and not blow.damages and any(one.name == blow.name and one.damages for one in blows):
                guesses.append(f"I gave one {quoted(blow.name)} no damage, unlike another; check AT.")
        elif blow.times > 1 and len(blows) > 1 and _CARRIED.search(blow.name):
            guesses.append(f"I took {blow.times} {blow.name} as attacks in a round, and not as how many it carries.")
        elif (
            blow.times == 1
            and (_COME_IN_PAIRS.search(blow.name) or (blow.each and len(blows) == 1))
            and blow.count is None
        ):
            guesses.append(f"No number is given for {quoted(blow.name or blow.dice + ' each')}, so I made one attack.")
    return tuple(
        Attack(limits.within(sum(blow.damages), 0, 999, "AT"), note(blow.name.lower()), note(blow.effect))
        for blow in singly(blows)
    )


def _ends_a_list_of_alike(blows: list[AttackEntry]) -> bool:
    """Tell `1-3/1-3/1-3 + paralysis`, where nothing sets the last attack apart."""
    *others, last = blows
    are_alike = all(not (blow.name or blow.effect) and blow.damages == last.damages for blow in others)
    is_placed = last.name or re.search(r"(?i)\b(?:last|one|only|second|third)\b", last.effect)
    return bool(others and are_alike and not is_placed and afflictions_in(last.effect))


def _supply_damage(blow: AttackEntry, guesses: list[str]) -> None:
    """Give a weapon or a bite the usual damage. Any other attack deals none, which is said unless it has an effect."""
    wording = blow.name or blow.effect
    has_an_effect = afflictions_in(blow.effect) or (
        len(blow.effect) > 2 and (BODY_PART.search(blow.name) or (blow.name and blow.count))
    )
    if not wording or WEAPON.search(wording) or (_WOUNDS.search(blow.name) and not blow.effect):
        blow.damages, usual = (weapon_damage(blow.magic),), f"1d6{blow.magic:+}" if blow.magic else "1d6"
        guesses.append(Gap(f"No damage is given for {quoted(wording or 'an attack')}; I used {usual}."))
    elif not has_an_effect or _MAY_HIDE_DAMAGE.search(blow.effect):
        guesses.append(Gap(f"I found no damage for {quoted(wording)}, so it deals 0."))
