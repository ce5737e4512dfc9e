"""Powers and natures in plain words, for sheets."""

from collections.abc import Iterable
from typing import assert_never

from bot.rules.creature import Effect
from bot.rules.effects import TURNS_A_DAY
from bot.rules.nature import EVERYTHING, MAGIC, NON_MAGICAL, POISON, SOURCES, Nature
from bot.rules.powers.amounts import average
from bot.rules.powers.phrases import facts_in
from bot.rules.powers.power import (
    REMAINING_HP,
    Consequence,
    Cure,
    Dispel,
    Drain,
    Heal,
    Hurt,
    Inflict,
    Kill,
    Power,
    Reach,
    Regrow,
    Rout,
    Span,
    Sway,
    When,
    Whom,
)
from bot.rules.refusal import listed


def counted(amount: object, plural: str) -> str:
    return f"{amount} {plural.removesuffix('s') if str(amount) == '1' else plural}"


def _span(span: Span) -> str:
    if span.unit == "turns" and span.amount.isdigit() and int(span.amount) % TURNS_A_DAY == 0:
        return counted(int(span.amount) // TURNS_A_DAY, "days")
    return counted(span.amount, span.unit)


def describe(power: Power) -> str:
    """Say what a power does, like `save vs paralysis or be Paralysed for 2d4 turns`."""
    if not power.applies:
        return power.effect
    does = listed(_follows(power, consequence) for consequence in power.follows) or power.effect
    if peril := power.save:
        save = f"save vs {peril.label}" + (f" at {peril.modifier:+d}" if peril.modifier else "")
        if any(isinstance(consequence, Hurt) for consequence in power.follows):
            does = f"{does}; a {save} {'halves' if peril.on_save == 'half' else 'cancels'} it"
            if peril.on_save == "half" and len(power.follows) > 1:
                does = f"{does.removesuffix(' it')} the damage and stops the rest"
        else:
            does = f"{save} or {does}" if power.follows else f"{save}: {does}".removesuffix(": ")
    limits = [
        f"if {power.hits} of these hit" if power.hits > 1 else "",
        "one target" if power.when is When.ACTION and power.whom is Whom.ONE else "",
        "each round, on the front rank" if power.when is When.ROUND and power.whom is not Whom.SELF else "",
        *(_reach(power.reach) if power.reach else ()),
        f"{power.uses} a day" if power.uses else facts_in(power.effect).frequency if power.when is When.ACTION else "",
        f"{power.chance}-in-6 each round" if power.chance else "",
        f"spares {listed(map(_kind, power.spares))}" if power.spares else "",
    ]
    return "; ".join(filter(None, [does, *limits]))


def _reach(reach: Reach) -> list[str]:
    def hit_dice(number: float) -> str:
        return f"{int(number)}{'+' if number % 1 else ''} HD"

    sizes = [f"{word} {hit_dice(hd)}" for word, hd in (("from", reach.least_hd), ("up to", reach.most_hd)) if hd]
    return [
        f"{reach.count} creatures" if reach.count else "",
        f"{reach.hit_dice} HD in all, weakest first" if reach.hit_dice else "",
        f"one creature of {hit_dice(reach.most_hd)}" if sizes and reach.least_hd == reach.most_hd else " ".join(sizes),
        "people only" if reach.persons else "",
    ]


def modifiers(effect: Effect) -> list[str]:
    """List what an effect does to rolls, like `+1 attack` and `AC4`."""
    terms = {
        "attack": effect.attack,
        "damage": effect.damage,
        "AC": effect.ac,
        "save": effect.save,
        "morale": effect.morale,
    }
    words = [f"{amount:+d} {to}" for to, amount in terms.items() if amount]
    words += [] if effect.armour is None else [f"AC{effect.armour}"]
    return words + ([] if effect.missile_armour is None else [f"AC{effect.missile_armour} against missiles"])


def _modifiers(effect: Effect) -> str:
    return f" ({', '.join(words)})" if (words := modifiers(effect)) else ""


def _kind(kind: str) -> str:
    return {"elf": "elves", "person": "people", "undead": "the undead"}.get(kind, f"{kind} creatures")


def _follows(power: Power, consequence: Consequence) -> str:
    after_or = power.save is not None and not any(isinstance(other, Hurt) for other in power.follows)
    match consequence:
        case Hurt(amount=amount):
            damage = " ".join([*(source for source in power.sources if source != MAGIC), "damage"])
            if amount == REMAINING_HP:
                return f"{damage} equal to its average hit dice less its tally"
            return f"{average(amount) if power.when is When.HIT else amount} {damage}"
        case Heal(amount=amount):
            return f"heals {amount}"
        case Inflict(effect=effect, lasts=lasts, if_large=if_large):
            verb = "suffer " if modifiers(effect) else "be "
            return (
                f"{verb if after_or else ''}{effect.name}{_modifiers(effect)}"
                + (f" for {_span(lasts)}" if lasts else "")
                + (f", or {_span(if_large)} if larger than an ogre" if if_large else "")
            )
        case Drain(levels=levels):
            return f"{'lose' if after_or else 'takes'} {levels} hit {'die' if levels == 1 else 'dice'}"
        case Kill(onset=onset):
            return ("die" if after_or else "death") + (f" in {_span(onset)}" if onset else "")
        case Regrow():
            return _regrow(consequence, f"{consequence.amount} hp")
        case Cure(condition=condition):
            return f"ends {condition}"
        case Dispel():
            return "ends the effects of spells"
        case Rout():
            return "flee" if after_or else "routs"
        case Sway():
            return "change sides" if after_or else "wins over"
        case _:
            assert_never(consequence)


def _regrow(regrow: Regrow, regains: str) -> str:
    words = f"regenerates {regains} a round"
    words += f", {counted(regrow.delay, 'rounds')} after it is harmed" if regrow.delay else ""
    words += f", and rises {counted(regrow.rises, 'rounds')} after it is put out" if regrow.rises else ""
    return words + (f"; {listed(regrow.stopped_by, 'or')} stops that" if regrow.stopped_by else "")


def describe_nature(nature: Nature) -> list[str]:
    elements = [word for word in nature.immune if word.removeprefix(NON_MAGICAL) in SOURCES and word != POISON]
    others = [word for word in nature.immune if word not in elements]
    half = " or ".join(nature.half).replace(EVERYTHING, "all attacks")
    phrases = [
        *nature.kinds,
        f"harmed only by {' or '.join(nature.only)}" if nature.only else "",
        *(f"unharmed by {element}" for element in elements),
        f"half damage from {half}" if half else "",
        f"immune to {listed(others, most=40)}" if others else "",
        f"always saves against {listed(nature.always_saves)}" if nature.always_saves else "",
    ]
    return [phrase for phrase in phrases if phrase]


def traits(nature: Nature, powers: Iterable[Power], notes: Iterable[str], in_dice: bool = False) -> list[str]:
    """Return a sheet's last line: nature, regeneration, then the notes that say more. `in_dice` is for StormHack."""
    regrows = [then for power in powers for then in power.follows if isinstance(then, Regrow)]
    said = describe_nature(nature) + [_regrow(r, "a die" if in_dice else f"{r.amount} hp") for r in regrows]
    repeats = {*said, *(f"regenerates {regrow.amount} hp a round" for regrow in regrows)}
    return said + [note for note in notes if note.lower().rstrip(".") not in repeats]
