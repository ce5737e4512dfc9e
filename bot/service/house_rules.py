"""The settings of /table rules. Their values and defaults are in HouseRules."""

from typing import NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from bot.rules.house import DEFAULT_RULES, HouseRules
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import fold
from bot.service.events import Changed
from bot.service.naming import DETAILS
from bot.service.scene import Scene, Work
from bot.storage.records import System

_MEANINGS: dict[System | None, dict[str, str]] = {
    System.REDUCTION: {
        "damage": "flat: every weapon deals AT. weapon: the lower of AT and its rating, or the higher on a 20.",
        "crit-bonus": "Extra damage on a natural 20.",
        "fumble": "exposed: a natural 1 gives +2 to the next attack on the fumbler.",
        "exact-tie": "reeling: hit dice equal to the tally stand, at -2 to attack until the next round ends.",
        "zero-hp-check": "on: a hit for no damage still forces a hit dice check.",
        "failed-check": "Whether a failed hit dice check puts a creature out of action or kills it.",
    },
    System.STORMHACK: {
        "equal-score": "Whether a roll equal to the score succeeds.",
        "weak-hit": "weapon-dice: a weak hit still deals its weapon and demon dice.",
        "step-down": "natural: a die steps down on a 1 or 2. modified: when the roll less Harm is 2 or less.",
        "harm-threshold": "Harm over this makes a Body save due during the fight. 0 is off.",
        "fatigue-to-harm": "This many Fatigue turn into 1 Harm. 0 is off.",
        "transgress-at": "The Malice that a demon needs, for each of its levels, to transgress.",
        "violence-malice": "How often calling on a Demon of Violence gives it Malice.",
    },
    None: {
        "entered-dice": "Who may give dice rolled by hand.",
        "monster-stats": "secret: players get verdicts and words, never a monster's numbers.",
        "player-undo": "own: a player may undo their own latest action.",
    },
}


class Setting(NamedTuple):
    name: str
    meaning: str
    values: tuple[str | int, ...]

    @property
    def choices(self) -> str:
        numeric = isinstance(self.values[0], int)
        return f"{self.values[0]} to {self.values[-1]}" if numeric else listed(self.values, "or")

    def value(self, rules: HouseRules = DEFAULT_RULES) -> str | int:
        value: str | int = getattr(rules, self.name.replace("-", "_"))
        return value


def settings(system: System) -> list[Setting]:
    types = {field.encode_name: field.type for field in msgspec.structs.fields(HouseRules)}
    return [Setting(name, text, _values(types[name])) for name, text in (_MEANINGS[system] | _MEANINGS[None]).items()]


def _values(annotation: object) -> tuple[str | int, ...]:
    arguments = get_args(annotation)
    bounds = arguments[-1]
    if isinstance(bounds, msgspec.Meta):
        return tuple(range(int(bounds.ge or 0), int(bounds.le or 0) + 1))
    return arguments


def find_setting(scene: Scene, name: str) -> Setting:
    known, key = settings(scene.table.system), fold(name.partition(DETAILS)[0])
    matches = [s for s in known if fold(s.name) == key] or [s for s in known if key and fold(s.name).startswith(key)]
    if len(matches) != 1:
        choices = listed((setting.name for setting in matches or known), "or")
        raise Refusal(f"{quoted(name)} is not one house rule of {scene.table.system.label}. Choose {choices}.")
    return matches[0]


def change_rule(work: Work, name: str, text: str) -> Changed:
    work.require_gm("change house rules")
    setting, text = find_setting(work, name), text.partition(DETAILS)[0].strip()
    aliases = {"default": setting.value(), "off": 0}
    spelt = {fold(str(value)): value for value in setting.values}
    value = spelt.get(text if text[:1] in "-−" else fold(text), aliases.get(fold(text)))
    if value not in setting.values:
        raise Refusal(f"{setting.name} can be {setting.choices}, not {quoted(text)}.")
    rules = replace(work.table.rules, **{setting.name.replace("-", "_"): value})
    work.put(replace(work.table, rules=rules))
    return Changed(f"House rule {setting.name} is now {value}", (setting.meaning,))
