"""A monster's name and number, from the text before its stats."""

import re

from bot.importing.values.brackets import parted
from bot.importing.values.rolls import NUMBER_WORD, ROLL, as_dice, whole_number
from bot.rules import limits
from bot.rules.refusal import quoted
from bot.rules.text import clean_name, fold

_FLAGS = re.IGNORECASE | re.ASCII
_AMOUNT = r"(?:\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2})?|\d{1,3}(?:-\d{1,3})?)"
_COUNT_AFTER = re.compile(rf"(?:[(\[] ?[x×]?|(?:×| x) ?)({_AMOUNT})[)\]]?$", _FLAGS)
_COUNT_BEFORE = re.compile(rf"(?:^| )({_AMOUNT}|{NUMBER_WORD})(?: ?[x×])? (?=[^\d\s][^\d]*$)(?!headed)", _FLAGS)
_ROOM_NUMBER = re.compile(r"(?:(?:room|area) )?[a-z]?\d{1,3}[a-z]?[.):] ", _FLAGS)
_SENTENCE_END = re.compile(r"(?<=\w{3}|\w{2}\))[.!?;] ")
_NOT_A_NAME = re.compile(r"(?:stat(?:istic)?s?|stat ?block|attribute|field|property|combat|description|value| )+$")
_EDGES = ' #|:,;.-=~(["'
_MOST_WORDS = 8


def read_heading(lead: str, guesses: list[str]) -> tuple[str | None, str]:
    """The name, if there is one, and the count."""
    line = _name_line(lead)
    if room := _ROOM_NUMBER.match(line):
        line = line[room.end() :]
    name = re.sub(r"^(?:(?i:name|monster) ?[:|] ?|(?:and|with|plus) )", "", _SENTENCE_END.split(line)[-1]).strip(_EDGES)
    count, in_prose = "1", False
    if after := _COUNT_AFTER.search(name):
        count, name = _count(after[1]), name[: after.start()]
    elif (before := _COUNT_BEFORE.search(name)) and (not before.start() or _is_prose(name)):
        count, name, in_prose = _count(before[1]), name[before.end() :], bool(before.start())
    if len(name) > limits.NAME_LENGTH or _is_prose(name):
        name = parted(name)[0]
    if _is_prose(name):
        name, in_prose = re.split(r"(?i)\b(?:an?|the|is|are) |: ", name)[-1], True
    name = name.strip(_EDGES)
    if name.count("(") > name.count(")"):
        name = name.rpartition("(")[0].strip(_EDGES)
    if not fold(name) or _is_prose(name) or len(name) > limits.NAME_LENGTH:
        return None, count
    if in_prose:
        guesses.append(f"I took the name {quoted(name)} from the sentence before the stats.")
    return clean_name(name), count


def _name_line(lead: str) -> str:
    # A PDF may wrap between a number and its name, or a name and its bracket.
    lead = re.sub(r"(?m)(?<=^\d)\n(?=[A-Z])|\n(?=\(\w+\):)", " ", re.sub("[{}]", "", lead))
    *above, same_line = (line.strip(" |") for line in lead.split("\n"))
    if re.search(r"[^\W\d]{2}", same_line):
        return same_line.lstrip(_EDGES + ")")
    lines = [line for line in above if fold(line) and not _NOT_A_NAME.match(fold(line))]
    headings = [line for line in lines if line.startswith("#") or re.match(r"(?i)name ?[:|]", line)]
    titles = [
        line
        for line in lines
        if not _is_prose(line) and not line[0].islower() and not re.search(r"[.!?,]$|[:|] ?\S", line)
    ]
    return (headings or [title for title in titles if not title.endswith(":")] or titles or lines or [""])[-1].lstrip(
        _EDGES
    )


def _is_prose(text: str) -> bool:
    return len(text.split()) > _MOST_WORDS or bool(
        re.search(r"\b(?:is|are|contains?|holds?|has|have|lurks?|lives?|will|here)\b", text)
    )


def _count(text: str) -> str:
    if roll := ROLL.fullmatch(text):
        return as_dice(roll) or "1"
    return str(max(1, whole_number(text))) if text.isalnum() else "1"
