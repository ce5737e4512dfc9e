"""The stat blocks that an adventure prints, and the prose round them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from statistics import mode
from typing import NamedTuple

from bot.importing.adventures.found import FoundMonster
from bot.importing.adventures.monsters.traits import with_traits
from bot.importing.blocks.finding.layout import find_blocks
from bot.importing.blocks.tidying.scans import mended
from bot.importing.blocks.tidying.scores import without_scores
from bot.importing.blocks.tidying.tables import untabled
from bot.importing.doubts import LeftOut
from bot.importing.headings.heading import read_heading
from bot.importing.names import singular_name
from bot.importing.notation.shapes import CORE_LABEL
from bot.importing.reading import AcScale, Reading, WhichHitDice
from bot.importing.stat_block import read_blocks
from bot.importing.words import DEFINITE, HOLDING, LINKS
from bot.rules.reduction.statline import write
from bot.rules.refusal import Refusal
from bot.rules.text import uninverted

STATS_MARK = "§"  # stands in the prose where a block was
_HIT_DICE_ALONE = re.compile(r"(?<=[a-z] )\((HD:? ?\d[\d+-]*|\d[\d+-]* ?HD)(?: each)?[),;]")
_NO_HIT_DICE = re.compile(r"\b(AC:? ?\d+[,;] (?i:hp):? ?\d+)\b")
_LABEL = re.compile(r"\b(?:Note|Monsters?|Encounter|Creatures?|Occupants?): ")
_PAGE = re.compile(r" ?[(\[](?:see )?(?:[A-Z]{2,3},? )?(?:pg?|page)\.? ?\d+[^()\[\]]{0,8}[)\]]")
_LEAD = 200  # characters before a block in which its name may be
_CHUNK = 20_000
_MOST_WORDS = 5
_NOT_IN_A_NAME = (LINKS | DEFINITE | HOLDING) - {"of", "the", "at"}


class PrintedBlock(NamedTuple):
    name: str  # empty if no name stands close before it
    reading: Reading
    at: int  # where its mark is in the prose
    guesses: tuple[str, ...]

    @property
    def is_whole(self) -> bool:
        """Tells a block from a note of hit dice alone."""
        return not {"AC", "AT"} <= set(self.reading.defaults)

    @property
    def stat_guesses(self) -> tuple[str, ...]:
        """Gives the guesses that still hold when its stats go with another name or count."""
        return tuple(guess for guess in self.guesses if guess not in self.reading.heading_guesses)

    def monster(self) -> FoundMonster:
        reading = self.reading
        return FoundMonster(self.name, reading.count, reading.stats, None, self.guesses, reading.stormhack)


class UnreadBlock(NamedTuple):
    monster: FoundMonster
    at: int
    changes: str = ""  # what it gives, as a stat line, if it lacks only hit dice


class Passage(NamedTuple):
    prose: str
    blocks: list[PrintedBlock]
    unread: list[UnreadBlock]
    scale: AcScale | None = None  # the adventure's, if it is ascending
    rows_left_out: tuple[str, ...] = ()


def read_passages(texts: Sequence[str]) -> tuple[list[Passage], tuple[str, ...]]:
    """Reads the blocks in each text on the one scale of AC that the adventure uses, and says if that is a guess."""
    passages = [_passage(text, None) for text in texts]
    readings = [block.reading for passage in passages for block in passage.blocks]
    scales = [reading.scale for reading in readings if reading.scale_assumed and reading.scale != AcScale.DESCENDING]
    if not scales:
        return passages, ()
    scale = mode(scales)
    if len(scales) * 2 <= len(readings):
        return passages, ("Some armour classes are above 10, so I read those as ascending.",)
    passages = [
        _passage(text, scale)
        if passage.unread or any(block.reading.scale != scale for block in passage.blocks)
        else passage._replace(scale=scale)
        for text, passage in zip(texts, passages, strict=True)
    ]
    return passages, ("Most armour classes are above 10, so I read them all as ascending.",)


def _passage(text: str, scale: AcScale | None) -> Passage:
    prose, blocks, unread, doubts = "", [], [], list[str]()
    for chunk in _chunks(text):
        done = 0
        if CORE_LABEL.search(chunk):
            with suppress(Refusal):
                chunk = untabled(chunk, doubts)
            chunk = mended(without_scores(chunk))
            spans = _spans(chunk)
            for (start, end), limit in zip(spans, [*(start for start, _ in spans[1:]), len(chunk)], strict=False):
                lead = chunk[done:start]
                prose += lead
                # Damage may follow the last label with none of its own.
                tail = re.split(r"\n|\. |\)", chunk[end:limit], maxsplit=1)[0][:_LEAD]
                heading, stats = _heading(lead), chunk[start:end]
                try:
                    blocks.append(_block(heading + stats + tail, chunk[end:limit], scale, len(prose)))
                except Refusal as refusal:
                    unread.append(_unread(heading, refusal, len(prose), changes_in(stats, scale)))
                prose, done = f"{prose}{STATS_MARK} ", end
        prose += chunk[done:]
    return Passage(prose, blocks, unread, scale, tuple(doubt for doubt in doubts if isinstance(doubt, LeftOut)))


def _spans(text: str) -> list[tuple[int, int]]:
    spans = [(block.start, block.end) for block in find_blocks(text) if len(block.stats) > 1]
    notes = [found.span(1) for brief in (_HIT_DICE_ALONE, _NO_HIT_DICE) for found in brief.finditer(text)]
    return sorted(
        spans + [note for note in notes if not any(start < note[1] and note[0] <= end for start, end in spans)]
    )


def _chunks(text: str) -> list[str]:
    """Cuts a long text before sentences that end a line, since finding blocks slows with their number."""
    chunks = []
    while len(text) > _CHUNK:
        cut = text.rfind(".\n", _CHUNK // 2, _CHUNK) + 1 or text.rfind("\n", _CHUNK // 2, _CHUNK) + 1 or _CHUNK
        chunks.append(text[:cut])
        text = text[cut:]
    return [*chunks, text]


def _heading(lead: str) -> str:
    lines = _PAGE.sub("", lead[-_LEAD:]).split("\n")
    if not re.search(r"[^\W\d]{2}", lines[-1]):
        return "\n".join(lines[-3:])
    return _LABEL.sub("", re.split(r"(?<=[a-z\d)])[.!?] (?=[A-Z\d].*[a-z])", lines[-1])[-1])


def _block(text: str, following: str, scale: AcScale | None, at: int) -> PrintedBlock:
    guesses: tuple[str, ...] = ()
    try:
        reading = read_blocks(text, scale)[0]
    except WhichHitDice as question:
        reading = read_blocks(text, scale, question.choices[0])[0]
        guesses = (f"It comes in several sizes, and I took {question.choices[0]} hit dice.",)
    reading = with_traits(reading, following)
    block = PrintedBlock(_name(reading.name), reading, at, guesses + reading.guesses)
    if block.is_whole:
        return block
    return block._replace(guesses=(*block.guesses, "Its stats give no armour class or attack, so those are defaults."))


def _unread(heading: str, refusal: Refusal, at: int, changes: str) -> UnreadBlock:
    name, count = read_heading(heading, [])
    guess = f"I couldn't read its stat block. {refusal}"
    return UnreadBlock(FoundMonster(_name(name and singular_name(name)), count, guesses=(guess,)), at, changes)


def changes_in(stats: str, scale: AcScale | None = None) -> str:
    """Write, as a stat line, a few stats that have no hit dice with them. Return nothing if they can't be read."""
    try:
        return "" if re.search(r"(?i)\bHD", stats) else given_by(read_blocks(f"HD 1, {stats}", scale)[0], with_hd=False)
    except Refusal:
        return ""


def given_by(reading: Reading, with_hd: bool = True) -> str:
    left_out = (*reading.defaults, *(() if with_hd else ("HD",)))
    words = re.findall(r"\b(?:AC|HD|AT|TH|MV|SV|ML)[-\d]\S*", write(reading.stats))
    return " ".join(word for word in words if word[:2] not in left_out)


def _name(heading: str | None) -> str:
    """Returns the name in a block's heading, or nothing if the heading is a sentence."""
    name = re.sub(r"(?i)^(?:an?|the) | ?\(.*|,.*", "", uninverted(heading or ""))
    is_prose = set(name.lower().split()) & _NOT_IN_A_NAME or len(name.split()) > _MOST_WORDS
    return "" if is_prose or not re.search(r"[^\W\d]{2}", name) else titled(name)


def titled(name: str) -> str:
    words = (name.lower() if name.isupper() else name).split()
    return " ".join(word if word in ("of", "the") else word[0].upper() + word[1:] for word in words)
