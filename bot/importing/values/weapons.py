"""Telling weapons that are used together from those that are a choice, however their damage was listed."""

import re

from bot.importing.values.attack_words import BODY_PART, SHOOTS, WEAPON
from bot.importing.values.blows import AttackEntry
from bot.importing.values.brackets import masked
from bot.importing.values.pairing import singly
from bot.importing.values.rolls import ROLL
from bot.rules.refusal import quoted

Routine = list[AttackEntry]

_TOGETHER = re.compile(r"[&+\d]|\b(?:and|plus)\b")


def as_wielded(routines: list[Routine], attacks: str, damage: str, guesses: list[str]) -> list[Routine]:
    """Return the routines that these come to. `attacks` and `damage` are the text that they were read from."""
    printed = ", ".join(filter(None, (attacks, damage)))
    if len(routines) == 1 and _is_one_weapons_two_rolls(routines[0], attacks, printed):
        guesses.append(f"I took {quoted(printed)} as one attack, and used the first roll.")
        return [singly(routines[0])[:1]]
    return [one for blows in routines for one in _apart(blows, attacks or damage, guesses)]


def _is_one_weapons_two_rolls(blows: Routine, attacks: str, printed: str) -> bool:
    """Tell `long sword 1-8/1-12`, whose second roll is for large foes or for two hands."""
    is_counted = re.match(r"\d", ROLL.sub("", attacks)) or any(blow.count for blow in blows)
    rolls = [damage for blow in blows for damage in blow.damages]
    has_one_name = len(WEAPON.findall(printed)) == 1 == max(1, len({blow.name for blow in blows if blow.name}))
    is_a_pair = len(rolls) == len(set(rolls)) == 2 and "/" in printed
    return is_a_pair and has_one_name and not (is_counted or BODY_PART.search(printed))


def _apart(blows: Routine, text: str, guesses: list[str]) -> list[Routine]:
    """Give a routine of its own to a bow, and to each weapon of a mere list: `axe (1d8), knife (1d4)`."""
    names = {blow.name for blow in blows}
    are_weapons = all(blow.count is None and WEAPON.search(blow.name) for blow in blows)
    if are_weapons and len(names) > 2:
        return [[blow] for blow in blows]
    if shot := [blow for blow in blows if SHOOTS.search(blow.name)]:
        in_hand = [blow for blow in blows if blow not in shot]
        return [routine for routine in (in_hand, *([bow] for bow in shot)) if routine]
    are_two = (are_weapons or "weapon" in names) and len(names) == len(blows) == 2
    if not are_two or _TOGETHER.search(between := masked(ROLL.sub("", text))):
        return [blows]
    if "/" in between:
        guesses.append(f"I took {quoted(text)} as two attacks a round, and not as a choice.")
        return [blows]
    guesses.append(f"I took {quoted(text)} as a choice of attacks, and not as two a round.")
    return [[blow] for blow in blows]
