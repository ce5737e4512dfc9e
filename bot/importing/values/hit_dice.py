"""Hit dice: `2+1`, `3d8+12`, `½`, `1d4 hp`, or a choice of several."""

import re

from bot.importing.reading import MOST_CHOICES, WhichHitDice
from bot.importing.values.rolls import NUMBER_WORD, ROLL, bounds, whole_number
from bot.rules import limits
from bot.rules.reduction.statline import alive, write_hit_dice
from bot.rules.reduction.stats import HitDice
from bot.rules.refusal import Refusal, quoted

_FLAGS = re.IGNORECASE | re.ASCII
_HP = r" ?(?:hps?|h\.p|hit ?points?|points?|pts?)\b"
_HALF = HitDice(1, -2)
_AVERAGE_CLASSIC_DIE = 4.5
_IN_WORDS = re.compile(rf"^({NUMBER_WORD}|\d+(?= plus))\b(?: plus ({NUMBER_WORD}|\d\d?)\b)?", _FLAGS)
_FRACTION = re.compile(r"(?:1 ?/ ?(?:[2-9]|1[026])|3/4|0?[.,]\d{1,9}|< ?1)(?![\d/])|half", _FLAGS)
_HIT_POINTS = re.compile(rf"(\d{{1,4}}){_HP}(?! ?:? ?\d)|0 ?\((\d) ?hp\)", _FLAGS)
_ONE = r"\d{1,3}(?:\+\d{1,2})?(?!\d)"
_RANGE = re.compile(r"(\d{1,3})(\+\d{1,2})? ?(to|-) ?(\d{1,3})(\+\d{1,2})?(?![\dd])", _FLAGS)
_LIST = re.compile(
    rf"{_ONE}(?: ?(?:/|, ?or|,|or|&) ?{_ONE}(?!{_HP}|d\d|['%]|\+ \d| ?[x×]| (?!or)[a-z])){{1,24}}", _FLAGS
)
_PLAIN = re.compile(r"(\d{1,4})(?!\d)(?:d(\d{1,2}))?(?: ?([-+]) ?(\d{1,4})(?!\d| to[- ]hit))?", _FLAGS)


def read_hit_dice(text: str, guesses: list[str]) -> HitDice:
    """Raises WhichHitDice where there are several to choose from."""
    text = _IN_WORDS.sub(lambda words: "+".join(map(str, map(whole_number, filter(None, words.groups())))), text)
    if _FRACTION.match(text):
        return _HALF
    if flat := _HIT_POINTS.match(text):
        points = int(flat[1] or flat[2])
        return _checked(0, points) if points <= 8 else _from_hit_points(text, points, guesses)
    roll = ROLL.match(text)
    if roll and (re.match(rf"{_HP}(?! ?:? ?\d)", text[roll.end() :], _FLAGS) or _is_small_die(roll)):
        return _from_hit_points(text, sum(bounds(roll)) / 2, guesses)
    if choices := _choices(re.sub(r" ?\((?:[a-z ]+|[x×]\d+)\)", "", text)):
        raise WhichHitDice(choices)
    plain = _PLAIN.match("1" + text if text[:1] in "dD" else text)
    if not plain:
        raise Refusal(f"I can't read {quoted(text)} as hit dice. Write them like 2+1, 3, 1/2 or 1hp.")
    count, rest = int(plain[1]), text[plain.end() :]
    if plain[3] == "+" and (extra := ROLL.match(text, plain.start(4))):
        hd = _checked(count, sum(bounds(extra)) // 2)
    else:
        hd = _checked(count, int(plain[3] + plain[4]) if plain[3] else 0) if count or plain[3] else _HALF
        if count and not re.match(r"[.,]\d| ?(?:1/2|\+|\(\+\d+d|or \d|to \d|or more|per )", rest):
            return hd
    guesses.append(f"I took HD {quoted(text)} as {write_hit_dice(hd)}.")
    return hd


def hit_dice_for(points: str) -> str:
    """Return the hit dice, as a block would print them, of a creature that has these hit points."""
    roll = ROLL.fullmatch(points)
    if roll and roll["sides"] == "8":
        return points
    average = sum(bounds(roll)) / 2 if roll else int(re.split(r"\D", points)[0][:4] or 1)
    hd = _from_hit_points(points, average, [])
    return write_hit_dice(hd).removesuffix("+0") if hd.count else "1 hp"


def _is_small_die(roll: re.Match[str]) -> bool:
    return bool(roll["sides"]) and bounds(roll)[1] <= 4 and not roll["plus"]


def _from_hit_points(text: str, average: float, guesses: list[str]) -> HitDice:
    if average < 3:
        return HitDice(0, 1) if average < 2 else _HALF
    hd = _checked(round(average / _AVERAGE_CLASSIC_DIE), 0)
    if average != _AVERAGE_CLASSIC_DIE:
        guesses.append(f"{quoted(text)} is hit points; I took that as {hd.count} HD.")
    return hd


def _choices(text: str) -> list[str]:
    # `2-1` and `1-2` are a die with a minus; `3-8` could never roll above 0 that way.
    if (span := _RANGE.match(text)) and (low := int(span[1])) < (high := int(span[4])):
        if (low, span[3], high) == (1, "-", 2) or high > limits.HIT_DICE:
            return []
        step = -((low - high) // (MOST_CHOICES - 1))
        plus_grows = (span[2], span[5]) == (f"+{low}", f"+{high}")
        sizes = (
            f"{count}+{count}" if plus_grows else f"{count}{span[2] or ''}" for count in range(low or 1, high, step)
        )
        return [*sizes, f"{high}{span[5] or ''}"]
    several = _LIST.match(text)
    return list(dict.fromkeys(re.findall(_ONE, several[0]))) if several else []


def _checked(count: int, bonus: int) -> HitDice:
    return alive(HitDice(limits.within(count, 0, limits.HIT_DICE, "HD"), limits.within(bonus, -999, 999, "HD's plus")))
