"""Reading a roll again: judge the same dice as things stood then, with one thing changed, and apply the difference."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.dice.source import Face, TableDice
from bot.rules.refusal import Refusal, listed
from bot.service.engine import creature_lookup, targeting
from bot.service.engine.events.base import differences
from bot.service.engine.events.entry import Entry, Fix, Fixable, Fixed, read_entry
from bot.service.engine.fix_conflicts import Revision, brought_forward, require_independent
from bot.service.engine.name_search import names
from bot.service.engine.past import Past, rewind
from bot.service.engine.ruleset import Correction, ruleset
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.storage.game import Game
from bot.storage.records import Change, Combatant


class StandingRoll(NamedTuple):
    """How a roll stands now: its first reading, or its latest fix."""

    entry: Entry
    event: Fixable

    @property
    def roller(self) -> tuple[int, str]:
        fix = self.entry.fix
        return (fix.roller, fix.roller_name) if fix else (self.entry.user, self.entry.user_name)

    @property
    def modifier(self) -> int:
        return self.event.roll_modifier

    @property
    def targets(self) -> tuple[Combatant, ...]:
        return self.event.roll_targets

    @property
    def actor_ids(self) -> list[str]:
        return self.event.actor_ids


async def readings(view: TableView, root: int) -> list[Entry]:
    """Return a roll's first reading and each fix of it that stands, or nothing if the roll was undone."""
    logged = await view.journal.entry(root)
    if logged is None or logged.undone:
        return []
    later = map(read_entry, await view.journal.children(root))
    return [read_entry(logged), *(entry for entry in later if entry.fix)]


async def card_opener(view: TableView, reading: Entry) -> Entry:
    """Return the reading on whose card this one is shown. A Take changes a card, and a Fix makes a new one."""
    while reading.fix and reading.fix.what == "dice taken":
        logged = await view.journal.entry(reading.fix.replaces)
        assert logged is not None
        reading = read_entry(logged)
    return reading


async def current_reading(view: TableView, root: int) -> StandingRoll:
    if not (standing := await readings(view, root)):
        raise Refusal("That roll was undone, so there is nothing to change.")
    entry = standing[-1]
    assert isinstance(entry.event, Fixable)
    reading = StandingRoll(entry, entry.event)
    if view.caller.user != reading.roller[0] and not view.is_gm:
        raise Refusal(f"Only {reading.roller[1]}, who rolled, or the GM can change that roll.")
    fight = view.game.encounters.get(str(view.caller.channel))
    if fight and (root < fight.id or root < fight.ended):
        raise Refusal("That roll was made before a fight ended or began here, so it can no longer be changed.")
    return reading


def other_targets(view: TableView, reading: StandingRoll) -> list[Combatant]:
    """Return whom else the roll could have been for, in the state of the table that `view` shows."""
    if not reading.event.retargetable:
        return []
    actors = [view.game.creatures[id_] for id_ in reading.actor_ids if id_ in view.game.creatures]
    if not reading.actor_ids:
        everyone = (*view.party(), *view.monsters())
        choices = [c for c in everyone if view.controls(c) and creature_lookup.still_in_play(c)]
    else:
        choices = targeting.foes_of(view, actors[0]) if actors else []
    return [choice for choice in choices if [choice.id] != [target.id for target in reading.targets]]


async def fix(
    transaction: Transaction,
    root: int,
    target: str | None = None,
    modifier: int | None = None,
    take: tuple[int, ...] = (),
    weapon: str | None = None,
) -> Fixed:
    old = await current_reading(transaction, root)
    past = await rewind(transaction, old.entry)
    modifier = old.modifier if modifier is None else modifier
    limits.within(modifier, -limits.MODIFIER, limits.MODIFIER, "A modifier")
    faces, transaction.card = past.faces, root
    if not any(face.purpose for face in faces):  # format 1 stored no purposes, and the same reading again finds them
        _replay(transaction, past.game, faces, old.event, Correction(old.modifier))
        faces = (*transaction.dice.thrown, *transaction.dice.spare)
    event, transaction.reading = _replay(
        transaction, past.game, faces, old.event, Correction(modifier, target, take, weapon)
    )
    described = _described(old, StandingRoll(old.entry, event))
    _apply(transaction, past, transaction.reading)
    for actor in filter(None, map(transaction.game.creatures.get, event.actor_ids if target else ())):
        transaction.put(targeting.having_acted(transaction, actor, target=event.roll_targets[0].id))
    if weapon:
        _take_in_hand(transaction, event, weapon, past)
    transaction.parent = root
    rules = transaction.of_game(past.game).table.rules
    transaction.judged_by = replace(rules, monster_stats=transaction.table.rules.monster_stats)
    return Fixed(event, replace(described, earlier=tuple(old.event.involved())))


def _take_in_hand(transaction: Transaction, event: Fixable, weapon: str, past: Past) -> None:
    """Make the corrected weapon the one that the next tap uses, unless its bearer has been in a later action."""
    since = {who.id for later in past.later for who in later.entry.event.involved()}
    for actor in filter(None, map(transaction.game.creatures.get, event.actor_ids)):
        if actor.id not in since:
            held = ruleset(transaction).wielding(actor, weapon).habit.weapon
            transaction.put(replace(actor, habit=replace(actor.habit, weapon=held)))


def _replay(
    transaction: Transaction, then: Game, faces: Sequence[Face], event: Fixable, correction: Correction
) -> tuple[Fixable, tuple[Change, ...]]:
    present, before = transaction.game, transaction.before
    transaction.before, transaction.game = then, then.draft()
    transaction.dice, transaction.replaying = TableDice(kept=faces), True
    try:
        return ruleset(transaction).replay(transaction, event, correction), transaction.game.changes()
    finally:
        transaction.game, transaction.before = present, before


def _apply(transaction: Transaction, past: Past, reading: Sequence[Change]) -> None:
    """Make in the present whatever difference there is between the standing reading and the new one."""
    was, would_be = past.creatures_after(past.reading), past.creatures_after(reading)
    pairs = (Revision(was[id_], would_be[id_]) for id_ in was)
    revisions = [revision for revision in pairs if differences(*revision)]
    require_independent(transaction, revisions, past.later)
    for revision in revisions:
        old, new = brought_forward(revision, past.later)
        now, fields = transaction.game.creatures.get(old.id), differences(old, new)
        if now is None or fields & differences(old, now):
            raise Refusal(f"{old.name} has changed since that roll, so it can no longer be changed.")
        transaction.put(replace(now, **{name: getattr(new, name) for name in fields}))


def _described(old: StandingRoll, new: StandingRoll) -> Fix:
    known = (*old.roller, old.entry.id)
    if [target.id for target in old.targets] != [target.id for target in new.targets]:
        return Fix(*known, "target", names(old.targets) or "none", names(new.targets))
    if old.modifier != new.modifier:
        return Fix(*known, "modifier", f"{old.modifier:+d}", f"{new.modifier:+d}")
    if old.event.weapon_used != new.event.weapon_used:
        return Fix(*known, "weapon", old.event.weapon_used, new.event.weapon_used)
    if old.event.dice_taken != new.event.dice_taken:
        return Fix(*known, "dice taken", listed(old.event.dice_taken), listed(new.event.dice_taken))
    raise Refusal("That is how the roll already stands.")
