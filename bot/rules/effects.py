"""Giving effects and conditions, and the passing of turns."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.conditions import condition_named
from bot.rules.creature import C, Creature, Effect, Status, Who, after_round, with_effects_left, without_passing_effects
from bot.rules.house import HouseRules
from bot.rules.record import Record
from bot.rules.refusal import Refusal
from bot.rules.text import clean_name, fold

TURNS_A_DAY = 144
TimeUnit = Literal["rounds", "minutes", "turns", "hours", "days"]
TURNS_IN = {"turns": 1, "hours": 6, "days": TURNS_A_DAY}
_MINUTES_A_TURN, _ROUNDS_A_MINUTE = 10, 6


class Ended(Record, frozen=True):
    """An effect that ran out."""

    who: Who
    name: str
    status: Status | None = None  # what that left them, if it was a poison's onset or the like


def proper_name(name: str) -> str:
    """Return a condition's own spelling, or any other name as it was given."""
    return condition.name if (condition := condition_named(name)) else name


def same_effect(name: str, other: str) -> bool:
    return fold(proper_name(name)) == fold(proper_name(other))


def held(creature: Creature, name: str) -> Effect | None:
    return next((effect for effect in creature.effects if same_effect(effect.name, name)), None)


def checked_effect(effect: Effect) -> Effect:
    """Return a typed effect as it is to be stored, or refuse it."""
    if effect.rounds and effect.turns:
        raise Refusal("An effect lasts for rounds or for turns. Give one of the two.")
    return replace(effect, name=proper_name(clean_name(effect.name)))


def timed(effect: Effect, amount: int, unit: TimeUnit) -> Effect:
    if unit == "rounds" or (unit == "minutes" and amount < _MINUTES_A_TURN):
        return replace(effect, rounds=amount if unit == "rounds" else amount * _ROUNDS_A_MINUTE)
    turns = -(-amount // _MINUTES_A_TURN) if unit == "minutes" else amount * TURNS_IN[unit]
    return replace(effect, turns=turns, in_days=turns >= TURNS_A_DAY and turns % TURNS_A_DAY == 0)


def immune_to(creature: Creature, name: str, rules: HouseRules) -> str:
    """Return the immunity that keeps this effect off the creature, or nothing."""
    condition = condition_named(name) if rules.powers == "apply" else None
    return condition.cause if condition and condition.cause in creature.nature.immune else ""


def without_effect(creature: C, name: str) -> C:
    return replace(creature, effects=tuple(e for e in creature.effects if not same_effect(e.name, name)))


def give_effect(creature: C, effect: Effect, rules: HouseRules) -> tuple[C, str]:
    """Add or renew a typed effect. One who is immune comes back unchanged, with the name of the immunity."""
    effect = checked_effect(effect)
    if immunity := immune_to(creature, effect.name, rules):
        return creature, immunity
    others = without_effect(creature, effect.name).effects
    limits.at_most(len(others) + 1, limits.EFFECTS, "effects on a creature")
    old = held(creature, effect.name)
    # Giving a poison another time moves its onset, and does not cure it.
    if old and old.then and (effect.rounds or effect.turns):
        effect = replace(effect, then=old.then)
    return replace(creature, effects=(*others, effect)), ""


def wake(creature: C) -> tuple[C, bool]:
    """End what harm ends, and say whether there was any."""
    left = tuple(e for e in creature.effects if not ((known := condition_named(e.name)) and known.ends_on_harm))
    return (creature, False) if len(left) == len(creature.effects) else (replace(creature, effects=left), True)


def doomed(creature: Creature) -> bool:
    return any(effect.then for effect in creature.effects)


def after_turns(creature: C, turns: int) -> C:
    """Pass ten-minute turns, which outlast any effect in rounds."""
    if not (turns and (creature.effects or creature.revivable)):
        return creature
    creature = replace(without_passing_effects(creature), revivable=0)
    left = (replace(e, turns=e.turns - turns) if e.turns else e for e in creature.effects if not 0 < e.turns <= turns)
    after = with_effects_left(creature, tuple(left))
    just_now = any(effect.then and effect.turns == turns for effect in creature.effects)
    return after if just_now else replace(after, revivable=0)


def pass_round(creatures: Iterable[C]) -> tuple[list[C], tuple[Ended, ...]]:
    return _with_endings([(creature, after_round(creature)) for creature in creatures])


def pass_turns(creatures: Iterable[C], turns: int = 1) -> tuple[list[C], tuple[Ended, ...]]:
    """Pass turns for everyone, and list what ran out. A fight is one turn."""
    return _with_endings([(creature, after_turns(creature, turns)) for creature in creatures])


def pass_rest(creatures: Iterable[C], days: int = 1) -> tuple[list[C], tuple[Ended, ...]]:
    """End sleep and every effect of hours or less, so that a poison runs its course, and give back powers' uses."""

    def rested(creature: C) -> C:
        brief = (replace(e, turns=1) if e.turns and not e.in_days else e for e in creature.effects)
        return replace(after_turns(wake(replace(creature, effects=tuple(brief)))[0], days * TURNS_A_DAY), used=())

    return _with_endings([(creature, rested(creature)) for creature in creatures])


def _with_endings(pairs: list[tuple[C, C]]) -> tuple[list[C], tuple[Ended, ...]]:
    endings = (
        Ended(before.who, effect.name, effect.then if after.status is not before.status else None)
        for before, after in pairs
        for effect in before.effects
        if before.status is not Status.DEAD and all(effect.name != left.name for left in after.effects)
    )
    return [after for _, after in pairs], tuple(endings)
