"""Headings that take two rows, as with `AC` over `Asc` and `Desc`."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, zip_longest
from typing import NamedTuple

from bot.importing.sheets.headings import column_named


class _Stack(NamedTuple):
    top: str
    group: str  # the nearest heading at or before it, which may be merged across several columns
    below: str

    @property
    def heading(self) -> str:
        joined, group = f"{self.group} {self.below}".strip(), column_named(self.group)
        if column_named(joined) or group == "sv":  # five saves are known by both words
            return joined
        if not group:
            return self.below
        return self.top or joined


def with_subheadings(header: list[str], row: list[str]) -> list[str] | None:
    """Return the two rows as one, if the second has headings under one that spans several columns."""
    tops = [top.strip() for top in header]
    groups: Iterable[str] = accumulate(tops, lambda group, top: top or group)
    cells = zip_longest(tops, groups, map(str.strip, row[: len(tops)]), fillvalue="")
    # A cell that is merged down is in both rows.
    stacks = [_Stack(top, group, "" if below == top else below) for top, group, below in cells]
    filled = [stack for stack in stacks if stack.below]
    spanning = {group for group, under in Counter(stack.group for stack in filled).items() if under > 1}
    if not spanning or any(stack.below[0].isdigit() or column_named(stack.top) == "name" for stack in filled):
        return None
    return [stack.heading if stack.below and stack.group in spanning else stack.top for stack in stacks]
