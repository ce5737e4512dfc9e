from collections import Counter
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from bot.rules.dice.source import SimulatedDice
from bot.rules.stormhack.taking import best_take, legal_takes, remove_dice, throw_hit_dice
from tests.rules.creatures import beast
from tests.rules.faces import Loaded
from tests.rules.properties import seeded

_faces = st.lists(st.integers(1, 6), max_size=9) | st.lists(st.integers(1, 20), max_size=9)


def every_take(faces, damage, split):
    counts = range(1, len(faces) + 1) if split else [1]
    return {take for n in counts for take in combinations(sorted(faces, reverse=True), n) if sum(take) <= damage}


@seeded(400)
@given(_faces, st.integers(0, 45), st.booleans())
def test_the_best_take_is_the_most_dice_and_then_the_highest_total(faces, damage, split):
    best = max(every_take(faces, damage, split), key=lambda take: (len(take), sum(take), take), default=())
    assert best_take(faces, damage, split) == best


@seeded()
@given(_faces, st.integers(0, 25), st.booleans())
def test_the_choices_offered_are_the_legal_ones(faces, damage, split):
    assert sorted(legal_takes(faces, damage, split, 1000)) == sorted(every_take(faces, damage, split))


def test_a_huge_blow_among_the_most_dice_a_table_can_hold():
    faces = SimulatedDice(1).roll(200 * 100, 20)
    take = best_take(faces, 50_000, split=True)
    assert sum(take) == 50_000 < sum(sorted(faces)[: len(take) + 1])
    assert Counter(take) <= Counter(faces)


@seeded()
@given(st.lists(st.lists(st.integers(1, 6), min_size=1, max_size=4), min_size=1, max_size=4), st.integers(0, 30))
def test_exactly_the_dice_taken_leave_the_table(hands, damage):
    faces = [face for hand in hands for face in hand]
    take = best_take(faces, damage, split=True)
    after = remove_dice([beast(dice=tuple(hand)) for hand in hands], take)
    assert Counter(face for foe in after for face in foe.dice) + Counter(take) == Counter(faces)
    assert all(foe.defeated == (not foe.dice) for foe in after)


def test_a_shared_face_comes_off_the_monster_that_it_finishes():
    after = remove_dice([beast(dice=(5, 3)), beast(dice=(3,))], (3,))
    assert [foe.dice for foe in after] == [(5, 3), ()]


def test_hit_dice_are_thrown_at_their_size_and_lie_highest_first():
    dice = Loaded(2, 8, 5)
    assert (throw_hit_dice(beast("HD3 die d8"), dice).dice, dice.sides) == ((8, 5, 2), [8, 8, 8])
