"""What /character import and /monster import share."""

from collections.abc import Callable
from typing import TypeVar

import discord

from bot.rules.refusal import Refusal
from bot.service.events import Changed
from bot.service.scene import Work
from cogs.cards.card import Card, File, Tone
from cogs.cards.text import safe
from cogs.desk import Desk, send

T = TypeVar("T")

_HOW = "Fill in this template with a row for each, save it as CSV UTF-8, and send it as the command's file."


async def import_sheet(
    desk: Desk,
    interaction: discord.Interaction,
    file: discord.Attachment | None,
    template: File,
    read: Callable[[bytes], T],
    store: Callable[[Work, T], Changed],
) -> None:
    if file is None:
        await send(
            interaction, Card("📄 Import from a spreadsheet", [_HOW], Tone.TABLE, files=[template], private=True)
        )
        return
    try:
        content = await desk.download(file)
        rows = await desk.costly(interaction, lambda: read(content))
    except Refusal as refusal:
        lines = [*map(safe, str(refusal).splitlines()), "", "The attached template shows the columns."]
        await send(interaction, Card("Nothing was imported", lines, Tone.MIDDLING, files=[template], private=True))
    else:
        await desk.play(interaction, lambda work: store(work, rows))


def template(name: str, text: str) -> File:
    return File(f"{name}.csv", text.encode("utf-8-sig"))  # the mark makes Excel read it, and save it, as UTF-8
