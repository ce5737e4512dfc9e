"""Making typed text comparable, and fit to keep."""

import re
import unicodedata
from functools import lru_cache

from bot.rules import limits
from bot.rules.refusal import Refusal, quoted

_LIKE_A_SIGN = {"-": "‐‑‒–—―−﹣－➖", "+": "＋➕", "×": "✕✖⨯", "÷": "➗", "/": "⁄", ",": "，", ";": "；"}
_PLAIN_SIGNS = str.maketrans({other: sign for sign, others in _LIKE_A_SIGN.items() for other in others})
_DRAWN_AS_EMOJI = re.compile("(?<=[-+×÷])\ufe0f")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})
_APOSTROPHES = "'’‘ʼ`´′"
GROUP_WORDS = ("party", "monsters")
_BLANKS = "\u115f\u1160\u2800"  # letters and a symbol that draw nothing; U+3164 and U+FFA0 fold to the second
_JOINERS = "\u200c\u200d"  # emoji and several scripts need these two


def plain_signs(text: str) -> str:
    """Phones and PDFs swap in other dashes, pluses and slashes."""
    return text if text.isascii() else _DRAWN_AS_EMOJI.sub("", text.translate(_PLAIN_SIGNS))


def one_line(text: str) -> str:
    """The text without line breaks, control characters or direction overrides."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What is left of a name once case, accents and punctuation stop mattering."""
    bare = "".join(c for c in name if c not in _APOSTROPHES)
    kept = []
    for character in unicodedata.normalize("NFKD", bare.casefold()):
        category = unicodedata.category(character)
        if not ("\u0300" <= character <= "\u036f" or category == "Cf"):
            kept.append(character if category[0] in "LNM" or category == "So" else " ")
    return " ".join("".join(kept).casefold().translate(_STROKED).split())


@lru_cache(maxsize=4096)
def name_order(name: str) -> str:
    """A sort key that puts Goblin 2 before Goblin 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(6), fold(name))


def clean_name(text: str) -> str:
    # The middle dot parts a name from its details in suggestions.
    name = one_line(text.replace(" · ", " - "))
    if not any(c not in _BLANKS and unicodedata.category(c)[0] in "LNS" for c in fold(name)):
        raise Refusal("A name needs at least one letter or digit.")
    limits.at_most(len(name), limits.NAME_LENGTH, "characters in a name")
    return name


def creature_name(text: str) -> str:
    """Return a name that a character or a monster can have."""
    if fold(name := clean_name(text)) in GROUP_WORDS:
        raise Refusal(f"{quoted(name)} names a whole side. Choose another name.")
    return name


def clean_note(text: str) -> str:
    note = one_line(text)
    limits.at_most(len(note), limits.NOTE_LENGTH, "characters of text")
    return note


def singulars(folded: str) -> set[str]:
    """Every name that this could be the plural of."""
    endings = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("i", "us")]
    return {folded.removesuffix(many) + one for many, one in endings if folded.endswith(many)}


def uninverted(name: str) -> str:
    """`Ape, White` is `White Ape`."""
    return " ".join(part.strip() for part in reversed(name.split(","))) if name.count(",") == 1 else name
