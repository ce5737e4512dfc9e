"""A monster keeps its powers through a spreadsheet and through a change of its attacks."""

import pytest

CLASSIC = (
    b"Name,AC,HD,Damage,Morale\nSkeleton,7,1,1d6,12\nGhoul,6,2,1d3/1d3/1d3,9\nTroll,4,6+3,1d10,10\nNewt,7,1,1d4,7\n"
)


async def shown(club, name):
    return await club.gm(f'/monster show name:"{name}"')


@pytest.mark.parametrize("system", ["reduction", "stormhack"])
async def test_imported_monsters_take_their_namesakes_powers(club, system):
    await club.gm(f"/table setup system:{system}")
    saved = await club.gm("/monster import", file=("m.csv", CLASSIC))
    assert saved.has("4 monsters saved", "from the bestiary's Skeleton, Ghoul and Troll.")
    await club.restart()
    assert "undead" in await shown(club, "Skeleton")
    assert "paralysis" in await shown(club, "Ghoul")
    assert "regenerates" in await shown(club, "Troll")


async def test_a_preview_says_who_inherits(reduction):
    preview = await reduction.gm("/monster import", file=("m.csv", CLASSIC + b"Stub,7,,,\n"))
    assert preview.has("Is this right?", "from the bestiary's Skeleton")


async def test_a_row_that_removes_a_power_inherits_none(reduction):
    await reduction.gm("/monster import", file=("m.csv", b"Name,Stats\nGhoul,AC6 HD2 AT3 no paralysis\n"))
    assert "paralysis" not in await shown(reduction, "Ghoul")


async def test_stormhacks_own_rows_inherit_nothing(stormhack):
    await stormhack.gm("/monster import", file=("m.csv", b"Name,StormHack AC,HD,Damage\nGhoul,3,2,1\n"))
    assert "paralysis" not in await shown(stormhack, "Ghoul")


@pytest.mark.parametrize("system", ["reduction", "stormhack"])
async def test_powers_in_plain_notes_are_read_and_marked(club, system):
    await club.gm(f"/table setup system:{system}")
    sheet = b"Name,Type,AC,HD,Damage,Notes\nSigh,Undead,5,3,1d4,Energy drain; only silver weapons hit\n"
    sheet += b"Eft,Beast,7,1,1d4,Shy\n"
    preview = await club.gm("/monster import", file=("m.csv", sheet))
    assert preview.text.count("as special attacks") == 1
    await club.gm.tap("Add")
    sigh = (await shown(club, "Sigh")).text.replace("Undead; Energy drain; only silver weapons hit", "")
    assert all(words in sigh for words in ("energy drain", "undead", "only by silver"))


@pytest.mark.parametrize("text", ["Name|Type|AC|HD|Notes\nSigh|Undead|5|3|Shy", "Sigh\nAC: 5\nHD: 3\nType: Undead"])
async def test_a_pasted_type_makes_it_undead(reduction, text):
    assert "undead" in await reduction.gm.submit(await reduction.gm.raw("/monster paste"), text=text)


@pytest.mark.parametrize(
    ("name", "line", "attacks"),
    [
        ("ghoul", "AT2,3", "claw (2 + paralysis), bite (3 + paralysis)"),
        ("ghoul", "AT4", "bite (4 + paralysis)"),
        ("giant scorpion", "AT5,2", "claw (5), sting (2 + poison)"),
        ("giant scorpion", "AT5,5,5,2", "3 × claw (5), sting (2 + poison)"),
        ("crab spider", "AT2,2", "2 × bite (2 + poison)"),
    ],
)
async def test_another_number_of_attacks_keeps_their_powers(reduction, name, line, attacks):
    added = await reduction.gm(f'/monster add name:"{name}" stats:{line}')
    assert attacks in added and "⚠️" not in added


async def test_a_power_that_goes_with_its_attack_is_named(reduction):
    await reduction.gm("/monster add name:ghoul count:2")
    assert "have no paralysis" in await reduction.gm('/monster edit name:ghouls stats:"AT none"')


async def test_an_effect_after_attacks_that_are_alike_goes_with_each(reduction):
    preview = await reduction.gm('/monster paste text:"Gnawer: AC 6, HD 2, #AT 3, D 1-3/1-3/1-3 + paralysis"')
    assert preview.has("3 × attack (2 + paralysis)", "to every attack")
    preview = await reduction.gm('/monster paste text:"Gnawer: AC 6, HD 2, #AT 3, D 1-3/1-3/1-8 + poison"')
    assert "2 × attack (2), attack (4 + poison)" in preview
