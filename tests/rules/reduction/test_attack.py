import pytest
from icepool import d20

from bot.rules.creature import Effect, Status
from bot.rules.house import HouseRules
from bot.rules.reduction.attack import Situation, Verdict, attack_all
from tests.rules.creatures import RULES, assault, character, monster
from tests.rules.faces import Loaded, chances_of, over_every_face


def attack(attacker, targets, dice, rules=RULES, **situation):
    return attack_all([assault(attacker)], targets, Situation(**situation), rules, dice)


def verdict(face, attacker, target, **situation):
    return attack(attacker, [target], Loaded(face), **situation).blows[0].verdict


def lowest_hit(attacker, target, **situation):
    return next(face for face in range(1, 21) if verdict(face, attacker, target, **situation) is not Verdict.MISS)


def giant(line="AC6", **state):
    """Too big for a blow or two to call for its hit dice."""
    return monster(f"HD50 {line}", **state)


@pytest.mark.parametrize(
    ("situation", "needed"),
    [
        ({}, 13),
        ({"range": "short"}, 12),
        ({"range": "long"}, 14),
        ({"cover": 1}, 14),
        ({"cover": 4}, 17),
        ({"modifier": 3}, 10),
        ({"modifier": -3}, 16),
        ({"fleeing": True}, 9),
        ({"range": "long", "cover": 2, "modifier": 1}, 15),
        ({"th": 10}, 4),
        ({"ac": 0}, 19),
        ({"modifier": 20}, 2),
        ({"modifier": -20}, 20),
    ],
)
def test_the_roll_that_th19_needs_against_ac6_with_a_two_point_shield(situation, needed):
    assert lowest_hit(character(), giant("AC6 shield2"), **situation) == needed


def test_a_broken_creature_counts_as_fleeing_once():
    routed = giant(status=Status.FLEEING)
    assert lowest_hit(character(), routed) == lowest_hit(character(), routed, fleeing=True) == 11


def test_effects_apply_by_themselves():
    effects = (Effect("Spell", attack=1, ac=-3, save=9),)
    assert lowest_hit(character(effects=effects), giant()) == 12
    assert lowest_hit(character(), giant(effects=effects)) == 16


def test_only_a_natural_twenty_is_critical():
    assert [verdict(face, character(), giant(), modifier=5) for face in (19, 20)] == [Verdict.HIT, Verdict.CRITICAL]


def test_a_monster_that_needs_no_hit_roll_is_always_hit():
    assert lowest_hit(character(), giant("AC none"), modifier=-20) == 1


@pytest.mark.parametrize("th", [5, 12, 19])
@pytest.mark.parametrize("ac", [-5, 0, 6, 9])
def test_hit_rates_equal_icepools(th, ac):
    attacker, target = character(f"TH{th}"), giant(f"AC{ac}")
    hits = over_every_face(lambda dice: attack(attacker, [target], dice).fighters[1].tally == 3)
    assert hits == chances_of(d20.map(lambda face: face == 20 or (face > 1 and face + ac >= th)))


def test_each_attack_of_a_routine_is_rolled_and_checked_in_turn():
    dice = Loaded(15, 3, 3, 2, 15, 3, 3)
    volley = attack(character("AT2,9,4"), [monster("HD2")], dice)
    assert dice.sides == [20, 6, 6, 20, 20, 6, 6]
    assert (volley.fighters[1].tally, volley.fighters[1].status) == (6, Status.OUT)


def test_attacks_are_dealt_round_the_targets_past_any_that_has_dropped():
    targets = [giant(id="a"), monster("HD1hp", id="b"), giant(id="c"), giant(id="d", status=Status.OUT)]
    volley = attack(character("AT1,1,1,1,1"), targets, Loaded(*[19] * 5))
    assert [blow.target.id for blow in volley.blows] == list("abcac")


def test_a_side_deals_its_attacks_on_from_one_attacker_to_the_next():
    side = [assault(monster(id=name)) for name in "xyz"]
    volley = attack_all(side, [character(id="a"), character(id="b")], Situation(), RULES, Loaded(2, 2, 2))
    assert [blow.attacker.id + blow.target.id for blow in volley.blows] == ["xa", "yb", "za"]


def test_with_no_target_left_the_rest_are_not_rolled():
    volley = attack(character("AT3,3,3"), [monster()], Loaded(19, 1))
    assert (len(volley.blows), volley.unrolled) == (1, 2)


def test_one_who_is_out_can_be_finished_off():
    volley = attack(character("AT1,2,1"), [monster(tally=3, status=Status.OUT)], Loaded(19, 19))
    assert (volley.fighters[1].status, volley.unrolled) == (Status.DEAD, 1)


@pytest.mark.parametrize(("fumble", "face", "needed"), [("miss", 1, 13), ("exposed", 1, 11), ("exposed", 2, 13)])
def test_fumble(fumble, face, needed):
    volley = attack(giant(), [character()], Loaded(face), HouseRules(fumble=fumble), modifier=-20)
    assert lowest_hit(character(), volley.fighters[0]) == needed
    assert volley.blows[0].ruled == (("fumble",) if needed == 11 else ())


def test_a_fumbler_is_exposed_to_the_next_attack_alone():
    rules = HouseRules(fumble="exposed")
    fumbler = attack(giant(), [character()], Loaded(1), rules).fighters[0]
    volley = attack(character("AT1,1"), [fumbler], Loaded(11, 11), rules)
    assert [blow.verdict for blow in volley.blows] == [Verdict.HIT, Verdict.MISS]
