"""The exact values here are worked out from the written rules, with none of the bot's rule functions."""

from functools import cache, partial

import pytest
from icepool import d

from bot.rules import forecast as forecasting
from bot.rules.dice.source import SimulatedDice
from bot.rules.forecast import Ending, forecast
from bot.rules.house import HouseRules
from bot.rules.reduction import playout as reduction
from bot.rules.stormhack import playout as stormhack
from bot.rules.stormhack.strike import Approach
from tests.rules.creatures import RULES, assault, beast, character, hero, monster
from tests.rules.faces import Loaded


def reduction_forecast(party, monsters, rules=RULES):
    play = partial(reduction.play_out, [*map(assault, party)], [*map(assault, monsters)], rules, SimulatedDice(1))
    return forecast([fighter.who for fighter in party], play)


def stormhack_forecast(party, monsters, rules=RULES):
    play = partial(stormhack.play_out, [(member, Approach()) for member in party], monsters, rules, SimulatedDice(1))
    return forecast([member.who for member in party], play)


def blows(attacker, defender, tally):
    """The chances of a miss, of a hit that the defender stands, and of one that drops them."""
    hit = min(19, max(1, 21 - attacker.th + defender.ac)) / 20
    stands = (defender.hd.count @ d(6) + defender.hd.bonus).probability(">", tally + attacker.routines[0][0].damage)
    return 1 - hit, hit * stands, hit * (1 - stands)


def exact_reduction_win(ours, theirs):
    our_at, their_at, first = ours.routines[0][0].damage, theirs.routines[0][0].damage, 15 / 36

    @cache
    def win(our_tally, their_tally):
        we_miss, we_hurt, we_drop = blows(ours, theirs, their_tally)
        they_miss, they_hurt, they_drop = blows(theirs, ours, our_tally)
        going_on = [
            (we_hurt * they_miss, our_tally, their_tally + our_at),
            (we_miss * they_hurt, our_tally + their_at, their_tally),
            (we_hurt * they_hurt, our_tally + their_at, their_tally + our_at),
        ]
        now = we_drop * (first + (1 - first) * (1 - they_drop))
        return (now + sum(p * win(*tallies) for p, *tallies in going_on if p)) / (1 - we_miss * they_miss)

    return win(0, 0)


@pytest.mark.parametrize(
    ("ours", "theirs"), [("AC4 HD2+1", "AC6 HD1-1"), ("AC5 HD2 AT4", "AC5 HD3 AT2"), ("AT9 TH2", "HD1 AT9 TH2")]
)
def test_a_reduction_duel_is_forecast_within_the_margin(ours, theirs):
    fighter, foe = character(ours), monster(theirs)
    result, exact = reduction_forecast([fighter], [foe]), exact_reduction_win(fighter.stats, foe.stats)
    assert (result.margin <= 0.02, result.unfinished) == (True, 0)
    assert result.won == pytest.approx(exact, abs=result.margin)
    assert result.prospects[0].falls == pytest.approx(1 - exact, abs=result.margin)


def exact_stormhack_duel(finishes, misses, con, damage):
    """The chances of winning and of falling, for a Body d6 against one die, at a Harm threshold of 5."""

    def saves(harm, con, sides):
        for face in range(1, sides + 1) if sides and harm else [0]:
            worn = {6: 4, 4: 0}[sides] if face in (1, 2) else sides
            yield 1 / sides if face else 1, con - max(0, harm - face), worn

    @cache
    def ending(harm, con, sides):
        if con <= 0:
            return 0, 1
        if harm > 5:
            branches = [(p, ending(0, *after)) for p, *after in saves(harm, con, sides)]
        else:
            falls = sum(p for p, left, _ in saves(harm, con, sides) if left <= 0)
            share = finishes / (finishes + misses)
            branches = [(share, (1, falls)), (1 - share, ending(harm + damage, con, sides))]
        return tuple(sum(p * chances[which] for p, chances in branches) for which in (0, 1))

    return ending(0, con, 6)


@pytest.mark.parametrize(("con", "damage"), [(3, 4), (9, 7)])
def test_a_stormhack_duel_is_forecast_within_the_margin(con, damage):
    # STR 11 against AC 3 and a 5: 8 to 11 take the die, and 12 to 20 miss.
    # Every forced save is at more Harm than a d6 can stop, so the exact sum has an end.
    won, falls = exact_stormhack_duel(4, 9, con, damage)
    result = stormhack_forecast([hero(f"STR11 CON{con}")], [beast(f"AC3 Damage {damage}", dice=(5,))])
    assert result.margin <= 0.02
    assert (result.won, result.prospects[0].falls) == pytest.approx((won, falls), abs=result.margin)


def test_on_tied_initiative_both_sides_can_fall():
    sides = [assault(character("AT9"))], [assault(monster("HD1 AT9"))]
    ending = reduction.play_out(*sides, RULES, Loaded(3, 3, 19, 1, 19))
    assert (ending.won, ending.rounds, ending.fallen) == (False, 1, [True])


def test_house_rules_reach_the_forecast():
    duel = [character("AT0")], [monster("HD1 AT0", tally=5)]
    assert reduction_forecast(*duel, HouseRules(zero_hp_check="on")).won == 1


def test_the_harm_of_a_won_fight_is_saved_against_at_its_end():
    result = stormhack_forecast([hero("STR20 Body d4", harm=5)], [beast(dice=(1,))])
    assert (result.won, result.rounds) == (1, (1, 1, 1))
    assert result.prospects[0].wounds == pytest.approx(2.5, abs=0.05)


STALEMATES = {
    "reduction": lambda count: reduction_forecast(
        [character("AT0")], [monster("HD1 AT0", id=str(n)) for n in range(count)]
    ),
    "stormhack": lambda count: stormhack_forecast([hero()], [beast("AC20 Damage 0", id=str(n)) for n in range(count)]),
}


@pytest.mark.parametrize("system", STALEMATES)
@pytest.mark.parametrize("count", [1, 199])
def test_a_fight_that_cannot_end_is_reported_so_within_the_budget(system, count, monkeypatch):
    monkeypatch.setattr(forecasting, "MOST_ROLLS", 5_000)
    result = STALEMATES[system](count)
    assert (result.won, result.unfinished, result.rounds) == (0, 1, None)
    assert result.fights <= 5_000 / forecasting.MOST_ROUNDS
    assert result.margin > 0.1


def test_handfuls_of_dice_count_against_the_budget():
    def work(line, weapon):
        party = [(hero(f"STR20 {line}"), Approach(weapon=weapon))]
        return stormhack.play_out(party, [beast(dice=(1,) * 100)], RULES, SimulatedDice(1))

    plain, heavy, splitting = work("", "d6"), work("", "200d1"), work("split", "200d1")
    assert heavy.rolls > 2 * plain.rolls
    assert splitting.rolls / splitting.rounds > 100


def test_endings_are_summed_up():
    endings = iter([Ending(True, n, 1, [n > 6], [n]) for n in range(1, 10)] + [Ending(None, 100, 1, [False], [5])])
    result = forecast([hero().who], lambda: next(endings), fights=10)
    assert (result.won, result.unfinished, result.rounds) == (0.9, 0.1, (1, 5, 9))
    assert (result.prospects[0].falls, result.prospects[0].wounds) == (0.3, 5)
