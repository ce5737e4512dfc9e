"""The facts in a phrase like `poison: save vs poison at +2 or die in 1d4 turns`."""

import re
from typing import NamedTuple

from bot.rules.conditions import AFRAID, CONDITIONS, DISEASED, DYING, HELD, HELPLESS, POISONED, WEBBED, Condition
from bot.rules.nature import SOURCE_WORD, take_sources
from bot.rules.powers.power import DICE, REMAINING_HP, OnSave, Span
from bot.rules.powers.times import TIME, as_span, with_plain_times
from bot.rules.text import plain_signs

_COUNTING = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: number for number, word in enumerate(_COUNTING, 1)} | {"once": 1, "twice": 2, "thrice": 3}
_AMOUNT = rf"(?<![\w.])({DICE}|[0-9]{{1,3}})(?![0-9])"
_SAVE_NAMES = {
    "poison": "poison",
    "death": "death(?: ray)?",
    "paralysis": r"paraly\w+",
    "petrification": r"petrif\w+|(?:turn(?:ing)? to )?stone",
    "breath": "(?:dragon )?breath",
    "wands": "wands?",
    "spells": "spells?|magic",
}
# The others are too often a chance, an ordinary word, or the GM's to judge.
INFLICTED = tuple(c for c in CONDITIONS if c not in (POISONED, DISEASED, AFRAID, DYING, HELD, HELPLESS, WEBBED))
DRAINING = (
    r"\b(?:(?:double |life )?(?:energy|level|life)[ -]drain\w*(?: of)?(?:\W{0,2}\d (?:levels?|hd))?"
    r"|drain\w* (?:of )?(?:\d |a )?(?:life |energy |experience )*(?:levels?|energy|hd|hit di[c]?e)"
    r"|los(?:es?|ing|s of) \d (?:experience )?levels?|\d levels? drain\w*|^drain(?: \d)?$)"
)
DEATH = r"\b(?:die|dies|death|dead|deadly|fatal|lethal|kills?|killed|slain)\b"
_FREQUENCY = (
    r"\bat will\b|\bevery (?:other |[\dd+-]+ )(?:round|turn)s?|\b\d+ uses\b(?! ?(?:/|a |per ))"
    r"|\b\d+ ?(?:times|x|×)? ?(?:/|a |per |each ) ?(?:fight|combat|encounter|battle|turn|hour|week)\b"
)
# Those that mean something are put in brief. Any other takes the word after it away.
_DENIALS = {
    rf"\b(?:non-? ?|not |never ){DEATH[2:]}": "mild",
    r"\bwithout (?:an? |any )?sav\w+|\bsav\w+(?: throw)? (?:is )?not allowed": "no save",
    r"\b(?:for )?no damage\b(?= on (?:a )?(?:successful )?sav)|\bfor no damage\b": "negates",
    r"\b(?:non-?(?!magic)|no (?!sav)|not |without |immune to )\w+": " ",
}
_DELAY = re.compile(rf"\b(?:{'|'.join(one.spellings for one in INFLICTED)})[ (,:]+(?:in|within|after) \Z")
_SAVES_MODIFIER = re.compile(
    r"(?:\bsave(?: (?:vs?\.?|versus|against) \w+)?|^poison),? \(?(?:at |with )?([-+]\d\d?)\b"
    r"(?! ?(?:ac|str|dex|con|to|on)\b)"
    r"|([-+]\d\d?) (?:to|on) (?:the )?save\b"
)
# Words that change an amount or a time in a way that no power holds, so that reading the rest would misstate it.
_BEYOND_A_POWER = re.compile(
    r"\b(?:per|for each|times) (?:hd|hit di[c]?e|level)|/ ?(?:hd|level)\b"
    rf"|\d ?[x×] ?{DICE}|{DICE} ?[x×] ?\d"
    rf"|{DICE} {SOURCE_WORD}(?: damage)? (?:\+|&|and|plus) {DICE}"
    r"|\bhalf (?:of )?(?:its |their )?(?:remaining |current )?(?:hp|hit points)"
    rf"|(?:{DICE}|\d (?:damage|dmg|hp)) (?:even )?on (?:a )?(?:successful )?save"
    r"|(?:\b(?:in|within|for) |\(|^)[\dd+-]+ ?(?:sec(?:ond)?|segment|week|month|year)s?\b"
)
_CONDITIONAL = (
    r"\b(?:if|when|while|unless|chance|natural|charg\w+|surpris\w+|(?:per|each|every|a) round|on an? \d+|\d-?in-?\d+)\b"
    r"|\d ?%|/ ?round|^or\b"
)
_HALVES = r"\bhal(?:f|ve[sd]?)\b|\b1/2\b|½"
_CANCELS = r"\b(?:negates?|cancels?|avoids?|for none|or (?:takes?|suffers?))\b"
_FILLER = re.compile(
    r"an?|all|and|are|at|attacks?|automatic|be|below|bonus|by|caus(?:es?|ing)|damage|deals|dmg|each|else|extra|for|from"
    r"|hit|hp|in|instant(?:ly)?|is|its?|must|of|on|or|penalty|plus|points|roll|sav(?:es?|ing)|see|special|successful"
    r"|takes?|target|the|throw|to|victims?|weapon|with|bite|claws?|sting|touch"
    r"|area|breath(?:es?)?|cloud|cone|end|feet|foot|ft|line|long|range|radius|wide|x"
)


class Facts(NamedTuple):
    save: str  # its name, if it has one
    mentions_save: bool
    no_save: bool
    modifier: int
    on_save: OnSave | None
    span: Span | None
    is_delayed: bool  # the span is how long it takes to act, and not how long it lasts
    is_endless: bool
    frequency: str  # how often it is used, where that is no number a day
    harm: str
    healing: str
    levels: int
    death: bool
    conditions: tuple[Condition, ...]
    sources: tuple[str, ...]
    uses: int
    chance: int
    conditional: bool
    unknown: tuple[str, ...]  # words that none of this accounts for


def plain(text: str) -> str:
    """Return the text in lower case, with its numbers as digits and its ranges as dice."""
    text = " ".join(plain_signs(text).lower().replace("’", "'").split())
    text = re.sub(rf"\b({'|'.join(_NUMBERS)})\b", lambda word: str(_NUMBERS[word[1]]), text)
    text = with_plain_times(text)
    text = re.sub(r"(?<![\w])d(?=\d)", "1d", text)
    text = re.sub(r"(?<=\d)(d\d+) ?([-+]) ?(\d{1,3})(?![\dd])", r"\1\2\3", text)
    return re.sub(r"(?<![\w+-])([1-9]\d?)-([1-9]\d?)(?![\w-])", _as_dice, text)


def _as_dice(span: re.Match[str]) -> str:
    low, high = int(span[1]), int(span[2])
    if high <= low:
        return span[0]
    return f"{low}d{high // low}" if high % low == 0 else f"1d{high - low + 1}+{low - 1}"


class _Phrase:
    """Text from which each fact is taken in turn, so that no word is read twice."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self.text):
            self.text = re.sub(pattern, " , ", self.text)
        return found


def saves_modifier_in(words: str) -> int:
    """Return the +2 of `save at +2 or die`, and not the -2 of `sick, -2 on all rolls`."""
    found = _SAVES_MODIFIER.search(plain(words))
    return int(found[1] or found[2]) if found else 0


def says_too_much(words: str) -> bool:
    return bool(_BEYOND_A_POWER.search(plain(words)))


def spares_in(text: str) -> tuple[str, ...]:
    sparing = r"[^.;]*\b(?<!not )(?:immune|unaffected|not affected)"
    kinds = {"elf": rf"\belves\b{sparing}|\b(?:except|not) elves", "large": rf"larger than (?:an )?ogre{sparing}"}
    return tuple(kind for kind, words in kinds.items() if re.search(words, text.lower()))


def facts_in(text: str) -> Facts:
    text = plain(text)
    for denial, in_brief in _DENIALS.items():
        text = re.sub(denial, in_brief, text)
    phrase = _Phrase(text)
    phrase.take(r"\b(?:except )?elves\b(?: (?:are )?(?:immune|unaffected))?")
    phrase.take(r"\b(?:if|when) (?:bitten|stung|touched)\b(?! \d)")  # which is only the hit itself
    phrase.take(r"\d+ ?(?:'|feet|foot|ft\b)")
    no_save, mentions_save = phrase.take(r"\bno sav\w+(?: throw)?"), "sav" in phrase.text
    versus = r"\b(?:vs?\.?|versus|against) "
    saves = [name for name, words in _SAVE_NAMES.items() if phrase.take(rf"{versus}(?:{words})\b")]
    uses = phrase.take(r"(?:up to )?\b([1-9]\d?) ?(?:times|x|×)? ?(?:/|a |per |each ) ?day|\b([1-9]\d?) times daily")
    frequency = phrase.take(_FREQUENCY)
    chance = phrase.take(r"\b([1-6])[ -]in[ -]6(?: chance)?(?: (?:per|each|a) round)?")
    levels = max(map(_levels, re.findall(DRAINING, phrase.text)), default=0)
    phrase.take(DRAINING)
    span, endless = phrase.take(TIME), phrase.take(r"\bpermanent(?:ly)?|\buntil (?:cured|dispelled|removed)")
    conditional = bool(re.search(_CONDITIONAL, phrase.text))
    healing = phrase.take(rf"\b(?:heals?|healing|cures?) {_AMOUNT}")
    harm = _take_harm(phrase)
    modifier = phrase.take(r"(?<![\w)])[-+] ?\d{1,2}\b(?! to (?:hit|attack))")
    half, cancels = phrase.take(_HALVES), phrase.take(_CANCELS)
    death = phrase.take(DEATH)
    conditions = tuple(c for c in INFLICTED if phrase.take(rf"\b(?:{c.spellings.replace('|stoned?', '')})\b"))
    sources, rest = take_sources(phrase.text)
    return Facts(
        save=saves[0] if saves else "",
        mentions_save=mentions_save or bool(saves),
        no_save=bool(no_save),
        modifier=int(modifier[0].replace(" ", "")) if modifier else 0,
        on_save="half" if half else "none" if cancels else None,
        span=as_span(span) if span else None,
        is_delayed=bool(span and _DELAY.search(span.string[: span.start()])),
        is_endless=bool(endless and not span),
        frequency=frequency[0] if frequency else "",
        harm=harm,
        healing=healing[1] if healing else "",
        levels=levels,
        death=bool(death),
        conditions=conditions,
        sources=sources,
        uses=int(uses[1] or uses[2]) if uses else 0,
        chance=int(chance[1]) if chance else 0,
        conditional=conditional,
        unknown=tuple(word for word in re.findall(r"\w+", rest) if not _FILLER.fullmatch(word)),
    )


def _take_harm(phrase: _Phrase) -> str:
    if phrase.take(r"(?:equal to )?(?:(?:the )?\w+'s |its )?(?:remaining|current|its) (?:hp|hit points?)(?: total)?"):
        return REMAINING_HP
    # Dice with some other noun after them are not harm: `1d4 wolves`, `1d10 hull damage`.
    said = rf"(?:extra |automatic )*(?:hp|hit points?|points?|damage|dmg|{SOURCE_WORD})"
    found = phrase.take(rf"\+?{_AMOUNT}(?= ?{said})") or phrase.take(
        rf"(?<![\w.])({DICE})(?= *(?:$|[^\w\s+-]|sav|cone|line|cloud|if|when|per|each|to all|more|extra|or\b))"
    )
    return found[1] if found else ""


def _levels(drain: str) -> int:
    digit = re.search(r"[1-9]", drain)
    return int(digit[0]) if digit else 2 if "double" in drain else 1


def span_of(text: str) -> Span | None:
    """Read words that are a time and nothing else, such as `2-8 rds` or `for an hour`."""
    found = re.fullmatch(rf"(?:for )?{TIME}", plain(text))
    return as_span(found) if found else None
