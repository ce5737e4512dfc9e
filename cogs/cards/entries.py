"""From a logged action to its card, the same for the reply and for the log file."""

from collections.abc import Callable
from typing import Any

from bot.service import events
from bot.service.events import BodySaved, Entry, FightEnded, Reversed, SavesCalled
from cogs.cards import common, creatures, stormhack
from cogs.cards.card import Card
from cogs.cards.reduction import attacks, harm, saves
from cogs.cards.sight import Sight
from cogs.cards.text import bold, dotted, safe, spaced


def entry_card(entry: Entry, numbers: bool) -> Card:
    card = _DRAW[type(entry.event)](entry.event, Sight(entry.rules, numbers))
    if fix := entry.fix:
        change = f" from {safe(fix.was)} to {safe(fix.now)}" * (numbers or fix.what != "dice taken")
        card.lines.append(f"✏️ {bold(entry.user_name)} changed the {fix.what}{change}, on the same roll.")
    # How many faces were used, and which, would give away a secret monster's hit dice.
    if entry.by_hand:
        card.footer.append(f"✋ Entered by hand{f': {spaced(entry.by_hand)}' * numbers}")
    if entry.unused:
        card.footer.append(f"Entered by hand but not needed, so ignored{f': {spaced(entry.unused)}' * numbers}")
    return card


def in_brief(entry: Entry, numbers: bool) -> str:
    """Enough to know an action by."""
    card = entry_card(entry, numbers)
    names = [line.partition(" · ")[0] for line in card.lines if line.startswith("**")]
    # A title that counts several rolls, or names its subject, says enough.
    enough = _is_group_roll(entry.event) or isinstance(entry.event, events.Changed | events.MonstersAdded | FightEnded)
    who = "" if enough or not names else names[0]
    return f"{dotted(card.title, who)} ({'fixed ' * bool(entry.fix)}by {safe(entry.user_name)})"


def _is_group_roll(event: events.Event) -> bool:
    if isinstance(event, events.Attacked):
        return len(event.blows) > 1
    return isinstance(event, events.Saved | BodySaved) and len(event.saves) > 1


def _fight_ended(event: FightEnded, sight: Sight) -> Card:
    card = common.fight_ended(event, sight)
    if event.saves:
        saving = _DRAW[type(event.saves)](event.saves, sight)
        card.summary = card.lines + saving.summary
        card.lines, card.footer = [*card.lines, "", *saving.lines], saving.footer
    return card


def _reversed(event: Reversed, sight: Sight) -> Card:
    if event.direction == "redo":
        card = entry_card(event.entry, sight.numbers)
        card.title = dotted("↪️ Redone", card.title)
        return card
    lines = [in_brief(event.entry, sight.numbers), *(creatures.line(creature, sight) for creature in event.creatures)]
    return Card("↩️ Undone", lines)


_DRAW: dict[type, Callable[[Any, Sight], Card]] = {
    events.Changed: common.changed,
    events.FightBegan: common.fight_began,
    events.MonstersAdded: common.monsters_added,
    events.RoundBegan: common.round_began,
    events.Damaged: common.damaged,
    events.Healed: common.healed,
    events.Rested: common.rested,
    events.Attacked: attacks.attacked,
    events.Saved: saves.saved,
    events.MoraleChecked: saves.morale_checked,
    events.HitDiceChecked: harm.hit_dice_checked,
    events.Struck: stormhack.struck,
    events.AbilityChecked: stormhack.ability_checked,
    BodySaved: stormhack.body_saved,
    SavesCalled: stormhack.saves_called,
    FightEnded: _fight_ended,
    Reversed: _reversed,
}
