import pytest
from hypothesis import given

from bot.rules.dice.notation import parse
from bot.rules.dice.rolling import roll, roll_amount, roll_times
from bot.rules.dice.source import SimulatedDice
from bot.rules.refusal import Refusal
from tests.rules.faces import Loaded
from tests.rules.properties import jumbles, seeded, unless_refused


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d20", [20], 20),
        ("1D20+4", [11], 15),
        (" 2d6 + 1 ", [3, 4], 8),
        ("2 d6", [3, 4], 7),
        ("d%", [100], 100),
        ("d%", [7], 7),
        ("d6−1", [1], 0),
        ("d6–1", [1], 0),
        ("d6 — 2", [1], -1),
        ("3d6x10", [1, 2, 3], 60),
        ("d6X10", [2], 20),
        ("d6×2+1", [4], 9),
        ("1+d6*2", [4], 9),
        ("(1+d6)*2", [4], 10),
        ("10-d6-1", [4], 5),
        ("d6/2", [5], 2),
        ("d6÷2×2", [5], 4),
        ("-d6/2", [5], -3),
        ("4d6kh3", [1, 6, 3, 3], 12),
        ("4D6DL1", [1, 6, 3, 3], 12),
        ("4d6kl3", [1, 6, 3, 3], 7),
        ("4d6dh1", [1, 6, 3, 3], 7),
        ("2d20kh+1", [4, 17], 18),
        ("d6!", [6, 6, 2], 14),
        ("2d6!", [5, 6, 1], 12),
        ("2d6!kh1", [6, 2, 5], 8),
        ("7", [], 7),
        ("d66", [3, 5], 35),
        ("2d66", [1, 1, 6, 6], 77),
        ("d666", [4, 1, 2], 412),
        ("d00", [100], 100),
        ("4d6d1", [1, 6, 3, 3], 12),
        ("4d6-L", [1, 6, 3, 3], 12),
        ("4d6 - h + 1", [1, 6, 3, 3], 8),
        ("2d6r1", [1, 4, 1, 2], 6),
        ("2d6ro1", [1, 4, 1], 5),
        ("d6r1r2", [2, 1, 3], 3),
        ("d6r<3", [2, 3], 3),
        ("4d6r1k3", [1, 2, 3, 4, 6], 13),
        ("d6x1,000", [2], 2000),
        ("d1,000", [1000], 1000),
    ],
)
def test_an_expression_totals_its_faces(text, faces, total):
    dice = Loaded(*faces)
    assert (roll(parse(text), dice).total, dice.left) == (total, [])


@pytest.mark.parametrize("text", ["2-in-6", "2 in 6", "2-IN-6", "2–in–6"])
def test_a_chance_succeeds_on_its_number_or_less(text):
    assert [roll(parse(text), Loaded(face)).succeeded for face in (1, 2, 3)] == [True, True, False]


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "d", "2d", "d0", "0d6", "d1!", "d6+", "*2", "(d6", "d6)", "()", "d6 d6", "d6 2", "2(d6)", "1.5"),
        *(
            "1,00",
            "d6,100",
            "d6 fire",
            "2d6kh3",
            "2d6kh0",
            "2d6dl2",
            "4d6kh3kl1",
            "d6!>5",
            "7-in-6",
            "2-in-6+1",
            "d６",
            "d6²",
        ),
        *(
            "d1r1",
            "d6r7",
            "d6r0",
            "d6r",
            "d6r1ro2",
            "d6r1!",
            "d66!",
            "d6d6",
            "d6-l",
            "d20>=",
            ">=3",
            "d20>=d6",
            "1<d6<4",
        ),
    ],
)
def test_what_cannot_be_read_whole_is_refused(text):
    with pytest.raises(Refusal):
        parse(text)


@pytest.mark.parametrize(
    ("most", "too_many", "limit"),
    [
        ("1000d6", "1001d6", "1,000"),
        ("500d6+500d4", "500d6+501d4", "1,000"),
        ("d1000000", "d1000001", "1,000,000"),
        ("1" + " " * 199, "1" + " " * 200, "200"),
    ],
)
def test_a_limit_is_reached_but_not_passed(most, too_many, limit):
    assert roll(parse(most), SimulatedDice(1)).total > 0
    with pytest.raises(Refusal, match=limit):
        parse(too_many)


def test_repeats_and_explosions_count_towards_the_limit_on_dice():
    assert len(roll_times("10d6", 100, SimulatedDice(1))) == 100
    with pytest.raises(Refusal, match="1,000"):
        roll_times("10d6", 101, Loaded())
    assert roll(parse("d6!"), Loaded(*[6] * 999, 1)).total == 5995
    with pytest.raises(Refusal, match="1,000"):
        roll(parse("d6!"), Loaded(*[6] * 1000))


@pytest.mark.parametrize(("text", "total"), [("(" * 99 + "1" + ")" * 99, 1), ("-" * 199 + "1", -1)], ids=["(", "-"])
def test_the_deepest_nesting_that_fits_is_rolled(text, total):
    assert roll(parse(text), Loaded()).total == total


def test_dividing_by_zero_is_refused():
    with pytest.raises(Refusal, match="by 0"):
        roll(parse("6/(d2-1)"), Loaded(1))


def test_an_amount_rolled_below_zero_is_zero():
    assert roll_amount("d4-3", "Damage", Loaded(1)).total == 0


@pytest.mark.parametrize("text", ["-3", "-d4", "2-8", "2-in-6", "1000001", "d20>=5"])
def test_an_amount_that_makes_no_sense_is_refused(text):
    with pytest.raises(Refusal, match="Damage"):
        roll_amount(text, "Damage", Loaded(1))


@seeded(500)
@given(jumbles("d6", "2d4", "d", "%", "0", "3", "999", "kh", "dl", "!", "+", "-", "x", "/", "(", ")", " ", "-in-"))
def test_any_text_is_refused_or_rolled_to_its_last_character(text):
    if rolls := unless_refused(roll_times, text, 1, SimulatedDice(1)):
        assert isinstance(rolls[0].total, int)
    assert unless_refused(parse, text + "?") is None


@pytest.mark.parametrize("text", ["4d6k3r1", "4d6kh3ro<3", "4d6d1 r1"])
def test_a_reroll_after_keeping_is_refused_with_the_order_to_use(text):
    with pytest.raises(Refusal, match="4d6r1k3"):
        parse(text)
