from importlib.resources import files

import msgspec
import pytest

from bot.rules.reduction.statline import amend, read_monster, write
from bot.rules.reduction.stats import Stats
from bot.rules.text import clean_name, fold


class Entry(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    stats: Stats


@pytest.fixture(scope="module")
def bestiary():
    entries = msgspec.json.decode((files("data") / "bestiary.json").read_bytes(), type=list[Entry])
    return {entry.name: entry.stats for entry in entries}


def test_there_are_233_monsters_with_names_that_can_be_told_apart(bestiary):
    assert len({fold(name) for name in bestiary}) == 233
    assert [name for name in bestiary if clean_name(name) != name] == []


def test_every_stat_line_reads_back_without_loss(bestiary):
    for stats in bestiary.values():
        assert write(read_monster(write(stats))) == write(stats)
        assert amend(stats, write(stats)) == stats


@pytest.mark.parametrize(("name", "at"), [("Boar", "AT5"), ("Grizzly Bear", "AT2,2,4"), ("White Ape", "AT2,2;3")])
def test_the_posts_examples(bestiary, name, at):
    assert at in write(bestiary[name]).split()


def test_a_touch_without_damage_keeps_its_name_and_effect(bestiary):
    ((touch,),) = bestiary["Wight"].routines
    assert (touch.damage, touch.name, "drain" in touch.effect) == (0, "touch", True)


def test_breath_and_gaze_are_never_attack_rolls(bestiary):
    attacks = {attack.name for stats in bestiary.values() for routine in stats.routines for attack in routine}
    assert [name for name in attacks if "breath" in name or "gaze" in name] == []
    assert "breath" in [power.name for power in bestiary["Red Dragon"].powers]


def test_green_slime_needs_no_hit_roll(bestiary):
    assert bestiary["Green Slime"].ac is None
