"""Whether later actions rest on a roll, so that reading it again would make nonsense of them."""

from bot.rules.creature import Creature
from bot.service import naming
from bot.service.events import Attacked, Entry, Struck, read_entry
from bot.service.scene import Scene
from bot.service.undoing import InTheWay, entry_of
from bot.storage.journal import Step
from bot.storage.records import Change, Table

_DEPENDED_ON = "I can't change that roll, because later actions depend on it. The GM can undo those first."
# What a roll reads from a creature that it does not change.
_READ = ("stats", "effects", "status", "channel", "wounds", "demons", "hidden")


async def require_the_fallen_have_not_acted(scene: Scene, roll: Entry, reading: tuple[Change, ...]) -> None:
    felled = {change.address[1] for change in reading if isinstance(change.after, Creature) and change.after.dropped}
    if not felled:
        return
    later = (
        read_entry(one) for one in await scene.journal.entries(scene.caller.channel, roll.root + 1) if not one.undone
    )
    blows = ((entry, entry.event) for entry in later)
    if culprits := [
        entry
        for entry, event in blows
        if isinstance(event, Attacked | Struck) and not felled.isdisjoint(naming.referenced(event.order.attacker or ""))
    ]:
        raise InTheWay(scene, _DEPENDED_ON, culprits[:5])


async def require_nothing_rests_on(
    scene: Scene, reading: tuple[Change, ...], read: set[str], later: list[Step]
) -> None:
    written = {change.address for change in reading if differences(change.before, change.after)}

    def matters(change: Change) -> bool:
        if isinstance(change.before, Table) and isinstance(change.after, Table):
            return change.before.rules != change.after.rules
        if change.address in written:
            return bool(differences(change.before, change.after))
        return change.address[1] in read and not differences(change.before, change.after).isdisjoint(_READ)

    if culprits := [step for step in later if any(map(matters, step.images.changes))]:
        raise InTheWay(scene, _DEPENDED_ON, [await entry_of(scene, step) for step in culprits[:5]])


def differences(before: object, after: object) -> set[str]:
    """Habits are left out: no result depends on them."""
    if not (isinstance(before, Creature) and isinstance(after, Creature)):
        return set(_READ)
    return {f for f in before.__struct_fields__ if f != "habit" and getattr(before, f) != getattr(after, f)}
