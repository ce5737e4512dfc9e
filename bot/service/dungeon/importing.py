"""An adventure that has been read from a file, from its preview to the table."""

from msgspec.structs import replace

from bot.importing.adventures.found import FoundAdventure, FoundMonster, FoundRoom, WanderingEntry, WanderingTable
from bot.importing.corrections import corrected
from bot.rules import limits
from bot.rules.record import Record
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal, listed
from bot.rules.text import GROUP_WORDS, fold, one_line
from bot.service.dungeon import adventures, rooms
from bot.service.engine.events.shared import Changed
from bot.service.engine.once import is_repeat
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.service.monsters import library
from bot.storage.bestiary import bestiary
from bot.storage.namesakes import as_published
from bot.storage.records import Adventure, KnownMonster, Occupant, Room, System, WanderingList, WanderingRow

_KEPT = 3  # previews of a table, since each holds a whole book


class Preview(Record, frozen=True, tag="adventure-preview"):
    id: int
    adventure: Adventure
    rooms: tuple[Room, ...]
    guesses: tuple[str, ...] = ()


def known_names(view: TableView) -> list[str]:
    return [monster.name for book in (view.game.saved, bestiary()) for monster in book.values()]


def preview(view: TableView, preview_id: int, found: FoundAdventure, name: str) -> Preview:
    keyed = tuple(_room(room, view) for room in found.rooms)
    lists = tuple(_wandering_list(table, view) for table in found.wandering)
    occupants = [one for room in keyed for one in room.monsters]
    occupants += [one for table in lists for row in table.rows for one in row.monsters]
    book = {fold(one.name): KnownMonster(one.name, one.stats) for one in reversed(occupants) if one.stats}
    long = [room.handle for room in found.rooms if len(room.text) > limits.ROOM_TEXT]
    cut = [f"The text of room {listed(long)} is cut at {limits.ROOM_TEXT:,} characters."] if long else []
    adventures.check_limits((*view.game.rooms.values(), *keyed))
    adventure = Adventure(0, adventures.free_name(view, name), wandering=lists, bestiary=book)
    return Preview(preview_id, adventure, keyed, (*found.guesses, *cut))


async def remember(view: TableView, shown: Preview) -> None:
    await view.metadata.put(shown.id, shown, most=_KEPT)


async def add(transaction: Transaction, preview_id: int) -> Changed:
    transaction.require_gm("add an adventure")
    if await is_repeat(transaction, "adventure", preview_id):
        raise Refusal("That adventure has been added already. /room list has its rooms.")
    if (shown := await transaction.metadata.get(Preview, preview_id)) is None:
        raise Refusal("That preview is too old. Upload the file again.")
    begun = adventures.begin(transaction, shown.adventure.name)
    transaction.put(replace(begun, wandering=shown.adventure.wandering, bestiary=shown.adventure.bestiary))
    adventures.put_rooms(transaction, [replace(room, adventure=begun.id) for room in shown.rooms])
    return Changed(f"{begun.name} added", prepared=True)


def _room(found: FoundRoom, view: TableView) -> Room:
    key, handle = found.key[: limits.ROOM_KEY], found.handle[-limits.ROOM_KEY :]
    name, section = (one_line(text)[: limits.NOTE_LENGTH] for text in (found.name, found.section))
    monsters, text = _occupants(found, view), rooms.clean_text(found.text[: limits.ROOM_TEXT])
    return Room(key, name, text, monsters, handle="" if handle == key else handle, section=section, level=found.level)


def _wandering_list(found: WanderingTable, view: TableView) -> WanderingList:
    rows = (
        WanderingRow(entry.low, entry.high, _occupants(entry, view), one_line(entry.text)[: limits.PASTE_LENGTH])
        for entry in found.entries
    )
    name = one_line(found.name)[: limits.NOTE_LENGTH] or "Wandering monsters"
    return WanderingList(name, found.die, tuple(rows), found.level, found.guesses)


def _occupants(found: FoundRoom | WanderingEntry, view: TableView) -> tuple[Occupant, ...]:
    return tuple(_occupant(monster, view) for monster in (*found.monsters, *found.unknown))[: limits.KINDS_IN_A_ROOM]


def _occupant(found: FoundMonster, view: TableView) -> Occupant:
    name = one_line(found.name)[: limits.NAME_LENGTH].strip()
    # Such a word would name a whole side.
    name = name if fold(name) not in ("", *GROUP_WORDS) else "Creature"
    stats = found.stormhack or found.stats
    if found.stormhack and view.table.system is not System.STORMHACK:
        return Occupant(name, found.count, guesses=("Its stat line is written for StormHack.",))
    if found.changes and (known := library.exact(found.known_as or "", view.game.saved, bestiary())):
        if not isinstance(known.stats, Stats):
            return Occupant(name, found.count, None, known.name, (f"I did not apply the text's {found.changes}.",))
        if (changed := corrected(known.stats, found.changes)) != known.stats:
            return Occupant(name, found.count, changed, guesses=found.guesses)
    return Occupant(name, found.count, stats and as_published(stats, name)[0], found.known_as or "", found.guesses)
