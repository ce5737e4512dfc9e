"""An adventure's lines without their markup, and the paragraphs that they make."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.importing.adventures.layout.keys import read_key
from bot.importing.blocks.tidying.markup import plain_text

BOLD, CAPITALS = 7, 8  # ranks of heading, below Markdown's six
_START = re.compile(r"(?P<indent>[ \t]*)(?:> ?)*(?P<bullet>(?:[-*+] +|[•●▪◦■] *))?(?:(?P<hashes>#{1,6}) +)?")
_BOLD = re.compile(r"(?:\| *|\w{1,4}[.):] *)?(\*\*|__)(.{1,120}?)\1")
_RUN_IN_KEY = re.compile(r"(?<=[.!?;]) +(?=\*\*[(\[]?(?:\d{1,3}[a-z]?|[A-Za-z])[.):\]])")
_RUN_IN_NUMBER = re.compile(r"(?:^|(?<=[.!?:)*] ))\(?(\d{1,3})[.)] (?=[A-Z\d*])")
_FEWEST_RUN_IN = 3
_CELL_OF_A_KEY = re.compile(r"(?<=[^\d\s|]) *(?=\| *\d{1,3} *\|)")
_LABEL = re.compile(r"(?:\d[\dd+-]* )?[A-Z][\w'/-]*(?: [A-Z(][\w'/)-]*){0,3}:|HP \d")
_OPEN_END = re.compile(r"(?:[,&/]|\b(?:rooms?|areas?|the|an?|of|to|in|at|on|from|see|and|or|by|with|level|is|are))$")
_CHECK_BOXES = re.compile(r"[☐□❏]+")
_COMPOUNDING = {"half", "well", "self", "non", "one", "two", "three", "four", "five", "six", "ten", "foot", "magic"}
_LONGEST_HEADING = 80
_WIDEST_WRAP = 135


@dataclass(slots=True)
class Line:
    text: str
    rank: int = 0  # as a heading: 1 is the highest, and 0 is none
    bold: str = ""  # the words in bold type that start it
    indent: int = 0
    bullet: bool = False
    parted: bool = False  # by a blank line, from the line before
    wraps: bool = False  # it only carries on the line before
    glue: str = " "  # what joins it to the line before, if it wraps


def read_lines(text: str) -> list[Line]:
    lines = list(_lines(text))
    lengths = sorted(len(line.text) for line in lines)
    width = lengths[len(lengths) * 4 // 5] if lines else 0
    broken = sum(line.text[0].islower() and not line.bullet and not line.parted for line in lines)
    is_wrapped = width <= _WIDEST_WRAP and broken * 12 > len(lines)
    words = set(re.findall(r"[^\W\d]+(?:-[^\W\d]+)?", text.lower())) if "-\n" in text else set()
    for above, line in pairwise(lines):
        line.wraps = _wraps(above, line, width if is_wrapped else None)
        line.rank = 0 if line.wraps else line.rank
        if line.wraps and (first := re.search(r"([^\W\d]+)-$", above.text[-40:])):
            line.glue, above.text = _hyphen(first[1].lower(), line.text, words), above.text[:-1]
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        if not line.rank and not line.wraps and not (below and below.wraps) and _in_capitals(line.text):
            line.rank = CAPITALS
    return lines


def paragraphs(lines: Sequence[Line]) -> str:
    """Joins the lines into text with a line for each paragraph."""
    return "".join(
        (line.glue if line.wraps else "\n- " if line.bullet and place else "\n") + line.text
        for place, line in enumerate(lines)
    ).strip()


def _lines(text: str) -> Iterator[Line]:
    parted = True
    for whole in re.sub(r"[^\S\t\n\r ]", " ", text).splitlines():
        for raw in _entries(whole):
            start = _START.match(raw)
            assert start
            rest = _CHECK_BOXES.sub("", raw[start.end() :])
            plain = _plain(re.sub(r" ?\| ?", " | ", rest) if rest.startswith("|") and "[[" not in rest else rest)
            if plain:
                bold = _plain(found[0]) if (found := _BOLD.match(rest)) else ""
                is_bold = bold == plain.rstrip(":") or bold == plain
                rank = len(start["hashes"] or "") or (BOLD if is_bold and len(plain) <= _LONGEST_HEADING else 0)
                yield Line(plain, rank, bold, len(start["indent"].expandtabs(4)), bool(start["bullet"]), parted)
            parted = not plain and "|" not in raw


def _entries(line: str) -> list[str]:
    """Parts keyed entries that run on in one paragraph, or lie side by side in a table's row."""
    if re.match(r"\| *\d{1,3} *\|[^|]{12,}\| *\d{1,3} *\|[^|]{12}", line):
        return _CELL_OF_A_KEY.split(line)
    starts: list[re.Match[str]] = []
    for found in _RUN_IN_NUMBER.finditer(line):
        if not starts or int(found[1]) == int(starts[-1][1]) + 1:
            starts.append(found)
    if len(starts) < _FEWEST_RUN_IN:
        return _RUN_IN_KEY.split(line)
    return [line[start:end] for start, end in pairwise([0, *(found.start() for found in starts), len(line)])]


def _plain(text: str) -> str:
    text = re.sub(r"!\[[^\[\]]*\]\([^()]*\)", "", text.replace("—", " - "))
    return re.sub(r" (?=[.!?](?: |$))", "", plain_text(text).replace("\n", " ")).strip()


def _in_capitals(text: str) -> bool:
    letters = re.search(r"[A-Z]{4}", text)
    return bool(letters) and text.isupper() and len(text) <= _LONGEST_HEADING and not re.search(r"\b(?:AC|HD)\b", text)


def _wraps(above: Line, line: Line, width: int | None) -> bool:
    if above.rank and line.rank == above.rank and not line.parted and not read_key(line.text):
        return above.text.count("(") > above.text.count(")") or bool(_OPEN_END.search(above.text[-12:].lower()))
    if line.bullet or line.rank or above.rank or line.text[0] == "|":
        return False
    key = read_key(line.text)
    if key and key.marked:
        points_to_it = bool(_OPEN_END.search(above.text[-12:])) and not above.text.endswith(",")
        points_to_it |= bool(width) and above.text[-1].islower() and not re.match(r"[A-Z\d\"]", key.rest)
        return points_to_it and not line.parted and not line.bold
    if line.parted:
        return bool(width) and line.text[0].islower() and above.text[-1] not in ".!?:"
    if line.text[0].islower() or _OPEN_END.search(above.text[-12:]):
        return True
    if width is None or line.bold or _LABEL.match(line.text) or _in_capitals(line.text) or above.text.isupper():
        return False
    is_title = all(word[0].isupper() for word in re.findall(r"[^\W\d]{4,}", line.text)) and line.text[-1] not in ".,"
    if is_title and above.text[-1] in ".!?" and len(line.text) < width * 0.75:
        return False
    room = width - len(above.text) - len(line.text.split()[0])
    return room < width * (0.05 if above.text[-1] in ".!?" else 0.2) and not (key and above.text[-1] in ".!?")


def _hyphen(first: str, below: str, words: set[str]) -> str:
    """Keeps the hyphen at a line's end if the text shows that it joins two words, and not two halves of one."""
    second = re.split(r"[\W\d]", below, maxsplit=1)[0]
    if not second.islower() or f"{first}-{second}" in words:
        return "-"
    return "-" if first + second not in words and first in _COMPOUNDING else ""
