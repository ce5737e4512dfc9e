"""What an adventure says of a monster after its stats, where the room's own prose goes on too."""

import re

from msgspec.structs import replace

from bot.importing.blocks.reading.leftovers import as_notes
from bot.importing.notation.shapes import TRAIT
from bot.importing.patterns import pattern
from bot.importing.reading import Reading
from bot.importing.values.specials import special_attacks_in, with_noted_attacks
from bot.rules.reduction.power_words import with_powers
from bot.rules.reduction.stats import Stats

_REACH = 2_000  # characters after the stats
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bvs\.) (?=[A-Z])")
_ABOUT_IT = pattern(
    r"(?:they|their|these|its?|he|she|his|her)\b",
    r"(?:undead|immun|unharmed|regenerat|only|can only|harmed|hit only|takes half|half damage|silver|\+\d)",
)
_OF_THE_ROOM = pattern(r"[^:]{0,30}\b(?:treasure|traps?|loot|exits?|doors?|chests?|needle|gas|pool)\b[^:]{0,30}:")


def with_traits(reading: Reading, following: str) -> Reading:
    """Add the sentences that give it a power or a defence. The rest stay the GM's, since players can read notes."""
    stats, guesses = reading.stats, list[str]()
    kept = [text for text in _passages(following[:_REACH], reading.name or "") if _changes(stats, text)]
    if not kept:
        return reading
    stats = with_noted_attacks(replace(stats, notes=as_notes([*stats.notes, *kept])), kept, guesses)
    beast = reading.stormhack and replace(reading.stormhack, notes=as_notes([*reading.stormhack.notes, *kept]))
    return replace(reading, stats=stats, stormhack=beast, guesses=(*reading.guesses, *guesses))


def _passages(following: str, name: str) -> list[str]:
    """Return the sentences and the lines below the stats, as far as the first that is about something else."""
    own_line, *lines = following.split("\n")
    passages = []
    for sentence in _SENTENCE_END.split(own_line)[1:]:
        if not _is_about_it(sentence, name):
            break
        passages.append(sentence)
    for line in (line.removeprefix("- ") for line in lines):
        if _OF_THE_ROOM.match(line) or not (TRAIT.match(line) or _is_about_it(line, name)):
            break
        passages.append(line)
    return passages


def _is_about_it(sentence: str, name: str) -> bool:
    names_it = name and re.match(rf"(?i)(?:the )?(?:\w+ )?{re.escape(name.rpartition(' ')[2])}", sentence)
    return bool(_ABOUT_IT.match(sentence) or names_it or special_attacks_in(sentence))


def _changes(stats: Stats, text: str) -> bool:
    noted = with_powers(with_noted_attacks(replace(stats, notes=as_notes([*stats.notes, text])), [text], []))
    return replace(noted, notes=(), words_read=False) != replace(with_powers(stats), notes=(), words_read=False)
