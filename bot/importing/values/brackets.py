"""Telling what is inside brackets from what is outside."""

import re

FILLER = "\0"
_BRACKET = re.compile(r"[()\[\]]")


def pairs(text: str) -> list[tuple[int, int]]:
    """The span of every closed pair of brackets, inner ones first."""
    opened, closed = [], []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif opened:
            closed.append((opened.pop(), bracket.end()))
    return closed


def outermost(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    kept: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if not kept or start >= kept[-1][1]:
            kept.append((start, end))
    return kept


def masked(text: str, spans: list[tuple[int, int]] | None = None) -> str:
    """Text of the same length with the spans, or else everything in brackets, blotted out."""
    pieces, at = [], 0
    for start, end in outermost(pairs(text) if spans is None else spans):
        pieces += [text[at:start], FILLER * (end - start)]
        at = end
    return "".join(pieces) + text[at:]


def parted(text: str) -> tuple[str, list[str]]:
    """What is outside the brackets, and what is in each pair."""
    asides = [text[start + 1 : end - 1].strip() for start, end in outermost(pairs(text))]
    return " ".join(masked(text).replace(FILLER, " ").split()), asides


def split_outside(text: str, separator: re.Pattern[str]) -> list[tuple[str, str]]:
    """Each piece that is not empty, after the separator that came before it."""
    pieces, at, joiner = [], 0, ""
    for match in separator.finditer(masked(text)):
        pieces.append((joiner, text[at : match.start()].strip()))
        at, joiner = match.end(), match[0].strip().lower()
    return [piece for piece in [*pieces, (joiner, text[at:].strip())] if piece[1]]
