"""A check on the finished reading, made apart from it: a number in the block that it does not explain is a warning."""

import re
from collections.abc import Sequence

from bot.importing.blocks.finding.block import Block
from bot.importing.blocks.finding.extents import core_length
from bot.importing.blocks.finding.fields import Field
from bot.importing.blocks.finding.steps import Finds
from bot.importing.dictionary import is_a_creature
from bot.importing.doubts import Taken
from bot.importing.notation.classes import CLASS_CODE, LEVEL
from bot.importing.notation.shapes import END_OF_STATS, HIT_DICE, HIT_POINTS
from bot.importing.notation.told import told
from bot.importing.notation.vocabulary import LISTS
from bot.importing.patterns import either, pattern
from bot.importing.values.attack_words import LEADER, STRIKER, WEAPON
from bot.importing.values.brackets import masked
from bot.importing.values.rolls import NUMBER_WORD, ROLL, rolls_left_out
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import quoted
from bot.rules.text import one_line

# A number of hit points or coins, a level or a page is known, and of no use.
_OF_NO_USE = rf"(?i:\d+ ?(?:{HIT_POINTS}|xp|[csegp]p)\b|\b(?:pg?|page)\.?:? ?\w*\d+)|{LEVEL.pattern}"
_A_NUMBER = pattern(r"\d", rf"\b(?:{NUMBER_WORD}) (?:[a-z]+ )?{STRIKER}")
_NEXT_NAME = r"[,;] [^,;]*[:,] | \d[\dd-]* [A-Z][a-z][^,;\d]*,? "
_UNKNOWN_FIRST = re.compile(r"(?:: |[(\[\n])((?:[A-Z]{2,3}:? ?[-+]?\d\d?[,;\n ] ?)+)\Z")  # `Newt: CA 5, HD 2`
_NAMES = {
    "ac": "AC",
    "hd": "HD",
    "thac0": "THAC0",
    "bonus": "the attack bonus",
    "attacks": "the attack",
    "damage": "damage",
    "move": "movement",
    "save": "the save",
    "morale": "Morale",
}
_A_LEADER = pattern(rf"{LEADER.pattern}[^.;()]{{0,20}}?{HIT_DICE.pattern}")
_A_COMPANION = pattern(
    rf"\b[a-z-]+ \((?:{HIT_DICE.pattern}|(?-i:{CLASS_CODE.pattern})(?=,))(?:, [^()]*)?\)"
)  # `ogre (HD 4, hp 9)`


def unexplained(block: Block, stats: Stats, guesses: Sequence[str]) -> list[str]:
    """Return a warning for each number among the stats that was not used, unless one of the guesses took it."""
    again = [given.value for given in block.repeats if given.label.stat in block.stats - {"move"}]
    # The speeds after the first are for flying or swimming, unless only a space parts them.
    spare = [_left_over(given, block) for given in block.fields.values() if given.label.stat in block.stats - {"move"}]
    spare += re.findall(r"^\d+ \d+\S*", block.value("move"))
    spare += [_clauses_after(block.fields["points"], block)] if "points" in block.fields else []
    spare += _UNKNOWN_FIRST.findall(block.lead)
    clauses = (" ".join(clause.split()).strip(" ;.|,:([") for clause in [*again, *spare, *block.strays])
    taken = [re.escape(guess.words) for guess in guesses if isinstance(guess, Taken)]
    unread = [clause for clause in clauses if _A_NUMBER.search(re.sub(either(*taken, _OF_NO_USE), "", clause))]
    warnings = [f"I left {quoted(clause)} unread." for clause in unread]
    for stat, given in block.fields.items():
        if given.label.misspelt and stat in _NAMES:
            warnings.append(f"I took {quoted(given.label.misspelt)} for a label of {_NAMES[stat]}.")
        if given.in_prose and stat in _NAMES and not next(iter(block.fields.values())).in_prose:
            warnings.append(f"I took {_NAMES[stat]} {quoted(given.value)} from a sentence after the stats.")
    return warnings + _hit_dice_in_doubt(block, stats) + _attacks_unexplained(block, stats)


def _reach(block: Block) -> int:
    """Return where a block's own text may begin. With no hit dice among its stats, its level is in the text above."""
    return block.start if "hd" in block.fields else block.start - len(block.lead.rpartition("\n\n")[2])


def others_told_of(source: str) -> list[str]:
    """Return a warning for a leader or a companion whose own stats are only told of."""
    companions = (one for one in _A_COMPANION.finditer(source) if "," in one[0] or is_a_creature(one[0].split()[0]))
    leader = _A_LEADER.search(source) or next(companions, None)
    return [f"I made no monster of {quoted(one_line(leader[0]))}; add it by itself."] if leader else []


def passed_over(finds: Finds) -> list[str]:
    """Return a warning for each block that was not read, and each other line that tells of hit dice and armour."""
    text, blocks = finds.text, finds.blocks
    lines = [
        line[0]
        for line in re.finditer(".+", text)
        if not any(_reach(block) < line.end() and line.start() < block.end for block in blocks)
    ]
    told_of = [line for line in lines if told("hd", line) and told("ac", line) and not _A_LEADER.search(line)]
    above = text[: _reach(blocks[0])].rpartition("\n\n")[0]
    return [
        *(f"I made no monster of {quoted(one)}; if it is one, paste it by itself." for one in finds.others + told_of),
        *([] if told_of else others_told_of(above)),
    ]


def _hit_dice_in_doubt(block: Block, stats: Stats) -> list[str]:
    """Check the hit dice by what follows them, and by the hit points, of which each die gives from 1 to about 12."""
    if (plus := re.search(r" (\+\d)$", block.value("hd"))) and WEAPON.match(block.value("strikes")):
        return [f"I took the {plus[1]} as part of HD, and not as a magic weapon's."]
    printed = block.value("points")
    points = [int(number) for number in re.findall(r"\d{1,4}", masked(printed))]
    if not points or "hd" not in block.fields or re.search(r"[(/a-z]", printed):
        return []
    least, most = stats.hd.count + min(0, stats.hd.bonus), 12 * stats.hd.count + abs(stats.hd.bonus)
    return [] if least <= max(points) <= most else [f"{max(points)} hit points don't fit its hit dice; check HD."]


def _left_over(given: Field, block: Block) -> str:
    """Return what follows a value's own numbers, as far as the next field or the end of the sentence."""
    core = 0 if given.label.stat in LISTS else core_length(given.value, given.label.stat)
    return (given.value[core:] if core else "") + _clauses_after(given, block)


def _clauses_after(given: Field, block: Block) -> str:
    is_among_the_stats = given.end < block.end and "\n" not in given.after and ROLL.search(given.after)
    after = (
        given.after if is_among_the_stats and not block.a_label_a_line else END_OF_STATS.split(masked(given.after))[0]
    )
    is_the_next_heading = re.fullmatch(_NEXT_NAME if given.end == block.end else r"[,;] [^,;]*: ", after)
    return "" if is_the_next_heading else given.after[: len(after)]


def _attacks_unexplained(block: Block, stats: Stats) -> list[str]:
    """Name the dice in a further list of attacks that was not the one read, or among the special attacks."""
    attacks = [attack for routine in stats.routines for attack in routine]
    dealt = {attack.damage for attack in attacks}
    kept = " ".join([*(attack.effect for attack in attacks), *(power.effect for power in stats.powers)])
    others = (block.value(stat) for stat in ("strikes", "missiles"))
    warnings = [f"I left {quoted(listed)} out of AT." for listed in others if rolls_left_out(listed, dealt, kept)]
    if re.search(rf"(?i:{WEAPON.pattern})[^,;]{{0,20}}\d[-d]\d", block.value("special")):
        warnings.append("A weapon's damage is among its special attacks; I kept that as a note, and out of AT.")
    return warnings
