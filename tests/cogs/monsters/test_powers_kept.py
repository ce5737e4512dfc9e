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
    assert preview.text.count("for a special attack") == 1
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
        ("owl bear", "AT4,4", "2 × claw (4 + hug)"),
        ("crab spider", "AT2,2", "2 × bite (2 + poison)"),
    ],
)
async def test_another_number_of_attacks_keeps_their_powers(reduction, name, line, attacks):
    added = await reduction.gm(f'/monster add name:"{name}" stats:{line}')
    assert attacks in added and "⚠️" not in added


async def test_a_power_that_goes_with_its_attack_is_named(reduction):
    await reduction.gm("/monster add name:ghoul count:2")
    assert "paralysis went with its old attacks" in await reduction.gm('/monster edit name:ghouls stats:"AT none"')


async def test_an_effect_after_attacks_that_are_alike_goes_with_each(reduction):
    preview = await reduction.gm('/monster paste text:"Gnawer: AC 6, HD 2, #AT 3, D 1-3/1-3/1-3 + paralysis"')
    assert preview.has("3 × attack (2 + paralysis)", "to every attack")
    preview = await reduction.gm('/monster paste text:"Gnawer: AC 6, HD 2, #AT 3, D 1-3/1-3/1-8 + poison"')
    assert "2 × attack (2), attack (4 + poison)" in preview


async def test_a_hug_goes_with_the_second_paw(reduction):
    added = await reduction.gm('/monster add name:"owl bear" stats:AT4')
    assert "hug went with" in added and "+ hug" not in added


@pytest.mark.parametrize("system", ["reduction", "stormhack"])
@pytest.mark.parametrize(
    ("name", "note", "lacks", "keeps"),
    [
        ("Ghoul", "No paralysis", "paralysis", "undead"),
        ("Troll", "Does not regenerate", "regenerates", "Troll"),
        ("Skeleton", "Clockwork; not undead", "undead", "Skeleton"),
    ],
)
async def test_a_row_inherits_nothing_that_it_denies(club, system, name, note, lacks, keeps):
    await club.gm(f"/table setup system:{system}")
    await club.gm("/monster import", file=("m.csv", f"Name,AC,HD,Damage,Notes\n{name},6,2,1d4,{note}\n".encode()))
    sheet = (await shown(club, name)).text.replace(note, "")
    assert lacks not in sheet and keeps in sheet


@pytest.mark.parametrize("note", ["Secretly poisoned the duke", "Sells poison antidotes", "Bad breath", "Poison plant"])
async def test_colour_in_the_notes_is_no_attack(reduction, note):
    table = f"Name,AC,HD,Damage,Notes\nCook,9,2,1d4,{note}\n"
    assert "Cook saved" in await reduction.gm("/monster import", file=("m.csv", table.encode()))
    preview = await reduction.gm.submit(await reduction.gm.raw("/monster paste"), text=table)
    for card in (await shown(reduction, "Cook"), preview):
        assert note in card and "Attacks:" not in card and "Breath:" not in card


async def test_a_type_is_read_only_for_the_undead(reduction):
    sheet = b"Name,Type,AC,HD,Damage\nSigh,Greater undead,5,3,1d4\nMayor,Non-undead Doppelganger,5,4,1d12\n"
    await reduction.gm("/monster import", file=("m.csv", sheet))
    assert "immune to charm" in await shown(reduction, "Sigh")
    mayor = await shown(reduction, "Mayor")
    assert "Doppelganger" not in mayor and "undead" not in mayor


@pytest.mark.parametrize(
    ("stats", "power"),
    [
        ("D 1; SA poison, save at +2 or die", "save vs poison at +2 or die"),
        ("D 1; SA poison; save at +2 or die; MV 9", "save vs poison at +2 or die"),
        ("D 1; SA paralysis, save or be paralysed (elves immune)", "Paralysis: save vs paralysis"),
        ("D 1; SA poison, save or die in 1 turn if not cured", "save vs poison or die"),
        ("D 1 + venom. Venom: Save versus death when bitten.", "or die"),
        ("D 1-3/1-6. Paralysing touch.", "attack (2 + paralysis), attack (3 + paralysis)"),
        ("D 1; SA paralysis (no effect on elves)", "Paralysis: save vs paralysis"),
        (
            "D 1; SA breathes fire for 3-18 once per day, save for half",
            "3d6 fire damage; a save vs breath halves it; 1 a day",
        ),
        ("D 1-6 + weak poison (save at +2 or take 2d6)", "7 poison damage; a save vs poison at +2 cancels it"),
        ("D 1-4. Its bite is poisonous (save or die).", "save vs poison or die"),
        ("D 1-4. They are undead and hate the living.", "immune to charm"),
        ("#AT 3, D 1-4/1-4/1-4 + poison on the last", "2 × attack (2), attack"),
    ],
)
async def test_a_power_in_a_books_words(reduction, stats, power):
    assert power in await reduction.gm(f'/monster paste text:"Adder: AC 5; HD 2; {stats}"')


async def test_a_type_of_something_else_is_not_its_own(reduction):
    preview = await reduction.gm('/monster paste text:"Warden: AC 5, HD 4, D 1-10. Favoured enemy type: undead."')
    assert "Warden" in preview and "immune" not in preview


@pytest.mark.parametrize("words", ["poison only silver", "poison, only silver or magic", "poison, large, only magic"])
async def test_a_defence_may_follow_what_it_inflicts(stormhack, words):
    added = await stormhack.gm(f'/monster add name:Crone stats:"AC2 HD4 Damage 2 inflicts {words}"')
    assert "harmed only by" in added and "poison only" not in added


async def test_a_kind_may_be_part_of_what_it_inflicts(stormhack):
    added = await stormhack.gm('/monster add name:Crone stats:"AC2 HD4 Damage 2 inflicts hold person, poison"')
    assert "inflicts hold person" in added


@pytest.mark.parametrize(
    ("name", "note", "keeps"),
    [
        ("Troll", "Does not regenerate fire or acid damage.", "regenerates 3"),
        ("Ghoul", "Cannot paralyse elves.", "+ paralysis"),
        ("Pit Viper", "Its meat is not poisonous.", "+ poison"),
        ("Zombie", "Attacks any non-undead that enter.", "immune to charm"),
        ("Wight", "They are immune to sleep and charm.", "immune to sleep, charm and poison"),
        ("Ghoul", "Paralysing touch.", "spares elves"),
    ],
)
async def test_words_about_part_of_a_power_leave_the_rest_to_the_namesake(reduction, name, note, keeps):
    assert keeps in await reduction.gm(f'/monster paste text:"{name}: AC 6, HD 3, D 1-6. {note}"')


@pytest.mark.parametrize("note", ["Takes no damage from fire, poison, or cold.", "Carries rope, poison, and 20 gp."])
async def test_a_word_in_a_list_is_no_attack(reduction, note):
    preview = await reduction.gm(f'/monster paste text:"Thing: AC 6, HD 3, D 1-6. {note}"')
    assert note in preview and "Attacks:" not in preview
