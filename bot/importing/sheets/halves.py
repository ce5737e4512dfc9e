"""A speed or a damage that is spread over two columns, put together again."""

import re

from bot.importing.sheets.headings import IS_A_DIE
from bot.importing.sheets.meanings import plain_number
from bot.rules.text import fold

Half = tuple[str, list[str]]  # a heading and its cells


def joined_speeds(first: Half, second: Half) -> tuple[list[str], str]:
    """Return the cells, and how they were joined. `120` and `40` are one speed; otherwise the first counts."""
    rows = list(zip(first[1], second[1], strict=True))
    pairs = [pair for row in rows if (pair := _turn_and_round(*row))]
    is_turn_first = any(_turn_and_round(*row) and _feet(row[0]) > _feet(row[1]) for row in rows)

    def joined(one: str, other: str) -> str:
        if pairs and not (one and other) and re.fullmatch(r"\d+'?", one or other):  # its column shows whose it is
            feet = _feet(one or other)
            return f"({feet // 3 if bool(one) == is_turn_first else feet}')"
        return _turn_and_round(one, other) or one or other

    return [joined(*row) for row in rows], "one speed"


def _turn_and_round(one: str, other: str) -> str:
    slow, fast = sorted(map(_feet, (one, other)))
    return f"{fast}' ({slow}')" if (fast >= 30 or "'" in one) and abs(3 * slow - fast) < 3 else ""


def _feet(cell: str) -> int:
    return int(number[0]) if (number := re.search(r"\d{1,3}", cell)) else 0


def joined_damage(first: Half, second: Half) -> tuple[list[str], str]:
    """Return the cells, and how they were joined, which goes by the whole of the second column."""
    if "max" in fold(first[0]) and "min" in fold(second[0]):
        first, second = second, first
    heading, values = fold(second[0]), [cell for cell in second[1] if cell]
    counts_dice = all(cell.isdigit() for cell in first[1] if cell)
    if "max" in heading:
        form, how = "{}-{}", "the least and the most damage"
    elif counts_dice and (re.search("die|sides", heading) or all(re.fullmatch(r"d\d+", cell) for cell in values)):
        form, how = "{}d{}", "a number of dice and their sides"
    elif re.search("bonus|mod", heading) or all(re.fullmatch(r"[-+]\d+", cell) for cell in values):
        return [_with_bonus(first[0], *both) for both in zip(first[1], second[1], strict=True)], "damage and its bonus"
    else:
        form, how = "{}/{}", "the damage of one attack and of the next"
    cells = (
        form.format(one, other) if one and other else one or other
        for one, other in zip(first[1], second[1], strict=True)
    )
    return [re.sub("d(?=d)", "", cell) for cell in cells], how


def _with_bonus(heading: str, damage: str, bonus: str) -> str:
    damage = f"1d{damage}" if damage.isdigit() and IS_A_DIE.search(fold(heading)) else damage
    if (flat := plain_number(damage)) is not None and (plus := plain_number(bonus)) is not None:
        return str(max(0, flat + plus))
    sign = "+" if bonus and not bonus.startswith(("+", "-")) else ""
    return f"{damage}{sign}{bonus}" if damage else ""
