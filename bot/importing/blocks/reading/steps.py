"""Step 3. The stats of each monster that was found, with a warning for any number that they leave out."""

import re

from msgspec.structs import replace

from bot.importing.blocks.finding.extracts import Extract
from bot.importing.blocks.reading.leftovers import as_notes, remarks
from bot.importing.blocks.reading.own_lines import as_stormhack, read_own_line
from bot.importing.blocks.reading.published import read_published
from bot.importing.blocks.reading.sizes import of_one_size
from bot.importing.blocks.reading.unread import others_told_of, unexplained
from bot.importing.reading import Answers, NoHitDice, Reading, WhichHitDice
from bot.importing.values.experience import printed_xp
from bot.importing.values.specials import with_noted_attacks
from bot.rules.refusal import Refusal

_ONLY_LEADS_IN = re.compile(r"(?i)(?:\nstat(?:istic)?s:?)?[ ·|\n]{0,40}\Z")


def read_stats(extracts: list[Extract], answers: Answers) -> list[Reading]:
    """Read the stats of each. One question about hit dice may be asked, which `answers.hd` then settles."""
    hd = answers.hd
    readings: list[Reading] = []
    questions: list[WhichHitDice] = []
    for extract in extracts:
        try:
            readings.append(_read_one(extract, answers._replace(hd=None)))
        except NoHitDice:
            if not hd or len(extracts) > 1:
                raise
            readings.append(_read_one(extract, answers))
        except WhichHitDice as question:
            questions.append(question)
            if hd:
                sized = extract._replace(block=of_one_size(extract.block, question.choices, hd))
                readings.append(_read_one(sized, answers))
    if len({question.choices for question in questions}) > 1:
        raise Refusal("More than one of those monsters has a range of hit dice. Paste them one at a time.")
    if questions and not hd:
        raise questions[0]
    return readings


def _read_one(extract: Extract, answers: Answers) -> Reading:
    """Read a block as one of our own stat lines, or else as a published one."""
    block, source = extract.block, extract.source
    last_value = max(given.label.end for given in block.fields.values()) - block.start
    line = source[:last_value] + source[last_value:].partition("\n")[0]
    if own := read_own_line(line, last_value, answers.scale):
        return own
    length = max(given.end for given in (*block.fields.values(), *block.repeats)) - block.start
    stats_text, following = source[:length], source[length:]
    heading = _ONLY_LEADS_IN.sub("", extract.heading).rstrip().rpartition("\n\n")[2]
    paragraph = stats_text + following.partition("\n\n")[0]
    reading = read_published(block, heading, paragraph, answers.scale, answers.hd)
    its_remarks = remarks(block, following)
    notes = as_notes([*reading.stats.notes, *its_remarks])
    warnings = [*unexplained(block, reading.stats, reading.guesses), *others_told_of(source)]
    if answers.are_stormhacks and (own := as_stormhack(block, notes, answers.scale)):
        return replace(own, guesses=(*own.guesses, *warnings))
    stats = replace(reading.stats, notes=notes, xp_value=printed_xp(paragraph))
    stats = with_noted_attacks(stats, its_remarks, warnings)
    return replace(reading, stats=stats, guesses=(*reading.guesses, *warnings))
