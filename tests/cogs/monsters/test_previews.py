"""What a paste's preview says, and what the GM can do about it."""

import pytest

TABLE = "d4|Monster|No.|AC|HD|Dmg\n1|Bandit|6|7|1|1d6\n2|Brigand|3|7|1|1d6\n3|War dog|2|8|2+2|2d4"


async def paste(club, text, **fields):
    return await club.gm.submit(await club.gm.raw("/monster paste"), text=text, **fields)


async def test_one_row_of_several_is_added_by_taps(reduction):
    await paste(reduction, TABLE)
    preview = await reduction.gm.tap("Only Brigand")
    assert preview.has("Brigand × 3", "Left out: Bandit and War dog.")
    await reduction.restart()
    added = await reduction.gm.tap("Add", preview)
    assert "Enter Brigand × 3" in added and "Bandit" not in added
    assert (await reduction.gm.tap("Add", preview)).refuses("already")
    preview = await reduction.gm.tap("Only Bandit", preview)
    assert "Enter Bandit × 6" in await reduction.gm.tap("Add", preview)
    assert "Left out" not in await reduction.gm.tap("All of them", preview)


async def test_a_count_of_0_leaves_one_out(reduction):
    await paste(reduction, TABLE)
    preview = await reduction.gm.submit(await reduction.gm.press("Edit"), name="Bandit\nBrigand\nWar dog x0")
    assert "Left out: War dog." in preview
    assert "Enter Bandit × 6 and Brigand × 3" in await reduction.gm.tap("Add", preview)
    assert "2 monsters saved" in await reduction.gm.tap("Save for later", preview)


async def test_a_count_that_rolls_0_leaves_the_others_to_be_added(reduction):
    await paste(reduction, "Newts (1d1-1): AC 7, HD 1\n2 Crabs: AC 4, HD 3")
    await reduction.gm.submit(await reduction.gm.press("Edit"), name="Newt x1d1-1\nCrab")
    assert "Enter Crab × 2" in await reduction.gm.tap("Add")


async def test_a_refused_text_is_offered_in_the_form_and_a_correction_gives_its_hit_dice(reduction):
    assert (await reduction.gm('/monster paste text:"Thing: AC 5, #AT 1, D 1-8, ML 9"')).refuses("no hit dice")
    assert "AC5 HD3+1 AT4 TH16" in await reduction.gm.submit(await reduction.gm.press("Edit"), stats="HD3+1")


async def test_a_player_is_offered_no_form(reduction):
    refusal = await reduction.ann('/monster paste text:"Thing: AC 5"')
    assert refusal.refuses("GM") and "Edit" not in refusal.controls


async def test_a_corrected_stat_loses_its_warning(reduction):
    text = "Newt: AC 14, HD 2, D 1-8, ML 9"
    assert (await paste(reduction, text)).has("by default: TH, MV and SV", "AC assumed")
    preview = await paste(reduction, text, stats="THAC0 15 AC4")
    assert "by default: MV and SV" in preview and "AC assumed" not in preview


async def test_the_gm_is_told_that_players_will_read_the_notes(reduction):
    text = "Mire Hag: AC 5, HD 4, D 1-6. She is secretly the mayor's wife."
    assert "Players can read" in await paste(reduction, text)
    assert "Players can read" not in await paste(reduction, text.partition(".")[0])
    await reduction.gm("/table rules rule:monster-stats value:secret")
    assert "Players can read" not in await paste(reduction, text)


async def test_the_preview_says_that_saving_would_replace(reduction):
    assert "replaces" not in await paste(reduction, "Newt: AC 7, HD 2")
    await reduction.gm.tap("Save for later")
    assert "Saving it replaces" in await paste(reduction, "Newt: AC 4, HD 3")


@pytest.mark.parametrize(
    "text", ["Ember: AC 4, HD 4, Damage 2", "Ember: AC 4 HD 4 Damage 2", "Name\tAC\tHD\tDamage\nEmber\t4\t4\t2"]
)
async def test_a_stormhack_table_takes_plain_numbers_as_its_own_until_told_otherwise(stormhack, text):
    assert (await paste(stormhack, text)).has("AC4 HD4 Damage 2", "a StormHack stat line")
    preview = await stormhack.gm.tap("AC is descending from 9")
    assert preview.has("AC5 HD4 Damage 1", "Converted from") and "by default" not in preview


@pytest.mark.parametrize(
    "text",
    [
        "Ember: AC 4, HD 4, Damage 7",
        "Ember: AC 14, HD 4, Damage 2",
        "Ember: AC 4, HD 4, Dmg 2",
        "Name|AC|HD|Damage\nEmber|4|4|2\nNewt|6|1|1d6",
    ],
)
async def test_any_sign_of_classic_stats_has_the_whole_paste_converted(stormhack, text):
    preview = await paste(stormhack, text)
    assert "Converted from" in preview and "StormHack stat line" not in preview


async def test_a_reduction_table_takes_them_as_classic(reduction):
    assert "AC4 HD4+0 AT2" in await paste(reduction, "Ember: AC 4, HD 4, Damage 2")


async def test_editing_a_saved_monster_points_to_the_command_that_does(reduction):
    await reduction.gm('/monster save name:Newt stats:"AC7 HD2"')
    assert (await reduction.gm("/monster edit name:newt stats:HD3")).refuses("/monster save")


async def test_an_edited_group_shows_its_stats_once_unless_they_are_secret(reduction):
    await reduction.gm("/monster add name:orc count:3")
    assert (await reduction.gm("/monster edit name:orcs stats:HD2")).text.count("HD2+0") == 1
    await reduction.gm("/table rules rule:monster-stats value:secret")
    assert "HD3" not in await reduction.gm("/monster edit name:orcs stats:HD3")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("HD2 AT1d10", "1d10 is AT5"),
        ("HD2 D 1-10", "1d10 is AT5"),
        ("HD2 AT 1d6/1d6", "1d10 is AT5"),
        ("HD 3d8", "3d8+1 is HD3+1"),
        ("HD5 hp 22", "Hit points are not used"),
        ("HD2 MV 120'", "10-foot spaces"),
    ],
)
async def test_a_books_notation_in_a_stat_line_is_explained(reduction, line, advice):
    assert (await reduction.gm(f'/monster add name:Newt stats:"{line}"')).refuses(advice)


async def test_a_party_sent_as_monsters_is_pointed_to_its_command(reduction):
    sheet = b"Name,Player,Class,Level,AC\nBrom,Ann,Fighter,2,4\n"
    assert "/character import" in await reduction.gm("/monster import", file=("party.csv", sheet))


async def test_the_one_taken_outlasts_a_change_of_its_text(reduction):
    await paste(reduction, TABLE)
    await reduction.gm.tap("Only War dog")
    preview = await reduction.gm.submit(await reduction.gm.press("Edit"), text=TABLE.replace("2d4", "2d6"))
    assert preview.has("AT7", "Left out: Bandit and Brigand.")


async def test_rows_of_one_name_are_told_apart_and_each_can_be_added(reduction):
    preview = await paste(reduction, "Name|AC|HD\nGuard|7|1\nGuard|4|3")
    for stats in ("AC7 HD1+0", "AC4 HD3+0"):
        preview = await reduction.gm.tap(next(label for label in preview.controls if stats in label), preview)
        assert stats in await reduction.gm.tap("Add", preview)
