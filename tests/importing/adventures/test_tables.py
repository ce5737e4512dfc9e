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


@in_every_setting
@pytest.mark.parametrize(
    ("headings", "row", "monsters"),
    [
        (["Monster", "hp"], ["Wight", "13"], "1 Wight"),
        (["Monster", "Page"], ["Wight", "33"], "1 Wight"),
        (["Monster", "Level", "No."], ["Wight", "3", "1d4"], "1d4 Wight"),
        (["Monster", "No.", "MV", "ML"], ["Wight", "1d4", "90", "12"], "1d4 Wight"),
        (["Type", "No. of Creatures"], ["Wight", "1d4"], "1d4 Wight"),
        (["Activity", "Monster"], ["Sleeping", "2 wights"], "2 Wight"),
    ],
)
def test_only_the_column_for_it_is_the_count(setting, headings, row, monsters):
    found = setting("Wandering Monsters", [["d2", *headings], ["1", *row], ["2", *row]], *ROOMS)
    assert rolls(found) == [(1, 1, monsters), (2, 2, monsters)]


def test_a_sentence_above_a_list_is_no_row_of_headings():
    found = read(
        "\n".join(
            ["Wandering Monsters (d2)", "There is no warning.", "1. Wight 7 feet tall", "2. A goblin", "", *ROOMS]
        )
    )
    assert rolls(found) == [(1, 1, "1 Wight"), (2, 2, "1 Goblin")]


@in_every_setting
def test_stats_with_no_attack_leave_a_known_monster_its_own(setting):
    table = [
        ["d2", "Monster", "No.", "AC", "HD", "ML"],
        ["1", "Goblin", "2", "4", "2", "9"],
        ["2", "Wight", "1", "5", "3", "9"],
    ]
    found = setting("Wandering Monsters", table, *ROOMS)
    for goblins in (found.rooms[0].monsters[0], found.wandering[0].entries[0].monsters[0]):
        assert (goblins.known_as, goblins.changes, bool(goblins.guesses)) == ("Goblin", "AC4 HD2+0 ML9", True)


@pytest.mark.parametrize("setting", [typeset, SETTINGS["Markdown"]])
def test_the_counts_of_a_table_of_stats_are_no_keys(setting):
    table = [
        ["No.", "Monster", "AC", "HD", "Dmg"],
        ["6", "Salt guard", "5", "1", "1d8"],
        ["2", "Salt hound", "3", "3", "1d6"],
    ]
    found = setting(*ROOMS[:2], table, *ROOMS[2:])
    assert [room.name for room in found.rooms] == ["Winch House", "Pool", "Sump"]
    assert "6 Salt Guard, 2 Salt Hound" in listing(found.rooms[0])


def test_like_tables_in_a_pages_two_columns_stay_with_their_rooms():
    page = []
    for left, key, names in (
        (50, "1. Hall", ("Salt guard", "Salt hound")),
        (320, "2. Cave", ("Brine eel", "Brine cat")),
    ):
        page += [(left, 740, 13, key), *((left, 720 - 12 * at, 10, PROSE[:44]) for at in range(3))]
        for at, row in enumerate([["Monster", "AC", "HD", "Dmg"], *([name, "5", "1", "1d8"] for name in names)]):
            page += [(left + x, 670 - 18 * at, 10, cell) for x, cell in zip((0, 80, 120, 160), row, strict=True)]
    found = read_adventure(pdf([page]), KNOWN)
    assert [listing(room) for room in found.rooms] == ["1 Salt Guard, 1 Salt Hound", "1 Brine Eel, 1 Brine Cat"]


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


def test_a_key_whose_rooms_have_columns_of_stats():
    rows = [["No.", "Room", "Monsters", "AC", "HD"], *([key, "Salt cave", "2 goblins", "6", "1"] for key in "123")]
    assert [room.key for room in SETTINGS["Markdown"]("Key", rows).rooms] == ["1", "2", "3"]


@pytest.mark.parametrize(("hit_dice", "known"), [(8, "Hydra (8)"), (20, None)])
def test_a_block_with_no_attack_takes_only_its_own_sizes(hit_dice, known):
    text = "\n\n".join(ROOMS).replace("Three goblins haul", f"A hydra (AC 5, HD {hit_dice}) hauls")
    assert read(text, ["Hydra (5)", "Hydra (8)"]).rooms[0].monsters[0].known_as == known
