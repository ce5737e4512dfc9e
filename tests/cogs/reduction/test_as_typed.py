"""Weapons, effects and stat lines as players type them."""

import pytest


@pytest.mark.parametrize(
    ("carried", "typed", "used"),
    [
        ("mace +1", "mace", "mace +1"),
        ("sword +1, bow", "sword", "long sword +1"),
        ("silver dagger", "Dagger", "silver dagger"),
        ("mace +1", "mace +2", "mace +2"),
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
