"""Reading a monster's words into powers as it enters a game, which also brings format 1's monsters up to date."""

import re
from typing import TypeVar

from msgspec.structs import replace

from bot.rules.reduction import power_words as reduction
from bot.rules.reduction.statline import amend
from bot.rules.reduction.stats import Stats
from bot.rules.stormhack import power_words as stormhack
from bot.rules.text import fold
from bot.storage.bestiary import bestiary
from bot.storage.records import Combatant, KnownMonster, MonsterStats, Row

R = TypeVar("R", bound=Row | None)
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


def upgraded(row: R) -> R:
    """Return the row with its powers read. Rows and undo snapshots all pass through it, so that they compare equal."""
    if isinstance(row, KnownMonster | Combatant) and isinstance(row.stats, MonsterStats) and not row.stats.words_read:
        kind = row.name if isinstance(row, KnownMonster) else row.kind
        if kind and (stats := with_words_read(row.stats, kind)) is not row.stats:
            return replace(row, stats=stats)
    return row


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
    denied = [line for word, line in _REMOVALS.items() if re.search(_DENIAL.format(word), ". ".join(notes))]
    return amend(known.stats, ", ".join(denied)) if denied else known.stats


def gains_more_than_a_kind(own: MonsterStats, whole: MonsterStats) -> bool:
    """That a goblin is a person is not worth telling."""
    return replace(whole, words_read=own.words_read, nature=replace(whole.nature, kinds=own.nature.kinds)) != own


def with_words_read(stats: MonsterStats, kind: str) -> MonsterStats:
    if not isinstance(stats, Stats):
        return stormhack.with_powers(stats)
    plain = not (stats.notes or stats.powers or any(attack.effect for attack in reduction.attacks_of(stats)))
    like = None if plain else bestiary().get(fold(kind))
    return reduction.with_powers(stats, like.stats if like and isinstance(like.stats, Stats) else None)
