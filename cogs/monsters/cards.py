"""Cards of monsters: added, or saved."""

from collections.abc import Sequence
from itertools import groupby

from bot.rules.creature import Side
from bot.rules.refusal import listed
from bot.service.engine.events.shared import MonstersAdded
from bot.service.engine.visibility import Visibility
from bot.storage.records import KnownMonster
from cogs.creatures.cards import fight_began
from cogs.creatures.lines import creature_line, creature_sheet, creature_state, stat_line
from cogs.runtime.card import Card, Tone
from cogs.runtime.text import bold, counted, dotted, rolled_lines, safe


def monsters_added(event: MonstersAdded, visibility: Visibility) -> Card:
    lines, summary, kinds = rolled_lines("How many", event.count), [], []
    for (kind, _), group in groupby(event.monsters, key=lambda monster: (monster.kind, monster.stats)):
        monsters = list(group)
        kinds.append(f"{kind} × {len(monsters)}" if len(monsters) > 1 else monsters[0].name)
        stats = creature_sheet(monsters[0], visibility)[1:]
        states = {tuple(creature_state(monster, visibility)) for monster in monsters}
        span = f"{monsters[0].name} to {monsters[-1].name}"
        alike = [dotted(bold(span), *map(safe, states.pop()))] if len(states) == 1 and len(monsters) > 2 else []
        lines += [*(alike or (creature_line(monster, visibility) for monster in monsters)), *stats]
        summary += [bold(span), *stats]
    lines += map(safe, event.cautions if visibility.numbers else ())
    if event.began:
        lines += ["", *fight_began(event.began, visibility).lines]
    if event.surprised:
        caught, free = (
            ("The party is", "the monsters have") if event.surprised is Side.PARTY else ("They are", "the party has")
        )
        lines.append(f"❗ {caught} **Surprised**, so {free} a free round.")
    return Card(f"👹 Enter {safe(listed(kinds))}", lines, Tone.TABLE, summary=summary)


def saved_monsters_card(saved: Sequence[KnownMonster]) -> Card:
    lines = [dotted(bold(monster.name), safe(stat_line(monster.stats))) for monster in saved]
    empty = ["Save one with /monster save, /monster paste or /monster import."]
    return Card(counted(len(saved), "saved monster"), lines or empty, Tone.TABLE, private=True)
