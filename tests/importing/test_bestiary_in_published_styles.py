from importlib.resources import files

import msgspec
import pytest

from bot.importing.conversion import to_stormhack
from bot.importing.stat_block import read_blocks
from bot.rules.reduction import statline
from bot.rules.reduction.stats import Stats
from bot.rules.stormhack import statline as stormhack
from tests.importing.published_styles import STYLES, ose_inline


class Entry(msgspec.Struct):
    name: str
    stats: Stats


BESTIARY = msgspec.json.decode(files("data").joinpath("bestiary.json").read_bytes(), type=list[Entry])


def without_size(name):
    """A bracketed number after a name is a count in a module."""
    return name.partition(" (")[0]


def words(stats, but=()):
    return [word for word in statline.write(stats).split() if word[:2] not in but]


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.__name__)
def test_every_monster_reads_back(style):
    wrong = []
    for entry in BESTIARY:
        name = without_size(entry.name)
        [reading] = read_blocks(text := style(name, entry.stats))
        if (reading.name, words(reading.stats, STYLES[style])) != (name, words(entry.stats, STYLES[style])):
            wrong.append((text, reading.name, statline.write(reading.stats)))
    assert wrong == []


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.__name__)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_several_monsters_read_as_each_does_alone(style, between):
    texts = [style(without_size(entry.name), entry.stats) for entry in BESTIARY[::40]]
    assert read_blocks(between.join(texts)) == [read_blocks(text)[0] for text in texts]


def test_effects_reach_stormhack():
    for entry in BESTIARY:
        [reading] = read_blocks(ose_inline("Beast", entry.stats))
        assert stormhack.write_monster(to_stormhack(reading.stats)) == stormhack.write_monster(
            to_stormhack(entry.stats)
        )


def test_our_own_lines_read_back():
    for entry in BESTIARY:
        [reading] = read_blocks(f"Beast {statline.write(entry.stats)}")
        assert (words(reading.stats), reading.defaults, reading.guesses) == (words(entry.stats), (), ())
        line = stormhack.write_monster(to_stormhack(entry.stats))
        assert stormhack.write_monster(read_blocks(f"Beast {line}")[0].stormhack) == line
