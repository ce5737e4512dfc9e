"""Named effects, whose modifiers apply by themselves."""

import re
from typing import Literal

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.creature import Effect
from bot.rules.dice.rolling import Roll, roll_amount
from bot.rules.effects import checked_effect, give_effect, same_effect, timed
from bot.rules.refusal import Ambiguous, Refusal, listed, quoted
from bot.rules.text import fold
from bot.service.engine import creature_lookup
from bot.service.engine.events.shared import Changed
from bot.service.engine.name_search import as_typed, names
from bot.service.engine.ruleset import ruleset
from bot.service.engine.transaction import Transaction

_UNITS: dict[str, Literal["rounds", "turns"]] = {"round": "rounds", "turn": "turns"}
_TIMED = re.compile(r"(?i)(?P<name>.+?)[ ,:(]+(?:for )?(?P<amount>\d*d\d+(?:\+\d+)?|\d+) ?(?P<unit>round|turn)s?\)?")
# What ends the name in `dies in 3 rounds`, whose time is not how long it lasts.
_NO_DURATION = re.compile(r"(?i)(?:\b(?:in|after|every|each|within|until|next|of|per|to|or)|[-+\d])$")


def add_effect(transaction: Transaction, who: str, effect: Effect) -> Changed:
    effect, rolled = _with_its_time(transaction, effect)
    effect, affected, immune = checked_effect(effect), [], []
    for creature in creature_lookup.actors(transaction, who, "who"):
        ruleset(transaction).check_effect(creature, effect)
        after, immunity = give_effect(creature, effect, transaction.table.rules)
        if immunity:
            immune.append((creature, f"{creature.name} is immune to {immunity}."))
        else:
            affected.append(after)
    notes = tuple(note for _, note in immune)
    if not affected:
        raise Refusal(" ".join(notes[:5]))
    transaction.put(*affected)
    spared = tuple(creature.who for creature, _ in immune)
    return Changed(f"{effect.name} on {names(affected)}", notes, tuple(affected), rolled=rolled, gone=spared)


def _with_its_time(transaction: Transaction, effect: Effect) -> tuple[Effect, Roll | None]:
    """Take the time out of a name such as `paralysed for 2d4 turns`, unless an option gives one."""
    found = _TIMED.fullmatch(effect.name.strip())
    if not found or _NO_DURATION.search(found["name"]) or effect.rounds or effect.turns:
        return effect, None
    rolled = roll_amount(found["amount"], "The effect's time", transaction.dice)
    unit = _UNITS[found["unit"].lower()]
    amount = limits.within(rolled.total, 1, 9999, "The effect's time")
    return timed(replace(effect, name=found["name"]), amount, unit), rolled if rolled.has_dice else None


def remove_effect(transaction: Transaction, who: str, name: str) -> Changed:
    named, rules = creature_lookup.actors(transaction, who, "who", creature_lookup.anyone), ruleset(transaction)
    present = {fold(n): n for c in named for n in (*(effect.name for effect in c.effects), *rules.afflictions(c))}
    matches = [key for key in present if key == fold(name)] or [
        key for key, known in present.items() if same_effect(known, name) or key.startswith(fold(name))
    ]
    if len(matches) != 1:
        choices = f"Choose {listed(present.values(), 'or')}." if present else "There are none."
        message = f"{quoted(name)} is not one effect on {names(named)}. {choices}"
        raise Ambiguous(message, name, as_typed(present[key] for key in matches))
    freed = []
    for creature in named:
        after = replace(creature, effects=tuple(e for e in creature.effects if fold(e.name) != matches[0]))
        if matches[0] in map(fold, rules.afflictions(creature)):
            transaction.require_gm("lift what came with a wound")
            after = replace(after, afflictions=tuple(a for a in rules.afflictions(creature) if fold(a) != matches[0]))
        freed += [after] if after != creature else []
    transaction.put(*freed)
    return Changed(f"{present[matches[0]]} lifted from {names(freed)}", creatures=tuple(freed))
