import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.creature import Status
from bot.rules.stormhack.stats import Ability, Demon, DemonKind, Resource, Sheet
from bot.rules.stormhack.wounds import mend, move_fresh_wounds, repair, rest, wound
from tests.rules.creatures import hero
from tests.rules.properties import seeded, stored_and_loaded

STR, DEX, CON, INT = Ability.STR, Ability.DEX, Ability.CON, Ability.INT
WORN = Sheet(body=Resource(8, 0), armour=Resource(10, 4), shield=Resource(4, 0))


@pytest.mark.parametrize(
    ("count", "first", "wounds", "status"),
    [
        (0, None, {}, Status.UP),
        (9, None, {CON: 9}, Status.UP),
        (10, None, {CON: 10}, Status.OUT),
        (11, None, {CON: 10, DEX: 1}, Status.OUT),
        (29, None, {CON: 10, DEX: 10, STR: 9}, Status.OUT),
        (30, None, {CON: 10, DEX: 10, STR: 10}, Status.DEAD),
        (999, None, {CON: 10, DEX: 10, STR: 10}, Status.DEAD),
        (3, DEX, {DEX: 3}, Status.UP),
        (12, STR, {STR: 10, CON: 2}, Status.OUT),
        (10, INT, {INT: 10}, Status.OUT),
    ],
)
def test_wounds_empty_the_named_ability_and_then_con_dex_and_str(count, first, wounds, status):
    after = wound(hero(), count, first)
    assert (after.wounds, after.status) == (wounds, status)


def test_a_wound_never_raises_the_dead():
    assert wound(hero(status=Status.DEAD), 10).status is Status.DEAD


_blows = st.tuples(st.integers(0, 20), st.none() | st.sampled_from(Ability))


@seeded(200)
@given(_blows, _blows, st.sampled_from(Ability))
def test_moving_fresh_wounds_is_the_same_as_naming_the_ability_at_once(old, fresh, to):
    before = wound(hero(), *old)
    after = wound(before, *fresh)
    moved = move_fresh_wounds(after, to)
    assert moved == wound(before, sum(after.fresh_wounds.values()), to) == stored_and_loaded(moved)


def test_each_day_heals_one_wound_of_the_ability_missing_most():
    hurt = hero(wounds={STR: 1, DEX: 4})
    assert [rest(hurt, days).wounds for days in (1, 3, 5, 365)] == [{STR: 1, DEX: 3}, {STR: 1, DEX: 1}, {}, {}]


def test_healing_goes_first_to_the_ability_named():
    assert mend(hero(wounds={STR: 1, DEX: 4}), 2, STR).wounds == {DEX: 3}


def test_a_character_is_back_once_no_score_is_zero_unless_dead():
    assert [mend(wound(hero(), 20), count).status for count in (1, 2)] == [Status.OUT, Status.UP]
    assert mend(wound(hero(), 30), 30).status is Status.DEAD


def test_effects_last_until_the_last_wound_heals():
    sick = hero(wounds={CON: 2}, afflictions=("poison",))
    assert [mend(sick, count).afflictions for count in (1, 2)] == [("poison",), ()]


@pytest.mark.parametrize(("days", "sides"), [(1, 4), (2, 6), (3, 8), (365, 8)])
def test_rest_clears_fatigue_and_steps_up_body_and_durance_but_not_armour(days, sides):
    rested = rest(hero(stats=WORN, fatigue=7, demons=(Demon("Hide", DemonKind.DURANCE, Resource(8, 0)),)), days)
    assert (rested.fatigue, rested.stats.body.now, rested.demons[0].die.now) == (0, sides, sides)
    assert (rested.stats.armour, rested.stats.shield) == (WORN.armour, WORN.shield)


def test_repair_restores_armour_and_shield_but_not_body():
    assert repair(hero(stats=WORN)).stats == Sheet(body=WORN.body, armour=Resource(10, 10), shield=Resource(4, 4))
    assert repair(hero()) == hero()
