"""Telling weapons that are used together from those that are a choice, however their damage was listed."""

import re

from bot.importing.values.attack_words import BODY_PART, SHOOTS, STRIKER, WEAPON
from bot.importing.values.blows import AttackEntry
from bot.importing.values.brackets import masked
from bot.importing.values.pairing import singly
from bot.importing.values.rolls import NUMBER_WORD, ROLL
from bot.rules.refusal import quoted

Routine = list[AttackEntry]

_JOINED = re.compile(r"[&+]|\b(?:and|plus)\b")


def as_wielded(routines: list[Routine], attacks: str, damage: str, guesses: list[str]) -> list[Routine]:
    """Return the routines that these come to. `attacks` and `damage` are the text that they were read from."""
    printed = ", ".join(filter(None, (attacks, damage)))
    wording = masked(ROLL.sub("", attacks or damage))
    is_counted = bool(re.search(rf"(?i)(?<![+\d])\d|\b(?:{NUMBER_WORD}) (?!handed)", wording))
    wielded: list[Routine] = []
    for blows in routines:
        are_unlike = "/" in printed and printed.count(blows[0].dice) == 1
        if are_unlike and not is_counted and _is_one_weapons_two_rolls(blows):
            guesses.append(f"In {quoted(printed)} I took a weapon's two rolls as one attack, and used the first.")
            wielded.append(singly(blows)[:1])
        else:
            wielded += _bows_apart(blows, wording) or _weapons_apart(blows, wording, attacks or damage, guesses)
    return wielded


def _is_one_weapons_two_rolls(blows: Routine) -> bool:
    """Tell `long sword 1-8/1-12`, whose second roll is for large foes or for two hands."""
    rolls = [damage for blow in blows for damage in blow.damages]
    names = {blow.name for blow in blows if blow.name}
    words = " ".join([*names, *{blow.effect for blow in blows}])
    is_alone = len(names) < 2 and not (_JOINED.search(words) or BODY_PART.search(words))
    weapons = re.findall(STRIKER, words, re.IGNORECASE)
    return len(rolls) == 2 and is_alone and len(weapons) == 1 and not weapons[0].endswith("s")


def _bows_apart(blows: Routine, wording: str) -> list[Routine]:
    """Give each kind of bow a routine of its own, unless it is listed as used with a tail or the like: `bow/tail`."""
    bows = dict.fromkeys(blow.name for blow in blows if SHOOTS.search(blow.name))
    in_hand = [blow for blow in blows if blow.name not in bows]
    if not bows or ("/" in wording and any(BODY_PART.search(blow.name) for blow in in_hand)):
        return []
    if len({blow.name for blow in in_hand}) > 1 and all(WEAPON.search(blow.name) for blow in in_hand):
        return [[blow] for blow in blows]
    return list(filter(None, (in_hand, *([blow for blow in blows if blow.name == bow] for bow in bows))))


def _weapons_apart(blows: Routine, wording: str, text: str, guesses: list[str]) -> list[Routine]:
    """Give a routine of its own to each weapon of a mere list: `axe (1d8), knife (1d4)`."""
    names, has_numbers = {blow.name for blow in blows}, re.search(r"\d", wording)
    are_weapons = all(WEAPON.search(blow.name) and not (blow.count and has_numbers) for blow in blows)
    if are_weapons and len(names) > 2:
        guesses += [f"I took {quoted(text)} as a choice of attacks."] if "/" in wording else []
        return [[blow] for blow in blows]
    are_two = (are_weapons or "weapon" in names) and len(names) == len(blows) == 2
    if not are_two or has_numbers or _JOINED.search(wording):
        return [blows]
    if "/" in wording:
        guesses.append(f"I took {quoted(text)} as two attacks a round, and not as a choice.")
        return [blows]
    guesses.append(f"I took {quoted(text)} as a choice of attacks, and not as two a round.")
    return [[blow] for blow in blows]
