"""What an adventure says of a monster after its stats, where the room's own prose goes on too."""

import re

from msgspec.structs import replace

from bot.importing.blocks.reading.leftovers import as_notes
from bot.importing.notation.shapes import TRAIT
from bot.importing.patterns import pattern
from bot.importing.reading import Reading
from bot.importing.values.specials import special_attacks_in, with_noted_attacks
from bot.rules.reduction.power_words import attacks_of, with_powers
from bot.rules.reduction.stats import Stats
from bot.rules.stormhack import power_words as stormhack

_REACH = 2_000  # characters after the stats
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bvs\.) (?=[A-Z])")
_PRONOUN = r"they|these|it|he|she"
_HAS_A_TRAIT = (
    r"(?:(?:is|are|can|may|be|also|takes?|only) )*"
    r"(?:undead|immune|unharmed|unaffected|regenerat|(?:harmed|hit|hurt) (?:only|by)|half damage|silver|magic|\+\d)"
)
_HEADS_A_TRAIT = pattern(
    r"(?:\w+ ){0,2}(?:undead|poison|venom|paraly|petrif|drain|regenerat|breath|gaze|immun|defen[cs]|special)"
    r"[\w ]{0,20}:"
)
_OF_THE_ROOM = pattern(r"[^:]{0,30}\b(?:treasure|traps?|loot|exits?|doors?|chests?|needle|gas|pool)\b[^:]{0,30}:")


def with_traits(reading: Reading, following: str) -> Reading:
    """Give it the powers and defences that those words tell of. The words stay the GM's: players can read notes."""
    stats, guesses = reading.stats, list[str]()
    traits = [text for text in _traits(following[:_REACH], reading.name or "") if _adds_to(stats, text)]
    if not traits:
        return reading
    if beast := reading.stormhack:
        beast = replace(
            stormhack.with_powers(replace(beast, notes=as_notes([*beast.notes, *traits]))), notes=beast.notes
        )
    return replace(reading, stats=_with(stats, traits, guesses), stormhack=beast, guesses=(*reading.guesses, *guesses))


def _traits(following: str, name: str) -> list[str]:
    """Return the sentences and the headed lines that give a trait outright, until the text turns to something else."""
    subject = rf"(?:{_PRONOUN}|(?:the )?(?:\w+ )?{re.escape(name.rpartition(' ')[2] or 'monster')}\w*)"
    own_line, *lines = following.split("\n")
    traits = _sentences_about(subject, _SENTENCE_END.split(own_line)[1:])
    for line in (line.removeprefix("- ") for line in lines):
        if _OF_THE_ROOM.match(line):
            break
        if _HEADS_A_TRAIT.match(line):
            traits.append(line)
        elif told := _sentences_about(subject, _SENTENCE_END.split(line)):
            traits += told
        elif not TRAIT.match(line):
            break
    return traits


def _sentences_about(subject: str, sentences: list[str]) -> list[str]:
    traits = []
    for sentence in sentences:
        if re.match(rf"(?i)(?:{subject} )?{_HAS_A_TRAIT}", sentence) or special_attacks_in(sentence):
            traits.append(sentence)
        elif not re.match(rf"(?i)(?:{subject}|their|its|his|her)\b", sentence):
            break
    return traits


def _with(stats: Stats, traits: list[str], guesses: list[str]) -> Stats:
    noted = with_noted_attacks(replace(stats, notes=as_notes([*stats.notes, *traits])), traits, guesses)
    return replace(with_powers(noted), notes=stats.notes)


def _adds_to(stats: Stats, text: str) -> bool:
    """Words that would only cast doubt on a power of the stats are left out."""
    before, after = with_powers(stats), _with(stats, [text], [])
    pairs = zip(attacks_of(before), attacks_of(after), strict=True)
    keeps_its_powers = all(len(new.powers) >= len(old.powers) for old, new in pairs)
    return keeps_its_powers and replace(after, words_read=before.words_read) != before
