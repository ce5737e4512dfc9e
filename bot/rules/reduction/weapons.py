import re
from collections.abc import Collection, Iterable
from enum import StrEnum
from functools import lru_cache

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.house import HouseRules, Ruled, ruled_by
from bot.rules.nature import MAGIC, take_sources
from bot.rules.record import Record
from bot.rules.refusal import Ambiguous, Refusal, listed, quoted
from bot.rules.text import fold, plain_signs


class Grip(StrEnum):
    HELD = "held"
    UNARMED = "unarmed"
    DEVICE = "device"


class Weapon(Record, frozen=True):
    name: str
    rating: int
    grip: Grip = Grip.HELD
    plus: int = 0  # to hit and to damage; under 0 if it is cursed
    sources: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """Its name on a card, like `silver dagger` or `long sword +1`."""
        said = _INNATE.get(self.name, ()) + ((MAGIC,) if self.plus else ())
        words = [*(source for source in self.sources if source not in said), self.name]
        return " ".join([*words, f"{self.plus:+d}"] if self.plus else words)


_INNATE: dict[str, tuple[str, ...]] = {"torch": ("fire",), "burning oil": ("fire",)}
MOST_PLUS = 9


_CLASSES = {
    1: ("improvised", "sharp stick"),
    2: ("light", "club", "dagger", "sling", "staff"),
    3: ("medium", "axe", "bow", "mace", "short sword", "spear"),
    4: ("heavy", "battle axe", "long sword"),
    5: ("very heavy", "pole arm", "two-handed sword"),
}
WEAPONS = (
    *(Weapon(name, rating) for rating, names in _CLASSES.items() for name in names),
    Weapon("unarmed", 1, Grip.UNARMED),
    Weapon("crossbow", 3, Grip.DEVICE),
    Weapon("device", 3, Grip.DEVICE),
    Weapon("torch", 2, sources=_INNATE["torch"]),
    Weapon("burning oil", 4, sources=_INNATE["burning oil"]),
)
_BY_LETTERS = {fold(weapon.name).replace(" ", ""): weapon for weapon in WEAPONS}
_BY_LETTERS |= {f"{kind}bow": _BY_LETTERS["bow"] for kind in ("long", "short")}
_BY_LETTERS |= {f"{kind}crossbow": _BY_LETTERS["crossbow"] for kind in ("light", "heavy")}
_BY_LETTERS |= {"quarterstaff": _BY_LETTERS["staff"], "handaxe": _BY_LETTERS["axe"]}
# Common weapons that the post does not list, rated as those are that the old games give the same die.
_UNLISTED = {
    "javelin": 2,
    "war hammer": 3,
    "flail": 3,
    "lance": 3,
    "morning star": 3,
    "scimitar": 4,
    "halberd": 5,
    "bastard sword": 4,
    "broad sword": 4,
}
_BY_LETTERS |= {name.replace(" ", ""): Weapon(name, rating) for name, rating in _UNLISTED.items()}
_ALSO_CALLED = {"hammer": "warhammer", "xbow": "crossbow", "fist": "unarmed", "flaskofoil": "burningoil"}
_ALSO_CALLED |= dict.fromkeys(("2hsword", "2handedsword", "greatsword"), "twohandedsword")
_BY_LETTERS |= {other: _BY_LETTERS[name] for other, name in _ALSO_CALLED.items()}
_BY_LETTERS |= {f"{letters}s": weapon for letters, weapon in _BY_LETTERS.items()}


# What `sword +1`, `silver arrow` and a bare `magic` mean.
_WITH_A_QUALITY = {"sword": "long sword", "arrow": "bow", "arrows": "bow", "bolt": "crossbow", "oil": "burning oil"}
_ANY_WEAPON = Weapon("weapon", 3)
_PLUS = re.compile(r"(\+|(?<!device)(?<!device )-(?! )) ?([0-9]{1,6})", re.IGNORECASE)
_IDLE_WORDS = re.compile(r"^\s*(?:my|an?|the) |\b(?:(?:cold )?iron|steel|bronze|wooden) ", re.IGNORECASE)
_WITH_MISSILES = re.compile(r" with (?:an? )?(?:arrow|bolt|bullet)s?$")
_ORDINARY = re.compile(r"\b(?:plain|normal|ordinary|mundane|non[- ]?magic(?:al)?)\b", re.IGNORECASE)


@lru_cache(maxsize=256)  # a sheet's weapons are read again for each blow, and for each entry of a menu
def read_weapon(text: str) -> Weapon | None:
    """Read a weapon, with any plus and any word for what it is made of: `mace`, `silver dagger`, `sword +1`."""
    pluses, sources, rest = _parts(text)
    if not (pluses or sources or _ORDINARY.search(text)):
        return _plain_weapon(text if fold(rest) == fold(text) else rest)
    if len(pluses) > 1:
        raise Refusal(f"{quoted(text)} has more than one plus. Give the one that counts here, like sword +1.")
    plus = limits.within(sum(pluses), -MOST_PLUS, MOST_PLUS, "A weapon's plus")
    bare = fold(rest).removeprefix("cursed" if plus < 0 else "").strip()
    weapon = (
        _ANY_WEAPON
        if bare in ("", "weapon") and (plus or sources)
        else _plain_weapon(_WITH_A_QUALITY.get(bare, bare or text))
    )
    if weapon is None:
        raise Refusal(f"{quoted(text)} is no weapon. Write it like silver dagger or sword +1.")
    return replace(weapon, plus=plus, sources=tuple(sorted({*weapon.sources, *sources, *([MAGIC] if plus else [])})))


def own_weapon(text: str, carried: Iterable[str]) -> Weapon | None:
    """Read a weapon as its owner means it: `mace` and `magic mace` are their `mace +1`, if they carry no other."""
    pluses, sources, rest = _parts(text)
    if pluses or _ORDINARY.search(text):
        return read_weapon(text)
    words = fold(rest)
    plain = _BY_LETTERS.get(words.replace(" ", ""))
    owned = (weapon for weapon in map(read_weapon, carried) if weapon and set(sources) <= set(weapon.sources))
    fitting = [one for one in owned if (one.name == plain.name if plain else one.name.endswith(f" {words}"))]
    if len(fitting) > 1 and not any(
        one.name == plain.name and set(one.sources) == {*sources, *plain.sources} for one in fitting if plain
    ):
        labels = [one.label for one in fitting]
        raise Ambiguous(f"Which {words}? Choose {listed(labels, 'or')}.", text, {label: label for label in labels})
    return fitting[0] if len(fitting) == 1 else read_weapon(text)


def write_weapon(weapon: Weapon, carried: Iterable[str] = ()) -> str:
    """Write a weapon so that it is read back the same, even by someone who carries a better one of its kind."""
    text = (replace(weapon, name=f"{weapon.name} {weapon.rating}") if weapon.grip is Grip.DEVICE else weapon).label
    return as_named_by(text, carried)


def as_named_by(text: str, carried: Iterable[str]) -> str:
    """Put `plain` before a weapon's name, if without it the name would mean one that is carried."""
    weapon = read_weapon(text)
    better = [one for one in map(read_weapon, carried) if one and weapon and one.name == weapon.name]
    return f"plain {text}" if weapon and better and weapon not in better and not weapon.plus else text


def still_in_hand(held: str, had: Collection[str], has: Collection[str]) -> str:
    """Return the weapon in hand once the sheet's list has changed: the same, a new one of its kind, or none."""
    weapon = read_weapon(held) if held else None
    if weapon is None or write_weapon(weapon) in has or had == has:
        return held
    alike = [text for text in has if text not in had and (one := read_weapon(text)) and one.name == weapon.name]
    return alike[0] if len(alike) == 1 else "" if write_weapon(weapon) in had else held


def _parts(text: str) -> tuple[list[int], tuple[str, ...], str]:
    """Return the pluses, the sources of harm, and the words that are left to name the weapon."""
    text = _IDLE_WORDS.sub(" ", _ORDINARY.sub(" ", plain_signs(text)))
    sources, rest = take_sources(_PLUS.sub(" ", text))
    return [int(sign + number) for sign, number in _PLUS.findall(text)], sources, _WITH_MISSILES.sub("", rest)


def _plain_weapon(text: str) -> Weapon | None:
    letters = fold(text).replace(" ", "")
    if letters == "none":
        return None
    if rated := re.fullmatch(r"(device|crossbow)[\s:=(]*([0-9]{1,6})[\s).]*", text.strip().lower()):
        return Weapon(rated[1], limits.within(int(rated[2]), 0, 999, "A device's damage"), Grip.DEVICE)
    if letters in _BY_LETTERS:
        return _BY_LETTERS[letters]
    if kinds := [weapon.name for weapon in WEAPONS if weapon.name.endswith(f" {letters}")]:
        raise Ambiguous(f"Which {letters}? Choose {listed(kinds, 'or')}.", text, {kind: kind for kind in kinds})
    choices = listed([*(weapon.name for weapon in WEAPONS), "device 5", "none"], "or", most=30)
    raise Refusal(f"I don't know the weapon {quoted(text)}. Choose {choices}.")


def shoots(weapon: Weapon | None) -> bool:
    return weapon is not None and (weapon.grip is Grip.DEVICE or weapon.name in ("bow", "sling"))


def harm_of(weapon: Weapon | None) -> tuple[tuple[str, ...], bool]:
    """Return what a weapon's harm is made of, and whether it strikes as well, as a torch or burning oil does not."""
    return (weapon.sources, weapon.name not in _INNATE) if weapon else ((), True)


def damage_dealt(at: int, weapon: Weapon | None, critical: bool, rules: HouseRules) -> tuple[int, Ruled]:
    damage = flat = _flat_damage(at, weapon)
    if weapon and rules.damage == "weapon":
        if critical:
            damage = max(at, weapon.rating)
        elif weapon.grip is not Grip.DEVICE:
            damage = min(at, weapon.rating)
    ruled: Ruled = ruled_by(HouseRules.damage) if damage != flat else ()
    damage = max(damage + weapon.plus, min(damage, 1)) if weapon else damage  # a curse leaves a hit its last point
    if critical and rules.crit_bonus:
        return damage + rules.crit_bonus, ruled + ruled_by(HouseRules.crit_bonus)
    return damage, ruled


def _flat_damage(at: int, weapon: Weapon | None) -> int:
    if weapon is None or weapon.grip is Grip.HELD:
        return at
    return weapon.rating if weapon.grip is Grip.DEVICE else max(0, at - 1)
