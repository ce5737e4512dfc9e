"""Which of the monsters' dice a blow's damage takes off the table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice

from msgspec.structs import replace

from bot.rules.creature import Status
from bot.rules.dice.source import Dice
from bot.rules.stormhack.stats import Beast

Take = tuple[int, ...]  # the faces taken, highest first


def throw_hit_dice(beast: Beast, dice: Dice) -> Beast:
    return with_dice(beast, dice.roll(beast.stats.hd, beast.stats.sides))


def with_dice(beast: Beast, faces: Iterable[int]) -> Beast:
    if left := tuple(sorted(faces, reverse=True)):
        return replace(beast, dice=left)
    return replace(beast, dice=(), held={}, status=beast.status if beast.dropped else Status.OUT)


def best_take(faces: Sequence[int], damage: int, split: bool) -> Take:
    within_reach = sorted(face for face in faces if face <= damage)
    if not split or not within_reach:
        return tuple(within_reach[-1:])
    most = sum(total <= damage for total in accumulate(within_reach))
    lowest, others = Counter(within_reach[:most]), Counter(within_reach[most:])
    if not others:
        return tuple(reversed(within_reach))
    # Each swap for a higher die costs at least 1, so only a few of each face are in question, however many lie there.
    spare = Counter(dict.fromkeys(within_reach, damage - sum(within_reach[:most])))
    certain = list((lowest - spare).elements())
    chosen = _highest_total((lowest & spare) + (others & spare), most - len(certain), damage - sum(certain))
    return tuple(sorted([*certain, *chosen], reverse=True))


def _highest_total(supply: Counter[int], count: int, damage: int) -> Take:
    # layers[i][n] has bit t set when n dice of the first i kinds can add up to t.
    kinds, affordable = sorted(supply), (2 << damage) - 1
    layers = [[1] + [0] * count]
    for face in kinds:
        reached = [0] * (count + 1)
        for dice, totals in enumerate(layers[-1]):
            for more in range(min(supply[face], count - dice) + 1 if totals else 0):
                reached[dice + more] |= totals << more * face & affordable
        layers.append(reached)
    total, taken = layers.pop()[count].bit_length() - 1, []
    for face, layer in zip(reversed(kinds), reversed(layers), strict=True):
        options = range(min(supply[face], count, total // face), -1, -1)
        more = next(n for n in options if layer[count - n] >> (total - n * face) & 1)
        taken += [face] * more
        count, total = count - more, total - more * face
    return tuple(taken)


def is_legal(take: Take, faces: Sequence[int], damage: int, split: bool) -> bool:
    return bool(take) and (split or len(take) == 1) and sum(take) <= damage and Counter(take) <= Counter(faces)


def legal_takes(faces: Sequence[int], damage: int, split: bool, most: int) -> list[Take]:
    """The best `most` choices: every single die, or a spread of what `split` allows."""
    if not split:
        return [(face,) for face in sorted({face for face in faces if face <= damage}, reverse=True)[:most]]
    supply = sorted(Counter(faces).items(), reverse=True)
    takes = {best_take(faces, damage, split), *islice(_spreads(supply, damage), 500)} - {()}
    return sorted(takes, key=lambda take: (sum(take), len(take), take), reverse=True)[:most]


def _spreads(supply: list[tuple[int, int]], damage: int) -> Iterator[Take]:
    if not supply:
        yield ()
        return
    face, count = supply[0]
    for taken in range(min(count, damage // face), -1, -1):
        for rest in _spreads(supply[1:], damage - taken * face):
            yield (face,) * taken + rest


def remove_dice(beasts: Sequence[Beast], take: Take) -> list[Beast]:
    """Where several monsters show the same face, those that the blow can finish lose it first."""
    owed, after = Counter(take), list(beasts)
    if len(beasts) == 1:
        return [with_dice(beasts[0], (Counter(beasts[0].dice) - owed).elements())]
    for finishing in (True, False):
        for place in sorted(range(len(after)), key=lambda place: len(after[place].dice)):
            has = Counter(after[place].dice)
            if has & owed and (has <= owed or not finishing):
                after[place], owed = with_dice(after[place], (has - owed).elements()), owed - has
    return after
