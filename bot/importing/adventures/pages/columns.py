"""The order in which a page is read, from where its words lie."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from statistics import median
from typing import NamedTuple

_PROSE = 22  # characters; a column has lines this long, and a table's narrow cells do not
_MOST_SPLITS = 6
_TITLE_SIZE = 1.6


class Piece(NamedTuple):
    """A stretch of one line."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    bold: int = 0  # how many characters at its start are in bold type

    @property
    def height(self) -> float:
        return max(1.0, self.bottom - self.top)

    def beside(self, other: "Piece") -> bool:
        return min(self.bottom, other.bottom) - max(self.top, other.top) > min(self.height, other.height) / 2


def rows_of(pieces: list[Piece]) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.bottom):
        if rows and rows[-1][0].beside(piece):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def in_reading_order(pieces: list[Piece], splits: int = _MOST_SPLITS) -> list[list[Piece]]:
    """Returns each column's lines. Whatever spans the gutter parts the columns above it from those below."""
    gutter = _gutter(pieces) if splits else None
    if gutter is None:
        return [[_joined(row) for row in rows_of(pieces)]] if pieces else []
    parts: list[list[Piece]] = []
    spanning, in_title = None, True
    usual = median(piece.height for piece in pieces)
    for row in rows_of(pieces):
        in_title = in_title and len(row) == 1 and row[0].height > usual * _TITLE_SIZE
        spans = in_title or any(piece.left < gutter < piece.right and not _overflows(piece, usual) for piece in row)
        # A paragraph's short last line belongs to the wide lines above it.
        tail = spanning and row[-1].right <= gutter and row[0].top - parts[-2][-1].bottom < row[0].height / 2
        if (spans or bool(tail)) != spanning:
            spanning = spans
            parts += [[], []]
        for piece in row:
            parts[-1 if not spanning and piece.left >= gutter else -2].append(piece)
    return [column for part in parts for column in in_reading_order(part, splits - 1)]


def _overflows(piece: Piece, usual: float) -> bool:
    """Says whether it may be one word too long for its column, such as a web address."""
    return " " not in piece.text and len(piece.text) >= _PROSE and piece.height <= usual * _TITLE_SIZE


def _gutter(pieces: list[Piece]) -> float | None:
    """Finds the upright line with the most prose side by side across it, and the least text through it."""
    prose = [piece for piece in pieces if len(piece.text) >= _PROSE]
    lefts, rights = sorted(piece.left for piece in pieces), sorted(piece.right for piece in pieces)
    prose_lefts, prose_rights = sorted(piece.left for piece in prose), sorted(piece.right for piece in prose)

    def worth(x: float) -> tuple[float, float]:
        through = bisect_left(lefts, x) - bisect_right(rights, x)
        beside = min(bisect_right(prose_rights, x), len(prose) - bisect_left(prose_lefts, x))
        # Of two gaps the first is taken, since a second lies between a key and its text.
        return (beside - through / 4 if beside else 0), -x

    best = max((right + 0.01 for right in rights), key=worth, default=None)
    return best if best is not None and worth(best)[0] > 0 else None


def _joined(row: list[Piece]) -> Piece:
    longest = max(row, key=lambda piece: len(piece.text))
    between = "\n" if any("\n" in piece.text for piece in row) else " "  # a table is one piece, of several lines
    text, bold = between.join(piece.text for piece in row), row[0].bold
    for piece, following in pairwise(row):
        if piece.bold < len(piece.text) or not following.bold:
            break
        bold += 1 + following.bold
    return Piece(text, row[0].left, longest.top, row[-1].right, longest.bottom, bold)
