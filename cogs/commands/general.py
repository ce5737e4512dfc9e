"""The commands that need no table."""

from discord import Interaction, app_commands

from bot.rules.dice.rolling import roll_times
from bot.rules.dice.source import FairDice
from bot.rules.text import clean_note
from cogs.cards.help import TOPICS, help_card
from cogs.cards.rolls import roll_card
from cogs.commands.options import anywhere
from cogs.desk import DeskCog, caller_of, send


class General(DeskCog):
    @app_commands.command(description="Roll any dice")
    @app_commands.describe(
        expression="Like 2d6+1, 4d6kh3, d6!, d% or 2-in-6",
        label="What the roll is for",
        times="Roll it this many times",
        secret="Only you see it",
    )
    @anywhere
    async def roll(
        self, interaction: Interaction, expression: str, label: str = "", times: int = 1, secret: bool = False
    ) -> None:
        await send(interaction, roll_card(roll_times(expression, times, FairDice()), clean_note(label), secret))

    @app_commands.command(description="How to play, in a few lines")
    @app_commands.describe(topic="What you want to know about")
    @app_commands.choices(topic=[app_commands.Choice(name=topic, value=topic) for topic in TOPICS])
    @anywhere
    async def help(self, interaction: Interaction, topic: str | None = None) -> None:
        scene, in_server = await self.desk.scene_if_any(interaction), bool(caller_of(interaction).server)
        await send(interaction, help_card(scene, in_server, topic, self.desk.command_ids))
