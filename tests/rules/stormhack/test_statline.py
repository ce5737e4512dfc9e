import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.refusal import Refusal
from bot.rules.stormhack.statline import (
    amend_character,
    amend_monster,
    clean_weapon,
    read_monster,
    write_character,
    write_monster,
)
from bot.rules.stormhack.stats import BeastStats, Resource, Sheet
from tests.rules.properties import jumbles, seeded, stored_and_loaded, unless_refused

YRSA = "STR13 DEX11 CON12 INT10 WIS10 CHA10 Body d8 Armour d6 Shield d4 Weapon d6 split hold"


def read_character(line):
    return amend_character(Sheet(), line)


def test_defaults():
    assert write_character(read_character("")) == "STR10 DEX10 CON10 INT10 WIS10 CHA10 Body d6"
    assert read_monster("HD2") == BeastStats(hd=2, ac=0, damage=1, sides=6, inflicts=())


@pytest.mark.parametrize(
    "line",
    [
        YRSA,
        YRSA.upper(),
        YRSA.replace(" ", ""),
        YRSA.replace("Armour", "Armor"),
        "hold, split, Strength 13, Dex: 11, con=12, body 1d8, armour 6, shield D4, weapon D6.",
    ],
)
def test_a_character_is_read_as_people_type_them(line):
    assert write_character(read_character(line)) == YRSA


def test_amending_changes_only_the_stats_given():
    worn = Sheet(body=Resource(8, 4), armour=Resource(6, 6), weapon="d6", split=True, hold=True)
    amended = Sheet((10, 15, 10, 10, 10, 10), Resource(8, 4), weapon="d6", hold=True)
    assert amend_character(worn, "DEX15 no armour no split") == amended


@pytest.mark.parametrize(
    ("line", "inflicts"),
    [
        ("AC3 HD4 Damage 2 inflicts poison", ("poison",)),
        ("inflicts Poison, bad odour and disease AC3 HD4 dmg 2", ("poison", "bad odour", "disease")),
        ("AC3 inflicts acid, HD4, Damage 2", ("acid",)),
        ("AC3 HD4 Damage 2 inflicts nosebleed", ("nosebleed",)),
        ("AC3 HD4 Damage 2 inflicts off-balance", ("off-balance",)),
        ("AC3 HD4 Damage 2 inflicts nothing", ()),
        ("AC3 inflicts none, HD4 Damage 2", ()),
    ],
)
def test_what_a_monster_inflicts(line, inflicts):
    assert amend_monster(BeastStats(1, inflicts=("old",)), line) == BeastStats(4, 3, 2, inflicts=inflicts)


@pytest.mark.parametrize(
    "line",
    ["STR", "STR0", "STR31", "STR 11/13", "STR13 STR14", "Body d7", "Body 2d6", "Weapon sword", "Weapon d6-1", "AC4"],
)
def test_a_character_that_could_be_misread_is_refused(line):
    with pytest.raises(Refusal):
        read_character(line)


@pytest.mark.parametrize(
    "line",
    [
        *("", "AC3", "HD0", "HD101", "HD4+1", "HD1/2", "HD4 AC-1", "HD4 Damage 1d6", "HD4 Damage 1-6", "HD4 die d3"),
        *("HD4 inflicts", "HD4 inflicts poison AT3", "HD4 inflicts poison Damage d6"),
    ],
)
def test_a_monster_that_could_be_misread_is_refused(line):
    with pytest.raises(Refusal):
        read_monster(line)


def test_a_weapon_is_plain_dice_added_up():
    assert [clean_weapon(text) for text in ("D8 + 1", "2d4+d6", "None")] == ["d8+1", "2d4+d6", ""]
    assert not any(unless_refused(clean_weapon, text) for text in ("3", "d6!", "2d6kh1", "d6*2", "2-in-6", "100d6"))


_sizes = st.sampled_from([4, 6, 8, 10, 12, 20])
_dice = _sizes.map(lambda size: Resource(size, size))
_scores = st.tuples(*[st.integers(1, 30)] * 6)
_weapons = st.sampled_from(["", "d6", "2d4+1", "1+d8+d4"])
_afflictions = st.lists(st.sampled_from(["poison", "bad odour", "acid", "décay"]), unique=True).map(tuple)


@seeded()
@given(st.builds(Sheet, _scores, _dice, st.none() | _dice, st.none() | _dice, _weapons, st.booleans(), st.booleans()))
def test_a_written_character_reads_back_the_same(sheet):
    assert read_character(write_character(sheet)) == sheet


@seeded()
@given(st.builds(BeastStats, st.integers(1, 100), st.integers(0, 99), st.integers(0, 99), _sizes, _afflictions))
def test_a_written_monster_reads_back_the_same(stats):
    assert read_monster(write_monster(stats)) == stats


@seeded(500)
@given(
    jumbles(
        *("STR", "Body", "Armor", "Weapon", "split", "no ", "none", "HD2", "AC", "Damage", " inflicts ", "İ" * 30),
        *("d", "d6", "0", "8", "31", "100", "+", "-", ",", " "),
    )
)
def test_any_text_is_refused_or_read_whole_into_stats_that_can_be_stored(text):
    for read in (read_character, read_monster):
        if stats := unless_refused(read, text):
            assert stored_and_loaded(stats) == stats
        assert unless_refused(read, text + " ?1") is None
