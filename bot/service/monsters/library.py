"""Monsters that can be called up by name: the table's own, then the bestiary's."""

from functools import lru_cache
from itertools import islice

from bot.importing.names import as_spoken, possible_plurals, singular_name
from bot.rules.refusal import Ambiguous, listed, quoted
from bot.rules.text import fold, singulars, uninverted
from bot.service.engine.name_search import as_typed
from bot.storage.bestiary import Bestiary, bestiary
from bot.storage.records import KnownMonster

SHIPPED = " (bestiary)"  # after a name, it passes over a saved monster of that name
# Animals that the bestiary lacks, though each is part of just one of its names.
_EVERYDAY = ("bull", "cat", "dog", "owl", "snake")


def is_shipped(name: str) -> bool:
    return name.lower().endswith(SHIPPED)


def exact(name: str, *bestiaries: Bestiary) -> KnownMonster | None:
    if is_shipped(name) and any(book is bestiary() for book in bestiaries):
        name, bestiaries = name[: -len(SHIPPED)], (bestiary(),)
    keys = (fold(name), fold(uninverted(name)))
    return next(
        filter(None, (book.get(key) or _in_another_form(key, book) for book in bestiaries for key in keys)), None
    )


def by_whole_name(name: str, *bestiaries: Bestiary) -> KnownMonster | None:
    """Find a monster by its name or its plural, and not by a part of it, which may be a new monster's."""
    return exact(name, *bestiaries) or exact(singular_name(name), *bestiaries)


def is_known(name: str, *bestiaries: Bestiary) -> bool:
    """Tell a monster's name, its plural, or the start of one."""
    key = fold(name)
    return bool(by_whole_name(name, *bestiaries)) or any(other.startswith(key) for book in bestiaries for other in book)


def akin(name: str, *bestiaries: Bestiary) -> list[str]:
    """Return the names that have this one among their words: `Dire Wolf`, for `wolves`."""
    key = f" {fold(singular_name(name))} "
    return [known.name for other, known in _merged(bestiaries).items() if key in f" {other} "]


def _in_another_form(key: str, book: Bestiary) -> KnownMonster | None:
    """Find a monster that was saved as a book lists it, `Bear, Cave`, or as release 1.0.0 pasted it, `Goblins`.

    A table's own `Owlbear` is found by `owl bear` too, which would otherwise add the bestiary's.
    """
    spelt = str if book is bestiary() else _closed_up
    start = key.partition(" ")[0][:-4][:3] or key[:1]  # which no ending or space changes
    alike = (known for other, known in book.items() if start in other and -2 <= len(other) - len(key) <= 3)
    forms = ((known, list(map(spelt, other_forms(known.name)))) for known in alike)
    fitting = [(its.index(spelt(key)), known) for known, its in forms if spelt(key) in its]
    return min(fitting, key=lambda pair: pair[0])[1] if fitting else None


def _closed_up(key: str) -> str:
    return key.replace(" ", "")


@lru_cache(maxsize=4096)
def other_forms(name: str) -> tuple[str, str]:
    """Return the keys, besides its own, by which a saved name is found."""
    return fold(singular_name(name)), fold(as_spoken(name))


def look_up(name: str, *bestiaries: Bestiary, otherwise: str = "") -> KnownMonster:
    if found := by_whole_name(name, *bestiaries):
        return found
    key = fold(uninverted(name))
    for book in bestiaries:
        if singular := sorted(singulars(key) & book.keys()):
            return book[singular[0]]
    known = _merged(bestiaries)
    partial = next(filter(None, (_containing(one, known) for one in (key, *sorted(singulars(key))) if one)), [])
    candidates = [known[other] for other in partial]
    if len(candidates) == 1 and not _is_another_animal(key, candidates[0]):
        return candidates[0]
    if len(candidates) > 1:
        choices = as_typed(candidate.name for candidate in candidates)
        raise Ambiguous(f"{quoted(name)} could be {listed(choices, 'or')}. Which do you mean?", name, choices)
    near = [known[other].name for other in partial or _resembling(key, known, 3)]
    guess = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise Ambiguous(f"I know no monster called {quoted(name)}.{guess} {otherwise}".strip(), name, as_typed(near))


def _is_another_animal(key: str, known: KnownMonster) -> bool:
    """Tell `cats`, who are no Giant Catfish, from `cobra`, which is the bestiary's Spitting Cobra."""
    return fold(singular_name(key)) in _EVERYDAY and bestiary().get(fold(known.name)) is known


def suggest(typed: str, most: int, *bestiaries: Bestiary) -> list[KnownMonster]:
    if not (key := fold(uninverted(typed))):
        return list(_merged(tuple(dict(islice(book.items(), most)) for book in bestiaries)).values())[:most]
    known = _merged(bestiaries)
    # `Wolves` does not hold `wolf`, though that is the monster which `wolf` would add.
    plurals = [other for other in possible_plurals(key) if other in known and key not in other]
    keys = plurals + _containing(key, known, most) or _resembling(key, known, most)
    return [known[other] for other in keys[:most]]


def _merged(bestiaries: tuple[Bestiary, ...]) -> Bestiary:
    """Merge bestiaries, of which the earlier win and come first."""
    known: dict[str, KnownMonster] = {}
    for book in (*bestiaries, *bestiaries[-2::-1]):
        known.update(book)
    return known


def _containing(key: str, known: Bestiary, most: int | None = None) -> list[str]:
    """Return the names that begin so, then names with a later word that does."""
    holding = [other for other in known if key in other]
    beginning = [other for other in holding if other.startswith(key)]
    later = f" {key}"
    return (beginning + [other for other in holding if later in other and not other.startswith(key)])[:most]


def _resembling(key: str, known: Bestiary, most: int) -> list[str]:
    from rapidfuzz import fuzz, process  # megabytes that a bot may never need

    return [other for other, _, _ in process.extract(key, list(known), scorer=fuzz.ratio, limit=most, score_cutoff=60)]
