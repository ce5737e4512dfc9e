"""Other ways of writing attacks and damage, each rewritten as the plain one before the lists are read."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.importing.patterns import pattern
from bot.importing.values.attack_words import BARE_ATTACK, WEAPON
from bot.rules.refusal import quoted

OR_BY_WEAPON = pattern(r",? or (?:(?:by|as|per) )?weapon(?: type)?(?: ?[-+] ?\d{1,2})?(?! ?\()")


@dataclass(frozen=True)
class Idiom:
    example: str
    means: str
    shape: str
    plain: str | Callable[[re.Match[str]], str]
    guess: str = ""  # what to say of it, with a place for what was written and one for how it was read

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return pattern(self.shape)


def _each_round(rate: re.Match[str]) -> str:
    return str(max(1, int(rate[1]) // int(rate[2])))


def _without_total(listed: re.Match[str]) -> str:
    """Leave out a count that is of all the attacks, and keep one that is of the first: `2 × claws/bite`."""
    count, names, rolls = int(listed[1]), listed[3].split("/"), listed[2].count("/") - listed[3].count("/") + 1
    is_the_firsts = count != rolls or (count == len(names) and names[0].rstrip().endswith("s"))
    return listed[0] if is_the_firsts else listed[2]


_ADDED = "I took {} as damage of {}."
_A_REASON = r"(?:(?:for|from|with|due to) (?:str|magic)|str|magic|bonus)[a-z ]*"
# The first words of any entry in a list, and none of the entry before.
_ITS_WORDS = r"(?:^|(?<=/)|(?<=[,;+&] )|(?<= or )|(?<= and ))(?:(?!\b(?:or|and)\b)[a-z' ])*?"
_BARE = BARE_ATTACK.pattern
_A_WEAPON = rf"[a-z -]*?{WEAPON.pattern}"
_ROLLS = r"\d*[-d]\d[^()/]*/ ?\d*[-d]\d"
_EVERY_ROUND = r"(?! (?:if|when|on|vs|against|days?|[csegp]p)\b)"  # unlike `claw 1d4 if cornered`
_IN_EITHER = (
    Idiom("2 dice of damage", "2d6", r"\b(\d) di[c]?e\b(?: of damage)?", r"\1d6"),
    Idiom("2 levels", "2 level drain", r"^(?!.*drain)(.*?)\b(\d) (?:life |energy )?levels?\b", r"\1\2 level drain"),
    Idiom("energy drain (2)", "2 level drain", r"\b(?:energy|level) drain ?\((\d)\)", r"\1 level drain"),
    Idiom("claw 1d4 bite 1d8", "claw 1d4, bite 1d8", rf"({_BARE}) (?=(?>{_BARE}){_EVERY_ROUND})", r"\1, "),
    Idiom("1d8 plus 1d6 fire", "1d8 + 1d6 fire", r"(?<=\d) plus (?=\d*[-d]\d+ (?:fire|cold|acid)\b)", " + "),
    Idiom("sword plus Str 2-9", "sword 2-9", r" (?:plus|\+|with) str(?:ength)?(?: bonus)?(?= \(?\d*[-d]\d)", ""),
    # A range that starts above 1 has such a bonus counted in already.
    Idiom("1d8 (+3 for strength)", "1d8+3", rf"(\d{{0,3}}d\d+|\b1-\d+) ?\(\+ ?(\d) {_A_REASON}\)", r"\1+\2", _ADDED),
)
IN_ATTACKS = (
    *_IN_EITHER,
    Idiom("2/1 (sword)", "2 (sword)", r"(?:^|(?<= or ))(\d)/1(?![\d/d])", r"\1"),
    Idiom("3/2", "1", r"(?:^|(?<= or ))(\d)/([2-4])(?![\d/d])", _each_round, "I took {} attacks as {} a round."),
    Idiom("2 attacks per round", "2", r"^(\d)(?: attacks?)?(?: per |/)(?:round|rd)\b", r"\1"),
    Idiom("bites twice", "2 bites", rf"{_ITS_WORDS}(\w*) ?twice\b(?: a round| with (?:an?|its|his|her))?", r"2 \1"),
    Idiom("1 axe/pike", "1 axe or pike", rf"^(1 (?:[×x] )?{_A_WEAPON}) ?/ ?(?={_A_WEAPON})", r"\1 or "),
    Idiom("bite 1d6 or by weapon", "bite 1d6", rf"(d\d+(?: [a-z]+)??){OR_BY_WEAPON.pattern}", r"\1"),
    Idiom(
        "2 × claw/bite (1-3/1-6)",
        "claw/bite (1-3/1-6)",
        rf"^(\d) ?[×x] (([a-z ]+/[a-z /]+)\({_ROLLS}.*?\))",
        _without_total,
        "I took {} as {}, with no attack made twice.",
    ),
    Idiom(
        "1 × axe / pike (1d6)",
        "1 × axe or pike (1d6)",
        rf"((?:1|\d(?!.*\({_ROLLS})) ?[×x] [a-z ]+?) ?/ ?(?=[a-z ]+\()",
        r"\1 or ",
    ),
)
IN_DAMAGE = (
    *_IN_EITHER,
    Idiom("1-8, +1 for strength", "1-8+1", rf"(\d{{0,3}}[-d]\d+), \+(\d) {_A_REASON}", r"\1+\2", _ADDED),
    Idiom("1-8, +2 damage", "1-8+2", r"(d\d+|\b1-\d+), \+(\d) (?:to )?(?:damage|dmg)$", r"\1+\2", _ADDED),
    Idiom("1-4 1-4 1-8", "1-4/1-4/1-8", r"(\d[-d]\d+) (?=\d+[-d]\d+(?:$| \d))", r"\1/"),
    # Where the last roll has a number in brackets too, they are averages.
    Idiom("1-6(2)/1-8", "1-6 x2/1-8", r"(?<=\d) ?\(([2-8])\)(?= ?/)(?!.*\(\d+\)$)", r" x\1"),
    Idiom("2d6 + 1d4 (acid)", "2d6 + 1d4 acid", r"(\+ ?\d{0,3}[-d]\d+) \(([a-z]+)\)", r"\1 \2"),
    Idiom("2-9 (+5)", "2-9+5", r"(\d{0,3}[-d]\d+) ?\(\+ ?(\d)\)", r"\1+\2", _ADDED),
    Idiom(
        "by weapon (axe 1d8 or bow 1d6)",
        "axe 1d8 or bow 1d6",
        r"^(?:as |by |per )+weapon(?: type)? ?(?:\((.*\d[-d]\d.*)\)$|[-:] ?([a-z].*\d[-d]\d.*))",
        r"\1\2",
    ),
)


def plainly(text: str, idioms: Iterable[Idiom], guesses: list[str]) -> str:
    for idiom in idioms:
        shape = idiom.compiled
        if idiom.guess and (found := shape.search(text)) and (plain := shape.sub(idiom.plain, found[0])) != found[0]:
            guesses.append(idiom.guess.format(quoted(found[0]), plain))
        text = shape.sub(idiom.plain, text)
    return text
