"""Warnings that later steps must tell from the rest. Each is its own words, and so goes in any list of guesses."""

from typing import Self


class Gap(str):
    """Something was missing from the attacks, or dice were left over."""


class Caution(str):
    """A doubt that a preview shows, but for which a caller with no preview does not refuse the row."""


class LeftOut(str):
    """A table's row was not read, so no monster can carry the warning."""


class Taken(str):
    """A stat was taken from words that have no label, which are therefore not unread."""

    words: str

    @classmethod
    def of(cls, words: str, guess: str) -> Self:
        taken = cls(guess)
        taken.words = words
        return taken
