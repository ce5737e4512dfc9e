"""A line for each row of a table whose line breaks were moved, or lost in a command's option."""

import re
from itertools import takewhile

from bot.importing.blocks.tidying.tables import has_a_value, headings_in, unnumbered
from bot.importing.notation.shapes import CORE_LABEL
from bot.importing.notation.vocabulary import CORE, stat_named
from bot.rules.refusal import Refusal

RUN_TOGETHER = (
    "That looks like a table whose rows have run together, so I can't tell which numbers go with which heading. "
    "Give each row a line. The form keeps line breaks: use /monster paste with no text."
)
_RULE = re.compile(r"\|(?:\s?(?::-+|--+):?\s?\|){2,}")
_CELL = r"(?! *\n *\|)[^|]*\|"  # a bare line break is between two rows


def with_a_line_a_row(pasted: str) -> str:
    pasted = _from_a_cell_a_line(_by_the_rule(pasted))
    if _has_run_together(pasted):
        raise Refusal(RUN_TOGETHER)
    return pasted


def _by_the_rule(pasted: str) -> str:
    """Count off a Markdown table's cells by the rule under its headings, which shows how many a row has."""
    for rule in reversed(list(_RULE.finditer(pasted))):
        row = re.compile(rf"\s*(\|(?:{_CELL}){{{rule[0].count('|') - 1}}})(?=\s*\||[^|\n]*(?:\n|\Z))")
        above = pasted[: rule.start()]
        bars = [bar.start() for bar in re.finditer(r"\|", above)][-rule[0].count("|") :]
        if not bars or not (headings := row.fullmatch(above.rstrip(), bars[0])):
            continue
        rows, at = [headings[1], rule[0]], rule.end()
        while found := row.match(pasted, at):
            rows.append(found[1])
            at = found.end()
        table = "\n".join(one.replace("\n", " ") for one in rows)
        pasted = re.sub(r"(?<=\S) +\Z", "\n", above[: bars[0]]) + table + re.sub(r"\A +(?=\S)", "\n", pasted[at:])
    return pasted


def _from_a_cell_a_line(pasted: str) -> str:
    """Count off the lines by the headings, if each row then opens with a name. An empty cell would shift the rest."""
    cells = [line.strip() for line in pasted.splitlines() if line.strip()]
    headings = [*cells[:1], *takewhile(stat_named, cells[1:])]
    if not set(map(stat_named, headings[1:])) >= CORE or stat_named(cells[0]):
        return pasted
    table = [*headings, *takewhile(lambda cell: not _has_ac_and_hd(cell), cells[len(headings) :])]
    rows = [table[at : at + len(headings)] for at in range(0, len(table), len(headings))]
    if any(len(row) < len(headings) or has_a_value(row[0]) for row in rows):
        raise Refusal(RUN_TOGETHER)
    return "\n".join([*map(" | ".join, rows), *cells[len(table) :]])


def _has_ac_and_hd(line: str) -> bool:
    return {label.lastgroup for label in CORE_LABEL.finditer(line)} >= CORE


def _has_run_together(pasted: str) -> bool:
    """Tell headings with no row of their own: AC and HD come before the first number, and never again."""
    opening, values = re.split(r"(?=(?<![Cc])\d)|\Z", unnumbered(pasted), maxsplit=1)
    words = re.sub(r"[\s,;|:-]+", " ", opening).strip()
    heads_rows = any(map(headings_in, re.sub("[,;\t]", " | ", opening).split("\n")[:-1]))
    are_bare = len(re.findall(r"\d+", values)) > 2 and not CORE_LABEL.search(values)
    return bool(_has_ac_and_hd(words) and are_bare and headings_in(words) and not heads_rows)
