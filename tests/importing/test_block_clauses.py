"""Stats, names and counts that share a sentence with something like them."""

import pytest

from bot.importing.stat_block import read_blocks
from bot.rules.reduction.statline import write


@pytest.mark.parametrize(
    ("text", "name", "count", "stats"),
    [
        ("Newt: AC 7, HD 1, Dmg 1d6 -\n1", "Newt", "1", "AT2"),
        ("Newt: AC -\n1, HD 1, Dmg 1d6", "Newt", "1", "AC-1"),
        ("Newt - HD 1 / 3 hp each / AC 8", "Newt", "1", "HD1+0"),
        ("Newt - HD 1 / 2 / AC 8 / ML 7", "Newt", "1", "HD1-2"),
        ("Newt: 2HD, hp8, 2AC, AT sting 2-12", "Newt", "1", "AC2"),
        ("Newt: hp 4, 3 AC 5 HD 1", "Newt", "2", "AC5"),
        ("Newt. It has AC 5 and 10d8 HD (39 hp).", "Newt", "1", "HD10+0"),
        ("Newt [HD 1. +2 to hit. Att bite 1d10]", "Newt", "1", "TH17"),
        ("Newt [HD 1; AC 7 / to hit +2; Dmg 1d4]", "Newt", "1", "TH17"),
        ("Newt, armor class 7 | hit dice 8 | ab +8", "Newt", "1", "TH11"),
        ("Newt (HD 1. 1d8 or 1d4. AC 7)", "Newt", "1", "AT4;2"),
        ("Newt: HD 4, AC 7, 2 pincers 1-3 damage and butt 1-6 damage", "Newt", "1", "AT2,2,3"),
        ("Newt: AC 2, HD 3. It attacks with 2 pincers (1-6), bite (1-10).", "Newt", "1", "AT3,3,5"),
        ("Newt: AC 2, HD 3. It moves at 90'/30'.", "Newt", "1", "MV3"),
        ("Newt [saves on 11 | HD 3 | AC 2]", "Newt", "1", "SV11"),
        ("Newt [HD 4+3 (23 hp), 90 (30), ML 9]", "Newt", "1", "MV3"),
        ("Newt (90 (30), hates light, AC 2, HD 1)", "Newt", "1", "MV3"),
        ('Newt AC4 M6" HD6+1 D1-10', "Newt", "1", "MV2 ML7"),
        ('Newt AC4 HD6+1 M18" D1-10 M: 9', "Newt", "1", "MV6 ML9"),
        ("Newt: SZ M 6' tall, HD 1, AC 6, MV 9", "Newt", "1", "MV3"),
        ("Newt: AC 5, HD 4 -\n2 attacks, Dmg 1d6", "Newt", "1", "HD4+0 AT3,3"),
        ("Newt: AC 5, HD 4, Dmg 1d10 -\n19 hp", "Newt", "1", "AT5"),
        ("Past a spear trap (1d6), there are 4 orcs (sword 1d8, AC 6, HD 1)", "orc", "4", "AT4"),
        ("Newts: 10 (60), AC 7, HD 1, MV 60' (20')", "Newt", "10", "MV2"),
        ("Ulm: AC 4, hp 12. He is secretly a 7th level thief.", "Ulm", "1", "HD7+0"),
        ("Ulm: AC 4, D 1d8. He has 5 HD and serves a 9th level wizard.", "Ulm", "1", "HD5+0"),
        ("Ulm: AC 4, HD 1. It saves on a 4 in 6 chance.", "Ulm", "1", "SV16"),
        ("Newt: 1d8+3 + poison, AC 7, HD 1", "Newt", "1", "AT7"),
        ("Ulm (C5, never surprised; mace +2 (1d6+5), AC 6, hp 20)", "Ulm", "1", "AT8"),
        ("Ulm (M-U 4 / +2 2H axe (1d10+2) / AC 9 / hp 10)", "Ulm", "1", "AT7"),
        ("Ulm: AT club [d4 + 3], AC 5, HD 3", "Ulm", "1", "AT5"),
        ("Ulm: AC 5, hp 12. He hates the 9th level wizard upstairs.", "Ulm", "1", "HD3+0"),
        ("Ulm: AC 5, hp 12. He is a 2nd level thief.", "Ulm", "1", "HD2+0"),
        ("**Ulm** (C5)\n\n| | |\n|---|---|\n| AC | 6 |\n| Attack | axe (1d6+1) |", "Ulm", "1", "HD5+0"),
        ("Six HD3 newts (bite 1d8, ML 8)", "newt", "6", "HD3+0 AT4 ML8"),
        ("| Name | Newt |\n| No. | 1d10 |\n| AC | 7 |\n| HD | 2 |", "Newt", "1d10", "AC7"),
        ("4.2 Fen Newt: AC 8, HD 1", "Fen Newt", "1", "AC8"),
        ("Five MEN-AT-ARMS (HD 1, AC 4, #AT mace 1d8)", "MAN-AT-ARMS", "5", "AT4"),
        ("A CINDER NEWT basks here.\n\nHD 3, AC 5", "CINDER NEWT", "1", "AC5"),
        ("Thrums x10: AC 1, HD 3", "Thrum", "10", "AC1"),
        ("2 Quaggits guard the stairs. AC 2, HD 5", "Quaggit", "2", "AC2"),
    ],
)
def test_each_is_told_from_its_neighbours(text, name, count, stats):
    [reading] = read_blocks(text)
    assert (reading.name, reading.count) == (name, count)
    assert set(stats.split()) <= set(write(reading.stats).split())


@pytest.mark.parametrize(
    ("text", "doubt", "is_said"),
    [
        ("Serf: AC 10 [9], HD 1", "either could be", True),
        ("Serf: AC 9 [10], HD 1", "either could be", False),
        ("Serf: AC 10 (AAC 9), HD 1", "either could be", False),
        ("Hob and Nob (HD 2, AC 7)", "count leaves out “Hob”", True),
        ("An ogre and a troll (HD 4, AC 5)", "count leaves out “ogre”", True),
        ("4 orcs and a troll (HD 4, AC 5)", "count leaves out", False),
        ("Goblin: HD 1, AC 7. 1d6 goblins lie in wait.", "no count from “1d6 goblins”", True),
        ("4 Goblins: HD 1, AC 7. Two goblins are asleep.", "no count", False),
        ("Goblin: HD 1, AC 7. It keeps 2 wolves.", "no count", False),
        ("After 3 rounds newts (AC 7, HD 2) rise.", "took no count", False),
        ("Orc Patrol: HD 2, AC 6", "no count", True),
        ("Rat Swarm: HD 2, AC 6", "no count", False),
        ("Worm: AC 6, HD 3, six long tentacles, MV 12", "“six long tentacles” unread", True),
    ],
)
def test_a_doubt_is_said_only_where_there_is_one(text, doubt, is_said):
    [reading] = read_blocks(text)
    assert any(doubt in guess for guess in reading.guesses) is is_said


@pytest.mark.parametrize(
    ("text", "rivals"),
    [
        ("4 ghouls gnaw on 3 dead mules (HD 2, AC 6)", [("ghoul", "4")]),
        ("Four statues flank a pit. Ten newts bask in it. AC 7, HD 1", [("newt", "10")]),
        ("Bog Wight. The wet remains of a ferryman. AC 7, HD 3", []),
        ("On the jetty are 7 newts (AC 7, HD 1)", []),
    ],
)
def test_other_creatures_in_the_prose_are_kept_as_rivals(text, rivals):
    assert [(rival.name, rival.count) for rival in read_blocks(text)[0].rivals] == rivals
