"""Undo puts back an action's before-images and redo its after-images, whatever the action was."""

from collections.abc import Sequence
from typing import Literal

from bot.rules import limits
from bot.rules.creature import Creature
from bot.rules.refusal import Refusal
from bot.rules.text import fold
from bot.service.events import Entry, Reversed, read_entry
from bot.service.scene import NoTable, Scene, Work, by_name
from bot.storage.game import Game
from bot.storage.journal import Step
from bot.storage.records import Change, Combatant


class InTheWay(Refusal):
    """Later actions rest on the one to be taken back. The card lists those that the caller may know of."""

    def __init__(self, scene: Scene, message: str, later: Sequence[Entry]) -> None:
        super().__init__(message)
        self.later = [entry for entry in later if scene.is_gm or not entry.secret]
        self.numbers = scene.is_gm or not scene.stats_secret


async def entry_of(scene: Scene, step: Step) -> Entry:
    logged = await scene.journal.entry(step.id)
    assert logged is not None
    return read_entry(logged)


async def latest(scene: Scene) -> int:
    """The action that Undo would take back, if any."""
    steps = await scene.journal.to_undo(scene.caller.channel)
    return steps[0].id if steps else 0


async def undo(work: Work, expected: int | None = None) -> Reversed:
    """`expected` is the action that a button was made for, so that a double tap undoes one thing."""
    _require_leave(work, None)
    steps = await work.journal.to_undo(work.caller.channel, most=2)
    if not steps or steps[0].id < work.table.founded:
        raise Refusal(f"There is nothing to undo here. I keep a channel's last {limits.UNDO_DEPTH} actions.")
    if expected not in (None, steps[0].id):
        raise Refusal("That is undone already, or is no longer the latest action. Use the newest Undo, or /undo.")
    changes = [change.reversed() for change in steps[0].images.changes]
    return await _reverse(work, "undo", steps[0], changes, steps[1].id if steps[1:] else 0)


async def redo(work: Work, expected: int | None = None) -> Reversed:
    if work.game.table:
        _require_leave(work, None)
    steps = await work.journal.to_redo(work.caller.channel)
    if not steps or (work.game.table and steps[0].id < work.table.founded):
        raise Refusal("There is nothing to redo here.") if work.game.table else NoTable()
    if expected not in (None, steps[0].id):
        raise Refusal("That is redone already, or is not the next action to redo. Use /redo.")
    return await _reverse(work, "redo", steps[0], steps[0].images.changes, steps[0].id)


async def _reverse(
    work: Work, direction: Literal["undo", "redo"], step: Step, changes: Sequence[Change], next_to_undo: int
) -> Reversed:
    entry = await entry_of(work, step)
    _require_leave(work, entry)
    moved = {change.address for change in changes if work.game.get(change.address) != change.before}
    for change in changes:
        work.game.set(change.address, change.after)
    if moved or not _is_whole(work.game):
        others = [other for other in await work.journal.since(step.id) if other.channel != step.channel]
        culprits = [o for o in others if any(change.address in moved for change in o.images.changes)] or others
        message = f"I can't {direction} that: another channel has since changed what it touched. Undo that there first."
        work.game = work.before
        raise InTheWay(work, message, [await entry_of(work, culprit) for culprit in culprits[:5]])
    work.marks, work.secret = work.journal.mark(step, undone=direction == "undo"), entry.secret
    shown = (c.after for c in changes if isinstance(c.after, Combatant) and _looks_different(c.before, c.after))
    return Reversed(direction, entry, tuple(by_name(c for c in shown if entry.secret or not c.hidden)), next_to_undo)


def _looks_different(before: object, after: Combatant) -> bool:
    unseen = ("habit", "channel", "preferred")
    fields = (field for field in after.__struct_fields__ if field not in unseen)
    return not isinstance(before, Creature) or any(getattr(before, f) != getattr(after, f) for f in fields)


def _require_leave(work: Work, entry: Entry | None) -> None:
    if work.game.table is None:
        if entry is None or entry.user != work.caller.user:
            raise NoTable
    elif not work.is_gm:
        if work.table.rules.player_undo == "off":
            raise Refusal("Only the GM can undo and redo here. To correct your own roll, tap Fix on its card.")
        if entry and (entry.user != work.caller.user or entry.secret):
            raise Refusal("You can undo and redo only your own latest action, with nothing after it. Ask the GM.")


def _is_whole(game: Game) -> bool:
    """Whether the rows still make sense together, which no single row's images can show."""
    if game.table is None:
        return len(game) == 0
    running = {fight.channel: fight for fight in game.encounters.values() if not fight.ended}
    characters = [fold(creature.name) for creature in game.creatures.values() if not creature.monster]
    return (
        all(str(fight.link) in game.links for fight in running.values())
        and all(creature.channel in running for creature in game.creatures.values() if creature.channel)
        and len(set(characters)) == len(characters) <= limits.CHARACTERS
        and len(game.saved) <= limits.SAVED_MONSTERS
    )
