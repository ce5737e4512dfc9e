"""What a pasted stat block is read as."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from bot.rules.record import Record
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal, listed
from bot.rules.stormhack.stats import BeastStats
from bot.rules.text import fold

MOST_CHOICES = 25


class AcScale(StrEnum):
    DESCENDING = "descending"
    FROM_19 = "from-19"
    FROM_20 = "from-20"
    FROM_0 = "from-0"
    FROM_21 = "from-21"


class Rival(Record, frozen=True):
    """Another creature in the text, whose stats these could be."""

    name: str
    count: str
    guesses: tuple[str, ...] = ()  # about its count

    @property
    def mark(self) -> int:
        """A checksum, by which a button still means this one after the text has changed."""
        return crc32(f"{fold(self.name)} {self.count}".encode())


class Reading(Record, frozen=True):
    name: str | None
    count: str  # a number or dice
    stats: Stats
    defaults: tuple[str, ...] = ()  # which of AC, AT, TH, MV, SV and ML were not given
    guesses: tuple[str, ...] = ()  # a sentence for each guess or thing left unread, the AC scale apart
    scale: AcScale = AcScale.DESCENDING
    scale_assumed: bool = False
    stormhack: BeastStats | None = None  # only for a StormHack stat line, which needs no converting
    printed_name: str | None = None  # `name` is in the singular
    lists_hit_points: bool = False  # which neither system uses
    heading_guesses: tuple[str, ...] = ()  # those of `guesses` that are about the name and the count
    rivals: tuple[Rival, ...] = ()
    text_guesses: tuple[str, ...] = ()  # those of `guesses` that are about the whole paste; its last monster has them


class Answers(NamedTuple):
    """What the caller knows, and the text may leave open."""

    scale: AcScale | None = None
    hd: str | None = None
    are_stormhacks: bool = False  # unless the scale says otherwise


class NoHitDice(Refusal):
    """The block has nothing that could stand for them."""


class WhichHitDice(Refusal):
    """The block is for a monster that comes in several sizes."""

    def __init__(self, choices: Iterable[str]) -> None:
        self.choices = tuple(choices)[:MOST_CHOICES]
        super().__init__(f"This monster can have {listed(self.choices, 'or')} hit dice. Choose which to use.")
