"""The words that label each stat, and how its value begins."""

import re

from bot.importing.notation.shapes import HIT_POINTS
from bot.importing.patterns import either, pattern
from bot.importing.values.armour import ALWAYS_HIT, ARMOUR_WORD, WEIGHT
from bot.importing.values.movement import IMMOBILE, RELATIVE
from bot.importing.values.targets import CLASS, FIVE_SAVES, NORMAL_HUMAN

_APPEARING = r"(?:no\.?|number|#) ?(?:of )?(?:appearing|encountered|enc|app)"
APPEARING = either(rf"{_APPEARING}\.?", "na")
# Longer wordings come first, since the first that fits is taken.
WORDINGS = {
    "defences": r"special defen[cs]es?|sd",
    "special": r"special(?: (?:attacks?|abilities|qualities))?|spec|sa(?!:? [fctmde]u? ?\d)|sp|sq",
    "points": rf"{HIT_POINTS}|hits(?: to kill|(?=[ :=|.-]*\d\d?(?:[,;.)\n]|$| [^\w(]| (?-i:[A-Z]))))",
    "other": (
        rf"{_APPEARING}|"
        r"alignment|align|aln?|xp value|xpv?|x\.p|exp|experience(?: points)?|"
        r"cl/xp|hde/xp|challenge level(?:/xp)?|level/x\.?p\.?(?: value)?|"
        r"treasure(?: type)?|hoard(?: class)?|tt|hc|na|sz|size|magic resistance|intelligence|int|frequency|"
        r"% in lair|lair probability|climate/terrain|climate|terrain|"
        r"organi[sz]ation|activity cycle|diet|psionic ability|"
        r"mr(?!:? (?:[2-9]|1[0-2])\b(?! ?%))|attack/defense modes|equipment|senses|lair chance|loot|sneak attack|"
        r"(?<![a-z] )(?:languages?|(?:infra|dark)?vision|disposition|source|wants)(?=:)|"
        r"init(?:iative)?(?=:? [-+]\d)|"
        r"act(?:ion dice)?(?=:? 1d\d\d)|"
        r"shock(?= \d/(?:AC ?)?\d)"
    ),
    "thac0": r"thac[0oØ]|to[-\s]hit\sa(?:rmou?r class|c)\s?0|attack ac ?0|hits? ac ?0 on|th",
    "bonus": r"(?:attack|att|atk|(?:to[- ])?hit) bonus|to[- ]hit|b?ab|bhb|bth",
    "aac": r"ascending (?:ac|armou?r class)|aac",
    "ac": r"armou?r\s?class|armou?r|arm|d?ac(?: normal)?|a\.c\.?|def(?:en[cs]e)?",
    "hd": r"hit[\s-]?di[c]?e|hd(?:/[a-z]+)+(?=:)|hd|h\.d\.?",
    "damage": r"(?:damage|dmg) ?(?:/|per) ?att(?:acks?)?|damage|dmg|dam|dg|dm|d|hit: \d+(?= \(\d+d)",
    "missiles": r"(?:ranged|missile)(?: attacks?|(?=:))",
    "attacks": (
        r"(?:no\.?|number|#)\s?(?:of\s)?(?:attacks?|atts?|atks?|at)|(?:melee )?attacks?(?:\(s\)|/round| forms)?|"
        r"# ?a|atts?|att?ks?|at|(?<!\d )melee|weapons?(?= ?[:|])|wpn"
    ),
    "count": r"(?:no\.?|number|qty|quantity|(?<!\w )count(?=: \d+$|: \d+\n))(?=[ :=|]*d?\d)|#(?=:? \d+(?:[,;]| \|))",
    # A bare M is movement in inches or before the hit dice, and otherwise morale.
    "move": (
        r"move(?:ment|s)?(?:\srate)?|mv|mov|speed|spd|pace(?=:)|"
        r"m(?=:? ?\d[\d/]*(?:\"|[,;]\s(?:hd|ac|ml)\b))"
    ),
    "save": r"saving\sthrows?|saves?\sas|saves?|sav|sv|sts?|sa|s",
    "morale": r"morale?(?: score| rating)?|ml|mrl|mor|mr|m",
}
_WORD_STARTS = r"(?:(?<![a-z'à-öø-ž])|(?-i:(?<=[a-z])(?=[A-Z][a-z]{3})))"  # or is glued on, as in `noneMorale`
_NO_ORDINAL = r"(?!(?<=\d)(?:st|th)\b(?! ?:?\d))"
_WORD_ENDS = r"(?!(?-i:[a-z])|')(?!(?-i:(?<=[A-Z])[A-Z](?![\da-z])))"  # `SVF2` is a save, and `STR` is none
_LINK = either(
    r"- (?=\S)(?<!AC - )",  # `Morale - 7`
    r"(?<=[a-z0]),\"?(?=\S)",  # `AC,7,HD,2`
    r"(?:of|is|at|(?<=HD )as(?: an?)?)\s(?=-?\d+(?![\dd]|-\d))",  # `an AC of 4`, `HD as a 4 HD monster`
)
_ANY_WORDING = either(*(f"(?P<{stat}>{wording})" for stat, wording in WORDINGS.items()))
LABEL = pattern(
    rf"{_WORD_STARTS}{_NO_ORDINAL}{_ANY_WORDING}{_WORD_ENDS}(?P<gap>\.?(?: ?[:=|]){{0,3}}\s{{0,2}}{_LINK}?)"
)
# Prose has no other use for these.
JARGON = pattern(
    r"[ad]?ac|hd|hps?|(?:a\.c|h\.[dp])\.?|mv|ml|sv|xp|na|thac.|dmg|att?ks?|att|#[a-z./ ]*",
    r"morale|armou?r\s?class|hit[\s-]?di[c]?e|to[-\s]hit\sac\s?0",
)
# What must follow a label that has no colon. No other label is looked for inside it.
VALUES = {
    "defences": pattern(r"(?=[a-z+])"),
    "special": pattern(r"(?=[a-z+]|\d+%? [a-z])"),
    "points": pattern(r"\d*d?\d+"),
    "other": pattern(r"\d+(?:/AC ?\d+)?", r"(?=[a-z(])"),
    "count": pattern(r"\d*d?\d+"),
    "thac0": pattern(r"[-+\[]{0,2}\d+", "by hd"),
    "bonus": pattern(r"(?:[-+] ?)?\d+(?![\dd])"),
    "aac": pattern(r"\[?\d+"),
    "ac": pattern(
        rf"(?:\+\d )?{ARMOUR_WORD}[a-z]*(?: mail)?(?: armou?r)?(?: ?(?:[+&]|and|with) ?(?:a )?shield)?",
        r"(?:body |overall )?[-+\[]? ?\d+(?!\d*d\d)(?:/[12]\d\b(?!['\"]| ?hp))?",
        ALWAYS_HIT,
        rf"(?:{WEIGHT})(?! ?[a-z])",
    ),
    "hd": pattern(r"[.<]?\d+(?: ?[-+/] ?\d+(?!\d| to[- ]hit))?", r"d\d+", "half"),
    "damage": pattern(
        r"(?!(?:and|or|each|plus) )(?:[a-z]+ ){0,2}\(?\d*[d-]\d+",  # `short sword 1-6`
        r"\(?\d+",
        r"by |as |weapon|special|nil|none|see |poison|paraly|energy|drain",
        r"(?-i:(?<=\bD )(?=[A-Za-z]))",
    ),
    "missiles": pattern(r"(?=[\w\[(+])"),
    "attacks": pattern(  # each unlike `Attack on sight.`
        r"\d+",
        r"(?=(?:at )?[\[(+]\d)",  # `+3`
        r"(?=[^\n.(]{0,30}\s?\([^()]{0,20}\d|by weapon)",  # `bite (1-6)`
        r"(?=[a-z /]{0,25}(?:[:,]? ?|(?<=[a-z]{3} )\[)(?:\d?d|\d-)\d)",  # `bite 1d6`, `bite [1d6]`
        r"(?=\w{1,20}(?:[,;\n]|$| (?-i:[A-Z])))",  # one word
    ),
    "move": pattern(
        r"\(?\d+(?:, ?(?:fl|sw|br|cl|wb|jp) \d+)*",  # with AD&D's other speeds
        IMMOBILE,
        rf"(?:{RELATIVE})(?! (?:on|in|if|when|while)\b)",
        r"[(\[]?(?:fly|fl|swim|sw|walk)\W{0,2}\d+",
    ),
    "save": pattern(
        FIVE_SAVES.pattern, r"\d+(?![\d'\"])", rf"(?:as )?(?:an? )?(?:{CLASS}\W{{0,2}}\d+|{NORMAL_HUMAN})", "death"
    ),
    "morale": pattern(r"[-+]?\d+", r"[a-z]+ \(\d", "n/a"),
}
CORE = frozenset({"ac", "hd"})  # a block that has both is whole
MAY_FOLLOW = ("hd", "ac", "points", "thac0", "move", "morale", "attacks")  # their number: `2 HD`, `30' move`
LISTS = ("attacks", "missiles", "damage", "strikes", "special", "defences")  # `strikes` are attacks with no label
NOT_STATS = {"other", "count", "points", "special", "defences", "missiles"}  # these alone make no block


def stat_of(label: re.Match[str]) -> str:
    return next(stat for stat in WORDINGS if label[stat])


def stat_named(text: str) -> str | None:
    """Return the stat for which the whole of this text is a label."""
    label = LABEL.fullmatch(text)
    return stat_of(label) if label else None
