"""Reading a monster's notes for its nature and its regeneration."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from bot.rules.conditions import condition_named
from bot.rules.nature import DRAIN, EVERYTHING, MAGIC, NON_MAGICAL, UNDEAD_IMMUNITIES, Nature, take_sources
from bot.rules.powers.amounts import average
from bot.rules.powers.phrases import plain
from bot.rules.powers.power import DICE, Power, Regrow, When, Whom

REGENERATION = "regeneration"
_RISES = "2d6"
_HARMED = r"(?:harmed|hit|hurt|damaged|affected|struck|wounded|injured)"
_LIST = r"([^.;:()]+)"
_ONLY = re.compile(
    rf"(?:{_HARMED} only|only (?:be )?{_HARMED}) (?:by|with) {_LIST}"
    rf"|(?:unharmed by|immune to) (?:all|every)[a-z ]* (?:but|except) {_LIST}"
    r"|((?:(?:silver|magic\w*|\+\d|or|and|better)[ /]+)+)(?:weapons? (?:\w+ ){0,2}|(?<=[rc] ))to (?:hit|harm)"
    r"|only ((?:(?:silver|magic\w*|\+\d|or|and|weapons?) )+)(?:can )?(?:hit|harm|hurt)"
)
_ORDINARY_WEAPONS = re.compile(
    r"(?:immune to|unharmed by) (?:normal|non-?magic\w*|mundane|ordinary) (?:weapons|attacks|damage)"
    r"|mundane damage immun"
)
_IMMUNE = re.compile(rf"(?<!not )(?:immune to|immunity to|immunities:|immune:|unharmed by|unaffected by) {_LIST}")
_HALF = re.compile(rf"half damage from {_LIST}")
_IS = r"(?:they are|these are|(?:it|he|she) is)"
_UNDEAD = re.compile(rf"(?:^|[.,;(] ?)(?:(?:type: )?undead(?: immunities| traits)?(?:$|[.,;:)])|{_IS} undead\b)")
_REGENERATES = re.compile(r"(?<!not )(?<!no )(?<!non-)\bregenerat")
_SLOWLY = re.compile(
    r"regenerat\w*[ :(]+[\dd+]+(?: ?(?:hp|(?:hit )?points?))?[ ,(]*"
    r"(?:per |each |every |an? |/ ?)(?:turn|hour|day|week)\b"
)
_RATE = re.compile(
    rf"({DICE}|\b[1-9]\d{{0,2}}) ?(?:hp|hit points?|points?|(?=/|per |a round|each ))"
    rf"|regenerat\w+[ :(]+({DICE}|[1-9]\d{{0,2}})\b(?! rounds)"
)


def passages(notes: Iterable[str]) -> list[str]:
    """Split notes where a heading such as `Poison:` begins."""
    return [part for note in notes for part in re.split(r"(?<=[.;]) (?=[A-Z][A-Za-z ]{2,25}:)", note)]


def under_heading(notes: Iterable[str], word: str) -> str:
    """Return what follows a heading that has this word in it."""
    parted = (passage.partition(":") for passage in passages(notes))
    return next(
        (text.strip() for heading, _, text in parted if word.lower() in heading.lower() and len(heading) < 30), ""
    )


def immunity_named(words: str) -> str:
    """Return the immunity that the words name, or nothing."""
    words = re.sub(r"(?:-based)?(?: (?:spells?|attacks?|effects?|damage))?$|^(?:all|most) ", "", words.strip())
    if ordinary := re.match(r"(?:non-? ?magic(?:al)?|normal|mundane) (.+)", words):
        sources, rest = take_sources(ordinary[1])
        return NON_MAGICAL + sources[0] if sources and not rest else ""
    if condition := condition_named(words):
        return condition.cause
    sources, rest = take_sources(words)
    return sources[0] if sources and not rest else DRAIN if re.fullmatch(r"(?:energy |level )?drain", words) else ""


def items(text: str) -> list[str]:
    return [item for item in re.split(r" ?(?:[,/&]|\b(?:and|or)\b) ?", text) if item.strip()]


def merged(old: tuple[str, ...], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *new)))[:40]


def with_kind(nature: Nature, kind: str) -> Nature:
    immune = merged(nature.immune, UNDEAD_IMMUNITIES) if kind == "undead" else nature.immune
    return replace(nature, kinds=merged(nature.kinds, [kind]), immune=immune)


def _sources(text: str) -> list[str]:
    """Return the sources that open a list, which ends where its words turn to something else."""
    found: list[str] = []
    for item in items(re.sub(r"\+\d|\bspells?\b", MAGIC, text)):
        sources, rest = take_sources(item)
        if set(rest.split()) - {"weapon", "weapons", "attacks", "better", "extreme", "by", "a"}:
            break
        found += sources
    return found


def read_nature(notes: Iterable[str], nature: Nature) -> Nature:
    for text in map(plain, passages(notes)):
        if _UNDEAD.search(text):
            nature = with_kind(nature, "undead")
        only = [source for found in _ONLY.finditer(text) for source in _sources(found[found.lastindex or 0])]
        if not only and _ORDINARY_WEAPONS.search(text):
            only = ["silver", MAGIC] if "silver" in text else [MAGIC]
        immune = [word for found in _IMMUNE.finditer(_ONLY.sub(".", text)) for word in _immunities(found[1])]
        half = [
            w for found in _HALF.finditer(text) for w in ([EVERYTHING] if found[1][:3] == "all" else _sources(found[1]))
        ]
        nature = replace(
            nature, only=merged(nature.only, only), immune=merged(nature.immune, immune), half=merged(nature.half, half)
        )
    return nature


def _immunities(text: str) -> list[str]:
    return [word for item in items(text) if (word := immunity_named(item))]


def read_regeneration(notes: Iterable[str]) -> Power | None:
    """Read `regenerates 3 hp a round`. One that fire or acid stops is a troll's, and rises when it is out."""
    about = ". ".join(text for text in map(plain, passages(notes)) if "regenerat" in text)
    if not (start := _REGENERATES.search(about)):
        return None
    if _SLOWLY.search(about):
        return None
    about = about[about.rfind(".", 0, start.start()) + 1 :]
    rate = _RATE.search(about, max(0, about.find("regenerat")))
    delay = re.search(r"after (\d{1,2}) rounds?|\b(\d{1,2}) rounds? after", about)
    unless = r"\b(?:except|unless|until|not|cannot|but|stop(?:s|ped)?|prevents?)\b"
    clauses = (
        clause for clause in re.split(r"[.;]|, (?=immun|unharm|resist|harmed)", about) if re.search(unless, clause)
    )
    said = take_sources(" ".join(clauses)).sources
    stopped_by = tuple(source for source in said if source in ("fire", "acid", "silver"))
    rises = re.search(rf"(?:ris\w+|again)(?: \w+){{0,2}} ({DICE}|[1-9]\d?) rounds", about)
    regrow = Regrow(
        min(999, max(1, average(rate[1] or rate[2]))) if rate else 1,
        int(delay[1] or delay[2]) if delay else 0,
        stopped_by,
        rises[1] if rises else _RISES if {"fire", "acid"} & set(stopped_by) else None,
    )
    return Power(REGENERATION, when=When.ROUND, whom=Whom.SELF, follows=(regrow,))
