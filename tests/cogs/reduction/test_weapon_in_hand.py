"""Which weapon a blow is struck with, whether it is typed or tapped."""

import pytest


async def carrying(club, weapons):
    return await club.ann(f'/character edit name:Brom stats:"weapons ({weapons})"')


@pytest.fixture
async def post(reduction):
    await reduction.gm('/monster add name:Post stats:"AC9 HD99"')
    return reduction


async def test_a_sheets_only_weapon_serves_commands_odds_and_taps(post):
    await carrying(post, "mace +2")
    assert "mace +2" in await post.ann("/odds attack")
    assert (await post.ann("/attack dice:8")).has("mace +2", "Tally 5")
    assert "mace +2" in await post.ann.tap("Attack")


async def test_one_of_several_stays_in_hand_once_it_is_used(post):
    await carrying(post, "mace +2, sling")
    assert "mace" not in await post.ann("/attack dice:8")
    await post.ann("/attack weapon:mace dice:2")
    assert "mace +2" in await post.ann("/attack dice:8")


@pytest.mark.parametrize(("now", "used"), [("sword +3, sling", "long sword +3"), ("bow, sling", "Miss")])
async def test_the_weapon_in_hand_follows_the_sheet(post, now, used):
    await carrying(post, "sword +1, sling")
    await post.ann("/attack weapon:sword dice:2")
    await carrying(post, now)
    blow = await post.ann("/attack dice:9")
    assert used in blow and "sword +1" not in blow


async def test_two_of_a_kind_are_a_question(post):
    await carrying(post, "mace +1, silver mace")
    assert "Which mace" in await post.ann("/attack weapon:mace dice:9")
    assert (await post.ann.tap("mace +1")).has("mace +1", "Tally 4")


async def test_a_fixed_weapon_is_the_one_that_the_next_tap_uses(post):
    await carrying(post, "sword +1, bow")
    card = await post.ann("/attack weapon:bow dice:9")
    await post.ann.tap("With long sword +1", await post.ann.tap("Fix", card))
    assert "long sword +1" in await post.ann("/attack dice:9")
    undone = [await post.gm("/undo") for _ in range(2)][-1]
    assert undone.has("Only the fix is undone", "weapon bow")
    assert "bow" in await post.ann("/attack dice:9")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("sword, bow", "long sword and bow"),
        ("2 daggers, hand axe x2, 2H sword", "dagger, axe and two-handed sword"),
        ("short sword, +2, sling", "short sword +2 and sling"),
        ("+1 spear, +2 mace", "spear +1 and mace +2"),
        ("bow with silver arrows, cold iron dagger", "silver bow and dagger"),
    ],
)
async def test_lists_as_players_write_them(reduction, typed, kept):
    assert kept in await carrying(reduction, typed)


@pytest.mark.parametrize(
    ("sheet", "kept", "warning"),
    [
        ("Weapons\nOdo,F2,4,Crossbow (30)", "crossbow 3", ""),
        ("Weapons\nOdo,F2,4,Crossbow 20", "crossbow 3", "I left “20” out"),
        ("Weapons\nOdo,F2,4,Sword +1/+3 vs trolls", "long sword +1", "I left “+3 vs trolls” out"),
        ('Weapons\nOdo,F2,4,"Mace +1\nSling"', "mace +1 and sling", ""),
        ("Melee,Missile\nOdo,F2,4,Mace +1,Sling", "mace +1 and sling", ""),
        ("Weapon 1,Weapon 2\nOdo,F2,4,Mace +1,Sling", "mace +1 and sling", ""),
        ("Weapons\nOdo,F2,4,Axe +1 (1d6)\nUlf,F1,4,Bow\nAda,F1,4,Club", "axe +1", "I left “(1d6)” out"),
    ],
)
async def test_weapons_as_a_partys_sheet_has_them(reduction, sheet, kept, warning):
    card = await reduction.gm("/character import", file=("p.csv", f"Name,Class,AC,{sheet}".encode()))
    if warning:
        assert warning in card
        await reduction.gm.tap("Add")
    odo = await reduction.gm("/character show name:Odo")
    assert kept in odo and "weapon +" not in odo and "AT3" in odo


async def test_a_stormhack_tap_repeats_the_last_strike_even_a_plain_one(beast):
    await beast.ann("/strike ability:DEX weapon:d4 dice:20")
    await beast.ann("/strike dice:20")
    again = await beast.ann.tap("Strike")
    assert "STR 13" in again and "DEX" not in again


@pytest.mark.parametrize("typed", ["normal", "plain weapon", "+0"])
async def test_a_word_that_names_no_weapon_is_refused(post, typed):
    assert (await post.ann(f'/attack weapon:"{typed}"')).refuses("long sword")


async def test_a_weapon_that_is_not_on_the_sheet_serves_one_command(post):
    await carrying(post, "sword +1, bow")
    for weapon in ("sword", "unarmed"):
        await post.ann(f"/attack weapon:{weapon} dice:2")
    assert "unarmed" not in await post.ann("/attack dice:15")


async def test_a_lone_crossbow_is_not_taken_for_granted(post):
    await carrying(post, "crossbow")
    assert "crossbow" not in await post.ann("/attack dice:15")


async def test_fixing_an_old_roll_leaves_the_weapon_chosen_since(post):
    await carrying(post, "mace +1, silver mace, bow")
    card = await post.ann("/attack weapon:bow dice:2")
    await post.ann('/attack weapon:"mace +1" dice:2')
    await post.ann.tap("With plain mace", await post.ann.tap("Fix", card))
    assert "mace +1" in await post.ann("/attack dice:15")


async def test_columns_of_bonuses_are_no_weapons(reduction):
    await reduction.gm("/character import", file=("p.csv", b"Name,Class,AC,Weapon,Melee\nOdo,F1,4,Mace,+2\n"))
    await reduction.gm.tap("Add")
    odo = await reduction.gm("/character show name:Odo")
    assert "mace" in odo and "mace +2" not in odo
