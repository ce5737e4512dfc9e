"""The words of a stat line that give or remove a power, an immunity or a kind."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.conditions import CONDITIONS
from bot.rules.nature import (
    EVERYTHING,
    KINDS,
    NON_MAGICAL,
    ORDINARY,
    SOURCE_WORD,
    SOURCES,
    UNDEAD_IMMUNITIES,
    Nature,
    take_sources,
)
from bot.rules.powers.notes import (
    REGENERATION,
    immunity_named,
    merged,
    read_nature,
    read_regeneration,
    with_kind,
)
from bot.rules.powers.power import DICE, MOST_POWERS, Power, Regrow
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.statline import IS

Given = Sequence[tuple[str, re.Match[str]]]

_NO = r"(?:no|not|non)[ -]"
_WORDS = r"(?: ?\((?P<words>[^()]{1,150})\))?"
_AND = r"(?: ?[,/&] ?(?:and |or )?| and | or | )"
_CAUSES = "|".join(condition.spellings for condition in CONDITIONS)
# Not a word that begins a stat of its own, as in `immune fire, poison+6` or `immune fire, poison (…)`.
_IMMUNITY = rf"(?:non-?magical |normal )?(?:{SOURCE_WORD}|energy drain|(?:{_CAUSES})\b)(?! ?[-+(]| on )"
_ANOTHER_SOURCE = rf"{_AND}{SOURCE_WORD}(?! ?[-+(]| on )"
_SOURCES = rf"{SOURCE_WORD}(?:{_ANOTHER_SOURCE})*(?: weapons)?"
# In `only magic, poison` the last word is what its hits do.
_ONLY_BY = rf"{SOURCE_WORD}(?:(?!, ?poison\b){_ANOTHER_SOURCE})*(?: weapons)?"
_ON_A_HIT = r"poison|paralysis|petrification|sleep|charm|energy drain|drain(?: ?[1-9]\b)?|hug"
_IMMUNE = r"(?:immune(?: to)?|unharmed by)"
_HARMED = r"(?:harmed|hit|hurt)"
_NAME = r"[a-z][a-z' -]{0,29}?"

# What ends StormHack's list of what a monster inflicts.
OPENINGS = (
    rf"(?:{_NO})?(?:(?:and )?is immune|immune\b|immunities|(?:un)?harmed |only {_HARMED} by"
    r"|regenerat(?:es|ion)\b|half damage from|full damage|powers\b"
    rf"|only{IS}{SOURCE_WORD}|(?:undead|(?<=, )(?:{'|'.join(KINDS)}))(?= ?(?:[,;.|]|\Z|imm|harm|reg|only|half)))"
)
PATTERNS = {
    "kind": rf"(?P<no>{_NO})?(?P<kind>{'|'.join(KINDS)})\b",
    "immune": rf"(?:and )?(?:is )?(?P<no>{_NO})?{_IMMUNE}{IS}(?P<list>{_IMMUNITY}(?:{_AND}{_IMMUNITY})*)",
    "no immunities": rf"{_NO}immunit(?:y|ies)",
    "only": rf"(?:{_HARMED} only by|only {_HARMED} by|only){IS}(?P<list>{_ONLY_BY})|harmed by anything",
    "half": rf"half damage from (?P<list>all attacks|everything|{_SOURCES})|full damage",
    REGENERATION: rf"(?P<no>{_NO})?regenerat(?:es?|ion)\b(?:{IS}(?P<rate>{DICE}|[1-9]\d{{0,2}})\b(?: ?hp)?)?{_WORDS}",
    "no powers": rf"{_NO}powers\b",
}
REDUCTION_PATTERNS = {
    "hit": rf"(?:(?P<name>{_ON_A_HIT})\b|hit(?= ?\()){_WORDS}(?: on (?P<attack>[a-z]+))?",
    "action": rf"(?:(?P<name>breath|gaze|aura)\b|power (?P<called>{_NAME})(?= ?\()){_WORDS}",
    "no power": rf"no (?:(?P<name>{_ON_A_HIT}|breath|gaze|aura)\b|power (?P<called>{_NAME})(?= ?(?:[,;]|\Z)))",
}


def amend_nature(nature: Nature, given: Given) -> Nature:
    said: dict[str, tuple[str, ...]] = {"only": (), "half": ()}  # a line's lists add up, and replace the old one
    for stat, match in given:
        if stat == "kind":
            nature = _kind(nature, match["kind"].lower(), bool(match["no"]))
        elif stat == "immune":
            named = [_immunity(item) for item in re.findall(_IMMUNITY, match["list"].lower())]
            left = tuple(
                word for word in nature.immune if word not in named and word.removeprefix(NON_MAGICAL) not in named
            )
            nature = replace(nature, immune=left if match["no"] else merged(nature.immune, named))
        elif stat == "no immunities":
            nature = Nature(kinds=nature.kinds)
        elif stat in said:
            said[stat] = (
                merged(said[stat], take_sources(match["list"]).sources or [EVERYTHING]) if match["list"] else ()
            )
            nature = replace(nature, **{stat: said[stat]})
    return ORDINARY if nature == ORDINARY else nature


def _kind(nature: Nature, kind: str, removing: bool) -> Nature:
    if not removing:
        return with_kind(nature, kind)
    lost = UNDEAD_IMMUNITIES if kind == "undead" and kind in nature.kinds else ()
    kinds = tuple(other for other in nature.kinds if other != kind)
    return replace(nature, kinds=kinds, immune=tuple(word for word in nature.immune if word not in lost))


def _immunity(words: str) -> str:
    if not (word := immunity_named(words)):
        known = dict.fromkeys([*SOURCES, *(condition.cause for condition in CONDITIONS)])
        raise Refusal(f"I know no immunity to {quoted(words)}. Choose {listed(known, 'or', most=30)}.")
    return word


def with_power(powers: tuple[Power, ...], power: Power) -> tuple[Power, ...]:
    """Add a power, in place of any of the same name."""
    others = without_power(powers, power.name)
    limits.at_most(len(others) + 1, MOST_POWERS, "powers")
    return (*others, power)


def without_power(powers: tuple[Power, ...], name: str) -> tuple[Power, ...]:
    return tuple(power for power in powers if power.name.lower() != name.lower())


def amend_regeneration(powers: tuple[Power, ...], match: re.Match[str]) -> tuple[Power, ...]:
    power = read_regeneration([f"regenerates {match['rate'] or ''}, {match['words'] or ''}"])
    if match["no"]:
        return without_power(powers, REGENERATION)
    if power is None:
        raise Refusal(f"I can't apply {quoted(match[0])}: regeneration is by the round. Write it like regenerates 3.")
    old = next((then for one in powers for then in one.follows if isinstance(then, Regrow)), None)
    (new,) = power.follows
    if old and isinstance(new, Regrow) and match["rate"] and not match["words"]:  # another rate leaves what stops it
        power = replace(power, follows=(replace(old, amount=new.amount),))
    return with_power(powers, power)


def notes_still_true(notes: tuple[str, ...], nature: Nature, given: Given) -> tuple[str, ...]:
    """Drop each short note that says only what the line has just changed."""
    regeneration = any(stat in (REGENERATION, "no powers") for stat, _ in given)

    def outdated(note: str) -> bool:
        return read_nature([note], nature) != nature or (regeneration and read_regeneration([note]) is not None)

    return tuple(note for note in notes if re.search(r"[,;.] ", note) or not outdated(note))
