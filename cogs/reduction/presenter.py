"""Old-School Reduction's part in the cards of both systems."""

from collections.abc import Sequence
from itertools import groupby

from bot.importing.reading import Reading
from bot.rules.characters.deriving import sheet_of
from bot.rules.forecast import Prospect
from bot.rules.powers.describing import describe, traits
from bot.rules.reduction import due, statline
from bot.rules.reduction.actions import action_powers
from bot.rules.reduction.power_words import unapplied
from bot.rules.reduction.stats import Attack, Fighter, Stats
from bot.rules.reduction.weapons import as_named_by
from bot.rules.refusal import listed
from bot.rules.stormhack.stats import Sheet
from bot.service.engine import targeting
from bot.service.engine.events.entry import Entry
from bot.service.engine.events.reduction import Attacked, PowerUsed, SavesSettled, SpellCast
from bot.service.engine.events.shared import Damaged, FightEnded, RoundBegan
from bot.service.engine.ruleset import Risk
from bot.service.engine.table_view import TableView
from bot.service.engine.visibility import Visibility
from bot.service.reduction import attacks, due_saves, morale
from bot.service.reduction.risks import StayUp
from bot.storage.records import Combatant, MonsterStats
from cogs.creatures.lines import creature_line, is_uncertain, plain_sheet, trait_lines
from cogs.reduction.buttons import check_morale
from cogs.reduction.due_buttons import ANY_CARD, due_rows, filled_in, save_row
from cogs.reduction.harm_cards import harm_lines
from cogs.reduction.magic_buttons import spell_rows, turning_buttons
from cogs.reduction.options import COMMON_WEAPONS
from cogs.reduction.power_buttons import option_buttons
from cogs.reduction.sheet_buttons import advancement_awaited, advancement_rows, level_rows, once_awarded
from cogs.reduction.sheet_cards import class_lines, spell_lines
from cogs.runtime.card import Button, Card, Row, Style, choice_list
from cogs.runtime.text import STATUS_WORDS, percent, safe, secret_state

OWN_TYPES: tuple[type, ...] = (Fighter, Stats, StayUp)
ATTACK = "Attack"
PLAYER_HELP = [
    "1. {character roll} or {character create} makes your character.",
    "2. In a fight, tap **Attack** under the newest card, or type {attack}.",
    "3. **More**, beside it, has your saves, weapons and spells.",
]
RISK_LEGEND = "The chance to stay up is after one more typical blow."
TACTICS = (
    "The party gangs up on one monster at a time, with the weapons it last named; the monsters spread their attacks. "
    "Each round rolls initiative, and monsters use their powers. Nobody flees, heals or casts."
)


def state(creature: Combatant, visibility: Visibility) -> list[str]:
    assert isinstance(creature, Fighter)
    status = STATUS_WORDS[creature.status]
    if visibility.shows(creature):
        owed = due.saves_due(creature, visibility.rules) if creature.saves_due else ()
        return [
            f"Tally {creature.tally}",
            status,
            f"Save due ({listed(dict.fromkeys(d.peril.label for d in owed))})" if owed else "",
        ]
    return [status] if creature.dropped else [secret_state(creature.tally > 0), status]


def tracked(creature: Combatant, visibility: Visibility) -> list[str]:
    return []


def mended(creature: Combatant, visibility: Visibility) -> str:
    return creature_line(creature, visibility)


def sheet(creature: Combatant, visibility: Visibility) -> list[str]:
    assert isinstance(creature, Fighter)
    return plain_sheet(creature, creature.stats, visibility) + (
        class_lines(creature) if visibility.shows(creature) else []
    )


def gear(creature: Combatant, visibility: Visibility, named: bool) -> list[str]:
    assert isinstance(creature, Fighter)
    return spell_lines(creature) or ["With no list, any spell may be cast, uncounted."]


def stat_line(stats: MonsterStats | Sheet) -> str:
    assert isinstance(stats, Stats)
    return statline.write(stats)


def sheet_in_brief(stats: MonsterStats | Sheet) -> list[str]:
    if not (isinstance(stats, Stats) and (kept := stats.sheet)):
        return []
    calling = f"{kept.class_name} {kept.level}" if kept.class_name else ""
    return [
        calling,
        f"XP {kept.xp}",
        f"Gold {kept.gold}",
        " ".join(f"{ability}{score}" for ability, score in kept.scores),
    ]


def stat_lines(stats: MonsterStats) -> list[str]:
    assert isinstance(stats, Stats)
    attacks = [attack for routine in stats.routines for attack in routine]
    if len(stats.routines) > 1:
        lines = [
            f"Routine {number}: {safe(routine_words(routine))}" for number, routine in enumerate(stats.routines, 1)
        ]
    else:
        lines = (
            [f"Attacks: {safe(routine_words(attacks))}"] if any(a.name or a.effect or a.powers for a in attacks) else []
        )
    on_hit = dict.fromkeys(power for attack in attacks for power in attack.powers)
    for power in (*on_hit, *action_powers(Fighter(name="", stats=stats))):
        lines.append(safe(": ".join(filter(None, [power.name.capitalize(), describe(power)]))))
    return lines + trait_lines(traits(stats.nature, stats.powers, stats.notes))


def routine_words(routine: Sequence[Attack]) -> str:
    parts = []
    for attack, same in groupby(routine):
        times = len(list(same))
        deals = (
            " + ".join(
                filter(None, [str(attack.damage or ""), *(power.name for power in attack.powers), unapplied(attack)])
            )
            or "0"
        )
        parts.append(f"{f'{times} × ' if times > 1 else ''}{attack.name or 'attack'} ({deals})")
    return ", ".join(parts)


def conversion(reading: Reading) -> list[str]:
    return []


def risk(danger: Risk, in_full: bool) -> str:
    assert isinstance(danger, StayUp)
    if not is_uncertain(danger.chance):
        return f"One more blow of {danger.blow} would drop them" if in_full and danger.chance < 0.5 else ""
    return f"{percent(danger.chance)} to stay up{f' after a blow of {danger.blow}' if in_full else ''}"


def prospect(prospect: Prospect) -> str:
    return ""


def damage_lines(event: Damaged, visibility: Visibility) -> list[str]:
    pairs = zip(event.harms, event.creatures, strict=True)
    return [line for harm, creature in pairs for line in harm_lines(harm, creature, visibility)]


def picture(creatures: Sequence[Combatant], visibility: Visibility) -> bytes:
    from cogs.reduction.picture import draw_table  # Pillow is imported on first use

    return draw_table([creature for creature in creatures if isinstance(creature, Fighter)], not visibility.numbers)


def choice_rows(entry: Entry, view: TableView) -> list[Row]:
    if _is_plain_attack(entry):
        return []
    owed = due_rows(view, card) if (card := _waits_for(entry)) is not None else []
    return owed + advancement_rows(entry, view)


def _is_plain_attack(entry: Entry) -> bool:
    """Say whether it is the commonest action of all, which leaves nothing to choose."""
    return isinstance(entry.event, Attacked) and not any(blow.outcomes for blow in entry.event.blows)


def _waits_for(entry: Entry) -> int | None:
    """Return whose due saves an action's card offers, if it offers any."""
    event = entry.event
    if isinstance(event, Attacked | PowerUsed | SpellCast) or (isinstance(event, RoundBegan) and event.auras):
        return entry.root
    if isinstance(event, SavesSettled):
        return ANY_CARD if any(fighter.saves_due for fighter in event.fighters) else None
    return ANY_CARD if isinstance(event, FightEnded) else None


def awaited(entry: Entry, view: TableView) -> list[str]:
    if _is_plain_attack(entry):
        return []
    card = _waits_for(entry)
    owing = [] if card is None else due_saves.owing(view, card or None)
    return [*(fighter.id for fighter in owing), *advancement_awaited(entry, view)]


async def redrawn(entry: Entry, view: TableView) -> Card | None:
    return await filled_in(view, entry) or await once_awarded(view, entry)


def player_buttons(view: TableView, party: Sequence[Combatant]) -> list[Button]:
    return []


def gm_buttons(view: TableView) -> list[Button]:
    return [Button("Morale", check_morale.id(view.require_encounter().id), Style.GOOD)] if morale.due(view) else []


def sheet_rows(creature: Combatant) -> list[Row]:
    return level_rows([creature], named=False) if isinstance(creature, Fighter) and not creature.monster else []


def monster_options(view: TableView, monsters: Sequence[Combatant]) -> list[Button]:
    return option_buttons(view, targeting.only(Fighter, monsters))


def turn_rows(view: TableView, actor: Combatant) -> list[Row]:
    assert isinstance(actor, Fighter)
    if actor.idle or not actor.standing:
        return [save_row(view, actor)]
    options = turning_buttons(view, actor) + option_buttons(view, [actor])
    return [
        save_row(view, actor),
        *spell_rows(view, actor),
        *choice_list("Another attack, or a power…", options, most_rows=1),
    ]


def weapons(creature: Combatant) -> list[str]:
    assert isinstance(creature, Fighter)
    carried = sheet_of(creature.stats).weapons
    common = (as_named_by(name, carried) for name in COMMON_WEAPONS)
    return list(dict.fromkeys([*carried, *filter(None, [creature.habit.weapon]), *common]))


def weapon_in_hand(creature: Combatant) -> str:
    return attacks.weapon_in_hand(creature) if isinstance(creature, Fighter) else ""


def spread_label(attacker: Combatant) -> str | None:
    return None
