"""Weapons, effects and stat lines as players type them."""

import pytest


@pytest.mark.parametrize(
    ("carried", "typed", "used"),
    [
        ("mace +1", "mace", "mace +1"),
        ("sword +1, bow", "sword", "long sword +1"),
        ("silver dagger", "Dagger", "silver dagger"),
        ("mace +1", "mace +2", "mace +2"),
        ("sword +2, bow", "magic sword", "long sword +2"),
        ("dagger, silver dagger +1", "silver dagger", "silver dagger +1"),
        ("warhammer +1", "hammer", "war hammer +1"),
    ],
)
async def test_a_plain_name_means_the_weapon_on_the_sheet(reduction, carried, typed, used):
    await reduction.ann(f'/character edit name:Brom stats:"weapons ({carried})"')
    await reduction.gm("/monster add name:wererat")
    assert used in await reduction.ann(f'/odds attack target:wererat weapon:"{typed}"')
    blow = await reduction.ann(f'/attack target:wererat weapon:"{typed}" dice:19')
    assert used in blow and "No effect" not in blow


async def test_whoever_carries_a_plain_one_too_means_that(reduction):
    await reduction.ann('/character edit name:Brom stats:"weapons (dagger, silver dagger)"')
    await reduction.gm("/monster add name:wererat")
    assert "No effect" in await reduction.ann("/attack target:wererat weapon:dagger dice:19")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("paralyzed for 3 rounds", "Paralysed (3 rounds)"),
        ("Haste (3 turns)", "Haste (3 turns)"),
        ("asleep 2d1 turns", "Asleep (2 turns)"),
    ],
)
async def test_an_effects_time_may_be_in_its_name(reduction, name, shown):
    assert shown in await reduction.gm(f'/effect add who:Brom name:"{name}"')


@pytest.mark.parametrize(("line", "taken"), [("SV +1", "SV1"), ("AC +1", "AC1"), ("TH -1", "the whole stat")])
async def test_a_signed_stat_on_a_character_is_warned_of(reduction, line, taken):
    assert f"as {taken}, and added nothing" in await reduction.ann(f'/character edit name:Brom stats:"{line}"')
    assert "added nothing" in await reduction.ann(f'/character create name:Odo stats:"{line}"')


@pytest.mark.parametrize("sums", ["120 gp 2,500 xp", "2500 XP, 120 gold", "XP 2500 GP 120", "gold 120 gp xp 2500"])
async def test_sums_before_or_after_their_labels(reduction, sums):
    assert (await reduction.ann(f'/character create name:Odo stats:"Fighter 2 AC4 {sums}"')).has("XP 2500", "Gold 120")


async def test_a_party_that_the_gm_holds_has_no_retainers_to_check(reduction):
    await reduction.gm("/character import", file=("p.csv", b"Name,AC,HD\nOdo,4,1\nUlla,4,1\n"))
    await reduction.gm("/monster add name:orc")
    fallen = await reduction.gm("/status who:Odo state:dead")
    assert "Dead" in fallen and "retainers" not in fallen


async def test_a_partys_weapons_are_imported_and_an_unknown_one_is_named(reduction):
    sheet = b'Name,Class,Level,AC,Weapons\nOdo,Fighter,2,4,"Sword +1, silver dagger and a bolas"\nUlla,Cleric,1,5,-\n'
    assert (await reduction.gm("/character import", file=("p.csv", sheet))).has("Read: 2", "I left out “a bolas”")
    await reduction.gm.tap("Add")
    assert (await reduction.gm("/character show name:Odo")).has("long sword +1", "silver dagger")


@pytest.mark.parametrize("line", ["Fighter 2,500 XP", "Thief 1,200 gp"])
async def test_a_sum_that_could_hold_the_level_is_refused(reduction, line):
    assert (await reduction.ann(f'/character create name:Odo stats:"{line}"')).refuses("can't read")


@pytest.mark.parametrize("name", ["dies in 3 rounds", "poisoned, save every 2 rounds", "petrified after 2 turns"])
async def test_a_time_that_is_not_how_long_it_lasts_stays_in_the_name(reduction, name):
    assert f"{name} on Brom" in await reduction.gm(f'/effect add who:Brom name:"{name}"')


@pytest.mark.parametrize("typed", ["plain spear", "Normal Spear", "non-magical spear", "spear +0"])
async def test_whoever_has_a_magic_spear_can_take_up_a_plain_one_and_keep_it(reduction, typed):
    await reduction.ann('/character edit name:Brom stats:"weapons (spear +2)"')
    await reduction.gm("/monster add name:wererat")
    blow = await reduction.ann(f'/attack target:wererat weapon:"{typed}" dice:19')
    assert "No effect" in blow
    again = await reduction.ann.tap("Attack")
    assert "spear" in again and "spear +2" not in again


@pytest.mark.parametrize("typed", ["sword -1", "cursed sword –1", "Long Sword-1"])
async def test_a_cursed_weapon_takes_from_the_roll_and_the_damage(reduction, typed):
    await reduction.ann('/character edit name:Brom stats:"TH19 AT3"')
    await reduction.gm('/monster add name:Post stats:"AC9 HD9"')
    assert "Miss" in await reduction.ann(f'/attack weapon:"{typed}" dice:10')
    assert (await reduction.ann(f'/attack weapon:"{typed}" dice:11')).has("long sword -1", "Tally 2")


@pytest.mark.parametrize(
    "line",
    [
        "F4 S18 I8 W9 D12 C13 Ch10 AC2",
        "Ftr 4, STR 18/76, INT 8, WIS 9, DEX 12, CON 13, CHA 10, AC 2 [17]",
        "AC2 S:18/00 D:12 Co:13 I:8 W:9 Ch:10 f4",
    ],
)
async def test_a_character_in_a_modules_shorthand(reduction, line):
    sheet = await reduction.ann(f'/character create name:Odo stats:"{line}"')
    assert sheet.has("Fighter", "Level 4", "STR 18", "INT 8", "WIS 9", "DEX 12", "CON 13", "CHA 10", "AC2 HD4+4")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("C5 AC2", "Spell out"),
        ("Fighter 2 S16 D12", "Spell out"),
        ("F2 S16 I8 W9 D12 C13 C10", "CON once"),
        ("F2 S16 I8 W9 D12 C13 Ch10 STR12", "STR once"),
    ],
)
async def test_a_letter_that_could_be_a_class_or_a_score_is_refused(reduction, line, why):
    assert (await reduction.ann(f'/character create name:Odo stats:"{line}"')).refuses(why)


async def test_thac0_with_its_bonus(reduction):
    assert "TH17" in await reduction.ann('/character create name:Odo stats:"AC 4 [15], HD 2, THAC0 17 [+2]"')


@pytest.mark.parametrize(
    ("amount", "result"),
    [
        ("4 fire", "No effect"),
        ("4 points of fire damage.", "No effect"),
        ("4 magic dmg", "Tally 4"),
        ("4hp", "Tally 4"),
    ],
)
async def test_an_amount_may_say_what_it_is_of(reduction, amount, result):
    await reduction.gm("/monster add name:wererat")
    assert result in await reduction.gm(f'/damage who:wererat amount:"{amount}"')


async def test_a_distance_begins_a_label(reduction):
    assert (await reduction.ann('/roll expression:"4d1 10ft pit"')).has("10ft pit", "Total 4")


@pytest.mark.parametrize(
    ("power", "understood"),
    [
        ("poison (death in 1d4 rds)", "die in 1d4 rounds"),
        ("poison (death in 10 mins)", "die in 10 minutes"),
        ("poison (death within an hour)", "die in 6 turns"),
        ("paralysis (1 rnd)", "for 1 round"),
        ("paralysis (1d4 hrs)", "for 1d4 hours"),
        ("poison (death in 1d3 days)", "die in 1d3 days"),
        ("breath (3d6 fire, once daily)", "1 a day"),
        ("regenerates 3 (after 2 rds)", "2 rounds"),
    ],
)
async def test_a_powers_time_in_any_unit(reduction, power, understood):
    assert understood in await reduction.gm(f'/monster add name:Zed stats:"HD9 {power}"')


async def test_a_poison_of_hours_counts_them_down_in_turns(reduction):
    await reduction.gm('/monster add name:Zed stats:"HD9 AT0 poison (death in 2d1 hours)"')
    await reduction.gm("/attack attacker:Zed target:Wen dice:19")
    assert "dies in 12 turns" in await reduction.bo("/save dice:1")
    assert "dies in 12 turns" in await reduction.bo("/effect add who:me name:poisoned")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Asleep for 3 rounds.", "Asleep (3 rounds)"),
        ("Paralysed 3 rds", "Paralysed (3 rounds)"),
        ("Stunned for one round", "Stunned (1 round)"),
        ("Held for 25 minutes", "Held (3 turns)"),
        ("Held for 2 minutes", "Held (12 rounds)"),
        ("Asleep – 1d1 + 1 turns", "Asleep (2 turns)"),
        ("Webbed for an hour", "Webbed (6 turns)"),
        ("Paralysed by ghoul", "only a label"),
    ],
)
async def test_a_condition_and_its_time_as_they_are_typed(reduction, name, shown):
    assert shown in await reduction.gm(f'/effect add who:Brom name:"{name}"')


async def test_a_time_in_both_the_name_and_an_option(reduction):
    assert "Stunned (2 rounds)" in await reduction.gm('/effect add who:Brom name:"Stunned 2 rounds" rounds:2')
    assert (await reduction.gm('/effect add who:Brom name:"Stunned 2 rounds" rounds:3')).refuses("not both")


async def test_a_new_time_keeps_an_effects_numbers(reduction):
    await reduction.gm("/effect add who:Brom name:Blessed attack:1 rounds:2")
    assert "Blessed (attack +1, 3 turns)" in await reduction.gm("/effect add who:Brom name:blessed turns:3")
    assert "Blessed (save +2)" in await reduction.gm("/effect add who:Brom name:Blessed save:2")


async def test_a_dash_that_may_only_part_ac_from_its_number_is_marked(reduction):
    assert "edit it to AC7" in await reduction.ann('/character edit name:Brom stats:"AC – 7"')
    assert "dash" not in await reduction.ann('/character edit name:Brom stats:"AC -1"')


async def test_removing_a_beaten_monster_says_what_that_costs(reduction):
    await reduction.gm("/monster add name:ogre count:2")
    await reduction.gm('/damage who:"ogre 1" amount:99')
    assert "no XP" in await reduction.gm('/monster remove name:"ogre 1"')
    assert "XP" not in await reduction.gm('/monster remove name:"ogre 2"')


async def test_undo_shows_the_gold_and_xp_that_it_puts_back(reduction):
    await reduction.ann('/character edit name:Brom stats:"XP 100 Gold 40"')
    await reduction.gm("/award gold:90")
    undone = await reduction.gm("/undo")
    assert undone.has("XP 100", "Gold 40") and "AC4" not in undone


async def test_faces_with_a_full_stop(guards):
    assert "Miss" in await guards.ann('/attack target:Sentry dice:"2."')


async def test_an_import_says_that_players_can_read_its_notes(reduction):
    sheet = "Name,AC,HD,Notes\nHermit,9,1,{}\n"
    for command in ("/monster import", "/character import"):
        assert "can read" in await reduction.gm(command, file=("m.csv", sheet.format("A spy").encode()))
    assert "can read" not in await reduction.gm("/monster import", file=("m.csv", b"Name,AC,HD,Notes\nEel,9,1,\n"))


async def test_harm_that_inflicts_none_carries_nothing(stormhack):
    assert "carrying" not in await stormhack.gm("/token who:Yrsa kind:harm inflicts:None.")


@pytest.mark.parametrize("amount", ["5 + 3 fire", "5 cold + 3 fire", "1d8+1d6 fire"])
async def test_a_sum_of_several_kinds_is_refused(guards, amount):
    assert (await guards.gm(f'/damage who:Sentry amount:"{amount}"')).refuses("more than one kind")


@pytest.mark.parametrize("name", ["Hold Portal", "Stone skin", "Protection from sleep"])
async def test_a_spells_name_is_not_taken_for_a_condition(reduction, name):
    assert "label" not in await reduction.gm(f'/effect add who:Brom name:"{name}"')


async def test_a_modifier_of_0_clears_the_old_one(reduction):
    await reduction.gm("/effect add who:Brom name:Cursed attack:-2")
    assert "Cursed (3 rounds)" in await reduction.gm("/effect add who:Brom name:Cursed attack:0 rounds:3")


@pytest.mark.parametrize("name", ["asleep 0 rounds", "asleep 6000 days"])
async def test_a_time_in_a_name_has_the_options_bounds(reduction, name):
    assert (await reduction.gm(f'/effect add who:Brom name:"{name}"')).refuses("effect's time")
