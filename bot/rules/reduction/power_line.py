"""Giving and removing powers by a stat line."""

import re
from collections import Counter

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.powers import statline
from bot.rules.powers.amending import amended
from bot.rules.powers.notes import REGENERATION
from bot.rules.powers.power import Power
from bot.rules.powers.reading import phrases_of, read_action, read_hit
from bot.rules.reduction.power_words import attacks_of, paws, with_attacks, with_powers
from bot.rules.reduction.stats import Attack, Routine, Stats
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import clean_note, fold, singulars


def amend_powers(stats: Stats, given: statline.Given) -> Stats:
    if not any(stat in statline.PATTERNS or stat in statline.REDUCTION_PATTERNS for stat, _ in given):
        return stats
    _refuse_repeats(given)
    stats = with_powers(stats)
    for stat, match in given:
        if stat == "hit":
            stats = _with_hit(stats, match)
        elif stat == "action":
            power = read_action((match["name"] or match["called"]).lower(), match["words"] or "")
            old = next((one for one in stats.powers if one.name.lower() == power.name), power)
            power = amended(old, power, match["words"] or "")
            stats = replace(stats, powers=statline.with_power(stats.powers, power))
        elif stat == REGENERATION:
            stats = replace(stats, powers=statline.amend_regeneration(stats.powers, match))
        elif stat == "no power":
            stats = _without(stats, (match["name"] or match["called"]).lower())
        elif stat == "no powers":
            stats = with_attacks(replace(stats, powers=()), lambda attack: replace(attack, effect="", powers=()))
    nature = statline.amend_nature(stats.nature, given)
    return replace(stats, nature=nature, notes=statline.notes_still_true(stats.notes, nature, given), words_read=True)


def _refuse_repeats(given: statline.Given) -> None:
    """A second breath would take the place of the first."""
    names = [(match["name"] or match["called"]).lower() for stat, match in given if stat == "action"]
    if twice := next((name for name, times in Counter(names).items() if times > 1), None):
        raise Refusal(f"That gives {quoted(twice)} twice. Give one another name, like power gas {twice} (sleep).")


def resized(routine: Routine, size: int) -> Routine:
    """Drop or repeat attacks, the plain ones first, so that the routine keeps its powers where it can."""
    attacks = list(routine)
    while len(attacks) != size:
        at = next((at for at, attack in enumerate(attacks) if not (attack.effect or attack.powers)), 0)
        attacks[at : at + 1] = [] if len(attacks) > size else [attacks[at]] * 2
    carried = Counter(power for attack in attacks for power in attack.powers)
    for power in (power for power, carriers in carried.items() if carriers < power.hits):  # a hug with one paw
        attacks = [_attack_without(attack, power.name) for attack in attacks]
    return tuple(attacks)


def _with_hit(stats: Stats, match: re.Match[str]) -> Stats:
    name, details = (match["name"] or "").lower(), match["words"] or ""
    if name.endswith("drain") and details.strip().isdecimal():
        name, details = f"drain {limits.within(int(details), 1, 9, 'The levels drained')}", ""
    name = re.sub(r"^drain ?(\d+)", r"drain \1 levels", name)
    name = "energy drain" if name == "drain" else name
    words = f"{name} ({details})" if name and details else name or details
    drains_no_level = "drain" in name and re.search(r"(?i)\b(?:str|dex|con|int|wis|cha|hp|hit p|blood)", details)
    if drains_no_level or (power := read_hit(words)) is None:
        example = "hug (2d8)" if name == "hug" else "poison (death in 1d4 turns) or hit (1d6 fire)"
        raise Refusal(f"I can't apply {quoted(words)} on a hit. Write it like {example}.")
    carriers, changes = _carriers(stats, power, match["attack"]), words if name.endswith("levels") else details

    def carrying(attack: Attack) -> Attack:
        if attack not in carriers:
            return attack
        its_own = amended(next((old for old in attack.powers if old.name == power.name), power), power, changes)
        attack = _attack_without(attack, power.name)
        effect = clean_note("; ".join(filter(None, (attack.effect, words))))
        return replace(attack, effect=effect, powers=statline.with_power(attack.powers, its_own))

    return with_attacks(stats, carrying)


def _carriers(stats: Stats, power: Power, named: str | None) -> list[Attack]:
    attacks = attacks_of(stats)
    if named:
        forms = {fold(named), *singulars(fold(named))}
        if not (found := [attack for attack in attacks if forms & set(fold(attack.name).split())]):
            names = listed(dict.fromkeys(attack.name for attack in attacks if attack.name), "or")
            choose = f"Choose {names}." if names else "Its attacks have no names, so leave that out."
            raise Refusal(f"There is no attack called {quoted(named)}. {choose}")
        return found
    has_it = [attack for attack in attacks if any(other.name == power.name for other in attack.powers)]
    if not (found := has_it or (paws(stats) if power.hits > 1 else attacks)):
        needs = "two attacks alike, like AT2,2,4" if power.hits > 1 else "an attack, like AT3"
        raise Refusal(f"To have {power.name}, it needs {needs}.")
    return found


def _attack_without(attack: Attack, name: str) -> Attack:
    gone = {power.effect for power in attack.powers if power.name == name}
    phrases = phrases_of(attack.effect)
    kept = [phrase for phrase in phrases if phrase not in gone and name not in phrase.lower()]
    effect = attack.effect if kept == phrases else ", ".join(kept)[: limits.NOTE_LENGTH]
    return replace(attack, effect=effect, powers=statline.without_power(attack.powers, name))


def _without(stats: Stats, name: str) -> Stats:
    name = "energy drain" if name.startswith("drain") else name
    after = with_attacks(stats, lambda attack: _attack_without(attack, name))
    words = f" {fold(name)} "
    return replace(after, powers=tuple(power for power in stats.powers if words not in f" {fold(power.name)} "))
