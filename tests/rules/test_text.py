import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.refusal import Refusal
from bot.rules.text import clean_name, fold, name_order, singulars
from tests.rules.creatures import character
from tests.rules.properties import seeded, stored_and_loaded, unless_refused


@pytest.mark.parametrize(
    ("typed", "name"),
    [("eowyn", "Éowyn"), ("d'arc", "D’Arc"), ("soren", "Søren"), ("ΘΗΣΕΥΣ", "Θησεύς"), ("a b", "A-B")],
)
def test_case_accents_and_apostrophes_do_not_matter(typed, name):
    assert fold(typed) == fold(name)


def test_numbers_in_names_sort_by_value():
    assert sorted(["Orc 10", "orc 2", "Orc"], key=name_order) == ["Orc", "orc 2", "Orc 10"]


@pytest.mark.parametrize(("many", "one"), [("goblins", "goblin"), ("wolves", "wolf"), ("harpies", "harpy")])
def test_a_plural_names_its_kind(many, one):
    assert one in singulars(many)


def test_a_name_may_have_fifty_characters():
    assert clean_name(f" {'x' * 50}\n") == "x" * 50
    with pytest.raises(Refusal, match="50"):
        clean_name("x" * 51)


@seeded(200)
@given(st.text(st.characters(), max_size=55))
def test_any_text_is_refused_or_a_name_that_can_be_stored_and_matched(text):
    if name := unless_refused(clean_name, text):
        assert stored_and_loaded(character(name=name)).name == name
        assert fold(name)
        assert len(name.splitlines()) == 1
