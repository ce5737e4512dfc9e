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
