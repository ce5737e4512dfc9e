import pytest

from bot.rules.creature import Effect
from bot.rules.house import HouseRules
from bot.rules.refusal import Refusal
from bot.rules.stormhack.stats import Ability
from bot.rules.stormhack.strike import Approach, Result, strike
from tests.rules.creatures import RULES, beast, demon, hero
from tests.rules.faces import Loaded

PLAIN = Approach()


@pytest.mark.parametrize(
    ("face", "result", "harm", "fatigue", "damage"),
    [
        (1, Result.WEAK, 0, 2, 0),
        (4, Result.WEAK, 0, 2, 0),
        (5, Result.HIT, 0, 0, 1),
        (13, Result.HIT, 0, 0, 9),
        (14, Result.MISS, 2, 0, 0),
        (20, Result.MISS, 2, 0, 0),
    ],
)
def test_the_three_results_at_their_edges(face, result, harm, fatigue, damage):
    after, _, struck = strike(hero("STR13"), [beast("AC4 Damage 2")], PLAIN, RULES, Loaded(face))
    assert (struck.result, after.harm, after.fatigue, struck.damage) == (result, harm, fatigue, damage)


@pytest.mark.parametrize(
    ("striker", "target", "approach", "faces"),
    [
        (hero("STR20"), beast(), PLAIN, range(1, 21)),
        (hero("STR13 DEX8"), beast("AC4"), Approach(Ability.DEX), range(5, 9)),
        (hero("STR13", wounds={Ability.STR: 3}), beast("AC4"), Approach(modifier=1), range(5, 12)),
        (hero(), beast("AC4"), Approach(score=6, ac=2), range(3, 7)),
        (
            hero(effects=(Effect("Bless", attack=2),)),
            beast("AC4", effects=(Effect("Ward", ac=1),)),
            PLAIN,
            range(6, 13),
        ),
        (hero("STR5"), beast("AC9"), PLAIN, ()),
    ],
    ids=["1 and 20", "another ability", "wounds and a modifier", "given numbers", "effects", "AC over the score"],
)
def test_the_faces_that_hit(striker, target, approach, faces):
    results = {face: strike(striker, [target], approach, RULES, Loaded(face))[2].result for face in range(1, 21)}
    assert [face for face, result in results.items() if result is Result.HIT] == list(faces)


@pytest.mark.parametrize(("ac", "result"), [(3, Result.WEAK), (None, Result.HIT)])
def test_bare_numbers_need_no_monster(ac, result):
    after, _, struck = strike(hero(), [], Approach(score=13, ac=ac), RULES, Loaded(3))
    assert (struck.result, after) == (result, hero())


def test_damage_adds_the_weapon_dice_and_then_the_demons():
    bound, dice = demon(sides=8), Loaded(6, 1, 2, 7)
    struck = strike(hero(demons=(bound,)), [beast("AC4")], Approach(weapon="2d4+1", demon=bound), RULES, dice)[2]
    assert (struck.damage, dice.sides) == (13, [20, 4, 4, 8])


@pytest.mark.parametrize(("damage", "left"), [(2, (5, 3)), (3, (5,)), (4, (5,)), (5, (3,)), (10, (3,))])
def test_damage_takes_the_one_highest_die_that_it_reaches_and_the_rest_is_lost(damage, left):
    _, (after,), _ = strike(hero(), [beast()], PLAIN, RULES, Loaded(damage))
    assert (after.dice, after.held, after.defeated) == (left, {}, False)


def test_the_player_may_take_another_legal_die():
    assert strike(hero(), [beast()], PLAIN, RULES, Loaded(5), take=(3,))[1][0].dice == (5,)


@pytest.mark.parametrize(
    ("line", "damage", "take"), [("", 4, (5,)), ("", 9, (4,)), ("", 9, (5, 3)), ("split", 9, (3, 3))]
)
def test_an_illegal_choice_of_dice_is_refused(line, damage, take):
    with pytest.raises(Refusal):
        strike(hero(line), [beast()], PLAIN, RULES, Loaded(damage), take)


def test_split_spreads_damage_and_no_dice_left_is_defeated():
    assert [strike(hero("split"), [beast()], PLAIN, RULES, Loaded(face))[1][0].defeated for face in (7, 8)] == [
        False,
        True,
    ]


def test_several_monsters_fight_with_their_highest_ac_and_highest_damage():
    pack = [beast("AC5", dice=(2,)), beast("AC1 Damage 3", dice=(3,), id="c")]
    assert strike(hero("split"), pack, PLAIN, RULES, Loaded(5))[0].fatigue == 3
    assert all(after.defeated for after in strike(hero("split"), pack, PLAIN, RULES, Loaded(10))[1])


def test_held_damage_stacks_for_its_holder_until_the_monster_falls():
    holder, foes, history = hero("hold"), [beast(dice=(6, 5))], []
    for face in (2, 20, 2, 3, 9):
        _, foes, _ = strike(holder, foes, PLAIN, RULES, Loaded(face))
        history.append((foes[0].dice, foes[0].held.get("h", 0)))
    assert history == [((6, 5), 2), ((6, 5), 2), ((6, 5), 4), ((5,), 1), ((), 0)]


def test_nobody_else_gains_from_held_damage():
    _, (after,), struck = strike(hero("hold", id="other"), [beast(held={"h": 2})], PLAIN, RULES, Loaded(1))
    assert (struck.damage, after.held) == (1, {"h": 2, "other": 1})


@pytest.mark.parametrize(
    ("value", "result", "ruled"), [("hit", Result.HIT, ()), ("miss", Result.MISS, ("equal_score",))]
)
def test_equal_score(value, result, ruled):
    under, equal = (strike(hero(), [beast()], PLAIN, HouseRules(equal_score=value), Loaded(f))[2] for f in (9, 10))
    assert (under.result, equal.result, equal.ruled) == (Result.HIT, result, ruled)


@pytest.mark.parametrize(("value", "left", "ruled"), [("nothing", (5, 3), ()), ("weapon-dice", (3,), ("weak_hit",))])
def test_weak_hit(value, left, ruled):
    armed, rules = Approach(weapon="d6", demon=demon()), HouseRules(weak_hit=value)
    after, (foe,), struck = strike(hero(demons=(demon(),)), [beast("AC4")], armed, rules, Loaded(1, 3, 2))
    assert (foe.dice, struck.ruled, after.fatigue) == (left, ruled, 1)
