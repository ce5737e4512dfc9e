"""Dice that fall as a test says, or in every way that they can."""

from collections import Counter
from fractions import Fraction
from math import prod


class _OneAtATime:
    def d20(self):
        return self.throw(20)

    def roll(self, count, sides):
        return tuple(self.throw(sides) for _ in range(count))


class Loaded(_OneAtATime):
    """Fails the test if a rule rolls more dice than it was given, so `Loaded()` proves that nothing is rolled."""

    def __init__(self, *faces):
        self.left, self.sides = list(faces), []

    def throw(self, sides):
        assert self.left, f"a d{sides} was rolled that should not have been"
        assert 1 <= self.left[0] <= sides
        self.sides.append(sides)
        return self.left.pop(0)


class _OnesAfter(Loaded):
    def __init__(self, *faces):
        super().__init__(*faces)
        self.shown = []

    def throw(self, sides):
        self.left = self.left or [1]
        self.shown.append(super().throw(sides))
        return self.shown[-1]


def over_every_face(play):
    """The exact chance of each value of `play(dice)`, found by counting through the faces like an odometer."""
    chances, faces = Counter(), []
    while True:
        dice = _OnesAfter(*faces)
        outcome = play(dice)
        chances[outcome] += Fraction(1, prod(dice.sides))
        faces = dice.shown
        while faces and faces[-1] == dice.sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            return chances
        faces[-1] += 1


def chance_that(chances, holds):
    return sum(chance for outcome, chance in chances.items() if holds(outcome))


def chances_of(die):
    """An icepool die, in the form that `over_every_face` gives."""
    return Counter({outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways})
