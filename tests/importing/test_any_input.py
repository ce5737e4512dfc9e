"""Whatever comes in, the answer is a refusal or records that can be stored."""

import csv
import io
from contextlib import suppress

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.importing import spreadsheet
from bot.importing.conversion import to_stormhack
from bot.importing.reading import AcScale, WhichHitDice
from bot.importing.sheets import previews
from bot.importing.sheets.meanings import MEANINGS
from bot.importing.stat_block import read_blocks
from bot.rules.dice.notation import parse_amount
from bot.rules.refusal import Refusal
from bot.rules.text import clean_name

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

LABELS = ["AC", "HD", "Att", "#AT", "AT", "Damage", "THAC0", "AB", "Move", "MV", "Save", "ML", "Special", "stats"]
OTHER_HEADINGS = ["STR", "Body", "Shield", "Weapon", "Split", "Inflicts", "Notes", "StormHack AC", "AAC", "Die"]
PIECES = [
    *[
        "0",
        "1",
        "2",
        "3",
        "12",
        "99",
        "999",
        "1d6",
        "0d0",
        "d8",
        "1-1",
        "2-8",
        "9-2",
        "½",
        "٣",
        "²",
        "hp",
        "×",
        "x",
        "or",
        "and",
        "to",
        "claw",
        "breath",
        "poison",
        "weapon",
        "none",
        "F2",
        "D14",
    ],
    *"()[]+-/,;:|*#'\"\n\t",
    *("<td>", "<br>", "&#0;", "by weapon", " ", " ", " "),
]
values = st.lists(st.sampled_from(PIECES), max_size=7).map("".join) | st.text(max_size=8)
fields = st.lists(st.tuples(st.sampled_from(LABELS), values).map(" ".join), max_size=5).map(", ".join)
blocks = st.tuples(values, st.sampled_from(["", " AC 5, HD 2, ", " HD 3-5; "]), fields).map("".join)


@st.composite
def sheets(draw):
    headings = draw(st.lists(st.sampled_from(LABELS + OTHER_HEADINGS), max_size=3, unique=True))
    first = draw(st.sampled_from(["HD", "STR"]))
    text = io.StringIO()
    csv.writer(text).writerows([["Name", first, *headings], ["Imp", "3", *(draw(values) for _ in headings)]])
    return text.getvalue().encode()


def assert_storable(record):
    assert msgspec.json.decode(msgspec.json.encode(record), type=type(record)) == record


@seeded
@given(blocks | st.text(), st.none() | st.sampled_from(AcScale), st.none() | st.just("4") | values)
def test_stat_blocks(text, scale, hd):
    try:
        readings = read_blocks(text, scale, hd)
    except WhichHitDice as question:
        assert 0 < len(question.choices) <= 25
    except Refusal:
        pass
    else:
        for reading in readings:
            assert_storable(reading)
            assert_storable(to_stormhack(reading.stats))
            assert reading.name is None or clean_name(reading.name) == reading.name
            parse_amount(reading.count, "A count")


@seeded
@given(sheets() | st.binary())
def test_spreadsheets(data):
    for read in (
        spreadsheet.read_reduction_monsters,
        spreadsheet.read_stormhack_monsters,
        spreadsheet.read_reduction_characters,
        spreadsheet.read_stormhack_characters,
    ):
        with suppress(Refusal):
            for name, stats in read(data):
                assert_storable(stats)
                assert clean_name(name) == name


@settings(seeded, max_examples=150)
@given(sheets(), st.dictionaries(st.integers(0, 5), st.sampled_from(list(MEANINGS)), max_size=2))
def test_spreadsheets_whatever_the_gm_says_a_column_is(data, choices):
    for preview in (
        previews.preview_reduction_monsters,
        previews.preview_stormhack_monsters,
        previews.preview_reduction_characters,
        previews.preview_stormhack_characters,
    ):
        with suppress(Refusal):
            reading = preview(data, choices)
            for _, stats in reading.creatures:
                assert_storable(stats)
