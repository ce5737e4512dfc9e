"""The kinds of shorthand and of heading that adventures use, and the account of numbers left over."""

import pytest

from bot.importing.stat_block import read_blocks
from bot.rules.reduction.statline import write


def read(text):
    [reading] = read_blocks(text)
    return reading


@pytest.mark.parametrize(
    ("text", "stats"),
    [
        ("1 HD, 8 AC, 9 MV, d6 slam", "AC8 HD1+0 AT3 MV3"),
        ("HD 8, AC 4, 2 att. [2d6 each], size L", "HD8+0 AT7,7"),
        ("6 HD, AC 5, 3 attacks per round at 1d8 each, moves 30' (10')", "AT4,4,4 MV1"),
        ("[4HD, chain+shield, 1d8 ram, sinks boats on a 20, morale 11]", "AC4 AT4 ML11"),
        ("HD 2, Armour as leather, Dmg paws 1d4/1d4", "AC7 AT2,2"),
        ("Lvl 3  Def chain  Claws 1d6/1d6", "AC5 HD3+0 AT3,3"),
        ("AC 12, HD 2, +4 to hit, 1d8 damage", "AT4 TH15"),
        ("AC 5, HD 3, Att: +5 ram (1d8)", "AT4 TH14"),
        ("AC 5, HD 3, Att: +1 sword (1d8+1)", "AT5 TH17"),
        ("HD 3, AC 14, ML 8\nBite +3 (1d8)", "AT4 TH16"),
        ("AC 3. HD 2. Mandibles 2d4. Move 6.", "AT5 MV2"),
        ("HD 3; AC 7; 1d4/1d4, 20% to snap a strap", "AT2,2"),
        ("HD 3, AC 7, Att 1 nip (1d4) and steal buttons", "AT2"),
        ("HD 3, AC 7, bite 1d8 and may gulp small or tiny prey", "AT4"),
        ("AC 5, HD 2, #AT 1, D flail (2-7), club (1-4)", "AT4;2"),
        ("AC 5, HD 2, #AT 1 (butt, kick, or nip), D 1d8, 1d6, or 1d4", "AT4;3;2"),
        ("AC 5, HD 2, #AT 1, Weapon: oar (1d10)", "AT5"),
        ("AC 5, HD 2, pike (1d8), mace (1d6), and knife (1d4)", "AT4;3;2"),
        ("AC 5, HD 2, Dmg 1d4 and save vs. spells or -1 to hit", "AT2"),
        ("AC 5, HD 2, mace (1d6), Spells (2): Hush, Glow", "AT3"),
        ("2 HD, AC mail + shield, 1d8 damage. On a 19-20 it bites", "AC4 AT4"),
        ("AD: 17 HD/AB/SV: 1 Dam: 1d8", "HD1+0"),
        ("AC 6, HD 2, Move 1/2 normal", "MV2"),
        ("AC 6, HD 2, MV 140' (50')", "MV5"),
        ("AC: 6 HD: 3 (CR 3) Move: 90' Attacks: oar d8", "AT4 MV3"),
        ("AC 6 HD 3 MV 36m", "MV4"),
        ("AC 6\nHD 1\nMELEE: oar (1d8)\nMISSILE: dart (1d4)", "AT4;2"),
        ("AC 16, HD 2, MV 120'", "MV4"),
        ("AC 16, HD 2, #At 1, Mv 120'", "MV12"),
        ("AC 6, HD 2, Move 60/20 feet", "MV2"),
        ("AC 13, HD 2, Speed 40", "MV4"),
        ("AC 7, HD 1, MV 30', 180' flying", "MV1"),
        ("AC 7, HD 1, MV 20', 60' flying", "MV2"),
        ("HD 4 AC 5 1d4/1d4/1d8 (2d6 if both paws hit) F2", "AT2,2,4"),
        ("HD 2 AC 11 AC 8 1d8", "HD2+0 AT4"),
        ("AC 5; HD as a 4+1 HD monster; HP 26", "HD4+1"),
        ("AC 5, HD 2, #AT 1 or 1/2 for bows, D 1-8", "AT4;4"),
        ("AC 5, HD 2, #AT 1, D 1-8 at first, then 2-16", "AT4"),
        ("AC 5, HD 2, #AT 1, D 2-7 (oar), 1-6 (spear) and 1-4 (sling)", "AT4;3;2"),
        ("AC 5, HD 2, #AT 1, D 1-6 (bite) and 1-4 (acid)", "AT3"),
        ("AC 5, HD 2, atk: 1d6+spores as 5-8, below", "AT3"),
        ("AC 5, HD 2, #AT 1, D ages 10-40 years", "AT0"),
        ("AC 5, HD 2, Att: +2 sword", "AT5"),
        ("HD 3 AC 6 2 claws 1d4 bite 1d8 ML 8", "AT2,2,4"),
        ("HD 3 AC 6 Att claw (1d4) bite (1d8) tail (1d6)", "AT2,4,3"),
        ("HD 3 AC 6 Dmg 1d4 claw 1d4 claw 1d8 bite", "AT2,2,4"),
        ("HD 3\nAC 6\nClaw: 1d4\nBite: 1d8\nML 8", "AT2,4 ML8"),
        ("HD 3\nAC 6\nAttacks:\n- Sword 1d8\n- Dagger 1d4\n- Short bow 1d6\nML 8", "AT4;2;3"),
        ("AC 5, HD 4, hp 21, 3 attacks D 1-6 each", "AT3,3,3"),
        ("AC 7, HD 4, 3 attacks, +4 to hit, and does 1d8, 1d6x2 damage", "AT4,3,3 TH15"),
        ("AC 7, HD 2, Iron Arm 1d8", "AC7 AT4"),
        ("AC 7, HD 2, Cosh 1d4, Sneak Attack 2", "AT2"),
        ("AC 6, HD 1, Dmg 1d6, SPD 60', Save F1, ML +3", "AC3 MV2"),
        ("AC 16, HD 3, Bite +5/1d8", "AT4 TH14"),
        ("AC 3 HD 7 claws 1d6 x2 bite 2d8 fire breath 4d6", "AT3,3,9"),
        ("AC 5, HD 4 +4 to hit, D 1-8", "HD4+0"),
        ("AC 6 HD 2 claw d3 claw d3 bite d6 paralysis", "AT2,2,3"),
        ("AC 6 HD 5 2 claws 1d4 bite 1d8 hug 2d8", "AT2,2,4"),
        ("AC,6,HD,3,DM,2-8,ML,9", "AC6 HD3+0 AT5 ML9"),
        ("AC 3, HD 2, 1d6, 90', F2, ML +1", "AC6 MV3"),
        ("AC 7, Att 1 (1d4), SV D12 W13 P14 B15 S16 (F2)", "HD2+0 SV16"),
        ("AC 5, HD 4, Att bite 1d6, claws twice for 1d3", "AT3,2,2"),
        ("AC 5, HD 4, Att bite 1d6 or claws twice for 1d3", "AT3;2,2"),
        ("AC 5, HD 4, Dmg 1d6 (3)/1d8 (4)", "AT3,4"),
        ("AC 6, HD 1, D 1-6. Their leader fights as a 3 HD monster.", "TH19"),
        ("AC 2; HD 6; #AT 1; D 1-8+2; +1 to hit", "TH14"),
        ("AC 6; HD 7; #AT 1 (+2 when charging); D 2-8", "TH13"),
        ("AC 8; HD 1+1 (attack as 4 HD); #AT 1; D 1-3", "HD1+1 TH16"),
        ("AC 5; HD 4; #AT 1; D 1-10 (+2 Str)", "AT7"),
        ("AC 5; HD 4; #AT 1; D 3-12 (+2 Str)", "AT7"),
        ("AC7/HD2+2/hp11/#AT1/D1-6/MV18", "AT3 MV6"),
        ("AC 6; M7; hp 22; D 1-4. He wears bracers of defense AC 6.", "AC6 HD7+0"),
        ("AC 7, HD 2+2, D 1d6, M 18, ML 8", "MV6 ML8"),
        ("it is AC 5 with 4 HD and does 1d10", "HD4+0 AT5"),
        ("HD2 AC6 3 atks 1d3", "AC6 AT2,2,2"),
        ("HD 4; AC 14; Atk +6 club (1d10)", "AT5 TH13"),
        ("HD 1; AC 4; Atk +1 sword (2-7)", "AT4 TH19"),
        ("HD 4; AC 14; Atk +6 melee (1d10)", "AT5 TH13"),
        ("HD 4; AC 4\nBattle axe +1 (1d8+3)", "AT7 TH16"),
        ("AC 2; HD 6; #AT 1; D 1d8+3 (+2 to hit)", "AT7 TH12"),
        ("AC 7; HD 1; Attacks: short sword (1d6), dagger (1d4)", "AT3;2"),
        ("AC 7; HD 1; Attacks: short sword (1d6) and dagger (1d4)", "AT3,2"),
        ("AC 7; HD 4; ATTACKS: Slam (2d4), Weapon", "AT5;3"),
        ("AC 5; HD 2; #AT 1; D by weapon. Each carries a great sword (1-10).", "AT5"),
        ("AC 5; HD 4; D 1-10; SA F8; MR 8", "SV12 ML8"),
        ("AC 5; HD 4; D 1-10; MR 10%", "ML7"),
        ("AC 3; MV 6; Fl 24; HD 7+7", "MV2 SV12"),
        ("AC 7; HD 1; #A 3/2 (short bow) or 1/1 (dagger); D 1d6 or 1d4", "AT3;2"),
        ("AC 5; HD 2; #AT 1; D 1-8/1-12", "AT4"),
        ("AC 5; HD 2; #AT 3; D 1-6(2)/1-8", "AT3,3,4"),
        ("AC 5; HD 2; Att claw/claw/bite; Dmg 1d4+1/1d10", "AT3,3,5"),
        ("AC 5; HD 2; Dmg 3-18 (crush) + 1-4 (acid)", "AT10"),
        ("Armor 12, Move 60', 2 Hit Dice", "MV2"),
        ("AC 9; I4; hp 10", "HD4+0"),
        ("AC 7, HD <1", "HD1-2"),
        ("ARMOR CLASS: Overall 2, underside 4; HD 3", "AC2"),
        ("7th level mage: AC 6; hp 22; D 1-4; Spells: 1st level: sleep", "HD7+0"),
        ("AC 6; HD 1; D 1-3; S 2'; AL NG", "SV16"),
        ("AC 5, HD 2, Att club 1d6, club 1d6, club 1d6", "AT3,3,3"),
        ("AC 5, HD 2, Att 1 sword 1d8 (+3 for strength)", "AT7 TH18"),
        ("AC 5, HD 2, #AT 2, Attacks: 2", "AT3,3"),
        ("AC 5, HD 2, Weapon: sword 1d8, #AT 2", "AT4,4"),
        ("AC 5, HD 2, Att bite 1d4 + poison or die", "AT2"),
        ("AC 5, D 1d4, saves as 2 HD, HD 6", "HD6+0"),
        ("lives here (move 60 feet/turn, hit dice 4, armor class 8)", "MV2"),
        ("AC 5, HD 2, #AT 1, D by weapon (mace +2)", "AT5"),
    ],
)
def test_stats_wherever_they_stand(text, stats):
    assert set(stats.split()) <= set(write(read(f"Thing: {text}").stats).split())


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("On the jetty are 7 eelers armed with gaffs (%)", "eeler", "7"),
        ("Nine husks rise from the silt. %", "husk", "9"),
        ("A sour ferryman lives here. %", "sour ferryman", "1"),
        ("Steps wind down to Ulm (%)", "Ulm", "1"),
        ("3 otters keep the weir, and with them is a lame Heron [p. 4] (%)", "Heron", "1"),
        ("Midge Cloud: They hum. Their wings cause itches (%)", "Midge Cloud", "1"),
        ("Tilde - An eelwife who wants her boat. %", "Tilde", "1"),
        ("The sluice hides two pike (2 old eels: %)", "eel", "2"),
        ("[1d4] reed men (%)", "reed man", "1d4"),
        ("NEWTS X 3 (%)", "Newt", "3"),
        ("Newts, 3d10: %", "Newt", "3d10"),
        ("2 Newt 2-8 %", "Newt", "2d4"),
        ("(5) Newts - %", "Newt", "5"),
        ("By the door leans a man of wicker (%)", "man of wicker", "1"),
        ("Newt\nWeight: 40 lb.\n%", "Newt", "1"),
        ("It is rowed by the bearded, deaf ferryman (%)", "ferryman", "1"),
        ("Fat newts doze in the warm mud (%)", "Fat newt", "1"),
        ("OLD ONE SPAWN: %", "OLD ONE SPAWN", "1"),
        ("6. Lockup - It is watched by 4 eelers %", "eeler", "4"),
        ("Newt stats: %", "Newt", "1"),
        ("Stats: %", None, "1"),
        ("# Newt\nInit +1, %", "Newt", "1"),
        ("Marsh\nlights (4): %", "Marsh light", "4"),
        ("Five newts bask here.\nNewts: %", "Newt", "5"),
        ("Newts: %, hp 4, 3, 3", "Newt", "3"),
    ],
)
def test_names_and_counts(text, name, count):
    reading = read(text.replace("%", "AC 7, HD 2, D 1-8"))
    assert (reading.name, reading.count) == (name, count)


@pytest.mark.parametrize(
    ("text", "monsters"),
    [
        ("Three newts and two eels wait.\nNewt: AC 6, HD 1\nEel: AC 6, HD 1", [("Newt", "3"), ("Eel", "2")]),
        (
            "1-2 Newts (3-12): AC 7; HD 1; D 1-6\n3-4 Eels (2-8): AC 7; HD 2; D 2-5",
            [("Newt", "3d4"), ("Eel", "2d4")],
        ),
        ("Newt 1: AC 6, HD 1\nNewt 2: AC 6, HD 2", [("Newt 1", "1"), ("Newt 2", "1")]),
        ("1 Newt (AC 5, HD 4)\n2 The Hermit (AC 4, HD 3)", [("Newt", "1"), ("Hermit", "1")]),
        ("1) Newt (AC 5, HD 4) 2) Eel (AC 4, HD 6)", [("Newt", "1"), ("Eel", "1")]),
        ("2 Newt (AC 5, HD 4)\n3 Odd noises\n4 Eel (AC 4, HD 6)", [("Newt", "1"), ("Eel", "1")]),
        ("4 newts, AC 6, HD 1, D 1-6, and 2 eels, AC 7, HD 2", [("newt", "4"), ("eel", "2")]),
        ("1-3 1d6 Newts: HD 1, AC 7, Dmg 1d6\n4-6 1d4 Eels: HD 2, AC 8", [("Newt", "1d6"), ("Eel", "1d4")]),
        ("Newt\nAC 6, HD 4, ML 9\nSwallows on a 20\nEel\nAC 7, HD 2", [("Newt", "1"), ("Eel", "1")]),
        ("Newt\nAC6\nHD1\nML7\nEel\nAC5\nHD4\nML9\nToad\nAC4\nHD6", [("Newt", "1"), ("Eel", "1"), ("Toad", "1")]),
        ("Newt: HD 3, AC 6, Att claw 1d4\nSpearmen (2d4): HD 2, AC 5", [("Newt", "1"), ("Spearman", "2d4")]),
        ("| 3 | Newts | 2d4 | [[Fen Newt]] | AC 6, HD 1", [("Fen Newt", "2d4")]),
        ("He sends an imp called Hod, Dod or Nod: AC 6, HD 1", [("imp", "1")]),
        ("Toller: Mage 1; STR 10, INT 16, WIL 11, DEX 14; AC 7, HD 1", [("Toller", "1")]),
        ("d'Orrel, bard\nAC 7, HD 1", [("d'Orrel", "1")]),
        ("Toller, 3rd level fighter, AC 4, axe 1d8\n6 eelers, HD 1, AC 7", [("Toller", "1"), ("eeler", "6")]),
        ("| # | Monster | AC | HD |\n| 6 | Imp | 7 | 1 |\n| 2 | Eel | 6 | 3 |", [("Imp", "6"), ("Eel", "2")]),
        ("| # | Monster | AC | HD |\n| 1 | Imp | 7 | 1 |\n| 2 | Eel | 6 | 3 |", [("Imp", "1"), ("Eel", "1")]),
        ('The map says "3 eels (AC 6, HD 3)"', [("eel", "3")]),
        ("Newt #1: AC 6, HD 1\nNewt #2: AC 6, HD 2", [("Newt #1", "1"), ("Newt #2", "1")]),
        ("| d6 | Monster | AC | HD |\n| 4 | Newt | 7 | 2 |", [("Newt", "1")]),
    ],
)
def test_each_of_several_has_its_name_and_count(text, monsters):
    assert [(reading.name, reading.count) for reading in read_blocks(text)] == monsters


@pytest.mark.parametrize(("printed", "read_as"), [((13, 10, 8), [7, 10, 12]), ((13, 9, 2), [7, 9, 2])])
def test_a_low_ac_is_ascending_if_all_in_the_paste_could_be(printed, read_as):
    readings = read_blocks("\n".join(f"Newt: AC {ac}, HD 1" for ac in printed))
    assert [reading.stats.ac for reading in readings] == read_as
    assert all(reading.scale_assumed for reading in readings)


def test_a_tables_heading_may_have_a_bracket():
    reading = read("Newts ×2\n\n| AC [AAC] | HD (hp) | ML |\n|--|--|--|\n| 6 [13] | 3 (9, 14) | 8 |")
    assert (reading.name, reading.count, reading.stats.ac, reading.stats.hd.count) == ("Newt", "2", 6, 3)


def test_a_number_left_after_the_hit_points_is_named():
    assert "I left “4 heads” unread." in read("Newt: AC 6, HD 2, hp 9, 4 heads, ML 8").guesses


@pytest.mark.parametrize("name", ["Spearmen", "Hornets", "Crawling Claws"])
def test_a_count_is_not_the_damage_of_a_name_that_sounds_like_an_attack(name):
    first, second = read_blocks(f"{name} (2d4): HD 2, AC 5, Att bite 1d4\n{name} (2d6): HD 3, AC 5")
    assert [(one.count, "AT" in one.defaults) for one in (first, second)] == [("2d4", False), ("2d6", True)]
    assert "AT2 " in write(first.stats)


@pytest.mark.parametrize(("speed", "is_said"), [("MV 30'", True), ("MV 40'", False), ("#At 1, Mv 30'", False)])
def test_a_slow_speed_beside_an_ascending_ac_may_be_a_turns(speed, is_said):
    assert ("If it is feet a turn" in " ".join(read(f"Slug: AC 12, HD 3, {speed}").guesses)) == is_said


def test_hit_dice_before_the_name():
    reading = read("In the hut sits a 4 HD bog troll (AC 5, club 1d10).")
    assert (reading.name, write(reading.stats)[:13]) == ("bog troll", "AC5 HD4+0 AT5")


def test_one_sentence_may_hold_several_creatures():
    readings = read_blocks("Reeve 5HD, AC2/18, +1 axe, 4 Bailiffs 2HD, AC 4/16, staves")
    assert [(reading.name, reading.count, reading.stats.ac) for reading in readings] == [
        ("Reeve", "1", 2),
        ("Bailiff", "4", 4),
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("AC 7, 4 in water, HD 2, D 1-6", "4 in water"),
        ("AC 7, HD 2, D 1-6, DX 14, ML 8", "DX 14"),
        ("AC 6; HD 1; D 1-8. Their leader has 2 HD and a hat.", "leader has 2 HD"),
        ("AC 8; MV 30 ft; HD 12", "MV is 1"),
        ("AC 7, HD 2, #AT 1, D 1-6; 2d8 on a charge; ML 8", "2d8"),
        ("AC 7, HD 2, #AT 1, D 1-6/1-6/1-8", "don't pair up"),
    ],
)
def test_a_number_that_is_not_used_is_named(text, said):
    assert said in " ".join(read(f"Thing: {text}").guesses)


@pytest.mark.parametrize(("dice", "points", "is_said"), [(7, "4, 3", True), (2, "31", True), (2, "9", False)])
def test_hit_points_that_do_not_fit_cast_doubt_on_the_hit_dice(dice, points, is_said):
    guesses = read(f"Newts: AC 7, HD {dice}, hp {points}, D 1-4").guesses
    assert any("check HD" in guess for guess in guesses) is is_said


def test_armour_that_does_not_apply_is_marked():
    reading = read("Slime: AC n/a, HD 2, D 1-4")
    assert reading.stats.ac is None and "always hit" in reading.guesses[0]


@pytest.mark.parametrize(
    "text",
    [
        "2-5 newts: AC 7, HD 1, hp 5, 4, 4, 3, 2, D 1-4",
        "Sir Bors: AC 5; MV 6, Br 1-6; HD 2; Dmg 1-8",
        "Cave Squid\n\nIt has 8 tentacles.\n\nAC 7, HD 2, D 1-8",
        "Newt: AC 7, HD 4, #AT 1, D 7-22 (club, 3-18+4)",
    ],
)
def test_numbers_that_agree_raise_no_warning(text):
    assert read(text).guesses == ()


def test_numbers_that_no_system_uses_raise_no_warning():
    text = "2 Newts: AC 7 [12], HD 2 (9hp), Att 1 × nip (1d4), SV D12 W13 P14 B15 S16 (1), ML 7, XP 20, NA 1d6, TT 4"
    assert read(text).guesses == ()


def test_special_attacks_whose_words_are_run_together_are_read_as_if_apart():
    together, apart = (
        read_blocks(f"Shade: AC 2, HD 6, D 1-8, SA {special}")[0].stats
        for special in ("EnergyDrain (2), PoisonBreath", "Energy Drain (2), Poison Breath")
    )
    assert together == apart and together.powers and together.routines[0][0].effect


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Ten 2' long, mottled newts (AC 7, HD 1)", "10"),
        ("Newts - They bask on the weir. The newts (4d6 in number) wear mud (AC 7, HD 1).", "4d6"),
        ("Newts, 2d6, serve the Newt Shaman (AC 7, HD 1)", "1"),
    ],
)
def test_a_count_that_stands_apart_from_the_name(text, count):
    assert read_blocks(text)[0].count == count


@pytest.mark.parametrize("damage", ["D 2-5 (dagger + 1)", "D 1d4+1 (Dagger + 1)", "Dl-6"])
def test_a_weapons_plus_is_in_its_roll_however_it_is_spaced(damage):
    (reading,) = read_blocks(f"Ulm: AC 7; HD 2; #AT 1; {damage}; ML 8")
    assert (reading.stats.routines[0][0].damage, reading.guesses) == (3, ())


def test_a_level_above_the_word_stats_beats_hit_points():
    (ulm,) = read_blocks(
        "Ulm\n\nA ferryman and 5th level cleric.\n\nStats: S 9, I 9, W 16, D 9, C 9, Ch 9 · HP 44 · AC 2"
    )
    assert ulm.stats.hd.count == 5


def test_a_count_in_the_cell_before_the_name_is_not_passed_over_in_silence():
    (reading,) = read_blocks("| 02 | Newts | 2d4 | Newt Forager | AC 7, HD 1 |")
    assert reading.guesses == ("I took no count from the 2d4 before “Newt Forager”, so there is one.",)
