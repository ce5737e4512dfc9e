import pytest

from bot.rules.creature import Effect, Status, after_round
from bot.rules.reduction.rounds import Losses, breaks, losses, roll_initiative
from tests.rules.creatures import monster
from tests.rules.faces import Loaded


def test_initiative_is_the_partys_d6_and_then_the_monsters():
    dice = Loaded(2, 5)
    initiative = roll_initiative(dice)
    assert (initiative.party, initiative.monsters, dice.sides) == (2, 5, [6, 6])


@pytest.mark.parametrize(
    ("ml", "rolled", "broken"),
    [(7, 7, False), (7, 8, True), (11, 12, True), (3, 3, False), (12, 30, False), (2, 2, True), (2, -5, True)],
)
def test_morale_breaks_over_ml_always_at_two_and_never_at_twelve(ml, rolled, broken):
    assert breaks(ml, rolled) is broken


@pytest.mark.parametrize(
    ("down", "up", "expected"),
    [(0, 4, Losses.NONE), (1, 3, Losses.FIRST), (2, 3, Losses.FIRST), (2, 2, Losses.HALF), (3, 2, Losses.HALF)],
)
def test_the_losses_that_call_for_morale(down, up, expected):
    assert losses([monster(status=Status.OUT)] * down + [monster()] * up) is expected


def test_an_effect_of_one_round_ends_at_the_next_and_one_without_rounds_lasts():
    enchanted = monster(effects=(Effect("Brief", rounds=1), Effect("Longer", rounds=2), Effect("Curse")))
    assert after_round(enchanted).effects == (Effect("Longer", rounds=1), Effect("Curse"))
