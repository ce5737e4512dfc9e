from fractions import Fraction

import icepool
import pytest
from icepool import d6, d20

from bot.rules.creature import Effect, Status
from bot.rules.dice.notation import parse
from bot.rules.dice.odds import distribution
from bot.rules.dice.rolling import roll_amount
from bot.rules.house import HouseRules
from bot.rules.reduction.attack import Situation, Verdict, attack_all
from bot.rules.reduction.odds import attack_odds, save_odds
from bot.rules.reduction.saves import Peril, roll_save
from bot.rules.reduction.stats import Threat
from bot.rules.reduction.weapons import read_weapon
from bot.rules.refusal import Refusal
from tests.rules.creatures import RULES, assault, character, monster
from tests.rules.faces import chance_that, over_every_face

CLAWS = [assault(character("AT2,3"))]
EXPOSED = (Effect("Exposed", ac=2, until_attacked=True),)
FIGHTS = {
    "a routine": (CLAWS, [monster("AC6 HD1")], {}),
    "two targets": (CLAWS, [monster("AC6 HD1-1"), monster("HD1hp", id="n")], {}),
    "a target down already": (CLAWS, [monster(status=Status.OUT, tally=2), monster(id="n")], {}),
    "finishing off": (CLAWS, [monster(status=Status.OUT, tally=2)], {}),
    "two attackers": ([assault(character("TH10")), assault(character("AT1", id="d"))], [monster("HD1 shield")], {}),
    "exposed and fleeing": (CLAWS, [monster("HD1 shield", effects=EXPOSED, status=Status.FLEEING)], {}),
    "criticals": (
        [assault(character("AT2,2"), read_weapon("heavy"))],
        [monster()],
        {"damage": "weapon", "crit_bonus": 1},
    ),
    "ties and deaths": (CLAWS, [monster()], {"exact_tie": "reeling", "failed_check": "dead"}),
    "a touch": ([assault(character("AT0,1"))], [monster(tally=3)], {}),
    "a touch that counts": ([assault(character("AT0,1"))], [monster(tally=3)], {"zero_hp_check": "on"}),
}


@pytest.mark.parametrize("fight", FIGHTS)
def test_attack_odds_equal_attacking_with_every_face(fight):
    assaults, targets, settings = FIGHTS[fight]
    rules, situation = HouseRules(**settings), Situation(cover=1)

    def play(dice):
        volley = attack_all(assaults, targets, situation, rules, dice)
        return any(b.verdict is not Verdict.MISS for b in volley.blows), volley.fighters[len(assaults) :]

    played, odds = over_every_face(play), attack_odds(assaults, targets, situation, rules)
    assert odds.any_hit == chance_that(played, lambda end: end[0])
    for at, target in enumerate(odds.targets):
        assert target.dropped == chance_that(played, lambda end, at=at: end[1][at].dropped)
        assert target.dead == chance_that(played, lambda end, at=at: end[1][at].status is Status.DEAD)


def test_a_grizzlys_routine_against_a_veteran_equals_icepool():
    def blow(tally, at, face, hit_dice):
        if tally == down or face + 4 < 15:
            return tally
        return tally + at if hit_dice > tally + at else down

    tally, down = 2, -1
    for at in (2, 2, 4):
        tally = icepool.map(blow, tally, at, d20, 2 @ d6 + 1)
    odds = attack_odds([assault(monster("HD5 AT2,2,4"))], [character("AC4 HD2+1", tally=2)], Situation(), RULES)
    assert (odds.targets[0].hit, odds.targets[0].dropped) == (Fraction(1, 2), tally.probability(down))


@pytest.mark.parametrize("on_save", ["half", "none"])
@pytest.mark.parametrize("damage", ["0", "d8-2", "2d4"])
def test_save_odds_equal_saving_with_every_face(on_save, damage):
    fighter, peril = character("HD1+1", tally=1), Peril(Threat.AREA, 2, on_save)

    def play(dice):
        after, save = roll_save(fighter, peril, roll_amount(damage, "Damage", dice).total, RULES, dice)
        return save.saved, after.dropped

    played, (odds,) = over_every_face(play), save_odds([fighter], peril, distribution(parse(damage)), RULES)
    assert odds.saved == chance_that(played, lambda end: end[0]) == (d20 + 3 >= 16).probability(True)
    assert odds.dropped == chance_that(played, lambda end: end[1])


def test_a_routine_whose_fractions_grow_too_long_is_refused():
    swarm = [assault(monster("HD1 AT" + ",".join("0" * 20)))] * 100
    with pytest.raises(Refusal, match="too many outcomes"):
        attack_odds(swarm, [character("HD100 die d20", tally=900)], Situation(), HouseRules(zero_hp_check="on"))


def test_too_many_saves_against_too_many_totals_are_refused():
    with pytest.raises(Refusal, match="too many outcomes"):
        save_odds([character()] * 200, Peril(), distribution(parse("d1000")), RULES)
