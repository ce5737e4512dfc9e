"""Time our dice beside icepool's and Avrae's, and time a forecast. Needs the `dev` extra.

Rivals take turns within one run and each keeps its best time, so that a busy machine moves the ratios little.
"""

import platform
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import d20  # type: ignore[import-untyped]
import icepool  # type: ignore[import-untyped]

from bot.rules.dice.notation import parse
from bot.rules.dice.odds import distribution
from bot.rules.dice.rolling import roll
from bot.rules.dice.source import FairDice, SimulatedDice
from bot.rules.forecast import forecast
from bot.rules.house import DEFAULT_RULES
from bot.rules.reduction.attack import Assault
from bot.rules.reduction.playout import play_out
from bot.rules.reduction.statline import read_character, read_monster
from bot.rules.reduction.stats import Fighter

ODDS_TARGET = 20
ROLLING_TARGET = 4
EXPRESSIONS = ("1d20", "1d20+5", "4d6kh3", "2d20kl1+3", "8d6", "(2d6+3)*2", "3d8+2d6+4", "100d6")


def best_times(rivals: list[Callable[[], object]], calls: int, turns: int) -> list[float]:
    best = [float("inf")] * len(rivals)
    for _ in range(turns):
        for place, rival in enumerate(rivals):
            start = time.perf_counter()
            for _ in range(calls):
                rival()
            best[place] = min(best[place], (time.perf_counter() - start) / calls)
    return best


def report(what: str, best: list[float], target: int) -> bool:
    ours, theirs = best
    met = theirs / ours >= target
    times = f"{ours * 1e6:10,.1f} µs {theirs * 1e6:12,.1f} µs"
    print(f"  {what:<11}{times} {theirs / ours:6.1f}×{'' if met else '  under target'}")
    return met


def compare_odds() -> bool:
    def with_icepool() -> icepool.Die[int]:
        # A new die each time: `icepool.d6` remembers its sums.
        return 100 @ icepool.Die(range(1, 7))

    def with_ours() -> dict[int, int]:
        return distribution(parse("100d6")).weights

    if with_ours() != dict(with_icepool().items()):
        sys.exit("The odds of 100d6 differ from icepool's.")
    print(f"Exact odds: ours, icepool, ratio (target {ODDS_TARGET}×)")
    return report("100d6", best_times([with_ours, with_icepool], calls=1, turns=9), ODDS_TARGET)


def compare_rolling() -> bool:
    dice, roller = FairDice(), d20.Roller()

    def with_ours(text: str) -> int:
        return roll(parse(text), dice).total

    def with_d20(text: str) -> int:
        # The roller's own parse would answer from its cache.
        return int(roller.roll(d20.diceast.parser.parse(text, start="expr")).total)

    print(f"Parse and roll: ours, d20, ratio (target {ROLLING_TARGET}×)")
    met = True
    for text in EXPRESSIONS:
        times = best_times([partial(with_ours, text), partial(with_d20, text)], calls=100, turns=15)
        met &= report(text, times, ROLLING_TARGET)
    return met


def time_forecast() -> None:
    hero, goblin = read_character("AC4 HD2+1 AT3"), read_monster("AC6 HD1-1 AT3")
    party = [Assault(Fighter(id=f"h{n}", name=f"Hero {n}", stats=hero), hero.routines[0]) for n in range(4)]
    goblins = [
        Assault(Fighter(id=f"g{n}", name=f"Goblin {n}", kind="Goblin", stats=goblin), goblin.routines[0])
        for n in range(6)
    ]
    times = []
    for seed in range(5):
        play, start = partial(play_out, party, goblins, DEFAULT_RULES, SimulatedDice(seed)), time.perf_counter()
        result = forecast([assault.attacker.who for assault in party], play)
        times.append(time.perf_counter() - start)
    print(f"Forecast of four against six goblins: {result.fights:,} fights, ±{result.margin * 100:.1f} points")
    print(f"  median {statistics.median(times):.2f} s, best {min(times):.2f} s")


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}")
    targets_met = [compare_odds(), compare_rolling()]
    time_forecast()
    sys.exit(0 if all(targets_met) else 1)
