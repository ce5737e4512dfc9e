"""A monster's special abilities, from their own line or from its notes."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from bot.importing.conversion import afflictions_in
from bot.importing.patterns import pattern
from bot.importing.values.attack_words import STRIKER
from bot.importing.values.attacks import note
from bot.rules import limits
from bot.rules.powers.power import Whom
from bot.rules.reduction.power_words import attacks_of, with_powers
from bot.rules.reduction.stats import Attack, Power, Stats
from bot.rules.refusal import quoted
from bot.rules.text import fold

_NOTHING = re.compile(r"(?:none|nil|n/a|see below|-)?\.?", re.IGNORECASE)
_DEFENCE = pattern(
    r"immun|resist|unaffected|vulnerab|\bnot\b",
    r"^\+\d (?:to |on )?sav(?!.* or )|^sav.* levels? higher",
    r"^(?:(?:is|nearly) )?blind\.?$",
)
_REMEDY = pattern(r"\b(?:neutrali[sz]|cure|heal|detect|remov|protect)\w* (?:from |against |any )?\w+")
# What follows `immune to` is a list of what it is immune to, where a bare `Immunities` is one item among others.
_DEFENCES = re.compile(r"(?:immun|resist|affected|vulnerab|harmed)\w*(?::| (?:to|by|from|vs|against)\b)", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})")  # `PoisonBreath`
_POWER = re.compile(r"\b(?:breath(?=es? (?:fire|gas|acid|cold|frost))|breath\b|gaze\b)", re.IGNORECASE)
ITS_SAVE = (
    r" ?(?:a )?sav(?:e|ing throw) (?:at|vs|versus|against|for|or|[-+]\d)(?![^,;]*\b(?:higher|bonus|if|when|unless)\b)"
)
_BETWEEN_CLAUSES = pattern(rf"[,;](?![^()]*\))(?!{ITS_SAVE})")
_AFFLICTS = r"(?:poison|venom)(?:ous)?|paraly[sz]\w+|petrif\w+|(?:energy|level) drain|drains? \w+ levels?"
_OUTRIGHT = pattern(
    rf"(?:(?:(?:its|their) )?{STRIKER} (?:is |are |causes? |inflicts? )?)?(?:weak |deadly |lethal )?"
    rf"(?:{_AFFLICTS})(?: {STRIKER})?(?:$| ?[(,;]| for \d| on (?:a )?hit)",
    r"breath(?:es)?\b[^:]*\d[-d]\d",
)
_IS_NO_MERE_WORD = pattern(STRIKER, r"\bsav|drain|breath")


def with_specials(stats: Stats, text: str, guesses: list[str]) -> Stats:
    """Keep the line as a note. Breath and gaze become powers, and poison and the like go with an attack."""
    if _NOTHING.fullmatch(text):
        return stats
    text = _RUN_TOGETHER.sub(" ", text)
    stats = replace(stats, notes=(text,))
    return _with_clauses(stats, _clauses(text), guesses)


def with_noted_attacks(stats: Stats, notes: Iterable[str], guesses: list[str]) -> Stats:
    """Read mere notes for poison or breath, if the stats have none. Only a clause that says so outright counts."""
    if not (clauses := [clause for text in notes for clause in special_attacks_in(text)]):
        return stats
    read = with_powers(stats)
    if any(power.whom is not Whom.SELF for power in read.powers) or any(attack.powers for attack in attacks_of(read)):
        return stats
    noted = _with_clauses(stats, clauses, guesses)
    if noted != stats:
        guesses.append(f"I took {quoted(', '.join(clauses))}, among its notes, for a special attack.")
    return noted


def special_attacks_in(notes: str) -> list[str]:
    """Tell `Poison bite` and `Its sting is poisonous` from `Sells poison` and `Carries rope, poison and oil`."""
    return [
        clause
        for sentence in re.split(r"(?<!\bvs)\.(?: |$)|;(?![^()]*\))", notes)
        for clause in _clauses(sentence)
        if _OUTRIGHT.match(clause) and (clause == sentence.strip() or _IS_NO_MERE_WORD.search(clause))
    ]


def is_undead(kind: str) -> bool:
    """Read a cell under `Type`."""
    return bool(re.search(r"(?<!no[nt] )\bundead\b", fold(kind)))


def _clauses(text: str) -> list[str]:
    """Return those that are no defence, each with any save that follows it."""
    clauses = []
    for clause in map(str.strip, _BETWEEN_CLAUSES.split(text)):
        without_its_save = re.split(rf"(?i)[,;]{ITS_SAVE}", clause)[0]
        if _DEFENCES.search(without_its_save):
            break
        if not _DEFENCE.search(without_its_save):
            clauses.append(clause)
    return clauses


def _with_clauses(stats: Stats, clauses: list[str], guesses: list[str]) -> Stats:
    for clause in clauses:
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
    by_touch = not named and "touch" in effect.lower()
    carriers = attacks if by_touch else (named or attacks)[-1:]
    if not named and len(set(attacks)) > 1:
        guesses.append(f"I gave {quoted(effect)} to {'every' if by_touch else 'the last'} attack.")

    def carrying(attack: Attack) -> Attack:
        both = ", ".join(words for words in (attack.effect, effect) if not _NOTHING.fullmatch(words))
        return replace(attack, effect=both[: limits.NOTE_LENGTH]) if attack in carriers else attack

    return replace(stats, routines=tuple(tuple(map(carrying, routine)) for routine in stats.routines))
