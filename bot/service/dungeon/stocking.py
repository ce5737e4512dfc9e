"""From the monsters that a GM lists to the ones that are there: names looked up, and numbers rolled."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from bot.importing.adventures.monster_list import read_monster_list
from bot.rules import limits
from bot.rules.dice.notation import parse_amount
from bot.rules.dice.rolling import roll_amount
from bot.rules.dungeon.meeting import roll_meeting
from bot.rules.refusal import Ambiguous, Refusal
from bot.rules.text import fold, plain_signs
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.service.monsters import in_play, library
from bot.storage.bestiary import bestiary
from bot.storage.records import Group, KnownMonster, MonsterStats, Occupant, Room

NOBODY = ("", "none", "empty", "nothing", "no monsters")
_COMMON = ("Normal Human", "Kobold", "Bandit", "Orc", "Zombie", "Normal Wolf", "Bugbear", "Ogre", "Owl Bear")
_UNKNOWN = "For a monster of your own, save it first with /monster paste or /monster save."


def read_occupants(view: TableView, text: str, own: Sequence[Occupant] = ()) -> tuple[Occupant, ...]:
    """Read a typed list. A name that is among a room's `own` keeps the stats that it has there."""
    if fold(text) in NOBODY:
        return ()
    books, held = in_play.bestiaries(view), {fold(one.name): one for one in own}
    names = [*(one.name for one in own), *(monster.name for book in books for monster in book.values())]
    occupants = []
    entries = read_monster_list(text, names)
    for place, (name, count) in enumerate(entries):
        parse_amount(count, "count")
        old = held.get(fold(name))
        if old and stats_of(view, old):
            occupants.append(replace(old, count=count, guesses=()))
        elif old and not library.exact(name, *books):
            occupants.append(replace(old, count=count))
        elif not library.exact(name, *books) and (normal := library.exact(f"Normal {name}", *books)):
            occupants.append(Occupant(normal.name.removeprefix("Normal "), count, known_as=normal.name))
        else:
            try:
                occupants.append(of_known(view, library.look_up(name, *books, otherwise=_UNKNOWN), count))
            except Ambiguous as which:
                lists = {label: _with(entries, place, other) for label, other in which.choices.items()}
                raise Ambiguous(str(which), text, lists) from None
    return tuple(occupants)


def read_entries(view: TableView, text: str) -> list[tuple[Occupant, ...]]:
    """Read a list to roll on. Where semicolons part its entries, each may be a mixed group, or nothing."""
    has_groups = ";" not in text and re.search(r"(?i) (?:led by|with) ", text)
    parts = [part.strip() for part in re.split(r"[,\n]" if has_groups else ";", text) if part.strip()]
    _refuse_rolls(text)
    if len(parts) < 2 and not has_groups:
        return [(one,) for one in read_occupants(view, text)]
    limits.at_most(len(parts), limits.KINDS_IN_A_ROOM, "entries in a list")
    entries = []
    for place, part in enumerate(parts):
        try:
            entries.append(read_occupants(view, part))
        except Ambiguous as which:
            lists = {
                label: "; ".join([*parts[:place], other, *parts[place + 1 :]]) for label, other in which.choices.items()
            }
            raise Ambiguous(str(which), text, lists) from None
    return entries


def _refuse_rolls(text: str) -> None:
    """Refuse `1-3 goblins; 4-5 orcs; 6 ogre`, whose numbers are a die's and no counts."""
    rolls = re.findall(r"(?:^|[,;\n]) *(\d+)(?: ?- ?(\d+))?\b(?!d)", plain_signs(text))
    ends = [(int(low), int(high or low)) for low, high in rolls]
    run_on = all(low == high + 1 for (_, high), (low, _) in pairwise([(0, 0), *ends]))
    is_every_entry = len(ends) == len(re.findall(r"[^,;\n]*\w[^,;\n]*", text))
    if run_on and is_every_entry and sum(low < high for low, high in ends) > 1:
        raise Refusal(
            "Those numbers look like a die's results. Here a number is how many, and every entry is as likely: "
            "list one twice to make it likelier, or bring the table in with /adventure import."
        )


def with_saved_stats(view: TableView, occupants: Sequence[Occupant]) -> tuple[Occupant, ...]:
    """Put the table's saved monsters in place of the occupants of their names."""
    return tuple(
        Occupant(one.name, one.count, known_as=saved.name) if (saved := view.game.saved.get(fold(one.name))) else one
        for one in occupants
    )


def _with(entries: Sequence[tuple[str, str]], place: int, other: str) -> str:
    """Write a list out again, with another monster in one place."""
    return ", ".join(f"{count} {other if n == place else name}" for n, (name, count) in enumerate(entries))


def of_known(view: TableView, known: KnownMonster, count: str) -> Occupant:
    """Refer to a monster by name, so that it follows later changes, unless that name would find another."""
    if library.exact(known.name, view.game.saved, bestiary()) == known:
        return Occupant(known.name, count, known_as=known.name)
    return Occupant(known.name, count, known.stats)


def write_occupants(occupants: Iterable[Occupant]) -> str:
    return "\n".join(f"{one.count} {one.name}" for one in occupants)


def stats_of(view: TableView, occupant: Occupant) -> MonsterStats | None:
    if occupant.stats:
        return occupant.stats
    known = library.exact(occupant.known_as or occupant.name, view.game.saved, bestiary())
    return known.stats if known and (occupant.known_as or fold(known.name) in view.game.saved) else None


def roll_groups(transaction: Transaction, occupants: Sequence[Occupant]) -> tuple[Group, ...]:
    """Roll how many there are of each kind that has stats."""
    return tuple(filter(None, (roll_group(transaction, one, place) for place, one in enumerate(occupants))))


def roll_group(transaction: Transaction, occupant: Occupant, place: int) -> Group | None:
    if (stats := stats_of(transaction, occupant)) is None:
        return None
    count = roll_amount(occupant.count, "count", transaction.dice)
    rolled = occupant.count if count.has_dice else ""
    return Group(f"{transaction.action}.{place}", occupant.name, stats, count.total, rolled=rolled)


def restocked(transaction: Transaction, room: Room, occupants: Sequence[Occupant]) -> Room:
    """Give a room other monsters. If it has been entered, a kind that is as it was stays so, and its dead stay dead."""
    groups: list[Group] = []
    for name in dict.fromkeys(fold(one.name) for one in occupants) if room.entered else ():
        before, after = (
            [replace(o, guesses=()) for o in some if fold(o.name) == name] for some in (room.monsters, occupants)
        )
        old = [group for group in room.groups if fold(group.name) == name]
        if before == after and old:
            groups += old
            continue
        places = (place for place, one in enumerate(occupants) if fold(one.name) == name)
        rolled = filter(None, (roll_group(transaction, occupants[place], place) for place in places))
        groups += [_carried_over(old[n], new) if n < len(old) else new for n, new in enumerate(rolled)]
    meeting = room.meeting
    if not meeting and sum(group.size for group in groups) > sum(group.size for group in room.groups):
        meeting = roll_meeting(transaction.action, transaction.dice)
    return replace(room, monsters=tuple(occupants), groups=tuple(groups), meeting=meeting)


def stand_ins(view: TableView, name: str) -> list[str]:
    """Return monsters whose stats might serve for one: those named like it, then a ladder of hit dice."""
    books = in_play.bestiaries(view)
    alike = (known.name for word in (name, *name.split()[::-1][:3]) for known in library.suggest(word, 4, *books))
    return list(dict.fromkeys([*alike, *_COMMON]))


def _carried_over(old: Group, new: Group) -> Group:
    """Give a group another number or other stats. Those who have fought keep their wounds, unless the stats differ."""
    here = max(0, new.fresh - old.fallen - old.away)
    survivors = old.survivors[:here] if old.stats == new.stats else ()
    return replace(old, stats=new.stats, fresh=here - len(survivors), survivors=survivors, rolled=new.rolled)
