"""A dash or a full stop may link a label to its value, or part two stats. One block keeps to one use of each."""

import re
from functools import lru_cache, partial
from typing import NamedTuple

from bot.importing.dictionary import is_a_creature
from bot.importing.notation.shapes import FEET_A_TURN
from bot.importing.notation.vocabulary import CORE, LABEL, LISTS, MAY_FOLLOW, NOT_STATS, stat_named, stat_of
from bot.rules.refusal import Refusal, quoted

_LEADERS = re.compile(r"(?<=\w)\.? ?\.(?: ?\.){2,}+ ?(?=[-+\w])")  # `AC ..... 5`
_WRAPPED_AT_A_DASH = re.compile(r"(?<=\d -)\n(?=\d\d?(?:[,;)]|\.?$))|(?<=AC -)\n(?=\d[,;)])", re.MULTILINE)
_CRAMPED = re.compile(rf"(?<=[,;])(?=[A-Za-z#]|(?:{FEET_A_TURN}|\d\d?)['\"])")  # `AC 7,HD 2,120'`
_COMMAS_LINK = re.compile(r"(?<![\d ]\d )\b(?:AC|HD),\"?-?\d")  # `AC,7,HD,2`
_ALL_THE_LABELS_FIRST = re.compile(r"(?<![\w/])([#A-Za-z0]{1,8}(?:/[#A-Za-z0]{1,8})+):? ((?:[^\s/,;()]+/)+[^\s/,;()]+)")
_A_VALUE = re.compile(r"[-+\[(]?\d")
_NUMBER_LAST = re.compile(r"(?<![\w/])\d[\ddD+/-]* ?\Z")
_LONGEST_NUMBER = 12  # characters
_AFTER_A_VALUE = r"""(?:(?<=[\d)\]'"])|(?<=\beach))"""
_DASH = re.compile(rf"{_AFTER_A_VALUE} - (?!(?<=\d - )\d+(?: - |[,;.\n]|$))")  # and not that of `1 - 10`
_STOP = re.compile(rf"{_AFTER_A_VALUE}\. ")
_STOP_IN_MID_SENTENCE = re.compile(
    rf"(?:{_AFTER_A_VALUE}|(?<=[a-z]{{5}}))\. (?=(?P<word>[a-z]+)|\+|\d*d[\dd+/-]+(?:[.;)\]]|$| (?:\+|or|plus) ))"
)


class _Word(NamedTuple):
    """What may be a label."""

    stat: str
    start: int
    end: int


def with_plain_links(text: str) -> str:
    """Write each link as a colon, and each mark that parts stats as a comma."""
    passages = [""]
    text = _ALL_THE_LABELS_FIRST.sub(_each_with_its_value, text)
    text = text if _COMMAS_LINK.search(text) else _CRAMPED.sub(" ", text)
    for line in _WRAPPED_AT_A_DASH.sub(" ", text).splitlines(keepends=True):
        opens_a_block = {word.stat for word in _words(line)} >= CORE
        passages[-1:] = [passages[-1], line] if opens_a_block else [passages[-1] + line]
    return "".join(_with_commas(_with_colons(passage)) for passage in passages)


def _each_with_its_value(found: re.Match[str]) -> str:
    """`AC/HD/MV: 5/4+1/9`"""
    labels, values = (part.split("/") for part in found.groups())
    stats = list(map(stat_named, labels))
    if stats == ["attacks", "damage"] and values[0].isdigit():  # `Att/Dmg: 2/1d6/1d6`, and not `Att/Dmg: 1d6/1d6`
        values = [values[0], "/".join(values[1:])]
    elif not set(stats) >= CORE:
        return found[0]
    if len(labels) != len(values):
        raise Refusal(f"In {quoted(found[0])} I can't tell which value is whose. Put each label before its own.")
    return ", ".join(map(": ".join, zip(labels, values, strict=True)))


def _with_colons(text: str) -> str:
    if len(_LEADERS.findall(text)) > 1:
        ends = {word.end for word in _words(text)}
        text = _LEADERS.sub(lambda dots: ": " if ends & {dots.start(), dots.start() + 1} else dots[0], text)
    for mark in (" - ", ". "):
        words = _words(text)
        marked = [word for word in words if text.startswith(mark, word.end)]
        valued = [word for word in marked if _A_VALUE.match(text, word.end + len(mark))]
        if _values_come_first(text, marked, words):  # `Ogre - 4 HD - 5 AC`
            between_stats = [word for word in marked if word in valued or LABEL.match(text, word.end + len(mark))]
            text = _replaced(text, mark, ", ", [word.end for word in between_stats])
        elif _is_a_link({word.stat for word in valued}, {word.stat for word in words}):
            text = _replaced(text, mark, ": ", [word.end for word in marked])
    return text


def _values_come_first(text: str, marked: list[_Word], words: list[_Word]) -> bool:
    """Tell whether each marked label has a number before it, and the first such number is no earlier label's."""
    numbers = [number for word in marked if (number := _its_number(text, word))]
    if not marked or len(numbers) < len(marked):
        return False
    before = text[: numbers[0].start()].rstrip(" :=.-")
    return all(word.end != len(before) for word in words)


def _its_number(text: str, word: _Word) -> re.Match[str] | None:
    """Return the number before a label that may follow its value, as any may follow dice."""
    number = _NUMBER_LAST.search(text, max(0, word.start - _LONGEST_NUMBER), word.start)
    return number if number and (word.stat in (*MAY_FOLLOW, "bonus") or "d" in number[0].lower()) else None


def _is_a_link(marked: set[str], given: set[str]) -> bool:
    """`AC - 5` may be a minus, unless the hit dice, or with none the hit points, have the same mark."""
    return len(marked) > 1 and ("hd" if "hd" in given else "points") in marked


def _with_commas(text: str) -> str:
    if _parts_stats(text, _DASH, " - "):
        text = _DASH.sub(", ", text)
    if _parts_stats(text, _STOP, ". "):
        text = _STOP_IN_MID_SENTENCE.sub(partial(_in_place_of_a_stop, _words(text)), text)
    starts = (_start_of_stat(text, word) for word in _words(text))
    slashes = [at - 3 for at in starts if text.endswith(" / ", 0, at)]  # and no others, which part rolls and speeds
    return _replaced(text, " / ", ", ", slashes) if len(slashes) > 1 else text


def _start_of_stat(text: str, word: _Word) -> int:
    """Return where a label begins, or the number before one that has none after it: `3 hp each`."""
    number = _its_number(text, word) if word.stat in ("points", *CORE) else None
    return number.start() if number and not _A_VALUE.match(text[word.end :].lstrip(" :=")) else word.start


def _in_place_of_a_stop(words: list[_Word], stop: re.Match[str]) -> str:
    """Keep one that is before the stats, that ends a list of attacks, or that a name follows."""
    last = next((word.stat for word in reversed(words) if word.end <= stop.start()), None)
    return stop[0] if not last or last in LISTS or (stop["word"] and is_a_creature(stop["word"])) else ", "


def _parts_stats(text: str, shape: re.Pattern[str], mark: str) -> bool:
    stats = {word.stat for word in _before_labels(text, shape, mark)} - NOT_STATS
    return len(stats) > 1 or bool(stats & CORE)


def _before_labels(text: str, shape: re.Pattern[str], mark: str) -> list[_Word]:
    return [word for word in _words(text) if word.start >= len(mark) and shape.match(text, word.start - len(mark))]


@lru_cache(maxsize=1)  # each step asks again, and most change nothing
def _words(text: str) -> list[_Word]:
    words = (_Word(stat_of(found), *found.span(stat_of(found))) for found in LABEL.finditer(text))
    return [word for word in words if word.end - word.start > 1 or text[word.start].isupper()]  # not the d of `1d4`


def _replaced(text: str, old: str, new: str, places: list[int]) -> str:
    for at in reversed(places):
        text = text[:at] + new + text[at + len(old) :]
    return text
