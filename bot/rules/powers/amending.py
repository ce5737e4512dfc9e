"""Changing a power that a monster has by a few words, such as the `+4` of `poison (+4)`."""

import re

from msgspec.structs import replace

from bot.rules.powers.phrases import Facts, facts_in, says_too_much
from bot.rules.powers.power import Consequence, Hurt, Inflict, Kill, Power


def amended(old: Power, new: Power, words: str) -> Power:
    """Change only what these words, which gave `new`, speak of: `poison (+4)` is the same poison, more easily saved."""
    facts = facts_in(words)
    says_another_thing = facts.death or facts.conditions or facts.levels or facts.healing or facts.unknown
    if not (words and old.follows) or says_too_much(words) or (not new.applies and says_another_thing):
        return new
    new = replace(new, spares=new.spares or (() if "elves" in words.lower() else old.spares), reach=old.reach)
    counted = facts if facts.uses or facts.chance or facts.frequency else old
    new = replace(new, uses=counted.uses, chance=counted.chance)
    harms_otherwise = (facts.harm or facts.sources) and [type(one) for one in old.follows] != [Hurt]
    if says_another_thing or harms_otherwise or facts.conditional or (facts.save == "death" and not facts.harm):
        return new
    follows = new.follows if facts.harm else tuple(_retimed(one, facts, words) for one in old.follows)
    save = new.save if facts.no_save or facts.save or (facts.mentions_save and not old.save) else old.save
    if save and old.save:
        modifier = facts.modifier if facts.modifier or re.search(r"[-+] ?0", words) else old.save.modifier
        save = replace(save, modifier=modifier, on_save=facts.on_save or old.save.on_save)
    whom = new.whom if re.search(r"(?i)\b(?:cone|cloud|line|area|radius|target)\b", words) else old.whom
    sources = new.sources if facts.sources else old.sources
    return replace(new, when=old.when, whom=whom, follows=follows, save=save, sources=sources)


def _retimed(consequence: Consequence, facts: Facts, words: str) -> Consequence:
    if isinstance(consequence, Inflict) and (facts.span or facts.is_endless):
        return replace(consequence, lasts=facts.span)
    is_retimed = facts.span or "instant" in words.lower()
    return Kill(facts.span) if isinstance(consequence, Kill) and is_retimed else consequence
