"""The facts in a phrase like `poison: save vs poison at +2 or die in 1d4 turns`."""

import re
from typing import NamedTuple

from bot.rules.conditions import AFRAID, CONDITIONS, DISEASED, DYING, HELD, HELPLESS, POISONED, WEBBED, Condition
from bot.rules.effects import TimeUnit
from bot.rules.nature import SOURCE_WORD, take_sources
from bot.rules.powers.power import DICE, REMAINING_HP, OnSave, Span
from bot.rules.text import plain_signs

_NUMBERS = {
    "once": 1,
    "one": 1,
    "twice": 2,
    "two": 2,
    "thrice": 3,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "ten": 10,
}
_AMOUNT = rf"(?<![\w.])({DICE}|[0-9]{{1,3}})(?![0-9])"
_TURNS_IN = {"hour": 6, "day": 144}
_UNITS: dict[str, TimeUnit] = {"round": "rounds", "minute": "minutes", "turn": "turns", "hour": "hours", "day": "days"}

_TIME = rf"{_AMOUNT} ?({'|'.join(_UNITS)})s?\b"
_IN_FULL = {
    r"(?<=[\d/])(?: ?(?:rnds?|rds)\b| rd\b)|(?<=/)rd\b": " round",
    r"(?<=\d) ?hrs?\b": " hour",
    r"(?<=\d) ?mins?\b": " minute",
    r"(?:(?<=\bfor )|(?<=\bin )|(?<=within ))an?(?= (?:round|minute|turn|hour|day)\b)": "1",
    r"(?<=\d) daily\b": "/day",
}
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
_NEGATED = r"\b(?:non-?(?!magic)|no (?!sav)|not |without |immune to )\w+"
_CONDITIONAL = (
    r"\b(?:if|when|while|unless|chance|natural|charg\w+|surpris\w+|(?:per|each|every|a) round|on an? \d+|\d-?in-?\d+)\b"
    r"|\d ?%|/ ?round|^or\b"
    r"|\d ?(?:sec(?:ond)?|segment|week|month|year)s?\b"  # a time that was not read must not become the usual one
)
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
    for short, in_full in _IN_FULL.items():
        text = re.sub(short, in_full, text)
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


def spares_in(text: str) -> tuple[str, ...]:
    sparing = r"[^.;]*\b(?:immune|unaffected|not affected)"
    kinds = {"elf": rf"\belves\b{sparing}|\b(?:except|not) elves", "large": rf"larger than (?:an )?ogre{sparing}"}
    return tuple(kind for kind, words in kinds.items() if re.search(words, text.lower()))


def facts_in(text: str) -> Facts:
    phrase = _Phrase(re.sub(_NEGATED, " ", re.sub(rf"\b(?:non-? ?|not |never ){DEATH[2:]}", "mild", plain(text))))
    phrase.take(r"\b(?:except )?elves\b(?: (?:are )?(?:immune|unaffected))?")
    phrase.take(r"\b(?:if|when) (?:bitten|stung|touched)\b(?! \d)")  # which is only the hit itself
    phrase.take(r"\d+ ?(?:'|feet|foot|ft\b)")
    no_save, mentions_save = phrase.take(r"\bno sav\w+(?: throw)?"), "sav" in phrase.text
    versus = r"\b(?:vs?\.?|versus|against) "
    saves = [name for name, words in _SAVE_NAMES.items() if phrase.take(rf"{versus}(?:{words})\b")]
    uses = phrase.take(r"(?:up to )?\b([1-9]\d?) ?(?:times|x|×)? ?(?:/|a |per |each ) ?day|\b([1-9]\d?) times daily")
    chance = phrase.take(r"\b([1-6])[ -]in[ -]6(?: chance)?(?: (?:per|each|a) round)?")
    levels = max(map(_levels, re.findall(DRAINING, phrase.text)), default=0)
    phrase.take(DRAINING)
    span = phrase.take(_TIME)
    conditional = bool(re.search(_CONDITIONAL, phrase.text))
    healing = phrase.take(rf"\b(?:heals?|healing|cures?) {_AMOUNT}")
    harm = _take_harm(phrase)
    modifier = phrase.take(r"(?<![\w)])[-+] ?\d{1,2}\b(?! to (?:hit|attack))")
    half, cancels = phrase.take(r"\bhal(?:f|ve[sd]?)\b"), phrase.take(r"\b(?:negates?|cancels?|avoids?|for none)\b")
    death = phrase.take(DEATH)
    conditions = tuple(c for c in INFLICTED if phrase.take(rf"\b(?:{c.spellings.replace('|stoned?', '')})\b"))
    sources, rest = take_sources(phrase.text)
    return Facts(
        save=saves[0] if saves else "",
        mentions_save=mentions_save or bool(saves),
        no_save=bool(no_save),
        modifier=int(modifier[0].replace(" ", "")) if modifier else 0,
        on_save="half" if half else "none" if cancels else None,
        span=_span(span[1], span[2]) if span else None,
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
    found = re.fullmatch(rf"(?:for )?{_TIME}", plain(text))
    return _span(found[1], found[2]) if found else None


def _span(amount: str, unit: str) -> Span:
    if unit in _TURNS_IN and amount.isdigit():
        return Span(str(int(amount) * _TURNS_IN[unit]))
    return Span(amount, _UNITS[unit])
