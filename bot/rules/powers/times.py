"""Times, as they are written in a power's words or an effect's name."""

import re

from bot.rules.effects import TURNS_IN, TimeUnit
from bot.rules.powers.power import DICE, Span

_UNITS: dict[str, TimeUnit] = {"round": "rounds", "minute": "minutes", "turn": "turns", "hour": "hours", "day": "days"}
_UNIT = "|".join(_UNITS)
TIME = rf"(?<![\w.])({DICE}|[0-9]{{1,4}}) ?({_UNIT})s?\b"
_REWRITINGS = {
    r"(?<=[\d/])(?: ?(?:rnds?|rds)\b| rd\b)|(?<=/)rd\b": " round",
    r"(?<=\d) ?hrs?\b": " hour",
    r"(?<=\d) ?mins?\b": " minute",
    r"(?<=\d) ?[x×] ?10 minutes": " turns",
    r"\bhalf an hour\b": "3 turns",
    rf"\b(for|(?:die|death) (?:with)?in) an?(?= (?:{_UNIT}|week)\b)": r"\1 1",  # and not `rises in a day`
    rf"(?<=\d) to (?=\d+ (?:{_UNIT}))": "-",
    r"(?<=\d) ?[x×]? daily\b": "/day",
}


def with_plain_times(text: str) -> str:
    """Spell out the units in text that is in lower case, with its numbers as digits."""
    for written, in_full in _REWRITINGS.items():
        text = re.sub(written, in_full, text)
    return re.sub(r"(?<![\w+-])(\d\d?) weeks?\b", lambda weeks: f"{int(weeks[1]) * 7} days", text)


def as_span(time: re.Match[str]) -> Span:
    amount, unit = time[1], _UNITS[time[2]]
    return (
        Span(str(int(amount) * TURNS_IN[unit]))
        if unit in ("hours", "days") and amount.isdigit()
        else Span(amount, unit)
    )
