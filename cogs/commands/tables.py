from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import AppCommandChannel

from bot.rules.refusal import Refusal
from bot.service import house_rules, tables, transfer, undoing
from bot.storage.records import System
from cogs import suggestions
from cogs.cards import house
from cogs.cards.card import Button, Card, Style, Tone, tap
from cogs.cards.text import counted
from cogs.desk import DeskCog, caller_of, send
from cogs.taps import keeping


class _Linkable(app_commands.Transformer):
    """A channel as Discord resolved it, with the caller's permissions there, whether or not the bot can see it."""

    type = discord.AppCommandOptionType.channel
    channel_types = [discord.ChannelType[kind] for kind in ("text", "news", "forum", "voice")]  # noqa: RUF012

    async def transform(self, interaction: Interaction, value: AppCommandChannel) -> AppCommandChannel:
        return value


class Tables(DeskCog):
    table = app_commands.Group(name="table", description="Your group's game: its system, GMs and house rules")

    @table.command(description="Start a table in this channel, as its GM")
    @app_commands.describe(system="Old-School Reduction or StormHack")
    async def setup(self, interaction: Interaction, system: Literal["reduction", "stormhack"]) -> None:
        outcome = await self.desk.service.found(caller_of(interaction), lambda w: tables.set_up(w, System(system)))
        await self.desk.announce(interaction, outcome)

    @table.command(description="List the house rules, or as GM change one")
    @app_commands.describe(rule="Which house rule", value="Its new value")
    @app_commands.autocomplete(rule=suggestions.rule, value=suggestions.rule_value)
    async def rules(self, interaction: Interaction, rule: str | None = None, value: str | None = None) -> None:
        if value is None:
            scene = await self.desk.scene(interaction)
            shown = [house_rules.find_setting(scene, rule)] if rule else house_rules.settings(scene.table.system)
            await send(interaction, house.house_rules(scene.table, shown))
        elif rule is None:
            raise Refusal("Say which rule gets that value. /table rules on its own lists them.")
        else:
            await self.desk.play(interaction, lambda work: house_rules.change_rule(work, rule, value))

    @table.command(description="Add or remove a GM")
    @app_commands.describe(user="Who", remove="Take the role away instead")
    async def gm(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        if user.bot:
            raise Refusal("A bot cannot be a GM. Choose a person.")
        await self.desk.play(interaction, lambda work: tables.set_gm(work, user.id, user.display_name, remove))

    @table.command(description="Share this table with another channel")
    @app_commands.describe(channel="One that you can post in, with no table", remove="Unlink it instead")
    async def link(
        self,
        interaction: Interaction,
        channel: app_commands.Transform[AppCommandChannel, _Linkable],
        remove: bool = False,
    ) -> None:
        may_post = channel.permissions.administrator or (
            channel.permissions.view_channel and channel.permissions.send_messages
        )
        await self.desk.play(interaction, lambda work: tables.link(work, channel.id, channel.name, may_post, remove))

    @table.command(description="GM: the whole table as one private file")
    async def export(self, interaction: Interaction) -> None:
        await keeping.export(self.desk, interaction)

    @table.command(name="import", description="Bring an exported table to life here, as its GM")
    @app_commands.describe(file="The .json file from /table export")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await self.desk.service.require_no_table(caller_of(interaction))
        content = await self.desk.download(file)
        game = await self.desk.costly(interaction, lambda: transfer.read(content))
        outcome = await self.desk.service.found(caller_of(interaction), lambda w: transfer.import_table(w, game))
        await self.desk.announce(interaction, outcome)

    @table.command(description="GM: remove this table and all that is stored for it. Asks first")
    async def delete(self, interaction: Interaction) -> None:
        scene = await self.desk.scene(interaction)
        scene.require_gm("delete the table")
        holdings = f"{counted(len(scene.characters()), 'character')}, {counted(len(scene.game.saved), 'saved monster')}"
        lines = [
            f"This removes {holdings}, every fight and the log, in every channel of the table.",
            "**It cannot be undone.**",
        ]
        buttons = [
            Button("Export first", tap("export"), Style.PRIMARY),
            Button("Keep it", tap("keep-table")),
            Button("Delete for good", tap("delete-table", scene.game.last_action), Style.DANGER),
        ]
        await send(interaction, Card("Delete this table?", lines, Tone.BAD, rows=[buttons], private=True))

    @app_commands.command(description="GM: take back this channel's latest action")
    async def undo(self, interaction: Interaction) -> None:
        await self.desk.play(interaction, undoing.undo)

    @app_commands.command(description="GM: bring back what was undone, with the same dice")
    async def redo(self, interaction: Interaction) -> None:
        outcome = await self.desk.service.act_even_without_table(caller_of(interaction), undoing.redo)
        await self.desk.announce(interaction, outcome)
