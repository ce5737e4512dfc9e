"""Reading a monster's words into its powers and nature."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.nature import Nature
from bot.rules.powers.notes import REGENERATION, passages, read_nature, read_regeneration, under_heading, with_kind
from bot.rules.powers.power import MOST_POWERS, Power
from bot.rules.powers.reading import HUG, phrases_of, read_action, read_hit
from bot.rules.reduction.stats import Attack, Stats

_HEADINGS = re.compile(r"poison|venom|paraly|petrif|(?:energy|level) drain", re.IGNORECASE)
_ACTIONS = re.compile(r"\b(breath|gaze)\b", re.IGNORECASE)
_BY_SIGHT = re.compile(r"\b(?:gaze|looks?|looking|sees?|seeing|sight|hears?)\b", re.IGNORECASE)
_DEFENSIVE = re.compile(r"immun|resist|unharmed|unaffected", re.IGNORECASE)


def with_powers(stats: Stats, like: Stats | None = None) -> Stats:
    """Read the words of any stats into data. Stats that were read before, or have no words, come back as they are.

    `like` is the bestiary's monster of the same name. Where the words are its words, its data is taken, since that
    says more than they do.
    """
    if stats.words_read:
        return stats
    if like and like.words_read and _same_words(stats, like):
        return _borrowed(stats, like)
    return _read(stats) if stats.notes or stats.powers or any(attack.effect for attack in attacks_of(stats)) else stats


def inheriting(stats: Stats, like: Stats) -> Stats:
    """Give a block that has been read whatever it is silent on, of its namesake's nature and powers."""
    own, theirs = attacks_of(stats), [attack for attack in attacks_of(like) if attack.powers]
    if own and theirs and not any(attack.powers or attack.effect for attack in own):
        everywhere = len(theirs) == len(attacks_of(like))
        for giver in theirs:
            named = [attack for attack in own if attack.name and attack.name == giver.name]
            for power in giver.powers:
                carriers = paws(stats) if power.hits > 1 else attacks_of(stats) if everywhere else named or own[-1:]
                names = {(attack.name, attack.damage) for attack in carriers}
                stats = _giving(stats, [a for a in attacks_of(stats) if (a.name, a.damage) in names], power)
    stats = with_attacks(stats, partial(_sparing_as, theirs))
    after = replace(stats, nature=inherited_nature(stats.nature, like.nature), powers=stats.powers or like.powers)
    return after if after == stats and own == attacks_of(stats) else replace(after, words_read=True)


def inherited_nature(own: Nature, like: Nature) -> Nature:
    nature = Nature(**{name: getattr(own, name) or getattr(like, name) for name in Nature.__struct_fields__})
    return with_kind(nature, "undead") if "undead" in set(nature.kinds) - set(own.kinds) else nature


def _sparing_as(givers: list[Attack], attack: Attack) -> Attack:
    """A ghoul's paralysis spares elves, though a short block does not say so."""
    spared = {power.name: power.spares for giver in givers for power in giver.powers}
    powers = (replace(power, spares=power.spares or spared.get(power.name, ())) for power in attack.powers)
    return replace(attack, powers=tuple(powers))


def attacks_of(stats: Stats) -> list[Attack]:
    return [attack for routine in stats.routines for attack in routine]


def with_attacks(stats: Stats, change: Callable[[Attack], Attack]) -> Stats:
    return replace(stats, routines=tuple(tuple(map(change, routine)) for routine in stats.routines))


def unapplied(attack: Attack) -> str:
    """Return the words of an attack that are not one of its powers, and so are the GM's to apply."""
    applied = {power.effect for power in attack.powers}
    return (
        ", ".join(phrase for phrase in phrases_of(attack.effect) if phrase not in applied) if applied else attack.effect
    )


def paws(stats: Stats) -> list[Attack]:
    """Return the attacks that a hug can follow: the first that a routine makes twice."""
    pairs = (attack for routine in stats.routines for attack in routine if routine.count(attack) > 1)
    return [*pairs][:1]


def _same_words(stats: Stats, like: Stats) -> bool:
    def attacks(one: Stats) -> set[tuple[str, str]]:
        return {(attack.name, attack.effect) for attack in attacks_of(one)}

    powers = {(power.name, power.effect) for power in like.powers}
    known = all((power.name, power.effect) in powers for power in stats.powers)
    return known and stats.notes == like.notes and attacks(stats) == attacks(like)


def _borrowed(stats: Stats, like: Stats) -> Stats:
    powers = {(attack.name, attack.effect): attack.powers for attack in attacks_of(like)}
    stats = with_attacks(stats, lambda attack: replace(attack, powers=powers[attack.name, attack.effect]))
    xp_value = like.xp_value if stats.hd == like.hd else 0
    return replace(stats, powers=like.powers, nature=like.nature, xp_value=xp_value, words_read=True)


@lru_cache(maxsize=128)
def _read(stats: Stats) -> Stats:
    notes = stats.notes
    hugs = [f"{power.name} {power.effect}" for power in stats.powers if HUG.search(power.name)]
    hugs += [phrase for passage in passages(notes) for phrase in _hug_phrases(passage)]
    read = with_attacks(stats, lambda attack: replace(attack, powers=attack.powers or _hit_powers(attack, notes)))
    read = _with_hug(_with_headings(read), hugs)
    hugging = any(power.hits > 1 for attack in attacks_of(read) for power in attack.powers)
    powers = [
        power if power.applies else read_action(power.name, power.effect, under_heading(notes, _last_word(power.name)))
        for power in stats.powers
        if not (hugging and HUG.search(power.name))
    ]
    for heading, _, text in (passage.partition(":") for passage in passages(notes)):
        action = _ACTIONS.search(heading) if text and len(heading) < 30 and not _DEFENSIVE.search(heading) else None
        if action and not any(action[1].lower() in power.name.lower() for power in powers):
            power = read_action(action[1].lower(), "", f"{heading} {text}")
            powers += [power] if power.applies else []
    regeneration = read_regeneration(notes)
    powers += [regeneration] if regeneration and all(power.name != REGENERATION for power in powers) else []
    read = replace(
        read,
        powers=tuple(powers[:MOST_POWERS]),
        nature=read_nature((*notes, *_defences_among_attacks(stats)), stats.nature),
    )
    return stats if read == stats else replace(read, words_read=True)


def _defences_among_attacks(stats: Stats) -> list[str]:
    """Return words such as `requires silver to hit`, which a short block puts after the damage."""
    return [
        attack.effect for attack in attacks_of(stats) if re.search(r"(?i)\b(?:requires?|needs?|only)\b", attack.effect)
    ]


def _last_word(name: str) -> str:
    return "breath" if "breath" in name.lower() else name.rpartition(" ")[2] or "power"


def _hug_phrases(passage: str) -> list[str]:
    return [passage[found.start() :] for found in HUG.finditer(passage)]


def _hit_powers(attack: Attack, notes: tuple[str, ...]) -> tuple[Power, ...]:
    powers: dict[str, Power] = {}
    for phrase in phrases_of(attack.effect):
        heading = _HEADINGS.search(phrase)
        power = read_hit(phrase, under_heading(notes, heading[0]) if heading else "")
        if power and power.hits == 1:
            powers.setdefault(power.name, power)
    return tuple(powers.values())[: limits.ROUTINES]


def _with_headings(stats: Stats) -> Stats:
    """Give what a note such as `Poison: death in 1 turn` describes to the attack that it names, or else the last."""
    for heading, _, text in (passage.partition(":") for passage in passages(stats.notes)):
        found, attacks = _HEADINGS.search(heading), attacks_of(stats)
        if (
            not (found and text and attacks)
            or len(heading) >= 30
            or _DEFENSIVE.search(heading)
            or _ACTIONS.search(heading)
        ):
            continue
        power = None if _BY_SIGHT.search(text) else read_hit(heading, text)
        elsewhere = [attack.effect for attack in attacks] + [f"{one.name} {one.effect}" for one in stats.powers]
        if power and not any(found[0].lower() in words.lower() for words in elsewhere):
            named = [attack for attack in attacks if attack.name and attack.name in f"{heading} {text}".lower()]
            stats = _giving(stats, named or attacks[-1:], power)
    return stats


def _with_hug(stats: Stats, phrases: list[str]) -> Stats:
    phrases += [phrase for attack in attacks_of(stats) for phrase in phrases_of(attack.effect) if HUG.search(phrase)]
    hug = next(filter(None, map(read_hit, phrases)), None)
    return _giving(stats, paws(stats), hug) if hug else stats


def _giving(stats: Stats, carriers: list[Attack], power: Power) -> Stats:
    def carrying(attack: Attack) -> Attack:
        has_it = any(other.name == power.name for other in attack.powers) or len(attack.powers) >= MOST_POWERS
        return replace(attack, powers=(*attack.powers, power)) if attack in carriers and not has_it else attack

    return with_attacks(stats, carrying)
