"""The script that scores the reader counts each kind of miss."""

import pytest

from scripts.score_blocks import Labelled, Values, mark, report

NEWTS = "3 Newts: AC 7, HD 2+1, Att 2 × claw (1d4), 1 × bite (1d8), THAC0 17, MV 90' (30'), SV 14, ML 9"
RIGHT = {"names": ["eft", "newt"], "count": "3", "ac": 7, "hd": "2+1", "at": [[4, 2, 2]], "th": 17, "mv": 3}
RIGHT |= {"sv": 14, "ml": 9}
WRONG = {"names": ["eft"], "count": "1", "ac": 6, "hd": "2+0", "at": [[2, 2], [4]], "th": 18, "mv": 4}
WRONG |= {"sv": 16, "ml": 7}


@pytest.mark.parametrize("key", WRONG)
def test_each_value_is_scored_unless_it_is_open(key):
    assert list(mark(Labelled(NEWTS, Values(**RIGHT | {key: WRONG[key]}))).wrong) == [key]
    assert not mark(Labelled(NEWTS, Values(**RIGHT | {key: None}))).wrong


def test_the_totals():
    blocks = [
        Labelled(NEWTS, Values(**RIGHT)),
        Labelled(NEWTS, Values(count="4")),
        Labelled(f"{NEWTS}\n{NEWTS}", Values(**RIGHT)),
        Labelled("An empty room.", Values(**RIGHT)),
    ]
    assert list(report(blocks))[-1] == "4 blocks: 1 all right, 2 with the numbers right, 1 refused"
