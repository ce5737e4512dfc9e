"""Text that could be read in two ways: the likelier is taken, and said where the other is likely too."""

import pytest

from bot.importing.stat_block import read_blocks
from bot.rules.reduction.statline import write


@pytest.mark.parametrize(
    ("stats", "read", "said"),
    [
        ("AC - 5, HD - 4, Dmg - 1d10", "AC5", ""),
        ("AC - 5, HD 4, Dmg 1d10", "AC-5", "as a minus"),
        ("AC 5, HD 1, Dmg 1d8, Shock 2/AC 15, ML 8", "AC5 AT4 ML8", ""),
        ("AC 5, HD 1, Dmg 1d8, Strain 2/13, ML 8", "AT4", "Strain 2/13"),
        ("AC 5; HD 1; Dmg 1-8/1-12 (long sword)", "AT4", "one attack"),
        ("AC 5; HD 1; Att spear (1d6/1d8 two-handed)", "AT3", "one attack"),
        ("AC 5; HD 1; #AT 2; Dmg 1d8/1d4 (sword)", "AT4,2", ""),
        ("AC 5; HD 1; Att spear (1d6) / sword (1d8)", "AT3,4", "not as a choice"),
        ("AC 5; HD 1; Att sword, crossbow; Dmg 1d8, 1d6", "AT4;3", ""),
        ("AC 5; HD 1; #AT 1 sword or 1 crossbow; Dmg 1d6", "AT3;3", ""),
        ("AC 7; HD 2; #AT 2 claws + bite; D 1d4 + 1d6", "AT2,2,3", ""),
        ("AC 7; HD 2; Att 3 × claw/claw/horn (1-3/1-3/1-8)", "AT2,2,4", ""),
        ("AC 7; HD 2; Att 2 × tail/beak (1d4 / 2d6)", "AT2,7", ""),
        ("AC 7; HD 2; Att 1 × bite or 1 × hot breath (1d10 or 3d4)", "AT5", ""),
        ("AC 7; HD 2; Att 1 × touch (withers 1-10 years)", "AT0", "no damage"),
        ("AC 5, HD 4, Dmg 1d10, MV 9'", "MV3", "as inches"),
        ('AC 5, HD 4, Dmg 1d10, MV 120" (40")', "MV4", "as feet"),
        ("AC 6, HD 1, ML 7\nThe chest is trapped: Damage 3d6, Save 14.", "AT3 SV16", ""),
        ("AC 6, HD 1, D 1-6\nTrap: 10' pit, Dmg 2d6, Save 12", "AT3 SV16", ""),
        ("AC 6, HD 1, ML 7\nThe roof may fall in: Damage 3d6, Save 14", "AT10", "save “14” from a sentence"),
        ("AC 8, HD 4, Att bite 1d6 (swallows on a 19+)", "TH16", ""),
        ("AC 8, HD 4, Att bite 2--8", "AT5", ""),
        ("AC 8, HD 4, 2 claws, bite, ML 9", "AT3,3,3", "No damage is given"),
        ("AC 8, HD 4, 4 tentacles (paralysis), ML 9", "AT0,0,0,0", "for an attack"),
        ("AC 8, HD 4, and attacks with horn (1d4 P) and bite (1d8 P).", "AT2,4", "for an attack"),
        ("AC 8, HD 4, and a +2 damage bonus.", "AT3", "unread"),
        ("AC 3, HD 2, #AT 1 (pike or mace 9+), Dmg 1d6, F2, ML +1", "AC6 TH18", "unarmoured foe"),
    ],
)
def test_stats(stats, read, said):
    [reading] = read_blocks(f"Newt: {stats}")
    assert set(read.split()) <= set(write(reading.stats).split())
    assert said in " ".join(reading.guesses) if said else not reading.guesses


@pytest.mark.parametrize(
    ("heading", "name", "count", "said"),
    [
        ("1d4×10 Pilgrims:", "Pilgrim", "1d4×10", ""),
        ("Pilgrims (1d6 x 10):", "Pilgrim", "1d6x10", ""),
        ("Giant newts ×3\n", "Giant newt", "3", ""),
        ("Ogre (19):", "Ogre", "19", "hit points"),
        ('"Bog Ogre:', "Bog Ogre", "1", ""),
        ("Ogre x19:", "Ogre", "19", ""),
        ("Human Pedlar 5, N, hp 12,", "Human Pedlar", "1", "for a level"),
    ],
)
def test_counts(heading, name, count, said):
    [reading] = read_blocks(f"{heading} AC 6, HD 4, D 1-6")
    assert (reading.name, reading.count) == (name, count)
    assert said in " ".join(reading.guesses) if said else not reading.guesses


def test_a_level_in_brackets_outranks_the_number_of_a_name():
    assert read_blocks("Priest 2 (Elf Cleric 4): AC 4, hp 15, D 1-6")[0].stats.hd.count == 4


def test_one_morale_over_12_shows_the_scale_of_the_whole_paste():
    newt, _ = read_blocks("Newt: AC 6, HD 1, ML 12\nEel: AC 4, HD 6, ML 14")
    assert (newt.stats.ml, "ML" in newt.defaults) == (7, True) and "up to 20" in newt.guesses[0]


def test_a_block_does_not_take_the_attack_that_is_told_of_the_one_before():
    text = "The newt has AC 7, HD 2, and it bites at them for 2d6 damage. The eel has AC 8, HD 1, ML 6."
    assert ["AT" in reading.defaults for reading in read_blocks(text)] == [False, True]
