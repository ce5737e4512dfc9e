"""The one number on sheets and the tracker: how much danger a creature is in."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bot.rules.house import HouseRules
from bot.rules.reduction.odds import chance_to_stay_up
from bot.rules.reduction.stats import Fighter, HitDice, Stats
from bot.rules.stormhack.body_save import best_guard
from bot.rules.stormhack.odds import save_odds
from bot.rules.stormhack.stats import Hero
from bot.service.scene import Scene
from bot.storage.records import Combatant


class StayUp(NamedTuple):
    chance: Fraction
    blow: int


class Wound(NamedTuple):
    chance: Fraction


class Risks:
    """`numbers` is whether those who will see it may know the monsters' numbers."""

    def __init__(self, scene: Scene, numbers: bool) -> None:
        self._rules, self._numbers = scene.table.rules, numbers
        self._blow_on_party = _typical_blow(scene.monsters() if numbers else [])
        self._blow_on_monsters = _typical_blow(scene.party())

    def of(self, creature: Combatant) -> StayUp | Wound | None:
        if creature.dropped or (creature.monster and not self._numbers):
            return None
        if isinstance(creature, Fighter):
            blow = self._blow_on_monsters if creature.monster else self._blow_on_party
            return StayUp(_stays_up(creature.stats.hd, creature.tally, blow, self._rules), blow)
        if isinstance(creature, Hero):
            return Wound(save_odds(creature, best_guard(creature), None, self._rules).wounded)
        return None


@lru_cache(maxsize=1024)  # between one tracker and the next, most creatures have not changed
def _stays_up(hd: HitDice, tally: int, blow: int, rules: HouseRules) -> Fraction:
    return chance_to_stay_up(Fighter(name="", stats=Stats(hd=hd), tally=tally), blow, rules)


def _typical_blow(foes: list[Combatant]) -> int:
    """The average of their usual attacks, or a first-level human's."""
    armed = [foe.stats for foe in foes if isinstance(foe, Fighter) and foe.standing and foe.stats.routines]
    damages = [attack.damage for stats in armed or [Stats()] for attack in stats.routines[0]]
    return max(1, int(sum(damages) / len(damages) + 0.5))
