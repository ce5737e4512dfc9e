"""Text copied from a PDF or a scan, with what the page did to it undone."""

import re

from bot.importing.patterns import either
from bot.importing.values.attack_words import STRIKER, WEAPON

_STRAY_SPACE = re.compile(r"(?<=\b\d) (?=-\d)|(?<=[ D(/]\d-) (?=\d\d?\b(?! ?[A-Z]{2}(?! \S)))")  # `1 -6`, `1- 6`
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=(?:An?|The|There|These|This|They) [a-z])")  # a title and its text
_SPACED = re.compile(
    r"(?<![A-Za-z])(?:A C|H D|M V|M L|(?<=#) ?A T|Sa ve)(?= ?[\dlIFCE:-])(?![A-Z]{3})|(?<=[a-zV] )\d \d(?= ?\")"
)
# Where a number is due, a scan has `l` or `I` for 1, and `O` for 0.
_DIGITS = "[0-9lIO]{1,3}"
_NUMBER = either(rf"(?:{_DIGITS})?d{_DIGITS}", rf"{_DIGITS}[-/]{_DIGITS}", r"\d[lO]|l\d")  # `ldlO`, `l-3`, `l2`
_NEEDS_A_NUMBER = either(r"(?:#AT|AC|HD|ML|hp|Save [FCE]|; [FCE](?!l \d)) *", r"(?<=\d) ?\+ ?", r"\((?=l\))")
_MISREAD = re.compile(
    rf"(?:(?<![A-Za-z'])|(?<=\bD)(?=l-)){_NUMBER}(?![\dA-Za-z'])|{_NEEDS_A_NUMBER}(?:[lI]O|[lIO])(?![\w'.])"
)
_CAPITAL_DIE = re.compile(rf"(\b\d\d?|(?i:{STRIKER}):? \(?(?!D\d+-\d))D(?=(?:[23468]|1[02]|20)\b)")
_SLASH_AS_ONE = re.compile(r"(?<=\d-\d)1(?=1-\d)")  # `1-411-4`
_HALF = re.compile(r"(?<=HD) ?[VY] ?[2z]\b")  # all that is left of `½`
_PLUS_APART = re.compile(rf"((?i:{WEAPON.pattern})) \+ (?=\d(?:[,;)]|$))", re.MULTILINE)  # `(dagger + 1)`
_AS_DIGITS = str.maketrans("lIO", "110")


def mended(text: str) -> str:
    text = _RUN_TOGETHER.sub("\n", _STRAY_SPACE.sub("", _PLUS_APART.sub(r"\1 +", text)))
    text = _SPACED.sub(lambda word: word[0].replace(" ", ""), text)
    text = _MISREAD.sub(lambda number: number[0].translate(_AS_DIGITS), text)
    return _SLASH_AS_ONE.sub("/", _HALF.sub(" 1/2", _CAPITAL_DIE.sub(r"\1d", text)))
