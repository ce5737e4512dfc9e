"""The way in: finds the caller's table, runs one use case on it, and commits what that did."""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.rules.creature import Creature
from bot.rules.dice.source import TableDice, read_faces
from bot.rules.house import DEFAULT_RULES
from bot.rules.refusal import Refusal
from bot.service.events import Entry, Event, Fixed
from bot.service.scene import Caller, NoTable, Scene, Work
from bot.storage.database import Database
from bot.storage.games import Games
from bot.storage.journal import Images
from bot.storage.records import Change, Encounter, Table

UseCase = Callable[[Work], Event | Fixed | Awaitable[Event | Fixed]]


class Outcome(NamedTuple):
    entry: Entry
    scene: Scene  # as the action left it
    channels: set[int]  # whose fights it touched


class Service:
    def __init__(self, database: Database) -> None:
        self._database, self._games = database, Games(database)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.closing = False

    async def table_id(self, caller: Caller) -> int | None:
        if not caller.server:
            return None
        own = await self._games.table_id(caller.channel)
        return own or (await self._games.table_id(caller.parent) if caller.parent else None)

    async def scene(self, caller: Caller) -> Scene:
        """For looking. It takes no lock while the table is in memory, and never changes afterwards."""
        scene = await self.scene_at(await self._required_table_id(caller), caller)
        if scene.game.table is None:
            raise NoTable
        return scene

    async def scene_at(self, table_id: int, caller: Caller) -> Scene:
        if (game := self._games.cached(table_id)) is None:
            async with self._lock(table_id):
                game = await self._games.load(table_id)
        return Scene(caller, game, self._database)

    async def act(self, caller: Caller, use_case: UseCase, dice: str | None = None) -> Outcome:
        return await self._act(await self._required_table_id(caller), caller, use_case, dice)

    async def found(self, caller: Caller, use_case: UseCase) -> Outcome:
        """Run an action that makes a table in the caller's channel."""
        await self.require_no_table(caller)
        return await self._act(caller.channel, caller, use_case, None)

    async def require_no_table(self, caller: Caller) -> None:
        _require_server(caller)
        if await self._games.table_id(caller.channel):
            raise Refusal("This channel already has a table, and a table is never replaced. /help says how to play.")
        if await self.table_id(caller) and (await self.scene(caller)).encounter:
            raise Refusal("A fight is running in this thread. End it before giving the thread a table of its own.")

    async def act_even_without_table(self, caller: Caller, use_case: UseCase) -> Outcome:
        """For redo, since the action that it brings back may be the table's setting up."""
        _require_server(caller)
        return await self._act(await self.table_id(caller) or caller.channel, caller, use_case, None)

    async def delete_table(self, caller: Caller, check: Callable[[Scene], Awaitable[None]]) -> None:
        table_id = await self._required_table_id(caller)
        async with self._lock(table_id):
            await check(Scene(caller, await self._games.load(table_id), self._database))
            await self._games.delete(table_id)

    async def _act(self, table_id: int, caller: Caller, use_case: UseCase, dice: str | None) -> Outcome:
        if self.closing:
            raise Refusal("I am restarting, so nothing was changed. Try again in a moment.")
        entered = read_faces(dice)
        async with self._lock(table_id):
            work = Work(caller, await self._games.load(table_id), self._database, TableDice(entered))
            if entered:
                _require_leave_to_enter_dice(work)
            result = use_case(work)
            entry = entry_for(caller, await result if inspect.isawaitable(result) else result, work.dice)
            rules = work.game.table.rules if work.game.table else DEFAULT_RULES
            entry = replace(entry, id=work.action, rules=rules, secret=work.secret, parent=work.parent)
            changes, journal = work.game.changes(), work.journal
            images = Images(changes, (*work.dice.thrown, *work.dice.spare), work.reading)
            statements = [
                journal.log(work.action, caller.channel, caller.interaction, work.parent, entry),
                *(work.marks or journal.push(work.action, caller.channel, images)),
                *journal.prune(work.action),
            ]
            await self._games.save(work.game, work.action, changes, statements)
        return Outcome(entry, work, _fights_touched(work, changes))

    async def _required_table_id(self, caller: Caller) -> int:
        _require_server(caller)
        if (table_id := await self.table_id(caller)) is None:
            raise NoTable
        return table_id

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def entry_for(caller: Caller, result: Event | Fixed, dice: TableDice) -> Entry:
    event, fix = result if isinstance(result, Fixed) else (result, None)
    by_hand = tuple(face.shows for face in dice.thrown if face.by_hand)
    return Entry(caller.user, caller.name, int(time.time()), event, by_hand, tuple(dice.unused), fix)


def roll_bare(caller: Caller, use_case: Callable[[TableDice], Event], dice: str | None) -> Entry:
    """A roll on bare numbers, which has no table and is not stored."""
    source = TableDice(read_faces(dice))
    return entry_for(caller, use_case(source), source)


def _require_server(caller: Caller) -> None:
    if not caller.server:
        raise Refusal(
            "Tables live in the channels of a server that has added me. Here you can use /roll, and bare numbers: "
            "/attack th:19 ac:6, /save sv:16, /hd-check hd:2+1 tally:7 or /strike score:13 ac:3."
        )


def _require_leave_to_enter_dice(work: Work) -> None:
    allowed = work.table.rules.entered_dice
    if allowed == "off" or (allowed == "gm" and not work.is_gm):
        who = "nobody" if allowed == "off" else "only the GM"
        raise Refusal(f"At this table {who} may enter dice (house rule entered-dice). Leave out dice, and I roll.")


def _fights_touched(work: Work, changes: tuple[Change, ...]) -> set[int]:
    channels = {work.caller.channel} if work.encounter else set()
    for row in (row for change in changes for row in (change.before, change.after)):
        if isinstance(row, Creature | Encounter):
            channels.add(row.channel)
        elif isinstance(row, Table):
            channels.update(fight.channel for fight in work.game.encounters.values() if not fight.ended)
    return channels - {0}
