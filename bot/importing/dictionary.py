"""The class of a word: by our own lists, which know the monsters, and then by a dictionary of English."""

import re
from enum import Enum, auto
from functools import cache, lru_cache
from importlib.resources import files

from bot.importing.names import noun_of
from bot.importing.words import CREATURES, ROLES, SCENERY, VERBS


class WordClass(Enum):
    CREATURE = auto()  # `newt`, `ogre`
    PERSON = auto()  # `miller`, `captain`
    THING = auto()
    VERB = auto()
    ADJECTIVE = auto()  # or an adverb
    UNKNOWN = auto()  # a name, or a word that the author made up


_OURS = {WordClass.PERSON: ROLES, WordClass.CREATURE: CREATURES, WordClass.THING: SCENERY, WordClass.VERB: VERBS}
_ENGLISH = {
    WordClass.CREATURE: "animals",
    WordClass.PERSON: "people",
    WordClass.THING: "things",
    WordClass.VERB: "verbs",
    WordClass.ADJECTIVE: "adjectives",
}
_KIND_OF_CREATURE = re.compile(r"\w{3}(?:man|folk|ling|kin|oid|beast|hound|fish|spawn)$|^were\w")
_KIND_OF_PLACE = re.compile(r"\w{4}(?:room|hall|yard|house|chamber)$")
_LIKE_AN_ADJECTIVE = re.compile(r"\w{3}(?:ing|(?<!e)ed|ish)$|[lr]ven$")


@lru_cache(maxsize=1024)
def class_of(word: str) -> WordClass:
    """Return the class of a word in any case or number. Of a compound, the last part decides."""
    noun = noun_of(word)
    ours = (known for known, words in _OURS.items() if noun in words)
    english = (known for known, name in _ENGLISH.items() if f" {noun} " in _listed(name))
    if known := next(ours, None) or next(english, None):
        return known
    if _KIND_OF_CREATURE.search(noun):
        return WordClass.CREATURE
    if _KIND_OF_PLACE.search(noun):
        return WordClass.THING
    return WordClass.ADJECTIVE if _LIKE_AN_ADJECTIVE.search(noun) else WordClass.UNKNOWN


def is_a_creature(word: str) -> bool:
    return class_of(word) in (WordClass.CREATURE, WordClass.PERSON)


def is_no_english(word: str) -> bool:
    return class_of(word) is WordClass.UNKNOWN and word[2:].replace("-", "").isalpha()


@cache
def _listed(name: str) -> str:
    """Return a list as one string, which takes a tenth of the memory of a set."""
    return " " + files("data").joinpath("words", "english", f"{name}.txt").read_text("utf-8").replace("\n", " ")
