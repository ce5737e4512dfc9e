"""What an adventure is read as."""

from bot.rules.record import Record
from bot.rules.reduction.stats import Stats
from bot.rules.stormhack.stats import BeastStats


class FoundMonster(Record, frozen=True):
    name: str  # in the singular
    count: str = "1"  # a number or dice
    stats: Stats | None = None  # from a stat block in the adventure
    known_as: str | None = None  # or else the known monster whose stats it has, spelt as it was given
    guesses: tuple[str, ...] = ()  # a sentence for each reason to doubt the reading
    stormhack: BeastStats | None = None  # only for a StormHack stat line, which needs no converting
    changes: str = ""  # a stat line to lay over the known monster's

    @property
    def has_stats(self) -> bool:
        return bool(self.stats or self.known_as)


class FoundRoom(Record, frozen=True):
    handle: str  # unique in the adventure, whatever its case and punctuation: `6c`, or `2-6c` on level 2
    key: str  # as printed
    name: str = ""
    text: str = ""
    monsters: tuple[FoundMonster, ...] = ()  # each has stats
    unknown: tuple[FoundMonster, ...] = ()  # creatures that seem to be here, but have no stats
    section: str = ""  # the heading of its level or lair
    level: int | None = None


class WanderingEntry(Record, frozen=True):
    low: int
    high: int
    text: str
    monsters: tuple[FoundMonster, ...] = ()
    unknown: tuple[FoundMonster, ...] = ()


class WanderingTable(Record, frozen=True):
    name: str
    die: str  # `1d8`, `2d6`
    entries: tuple[WanderingEntry, ...]
    level: int | None = None
    guesses: tuple[str, ...] = ()


class FoundAdventure(Record, frozen=True):
    title: str  # empty if the text gives none
    rooms: tuple[FoundRoom, ...]
    wandering: tuple[WanderingTable, ...] = ()
    guesses: tuple[str, ...] = ()  # about the whole adventure
