"""A StormHack monster's stats, from a stat line, a paste or a spreadsheet."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from bot.importing import spreadsheet
from bot.importing.conversion import to_stormhack
from bot.importing.reading import AcScale, Reading
from bot.importing.sheets import previews
from bot.importing.sheets.previews import Choices
from bot.importing.sheets.reading import SheetReading, with_namesakes
from bot.importing.stat_block import read_blocks
from bot.rules.reduction.power_words import inherited_nature
from bot.rules.reduction.stats import Stats
from bot.rules.stormhack import statline
from bot.rules.stormhack.power_words import with_powers
from bot.rules.stormhack.stats import BeastStats, counted_from_0
from bot.storage.namesakes import gains_more_than_a_kind, namesake
from bot.storage.records import KnownMonster, MonsterStats

_CONVERTED = ("AC", "AT")  # StormHack has no use for the other stats that a block may leave out


def monster_stats(known: MonsterStats | None, line: str, defaults: Collection[str] = ()) -> BeastStats:
    if known is None:
        return statline.read_monster(line)
    return statline.amend_monster(to_stormhack(known) if isinstance(known, Stats) else known, line)


def line_cautions(before: MonsterStats | None, after: MonsterStats, line: str) -> tuple[str, ...]:
    """Warn of an AC that is more likely another game's."""
    ac = monster_stats(after, "").ac
    ascending = (ours := counted_from_0(ac)) and re.search(r"(?i)\bac", line)
    return (f"⚠️ AC counts up from 0 here. If {ac} counts up from 10, edit it to AC{ours}.",) if ascending else ()


def read_paste(text: str, scale: AcScale | None, hd: str | None) -> list[Reading]:
    return [
        replace(reading, defaults=tuple(stat for stat in reading.defaults if stat in _CONVERTED))
        for reading in read_blocks(text, scale, hd, for_stormhack=True)
    ]


def pasted_stats(reading: Reading) -> BeastStats:
    return with_powers(reading.stormhack or to_stormhack(reading.stats))


def read_monsters(sheet: bytes) -> list[KnownMonster]:
    return [KnownMonster(name, stats) for name, stats in spreadsheet.read_stormhack_monsters(sheet)]


def preview_monsters(sheet: bytes, choices: Choices) -> SheetReading[BeastStats]:
    reading = previews.preview_stormhack_monsters(sheet, choices)
    return with_namesakes(reading, _as_published) if reading.is_classic else reading


def _as_published(stats: BeastStats, name: str) -> tuple[BeastStats, bool]:
    """Give a converted row whatever it is silent on, of its namesake's, and say whether that is more than a kind."""
    if not (classic := namesake(name, stats.notes)):
        return stats, False
    own, like = with_powers(stats), to_stormhack(classic)
    nature = inherited_nature(own.nature, like.nature)
    whole = replace(own, inflicts=own.inflicts or like.inflicts, powers=own.powers or like.powers, nature=nature)
    return replace(whole, words_read=True) if whole != own else stats, gains_more_than_a_kind(own, whole)
