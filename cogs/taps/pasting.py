"""The form and the preview of a pasted stat block."""

from discord import Interaction
from msgspec.structs import replace

from bot.importing.reading import AcScale, WhichHitDice
from bot.rules import limits
from bot.service import pasting
from bot.service.pasting import Paste
from cogs.cards import fitting
from cogs.cards.card import tap
from cogs.cards.fitting import Field
from cogs.cards.previews import preview_card, which_hit_dice_card
from cogs.desk import Desk, send, tapped_privately
from cogs.replies import Reply
from cogs.taps.router import answers, on_tap


async def open_form(interaction: Interaction, paste: Paste, paste_id: int = 0) -> None:
    fields = [
        Field("text", "Stat block", paste.text, limits.PASTE_LENGTH, long=True, hint="As it is published"),
        Field("name", "Name", paste.name, limits.NAME_LENGTH, required=False, hint="If the block has none"),
        Field("count", "How many", paste.count, 20, required=False, hint="A number, or dice like 2d4"),
        Field("stats", "Corrections", paste.stats, 200, required=False, hint="Stats to override, like AC5 HD3"),
    ]
    form = fitting.form("Paste a monster", tap("paste-form", paste_id, paste.scale or ""), fields)
    await Reply.to(interaction).ask(form)


async def preview(desk: Desk, interaction: Interaction, paste: Paste, paste_id: int = 0) -> None:
    scene, paste_id = await desk.scene(interaction), paste_id or interaction.id
    try:
        card = preview_card(paste_id, paste, pasting.read(scene, paste))
    except WhichHitDice as question:
        card = which_hit_dice_card(paste_id, question)
    await scene.memos.put(paste_id, paste)
    await send(interaction, card, in_place=tapped_privately(interaction))


@on_tap("paste-form")
async def submitted(desk: Desk, interaction: Interaction, paste_id: int, scale: str) -> None:
    typed = answers(interaction)
    old = await pasting.recall(await desk.scene(interaction), paste_id) if paste_id else Paste("")
    text, name, count, stats = (typed.get(key, "") for key in ("text", "name", "count", "stats"))
    paste = Paste(
        text, name, count, AcScale(scale) if scale else None, old.hd if old.text.strip() == text else None, stats
    )
    await preview(desk, interaction, paste, paste_id)


@on_tap("paste-edit")
async def edit(desk: Desk, interaction: Interaction, paste_id: int) -> None:
    await open_form(interaction, await pasting.recall(await desk.scene(interaction), paste_id), paste_id)


@on_tap("paste-scale")
async def switch_scale(desk: Desk, interaction: Interaction, paste_id: int, scale: AcScale) -> None:
    paste = await pasting.recall(await desk.scene(interaction), paste_id)
    await preview(desk, interaction, replace(paste, scale=scale), paste_id)


@on_tap("paste-hd")
async def choose_hit_dice(desk: Desk, interaction: Interaction, paste_id: int, hd: str) -> None:
    paste = await pasting.recall(await desk.scene(interaction), paste_id)
    await preview(desk, interaction, replace(paste, hd=hd), paste_id)


@on_tap("paste-add")
async def add(desk: Desk, interaction: Interaction, paste_id: int, hidden: int) -> None:
    await desk.play(interaction, lambda work: pasting.add(work, paste_id, bool(hidden)))


@on_tap("paste-save")
async def save(desk: Desk, interaction: Interaction, paste_id: int) -> None:
    await desk.play(interaction, lambda work: pasting.save(work, paste_id))
