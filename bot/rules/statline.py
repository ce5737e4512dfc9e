"""The scanner under both systems' stat lines. It reads all of a line or none of it."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property

from bot.rules import limits
from bot.rules.creature import DIE_SIZES, DieSize
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import one_line, plain_signs

IS = r" ?[:=]? ?"
NUMBER = r"\d{1,6}(?!\d)"
NONE = r"(?:none|no|off|-(?! ?\d))"
_BETWEEN = re.compile(r"(?:[ ,;|/·•*_`\"“”]|\.(?!\d))*")


class Scanner:
    def __init__(
        self,
        patterns: Mapping[str, str],
        example: str,
        repeatable: Collection[str] = (),
        advice: Mapping[str, str] | None = None,
    ) -> None:
        """`advice` is what to say where the part that cannot be read begins with such a pattern."""
        self._written, self._example, self._repeatable, self._advice = patterns, example, repeatable, advice or {}

    @cached_property
    def _patterns(self) -> dict[str, re.Pattern[str]]:
        # Compiled at first use, to keep start-up quick.
        return {stat: re.compile(pattern, re.IGNORECASE | re.ASCII) for stat, pattern in self._written.items()}

    def scan(self, line: str) -> dict[str, re.Match[str]]:
        """Each stat that the line gives, with the match of its pattern."""
        return dict(self.scan_in_order(line))

    def scan_in_order(self, line: str) -> list[tuple[str, re.Match[str]]]:
        """Return each stat and its match as the line gives them, where a repeatable one may come more than once."""
        limits.at_most(len(line), limits.PASTE_LENGTH, "characters in a stat line")
        text, at = plain_signs(one_line(line)), 0
        found: dict[str, re.Match[str]] = {}
        in_order: list[tuple[str, re.Match[str]]] = []
        while (gap := _BETWEEN.match(text, at)) and (at := gap.end()) < len(text):
            matches = [(stat, match) for stat, pattern in self._patterns.items() if (match := pattern.match(text, at))]
            if not matches:
                raise self._unreadable(text, at, in_order[-1][1] if in_order else None)
            stat, match = max(matches, key=lambda candidate: candidate[1].end())
            if stat in found and stat not in self._repeatable:
                raise Refusal(f"{quoted(found[stat][0])} and {quoted(match[0])} give the same stat. Keep one.")
            found[stat], at = match, match.end()
            in_order.append((stat, match))
        return in_order

    def _unreadable(self, text: str, at: int, last: re.Match[str] | None) -> Refusal:
        rest = text[text.rfind(" ", 0, at) + 1 :]
        stat = text[last.start() :] if last and last.end() == at else rest  # `AT 1d6` was read as far as `AT 1`
        advice = "".join(f"{words} " for shape, words in self._advice.items() if re.match(shape, stat, re.IGNORECASE))
        return Refusal(f"I can't read the stats from {quoted(rest)} on. {advice}Write them like this: {self._example}")


def number(text: str) -> int:
    return int(text.replace(" ", ""))


def die_size(text: str) -> DieSize:
    for size in DIE_SIZES:
        if text.lower().strip().removeprefix("1d").removeprefix("d") == str(size):
            return size
    raise Refusal(f"{quoted(text)} is not a die I can use here. Choose {listed((f'd{s}' for s in DIE_SIZES), 'or')}.")
