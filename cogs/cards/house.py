from collections.abc import Iterable

from bot.rules.house import HouseRules
from bot.service.house_rules import Setting
from bot.storage.records import Table
from cogs.cards.card import Card, Tone


def house_rules_note(ruled: Iterable[str], rules: HouseRules) -> list[str]:
    settings = [f"{name.replace('_', '-')}: {getattr(rules, name)}" for name in dict.fromkeys(ruled)]
    return [f"House rule{'s' * (len(settings) > 1)} {', '.join(settings)}"] if settings else []


def house_rules(table: Table, settings: list[Setting]) -> Card:
    lines = []
    for setting in settings:
        value, usual = setting.value(table.rules), setting.value()
        changed = f", changed from {usual}" * (value != usual)
        lines += [f"**{setting.name}: {value}** ({setting.choices}{changed})", setting.meaning, ""]
    footer = ["To change one, the GM gives /table rules a rule and a value."]
    return Card(f"House rules · {table.system.label}", lines[:-1], Tone.TABLE, footer)
