"""Monsters that can be called up by name: the table's own, then the bestiary's."""

from collections.abc import Mapping
from functools import cache
from importlib import resources
from itertools import islice

import msgspec

from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import fold, singulars, uninverted
from bot.service.naming import DETAILS
from bot.storage.records import KnownMonster

Shelf = Mapping[str, KnownMonster]


@cache
def bestiary() -> Shelf:
    monsters = msgspec.json.decode((resources.files("data") / "bestiary.json").read_bytes(), type=list[KnownMonster])
    return {fold(monster.name): monster for monster in monsters}


def exact(name: str, *shelves: Shelf) -> KnownMonster | None:
    name = name.partition(DETAILS)[0]
    return next((shelf[key] for shelf in shelves for key in (fold(name), fold(uninverted(name))) if key in shelf), None)


def look_up(name: str, *shelves: Shelf, otherwise: str = "") -> KnownMonster:
    if found := exact(name, *shelves):
        return found
    key = fold(uninverted(name))
    for shelf in shelves:
        if singular := sorted(singulars(key) & shelf.keys()):
            return shelf[singular[0]]
    known = _merged(shelves)
    partial = next(filter(None, (_containing(one, known) for one in (key, *sorted(singulars(key))) if one)), [])
    candidates = [known[other] for other in partial]
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        raise Refusal(f"{quoted(name)} could be {listed((c.name for c in candidates), 'or')}. Which do you mean?")
    near = [known[other].name for other in _resembling(key, known, 3)]
    guess = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise Refusal(f"I know no monster called {quoted(name)}.{guess} {otherwise}".strip())


def suggest(typed: str, most: int, *shelves: Shelf) -> list[KnownMonster]:
    if not (key := fold(uninverted(typed))):
        return list(_merged(tuple(dict(islice(shelf.items(), most)) for shelf in shelves)).values())[:most]
    known = _merged(shelves)
    keys = _containing(key, known, most) or _resembling(key, known, most)
    return [known[other] for other in keys]


def _merged(shelves: tuple[Shelf, ...]) -> Shelf:
    """Earlier shelves win, and come first."""
    known: dict[str, KnownMonster] = {}
    for shelf in (*shelves, *shelves[-2::-1]):
        known.update(shelf)
    return known


def _containing(key: str, known: Shelf, most: int | None = None) -> list[str]:
    """Names that begin so, then names with a later word that does."""
    holding = [other for other in known if key in other]
    beginning = [other for other in holding if other.startswith(key)]
    later = f" {key}"
    return (beginning + [other for other in holding if later in other and not other.startswith(key)])[:most]


def _resembling(key: str, known: Shelf, most: int) -> list[str]:
    from rapidfuzz import fuzz, process  # megabytes that a bot may never need

    return [other for other, _, _ in process.extract(key, list(known), scorer=fuzz.ratio, limit=most, score_cutoff=60)]
