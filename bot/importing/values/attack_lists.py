"""A list of attacks or of damage, parted into routines and their entries."""

import re
from itertools import cycle, islice, pairwise

from bot.importing.patterns import pattern
from bot.importing.values.attack_words import BODY_PART, EFFECT, HUG, LATER, STRIKER, WEAPON
from bot.importing.values.blows import AttackEntry, name_forms, read_attack, read_damage
from bot.importing.values.brackets import masked, pairs, split_outside
from bot.importing.values.idioms import OR_BY_WEAPON
from bot.importing.values.rolls import ROLL

_FLAGS = re.IGNORECASE | re.ASCII
_OR = re.compile(r"(?<!save )\bor\b(?! (?:die|death|be|become|more|take|suffer|lose|fall|turn|contract)\b)", _FLAGS)
_COMMA_OR = re.compile(rf",(?= (?:[a-z]+ ){{0,2}}\d| [^,]{{0,20}}\0)|,? {_OR.pattern}", _FLAGS)
_AND_A_WEAPON = pattern(rf"(?<=\)) and (?=[\dd+-]+ \([a-z ]*?{WEAPON.pattern})")  # `1-6 (mace) and 1-4 (sling)`
_BETWEEN_DAMAGE = pattern(
    r"[,;&]|\band\b",
    r"/(?! ?(?:round|rd|turn|day)\b)",
    r"(?:\+|plus)(?= ?(?:(?:[-+\dd]+ )?hug|rake|\d ?[x×] ?\d*d))",  # `1d6 + 2d8 hug`, `2d8 + 4x 1d4`
)
# Brackets are blotted out with \0 before these are looked for.
_BETWEEN_ATTACKS = pattern(
    _BETWEEN_DAMAGE.pattern,
    r"\bplus\b|\+(?= ?[a-z](?!\d))",  # `bite + sting`
    r"(?<!\d)(?<!\d )\+(?= \d{1,2} ?[×a-z](?!\d))",  # `bite + 2 claws`
    r"\+(?= ?\d{1,2} ?(?:×|x ))",  # `bite 1d6 + 2 × claw`
    r"(?:(?<=d\d)|(?<=d\d\d)) (?=\d+d\d+(?:$| \d))",  # `1d4 1d10`
    r"(?<=\0) ?(?:\+|×(?= [a-z]))",  # `claw (1d4) + 1 bite`
    r"(?<=\0) (?=\d{1,2} ?(?:×|x )|\d{1,2} [a-z ]{3,20}\0)",  # `2 claws (1d4) 1 beak (2d4)`
)
_SAVE_LAST = re.compile(r"\bsav(?:e|ing)\b[^,;]{0,30}$", _FLAGS)
_TOTAL_THEN_LIST = re.compile(r"(\d{1,2})(?: or \d{1,2})? ?\(([^()]*[a-z]{2}[^()]*)\)", _FLAGS)


def read_attack_list(text: str, damage_is_apart: bool, hit_dice: int, guesses: list[str]) -> list[list[AttackEntry]]:
    total = None
    if (listing := _TOTAL_THEN_LIST.match(text)) and not ROLL.match(listing[2]):
        total, text = int(listing[1]), listing[2] + text[listing.end() :]
        if total == 1 and not ROLL.search(text):  # one attack with several names is a choice among them
            text = re.sub(r"(?<=[a-z])(?:,? or |, |/)(?=[a-z])", " or ", text)
    routines: list[list[AttackEntry]] = []
    for _, routine in _alternatives(text, _OR):
        blows = _attack_routine(routine, damage_is_apart, hit_dice, guesses)
        is_no_attack = all(blow.is_mere_words and not BODY_PART.search(blow.name) for blow in blows)
        if is_no_attack and routines and routines[-1][-1].damages and not damage_is_apart:
            routines[-1][-1].add_effect(f"or {routine}")  # the `or` was in its effect
        elif blows:
            routines.append(blows)
    if total and routines:
        _make_up_total(routines[0], total)
    return _rejoined(routines)


def _attack_routine(text: str, damage_is_apart: bool, hit_dice: int, guesses: list[str]) -> list[AttackEntry]:
    blows: list[AttackEntry] = []
    for joiner, entry in split_outside(_unwrapped(text), _BETWEEN_ATTACKS):
        blow = read_attack(entry, damage_is_apart, hit_dice, guesses)
        blow.conditional = bool(blows and HUG.search(blow.name))
        if not blows or not _merged(blows, joiner, entry, blow):
            blows.append(blow)
    return blows if damage_is_apart else _with_damage_spread(blows)


def _merged(blows: list[AttackEntry], joiner: str, entry: str, blow: AttackEntry) -> bool:
    """Add an entry to the one before, if it only gives that one's name, effect or damage."""
    last = blows[-1]
    is_its_name = joiner == "/" and last.damages and not last.name and blow.is_mere_words  # `1-6/touch`
    is_its_damage = not last.damages and blow.count is None and len(blow.damages) == 1  # `1 bite, 1d6`
    is_more_damage = joiner == "/" and (last.times > len(last.damages) or not blows[0].damages)  # `2 claws 1d4/1d4`
    if is_its_name:
        last.name = blow.name
    elif _only_an_effect(joiner, entry, blow, last):
        last.add_effect(entry)
    elif blow.damages and not blow.name and (is_its_damage or is_more_damage):
        last.damages += blow.damages
        last.add_effect(blow.effect)
    else:
        return False
    return True


def read_damage_list(text: str, attacks: list[list[AttackEntry]]) -> list[list[AttackEntry]]:
    """Read the damage that is listed apart from these attacks."""
    names = {form for routine in attacks for blow in routine for form in name_forms(blow.name)}
    most_attacks = max((sum(blow.times for blow in routine) for routine in attacks), default=0)
    is_bare_count = bool(most_attacks and not names)  # `#AT 2`, which the damage must not pass
    listed = (_damage_routine(one, names, most_attacks, is_bare_count) for one in _damage_choices(text, attacks))
    routines = [blows for blows in listed if blows]
    if is_bare_count and len(routines) == 1 and len(routines[0]) > 1:
        _make_up_total(routines[0], most_attacks)
    for named, dealt in zip(attacks, routines if len(routines) == len(attacks) else (), strict=False):
        if named[0].is_power and len(dealt) > 1:  # `bite or breath/tail`, with `2d8 or 6d8/1d4`
            dealt[0].conditional = True
    return _rejoined(routines)


def _damage_choices(text: str, attacks: list[list[AttackEntry]]) -> list[str]:
    """Part the damage at `or`, and at commas where they can only part choices."""
    if _lists_choices(text, attacks):
        choices = _alternatives(_AND_A_WEAPON.sub(" or ", text), _COMMA_OR)
    else:
        choices = _alternatives(text, _OR)
    # `or by weapon` is no routine of its own, unless the attacks have one that would be left without damage.
    if len(choices) != len(attacks) and OR_BY_WEAPON.search(text):
        choices = split_outside(text[:1] + OR_BY_WEAPON.sub("", text[1:]), _OR)
    return [choice for _, choice in choices]


def _lists_choices(text: str, attacks: list[list[AttackEntry]]) -> bool:
    """Tell `1-4, 1-6, or 1-8` for a single attack, and `1d4 if awake, 1d2 if not`."""
    are_single = all(len(routine) == 1 and routine[0].times == 1 for routine in attacks)
    is_one_attack = are_single and (attacks[0][0].count == 1 if len(attacks) == 1 else ", or " in text)
    return bool((attacks and is_one_attack) or text.count(" if ") > 1) and not LATER.search(text)


def _alternatives(text: str, separator: re.Pattern[str]) -> list[tuple[str, str]]:
    """Part the routines. After a save, `or` gives what happens on failing it."""
    pieces: list[tuple[str, str]] = []
    for joiner, piece in split_outside(text, separator):
        if pieces and joiner.endswith("or") and _SAVE_LAST.search(masked(pieces[-1][1])):
            pieces[-1] = (pieces[-1][0], f"{pieces[-1][1]} or {piece}")
        else:
            pieces.append((joiner, piece))
    return pieces


def _with_damage_spread(blows: list[AttackEntry]) -> list[AttackEntry]:
    """In `claw, claw, bite 1d3/1d3/1d6` and `claw/bite 1d8 each` the last entry has the damage of them all."""
    *bare, last = blows or [AttackEntry()]
    if not bare or not last.damages or any(blow.damages or blow.effect or blow.is_power for blow in bare):
        return blows
    # Other words, as in `sticks and stones 1d4`, only describe it.
    blows = [blow for blow in bare if blow.count or re.search(STRIKER, blow.name, _FLAGS)]
    blows += [last] if last.name or not blows else []
    shares = [blow.count or 1 for blow in blows]
    dealt, one_each = cycle(last.damages), len(last.damages) == sum(shares)
    if one_each or len(last.damages) in (1, len(blows)):
        for blow, share in zip(blows, shares, strict=True):
            blow.damages = tuple(islice(dealt, share if one_each else 1))
        return blows
    return blows if last in blows else [*blows, last]


def _rejoined(routines: list[list[AttackEntry]]) -> list[list[AttackEntry]]:
    """In `2 claws, 1 bite or breath, 1 tail` the breath replaces only the bite, and the tail goes with the claws."""
    for earlier, later in pairwise(routines):
        if later[0].is_power and len(earlier) > 1:
            earlier.extend(later[1:])
            del later[1:]
    return routines


def _damage_routine(text: str, names: set[str], most_attacks: int, is_bare_count: bool) -> list[AttackEntry]:
    blows: list[AttackEntry] = []
    entries = split_outside(_unwrapped(text), _BETWEEN_DAMAGE)
    is_a_pair = most_attacks == 1 and len(entries) == 2  # against small and large foes: `#AT 1, D 1-8/1-12`
    for joiner, entry in entries:
        blow = read_damage(entry)
        blow.conditional = bool(blows and HUG.search(blow.name))
        if not blow.damages and not blow.is_power:
            blow = AttackEntry(count=blow.count, effect=entry)
        ends_in_a_name = name_forms(blow.effect) & names and not re.search(r"\+ \w+$", entry)
        if not blow.name and ends_in_a_name:  # `1d4 + poison bite`, `blindness spit`; but not `1d4 + breath`
            blow.effect, _, blow.name = blow.effect.rpartition(" ")
        is_another_attack = joiner == "/" and not 0 < most_attacks <= len(blows)
        is_full = is_bare_count and not blow.is_power and most_attacks <= sum(one.times for one in blows)
        says_more = LATER.search(masked(entry)) or not (blow.damages or blow.name)
        is_past_the_list = is_full and blows and (is_a_pair or _is_a_remark(joiner, blows[-1]))
        if is_past_the_list or (blows and says_more and not is_another_attack):
            blows[-1].add_effect(entry)
        else:
            blows.append(blow)
    return blows


def _is_a_remark(joiner: str, last: AttackEntry) -> bool:
    """Tell dice that follow a full list: a remark, or a weapon's damage to large foes, as in `spear 1-6/1-8`."""
    return joiner != "/" or bool(WEAPON.search(last.name) or ROLL.search(last.effect))


def _only_an_effect(joiner: str, entry: str, blow: AttackEntry, previous: AttackEntry) -> bool:
    """Tell whether an entry only says more of the one before. After damage, that is anything that does not strike."""
    if blow.is_power or (blow.damages and not LATER.search(masked(entry))):
        return False
    strikes = re.search(STRIKER, blow.name, _FLAGS) or "×" in entry or (blow.name and blow.effect)
    is_a_clause = re.search(r"\w (?:on|to|if|a|the|in|for) \w", blow.name)
    says_more = (
        blow.count is None
        and joiner != "/"
        and (is_a_clause or EFFECT.search(blow.name or entry) or (joiner == "+" and not strikes))
    )
    return bool(says_more or ((previous.damages or (previous.is_power and blow.is_mere_words)) and not strikes))


def _make_up_total(blows: list[AttackEntry], total: int) -> None:
    """In `3 (claws, bite)` the claws are two."""
    uncounted = [blow for blow in blows if blow.count is None]
    plural = [blow for blow in uncounted if blow.name.endswith("s")] or (uncounted if len(blows) == 1 else [])
    if plural and (missing := total - sum(blow.times for blow in blows)) > 0:
        plural[0].count = 1 + missing


def _unwrapped(routine: str) -> str:
    """Square brackets round a routine, or any round the whole of it, only group."""
    if (0, len(routine)) in pairs(routine):
        return routine[1:-1]
    return routine.replace("[", "", 1).replace("]", "", 1) if routine.startswith("[") else routine
