from bot.rules.house import HouseRules
from bot.rules.reduction import statline as reduction
from bot.rules.reduction.attack import Assault
from bot.rules.reduction.stats import Fighter
from bot.rules.stormhack import statline as stormhack
from bot.rules.stormhack.stats import Beast, Demon, DemonKind, Hero, Resource, Sheet

RULES = HouseRules()


def character(line="", id="c", **state):
    return Fighter(**{"id": id, "name": "Brom", "stats": reduction.read_character(line)} | state)


def monster(line="HD1", id="m", **state):
    return Fighter(**{"id": id, "name": "Orc", "kind": "Orc", "stats": reduction.read_monster(line)} | state)


def assault(fighter, weapon=None):
    return Assault(fighter, fighter.stats.routines[0], weapon)


def hero(line="", id="h", **state):
    return Hero(**{"id": id, "name": "Yrsa", "stats": stormhack.amend_character(Sheet(), line)} | state)


def beast(line="", dice=(5, 3), id="b", **state):
    stats = stormhack.read_monster(line if "HD" in line else f"HD{len(dice)} {line}")
    return Beast(**{"id": id, "name": "Wolf", "kind": "Wolf", "stats": stats, "dice": dice} | state)


def demon(kind="violence", sides=6, **state):
    return Demon(kind.title(), DemonKind(kind), Resource(sides, sides), **state)
