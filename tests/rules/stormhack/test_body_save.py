import pytest

from bot.rules.house import HouseRules
from bot.rules.stormhack.body_save import body_save, usable_defences
from bot.rules.stormhack.stats import Ability, Guard, Resource, Sheet
from bot.rules.stormhack.strike import Approach, strike
from bot.rules.stormhack.tokens import save_due
from tests.rules.creatures import RULES, beast, demon, hero
from tests.rules.faces import Loaded


def save(saver, *faces, using=None, rules=RULES):
    return body_save(saver, using, None, rules, Loaded(*faces))


@pytest.mark.parametrize(("face", "wounds"), [(1, 3), (3, 1), (4, 0), (6, 0)])
def test_wounds_are_harm_less_the_roll_and_the_harm_is_cleared(face, wounds):
    saved = save(hero(harm=4, fatigue=2, save_called=True), face)
    assert (saved.wounds, saved.hero.score(Ability.CON)) == (wounds, 10 - wounds)
    assert (saved.hero.harm, saved.hero.fatigue, save_due(saved.hero, RULES)) == (0, 2, False)


def test_with_no_harm_there_is_no_roll():
    assert save(hero(fatigue=3)).hero == hero(fatigue=3)


@pytest.mark.parametrize(("value", "highest"), [("natural", 2), ("modified", 5)])
def test_step_down(value, highest):
    saves = [save(hero("Body d8", harm=3), face, rules=HouseRules(step_down=value)) for face in range(1, 9)]
    assert [saved.hero.stats.body.now for saved in saves] == [6] * highest + [8] * (8 - highest)
    assert [saved.face for saved in saves if saved.ruled == ("step_down",)] == list(range(3, highest + 1))


def test_a_die_steps_down_the_whole_ladder():
    steps = [save(hero(f"Body d{sides}", harm=1), 1).hero.stats.body.now for sides in (20, 12, 10, 8, 6, 4)]
    assert steps == [12, 10, 8, 6, 4, 0]


@pytest.mark.parametrize(
    ("sheet", "used"),
    [
        (Sheet(armour=Resource(6, 6), shield=Resource(6, 6)), Guard.BODY),
        (Sheet(armour=Resource(8, 8), shield=Resource(8, 8)), Guard.ARMOUR),
        (Sheet(armour=Resource(12, 4), shield=Resource(8, 8)), Guard.SHIELD),
    ],
)
def test_with_no_choice_the_largest_die_is_used_and_never_a_demon(sheet, used):
    assert save(hero(stats=sheet, harm=1, demons=(demon("durance", 20),)), 3).using is used


def test_only_the_chosen_die_is_rolled_and_worn():
    sheet = save(hero("Body d8 Armour d6 Shield d4", harm=1), 2, using=Guard.SHIELD).hero.stats
    assert (sheet.body.now, sheet.armour.now, sheet.shield.now) == (8, 6, 0)


def test_with_every_die_spent_the_roll_counts_as_zero():
    saved = save(hero(stats=Sheet(body=Resource(6, 0)), harm=4, demons=(demon("durance"),)))
    assert (saved.wounds, saved.stepped_down) == (4, False)


def test_spent_dice_and_demons_of_violence_cannot_be_chosen():
    saver = hero(stats=Sheet(armour=Resource(6, 0)), demons=(demon("violence"), demon("durance")))
    assert usable_defences(saver) == [Guard.BODY, demon("durance")]


@pytest.mark.parametrize(("face", "afflictions"), [(1, ("poison", "disease")), (2, ())])
def test_only_a_wound_carries_the_effects_that_came_with_the_harm(face, afflictions):
    saver = hero()
    for line, d20 in (("inflicts poison", 20), ("inflicts disease", 20), ("AC5 inflicts paralysis", 1)):
        saver = strike(saver, [beast(line)], Approach(), RULES, Loaded(d20))[0]
    after = save(saver, face).hero
    assert (after.afflictions, after.threats) == (afflictions, ())
