"""How many of a monster there are, told apart from a room's number and a table's die result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from bot.importing.dictionary import is_a_creature
from bot.importing.headings.beings import is_alive
from bot.importing.headings.numbers import AMOUNT, COUNT, COUNT_IN_BRACKETS, count_of
from bot.importing.headings.phrases import Phrase
from bot.importing.headings.prose_counts import count_in_prose
from bot.importing.names import may_be_plural, noun_of
from bot.importing.notation.classes import LEVEL
from bot.importing.notation.shapes import COINS, CORE_LABEL, HIT_POINTS
from bot.importing.notation.vocabulary import JARGON
from bot.importing.patterns import either, pattern
from bot.importing.values.rolls import ROLL, bounds
from bot.rules.refusal import quoted

_ROW_NUMBER = re.compile(r"(?:\A|\n)[| ]*(\d{1,3})(?:-(\d{1,3}))? ([^\n]*?)[ :(]*\n?\Z")
_TABLE_TITLE = re.compile(r"wandering|random encounter|\broll\b|^\W*1?d\d+\b(?! [a-z]+s\b)", re.IGNORECASE)
# `Newts, 3d10:`, `Newts - three of them`.
_SET_OFF = re.compile(
    rf"(?: ?\([^()]*\))? ?[-,:(|] ?({COUNT})(?: of them| appearing| in number)? ?(?:[-,;.:(|~\n]|(?<=[a-z])\)|$)"
)
_ONE_OF_A_LIST = r"\d{1,3}(?![\dd])(?: ?\((?:#|[x×] ?)\d+\))?"  # `8`, `8 (x2)`
_MORE_OF_IT = rf"(?:(?:\s?(?:,? and|[,/&]|[ ☐□]*[☐□]))\s*{_ONE_OF_A_LIST})+"
_POINTS = f"(?:{HIT_POINTS}|hits)"
_ITS_LABEL = rf"(?:{JARGON.pattern})(?=[,;.)]|$)"  # `hp 5, 2 AC`
_OF_SOMETHING_ELSE = rf"\d|\s?(?:[-x@×']|ea|att|{COINS}|xp|(?-i:[a-z]{{3}})|{_ITS_LABEL})"  # `5 each`, `hp 5, 2 claws`
_LIST_OF_POINTS = pattern(
    rf"\b{_POINTS}[:\s]*(?P<after>{_ONE_OF_A_LIST}(?:{_MORE_OF_IT})?)(?!{_OF_SOMETHING_ELSE})",
    rf"(?<=[,(] |.\()(?P<before>{_ONE_OF_A_LIST}{_MORE_OF_IT}) ?{_POINTS}\b(?![:\s]*\d)",
)
_AFTER_THE_STATS = re.compile(
    either(
        r"\bHD\b(?:[^()]|\([^()]*\))*\) [x×] ?(\d{1,3})\.?$",  # `(HD 2, AC 7) x6`, but not `claw (1d4) x2`
        r"\bML \d+ \([x×] ?(\d{1,3})\)",
        rf"There are ({COUNT}) (?:of them|here)",
    ),
    re.MULTILINE,
)
_IN_A_CELL = re.compile(rf"[a-z] \| ({COUNT}) \| \Z")
_USUAL_MOST = 8  # of a monster that is named in the singular, with one creature's hit points
_EACH_OF = pattern(rf"\beach of (?:the |these )?({COUNT}) ")
_COUNTED_WORDS = pattern(rf"(?<![\w-])(?P<count>{COUNT}) (?=(?P<words>[a-z]+(?: [a-z]+)?))")
_NOW_AND_AT_MOST = pattern(rf"{_POINTS}[:\s]*\d+/\d+(?![\d/])")


@dataclass(frozen=True)
class Clues:
    """What the stats and the other blocks show of a count."""

    in_table: bool = False  # so that a die result comes first
    stated: str = ""  # under a label such as `Number:`
    appearing: str = ""  # under Number Appearing
    stats: str = ""  # the block's text
    introduction: Sequence[Phrase] = ()  # the text before the first of several blocks, which may count them all
    goes_by_level: bool = False  # as a person does, and not by hit dice
    neighbours: Sequence[Phrase] = ()  # the names of the other blocks

    @cached_property
    def listed(self) -> int:
        """How many creatures have their hit points listed."""
        points = _LIST_OF_POINTS.search(self.stats)
        each = re.findall(r"\d+(?: ?\((?:#\d+|[x×] ?(\d+))\))?", points["after"] or points["before"]) if points else []
        return sum(int(times or 1) for times in each)


def read_count(phrase: Phrase, phrases: list[Phrase], lead: str, clues: Clues, guesses: list[str]) -> str:
    """Return the count that is printed with the name or the stats, or else the one that can be guessed."""
    stated = re.fullmatch(AMOUNT, clues.stated)
    if printed := _with_the_name(phrase, phrases, lead, clues, guesses) or (stated[0] if stated else ""):
        if clues.listed > 1 and not _may_come_to(printed, clues.listed):
            guesses.append(f"The count is {printed}, but {clues.listed} have their hit points listed.")
        return count_of(printed)
    if clues.listed > 1 and (may_be_plural(phrase.name) or not _NOW_AND_AT_MOST.search(clues.stats)):
        guesses.append(f"I took the count of {clues.listed} from the list of hit points.")
        return str(clues.listed)
    if int(clues.appearing or 0) > 1:
        guesses.append(f"I took the count of {clues.appearing} from its Number Appearing.")
        return clues.appearing
    if after := _AFTER_THE_STATS.search(clues.stats):
        number = next(filter(None, after.groups()))
        guesses.append(f"I took the count from the {number} after the stats.")
        return count_of(number)
    if phrase.is_introduced and (each := _EACH_OF.search(lead[: phrase.start].rpartition(". ")[2])):
        guesses.append(f"I took the count from {quoted(each[0].strip())}.")
        return count_of(each[1])
    count = count_in_prose(phrase, phrases, clues.introduction, clues.neighbours, guesses)
    if count == "1" and (later := _counted_later(phrase, clues.stats)):
        guesses.append(f"I took no count from {quoted(later)}, which may be a lair's, so there is one.")
    elif count == "1" and (cell := _IN_A_CELL.search(lead[: phrase.start].rpartition("\n")[2])):
        guesses.append(f"I took no count from the {cell[1]} before {quoted(phrase.name)}, so there is one.")
    return count


def _counted_later(phrase: Phrase, stats: str) -> str:
    """Return the `1d6 newts` of `Newt: AC 7, HD 1. 1d6 newts bask here`; any creatures will do for a doubtful name."""
    paragraph = CORE_LABEL.split(stats, maxsplit=1)[-1].partition("\n\n")[0]
    for counted in _COUNTED_WORDS.finditer(paragraph):
        for noun in filter(may_be_plural, words := counted["words"].split()):
            is_a_subject = is_a_creature(noun) and paragraph.endswith(". ", 0, counted.start())
            if noun_of(noun) == phrase.head or (is_a_subject and not is_alive(phrase)):
                return " ".join([counted["count"], *words[: words.index(noun) + 1]])
    return ""


def are_table_rows(leads: list[str]) -> bool:
    """Tell whether these headings begin with numbers that run on, as the rows of a wandering table do."""
    rows = [row for lead in leads if (row := _ROW_NUMBER.search(lead))]
    if len(rows) != len(leads) or len(rows) < 2:
        return False
    gaps = [int(later[1]) - int(row[2] or row[1]) for row, later in pairwise(rows)]
    # `1-2`, `1 Orcs` and `2 Ogre` are no counts.
    no_counts = sum(bool(row[2] or (row[1] == "1") == may_be_plural(row[3])) for row in rows)
    if any(gap != 1 for gap in gaps):  # rows with no monster may lie between them
        return min(gaps) > 0 and no_counts > 1
    may_be_one_and_more = rows[0][1] == "1"  # `1 Chief`, `2 Guards`, `3 Wolves`
    return bool(_TABLE_TITLE.search(leads[0]) or no_counts or (len(rows) > 2 and not may_be_one_and_more))


def _with_the_name(phrase: Phrase, phrases: list[Phrase], lead: str, clues: Clues, guesses: list[str]) -> str:
    """Return the count before or after the name."""
    number, before = phrase.number, lead[: phrase.start]
    if number.isdigit() and (other := re.search(rf"(\d+) (?:-|or) {number} \Z", before)):
        guesses.append(f"I took {number} for the count, and not the {other[1]} before it.")
    opens_its_line = re.fullmatch(r"[\d-]+", number) and re.split("\n|; ", before)[-1].strip("|# ") == number
    if number and not opens_its_line:
        after = next((token.text for token in phrase.trailing if token.number), "")
        is_for_one = after and clues.listed <= 1 and not may_be_plural(phrase.name)
        lacks_a_level = clues.goes_by_level and not LEVEL.search(clues.stats)
        if is_for_one and clues.listed and lacks_a_level and after.isdigit():  # `Trader 5, AC 8, hp 21`
            guesses.append(f"I took the {number} after {quoted(phrase.name)} for a level, not a count.")
            return ""
        if is_for_one and number.isdigit() and int(number) > _USUAL_MOST and after[0] not in "xX×":
            guesses.append(f"I took the {number} with {quoted(phrase.name)} for a count, not a room or hit points.")
        return number
    mentions = [one for one in phrases if one.head == phrase.head and "\n" not in lead[one.end : phrase.end]]
    set_off = (_set_off_after(one, lead[one.end :]) for one in (phrase, *mentions))
    count = next(filter(None, set_off), "")
    if count.isdigit() and int(count) > 1 and not may_be_plural(phrase.name) and clues.listed != int(count):
        guesses.append(f"I took the {count} beside {quoted(phrase.name)} for a count.")  # in a table, it may be a price
    return count or _opening_a_line(phrase, clues, guesses)


def _set_off_after(phrase: Phrase, rest: str) -> str:
    """Return the count in `Newts, 3d10:`, `Newt | 4 |` or `Eelers, human F1 (2d4)`."""
    is_plural = may_be_plural(phrase.name)
    if (after := _SET_OFF.match(rest)) and (is_plural or after[0].endswith((":", "|"))):
        return after[1]
    later = None if phrase.number else COUNT_IN_BRACKETS.search(rest.partition("\n")[0].partition(". ")[0])
    return later[1] if later and (is_plural or "d" in later[1]) else ""


def _opening_a_line(phrase: Phrase, clues: Clues, guesses: list[str]) -> str:
    """Return a plain number that opens the name's line, unless it is a room's number or a table's die result."""
    number, is_plural = phrase.number, may_be_plural(phrase.name)
    if number in ("", "1") or (is_plural and clues.listed > 1 and _may_come_to(number, clues.listed)):
        return number
    which = f"the {number} before {quoted(phrase.name)}"
    if clues.in_table or (not is_plural and (clues.listed == 1 or "-" in number)):
        guesses.append(f"I took {which} for a room or a table's die result, not a count.")
        return ""
    is_no_usual_roll = re.search(r"d2|\+", count_of(number))  # `3-4`
    if is_no_usual_roll or not is_plural:
        guesses.append(f"I took {which} for a count, not a room or a table's die result.")
    return number


def _may_come_to(printed: str, count: int) -> bool:
    amount = count_of(printed)
    least, most = bounds(roll) if (roll := ROLL.fullmatch(amount)) else (int(amount), int(amount))
    return least <= count <= most
