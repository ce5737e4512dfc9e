"""A wandering table's row that has columns, put as a row of prose would put it."""

import re

from bot.importing.blocks.tidying.tables import COUNT_HEADING, headings_in, untabled
from bot.importing.notation.shapes import CORE_LABEL
from bot.importing.notation.vocabulary import APPEARING

_HOW_MANY = rf"(?i:{APPEARING}|{COUNT_HEADING.pattern})"
_AMOUNT = r"(?P<amount>\d[\dd+-]*)(?: \(\d[\dd+-]*\))?"  # and perhaps the number in a lair


def by_its_headings(headings: str, row: str) -> str:
    """Gives `Newt (2d4): AC: 7; HD: 1`. The row has lost its roll, and the headings still have their die."""
    headings = re.sub(r"(?i)^\|[^|]*\| |^(?:(?:\d?d[\d%]+|die|roll) )+", "", headings).strip("| ")
    if headings_in(headings):
        # Under a die, the number appearing is the count.
        table = f"d6 | {headings}\n1 | {row}" if "|" in row else f"{headings.replace(' | ', ' ')}\n{row}"
        return labelled if CORE_LABEL.search(labelled := untabled(table).strip()) else row
    gap = r" \|" if "|" in row or not re.search(rf"(?<!\S){_HOW_MANY}(?!\S)", headings) else ""
    if re.match(rf"{_HOW_MANY} ", headings):
        return re.sub(rf"^{_AMOUNT} \|", r"\g<amount>", row)
    return re.sub(rf"^(?P<name>[^|\d]+?){gap} {_AMOUNT}(?={gap or ' '}|$)", r"\g<name> (\g<amount>)", row)
