"""Reading a monster's words into powers as it enters a game, which also brings format 1's monsters up to date."""

from typing import TypeVar

from msgspec.structs import replace

from bot.rules.reduction import power_words as reduction
from bot.rules.reduction.stats import Stats
from bot.rules.stormhack import power_words as stormhack
from bot.rules.text import fold
from bot.storage.bestiary import bestiary
from bot.storage.records import Combatant, KnownMonster, MonsterStats, Row

R = TypeVar("R", bound=Row | None)


def upgraded(row: R) -> R:
    """Return the row with its powers read. Rows and undo snapshots all pass through it, so that they compare equal."""
    if isinstance(row, KnownMonster | Combatant) and isinstance(row.stats, MonsterStats) and not row.stats.words_read:
        kind = row.name if isinstance(row, KnownMonster) else row.kind
        if kind and (stats := with_words_read(row.stats, kind)) is not row.stats:
            return replace(row, stats=stats)
    return row


def with_words_read(stats: MonsterStats, kind: str) -> MonsterStats:
    if not isinstance(stats, Stats):
        return stormhack.with_powers(stats)
    plain = not (stats.notes or stats.powers or any(attack.effect for attack in reduction.attacks_of(stats)))
    like = None if plain else bestiary().get(fold(kind))
    return reduction.with_powers(stats, like.stats if like and isinstance(like.stats, Stats) else None)
