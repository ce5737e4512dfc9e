import pytest
from icepool import d20

from bot.rules.creature import Effect, Status
from bot.rules.house import HouseRules
from bot.rules.reduction.saves import Peril, roll_save
from bot.rules.reduction.stats import Threat
from tests.rules.creatures import RULES, character
from tests.rules.faces import Loaded, chances_of, over_every_face


def save_rates(fighter, peril):
    return over_every_face(lambda dice: roll_save(fighter, peril, 0, RULES, dice)[1].saved)


@pytest.mark.parametrize(
    ("threat", "bonus"), [("poison", 4), ("aimed", 3), ("paralysis", 2), ("area", 1), ("other", 0)]
)
@pytest.mark.parametrize("modifier", [-20, -1, 0, 20])
def test_save_rates_equal_icepools_with_nothing_special_in_one_or_twenty(threat, bonus, modifier):
    assert save_rates(character("SV16"), Peril(Threat(threat), modifier)) == chances_of(d20 + bonus + modifier >= 16)


@pytest.mark.parametrize(("threat", "bonus"), [(Threat.POISON, 6), (Threat.AIMED, 0), (Threat.AREA, 1)])
def test_a_creatures_own_bonus_replaces_the_usual_one(threat, bonus):
    assert save_rates(character("bonus poison+6 bonus aimed+0"), Peril(threat)) == chances_of(d20 + bonus >= 16)


def test_an_effect_and_a_given_sv_apply():
    assert save_rates(character(effects=(Effect("Ward", save=2),)), Peril(sv=9)) == chances_of(d20 + 2 >= 9)


@pytest.mark.parametrize(
    ("on_save", "face", "tally"), [("half", 15, 7), ("half", 16, 3), ("none", 15, 7), ("none", 16, 0)]
)
def test_a_save_halves_damage_rounding_down_or_cancels_it(on_save, face, tally):
    assert roll_save(character("HD9"), Peril(on_save=on_save), 7, RULES, Loaded(face))[0].tally == tally


def test_the_hit_dice_follow_the_d20():
    assert roll_save(character(), Peril(), 4, RULES, Loaded(15, 4))[0].status is Status.OUT


def test_damage_saved_to_nothing_is_not_a_zero_hp_hit():
    fighter = character(tally=3)
    assert roll_save(fighter, Peril(), 1, HouseRules(zero_hp_check="on"), Loaded(16))[0] == fighter
