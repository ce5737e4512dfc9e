"""What every cog and button needs: who is calling, the service, and the way back to them."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.rules import limits
from bot.rules.refusal import Refusal
from bot.service.core import Outcome, Service, UseCase
from bot.service.events import Entry
from bot.service.scene import Caller, Scene
from bot.service.throttle import FORECAST_COST, Throttle
from cogs.cards.card import Card
from cogs.cards.controls import outcome_card
from cogs.cards.entries import entry_card
from cogs.replies import DELIVERY_ERRORS, Reply
from cogs.trackers import Trackers

T = TypeVar("T")

_REMEMBERED_INTERACTIONS = 4096
_MOST_QUEUED = 20


def caller_of(interaction: discord.Interaction) -> Caller:
    channel = interaction.channel
    only_users_own = interaction.is_user_integration() and not interaction.is_guild_integration()
    return Caller(
        server=0 if only_users_own else interaction.guild_id or 0,
        channel=interaction.channel_id or 0,
        user=interaction.user.id,
        name=interaction.user.display_name,
        parent=channel.parent_id if isinstance(channel, discord.Thread) else 0,
        manages_channel=interaction.permissions.manage_channels or interaction.permissions.administrator,
        interaction=interaction.id,
    )


async def send(interaction: discord.Interaction, card: Card, in_place: bool = False) -> None:
    await Reply.to(interaction).send(card, in_place)


async def send_bare(interaction: discord.Interaction, entry: Entry) -> None:
    await send(interaction, entry_card(entry, numbers=True))


def tapped_privately(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


class Desk:
    def __init__(self, service: Service, trackers: Trackers) -> None:
        self.service, self.trackers = service, trackers
        self.command_ids: dict[str, int] = {}
        self._throttle = Throttle()
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._in_flight: set[asyncio.Task[object]] = set()
        # Python runs one thread at a time, so more would only slow the event loop. Forecasts get their own so
        # that a picture never waits behind one.
        self._brief_work, self._long_work = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._long_queue = 0
        self._turns: WeakValueDictionary[tuple[int, bool], asyncio.Lock] = WeakValueDictionary()

    def admit(self, interaction: discord.Interaction) -> bool:
        """Called first by the task that will answer. False for a second delivery of the same interaction."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        reply = interaction.extras["reply"] = Reply(interaction)
        task = asyncio.current_task()
        assert task is not None
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        task.add_done_callback(lambda _: reply.close())
        return True

    async def close(self) -> None:
        """Finish what is in flight, within the ten seconds that Docker and systemd users expect."""
        # Actions are refused only afterwards, since a command in flight may not have reached its own yet.
        await self._drain(seconds=4)
        self.service.closing = True
        await self._drain(seconds=2)
        await self.trackers.finish(seconds=2)
        for straggler in self._in_flight:
            straggler.cancel()
        for executor in (self._brief_work, self._long_work):
            executor.shutdown(wait=False, cancel_futures=True)

    async def _drain(self, seconds: float) -> None:
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=seconds)

    async def scene(self, interaction: discord.Interaction) -> Scene:
        return await self.service.scene(caller_of(interaction))

    async def scene_if_any(self, interaction: discord.Interaction) -> Scene | None:
        return await self.scene(interaction) if await self.service.table_id(caller_of(interaction)) else None

    async def act(self, interaction: discord.Interaction, use_case: UseCase, dice: str | None = None) -> Outcome:
        outcome = await self.service.act(caller_of(interaction), use_case, dice)
        self.trackers.follow(interaction, outcome)
        return outcome

    async def play(self, interaction: discord.Interaction, use_case: UseCase, dice: str | None = None) -> None:
        """The whole of an ordinary command: commit the action, then send its card."""
        await send(interaction, outcome_card(await self.act(interaction, use_case, dice)))

    async def announce(self, interaction: discord.Interaction, outcome: Outcome) -> None:
        self.trackers.follow(interaction, outcome)
        await send(interaction, outcome_card(outcome))

    async def costly(self, interaction: discord.Interaction, work: Callable[[], T], long: bool = False) -> T:
        """Run it away from the event loop, and count it against the user's rate."""
        if long and self._long_queue >= _MOST_QUEUED:
            raise Refusal("I have too many forecasts to play just now. Try again in a minute.")
        self._throttle.spend(interaction.user.id, FORECAST_COST if long else 1)
        if long:
            Reply.to(interaction).defer()
        self._long_queue += long
        try:
            # One at a time for each user, so that others wait behind one of a flood and not behind all of it.
            async with self._turns.setdefault((interaction.user.id, long), asyncio.Lock()):
                executor = self._long_work if long else self._brief_work
                return await asyncio.get_running_loop().run_in_executor(executor, work)
        finally:
            self._long_queue -= long

    def may_spend(self, interaction: discord.Interaction) -> bool:
        return not self._throttle.wait(interaction.user.id)

    async def download(self, file: discord.Attachment) -> bytes:
        if file.size > limits.FILE_BYTES:
            raise Refusal(f"The limit for a file is 5 MB, and that one is {file.size / 2**20:.2f} MB.")
        try:
            return await file.read()
        except DELIVERY_ERRORS:
            raise Refusal("Discord would not give me that file. Upload it again.") from None


class DeskCog(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
