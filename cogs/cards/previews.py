"""What a pasted stat block was read as, before anything is added."""

from bot.importing.reading import AcScale, WhichHitDice
from bot.rules.reduction import statline
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import listed
from bot.service.pasting import UNNAMED, Candidate, Paste
from cogs.cards import creatures
from cogs.cards.card import Button, Card, Menu, Row, Style, Tone, tap
from cogs.cards.text import bold, safe

SCALES = {
    AcScale.DESCENDING: "descending from 9",
    AcScale.FROM_19: "ascending, taken from 19",
    AcScale.FROM_20: "ascending, taken from 20",
    AcScale.FROM_0: "counting up from 0",
}


def preview_card(paste_id: int, paste: Paste, candidates: list[Candidate]) -> Card:
    lines = [line for candidate in candidates for line in (*_candidate_lines(candidate, paste), "")][:-1]
    summary = [f"{bold(c.monster.name)} {safe(creatures.stat_line(c.monster.stats))}" for c in candidates]
    buttons = [
        Button("Add", tap("paste-add", paste_id, 0), Style.PRIMARY),
        Button("Add hidden", tap("paste-add", paste_id, 1)),
        Button("Save for later", tap("paste-save", paste_id)),
        Button("Edit", tap("paste-edit", paste_id)),
    ]
    scales = [Button(f"AC is {words}", tap("paste-scale", paste_id, scale)) for scale, words in SCALES.items()]
    rows: list[Row] = [buttons, Menu("Switch the AC scale…", scales)]
    return Card("📋 Is this right?", lines, Tone.TABLE, ["Nothing is added yet."], summary, rows, private=True)


def _candidate_lines(candidate: Candidate, paste: Paste) -> list[str]:
    monster, reading = candidate.monster, candidate.reading
    lines = [f"{bold(monster.name)}{f' × {safe(candidate.number)}' * (candidate.number != '1')}"]
    lines += creatures.stat_lines(monster.stats)
    classic = reading.stormhack is None
    if classic and not isinstance(monster.stats, Stats):
        lines.append(f"Converted from {statline.write(reading.stats)}")
    if reading.defaults and classic:
        lines.append(f"⚠️ Not in the block, so by default: {listed(reading.defaults)}")
    if classic and "AC" not in reading.defaults and (reading.scale_assumed or paste.scale):
        lines.append(f"{'⚠️ AC assumed to be' if reading.scale_assumed else 'AC read as'} {SCALES[reading.scale]}")
    lines += [f"⚠️ {safe(guess)}" for guess in reading.guesses]
    if paste.stats:
        lines.append(f"✏️ Your corrections: {safe(paste.stats)}")
    return [*lines, "⚠️ The block gives no name. Tap Edit to give one."] if monster.name == UNNAMED else lines


def which_hit_dice_card(paste_id: int, question: WhichHitDice) -> Card:
    entries = [Button(f"HD {hd}", tap("paste-hd", paste_id, hd)) for hd in question.choices]
    rows: list[Row] = [Menu("Choose its hit dice…", entries), [Button("Edit", tap("paste-edit", paste_id))]]
    return Card("📋 Which hit dice?", [safe(str(question))], Tone.MIDDLING, rows=rows, private=True)
