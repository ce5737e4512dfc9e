"""A Reduction monster's stats, from a stat line, a paste or a spreadsheet."""

from collections.abc import Collection

from bot.importing import corrections, spreadsheet
from bot.importing.reading import AcScale, Reading
from bot.importing.sheets import previews
from bot.importing.sheets.previews import Choices
from bot.importing.sheets.reading import SheetReading, with_namesakes
from bot.importing.stat_block import read_blocks
from bot.rules.reduction import statline
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal
from bot.service.reduction import unlikely
from bot.storage.namesakes import as_published
from bot.storage.records import KnownMonster, MonsterStats
from bot.storage.upgrades import with_words_read

FOREIGN = "is not written for Old-School Reduction"


def monster_stats(known: MonsterStats | None, line: str, defaults: Collection[str] = ("TH", "SV")) -> Stats:
    if known is None:
        return statline.read_monster(line)
    return corrections.corrected(own(known), line, defaults) if line else own(known)


def line_cautions(before: MonsterStats | None, after: MonsterStats, line: str) -> tuple[str, ...]:
    """Warn of what a GM's stat line did to a monster's stats, and may not have meant to."""
    return tuple(unlikely.in_line(own(before) if before else None, own(after), line))


def read_paste(text: str, scale: AcScale | None, hd: str | None) -> list[Reading]:
    return read_blocks(text, scale, hd)


def pasted_stats(reading: Reading) -> Stats:
    return own(with_words_read(own(reading.stormhack or reading.stats), reading.name or ""))


def read_monsters(sheet: bytes) -> list[KnownMonster]:
    return [KnownMonster(name, stats) for name, stats in spreadsheet.read_reduction_monsters(sheet)]


def preview_monsters(sheet: bytes, choices: Choices) -> SheetReading[Stats]:
    return with_namesakes(previews.preview_reduction_monsters(sheet, choices), _as_published)


def _as_published(stats: Stats, name: str) -> tuple[Stats, bool]:
    """A row whose stat line gives or removes powers has the last say."""
    whole, inherits = (stats, False) if stats.words_read else as_published(stats, name)
    return own(whole), inherits


def own(stats: object) -> Stats:
    if not isinstance(stats, Stats):
        raise Refusal(f"That {FOREIGN}. Give stats like {statline.EXAMPLE}.")
    return stats
