"""Reading words into a power. What is in doubt is left as words, for the GM."""

import re

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.conditions import ASLEEP, PARALYSED, PETRIFIED, STUNNED, UNCONSCIOUS, Condition
from bot.rules.creature import Effect
from bot.rules.nature import MAGIC, POISON
from bot.rules.powers.phrases import Facts, facts_in, plain, saves_modifier_in, says_too_much, spares_in
from bot.rules.powers.power import (
    REMAINING_HP,
    TRAP,
    Consequence,
    Drain,
    Heal,
    Hurt,
    Inflict,
    Kill,
    Peril,
    Power,
    Span,
    Threat,
    When,
    Whom,
    peril_named,
)
from bot.rules.refusal import Refusal
from bot.rules.text import clean_note

BREATHS_A_DAY = 3
HUG = re.compile(r"\bhugs?\b", re.IGNORECASE)
_USUAL_SPANS = {PARALYSED: Span("2d4"), ASLEEP: Span("4d4")}
_USUAL_SAVES = {PARALYSED: "paralysis", STUNNED: "paralysis", UNCONSCIOUS: "paralysis", PETRIFIED: "petrification"}
_BY_SAVE = {"paralysis": PARALYSED, "petrification": PETRIFIED}
_SEPARATOR = re.compile(r"((?:[,;] | \+ (?!\d+ )| plus | and )(?![^()]*\)))", re.IGNORECASE)
_QUALIFIER = re.compile(
    r"(?:a |no )?sav|(?:for|in|after|or|causes?|causing|die|death|half|except|elves|if|when|on|only)\b|[-+]\d+(?!\d*d)"
    r"|non-|not |weak|mild|sick|lose|slow|[\dd+-]+ (?:round|turn|hour|day|level)|\d+ ?%|\d[ -]in[ -]\d"
)


def phrases_of(effect: str) -> list[str]:
    """Split an attack's words into one phrase for each thing that it does."""
    first, *rest = _SEPARATOR.split(effect)
    phrases = [first]
    for separator, clause in zip(rest[::2], rest[1::2], strict=True):
        facts = facts_in(clause)
        says_what_poison_does = plain(phrases[-1]) == POISON and separator == ", " and (facts.conditions or facts.harm)
        if says_what_poison_does or _QUALIFIER.match(plain(clause)):
            phrases[-1] += separator + clause
        else:
            phrases.append(clause)
    return [phrase for phrase in phrases if phrase]


def read_hit(words: str, more: str = "") -> Power | None:
    """Read one phrase of what a hit does, with `more` from a note about it. Return None where it stays words."""
    facts, shown = facts_in(f"{words} {_sentences(more)[0]}".strip()), words[: limits.NOTE_LENGTH]
    if HUG.search(words):
        squeezes = facts.harm not in ("", REMAINING_HP)
        return Power("hug", shown, When.HIT, Whom.ONE, follows=(Hurt(facts.harm),), hits=2) if squeezes else None
    if facts.conditional or facts.chance or len(facts.conditions) > 1:
        return None
    poison = POISON in facts.sources or facts.save == POISON
    plain_harm = set(facts.unknown) <= {"weak", "mild"} and bool(
        facts.sources or facts.mentions_save or "damage" in words.lower()
    )
    harms = plain_harm and facts.harm != REMAINING_HP and not facts.span
    follows = () if says_too_much(words) else _follows(facts, poison, harms)
    if not follows and not (poison or facts.save or facts.conditions):
        return None
    save = _save(facts, follows, POISON if poison else "")
    sources = tuple(dict.fromkeys((*facts.sources, *([POISON] if poison else []))))
    name = POISON if poison else _name(facts, follows)
    return Power(name, shown, When.HIT, Whom.ONE, save, follows, sources, spares_in(f"{words}. {more}"))


def read_action(name: str, words: str, more: str = "") -> Power:
    """Read a power that needs no attack roll. One that cannot be read is returned as words."""
    more = ". ".join(sentence for sentence in _sentences(more) if not _times_something_else(facts_in(sentence)))
    facts, kind = facts_in(f"{name}, {words}, {more}"), name.lower()
    breath, aura = "breath" in kind, "aura" in kind
    unknown = set(facts.unknown) - set(re.findall(r"\w+", kind))
    facts = facts._replace(unknown=tuple(unknown))
    # A list of spells is not one power.
    if len(facts.conditions) > 1 or says_too_much(words) or (unknown and re.search(r"spell|magic", kind)):
        return Power(name, words)
    poison = POISON in facts.sources
    follows = _follows(facts, poison, harm=True)
    if breath and not (follows or unknown):
        follows = (Hurt(REMAINING_HP),)
    if not (follows or facts.mentions_save):
        return Power(name, words)
    text = plain(f"{name} {words} {more}")
    one = re.search(r"\b(?:1|single) (?:target|victim|creature|opponent)", text) or facts.healing
    recurs = re.search(r"(?:each|every) round", text) and not facts.chance
    usual = "breath" if breath and PETRIFIED not in facts.conditions else POISON if poison else ""
    return Power(
        name,
        words,
        When.ROUND if aura or (recurs and facts.harm and not breath) else When.ACTION,
        Whom.ONE if one else Whom.MANY,
        _save(facts, follows, usual),
        follows,
        tuple(source for source in facts.sources if source != MAGIC or facts.harm),
        spares_in(text),
        facts.uses or (BREATHS_A_DAY if breath and not (facts.chance or facts.frequency) else 0),
        facts.chance,
    )


def read_trap(peril: Peril, damage: int = 0, words: str = "") -> Power:
    """Return a trap with this save and damage. `words` is what else failing does: `poison`, `asleep 1d4 turns`."""
    facts = facts_in(words := clean_note(words))
    poison = POISON in facts.sources
    clear = not (facts.conditional or facts.unknown or len(facts.conditions) > 1 or says_too_much(words))
    if damage and facts.harm and clear:
        raise Refusal("That gives damage twice, in damage and in effect. Keep one.")
    peril = _as_worded(peril, facts, saves_modifier_in(words))
    facts = facts._replace(harm=str(damage) if damage else facts.harm)
    follows = _follows(facts, poison, harm=True) if clear else (Hurt(str(damage)),) if damage else ()
    sources = tuple(dict.fromkeys((*facts.sources, *([POISON] if peril.label == POISON else []))))
    return Power(TRAP, "" if clear and follows else words, save=peril, follows=follows, sources=sources)


def _as_worded(peril: Peril, facts: Facts, modifier: int) -> Peril:
    """Give a trap's save whatever its words say of it, unless its options say otherwise."""
    if facts.no_save:
        raise Refusal("A trap asks for a save. With none, use /damage or /effect add.")
    is_given = peril.label != Threat.OTHER
    worded = peril_named(facts.save or (POISON if POISON in facts.sources and not is_given else peril.label))
    if (is_given and worded.against is not peril.against) or len({0, peril.modifier, modifier}) > 2:
        raise Refusal("The effect's words give another save than against and modifier do. Keep one.")
    named = peril if is_given else replace(peril, against=worded.against, called=worded.called)
    return replace(named, modifier=peril.modifier or modifier, on_save=facts.on_save or peril.on_save)


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<!\bvs)(?<!\bv)\. ", text, flags=re.IGNORECASE)


def _times_something_else(facts: Facts) -> bool:
    return facts.span is not None and not (facts.death or facts.conditions or facts.harm)


def _follows(facts: Facts, poison: bool, harm: bool) -> tuple[Consequence, ...]:
    follows: list[Consequence] = [Hurt(facts.harm)] if facts.harm and harm else []
    follows += [Heal(facts.healing)] if facts.healing else []
    follows += [Drain(facts.levels)] if facts.levels else []
    follows += [_inflict(condition, facts) for condition in facts.conditions]
    says_no_more = not (follows or facts.harm or facts.unknown)
    if says_no_more and facts.save in _BY_SAVE and not facts.death:
        return (_inflict(_BY_SAVE[facts.save], facts),)
    deadly = facts.death and not (facts.levels or facts.conditions) and (facts.mentions_save or poison or says_no_more)
    if deadly or (says_no_more and (poison or facts.save == "death")):
        follows.append(Kill(facts.span))
    return tuple(follows)


def _inflict(condition: Condition, facts: Facts) -> Inflict:
    usual = None if facts.is_endless else _USUAL_SPANS.get(condition)
    return Inflict(Effect(condition.name), facts.span if facts.span and not facts.is_delayed else usual)


def _save(facts: Facts, follows: tuple[Consequence, ...], usual: str) -> Peril | None:
    by_condition = _USUAL_SAVES.get(facts.conditions[0], "spells") if facts.conditions else ""
    by_death = "death" if any(isinstance(consequence, Kill) for consequence in follows) else ""
    name = facts.save or usual or by_condition or by_death or ("spells" if facts.mentions_save else "")
    if facts.no_save or not name:
        return None
    halves = name != POISON and any(isinstance(consequence, Hurt) for consequence in follows)
    return peril_named(name, facts.modifier, facts.on_save or ("half" if halves else "none"))


def _name(facts: Facts, follows: tuple[Consequence, ...]) -> str:
    if facts.levels:
        return "energy drain"
    if facts.conditions:
        return facts.conditions[0].cause
    if inflicted := next((consequence for consequence in follows if isinstance(consequence, Inflict)), None):
        return facts.save or inflicted.effect.name
    if any(isinstance(consequence, Kill) for consequence in follows):
        return "death"
    return facts.sources[0] if facts.sources else "extra damage" if follows else facts.save
