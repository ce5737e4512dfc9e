"""Undo puts back an action's before-images and redo its after-images, whatever the action was."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.creature import Creature
from bot.rules.refusal import Refusal
from bot.rules.text import fold
from bot.service.engine.events.entry import Entry, Reversed, read_entry
from bot.service.engine.table_view import NoTable, TableView, by_name
from bot.service.engine.transaction import Transaction
from bot.storage.game import Game
from bot.storage.journal import Logged, Step
from bot.storage.records import Address, Change, Combatant


class InTheWay(Refusal):
    """Later actions rest on the one to be taken back. The card lists those that the caller may know of."""

    def __init__(self, view: TableView, message: str, later: Sequence[Entry]) -> None:
        super().__init__(message)
        self.later = [entry for entry in later if view.is_gm or not entry.secret]
        self.numbers = view.is_gm or not view.stats_secret


async def entry_of(view: TableView, step: Step) -> Entry:
    logged = await view.journal.entry(step.id)
    assert logged is not None
    return read_entry(logged)


async def latest(view: TableView) -> int:
    """Return the id of the action that Undo would take back, or 0."""
    return await view.journal.latest(view.caller.channel)


async def undo(transaction: Transaction, expected: int | None = None) -> Reversed:
    """Take back the latest action. `expected` is the action that a button was made for, so a double tap acts once."""
    _require_leave(transaction, None)
    steps = await transaction.journal.to_undo(transaction.caller.channel, most=2, secrets=transaction.is_gm)
    if not steps or steps[0].id < transaction.table.founded:
        raise Refusal(f"There is nothing to undo here. I keep a channel's last {limits.UNDO_DEPTH} actions.")
    if expected not in (None, steps[0].id):
        raise Refusal("That is undone already, or is no longer the latest action. Use the newest Undo, or /undo.")
    changes = [change.reversed() for change in steps[0].snapshot.changes]
    return await _reverse(transaction, "undo", steps[0], changes, steps[1].id if steps[1:] else 0)


async def redo(transaction: Transaction, expected: int | None = None) -> Reversed:
    if transaction.game.table:
        _require_leave(transaction, None)
    steps = await transaction.journal.to_redo(
        transaction.caller.channel, most=2, secrets=not transaction.game.table or transaction.is_gm
    )
    if not steps or (transaction.game.table and steps[0].id < transaction.table.founded):
        raise Refusal("There is nothing to redo here.") if transaction.game.table else NoTable()
    if expected not in (None, steps[0].id):
        raise Refusal("That is redone already, or is not the next action to redo. Use /redo.")
    redone = await _reverse(transaction, "redo", steps[0], steps[0].snapshot.changes, steps[0].id)
    return replace(redone, next_to_redo=steps[1].id if steps[1:] else 0)


async def _reverse(
    transaction: Transaction,
    direction: Literal["undo", "redo"],
    step: Step,
    changes: Sequence[Change],
    next_to_undo: int,
) -> Reversed:
    entry = await entry_of(transaction, step)
    _require_leave(transaction, entry)
    moved = {change.address for change in changes if transaction.game.get(change.address) != change.before}
    for change in changes:
        transaction.game.set(change.address, change.after)
    if moved or not _is_whole(transaction.game):
        culprits = await _in_the_way(transaction, step, moved)
        message = f"I can't {direction} that: another channel has since changed what it touched. Undo that there first."
        if not culprits:
            message = f"I can't {direction} that, since what it touched has changed. Ask the GM."
        transaction.game = transaction.before
        raise InTheWay(transaction, message, culprits)
    transaction.marks = transaction.journal.mark(step, undone=direction == "undo")
    shown = (c.after for c in changes if isinstance(c.after, Combatant) and _looks_different(c.before, c.after))
    creatures = tuple(by_name(c for c in shown if entry.secret or not c.hidden))
    before = {c.before.id: c.before for c in changes if isinstance(c.before, Combatant) and not c.before.monster}
    restated = tuple(old for one in creatures if (old := before.get(one.id)) and old.stats != one.stats)
    return Reversed(direction, entry, creatures, next_to_undo, restated=restated)


async def _in_the_way(view: TableView, step: Step, moved: set[Address]) -> list[Entry]:
    """Return the first few later actions of other channels that changed those rows, or with none such, any."""
    others: list[Logged] = []
    culprits: list[Logged] = []
    async for other, logged in view.journal.each_since(step.id):
        if other.channel != step.channel:
            found = culprits if any(change.address in moved for change in other.snapshot.changes) else others
            found += [logged] if len(found) < 5 else []
    return list(map(read_entry, culprits or others))


def _looks_different(before: object, after: Combatant) -> bool:
    unseen = ("habit", "channel", "preferred")
    fields = (field for field in after.__struct_fields__ if field not in unseen)
    return not isinstance(before, Creature) or any(getattr(before, f) != getattr(after, f) for f in fields)


def _require_leave(transaction: Transaction, entry: Entry | None) -> None:
    if transaction.game.table is None:
        if entry is None or entry.user != transaction.caller.user:
            raise NoTable
    elif not transaction.is_gm:
        if not may_undo_own(transaction):
            raise Refusal("Only the GM can undo and redo here. To correct your own roll, tap Fix on its card.")
        if entry and entry.user != transaction.caller.user:
            raise Refusal("You can undo and redo only your own latest action, with nothing after it. Ask the GM.")


def _is_whole(game: Game) -> bool:
    """Say whether the rows still make sense together, which no single row's images can show."""
    if game.table is None:
        return len(game) == 0
    running = {fight.channel: fight for fight in game.encounters.values() if not fight.ended}
    characters = [fold(creature.name) for creature in game.creatures.values() if not creature.monster]
    sizes = Counter(room.adventure for room in game.rooms.values())
    return (
        bool(game.links)
        and all(str(fight.link) in game.links for fight in running.values())
        and all(c.channel in running for c in game.creatures.values() if c.channel and not c.hidden)
        and len(set(characters)) == len(characters) <= limits.CHARACTERS
        and len(game.saved) <= limits.SAVED_MONSTERS
        and len(game.adventures) <= limits.ADVENTURES
        and all(str(adventure) in game.adventures and size <= limits.ROOMS for adventure, size in sizes.items())
    )


def may_undo_own(view: TableView) -> bool:
    return view.is_gm or view.table.rules.player_undo == "own"
