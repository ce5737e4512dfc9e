"""The keyed rooms of the current adventure."""

import re

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.dice.notation import parse_amount
from bot.rules.refusal import Ambiguous, Refusal, listed, quoted
from bot.rules.text import clean_note, fold, one_line
from bot.service.dungeon import adventures, stocking
from bot.service.engine.events.shared import Changed
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.service.monsters import in_play, library
from bot.storage.records import Room

_BEFORE_KEY = re.compile(r"(?i)^\W*(?:(?:room|area)\b\W*(?=\w))?")


def listing(view: TableView) -> list[Room]:
    view.require_gm("see the rooms")
    return adventures.rooms_of(view, view.game.adventure)


def by_id(view: TableView, room_id: str) -> Room:
    view.require_gm("see the rooms")
    if (room := view.game.rooms.get(room_id)) is None:
        raise Refusal("That room is no longer there. /room list has those that are.")
    return room


def find(view: TableView, typed: str) -> Room:
    """Return the room with that number, or else that key as printed, or else that in its name."""
    if not (rooms := listing(view)):
        raise Refusal("There are no rooms yet. Add some with /adventure import or /room add.")
    key, wandering = _compact(_bare_key(typed)), view.wandering
    keyed = [room for room in rooms if key in (_compact(room.number), _compact(room.key))]
    found = (
        [room for room in keyed if fold(room.number) == fold(_bare_key(typed))]
        or [room for room in keyed if wandering and room.level == wandering.level]
        or keyed
        or [room for room in rooms if fold(room.name) == fold(typed) != ""]
        or [room for room in rooms if not key.isdecimal() and fold(typed) and fold(typed) in fold(room.name)]
    )
    if len(found) == 1:
        return found[0]
    if not found:
        raise Refusal(f"This adventure has no room {quoted(typed)}. /room list has them all.")
    choices = {title_of(room): room.number for room in found}
    raise Ambiguous(f"{quoted(typed)} could be {listed(choices, 'or')}. Which do you mean?", typed, choices)


def title_of(room: Room) -> str:
    return f"Room {room.number}: {room.name}" if room.name else f"Room {room.number}"


def add(transaction: Transaction, key: str, name: str = "", monsters: str = "", notes: str = "") -> Room:
    transaction.require_gm("add rooms")
    adventure = adventures.current_or_first(transaction)
    occupants = stocking.read_occupants(transaction, monsters)
    room = Room(clean_key(key), clean_note(name), clean_text(notes), occupants, adventure.id)
    if room.id in transaction.game.rooms:
        raise Refusal(f"{adventure.name} has a room {room.key} already. Change it with /room edit.")
    adventures.put_rooms(transaction, [room])
    return room


def edit(
    transaction: Transaction, room: Room, name: str | None = None, monsters: str | None = None, notes: str | None = None
) -> Room:
    edited = room
    if monsters is not None and monsters.split() != stocking.write_occupants(room.monsters).split():
        edited = stocking.restocked(transaction, room, stocking.read_occupants(transaction, monsters, room.monsters))
    edited = replace(
        edited,
        name=room.name if name is None else clean_note(name),
        text=room.text if notes is None else clean_text(notes),
    )
    is_the_same_list = stocking.write_occupants(edited.monsters) == stocking.write_occupants(room.monsters)
    if monsters and is_the_same_list and notes is None:  # naming them again means those saved since
        edited = stocking.restocked(transaction, edited, stocking.with_saved_stats(transaction, edited.monsters))
    if edited == room:
        raise Refusal(f"That changes nothing in room {room.number}.")
    adventures.put_rooms(transaction, [edited])
    return edited


def mend(transaction: Transaction, room: Room, place: int, count: str | None, known_as: str = "") -> Room:
    """Settle a guess: give that occupant a number or another monster's stats, or with no count take it out."""
    occupants = list(room.monsters)
    if count is None:
        del occupants[place]
    else:
        parse_amount(count, "count")
        occupants[place] = replace(occupants[place], count=count, guesses=())
        if known_as:
            like = stocking.of_known(transaction, library.look_up(known_as, *in_play.bestiaries(transaction)), count)
            occupants[place] = replace(like, name=occupants[place].name)
    transaction.put(mended := stocking.restocked(transaction, room, occupants))
    return mended


def settle_guesses(transaction: Transaction, room: Room, keep: bool) -> Room:
    """Accept or drop all that was guessed. A creature with no stats cannot be accepted, so keeping leaves its mark."""
    sure = (one for one in room.monsters if keep or (not one.guesses and stocking.stats_of(transaction, one)))
    transaction.put(settled := stocking.restocked(transaction, room, [replace(one, guesses=()) for one in sure]))
    return settled


def reset(transaction: Transaction, room: Room) -> Room:
    if not room.entered:
        raise Refusal(f"Room {room.number} is as it was keyed already.")
    transaction.put(fresh := replace(room, entered=0, groups=(), meeting=None))
    return fresh


def remove(transaction: Transaction, key: str) -> Changed:
    transaction.drop(room := find(transaction, key))
    return Changed(f"{title_of(room)} removed", prepared=True)


def clean_key(text: str) -> str:
    key = one_line(_bare_key(text)).rstrip(".:)")
    if not fold(key):
        raise Refusal("A room's key needs a letter or digit, like 6, B or 6c.")
    limits.at_most(max(len(key), len(fold(key))), limits.ROOM_KEY, "characters in a room's key")
    return key


def clean_text(text: str) -> str:
    cleaned = "\n".join(map(one_line, text.strip().splitlines()))
    limits.at_most(len(cleaned), limits.ROOM_TEXT, "characters in a room's text")
    return cleaned


def _bare_key(text: str) -> str:
    return _BEFORE_KEY.sub("", text)


def _compact(key: str) -> str:
    """Make `6 c` the same as `6c`, but not `2-6` the same as `26`."""
    return re.sub(r"(?<=\D) | (?=\D)", "", fold(key))
