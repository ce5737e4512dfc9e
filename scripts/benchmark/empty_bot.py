"""The limit for any discord.py bot: it answers /attack with a fixed embed, and stores nothing."""

import logging
import os

import discord

_EMBED = discord.Embed(title="Hit", description="d20 **14** + AC 6 = 20 against TH 19\nGoblin 1: Tally 3")


def main(_: list[str]) -> None:
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def attack(interaction: discord.Interaction, target: str, attacker: str) -> None:
        await interaction.response.send_message(embed=_EMBED)

    client.run(os.environ["DISCORD_TOKEN"], log_level=logging.INFO)
