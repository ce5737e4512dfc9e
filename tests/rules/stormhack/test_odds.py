import icepool
import pytest
from icepool import d, d6, d20

from bot.rules.house import HouseRules
from bot.rules.stormhack.body_save import body_save
from bot.rules.stormhack.odds import save_odds, strike_odds
from bot.rules.stormhack.stats import Ability, Guard, Resource, Sheet
from bot.rules.stormhack.strike import Approach, Result, strike
from tests.rules.creatures import RULES, beast, demon, hero
from tests.rules.faces import chance_that, over_every_face

STRIKES = {
    "bare hands": (hero("STR13"), [beast("AC4")], Approach()),
    "a weapon": (hero("STR13"), [beast("AC4", dice=(6, 6))], Approach(weapon="d4+1", modifier=-2)),
    "a demon": (hero(demons=(demon(),)), [beast("AC7 die d20", dice=(9,))], Approach(weapon="d4", demon=demon())),
    "held damage": (hero("hold"), [beast("AC4", dice=(6,), held={"h": 3})], Approach(weapon="d4")),
    "held and unarmed": (hero("hold"), [beast("AC4", dice=(3,), held={"h": 3})], Approach()),
    "a pack": (hero("split"), [beast("AC2"), beast("AC6", dice=(2,), id="c")], Approach()),
    "no monster": (hero(), [], Approach(score=13, ac=3)),
}


@pytest.mark.parametrize("case", STRIKES)
@pytest.mark.parametrize(
    "rules", [RULES, HouseRules(equal_score="miss", weak_hit="weapon-dice")], ids=["usual", "house"]
)
def test_strike_odds_equal_striking_with_every_face(case, rules):
    played = over_every_face(lambda dice: strike(*STRIKES[case], rules, dice)[2])
    results = (Result.HIT, Result.WEAK, Result.MISS)
    rates = [chance_that(played, lambda struck, result=result: struck.result is result) for result in results]
    assert strike_odds(*STRIKES[case], rules) == (*rates, chance_that(played, lambda struck: struck.taken))


@pytest.mark.parametrize(("score", "ac"), [(13, 4), (20, 0), (5, 9)])
def test_strike_odds_equal_icepools(score, ac):
    odds = strike_odds(hero(f"STR{score}"), [beast(f"AC{ac}", dice=(6, 5))], Approach(weapon="d6"), RULES)
    takes_die = icepool.map(lambda face, weapon: ac < face <= score and face - ac + weapon >= 5, d20, d6)
    events = (d20.map(lambda face: ac < face <= score), d20 <= min(ac, score), d20 > score, takes_die)
    assert odds == tuple(event.probability(True) for event in events)


@pytest.mark.parametrize("sides", [4, 8, 20])
@pytest.mark.parametrize("harm", [1, 4, 9])
@pytest.mark.parametrize("step_down", ["natural", "modified"])
def test_body_save_odds_equal_icepools_and_saving_with_every_face(sides, harm, step_down):
    saver, rules = hero(f"DEX3 Armour d{sides}", harm=harm), HouseRules(step_down=step_down)
    odds = save_odds(saver, Guard.ARMOUR, Ability.DEX, rules)
    wounds = d(sides).map(lambda face: max(0, harm - face))
    worn = d(sides) - harm * (step_down == "modified") <= 2
    assert (odds.wounded, odds.out) == (wounds.probability(">", 0), wounds.probability(">=", 3))
    assert (odds.wounds, odds.steps_down) == (wounds.mean(), worn.probability(True))
    played = over_every_face(
        lambda dice: body_save(saver, Guard.ARMOUR, Ability.DEX, rules, dice).hero.score(Ability.DEX)
    )
    assert (odds.wounded, odds.out) == (1 - played[3], played[0])


def test_with_a_spent_die_every_token_wounds():
    odds = save_odds(hero(stats=Sheet(body=Resource(6, 0)), harm=3), Guard.BODY, None, RULES)
    assert (odds.wounded, odds.wounds, odds.steps_down) == (1, 3, 0)
