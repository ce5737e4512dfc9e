from typing import NamedTuple

from bot.rules.creature import Creature, Who
from bot.rules.house import HouseRules
from bot.service.scene import Scene


class Sight(NamedTuple):
    """How a card is to be drawn: under which house rules, and whether its readers may know monsters' numbers."""

    rules: HouseRules
    numbers: bool

    @classmethod
    def of(cls, scene: Scene) -> "Sight":
        """For the caller's eyes only."""
        return cls(scene.table.rules, scene.is_gm or not scene.stats_secret)

    def shows(self, creature: Creature | Who | None) -> bool:
        return self.numbers or creature is None or not creature.monster
