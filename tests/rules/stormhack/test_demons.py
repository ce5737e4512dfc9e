import pytest

from bot.rules.house import HouseRules
from bot.rules.stormhack.body_save import body_save
from bot.rules.stormhack.demons import between_fights, ready_to_transgress, transgress
from bot.rules.stormhack.stats import Demon, DemonKind, Resource
from bot.rules.stormhack.strike import Approach, strike
from tests.rules.creatures import RULES, beast, demon, hero
from tests.rules.faces import Loaded


@pytest.mark.parametrize(
    ("value", "malice"), [("per-fight", [1, 1, 2]), ("per-strike", [1, 2, 3]), ("never", [0, 0, 0])]
)
def test_violence_malice_over_two_fights(value, malice):
    binder, rules, history = hero(demons=(demon(),)), HouseRules(violence_malice=value), []
    for strikes in (2, 1):
        for _ in range(strikes):
            binder = strike(binder, [beast()], Approach(demon=binder.demons[0]), rules, Loaded(5, 1))[0]
            history.append(binder.demons[0].malice)
        binder = between_fights(binder)
    assert history == malice
    assert binder.demons[0].die == Resource(6, 6)


def test_a_demon_that_is_not_called_on_gains_nothing():
    assert strike(hero(demons=(demon(),)), [beast()], Approach(), RULES, Loaded(5))[0].demons == (demon(),)


@pytest.mark.parametrize(("face", "sides"), [(2, 6), (3, 8)])
def test_durance_gains_malice_at_each_save_and_wears_like_armour(face, sides):
    bound = demon("durance", 8, malice=1)
    after = body_save(hero(harm=1, demons=(bound,)), bound, None, RULES, Loaded(face)).hero
    assert (after.demons[0].malice, after.demons[0].die.now, after.stats.body.now) == (2, sides, 6)


def test_by_default_a_new_demon_is_ready_at_three_malice():
    assert [ready_to_transgress(demon(malice=malice), RULES) for malice in (2, 3)] == [False, True]


@pytest.mark.parametrize("per_level", range(1, 11))
def test_transgress_at(per_level):
    rules, needed = HouseRules(transgress_at=per_level), 2 * per_level
    assert [ready_to_transgress(demon(level=2, malice=m), rules) for m in (needed - 1, needed)] == [False, True]


@pytest.mark.parametrize(("full", "grown"), [(4, 6), (10, 12), (12, 20), (20, 20)])
def test_transgression_grows_the_die_from_its_full_size(full, grown):
    after = transgress(Demon("Hide", DemonKind.DURANCE, Resource(full, 0), malice=4))
    assert (after.level, after.malice, after.die) == (2, 0, Resource(grown, grown))
