"""Pictures as attachments. Pillow is imported on first use, to save its memory until then."""

from bot.rules.dice.odds import Distribution
from bot.rules.reduction.stats import Fighter
from bot.service.scene import Scene
from bot.storage.records import System
from cogs.cards import creatures
from cogs.cards.card import File
from cogs.cards.sight import Sight
from cogs.cards.tracker import in_view


def table_picture(scene: Scene) -> File:
    from cogs.pictures import reduction, stormhack

    shown, sight = in_view(scene), Sight.of(scene)
    if scene.table.system is System.REDUCTION:
        png = reduction.draw_table([c for c in shown if isinstance(c, Fighter)], secret=not sight.numbers)
    else:
        png = stormhack.draw_table([c for c in shown if not isinstance(c, Fighter)], secret=not sight.numbers)
    states = (f"{creature.name}: {', '.join(creatures.state(creature, sight))}." for creature in shown)
    return File("table.png", png, " ".join(["The table.", *states]))


def histogram(odds: Distribution, at_least: int | None) -> File:
    from cogs.pictures.histogram import draw_histogram

    likeliest = max(odds.weights, key=odds.weights.__getitem__)
    alt = f"A bar chart of the chance of each total, from {min(odds.weights)} up. None is likelier than {likeliest}."
    return File("odds.png", draw_histogram(odds, at_least), alt)
