"""Pasted stat blocks, as they are published or as we write them."""

from msgspec.structs import replace

from bot.importing.blocks.heading import read_heading
from bot.importing.blocks.layout import Block, find_blocks
from bot.importing.blocks.markup import plain_text
from bot.importing.blocks.own_lines import read_own_line
from bot.importing.blocks.published import read_published
from bot.importing.blocks.shorthand import labelled
from bot.importing.blocks.sizes import of_one_size
from bot.importing.blocks.tables import untabled
from bot.importing.reading import AcScale, Reading, WhichHitDice
from bot.rules import limits
from bot.rules.refusal import Refusal, quoted

_EXAMPLE = "Goblin: AC 6 [13], HD 1-1, Att 1 × spear (1d6), ML 7"


def read_blocks(text: str, scale: AcScale | None = None, hd: str | None = None) -> list[Reading]:
    """One reading for each monster. `scale` settles a lone AC, and `hd` answers WhichHitDice."""
    limits.at_most(len(text), limits.PASTE_LENGTH, "characters in a pasted block")
    plain, bare_attacks = labelled(untabled(plain_text(text)))
    blocks = find_blocks(plain)
    if not blocks:
        raise Refusal(
            "I found no stat block there. I looked for hit dice (HD or Hit Dice), with labels such as AC, Attacks, "
            f"Damage, THAC0, Move, Save and Morale. Paste something like: {_EXAMPLE}"
        )
    limits_of_blocks = [block.start for block in blocks[1:]] + [len(plain)]
    readings: list[Reading] = []
    questions: list[WhichHitDice] = []
    for block, limit in zip(blocks, limits_of_blocks, strict=True):
        source = plain[block.start : limit]
        guesses = [
            f"I took {quoted(clause)} for an attack." for clause in bare_attacks if f"Attacks: {clause}" in source
        ]
        try:
            readings.append(_read(block, source, scale, None, guesses))
        except WhichHitDice as question:
            questions.append(question)
            if hd:
                sized = of_one_size(block, question.choices, hd)
                readings.append(_read(sized, source, scale, hd, guesses))
    if len({question.choices for question in questions}) > 1:
        raise Refusal("More than one of those monsters has a range of hit dice. Paste them one at a time.")
    if questions and not hd:
        raise questions[0]
    return readings


def _read(block: Block, source: str, scale: AcScale | None, hd: str | None, guesses: list[str]) -> Reading:
    name, count = read_heading(block.lead, guesses)
    last_value = max(given.label.end for given in block.fields.values()) - block.start
    line = source[:last_value] + source[last_value:].partition("\n")[0]
    reading = read_own_line(line, last_value, scale) or read_published(
        block, name, source[: block.end - block.start], scale, hd
    )
    return replace(reading, name=name, count=count, guesses=tuple(dict.fromkeys([*guesses, *reading.guesses])))
