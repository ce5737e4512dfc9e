"""What an adventure says of its monsters after their stats reaches the fight, and the room's secrets do not."""

import pytest

BLOCK = "**Mire Thing:** AC 6 [13], HD 3 (13hp), Att 1 × bite (1d8), THAC0 17 [+2], ML 8, XP 50"
SECRET = "The key is in its belly."


async def room_with(club, text, above=""):
    key = f"# The Fen\n\n{above}\n\n## Key\n\n### 1. Stair\nDamp.\n\n### 2. Sump\n{text}\n\n### 3. Vault\nBare.\n"
    await club.gm("/adventure import", file=("key.md", key.encode()))
    await club.gm.tap("Add")
    return await club.gm("/room enter key:2")


async def fight_with(club, text):
    await club.gm.tap("Fight", await room_with(club, text))
    return await club.gm("/monster show name:monsters")


@pytest.mark.parametrize("system", ["reduction", "stormhack"])
@pytest.mark.parametrize(
    ("after", "traits"),
    [
        (". Undead. Only harmed by silver or magic weapons.", ["immune to charm", "harmed only by magic or silver"]),
        (". They regenerate 2 hp per round and are immune to cold.", ["regenerates", "unharmed by cold"]),
        ("\n\n- **Regeneration:** Regains 2 hp per round.\n- **Immune to cold.**", ["regenerates", "unharmed by cold"]),
        (f"\n▶ Secret: {SECRET}\n▶ Undead: Makes no noise.", ["immune to charm"]),
        (f"\n\n**Undead:** Makes no noise. {SECRET}", ["immune to charm"]),
        (". He is undead, and has a key in his belly.", ["immune to charm"]),
        (". Its bite is poisonous.", ["poison"]),
    ],
)
async def test_traits_after_the_stats(club, system, after, traits):
    await club.gm(f"/table setup system:{system}")
    sheet = await fight_with(club, f"{BLOCK}{after} {SECRET if after[0] == '.' else ''}")
    words = sheet.text.replace("silver or magic", "magic or silver").replace("poisonous", "")
    assert all(trait in words for trait in traits) and "belly" not in words


async def test_a_poisons_own_save_and_onset(reduction):
    block = BLOCK.replace("1d8", "1d8 + poison")
    sheet = await fight_with(reduction, f"{block}\n\n- **Poison:** Causes death in 1 turn (save vs poison at +2).")
    assert sheet.has("at +2", "1 turn")


@pytest.mark.parametrize(
    "after",
    [
        ". A ring on the altar makes its wearer immune to fire.",
        "\n\nTreasure: a ring, whose wearer regenerates 1 hp a round.",
        ". They are hiding from the imp in room 9, which is immune to fire.",
        "\n\nRing: The wearer regenerates 1 hp per round.",
        "\n\nTactics: It flees to room 14, where the golem (immune to fire) waits.",
        "\n\nGear: dagger, poison (2 doses), 12 gp.",
        ". The shelves hold rope, oil, poison, and 3 torches.",
        "\n\nPoison needle: in the lock; save or die.",
        "\n\nThe pool is cold.\n\nPoison: whoever drinks must save or die.",
    ],
)
async def test_the_rooms_own_dangers_are_not_the_monsters(reduction, after):
    sheet = await fight_with(reduction, BLOCK + after)
    assert "bite (4)" in sheet and not any(word in sheet for word in ("fire", "regenerat", "oison"))


@pytest.mark.parametrize(
    ("text", "stats"),
    [
        ("4 orcs (AC 3) stand guard.", "AC3 HD1+0"),
        ("4 orcs in plate mail (AC 3) stand guard.", "AC3 HD1+0"),
        ("An ogre (AC 2, ML 12) sleeps.", "AC2 HD4+1 AT5 TH15 MV3 SV14 ML12"),
        ("3 skeletons (HD 2) rise.", "AC7 HD2+0 AT3 TH18"),
    ],
)
async def test_a_few_stats_beside_a_known_monster_are_laid_over_its_own(reduction, text, stats):
    assert (await room_with(reduction, text)).has(stats, "The text gives only")


async def test_the_ac_of_a_thing_is_not_theirs(reduction):
    assert "AC6" in await room_with(reduction, "4 orcs guard a door (AC 3).")


@pytest.mark.parametrize("heading", ["WANDERING MONSTERS (1 in 6 each turn, roll d4)", "Wandering Monsters: roll d4"])
async def test_a_wandering_table_under_a_heading_that_says_what_to_roll(reduction, heading):
    await room_with(reduction, "Bare.", f"{heading}\n1. 2 zombies\n2. 1d6 orcs\n3. An ogre\n4. 3 wolves")
    assert (await reduction.gm("/dungeon wanderers")).has("Zombie", "Ogre")


async def test_naming_a_rooms_monsters_again_takes_those_saved_since(reduction):
    await room_with(reduction, f"{BLOCK}. Its bite is poisonous.")
    await reduction.gm('/monster save name:"Mire Thing" stats:AC2')
    assert "AC2 HD3+0" in await reduction.gm('/room edit key:2 monsters:"Mire Thing"')
    assert (await reduction.gm('/room edit key:2 monsters:"Mire Thing"')).refuses("changes nothing")
    await reduction.gm("/undo")
    assert "AC6 HD3+0" in await reduction.gm("/room show key:2")


async def test_semicolons_part_a_list_of_wanderers_into_groups(reduction):
    await reduction.gm("/dungeon start")
    await reduction.gm('/dungeon wanderers list:"2 goblins with 1 hobgoblin; nothing; 3 orcs"')
    assert (await reduction.gm("/dungeon wanderers")).has("1d3", "Goblin × 2, Hobgoblin", "Nothing")


@pytest.mark.parametrize("stats", ["AC 8", "AC 8, ML 12"])
async def test_those_stats_are_on_the_adventures_scale(reduction, stats):
    assert "AC12" in await room_with(reduction, f"4 zombies ({stats}) sway.", "Newt: AC 14, HD 1, Dam 1d4")


async def test_they_are_laid_over_a_block_from_elsewhere_too(reduction):
    assert "AC3 HD2+0" in await room_with(reduction, "4 orcs (AC 3) stand guard.", "Orc: AC 6, HD 2, Dam 1d8")
