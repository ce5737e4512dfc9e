"""Our own stat lines, where `AT3` is damage and `MV4` is spaces."""

import re
from contextlib import suppress

from msgspec.structs import replace

from bot.importing.blocks.finding.block import Block
from bot.importing.blocks.reading.leftovers import as_notes
from bot.importing.conversion import afflictions_in
from bot.importing.corrections import gives, left_out
from bot.importing.reading import AcScale, Reading
from bot.importing.values.armour import descending
from bot.rules.reduction import statline as reduction
from bot.rules.reduction.stats import Attack, HitDice, Stats, default_monster
from bot.rules.refusal import Refusal, quoted
from bot.rules.stormhack import statline as stormhack
from bot.rules.stormhack.stats import BeastStats

_FLAGS = re.IGNORECASE | re.ASCII
_SENTENCE_END = re.compile(r"\. (?=[A-Z][a-z]* [a-z])(?!Inflict)")
_MOST_TRAILING_WORDS = 6
_AT_PER_TOKEN = 4
_USUAL_IN_STORMHACK = {"ac": r"\d", "hd": r"\d+", "damage": "[123]"}
_LIKE_INCHES, _LIKE_FEET = 9, 30  # the least MV that looks so, rather than like spaces
_READ_AS_OURS = "I read this as a Tallystick stat line, where AT is damage and MV is 10-foot spaces."


def read_own_line(line: str, last_value: int, scale: AcScale | None) -> Reading | None:
    """`last_value` is where the last labelled value starts; a remark or the next name may follow it."""
    end = _SENTENCE_END.search(line, last_value) if re.search(r"(?i)\bAC\d|inflict", line) else None
    if end and (own := _stormhack(line[: end.start()], scale, as_notes([line[end.end() :]]))):
        return own
    cuts = [space.start() for space in re.finditer(" ", line) if space.start() > last_value][:_MOST_TRAILING_WORDS]
    for cut in [len(line), *reversed(cuts)]:
        stats, rest = line[:cut].rstrip(" )"), line[cut:].strip()
        if rest and not (rest[0].isalpha() and re.search(r"\b(?:AT|MV)\d", stats, _FLAGS)):
            continue
        if reading := _reduction(stats, scale) or _stormhack(stats, scale):
            return replace(reading, guesses=(*reading.guesses, f"I left {quoted(rest)} unread.")) if rest else reading
    if re.search(r"(?<![#\w])(?<!# )AT\d", line) and not re.search(
        r"\d[-d]\d.*\d[-d]\d|\bD\b|\bD\d+[-d]\d|AT\d*d\d|dam|dmg|\(", line, _FLAGS
    ):
        reduction.read_monster(line)  # meant as ours, so its refusal says best what is wrong
    return None


def may_be_stormhack(block: Block, source: str) -> bool:
    """Tell a block of just AC, HD and Damage, in whole numbers of StormHack's usual size."""
    has_no_more = block.fields.keys() - {"count", "special", "defences"} == _USUAL_IN_STORMHACK.keys()
    fit = all(re.fullmatch(usual, block.value(stat)) for stat, usual in _USUAL_IN_STORMHACK.items())
    return has_no_more and fit and gives(source, "damage") and not afflictions_in(block.value("special"))


def as_stormhack(block: Block, notes: tuple[str, ...], scale: AcScale | None) -> Reading | None:
    return _stormhack(f"AC{block.value('ac')} HD{block.value('hd')} Damage {block.value('damage')}", scale, notes)


def _reduction(line: str, scale: AcScale | None) -> Reading | None:
    # `AC 6, HD 2, MV 12` would scan too, but only we write AT or TH, or close every number up to its label.
    closed_up = not re.search(r"[a-z][ :=]+-?\d|[\['\"]", line, _FLAGS)
    if not (closed_up or gives(line, "at|th") or "shield" in line.lower()):
        return None
    with suppress(Refusal):
        stats = reduction.read_monster(line)
        may_be_published = not closed_up or (stats.mv >= _LIKE_INCHES and not gives(line, "th"))
        if stats.mv >= _LIKE_FEET and not gives(line, "at|th"):
            return None
        guesses = (_READ_AS_OURS,) if may_be_published and gives(line, "at|mv|move") else ()
        defaults = left_out(line)
        if stats.ac is None or "AC" in defaults or "[" in line:
            return Reading(None, "1", stats, defaults, guesses)
        assumed = scale is None and stats.ac > 10 and bool(defaults)
        scale = scale or (AcScale.FROM_20 if assumed else AcScale.DESCENDING)
        return Reading(None, "1", replace(stats, ac=descending(stats.ac, scale)), defaults, guesses, scale, assumed)
    return None


def _stormhack(line: str, scale: AcScale | None, notes: tuple[str, ...] = ()) -> Reading | None:
    # A published block spaces its AC and HD too, and its flat damage is hit points.
    is_laid_out_as_ours = gives(line, "damage") and not re.search(r"[,;]|dmg", line, _FLAGS)
    if not (re.search(r"inflicts?\b", line, _FLAGS) or (is_laid_out_as_ours and scale in (None, AcScale.FROM_0))):
        return None
    with suppress(Refusal):
        beast = stormhack.read_monster(line)
        beast = replace(beast, notes=notes or beast.notes)
        defaults = (*(() if gives(line, "ac") else ("AC",)), "TH", "MV", "SV", "ML")
        guess = "I read this as a StormHack stat line, where AC counts up from 0 and Damage is tokens."
        guess += "" if beast.inflicts else " If it is classic, switch the AC scale."
        return Reading(None, "1", _to_reduction(beast), defaults, (guess,), AcScale.FROM_0, stormhack=beast)
    return None


def _to_reduction(beast: BeastStats) -> Stats:
    attack = Attack(beast.damage * _AT_PER_TOKEN, effect=", ".join(beast.inflicts)[:200])
    monster = default_monster(HitDice(beast.hd, sides=beast.sides))
    return replace(monster, ac=descending(beast.ac, AcScale.FROM_0), routines=((attack,),), notes=beast.notes)
