import random

import msgspec
import pytest
from msgspec.structs import replace

from bot.rules.characters.creation import check_imported, sheet_cautions
from bot.rules.characters.sheet import CharacterSheet, Prepared
from bot.rules.reduction.statline import amend, amend_character, read_character, read_monster, write
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal
from tests.rules.characters.writing import write_whole
from tests.rules.creatures import character

WHOLE = (
    "Cleric 3 STR13 WIS16 AC2 TH15 XP 3100 Gold 40 retainer shield weapons (mace +1, sling) notes: Owes Odo — 5 (AC2)"
)


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("Fighter 4 AC2", "AC2 HD4+0 AT3 TH17 MV4 SV14 ML7"),
        ("fighter 1 STR16 DEX13 WIS8", "AC9 HD1+0 AT5 TH18 MV4 SV17 ML7"),
        ("Magic-User 5", "AC9 HD5+0 AT3 TH19 MV4 SV16 ML7"),
        ("Thief 3 CON6 CHA18", "AC9 HD3-3 AT3 TH19 MV4 SV16 ML10"),
        ("Fighter 10 CON16", "AC9 HD9+20 AT3 TH12 MV4 SV10 ML7"),
        ("Dwarf 1 die d8", "AC9 HD1+0 AT3 TH19 MV4 SV13 ML7 die d8"),
        ("STR3", "AC9 HD1+0 AT1 TH19 MV4 SV16 ML7"),
        ("Fighter 4 STR18 CON18 HD1+0 AT3 TH19 SV16 ML7", "AC9 HD1+0 AT3 TH19 MV4 SV16 ML7"),
    ],
)
def test_a_class_and_scores_give_what_the_line_does_not(line, written):
    assert write(read_character(line)) == written


@pytest.mark.parametrize(
    "line",
    [
        "magic user 3, str 13, xp 5,000",
        "3rd level Magic–User; Strength: 13 (+1)",
        "STR=13 | class: MU | level 3",
        "Magic-User (3) STR13 Gold 0gp",
        "wizard XP 5000 STR13",
    ],
)
def test_a_sheet_is_read_as_people_write_it(line):
    assert read_character(line) == read_character("Magic-User 3 STR13 XP 5000")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Paladin 3", "The classes are Cleric"),
        ("class paladin", "no class called “paladin”"),
        ("Fighter 15", "level must be from 1 to 14, not 15"),
        ("Halfling 9", "from 1 to 8"),
        ("Fighter 2 Level 3", "both level 2 and level 3"),
        ("Fighter 2 Thief 3", "same stat"),
        ("Level 3", "needs a class"),
        ("STR19", "STR must be from 3 to 18"),
        ("XP 1.200", "can't read"),
        ("Gold -5", "can't read"),
        ("weapons (bow, stick)", "Which stick"),
        ("weapons: bow, banana", "don't know the weapon"),
        ("notes: " + "x" * 1001, "1,000 characters"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        read_character(line)


def test_a_plain_stat_line_has_no_sheet():
    assert amend_character(read_character("AC4 HD2+1"), "AT4").sheet is None


def test_the_whole_sheet_reads_back_and_is_stored():
    stats = read_character(WHOLE)
    assert (stats.sheet.weapons, stats.sheet.notes) == (("mace +1", "sling"), "Owes Odo — 5 (AC2)")
    assert write_whole(stats).startswith("Cleric Level 3 STR13 WIS16 XP 3100 Gold 40 retainer AC2 HD3+0 AT4 TH15")
    assert amend_character(stats, write_whole(stats)) == stats
    assert msgspec.json.decode(msgspec.json.encode(stats), type=Stats) == stats


def test_any_run_of_edits_is_refused_or_leaves_a_sheet_that_reads_back():
    words = (
        *("Fighter", "elf 3", "MU 11", "no class", "Level 2", "9", "STR18", "CON3", "DEX none", "WIS 5", "HD2+1"),
        *("AT2;3", "AT none", "TH auto", "HD auto", "AT auto", "SV9", "die d4", "XP 70000", "Gold 5", "retainer"),
        *("weapons: crossbow 4", "weapon (torch)", "poison", "notes: Thief 2"),
    )
    rng, stats, accepted = random.Random(1), Stats(), 0
    for _ in range(1500):
        try:
            stats = amend_character(stats, " ".join(rng.sample(words, rng.randint(1, 3))))
        except Refusal:
            continue
        accepted += 1
        assert amend_character(stats, write_whole(stats)) == stats
        assert write_whole(read_character(write_whole(stats))) == write_whole(stats)
        assert msgspec.json.decode(msgspec.json.encode(stats), type=Stats).hd.highest > 0
    assert accepted > 750


def test_weapons_without_brackets_end_at_the_next_stat():
    stats = read_character("weapons: dagger, silver dagger and sword +1 AC7")
    assert (stats.sheet.weapons, stats.ac) == (("dagger", "silver dagger", "long sword +1"), 7)


def test_a_given_stat_survives_until_it_is_set_to_auto():
    stats = amend_character(read_character("Fighter 1 TH19"), "Level 7")
    assert (stats.th, stats.sv, stats.sheet.xp) == (19, 12, 64000)
    assert amend_character(stats, "TH auto").th == 14


def test_a_form_that_comes_back_whole_gives_only_what_was_changed():
    stats = read_character("Fighter 1")
    form = write_whole(stats).replace("Level 1", "Level 4").replace("SV16", "SV10")
    assert write_whole(amend_character(stats, form)) == "Fighter Level 4 XP 8000 Gold 0 AC9 HD4+0 AT3 TH17 MV4 SV10 ML7"
    assert amend_character(Stats(), f"Fighter 4 {write(Stats())}") == read_character("Fighter 4")


def test_an_old_character_keeps_what_a_new_class_would_not_give():
    stats = amend_character(read_character("HD3 AT4"), "Fighter 3")
    assert write(amend_character(stats, "Level 4")) == "AC9 HD4+0 AT4 TH17 MV4 SV14 ML7"


def test_a_stat_that_was_set_in_some_other_way_counts_as_given():
    assert amend_character(replace(read_character("Fighter 1"), th=12), "Level 4").th == 12


def test_a_mistyped_level_takes_its_xp_with_it_but_earned_xp_stays():
    assert amend_character(read_character("Fighter 4"), "Level 1").sheet.xp == 0
    assert amend_character(read_character("Fighter 4 XP 9000"), "Level 3").sheet.xp == 9000


def test_parts_of_a_sheet_can_be_taken_away():
    before = read_character(WHOLE)
    after = amend_character(before, "no class, no retainer, STR none, no weapons, no notes")
    assert write_whole(after) == "WIS16 XP 3100 Gold 40 AC2 HD3+0 AT3 TH15 MV4 SV14 ML7 shield"


def test_an_elf_is_of_that_kind_while_of_that_class():
    elf = read_character("elf")
    assert (elf.sheet.class_name, elf.nature.kinds) == ("Elf", ("elf",))
    assert amend_character(elf, "Fighter").nature.kinds == ()


def test_a_monster_may_have_a_class_and_its_xp_is_its_worth():
    mage = read_monster("Magic-User 6 AC7 XP 500")
    assert (write(mage), mage.xp_value) == ("AC7 HD6+0 AT3 TH17 MV4 SV14 ML7", 500)
    assert amend(read_monster("HD2"), "elf XP 25").sheet is None


def test_notes_are_never_read_as_powers():
    stats = amend_character(read_character("notes: Undead. Regenerates 3 hp a round"), "immune fire")
    assert (stats.sheet.notes, stats.nature.kinds, stats.powers) == ("Undead. Regenerates 3 hp a round", (), ())


def test_a_class_that_the_scores_would_not_allow_gets_a_caution():
    assert sheet_cautions(read_character("Dwarf 1 CON7")) == ("The Dwarf class needs CON 9 (not 7).",)
    assert sheet_cautions(read_character("Dwarf 1")) == ()


@pytest.mark.parametrize(
    ("sheet", "spells", "cause"),
    [
        (CharacterSheet("Halfling", 9), (), "1 to 8"),
        (CharacterSheet(weapons=("banana",)), (), "weapon"),
        (None, (Prepared("Wish", 6),), "no such spell"),
    ],
)
def test_an_import_cannot_bring_what_does_not_exist(sheet, spells, cause):
    with pytest.raises(Refusal, match=cause):
        check_imported(character(stats=Stats(sheet=sheet), spells=spells))
