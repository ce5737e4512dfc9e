"""What an attack's d20 is judged against."""

from enum import StrEnum
from typing import Literal

from bot.rules.creature import Bonus, Status, total
from bot.rules.record import Record
from bot.rules.reduction.stats import Fighter
from bot.rules.reduction.weapons import Weapon, shoots

Range = Literal["short", "long"]


class Verdict(StrEnum):
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


# Forecasts judge a great many blows, and looking a member up on its enum is slow.
_MISS, _HIT, _CRITICAL, _FLEEING = Verdict.MISS, Verdict.HIT, Verdict.CRITICAL, Status.FLEEING


class Situation(Record, frozen=True):
    modifier: int = 0
    range: Range | None = None
    cover: int = 0
    fleeing: bool = False
    th: int | None = None  # these two stand in for the creatures' own
    ac: int | None = None


class Aim(Record, frozen=True):
    """Everything that the d20 is judged against."""

    th: int
    ac: int | None
    bonuses: tuple[Bonus, ...] = ()
    helpless: str = ""  # the target's condition, which makes the hit automatic

    def judge(self, d20: int) -> Verdict:
        if d20 == 20:
            return _CRITICAL
        hits = self.ac is None or (d20 != 1 and d20 + self.ac + total(self.bonuses) >= self.th)
        return _HIT if hits else _MISS


def take_aim(attacker: Fighter, target: Fighter, situation: Situation, weapon: Weapon | None = None) -> Aim:
    th = attacker.stats.th if situation.th is None else situation.th
    if target.effects and (helpless := target.helpless):
        return Aim(th, None, helpless=helpless)
    if target.kind and target.dropped:  # a troll that has yet to rise
        return Aim(th, None, helpless="down")
    fleeing = situation.fleeing or target.status is _FLEEING
    bonuses = attacker.bonuses("attack") + target.bonuses("ac") if attacker.effects or target.effects else ()
    if weapon and weapon.plus:
        bonuses += (Bonus("magic weapon" if weapon.plus > 0 else "cursed weapon", weapon.plus),)
    if fleeing or situation.range or situation.cover or situation.modifier:
        terms = {
            "fleeing": 2 * fleeing,
            "no shield": target.stats.shield * fleeing,
            f"{situation.range} range": {"short": 1, "long": -1, None: 0}[situation.range],
            "cover": -situation.cover,
            "modifier": situation.modifier,
        }
        bonuses += tuple(Bonus(source, amount) for source, amount in terms.items() if amount)
    ac = target.stats.ac if situation.ac is None else situation.ac
    if target.effects and ac is not None:
        bonuses += _best_ward(
            target, ac + (target.stats.shield if fleeing else 0), bool(situation.range) or shoots(weapon)
        )
    return Aim(th, ac, bonuses)


def _best_ward(target: Fighter, ac: int, missile: bool) -> tuple[Bonus, ...]:
    """Return the term that brings an AC down to the best that an effect gives."""
    wards = [
        Bonus(effect.name, armour - ac)
        for effect in target.effects
        for armour in (effect.armour, effect.missile_armour if missile else None)
        if armour is not None and armour < ac
    ]
    return (min(wards, key=lambda ward: ward.amount),) if wards else ()
