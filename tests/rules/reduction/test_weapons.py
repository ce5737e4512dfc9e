import pytest
from hypothesis import given

from bot.rules.house import HouseRules
from bot.rules.reduction.attack import Situation, attack_all
from bot.rules.reduction.weapons import read_weapon
from bot.rules.refusal import Refusal
from tests.rules.creatures import assault, character, monster
from tests.rules.faces import Loaded
from tests.rules.properties import jumbles, seeded, unless_refused

RATINGS = {
    1: ["improvised", "sharp stick"],
    2: ["light", "club", "dagger", "sling", "staff"],
    3: ["medium", "axe", "bow", "mace", "short sword", "spear"],
    4: ["heavy", "battle axe", "long sword", "Longsword", "battle-axe"],
    5: ["very heavy", "pole arm", "two-handed sword", "Two Handed Sword"],
}


def blow(at, weapon, face, **rules):
    attacker = assault(character(f"AT{at}"), read_weapon(weapon))
    return attack_all([attacker], [monster("HD50")], Situation(), HouseRules(**rules), Loaded(face)).blows[0]


@pytest.mark.parametrize("rating", RATINGS)
def test_ratings(rating):
    assert {blow(9, name, 19, damage="weapon").damage for name in RATINGS[rating]} == {rating}


@pytest.mark.parametrize(
    ("at", "weapon", "flat", "by_weapon", "on_twenty"),
    [
        (3, "none", 3, 3, 3),
        (3, "unarmed", 2, 1, 3),
        (0, "unarmed", 0, 0, 1),
        (3, "dagger", 3, 2, 3),
        (3, "mace", 3, 3, 3),
        (3, "pole arm", 3, 3, 5),
        (2, "crossbow", 3, 3, 3),
        (4, "crossbow", 3, 3, 4),
        (2, "device 5", 5, 5, 5),
        (7, "Device: 5", 5, 5, 7),
    ],
)
def test_the_damage_table(at, weapon, flat, by_weapon, on_twenty):
    assert [blow(at, weapon, face).damage for face in (19, 20)] == [flat, flat]
    assert [blow(at, weapon, face, damage="weapon").damage for face in (19, 20)] == [by_weapon, on_twenty]


def test_the_weapon_rule_is_named_only_where_it_changed_the_damage():
    assert [blow(3, name, 19, damage="weapon").ruled for name in ("dagger", "mace")] == [("damage",), ()]


@pytest.mark.parametrize("bonus", range(11))
def test_crit_bonus(bonus):
    assert [blow(3, "none", face, crit_bonus=bonus).damage for face in (19, 20)] == [3, 3 + bonus]
    assert blow(3, "none", 20, crit_bonus=bonus).ruled == (("crit_bonus",) if bonus else ())


@pytest.mark.parametrize("text", ["", "banana", "dagger 1", "silver banana", "device -5", "device .5", "device 1d6"])
def test_an_unknown_weapon_is_refused_with_the_choices(text):
    with pytest.raises(Refusal, match="long sword"):
        read_weapon(text)


@seeded()
@given(jumbles("device", "crossbow", "axe", " ", "5", "9999", "-", "+", "("))
def test_any_text_is_refused_or_a_weapon_of_sane_damage(text):
    weapon = unless_refused(read_weapon, text)
    assert weapon is None or 0 <= weapon.rating <= 999
