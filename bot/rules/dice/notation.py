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


Node = int | Pool | Sum | Brackets | Negative
Expression = Node | Chance

_TOKEN = re.compile(
    r"\s*(?:((?:([0-9]+) ?)?d([0-9]+|%)( ?!)?(?: ?(kh|kl|dh|dl|k)([0-9]*))?(!)?)|([0-9]+)|([-+x×*/÷()\[\]])|(\S+))"
)
_CHANCE = re.compile(r"\s*([0-9]+)[ -]{0,3}in[ -]{0,3}([0-9]+)\s*")
_SIGNS = {"x": "×", "*": "×", "/": "÷", "[": "(", "]": ")"}
_HINT = "Write dice like 2d6+1, 4d6kh3, d6!, d% or 2-in-6."


def parse(text: str) -> Expression:
    limits.at_most(len(text), limits.EXPRESSION_LENGTH, "characters in a dice expression")
    text = plain_signs(text).lower()
    if "in" in text and (chance := _CHANCE.fullmatch(text)):
        sides = limits.within(int(chance[2]), 1, limits.DIE_SIDES, "A die's sides")
        return Chance(limits.within(int(chance[1]), 0, sides, f"A chance in {sides}"), sides)
    tokens = _tokens(text)
    tree = _sum(tokens)
    if tokens:
        raise _misplaced(tokens[-1])
    return tree


def parse_amount(text: str, what: str) -> Node:
    """An expression that stands for a number."""
    tree = parse(text)
    span = re.match(r"\s*([0-9]+) ?- ?([0-9]+)(?![0-9]| ?d)", plain_signs(text).lower())
    if span and 0 < (low := int(span[1])) < (high := int(span[2])):
        dice = f"{low}d{high // low}" if high % low == 0 else f"1d{high - low + 1}+{low - 1}"
        raise Refusal(f"{what} {quoted(span[0].strip())} looks like a range. Write it as dice, like {dice}.")
    if isinstance(tree, Chance):
        raise Refusal(f"{what} is a number or dice, like 5 or 2d6, and not a chance.")
    return tree


def pools(tree: Expression) -> list[Pool]:
    if isinstance(tree, Sum):
        return pools(tree.left) + pools(tree.right)
    if isinstance(tree, Brackets | Negative):
        return pools(tree.inner)
    return [tree] if isinstance(tree, Pool) else []


_Token = int | Pool | str


def _tokens(text: str) -> list[_Token]:
    """Last token first, so that the parser pops them."""
    tokens: list[_Token] = []
    dice = 0
    for whole, size, sides, bang, rule, amount, late_bang, number, sign, unknown in _TOKEN.findall(text):
        if whole:
            pool = _pool(whole, int(size or 1), sides, bool(bang or late_bang), rule, int(amount or 1))
            dice += pool.size
            tokens.append(pool)
        elif unknown:
            raise Refusal(f"I don't understand {quoted(unknown)} in those dice. {_HINT}")
        else:
            tokens.append(int(number) if number else _SIGNS.get(sign, sign))
    limits.at_most(dice, limits.DICE_ROLLED, "dice rolled")
    tokens.reverse()
    return tokens


def _pool(text: str, size: int, sides_text: str, explodes: bool, rule: str, amount: int) -> Pool:
    sides = 100 if sides_text == "%" else int(sides_text)
    if not (1 <= size <= limits.DICE_ROLLED and 1 <= sides <= limits.DIE_SIDES):
        limits.within(size, 1, limits.DICE_ROLLED, f"In {quoted(text)}, the number of dice")
        limits.within(sides, 1, limits.DIE_SIDES, f"In {quoted(text)}, the number of sides")
    if explodes and sides == 1:
        raise Refusal(f"{quoted(text)} would explode for ever. Use a die of 2 sides or more.")
    keep = size if not rule else size - amount if rule[0] == "d" else amount
    if not 1 <= keep <= size:
        raise Refusal(f"{quoted(text)} must keep from 1 to {size} of its dice.")
    return Pool(text.replace(" ", ""), size, sides, keep, rule not in ("kl", "dh"), explodes)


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
