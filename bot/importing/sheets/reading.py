"""What a spreadsheet is read as: all that its preview shows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from bot.rules.reduction.stats import Stats
from bot.rules.stormhack.stats import BeastStats, Sheet

SHEET = -1  # in place of a column's place, among the GM's choices

S = TypeVar("S", Stats, BeastStats, Sheet)


class RowNote(NamedTuple):
    number: int  # as the spreadsheet shows it
    name: str  # empty if the row has none
    text: str

    def __str__(self) -> str:
        return f"Row {self.number}{f', {self.name}' if self.name else ''}: {self.text}"


class SheetColumn(NamedTuple):
    place: int  # the key under which the GM's choice for it is given
    title: str  # its heading in quote marks, or `column 4`
    meaning: str  # in words


class SkippedColumn(NamedTuple):
    place: int
    why: str
    guess: str | None = None  # the heading that it resembles, ready to be given as a choice
    guess_label: str = ""

    def __str__(self) -> str:
        return f"{self.why} Is it {self.guess_label}?" if self.guess else self.why


@dataclass(frozen=True)
class SheetReading(Generic[S]):
    creatures: list[tuple[str, S]]
    unread: list[RowNote]  # rows, each with its cause
    skipped: list[SkippedColumn]
    guesses: list[str]  # about whole columns
    row_guesses: list[RowNote]
    examples: list[str]  # the names in the template's own rows, which are left out
    unused: list[str]  # headings such as XP, which are known and which no system needs
    columns: list[SheetColumn]  # every one with something in it, those in doubt first
    meanings: dict[str, str]  # what the GM may say a column is, each with its label
    rows: list[int]  # the number of each creature's
    cautions: list[str]  # about columns that were read as they are headed
    defaulted: list[RowNote]  # rows that leave AC or level empty
    other_sheets: dict[int, str]  # a workbook's, by the number that chooses each
    is_classic: bool = False  # at a StormHack table: it has none of StormHack's own columns
    inheriting: tuple[str, ...] = ()  # the names of those that took powers or defences from the bestiary's namesake

    def without(self, causes: Mapping[str, str]) -> "SheetReading[S]":
        """List the creatures of these names among the rows that were not read, each with its cause."""
        numbered = list(zip(self.rows, self.creatures, strict=True))
        refused = [RowNote(row, name, causes[name]) for row, (name, _) in numbered if name in causes]
        return replace(
            self,
            creatures=[creature for creature in self.creatures if creature[0] not in causes],
            rows=[row for row, (name, _) in numbered if name not in causes],
            unread=sorted(self.unread + refused),
            row_guesses=[row for row in self.row_guesses if row.name not in causes],
            defaulted=[row for row in self.defaulted if row.name not in causes],
        )

    @property
    def clean(self) -> bool:
        """Tell whether the file can be imported with no preview."""
        doubts = (self.guesses, self.row_guesses, self.cautions, self.defaulted)
        return not (self.unread or self.skipped or self.examples or any(doubts))


def with_namesakes(reading: SheetReading[S], as_published: Callable[[S, str], tuple[S, bool]]) -> SheetReading[S]:
    """`as_published` completes a monster by its name, and says whether what it added is worth telling."""
    whole = {name: as_published(stats, name) for name, stats in reading.creatures}
    inheriting = tuple(name for name, (_, inherits) in whole.items() if inherits)
    return replace(reading, creatures=[(name, stats) for name, (stats, _) in whole.items()], inheriting=inheriting)
