"""The words of traps and powers, which must play as they were meant or not at all."""

import pytest


@pytest.mark.parametrize(
    ("options", "face", "verdict"),
    [
        ('effect:"save vs poison or die"', 12, "Saved"),
        ("effect:poison", 12, "Saved"),
        ('against:poison effect:"sick, -2 on all rolls"', 12, "Saved"),
        ('against:poison effect:"poison (+4)"', 8, "Saved"),
        ("effect:poison", 11, "Dead"),
        ('against:poison effect:"save at +2 or die"', 10, "Saved"),
        ('against:poison modifier:2 effect:"save at +2 or die"', 9, "Dead"),
        ('effect:"sleep for 2 turns, save at -2"', 17, "Asleep"),
    ],
)
async def test_a_traps_words_give_its_save(reduction, options, face, verdict):
    await reduction.gm(f"/save who:Wen ask:true {options}")
    assert verdict in await reduction.bo(f"/save dice:{face}")


async def test_a_save_that_negates_a_trap(reduction):
    await reduction.gm('/save who:Wen ask:true against:breath effect:"6d1 fire, save negates"')
    await reduction.bo("/save dice:19")
    assert "Tally 0" in await reduction.bo("/character show")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ('ask:true against:breath effect:"save vs poison or die"', "another save"),
        ('ask:true modifier:1 effect:"poison (+4)"', "another save"),
        ('ask:true damage:1d6 effect:"1d6 fire"', "damage twice"),
        ('ask:true effect:"asleep, no save"', "/effect add"),
        ('damage:"2d6 fire"', "an effect like fire"),
    ],
)
async def test_a_trap_that_says_two_things_is_refused(reduction, options, why):
    assert (await reduction.gm(f"/save who:Wen {options}")).refuses(why)


@pytest.mark.parametrize(
    ("name", "line", "kept"),
    [
        ("giant centipede", "poison (+4)", ("+4", "10 days")),
        ("wight", "drain 2 (no save)", ("takes 2 hit dice",)),
        ("medusa", "gaze (+2)", ("at +2 or be Petrified",)),
        ("medusa", "gaze (1/day)", ("Petrified", "1 a day")),
        ("crab spider", "poison (save +0)", ("save vs poison or die in",)),
        ("gorgon", "breath (fire)", ("fire damage",)),
        ("basilisk", "gaze (save vs death)", ("save vs death or die",)),
        ("gorgon", "breath (2/day)", ("Petrified", "2 a day")),
        ("troll", "regenerates 5", ("5 hp a round", "fire or acid stops that")),
        ("red dragon", "breath (6d6)", ("6d6 fire damage", "3 a day")),
        ("ghoul", "paralysis (1d4 rounds)", ("1d4 rounds", "spares elves")),
        ("giant centipede", "poison (save or die)", ("or die",)),
    ],
)
async def test_a_power_keeps_what_a_line_does_not_mention(reduction, name, line, kept):
    assert (await reduction.gm(f'/monster add name:"{name}" stats:"{line}"')).has(*kept)


@pytest.mark.parametrize(
    ("line", "understood", "not_this"),
    [
        ("drain (2)", "takes 2 hit dice", ""),
        ("breath (1d6 per HD)", "1d6 per HD", "halves"),
        ("breath (2d6 fire + 2d6 cold)", "2d6 fire + 2d6 cold", "halves"),
        ("breath (half its hp)", "half its hp", "halves"),
        ("power spikes (6 x 1d6)", "6 x 1d6", "1d6 damage"),
        ("breath (3d6 fire, save for no damage)", "cancels", ""),
        ("breath (3d6 fire, no damage on a save)", "cancels", ""),
        ("power ray (save vs death or take 3d6)", "cancels", ""),
        ("poison (save or die, 2d6 damage on a save)", "2d6 damage on a save", "cancels"),
        ("paralysis (without a save)", "Paralysed", "save vs"),
        ("paralysis (elves are not immune)", "Paralysed", "spares"),
        ("paralysis (permanent)", "Paralysed", "2d4"),
        ("paralysis (half an hour)", "for 3 turns", ""),
        ("paralysis (1d4 x 10 minutes)", "for 1d4 turns", ""),
        ("paralysis (2 months)", "save vs paralysis", "2d4"),
        ("paralysis (recover after 1d4 rounds)", "for 1d4 rounds", ""),
        ("poison (+2 on save)", "at +2 or die", ""),
        ("breath (save or take 4d6 fire, 1/2 on save)", "halves", ""),
        ("half damage from fire, poison", "half damage from fire or poison", "save vs"),
        ("regenerates 3 (except fire, rises in a day)", "3 hp a round", ""),
        ("paralysis (eight rounds)", "for 8 rounds", ""),
        ("paralysis (1 to 4 rounds)", "for 1d4 rounds", ""),
        ("paralysis (wears off in 3 rounds)", "for 3 rounds", ""),
        ("gaze (petrifies in 2 rounds)", "Petrified", "for 2 rounds"),
        ("poison (death in 2 weeks)", "die in 14 days", ""),
        ("poison (save or die; rises as a zombie in a day)", "or die", "die in"),
        ("breath (3d6 fire, 2x daily)", "2 a day", ""),
        ("breath (3d6 fire, at will)", "at will", "a day"),
        ("breath (3d6 fire, every 3 rounds)", "every 3 rounds", "a day"),
        ("breath (3d6 fire, once per fight)", "1 per fight", "a day"),
        ("half damage from fire, half damage from cold", "half damage from fire or cold", ""),
        ("only magic, poison", "save vs poison", "magic or poison"),
    ],
)
async def test_words_that_change_a_number(reduction, line, understood, not_this):
    sheet = await reduction.gm(f'/monster add name:Zed stats:"HD6 {line}"')
    assert not sheet.private and understood in sheet
    assert not (not_this and not_this in sheet)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("drain (1 STR)", "can't apply"),
        ("drain (0)", "levels drained"),
        ("regenerates 1 (per day)", "by the round"),
        ("breath (3d6 fire), breath (sleep gas)", "twice"),
    ],
)
async def test_words_that_no_power_holds_are_refused(reduction, line, why):
    assert (await reduction.gm(f'/monster add name:Zed stats:"HD6 {line}"')).refuses(why)


@pytest.mark.parametrize(
    ("words", "defence"),
    [
        (", only hit by magic", "harmed only by magic"),
        (", unharmed by fire", "by fire"),
        (" and is immune to fire", "by fire"),
    ],
)
async def test_a_defence_ends_the_list_of_what_is_inflicted(stormhack, words, defence):
    await stormhack.gm(f'/monster add name:Zed stats:"HD4 Damage 2 inflicts poison{words}"')
    sheet = await stormhack.gm("/monster show name:Zed")
    assert defence in sheet and "poison," not in sheet.text
