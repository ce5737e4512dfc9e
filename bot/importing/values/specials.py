"""A block's line of special abilities."""

import re

from msgspec.structs import replace

from bot.importing.conversion import afflictions_in
from bot.importing.patterns import pattern
from bot.importing.values.attacks import note
from bot.rules import limits
from bot.rules.reduction.stats import Attack, Power, Stats
from bot.rules.refusal import quoted

_NOTHING = re.compile(r"(?:none|nil|n/a|see below|-)?\.?", re.IGNORECASE)
_DEFENCE = pattern(
    r"immun|resist|unaffected|vulnerab|\bnot\b|no effect",
    r"^\+\d (?:to |on )?sav(?!.* or )|^sav.* levels? higher",
    r"^(?:(?:is|nearly) )?blind\.?$",
)
_REMEDY = pattern(r"\b(?:neutrali[sz]|cure|heal|detect|remov|protect)\w* (?:from |against |any )?\w+")
# What follows `immune to` is a list of what it is immune to, where a bare `Immunities` is one item among others.
_DEFENCES = re.compile(r"(?:immun|resist|affected|vulnerab|harmed)\w*(?::| (?:to|by|from|vs|against)\b)", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})")  # `PoisonBreath`
_POWER = re.compile(r"\b(?:breath(?=es? (?:fire|gas|acid|cold|frost))|breath\b|gaze\b)", re.IGNORECASE)


def with_specials(stats: Stats, text: str, guesses: list[str]) -> Stats:
    """Keep the line as a note. Breath and gaze become powers, and poison and the like go with an attack."""
    if _NOTHING.fullmatch(text):
        return stats
    text = _RUN_TOGETHER.sub(" ", text)
    stats = replace(stats, notes=(text,))
    for clause in map(str.strip, re.split(r"[,;](?![^()]*\))", text)):
        if _DEFENCES.search(clause):
            break
        if _DEFENCE.search(clause):
            continue
        if power := _POWER.search(clause):
            name = power[0].lower()
            if not any(name in known.name.lower() for known in stats.powers):
                stats = replace(stats, powers=(*stats.powers, Power(name, note(clause)))[: limits.ROUTINES])
        elif afflictions_in(_REMEDY.sub("", clause)):
            stats = _with_effect(stats, clause, guesses)
    return stats


def with_defences(stats: Stats, text: str) -> Stats:
    """Keep the line of special defences as a note."""
    return stats if _NOTHING.fullmatch(text) else replace(stats, notes=(*stats.notes, text))


def _with_effect(stats: Stats, effect: str, guesses: list[str]) -> Stats:
    attacks = [attack for routine in stats.routines for attack in routine]
    if not attacks or any(afflictions_in(attack.effect) for attack in attacks):
        return stats
    named = [attack for attack in attacks if attack.name and attack.name in effect.lower()]
    carrier = (named or attacks)[-1]
    if not named and len(set(attacks)) > 1:
        guesses.append(f"I gave {quoted(effect)} to the last attack.")

    def carrying(attack: Attack) -> Attack:
        both = ", ".join(filter(None, (attack.effect, effect)))[: limits.NOTE_LENGTH]
        return replace(attack, effect=both) if attack == carrier else attack

    return replace(stats, routines=tuple(tuple(map(carrying, routine)) for routine in stats.routines))
