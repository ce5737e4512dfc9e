"""Tables in an adventure, which read alike whether they are typeset, in Markdown or copied as text."""

import pytest

from bot.importing.adventures.reader import read_adventure
from tests.importing.adventures.salt_mine import KNOWN, listing, pdf, read

PROSE = "Salt crusts the walls of this room, and the floor crunches under every step."
ROOMS = ["1. Winch House", f"Three goblins haul. {PROSE}", "2. Pool", f"Two brinelings soak. {PROSE}", "3. Sump", PROSE]
WANDERING = [["d4", "Monster", "No."], ["1", "Goblin", "2d4"], ["2", "Giant rat", "3-18"], ["3-4", "Zombie", "2"]]
WITH_STATS = [
    ["d4", "Monster", "No.", "AC", "HD", "Dmg", "Notes"],
    ["1-2", "Goblin", "2d4", "4", "2", "1d8", ""],
    ["3-4", "Brineling", "1-6", "6", "3", "1d4", "Undead"],
]
ROSTER = [
    ["Monster", "AC", "HD", "Damage", "ML", "Special"],
    ["Goblin", "4", "2", "1d8", "9", ""],
    ["Salt hound", "5", "1", "1d6", "12", "Undead"],
    ["Brineling", "6", "3", "1d4", "7", ""],
]


def typeset(*parts, padding=6, width=70):
    """Sets lines and tables down a page. A cell may have several lines, beside which the others are centred."""
    page, y = [], 740
    for part in parts:
        if isinstance(part, str):
            page.append((50, y, 10, part))
            y -= 24
            continue
        for row in part:
            depth = max(cell.count("\n") for cell in row)
            for column, cell in enumerate(row):
                top = y - 6 * (depth - cell.count("\n"))
                page += [(50 + column * width, top - 12 * at, 10, line) for at, line in enumerate(cell.splitlines())]
            y -= 12 * (depth + 1) + padding
        y -= 12
    return read_adventure(pdf([page]), KNOWN)


def as_text(write_row):
    return lambda *parts: read(
        "\n\n".join(part if isinstance(part, str) else "\n".join(map(write_row, part)) for part in parts)
    )


SETTINGS = {
    "typeset": typeset,
    "tight": lambda *parts: typeset(*parts, padding=0),
    "padded": lambda *parts: typeset(*parts, padding=18),
    "Markdown": as_text(lambda row: f"| {' | '.join(row)} |"),
    "Markdown with no spaces": as_text(lambda row: f"|{'|'.join(row)}|"),
    "copied": as_text(lambda row: " ".join(row).strip()),
}
in_every_setting = pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)


def rolls(adventure):
    (table,) = adventure.wandering
    return [(entry.low, entry.high, listing(entry)) for entry in table.entries]


@in_every_setting
@pytest.mark.parametrize("order", [(0, 1, 2), (0, 2, 1)])
def test_a_column_of_numbers_is_how_many_wander(setting, order):
    found = setting("Wandering Monsters", [[row[at] for at in order] for row in WANDERING], *ROOMS)
    assert rolls(found) == [(1, 1, "2d4 Goblin"), (2, 2, "3d6 Giant Rat"), (3, 4, "2 Zombie")]
    assert len(found.rooms) == 3


@in_every_setting
def test_a_wandering_tables_stats_serve_it_and_the_rooms(setting):
    found = setting("Wandering Monsters", WITH_STATS, *ROOMS)
    assert rolls(found) == [(1, 2, "2d4 Goblin"), (3, 4, "1d6 Brineling")]
    assert [(room.monsters[0].stats.ac, room.monsters[0].stats.hd.count) for room in found.rooms[:2]] == [
        (4, 2),
        (6, 3),
    ]


@in_every_setting
def test_a_roster_with_empty_cells_at_the_foot_of_the_last_page(setting):
    found = setting(*ROOMS, "Monster Roster", ROSTER)
    assert [listing(room) for room in found.rooms] == ["3 Goblin", "2 Brineling", ""]
    assert [(room.monsters[0].stats.ac, room.monsters[0].stats.ml) for room in found.rooms[:2]] == [(4, 9), (6, 7)]


def test_a_row_that_fits_no_headings_is_named():
    found = SETTINGS["copied"](*ROOMS, "Monster Roster", [*ROSTER, ["Wight", "5", "3", "9"]])
    assert found.guesses == ("I left out the row “Wight 5 3 9”, whose cells don't match the headings.",)


def test_a_number_beside_the_middle_of_its_row():
    rows = [["d3", "Encounter"], ["1", "A lamp, and behind it\n2d4 goblins"], ["2", "Groans, and\nthen\n3 zombies"]]
    found = typeset("Wandering Monsters", [*rows, ["3", "1 wight"]], *ROOMS)
    assert rolls(found) == [(1, 1, "2d4 Goblin"), (2, 2, "3 Zombie"), (3, 3, "1 Wight")]


def test_a_table_in_two_halves_side_by_side():
    rows = [["d4", "Encounter"] * 2, ["1", "2 goblins", "3", "4 zombies"], ["2", "1 wight", "4", "6 skeletons"]]
    found = typeset("Wandering Monsters", rows, *ROOMS)
    assert [monsters for _, _, monsters in rolls(found)] == ["2 Goblin", "1 Wight", "4 Zombie", "6 Skeleton"]


def test_a_key_set_as_a_table_keeps_each_row_whole():
    rows = [
        ["Room", "Description", "Monsters", "Treasure"],
        ["1", "A hall with a fallen roof and\na rusty winch", "4 goblins", "20 gp under a loose flagstone"],
        ["2", "A cave that is deep in brine", "", "A cup of silver and rock salt"],
        ["3", "A stair that leads to the pit", "3 skeletons and 2\nzombies", ""],
    ]
    found = typeset("Key", rows, width=140)
    assert [listing(room) for room in found.rooms] == ["4 Goblin", "", "3 Skeleton, 2 Zombie"]
    assert "20 gp under a loose flagstone" in found.rooms[0].text


def test_a_summary_of_the_rooms_is_no_second_key():
    summary = [["Area", "Type", "Encounter"], ["1", "C", "3 goblins"], ["2", "C", "2 zombies"], ["3", "T", "A pit"]]
    rooms = [text if text[0].isdigit() else f"{text} {PROSE * 2}" for text in ROOMS]
    assert [room.name for room in SETTINGS["Markdown"]("Key", summary, *rooms).rooms] == ["Winch House", "Pool", "Sump"]


@pytest.mark.parametrize(
    ("raised", "hit_dice", "damage"),
    [
        ([(0, 0, 10, "4"), (5.6, 3.5, 6, "1")], (4, 0), 4),
        ([(0, 3.5, 6, "1"), (3.4, 0, 10, "/"), (6.2, -1.5, 6, "2")], (1, -2), 4),
        ([(0, 0, 10, "1"), (5.6, 0, 10, "2")], (12, 0), 4),
    ],
    ids=["a footnote's mark", "a fraction", "two digits"],
)
def test_small_raised_digits(raised, hit_dice, damage):
    page = [(50, 740 - 24 * at, 10, text) for at, text in enumerate(ROOMS)]
    page += [(50, 590, 10, "Salt Hound: AC 5, HD"), *((149 + x, 590 + y, size, text) for x, y, size, text in raised)]
    page += [(160.5, 590, 10, ", D 1-8"), (190.6, 593.5, 6, "2")]
    (hound,) = read_adventure(pdf([page]), KNOWN).rooms[2].monsters
    assert ((hound.stats.hd.count, hound.stats.hd.bonus), hound.stats.routines[0][0].damage) == (hit_dice, damage)


def test_a_monster_of_stone_may_be_a_statue():
    (goblins,) = read("\n\n".join(ROOMS).replace("Three goblins haul", "Two stone goblins flank it")).rooms[0].monsters
    assert goblins.guesses == ("It may be only a statue.",)
