from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bot.rules.creature import Creature, Who
from bot.rules.house import HouseRules
from bot.service.scene import Scene


class Sight(NamedTuple):
    """How a card is to be drawn: under which house rules, and whether its readers may know monsters' numbers."""

    rules: HouseRules
    numbers: bool
    cast: Mapping[str, Creature] = MappingProxyType({})  # by id, for naming who holds damage

    @classmethod
    def of(cls, scene: Scene) -> "Sight":
        """For the caller's eyes only."""
        return cls(scene.table.rules, scene.is_gm or not scene.stats_secret, scene.game.creatures)

    def shows(self, creature: Creature | Who | None) -> bool:
        return self.numbers or creature is None or not creature.monster
