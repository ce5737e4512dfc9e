import itertools

import pytest
from hypothesis import given

from bot.rules.dice.source import FairDice, SimulatedDice, TableDice, read_faces
from bot.rules.refusal import Refusal
from tests.rules.properties import jumbles, seeded, unless_refused


def test_fair_dice_give_each_handful_for_exactly_one_draw(monkeypatch):
    draws = itertools.count()
    monkeypatch.setattr("secrets.randbelow", lambda bound: next(draws) % bound)
    assert sorted(FairDice().roll(3, 4) for _ in range(64)) == list(itertools.product(range(1, 5), repeat=3))
    assert sorted(FairDice().d20() for _ in range(20)) == list(range(1, 21))


def test_simulated_dice_repeat_and_show_every_face():
    dice = SimulatedDice(7)
    assert dice.roll(50, 6) == SimulatedDice(7).roll(50, 6)
    assert set(dice.roll(200, 6)) == set(range(1, 7))
    assert {dice.d20() for _ in range(500)} == set(range(1, 21))


def test_entered_faces_come_first_and_the_rest_are_rolled():
    dice = TableDice([14, 3])
    assert (dice.d20(), dice.roll(2, 6)[0]) == (14, 3)
    assert [face.by_hand for face in dice.thrown] == [True, True, False]


def test_faces_that_were_not_needed_are_left_over():
    dice = TableDice([14, 99])
    dice.d20()
    assert list(dice.unused) == [99]


@pytest.mark.parametrize("face", [0, 7])
def test_a_face_that_the_die_lacks_is_refused(face):
    with pytest.raises(Refusal, match="d6"):
        TableDice([face]).roll(1, 6)


def test_a_fixed_roll_keeps_each_face_for_the_same_kind_of_die():
    first = TableDice([14, 3, 19])
    first.d20(), first.roll(1, 6), first.roll(1, 20)
    again = TableDice(kept=first.thrown)
    assert (again.roll(1, 20), again.d20()) == ((19,), 14)
    assert [face.shows for face in again.spare] == [3]


@pytest.mark.parametrize("text", ["14 3 5", "14,3,5", " 14, 3; 5 ", "“14 3 5”", "[14] [3] [5]", "14/3/5"])
def test_faces_are_read_however_they_are_parted(text):
    assert read_faces(text) == [14, 3, 5]


@pytest.mark.parametrize("text", ["14 x", "-3", "1.5", "2d6", ",", "²", "1 " * 1001], ids=lambda text: text[:8])
def test_anything_but_faces_is_refused(text):
    with pytest.raises(Refusal):
        read_faces(text)


@seeded()
@given(jumbles("1", "20", " ", ",", "-", ".", "d"))
def test_faces_are_refused_or_hold_every_digit_typed(text):
    faces = unless_refused(read_faces, text)
    assert faces is None or "".join(map(str, faces)).replace("0", "") == "".join(c for c in text if c in "123456789")
