"""What a printed monster takes from the bestiary's monster of the same name."""

import re

from msgspec.structs import replace

from bot.rules.reduction import power_words as reduction
from bot.rules.reduction.statline import amend
from bot.rules.reduction.stats import Stats
from bot.rules.text import fold
from bot.storage.bestiary import bestiary
from bot.storage.records import MonsterStats
from bot.storage.upgrades import with_words_read

# A whole clause, unlike `Does not regenerate fire damage`.
_DENIAL = (
    r"(?i)(?:^|[.,;:(] ?)(?:(?:it|they) )?(?:(?:is|are|has|have|does|do|can) ?)?(?:no|not|never|non|n't)[ -]"
    r"{}\w*(?: attack| weapon| touch| bite)?(?:[.,;)]|$)"
)
_REMOVALS = {
    "(?:poison|venom)": "no poison",
    "paraly": "no paralysis",
    "petrif": "no petrification",
    "(?:energy |level )?drain": "no drain",
    "breath": "no breath",
    "regenerat": "no regeneration",
    "undead": "not undead",
}


def as_published(stats: MonsterStats, name: str) -> tuple[MonsterStats, bool]:
    """Read a printed block's words, and say whether it also took powers or defences from the bestiary's namesake.

    Adventures often print `Ghoul: AC 6, HD 2` and leave the rest to the rulebook.
    """
    read, like = with_words_read(stats, name), namesake(name, stats.notes)
    if not (isinstance(read, Stats) and like):
        return read, False
    whole = reduction.inheriting(read, like)
    return whole, gains_more_than_a_kind(read, whole)


def namesake(name: str, notes: tuple[str, ...]) -> Stats | None:
    """Return the bestiary's monster of this name, less whatever the notes say that this one lacks."""
    known = bestiary().get(fold(name))
    if not (known and isinstance(known.stats, Stats)):
        return None
    words = ". ".join(notes)
    denied = [line for power, line in _REMOVALS.items() if re.search(_DENIAL.format(power), words)]
    return amend(known.stats, ", ".join(denied)) if denied else known.stats


def gains_more_than_a_kind(own: MonsterStats, whole: MonsterStats) -> bool:
    """That a goblin is a person is not worth telling."""
    return replace(whole, words_read=own.words_read, nature=replace(whole.nature, kinds=own.nature.kinds)) != own
