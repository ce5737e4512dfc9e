"""A list of monsters as a GM types it."""

import re
from collections.abc import Iterable
from itertools import pairwise

from bot.importing.adventures import limits
from bot.importing.adventures.monsters.amounts import AMOUNT, as_count
from bot.importing.names import singular_name
from bot.rules.limits import PASTE_LENGTH, at_most
from bot.rules.refusal import Refusal, quoted
from bot.rules.text import clean_name, one_line, plain_signs, uninverted

_EXAMPLE = "Write them like this: 3 goblins, 1d4 wolves, ogre"
# Brackets, thousands and dice are matched too, so that the signs within them part nothing.
_BETWEEN = re.compile(
    rf"(?i)\([^()]{{0,60}}\)|\d,\d{{3}}|\b\d*d\d+ ?\+ ?\d+(?![\dd])|(?P<gap>[,;\n+&]|(?: /|\.) (?=\d)| and | plus "
    rf"| (?:with|led by) (?=(?:an?|{AMOUNT}) )|(?<=[a-z]{{3}}) (?=\d[\dd+-]* [a-z]{{3}}))"
)
_BEFORE = re.compile(rf"(?i)(?:an? )?[(\[x×]?({AMOUNT})(?:[)\]]| ?[x×*](?= )|×|(?= (?!headed)))\s*(?=\S)")
_AFTER = re.compile(rf"(?i)(?: ?[(\[] ?[x×]?| ?[×*:] ?| x ?| - | (?=\d*d\d|\d+-\d))({AMOUNT}) ?[x×]?[)\]]?$")


def read_monster_list(text: str, known: Iterable[str] = ()) -> list[tuple[str, str]]:
    """Returns each monster's name, in the singular, and its count, as a number or dice.

    A name in `known` is kept whole, so that `Hydra (7)` is one hydra and not seven.
    """
    at_most(len(text), PASTE_LENGTH, "characters in a list of monsters")
    names = {name.lower(): name for name in known}
    if re.match(r"[-+]\d", plain_signs(text).strip()) and "\n" not in text.strip():
        raise Refusal(f"A list is all of the monsters, and not a change to them. {_EXAMPLE}")
    lines = "\n".join(one_line(line).lstrip("-*• ") for line in plain_signs(text).splitlines())
    parts = [re.sub(r"(?i)^and ", "", part.strip(" .")) for part in _parts(lines, names)]
    monsters = [_monster(part, names) for part in parts if part]
    if not monsters:
        raise Refusal(f"That names no monster. {_EXAMPLE}")
    at_most(len(monsters), limits.KINDS_IN_A_ROOM, "kinds of monster in a list")
    return monsters


def _parts(text: str, names: Iterable[str]) -> list[str]:
    """Splits the list, except within a known name such as `Beetle, Fire`."""
    lower = text.lower()
    whole = [found.span() for name in names if name in lower for found in re.finditer(re.escape(name), lower)]
    # As a book lists it: `Wolf, Dire (2)`.
    inverted = (f"{last}, {first}" for first, _, last in (name.rpartition(" ") for name in names) if first)
    whole += [
        found.span()
        for name in inverted
        if name in lower
        for found in re.finditer(rf"\b{re.escape(name)}(?! ?[a-wyz])", lower)
    ]
    gaps = [
        found.span()
        for found in _BETWEEN.finditer(text)
        if found["gap"] and not any(start < found.start() < end for start, end in whole)
    ]
    return [text[start:end] for (_, start), (end, _) in pairwise([(0, 0), *gaps, (len(text), 0)])]


def _monster(part: str, names: dict[str, str]) -> tuple[str, str]:
    name, amount = part, None
    if part.lower() not in names:
        if before := _BEFORE.match(part):
            name, amount = part[before.end() :], before[1]
        elif after := _AFTER.search(part):
            name, amount = part[: after.start()], after[1]
        else:
            name = re.sub(r"(?i)^an? ", "", part)
    count = as_count(amount) if amount else "1"
    one = singular_name(name, several=count != "1")
    if found := names.get(name.lower()) or names.get(one.lower()) or names.get(uninverted(name).lower()):
        name = found
    elif re.match(r"(?i)[-\d(x×]*d?\d(?!\d*[- ]headed)", name) or _AFTER.search(name) or re.search(r" \d+$", name):
        count = None
    else:
        name = one
    if count is None or not re.search(r"[^\W\d]", name):
        raise Refusal(f"I can't tell how many of what {quoted(part)} is. {_EXAMPLE}")
    return clean_name(name), count
