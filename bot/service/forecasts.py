from collections.abc import Callable

from bot.rules.dice.source import SimulatedDice
from bot.rules.forecast import Forecast
from bot.rules.refusal import Refusal
from bot.service import targeting
from bot.service.rulesets import ruleset
from bot.service.scene import Scene


def prepare(scene: Scene) -> Callable[[], Forecast]:
    """Refuses at once, or returns the long work to be run away from the event loop."""
    scene.require_gm("see a forecast")
    scene.require_encounter()
    fighting = [creature for creature in scene.present() if targeting.is_up(creature)]
    party, monsters = [c for c in fighting if not c.monster], [c for c in fighting if c.monster]
    if not (party and monsters):
        raise Refusal(f"There is nothing to forecast: no {'monster' if party else 'character'} is still fighting.")
    return lambda: ruleset(scene).forecast(scene, party, monsters, SimulatedDice())
