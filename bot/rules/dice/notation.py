"""Dice expressions, read into one tree for both rolling and odds."""

import re
from typing import NamedTuple

from bot.rules import limits
from bot.rules.refusal import Refusal, quoted
from bot.rules.text import plain_signs


class Pool(NamedTuple):
    text: str
    size: int
    sides: int
    keep: int
    highest: bool = True
    explodes: bool = False
    rerolls: tuple[int, ...] = ()  # the faces that are rolled again
    rerolls_once: bool = False
    digits: int = 0  # 2 for a d66, whose tens and units are each a d6


class Sum(NamedTuple):
    sign: str  # one of + - × ÷
    left: "Node"
    right: "Node"


class Brackets(NamedTuple):
    inner: "Node"


class Negative(NamedTuple):
    inner: "Node"


class Chance(NamedTuple):
    """`2-in-6`: a die that succeeds on `needs` or less."""

    needs: int
    sides: int


class Target(NamedTuple):
    """`1d20+2>=15`: a total that succeeds or fails."""

    roll: "Node"
    sign: str  # one of ≥ ≤ > < =
    number: int


Node = int | Pool | Sum | Brackets | Negative
Expression = Node | Chance | Target

_REROLL = re.compile(r" ?r([or]?)(<=?)?([0-9]{1,2})(?![0-9])")
_POOL = (
    rf"(?:(?P<size>[0-9]+) ?)?d(?P<sides>[0-9]+|%)(?P<rerolls>(?:{_REROLL.pattern})*)(?P<bang> ?!)?"
    r"(?:(?P<rule> ?(?:kh|kl|dh|dl|k)|d(?=[0-9])| ?- ?[lh](?![a-z0-9]))(?P<amount>[0-9]*))?(?P<late_bang>!)?"
)
_TOKEN = re.compile(rf"\s*(?:(?P<pool>{_POOL})|(?P<number>[0-9]+)|(?P<sign>[-+x×*/÷()\[\]])|(?P<unknown>\S+))")
# `d6,100` may be two rolls, so a die's sides take only round thousands.
_THOUSANDS = re.compile(r"(?<![0-9,d])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|d10{0,2}(?:,000)+(?![0-9])")
_SIGNS_OF_A_TARGET = frozenset("<>=≤≥")
# In other dice bots `d6!>5` says when the die explodes and `d6r<3` when it is rerolled, so neither is a target.
_TARGET = re.compile(r"(.*[^!<>=a-z]|.*[hlk])(>=|<=|=>|=<|==|[≥≤<>=])\s*(-?[0-9]+)\s*")
_COMPARISONS = {">=": "≥", "=>": "≥", "<=": "≤", "=<": "≤", "==": "="}
_DROPS = {"d": "dl", "-l": "dl", "-h": "dh"}
_DIGITS = {66: 2, 666: 3}
_CHANCE = re.compile(r"\s*([0-9]+)[ -]{0,3}in[ -]{0,3}([0-9]+)\s*")
_WHOLE = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+"
_RANGE = re.compile(
    rf"(?:^\s*|(?P<bracket>\())(?P<low>{_WHOLE}) ?- ?(?P<high>{_WHOLE})(?![0-9,]| ?d)"
    r"(?(bracket)(?=\))|(?:[ -]?in[ -]?(?P<sides>[0-9]+))?)"
)
BY_A_DIE = re.compile(r"d[0-9%][^/]*/ ?[0-9]*d[0-9%]", re.IGNORECASE)  # a book's `1d4/1d4/1d8` is three attacks
_UNIT = re.compile(r"(?i)(?<=[0-9)]) ?(?:hps?|(?:hit )?points?|pts?)?(?: ?(?:of )?(?:damage|dmg))?\.?\s*\Z")
_SIGNS = {"x": "×", "*": "×", "/": "÷", "[": "(", "]": ")"}
_HINT = "Write dice like 2d6+1, 4d6kh3, d6!, d% or 2-in-6."


def parse(text: str) -> Expression:
    limits.at_most(len(text), limits.EXPRESSION_LENGTH, "characters in a dice expression")
    text = plain_signs(text).lower()
    if "," in text:
        text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    if "in" in text and (chance := _CHANCE.fullmatch(text)):
        sides = limits.within(int(chance[2]), 1, limits.DIE_SIDES, "A die's sides")
        return Chance(limits.within(int(chance[1]), 0, sides, f"A chance in {sides}"), sides)
    if not _SIGNS_OF_A_TARGET.isdisjoint(text) and (target := _TARGET.fullmatch(text)):
        return Target(_arithmetic(target[1]), _COMPARISONS.get(target[2], target[2]), int(target[3]))
    return _arithmetic(text)


def parse_amount(text: str, what: str) -> Node:
    """Parse an expression that stands for a number, and so has no label and no target."""
    tree = parse(without_unit(text))
    refuse_range(text, what)
    if BY_A_DIE.search(text):
        raise Refusal(f"{what} {quoted(text)} divides by a die. Give one roll, or write ÷ if you mean to divide.")
    if isinstance(tree, Chance | Target):
        raise Refusal(f"{what} is a number or dice, like 5 or 2d6, and not a chance.")
    return tree


def without_unit(amount: str) -> str:
    """Return the `2d6` of `2d6 points of damage.`"""
    return _UNIT.sub("", amount) if len(amount) <= limits.EXPRESSION_LENGTH else amount


def refuse_range(text: str, what: str) -> None:
    """Refuse `2-8`, which a book means as 2d4 and arithmetic would make -6."""
    span = _RANGE.search(plain_signs(text).lower())
    if not span:
        return
    low, high = (int(span[end].replace(",", "")) for end in ("low", "high"))
    if span["sides"] and low == 1:
        raise Refusal(f"{what} {quoted(span[0].strip())} looks like a chance. Write it like {high}-in-{span['sides']}.")
    if low < high:
        shown = quoted(span[0].strip("( "))
        raise Refusal(f"{what} {shown} looks like a range. Write it as dice, like {_dice_from(low, high)}.")


def _dice_from(low: int, high: int) -> str:
    if low and (zeros := min(len(str(end)) - len(str(end).rstrip("0")) for end in (low, high))):
        dice = _dice_from(low // 10**zeros, high // 10**zeros)  # 100-400 is a d4 of hundreds
        return f"({dice})x{10**zeros}" if "+" in dice else f"{dice}x{10**zeros}"
    return f"{low}d{high // low}" if low and high % low == 0 else f"1d{high - low + 1}{low - 1:+d}"


def pools(tree: Expression) -> list[Pool]:
    if isinstance(tree, Sum):
        return pools(tree.left) + pools(tree.right)
    if isinstance(tree, Target):
        return pools(tree.roll)
    if isinstance(tree, Brackets | Negative):
        return pools(tree.inner)
    return [tree] if isinstance(tree, Pool) else []


_Token = int | Pool | str


def _arithmetic(text: str) -> Node:
    tokens = _tokens(text)
    tree = _sum(tokens)
    if tokens:
        raise _misplaced(tokens[-1])
    return tree


def _tokens(text: str) -> list[_Token]:
    """Return the tokens, last first, so that the parser pops them."""
    tokens: list[_Token] = []
    dice = 0
    for token in _TOKEN.finditer(text):
        if token["pool"]:
            pool = _pool(token)
            dice += pool.size * (pool.digits or 1)
            tokens.append(pool)
        elif token["unknown"] and _REROLL.match(token["unknown"]) and tokens and isinstance(tokens[-1], Pool):
            # Some bots reroll only the dice that were kept, and others all of them.
            raise Refusal("Dice are rerolled before any are kept or dropped. Write it in that order, like 4d6r1k3.")
        elif token["unknown"]:
            raise Refusal(f"I don't understand {quoted(token['unknown'])} in those dice. {_HINT}")
        else:
            tokens.append(int(token["number"]) if token["number"] else _SIGNS.get(token["sign"], token["sign"]))
    limits.at_most(dice, limits.DICE_ROLLED, "dice rolled")
    tokens.reverse()
    return tokens


def _pool(token: re.Match[str]) -> Pool:
    text, size = token["pool"], int(token["size"] or 1)
    sides = 100 if token["sides"] in ("%", "00") else int(token["sides"])
    if not (1 <= size <= limits.DICE_ROLLED and 1 <= sides <= limits.DIE_SIDES):
        limits.within(size, 1, limits.DICE_ROLLED, f"In {quoted(text)}, the number of dice")
        limits.within(sides, 1, limits.DIE_SIDES, f"In {quoted(text)}, the number of sides")
    explodes, digits = bool(token["bang"] or token["late_bang"]), _DIGITS.get(sides, 0)
    if explodes and sides == 1:
        raise Refusal(f"{quoted(text)} would explode for ever. Use a die of 2 sides or more.")
    rerolls, once = _rerolls(token["rerolls"], sides, text) if token["rerolls"] else ((), False)
    if explodes + bool(rerolls) + bool(digits) > 1:
        raise Refusal(f"{quoted(text)} mixes rules. A die may explode, be rerolled or be a d66, but only one of those.")
    rule, amount = (token["rule"] or "").replace(" ", ""), int(token["amount"] or 1)
    rule = _DROPS.get(rule, rule)
    keep = size if not rule else size - amount if rule[0] == "d" else amount
    if not 1 <= keep <= size:
        raise Refusal(f"{quoted(text)} must keep from 1 to {size} of its dice.")
    return Pool(text.replace(" ", ""), size, sides, keep, rule not in ("kl", "dh"), explodes, rerolls, once, digits)


def _rerolls(rules: str, sides: int, text: str) -> tuple[tuple[int, ...], bool]:
    """Return the faces that `r1`, `ro1` or `r<3` roll again, and whether only once."""
    found = _REROLL.findall(rules)
    faces = {face for _, below, n in found for face in range(1 if below else int(n), int(n) + (below != "<"))}
    once = {kind == "o" for kind, _, _ in found}
    if len(once) > 1 or not faces or min(faces) < 1 or max(faces) > sides:
        raise Refusal(f"{quoted(text)} must reroll faces that the die has, in one way: like 4d6r1, or 4d6ro1 for once.")
    if len(faces) == sides and True not in once:
        raise Refusal(f"{quoted(text)} would be rerolled for ever. Leave it a face to stop on.")
    return tuple(sorted(faces)), True in once


def _sum(tokens: list[_Token]) -> Node:
    tree = _product(tokens)
    while tokens and tokens[-1] in ("+", "-"):
        tree = Sum(str(tokens.pop()), tree, _product(tokens))
    return tree


def _product(tokens: list[_Token]) -> Node:
    tree = _term(tokens)
    while tokens and tokens[-1] in ("×", "÷"):
        tree = Sum(str(tokens.pop()), tree, _term(tokens))
    return tree


def _term(tokens: list[_Token]) -> Node:
    if not tokens:
        raise Refusal(f"Those dice end where a number or a die should come. {_HINT}")
    token = tokens.pop()
    if not isinstance(token, str):
        return token
    if token in "+-":
        return _term(tokens) if token == "+" else Negative(_term(tokens))
    if token != "(":
        raise _misplaced(token)
    inner = _sum(tokens)
    if not tokens:
        raise Refusal("A bracket “(” is never closed.")
    if (closing := tokens.pop()) != ")":
        raise _misplaced(closing)
    return Brackets(inner)


def _misplaced(token: _Token) -> Refusal:
    shown = token.text if isinstance(token, Pool) else str(token)
    return Refusal(f"{quoted(shown)} is out of place in those dice: is a sign missing, or doubled? {_HINT}")
