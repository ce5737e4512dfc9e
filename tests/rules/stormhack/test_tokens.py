import pytest

from bot.rules.house import HouseRules
from bot.rules.stormhack.tokens import add_fatigue, add_harm, call_for_save, save_due
from tests.rules.creatures import RULES, hero


def test_by_default_a_save_is_due_over_five_harm():
    assert [save_due(hero(harm=harm), RULES) for harm in (5, 6)] == [False, True]


@pytest.mark.parametrize("threshold", [1, 4, 6, 99])
def test_harm_threshold(threshold):
    rules = HouseRules(harm_threshold=threshold)
    assert [save_due(hero(harm=harm), rules) for harm in (threshold, threshold + 1)] == [False, True]


def test_a_threshold_of_zero_is_off_and_is_named_where_it_mattered():
    rules = HouseRules(harm_threshold=0)
    assert not save_due(hero(harm=1000), rules)
    assert [add_harm(hero(), count, (), rules)[1] for count in (5, 6)] == [(), ("harm_threshold",)]


def test_a_save_can_be_called_for_at_any_harm_but_none():
    assert [save_due(call_for_save(hero(harm=harm)), RULES) for harm in (0, 1)] == [False, True]


def test_by_default_fatigue_only_piles_up():
    assert add_fatigue(hero(), 1000, RULES) == (hero(fatigue=1000), ())


@pytest.mark.parametrize("rate", range(1, 11))
def test_fatigue_to_harm(rate):
    rules = HouseRules(fatigue_to_harm=rate)
    assert add_fatigue(hero(), rate - 1, rules) == (hero(fatigue=rate - 1), ())
    assert add_fatigue(hero(fatigue=rate - 1), 1, rules) == (hero(harm=1), ("fatigue_to_harm",))
    assert add_fatigue(hero(), 3 * rate - 1, rules)[0] == hero(harm=2, fatigue=rate - 1)


def test_taking_away_every_token_takes_what_came_with_them():
    poisoned = call_for_save(add_harm(hero(), 2, ("poison",), RULES)[0])
    assert add_harm(poisoned, -9, (), RULES)[0] == add_fatigue(hero(fatigue=2), -9, RULES)[0] == hero()
