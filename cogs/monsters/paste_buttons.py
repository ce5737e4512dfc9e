"""The form and the preview of a pasted stat block."""

from collections import Counter
from collections.abc import Sequence

from discord import Interaction
from msgspec.structs import replace

from bot.importing.reading import AcScale, WhichHitDice
from bot.rules import limits
from bot.rules.refusal import Refusal
from bot.service.engine.table_view import TableView
from bot.service.monsters import pasting
from bot.service.monsters.pasting import Candidate, Paste
from cogs.creatures.lines import stat_line
from cogs.monsters.paste_lines import SCALES, preview_lines
from cogs.runtime import forms, render
from cogs.runtime.buttons import answers, on_tap
from cogs.runtime.card import MENU_LENGTH, ONLY_A_PREVIEW, Button, Card, Menu, Row, Style, Tone
from cogs.runtime.render import FormField
from cogs.runtime.replies import Reply
from cogs.runtime.runner import InteractionRunner, turn_to
from cogs.runtime.text import dotted, safe

_TITLE = "Paste a monster"


async def open_form(interaction: Interaction, paste: Paste, paste_id: int = 0, names: Sequence[str] = ()) -> None:
    """Open the form. With several `names`, it has a line for each."""
    await Reply.to(interaction).ask(
        render.form(_TITLE, submitted.id(paste_id, paste.scale or ""), _fields(paste, names))
    )


def _fields(paste: Paste, names: Sequence[str] = ()) -> list[FormField]:
    text = FormField("text", "Stat block", paste.text, limits.PASTE_LENGTH, long=True, hint="As it is published")
    if len(names) > 1:
        return [
            text,
            FormField(
                "name",
                "Names",
                "\n".join(names),
                required=False,
                long=True,
                hint="One to a line. Goblin x6 gives a count too",
            ),
        ]
    return [
        text,
        FormField("name", "Name", paste.name, 200, required=False, hint="If the block has none"),
        FormField("count", "How many", paste.count, 20, required=False, hint="A number, or dice like 2d4"),
        FormField(
            "stats",
            "Corrections",
            paste.stats,
            200,
            required=False,
            hint="Stats to override, as the preview writes them: AC5 HD3",
        ),
    ]


async def preview(runner: InteractionRunner, interaction: Interaction, paste: Paste, paste_id: int = 0) -> None:
    view, paste_id = await runner.view(interaction), paste_id or interaction.id
    try:
        card = preview_card(paste_id, paste, pasting.read(view, paste), not view.stats_secret)
    except WhichHitDice as question:
        card = which_hit_dice_card(paste_id, question)
    await view.metadata.put(paste_id, paste)
    await turn_to(interaction, card)


async def first_preview(runner: InteractionRunner, interaction: Interaction, paste: Paste) -> None:
    """Preview text that came without the form. If it is refused, offer it in the form, where it fits."""
    (await runner.view(interaction)).require_gm("paste monsters")
    try:
        await preview(runner, interaction, paste)
    except Refusal as refusal:
        fields = _fields(paste)
        if any(render.length(field.value) > field.most for field in fields):
            raise
        await forms.give_back(interaction, refusal, _TITLE, submitted.id(0, paste.scale or ""), fields)


@on_tap("paste-form")
async def submitted(runner: InteractionRunner, interaction: Interaction, paste_id: int, scale: str) -> None:
    typed = answers(interaction)
    view = await runner.view(interaction)
    old = await pasting.recall(view, paste_id) if paste_id else Paste("")
    text, name, count, stats = (typed.get(key, "") for key in ("text", "name", "count", "stats"))
    if old.text.strip() != text and name.splitlines() == _names_in(view, old):
        name = pasting.names_carried_over(view, old, text)  # the changed text has outdated the form's own list
    hd = old.hd if old.text.strip() == text else None
    only = old.only if old.only and len(_names_in(view, Paste(text))) == len(_names_in(view, old)) else 0
    paste = Paste(text, name, count, AcScale(scale) if scale else None, hd, stats, old.rival, only)
    try:
        await preview(runner, interaction, paste, paste_id)
    except Refusal as refusal:
        fields = _fields(paste, (name or typed.get("name", "")).splitlines())
        await forms.give_back(interaction, refusal, _TITLE, submitted.id(paste_id, scale), fields)


@on_tap("paste-edit")
async def edit(runner: InteractionRunner, interaction: Interaction, paste_id: int) -> None:
    view = await runner.view(interaction)
    paste = await pasting.recall(view, paste_id)
    await open_form(interaction, paste, paste_id, _names_in(view, paste))


def _names_in(view: TableView, paste: Paste) -> list[str]:
    """Return the names of a paste's monsters, if there are several."""
    names = pasting.name_lines(view, paste)
    return names if len(names) > 1 else []


@on_tap("paste-scale")
async def switch_scale(runner: InteractionRunner, interaction: Interaction, paste_id: int, scale: AcScale) -> None:
    paste = await pasting.recall(await runner.view(interaction), paste_id)
    await preview(runner, interaction, replace(paste, scale=scale), paste_id)


@on_tap("paste-hd")
async def choose_hit_dice(runner: InteractionRunner, interaction: Interaction, paste_id: int, hd: str) -> None:
    paste = await pasting.recall(await runner.view(interaction), paste_id)
    await preview(runner, interaction, replace(paste, hd=hd), paste_id)


@on_tap("paste-name")
async def choose_name(runner: InteractionRunner, interaction: Interaction, paste_id: int, mark: int) -> None:
    view = await runner.view(interaction)
    await preview(runner, interaction, pasting.with_rival(view, await pasting.recall(view, paste_id), mark), paste_id)


@on_tap("paste-only")
async def keep_only(runner: InteractionRunner, interaction: Interaction, paste_id: int, place: int) -> None:
    paste = await pasting.recall(await runner.view(interaction), paste_id)
    await preview(runner, interaction, replace(paste, only=place), paste_id)


@on_tap("paste-add")
async def add(runner: InteractionRunner, interaction: Interaction, paste_id: int, hidden: int) -> None:
    await runner.play(interaction, lambda transaction: pasting.add(transaction, paste_id, bool(hidden)))


@on_tap("paste-save")
async def save(runner: InteractionRunner, interaction: Interaction, paste_id: int) -> None:
    await runner.play(interaction, lambda transaction: pasting.save(transaction, paste_id))


def preview_card(paste_id: int, paste: Paste, candidates: list[Candidate], notes_are_public: bool = True) -> Card:
    lines, summary = preview_lines(candidates, paste, notes_are_public)
    buttons = [
        Button("Add", add.id(paste_id, 0), Style.PRIMARY),
        Button("Add hidden", add.id(paste_id, 1)),
        Button("Save for later", save.id(paste_id)),
        Button("Edit", edit.id(paste_id)),
    ]
    scales = [Button(f"AC is {words}", switch_scale.id(paste_id, scale)) for scale, words in SCALES.items()]
    rows: list[Row] = [buttons, Menu("Switch the AC scale…", scales)]
    names = [
        Button(rival.name + (f" × {rival.count}" if rival.count != "1" else ""), choose_name.id(paste_id, rival.mark))
        for rival in candidates[0].reading.rivals
    ]
    rows += [Menu("Choose another creature in the text…", names)] if names else []
    rows += [_one_of_several(paste_id, paste, candidates)] if len(candidates) > 1 else []
    return Card("📋 Is this right?", lines, Tone.TABLE, [ONLY_A_PREVIEW], summary, rows, private=True)


def _one_of_several(paste_id: int, paste: Paste, candidates: list[Candidate]) -> Menu:
    names = Counter(one.monster.name for one in candidates)
    entries = [Button("All of them", keep_only.id(paste_id, 0))] if paste.only else []
    entries += [
        Button(
            dotted(f"Only {one.monster.name}", stat_line(one.monster.stats) if names[one.monster.name] > 1 else ""),
            keep_only.id(paste_id, place),
        )
        for place, one in enumerate(candidates, 1)
        if place != paste.only
    ]
    return Menu("Take only one…", entries[:MENU_LENGTH])


def which_hit_dice_card(paste_id: int, question: WhichHitDice) -> Card:
    entries = [Button(f"HD {hd}", choose_hit_dice.id(paste_id, hd)) for hd in question.choices]
    rows: list[Row] = [Menu("Choose its hit dice…", entries), [Button("Edit", edit.id(paste_id))]]
    return Card("📋 Which hit dice?", [safe(str(question))], Tone.MIDDLING, rows=rows, private=True)
