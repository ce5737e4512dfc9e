"""One entry in a list of attacks or of damage: `2 × claw (1d4 + poison)`, `1d8 bite`."""

import re
from dataclasses import dataclass

from bot.importing.patterns import pattern
from bot.importing.values.attack_words import BODY_PART, STRIKER, WEAPON
from bot.importing.values.attack_words import POWER as POWER  # a released name
from bot.importing.values.brackets import parted
from bot.importing.values.rolls import NUMBER_WORD, ROLL, average, bounds, whole_number
from bot.rules.reduction.stats import average_damage
from bot.rules.refusal import quoted
from bot.rules.text import singulars

_FLAGS = re.IGNORECASE | re.ASCII
WEAPON_DAMAGE = average_damage(1, 6)
BY_WEAPON = re.compile(r"\b(?:(?:by|as|per) )?(?:weapons?|wpn)\b(?: type)?(?: ?([-+]) ?(\d{1,2})(?![\dd]))?", _FLAGS)
_COUNT = re.compile(
    rf"(?:up to )?(\d{{1,3}}(?![\d']|d\d| ?-| to \d)|(?:{NUMBER_WORD})\b(?!-)) ?(?:×|x(?![a-z]{{1,2}}\b[^ ]|orn))?",
    _FLAGS,
)
_VARYING_COUNT = re.compile(r"(\d{1,2})(?:(?: ?- ?| to )(\d{1,2})|d(\d{1,2})) ?(?:×|x\b|(?=[a-z]|$))", _FLAGS)
_ONLY_DICE = re.compile(r"[\dd +-]+", _FLAGS)
_TIMES = re.compile(r"(?:×|(?<![a-z])x) ?(\d{1,2})(?![\dd]| (?:on|if|when|vs)\b)", _FLAGS)
_FLAT = re.compile(
    r"(\d{1,3})(?: ?(?:hp|hit points?|points?|pts?|dmg|damage)\b(?: (?:of )?damage)?|"
    r"(?= ?(?:$|[+,;/]|or |plus |each|and )))",
    _FLAGS,
)
_BONUS = re.compile(r"(?<![\w)])[-+]\d{1,2}(?![\dd-])(?: to[- ]hit)?", _FLAGS)
# `attacks with its`, `swings a`, `does`.
_VERB = rf"(?!{STRIKER}|(?:{NUMBER_WORD}) )[a-z' ]*?\b(?:with|swings|wields?|carries|ha(?:s|ve)) |do |does |deals? "
_PREAMBLE = re.compile(rf"^(?:{_VERB})?(?:(?:an?|its|his|her|their) )?", _FLAGS)
_ROLL_LAST = re.compile(rf"(?:^|, ){ROLL.pattern}$", _FLAGS)
_MAGIC = pattern(rf"\+(?P<before>\d) [a-z ]*?{WEAPON.pattern}", rf"{WEAPON.pattern} ?\+(?P<after>\d)\b")
_SLASH = re.compile(r" ?/ ?")
_SECOND_ROLL = re.compile(r" ?\+ ?(?=d?\d)")
_NOT_HIT_POINTS = re.compile(r" ?(?:rounds?|turns?|hull|days?|years?|hours?|feet|str(?:ength)?\b|con\b|dex)", _FLAGS)
_NOT_A_NAME = r"(?:or|plus|each|all|per|points?|hp|damage|dmg|due|from|with|and|on|if|for|to|in|at)\b"
_NAME_AFTER_THE_DAMAGE = re.compile(rf" ?(?!{_NOT_A_NAME})[a-z]+(?: (?!plus|all )[a-z]+)?", _FLAGS)  # `1d4 claw`
_POINTS_AFTER_A_NAME = re.compile(r"(?<=[a-z] )\d(?= ?(?:hp|points?|damage|dmg)\b)")  # `nip for 1 point`
_BEFORE_THE_DAMAGE = re.compile(r"(?:^| )(?:for|at|doing|dealing|=|(?:that )?(?:deals|does)) ?$")
_AFTER_THE_DAMAGE = re.compile(r"(?<=\d) ?(?:\+|plus|and) ")  # so that `1d6 + spores` is an attack
_PADDING = re.compile(
    r"^(?:(?:or|and|plus|each|damage|dmg|hp|points?|of|attacks?|per round)\b|[\s+,;:/&.@=-])+", _FLAGS
)


@dataclass
class AttackEntry:
    """One entry of a printed list, while it is being read."""

    name: str = ""
    count: int | None = None
    damages: tuple[int, ...] = ()  # several where one entry lists them: `2 hooves (1d6/1d6)`
    effect: str = ""
    by_weapon: bool = False  # the damage stands in for a weapon that was not named
    magic: int = 0  # the weapon's plus, which counts only where no damage is printed
    dice: str = ""  # as printed, which a power keeps in place of an average
    conditional: bool = False  # it follows only if other attacks hit, as a hug does

    @property
    def is_power(self) -> bool:
        return self.conditional or bool(POWER.search(self.name))

    @property
    def is_mere_words(self) -> bool:
        """Tell whether nothing marks this as an attack: no count, no damage, no effect and no weapon."""
        return self.count is None and not (self.damages or self.effect or self.is_power or WEAPON.search(self.name))

    @property
    def times(self) -> int:
        return max(1 if self.count is None else self.count, len(self.damages))

    def add_effect(self, effect: str) -> None:
        self.effect = ", ".join(filter(None, (self.effect, effect)))


def name_forms(name: str) -> set[str]:
    """The last word of an attack's name, as a plural and as a singular."""
    return {form for word in name.lower().split()[-1:] for form in {word, *singulars(word)}}


def read_attack(text: str, damage_is_apart: bool, hit_dice: int, guesses: list[str]) -> AttackEntry:
    bare, asides = parted(text)
    bare = re.sub(r"(?i)^[a-z ]{1,20}: (?=\d{1,2} ?[x×])", "", bare)  # `goat: 1 × gore`
    bare = _PREAMBLE.sub("", bare, count=1)
    blow = AttackEntry()
    varying = _VARYING_COUNT.match(bare)
    # Dice are the number of attacks only if the damage is elsewhere: `1d4 heads (1d6)`, and not `1d4 (1d6 if roused)`.
    has_damage = varying and not _ONLY_DICE.fullmatch(bare) and ROLL.search(" ".join([bare, *asides]), varying.end())
    if varying and (damage_is_apart or " to " in varying[0] or has_damage):
        low, high = int(varying[1]), int(varying[2] or int(varying[1]) * int(varying[3]))
        # A hydra has a head for each hit die.
        blow.count = hit_dice if varying[2] and 1 < low <= hit_dice <= high else average_damage(low, high)
        guesses.append(f"The number of attacks in {quoted(text)} varies; I used {blow.count}.")
        bare = bare[varying.end() :]
    elif (count := _COUNT.match(bare)) and not re.match(r" ?(?:hp|points?)\b", bare[count.end() :]):
        blow.count, bare = whole_number(count[1]), _PREAMBLE.sub("", bare[count.end() :].strip(), count=1)
    return _described(blow, bare.strip(), asides)


def read_damage(text: str) -> AttackEntry:
    bare, asides = parted(text)
    blow = AttackEntry()
    count = _COUNT.match(bare)
    if count and ROLL.search(text, count.end()) and not _FLAT.match(bare):
        blow.count, bare = whole_number(count[1]), bare[count.end() :].strip()
    elif flat := _FLAT.match(bare) or (count and re.match(r"(\d{1,3})(?= (?!level|str|con))", bare, _FLAGS)):
        return AttackEntry(damages=(int(flat[1]),), effect=_tidy(", ".join([bare[flat.end() :], *asides])))
    return _described(blow, bare, asides)


def _described(blow: AttackEntry, bare: str, asides: list[str]) -> AttackEntry:
    """Fill in an entry from its words outside brackets, and from those in each pair."""
    bare, *asides = (_take_multiplier(blow, piece) for piece in (bare, *asides))
    blow.dice = next((roll[0] for piece in (bare, *asides) for roll in ROLL.finditer(piece)), "")
    if magic := _MAGIC.search(" ".join([bare, *asides])):
        blow.magic = int(magic["before"] or magic["after"])
    if POWER.search(_AFTER_THE_DAMAGE.split(bare)[0]):
        blow.name = re.sub(r"(?i)^(?:/? ?round|per|by|as) ", "", _tidy(ROLL.sub("", bare)))
        blow.effect = ", ".join([roll[0] for roll in ROLL.finditer(bare)] + asides)
        return blow
    _take_name_and_damage(blow, bare)
    for aside in asides:
        again = _ROLL_LAST.search(aside)  # `2-8 (2d4)` and `2-8 (club, 2d4)` are one roll written two ways
        aside = aside[: again.start()] if again and (average(again),) == blow.damages else aside
        blow.add_effect(_tidy(aside if blow.damages else _take_damage(blow, aside)))
    if not blow.damages and (weapon := BY_WEAPON.search(" ".join(asides)) or BY_WEAPON.search(bare)):
        plus = int(weapon[1] + weapon[2]) if weapon[2] else blow.magic
        blow.damages, blow.by_weapon = (max(1, WEAPON_DAMAGE + plus),), True
        blow.name = "weapon" if BY_WEAPON.match(bare) else blow.name
    blow.name = _tidy(_BEFORE_THE_DAMAGE.sub("", _BONUS.sub("", blow.name)))
    return blow


def _take_multiplier(blow: AttackEntry, piece: str) -> str:
    """Give the blow the count in `claw x2` or `each claw`, and return the rest."""
    if each := re.fullmatch(rf"each ({BODY_PART.pattern}\w*)", piece, _FLAGS):
        blow.name, blow.count = each[1], blow.count or 2
        return ""
    times = _TIMES.search(piece)
    if not times or any(roll["times"] for roll in ROLL.finditer(piece)):
        return piece
    blow.count = int(times[1])
    return (piece[: times.start()] + piece[times.end() :]).strip()


def _take_name_and_damage(blow: AttackEntry, bare: str) -> None:
    roll = ROLL.search(bare) or _POINTS_AFTER_A_NAME.search(bare)
    if roll and not _NOT_HIT_POINTS.match(bare, roll.end()):
        blow.damages, rest = _leading_damage(bare[roll.start() :])
        name = bare[: roll.start()]
        if not name and (after := _NAME_AFTER_THE_DAMAGE.match(rest)):
            name, rest = after[0], rest[after.end() :]
    else:
        name, _, rest = _BONUS.sub("", bare).partition("+")
        rest = "" if rest.strip().isdigit() else rest  # the plus of `weapon+1` is no effect
    blow.name = blow.name or name
    blow.add_effect(_tidy(rest))


def _take_damage(blow: AttackEntry, aside: str) -> str:
    """Gives the blow the damage that opens this aside, and returns the rest."""
    opening = re.match(r"(?:[-+]\d{1,2}(?: to[- ]hit)?[,;] ?)?(?:(?:damage|dmg|dam)[:.]? ?)?", aside, _FLAGS)
    blow.damages, rest = _leading_damage(aside[opening.end() if opening else 0 :])
    if blow.damages and _NOT_HIT_POINTS.match(rest):
        blow.damages = ()
    if blow.damages:
        return rest
    late = ROLL.search(aside)
    late = None if late and _NOT_HIT_POINTS.match(aside, late.end()) else late
    if late and not re.search(r"\b(?:for|in|or|if|save)\b", aside[: late.start()], _FLAGS) and late.start():
        blow.damages = (average(late),)
        return aside[: late.start()] + aside[late.end() :]
    return aside


def _leading_damage(text: str) -> tuple[tuple[int, ...], str]:
    damages: list[int] = []
    at = end = 0
    while found := ROLL.match(text, at) or _FLAT.match(text, at):
        damage, end = average(found) if found.re is ROLL else int(found[1]), found.end()
        # `1d6+1d4` is one roll, where `1d6 + 1d4 fire` is a roll and its effect.
        second = (plus := _SECOND_ROLL.match(text, end)) and ROLL.fullmatch(text, plus.end())
        if second and found.re is ROLL:
            damage, end = (sum(bounds(found)) + sum(bounds(second))) // 2, second.end()
        damages.append(damage)
        if not (slash := _SLASH.match(text, end)):
            break
        at = slash.end()
    return tuple(damages), text[end:]


def _tidy(text: str) -> str:
    return " ".join(_PADDING.sub("", BY_WEAPON.sub(_unless_alternative, text)).split()).strip(" ,;:.+-@=")


def _unless_alternative(weapon: re.Match[str]) -> str:
    return weapon[0] if weapon[0].lower().startswith("weapon") and not weapon.start() else ""
