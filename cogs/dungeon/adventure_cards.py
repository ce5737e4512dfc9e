"""The GM's cards of whole adventures: the list, an import's preview, and the wandering monsters."""

import asyncio
from collections import Counter

from discord import Interaction

from bot.rules.dungeon.wandering import wandering_table
from bot.rules.refusal import listed
from bot.rules.text import fold
from bot.service.dungeon import adventures, delving, importing, wanderers
from bot.service.dungeon.meetings import sized
from bot.service.engine.table_view import TableView
from cogs.dungeon import room_buttons, room_lines
from cogs.history.buttons import undo_buttons
from cogs.runtime.buttons import on_tap
from cogs.runtime.card import ONLY_A_PREVIEW, Button, Card, Menu, Row, Style, Tone
from cogs.runtime.render import cut
from cogs.runtime.runner import InteractionRunner, send
from cogs.runtime.text import bold, counted, dotted, safe

_SAMPLE = 12  # rooms of each sort that a preview shows


def adventures_card(view: TableView) -> Card:
    known, current = adventures.listing(view), view.game.adventure
    sizes = Counter(room.adventure for room in view.game.rooms.values())
    lines = [
        dotted(bold(one.name), counted(sizes[one.id], "room"), "current" if one is current else "") for one in known
    ]
    others = [Button(one.name, use.id(one.name)) for one in known if one is not current]
    rows: list[Row] = [Menu("Play another…", others)] if others else []
    empty = ["Start one with /adventure import or /room add."]
    return Card(f"🗺️ {counted(len(known), 'adventure')}", lines or empty, Tone.TABLE, rows=rows, private=True)


def preview_card(view: TableView, preview: importing.Preview) -> Card:
    stocked = [room for room in preview.rooms if room.monsters]
    doubted = [room for room in stocked if room_lines.doubt_lines(view, room.monsters)]
    sure = [room for room in stocked if not room_lines.doubt_lines(view, room.monsters)]
    kinds = {fold(one.name) for room in stocked for one in room.monsters}
    lines = [
        f"**{counted(len(preview.rooms), 'room')}**, {len(stocked)} with monsters, of {counted(len(kinds), 'kind')}."
    ]
    lines += [
        f"👣 {safe(cut(table.name, 60))}: {safe(table.die)}, {counted(len(table.rows), 'row')}"
        for table in preview.adventure.wandering[:5]
    ] or ["No wandering table, so the basic rules' will serve."]
    lines += [f"⚠️ {safe(guess)}" for guess in preview.guesses[:5]]
    for heading, rooms in (("Monsters", sure), (f"⚠️ Guesses, in {counted(len(doubted), 'room')}", doubted)):
        lines += ["", f"__{heading}__"] if rooms else []
        lines += [dotted(bold(r.number), safe(cut(room_lines.as_keyed(r.monsters), 70))) for r in rooms[:_SAMPLE]]
        lines += [f"… and {len(rooms) - _SAMPLE} more"] if rooms[_SAMPLE:] else []
    footer = [ONLY_A_PREVIEW + (" A guess stays marked in its room, where Mend settles it." if doubted else "")]
    rows: list[Row] = [[Button("Add", add.id(preview.id), Style.PRIMARY)]]
    return Card(f"📖 {safe(preview.adventure.name)}", lines, Tone.TABLE, footer, rows=rows, private=True)


def wandering_card(view: TableView, undo: int = 0) -> Card:
    own, level, adventure = wanderers.list_in_use(view), wanderers.of(view).level, view.game.adventure
    if own:
        lines = [dotted(bold(own.name), safe(own.die)), *(f"⚠️ {safe(guess)}" for guess in own.guesses)]
        for row in own.rows:
            faces = str(row.low) if row.low == row.high else f"{row.low}-{row.high}"
            lines.append(dotted(faces, safe(cut(room_lines.as_keyed(row.monsters) or row.text, 100))))
    else:
        lines = [dotted(f"**Level {level} of the basic rules**", "1d20")]
        rows = enumerate(wandering_table(level), 1)
        lines += [dotted(str(face), safe(sized(listed(row.monsters, "or", 2), row.count))) for face, row in rows]
    footer = ["/dungeon wanderers list sets your own, and list:default takes it away."]
    card = Card("👣 Who wanders here", lines, Tone.TABLE, footer, private=True)
    if adventure:
        others = [
            Button(t.name, choose_list.id(adventure.id, n)) for n, t in enumerate(adventure.wandering) if t != own
        ]
        card.rows += [Menu("Use one of the adventure's tables…", others)] if others else []
    card.rows.append(undo_buttons(undo))
    return card


@on_tap("adventure-add")
async def add(runner: InteractionRunner, interaction: Interaction, preview: int) -> None:
    interaction.extras["costly"] = True
    outcome = await runner.act(interaction, lambda transaction: importing.add(transaction, preview))
    card = await asyncio.to_thread(room_buttons.rooms_card, outcome.view, 0, entering=True)
    card.lines[:0] = ["**Added.** Only a GM sees any of it.", ""]
    starting = [] if outcome.view.delve else [Button("Start the dungeon", start.id(), Style.PRIMARY)]
    card.rows.append([*starting, *undo_buttons(outcome.entry.id)])
    await send(interaction, card, in_place=True)


@on_tap("dungeon-start")
async def start(runner: InteractionRunner, interaction: Interaction) -> None:
    await runner.play(interaction, delving.start)


@on_tap("adventure-use")
async def use(runner: InteractionRunner, interaction: Interaction, name: str) -> None:
    outcome = await runner.act(interaction, lambda transaction: adventures.use(transaction, name))
    await send(interaction, adventures_card(outcome.view), in_place=True)


@on_tap("wanderers-use")
async def choose_list(runner: InteractionRunner, interaction: Interaction, adventure: int, place: int) -> None:
    outcome = await runner.act(interaction, lambda transaction: wanderers.choose_list(transaction, adventure, place))
    await send(interaction, wandering_card(outcome.view, outcome.entry.id), in_place=True)
