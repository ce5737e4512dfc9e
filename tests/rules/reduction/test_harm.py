import pytest
from icepool import d

from bot.rules.creature import Status, after_round, total
from bot.rules.house import HouseRules
from bot.rules.reduction.harm import Fate, check_hit_dice, harm, heal, rest
from bot.rules.reduction.odds import chance_to_stay_up
from bot.rules.reduction.statline import read_hit_dice
from tests.rules.creatures import RULES, character, monster
from tests.rules.faces import Loaded, chances_of, over_every_face


@pytest.mark.parametrize(
    ("hd", "tally", "faces", "fate"),
    [
        ("2+1", 2, [], Fate.UNHARMED),
        ("2+1", 3, [1, 1], Fate.OUT),
        ("2+1", 3, [1, 2], Fate.STANDS),
        ("2+1", 7, [3, 2], Fate.OUT),
        ("2+1", 7, [3, 3], Fate.OUT),
        ("2+1", 7, [3, 4], Fate.STANDS),
        ("2+1", 12, [6, 6], Fate.STANDS),
        ("2+1", 13, [], Fate.DEAD),
        ("2+1 die d8", 16, [8, 8], Fate.STANDS),
        ("2+1 die d8", 17, [], Fate.DEAD),
        ("½", 0, [], Fate.UNHARMED),
        ("½", 1, [3], Fate.OUT),
        ("½", 4, [], Fate.DEAD),
        ("1hp", 0, [], Fate.UNHARMED),
        ("1hp", 1, [], Fate.DEAD),
    ],
)
def test_the_hit_dice_check(hd, tally, faces, fate):
    dice = Loaded(*faces)
    assert (check_hit_dice(read_hit_dice(hd), tally, RULES, dice).fate, dice.left) == (fate, [])


@pytest.mark.parametrize("line", ["HD1-1", "HD½", "HD1hp", "HD2+1", "HD3", "HD2 die d8"])
@pytest.mark.parametrize("tie", ["out", "reeling"])
def test_survival_rates_equal_icepools_at_every_tally(line, tie):
    fighter, rules = monster(line), HouseRules(exact_tie=tie)
    hd = fighter.stats.hd
    rolled = hd.count @ d(hd.sides) + hd.bonus
    for tally in range(1, rolled.max_outcome() + 2):
        # At the highest roll there is no check to tie.
        stands = rolled >= tally if tie == "reeling" and tally < rolled.max_outcome() else rolled > tally
        played = over_every_face(lambda dice, tally=tally: harm(fighter, tally, rules, dice)[0].standing)
        assert played == chances_of(stands)
        assert chance_to_stay_up(fighter, tally, rules) == played[True]


def test_harm_adds_to_the_tally_before_the_check():
    hurt, report = harm(monster("HD2", tally=4), 3, RULES, Loaded(3, 4))
    assert (hurt.tally, hurt.status, report.felled) == (7, Status.OUT, True)


@pytest.mark.parametrize(("amount", "status"), [(2, Status.OUT), (3, Status.DEAD)])
def test_one_who_is_out_rolls_nothing_and_may_be_killed(amount, status):
    hurt, report = harm(monster(tally=3, status=Status.OUT), amount, RULES, Loaded())
    assert (hurt.tally, hurt.status, report.felled) == (3 + amount, status, False)


def test_harm_never_raises_the_dead():
    assert harm(monster("HD9", status=Status.DEAD), 1, RULES, Loaded())[0].status is Status.DEAD


@pytest.mark.parametrize(
    ("rules", "face", "status", "ruled"),
    [
        ({"exact_tie": "out", "failed_check": "out"}, 3, Status.OUT, ()),
        ({"exact_tie": "reeling"}, 3, Status.UP, ("exact_tie",)),
        ({"exact_tie": "reeling"}, 2, Status.OUT, ()),
        ({"failed_check": "dead"}, 3, Status.DEAD, ("failed_check",)),
        ({"failed_check": "dead"}, 4, Status.UP, ()),
        ({"failed_check": "dead", "exact_tie": "reeling"}, 3, Status.UP, ("exact_tie",)),
    ],
)
def test_exact_tie_and_failed_check(rules, face, status, ruled):
    hurt, report = harm(monster(), 3, HouseRules(**rules), Loaded(face))
    assert (hurt.status, report.check.ruled) == (status, ruled)


def test_reeling_is_minus_two_until_the_next_round_ends_and_does_not_stack():
    rules = HouseRules(exact_tie="reeling")
    once = harm(monster(), 3, rules, Loaded(3))[0]
    twice = harm(once, 1, rules, Loaded(4))[0]
    rounds = (twice, after_round(twice), after_round(after_round(twice)))
    assert [total(fighter.bonuses("attack")) for fighter in rounds] == [-2, -2, 0]


def test_zero_hp_check():
    assert harm(monster(tally=3), 0, HouseRules(zero_hp_check="off"), Loaded())[0].status is Status.UP
    hurt, report = harm(monster(tally=3), 0, HouseRules(zero_hp_check="on"), Loaded(1))
    assert (hurt.status, report.check.ruled) == (Status.OUT, ("zero_hp_check",))


@pytest.mark.parametrize(
    ("make", "before", "after"),
    [(character, Status.OUT, Status.UP), (monster, Status.OUT, Status.OUT), (character, Status.DEAD, Status.DEAD)],
)
def test_healing_and_rest_bring_back_only_a_character_who_is_out(make, before, after):
    fighter = make(tally=4, status=before)
    assert heal(fighter, 1).status is rest(fighter, 1, Loaded(1))[0].status is after


def test_healing_stops_at_zero():
    assert [heal(character(tally=4), amount).tally for amount in (3, 4, 5)] == [1, 0, 0]


def test_each_day_of_rest_clears_a_d3():
    dice = Loaded(3, 1)
    assert (rest(character(tally=5), 2, dice)[0].tally, dice.sides) == (1, [3, 3])
