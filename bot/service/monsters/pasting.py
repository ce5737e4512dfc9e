"""A pasted stat block, from its preview to the fight or the table's bestiary."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from bot.importing.corrections import hit_dice_in, left_out
from bot.importing.names import name_and_count, singular_name
from bot.importing.reading import AcScale, Reading, Rival, WhichHitDice
from bot.rules import limits
from bot.rules.dice.notation import parse_amount
from bot.rules.record import Record
from bot.rules.reduction.stats import Stats
from bot.rules.refusal import Refusal
from bot.rules.text import creature_name, fold
from bot.service.engine.events.entry import read_entry
from bot.service.engine.events.shared import Changed, MonstersAdded
from bot.service.engine.ruleset import ruleset
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.service.monsters import in_play, saved_monsters
from bot.storage.namesakes import as_published
from bot.storage.records import KnownMonster

UNNAMED = "Monster"
_INHERITED = "I added powers or defences from the bestiary's monster of this name. Another name leaves them out."


class Paste(Record, frozen=True, tag="paste"):
    """A pasted block with the GM's choices, stored so that its preview's buttons outlive a restart."""

    text: str
    name: str = ""
    count: str = ""
    scale: AcScale | None = None
    hd: str | None = None
    stats: str = ""  # the GM's corrections, as a stat line
    rival: int | None = None  # the mark of the creature in the text to which the GM gave the stats
    only: int = 0  # the one monster of several that is wanted, from 1


class Candidate(NamedTuple):
    monster: KnownMonster
    number: str
    reading: Reading
    cautions: tuple[str, ...] = ()  # about the GM's corrections
    replaces: bool = False  # a saved monster, if it is saved


def read(view: TableView, paste: Paste) -> list[Candidate]:
    view.require_gm("paste monsters")
    limits.at_most(len(paste.text), limits.PASTE_LENGTH, "characters in a pasted block")
    rules, candidates, uncorrected = ruleset(view), [], left_out(paste.stats)
    readings = rules.read_paste(paste.text, paste.scale, paste.hd or hit_dice_in(paste.stats))
    readings = [_as_the_rival(readings[0], paste.rival)] if len(readings) == 1 else readings
    given = _names(paste.name, len(readings))
    if len(readings) > 1 and (paste.count or paste.stats):
        raise Refusal(
            f"That text holds {len(readings)} monsters, so one count or correction won't do. Leave those out."
        )
    for reading, own in zip(readings, given, strict=True):
        own, typed_count = name_and_count(own, paste.count)
        count = typed_count or reading.count
        name = (own if count == "1" else singular_name(own)) or reading.name or ""
        if own and typed_count:  # the GM has answered these
            reading = replace(reading, guesses=_apart_from_its_heading(reading))
        whole, inherits = as_published(reading.stats, name)
        if isinstance(whole, Stats) and whole.words_read and not reading.stormhack:
            reading = replace(reading, stats=whole, guesses=(*reading.guesses, *([_INHERITED] if inherits else [])))
        printed = rules.pasted_stats(reading)
        stats = rules.monster_stats(printed, paste.stats, reading.defaults)
        parse_amount(count, "count")
        monster = KnownMonster(creature_name(name or UNNAMED), stats)
        still_defaults = tuple(stat for stat in reading.defaults if stat in uncorrected)
        cautions = rules.line_cautions(printed, stats, paste.stats)
        replaces = view.game.saved.get(fold(monster.name), monster) != monster
        candidates.append(Candidate(monster, count, replace(reading, defaults=still_defaults), cautions, replaces))
    return candidates


def wanted(candidates: list[Candidate], paste: Paste) -> list[Candidate]:
    """Leave out those that the GM gave a count of 0, or all but the one that they chose."""
    if 0 < paste.only <= len(candidates):
        return [candidates[paste.only - 1]]
    return [candidate for candidate in candidates if candidate.number != "0"] or candidates


def _names(text: str, monsters: int) -> list[str]:
    """Return the name that the GM gave to each monster, or nothing for one that keeps its own."""
    if monsters == 1 or not text:
        return [text] * monsters
    given = [name.strip() for name in (text.splitlines() if "\n" in text else re.split("[,;]", text))]
    if len(given) != monsters:
        raise Refusal(
            f"That text holds {monsters} monsters. Give {monsters} names, parted by commas or on lines of their own."
        )
    return given


def name_line(candidate: Candidate) -> str:
    """Return a monster's line among the names of several, with any count that the GM gave there."""
    name = candidate.monster.name
    return name if candidate.number == candidate.reading.count else f"{name} x{candidate.number}"


def _as_the_rival(reading: Reading, mark: int | None) -> Reading:
    """Give the stats to the rival with this mark, if there is one. The reader's own choice becomes a rival."""
    own = Rival(reading.name or UNNAMED, reading.count, reading.heading_guesses)
    by_mark = {rival.mark: rival for rival in (*reading.rivals, own)}
    chosen = by_mark.pop(mark if mark in by_mark else own.mark)
    reading = replace(reading, rivals=tuple(by_mark.values()))
    if chosen is own:
        return reading
    guesses = (*chosen.guesses, *_apart_from_its_heading(reading))
    return replace(reading, name=chosen.name, count=chosen.count, guesses=guesses, heading_guesses=chosen.guesses)


def _apart_from_its_heading(reading: Reading) -> tuple[str, ...]:
    return tuple(guess for guess in reading.guesses if guess not in reading.heading_guesses)


def with_rival(view: TableView, paste: Paste, mark: int) -> Paste:
    offered = read(view, paste)[0].reading.rivals
    if mark != paste.rival and all(rival.mark != mark for rival in offered):
        raise Refusal("The text has changed since that was offered. Tap Edit to give the name.")
    return replace(paste, name="", count="", rival=mark)


def name_lines(view: TableView, paste: Paste) -> list[str]:
    """Return a line for each monster, whichever hit dice one has; or none, if the paste cannot be read."""
    try:
        return list(map(name_line, read(view, paste)))
    except WhichHitDice as question:
        return [] if paste.hd else name_lines(view, replace(paste, hd=question.choices[0]))
    except Refusal:
        return []


def names_carried_over(view: TableView, old: Paste, text: str) -> str:
    """Return the names for a changed text, in which a monster that the GM renamed keeps its new name."""
    given, before, after = (
        name_lines(view, paste) for paste in (old, replace(old, name=""), Paste(text, scale=old.scale))
    )
    if not (given and before and after):
        return ""
    new_names = dict(zip(before, given, strict=True))
    names = given if after == before else [new_names.get(name, name) for name in after]
    return "" if names == after else "\n".join(names)


async def recall(view: TableView, paste_id: int) -> Paste:
    view.require_gm("use a pasted monster")
    if (paste := await view.metadata.get(Paste, paste_id)) is None:
        raise Refusal("That preview is too old. Paste the block again with /monster paste.")
    return paste


async def add(transaction: Transaction, paste_id: int, hidden: bool) -> MonstersAdded:
    paste = await recall(transaction, paste_id)
    in_the_text = read(transaction, paste)
    candidates = wanted(in_the_text, paste)
    others = {one.monster for one in in_the_text} - {one.monster for one in candidates}
    events = (read_entry(logged).event for logged in await transaction.journal.children(paste_id))
    added = [monster for event in events if isinstance(event, MonstersAdded) for monster in event.monsters]
    added = [one for one in added if not any((one.kind, one.stats) == (other.name, other.stats) for other in others)]
    # A name or a stat that has been mended since makes no new monster, but a change of both does.
    if any(one.kind == known.name or one.stats == known.stats for one in added for known, *_ in candidates):
        raise Refusal("Those have been added already. For more, save the monster and use /monster add.")
    transaction.parent = paste_id
    return in_play.add_known(transaction, [(candidate.monster, candidate.number) for candidate in candidates], hidden)


async def save(transaction: Transaction, paste_id: int) -> Changed:
    paste = await recall(transaction, paste_id)
    known = [candidate.monster for candidate in wanted(read(transaction, paste), paste)]
    if any(monster.name == UNNAMED for monster in known) or len({fold(m.name) for m in known}) < len(known):
        raise Refusal("Each monster needs a name of its own to be saved under. Tap Edit to give one.")
    if all(transaction.game.saved.get(fold(monster.name)) == monster for monster in known):
        raise Refusal("That is saved already. /monster add finds it by name.")
    return saved_monsters.keep(transaction, known)
