"""From a logged action to its card, the same for the reply and for the log file."""

from typing import assert_never

from bot.service.engine.events.characters import Awarded, CharacterRolled, LevelledUp, TreasureRolled
from bot.service.engine.events.dungeon import Explored
from bot.service.engine.events.entry import Entry, Event, Reversed
from bot.service.engine.events.reduction import (
    Attacked,
    HitDiceChecked,
    MoraleChecked,
    PowerUsed,
    Saved,
    SavesSettled,
    SpellCast,
    UndeadTurned,
)
from bot.service.engine.events.shared import (
    Changed,
    Damaged,
    FightBegan,
    FightEnded,
    Healed,
    MonstersAdded,
    Rested,
    RoundBegan,
)
from bot.service.engine.events.stormhack import AbilityChecked, BodySaved, SavesCalled, Struck
from bot.service.engine.visibility import Visibility
from cogs.characters.cards import character_rolled
from cogs.creatures import cards as creature_cards
from cogs.creatures.cards import fight_began
from cogs.creatures.lines import changed_stats, creature_line
from cogs.dungeon.turn_cards import explored
from cogs.encounters.cards import fight_ended, round_began
from cogs.monsters.cards import monsters_added
from cogs.reduction import attack_cards, harm_cards, power_cards, save_cards, sheet_cards
from cogs.runtime.card import Card
from cogs.runtime.text import bold, dotted, safe, spaced
from cogs.stormhack import strike_cards
from cogs.stormhack.save_cards import body_saved, saves_called


def entry_card(entry: Entry, numbers: bool) -> Card:
    card = event_card(entry.event, Visibility(entry.rules, numbers))
    if fix := entry.fix:
        change = f" from {safe(fix.was)} to {safe(fix.now)}" if numbers or fix.what != "dice taken" else ""
        card.lines.append(f"✏️ {bold(entry.user_name)} changed the {fix.what}{change}, on the same roll.")
    # How many faces were used, and which, would give away a secret monster's hit dice.
    if not numbers or entry.event.dice_are_secret:
        card.footer += ["✋ Entered by hand"] if entry.by_hand or entry.unused else []
        return card
    card.footer += [f"✋ Entered by hand: {spaced(entry.by_hand)}"] if entry.by_hand else []
    card.footer += [f"Entered by hand but not needed, so ignored: {spaced(entry.unused)}"] if entry.unused else []
    return card


def in_brief(entry: Entry, numbers: bool) -> str:
    """Describe an action in one line, enough to know it by."""
    card = entry_card(entry, numbers)
    names = [line.partition(" · ")[0] for line in card.lines if line.startswith("**")]
    # A title that counts several rolls, or names its subject, says enough.
    enough = _is_group_roll(entry.event) or isinstance(
        entry.event, Changed | MonstersAdded | FightEnded | PowerUsed | SpellCast | Awarded | Explored
    )
    who = "" if enough or not names else names[0]
    who = card.lines[0].rstrip(".") if isinstance(entry.event, Explored) and entry.event.deed != "turn" else who
    return f"{dotted(card.title, who)} ({'fixed ' if entry.fix else ''}by {safe(entry.user_name)})"


def _is_group_roll(event: Event) -> bool:
    if isinstance(event, Attacked):
        return len(event.blows) > 1
    return (isinstance(event, Saved | BodySaved) and len(event.saves) > 1) or (
        isinstance(event, SavesSettled) and len(event.fighters) > 1
    )


def _round_began(event: RoundBegan, visibility: Visibility) -> Card:
    card = round_began(event, visibility)
    card.lines += power_cards.aura_lines(event.auras, visibility)
    return card


def _fight_ended(event: FightEnded, visibility: Visibility) -> Card:
    card = fight_ended(event, visibility)
    if event.saves:
        saving = event_card(event.saves, visibility)
        card.summary = card.lines + saving.summary
        card.lines, card.footer = [*card.lines, "", *saving.lines], saving.footer
    return card


def _reversed(event: Reversed, visibility: Visibility) -> Card:
    if event.direction == "redo":
        card = entry_card(event.entry, visibility.numbers)
        card.title = dotted("↪️ Redone", card.title)
        return card
    lines = [in_brief(event.entry, visibility.numbers)]
    if fix := event.entry.fix:
        again = f", with the {fix.what} {safe(fix.was)}" if visibility.numbers or fix.what != "dice taken" else ""
        lines.append(f"Only the fix is undone. The roll stands as it did before{again}.")
    for creature in event.creatures:
        before = next((old for old in event.restated if old.id == creature.id), creature)
        lines.append(creature_line(creature, visibility, *changed_stats(before, creature)))
    return Card("↩️ Undone", lines)


def event_card(event: Event, visibility: Visibility) -> Card:
    """Draw any event. mypy refuses one that has no case here."""
    match event:
        case Attacked():
            return attack_cards.attacked(event, visibility)
        case Saved():
            return save_cards.saved(event, visibility)
        case SavesSettled():
            return power_cards.saves_settled(event, visibility)
        case PowerUsed():
            return power_cards.power_used(event, visibility)
        case SpellCast():
            return power_cards.spell_cast(event, visibility)
        case UndeadTurned():
            return power_cards.undead_turned(event, visibility)
        case CharacterRolled():
            return character_rolled(event, visibility)
        case Awarded():
            return sheet_cards.awarded(event, visibility)
        case LevelledUp():
            return sheet_cards.levelled_up(event, visibility)
        case TreasureRolled():
            return sheet_cards.treasure_rolled(event, visibility)
        case MoraleChecked():
            return save_cards.morale_checked(event, visibility)
        case HitDiceChecked():
            return harm_cards.hit_dice_checked(event, visibility)
        case Struck():
            return strike_cards.struck(event, visibility)
        case AbilityChecked():
            return strike_cards.ability_checked(event, visibility)
        case BodySaved():
            return body_saved(event, visibility)
        case SavesCalled():
            return saves_called(event, visibility)
        case Changed():
            return creature_cards.changed(event, visibility)
        case Damaged():
            return creature_cards.damaged(event, visibility)
        case Healed():
            return creature_cards.healed(event, visibility)
        case Rested():
            return creature_cards.rested(event, visibility)
        case MonstersAdded():
            return monsters_added(event, visibility)
        case FightBegan():
            return fight_began(event, visibility)
        case RoundBegan():
            return _round_began(event, visibility)
        case FightEnded():
            return _fight_ended(event, visibility)
        case Explored():
            return explored(event, visibility)
        case Reversed():
            return _reversed(event, visibility)
        case _:
            assert_never(event)
