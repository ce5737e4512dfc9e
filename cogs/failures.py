"""The one error handler, for commands, buttons and forms."""

import logging

import discord
from discord import app_commands

from bot.rules.refusal import Refusal
from bot.service.scene import NoTable
from bot.service.stormhack.strikes import SaveDue
from bot.service.undoing import InTheWay
from bot.storage.database import AlreadyStored
from cogs.cards import choices
from cogs.cards.card import Button, Card, Style, Tone, in_rows, tap
from cogs.cards.entries import in_brief
from cogs.cards.help import setup_buttons
from cogs.cards.text import safe
from cogs.replies import Reply

log = logging.getLogger(__name__)


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, AlreadyStored):
        return
    if isinstance(error, Refusal):
        card = _refusal_card(error)
    elif isinstance(error, app_commands.AppCommandError):
        log.warning("A command did not match its definition: %s", error)
        card = Card("That command has changed", ["Reload Discord, and try it again."])
    else:
        log.error("An interaction in channel %s failed", interaction.channel_id, exc_info=error)
        card = Card("Something went wrong on my side", ["Look at /encounter show before you try it again."], Tone.BAD)
    card.private = True
    if "reply" in interaction.extras:
        await Reply.to(interaction).send(card)


def _refusal_card(refusal: Refusal) -> Card:
    card = Card("Not done", [safe(line) for line in str(refusal).splitlines()], Tone.MIDDLING)
    if isinstance(refusal, NoTable):
        card.title, card.rows = "No table here yet", [setup_buttons()]
        card.footer = ["Or use /table setup, or /table import for an exported game."]
    elif isinstance(refusal, InTheWay):
        card.lines += [f"- {in_brief(entry, refusal.numbers)}" for entry in refusal.later]
    elif isinstance(refusal, SaveDue):
        options = choices.save_options(refusal.hero)
        card.rows = in_rows(
            [Button(label, tap("save", refusal.hero.id, using), Style.GOOD) for label, using in options]
        )
    return card
