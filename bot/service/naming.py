"""Which creatures a user means. A name that could mean two never picks one."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.rules import limits
from bot.rules.creature import Creature, Status
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import fold, plain_signs, singulars, uninverted
from bot.service.scene import Scene, by_name
from bot.storage.records import Combatant

DETAILS = " · "  # a suggestion's label is a name, this, and details
GROUP_WORDS = ("party", "monsters")
_ID = "\x1f"  # no typed name can hold it

Filter = Callable[[Creature], bool]


def anyone(_: Creature) -> bool:
    return True


def living(creature: Creature) -> bool:
    return creature.status is not Status.DEAD


def still_in_play(creature: Creature) -> bool:
    """Characters until they are dead, and monsters until they drop."""
    return not creature.dropped if creature.monster else living(creature)


def reference(ids: Iterable[str]) -> str:
    """Text that finds exactly these creatures, for buttons and for replaying an action."""
    return "".join(_ID + creature_id for creature_id in ids)


def referenced(text: str) -> list[str]:
    return text.split(_ID)[1:]


def nameable(scene: Scene) -> list[Combatant]:
    channel, gm = scene.caller.channel, scene.is_gm
    return [
        creature
        for creature in scene.game.creatures.values()
        if (creature.channel == channel and (gm or not creature.hidden) if creature.kind else not creature.retired)
    ]


def find(scene: Scene, text: str, members: Filter = anyone, pool: list[Combatant] | None = None) -> list[Combatant]:
    """In the order named. `members` says who counts in a group; one named alone is always returned."""
    pool = nameable(scene) if pool is None else pool
    found = _by_reference(text, pool) if text.startswith(_ID) else _Search(scene, pool, members).all(text)
    scene.secret = scene.secret or any(creature.hidden for creature in found)
    return list({creature.id: creature for creature in found}.values())


def find_one(scene: Scene, text: str, pool: list[Combatant] | None = None) -> Combatant:
    found = find(scene, text, pool=pool)
    if len(found) > 1:
        raise Refusal(f"Name just one of {names(found, 'or')}.")
    return found[0]


def names(creatures: Iterable[Creature], last: str = "and") -> str:
    return listed((creature.name for creature in creatures), last)


def own_character(scene: Scene) -> Combatant | None:
    """The caller's chosen character; failing that, their first. One who can act here comes before one who cannot."""
    channel, user = scene.caller.channel, scene.caller.user
    own = [c for c in scene.game.creatures.values() if c.owner == user and not (c.kind or c.retired)]
    return min(
        own,
        key=lambda c: (c.benched, not living(c), c.channel not in (0, channel), not c.preferred, _age(c)),
        default=None,
    )


def _age(creature: Creature) -> tuple[str, str]:
    stamp, _, serial = creature.id.partition(".")
    return stamp, serial.zfill(8)


def actors(
    scene: Scene, text: str | None, option: str, members: Filter = still_in_play, acting: bool = True
) -> list[Combatant]:
    """Those named, or else the caller's own character. Anyone may ask the odds, but only an owner may act."""
    if text:
        found = find(scene, text, members)
        scene.require_control(found if acting else ())
        return found
    if own := own_character(scene):
        return [own]
    if scene.is_gm:
        raise Refusal(f"You have no character here, so say who with {option}.")
    raise Refusal("You have no character at this table yet. Make one with /character create.")


def _by_reference(text: str, pool: Sequence[Combatant]) -> list[Combatant]:
    by_id = {creature.id: creature for creature in pool}
    ids = referenced(text)
    if not by_id.keys() >= set(ids):
        raise Refusal("That creature is no longer here.")
    return [by_id[creature_id] for creature_id in ids]


class _Search:
    def __init__(self, scene: Scene, pool: list[Combatant], members: Filter) -> None:
        self._scene, self._pool, self._members = scene, pool, members

    def all(self, text: str) -> list[Combatant]:
        text = re.sub(f"{DETAILS}[^,;]*", "", text)
        if exact := self._exact(text):
            return self._only(text, exact)
        parts = [part.strip() for part in re.split(r"[,;]", plain_signs(text)) if part.strip()]
        limits.at_most(len(parts), limits.CREATURES, "names")
        found: list[Combatant] = []
        while parts:
            part = parts.pop(0)
            if parts and self._exact(f"{part}, {parts[0]}"):  # a name with a comma of its own
                part = f"{part}, {parts.pop(0)}"
            for piece in [part] if self._exact(part) else re.split(r"(?i)(?:^| )(?:and|&|\+) ", part):
                if found and found[-1].kind and re.fullmatch(r"[0-9 -]+", piece):  # goblin 1, 3
                    piece = f"{found[-1].kind} {piece}"
                found += self._part(piece) if piece else []
        return found or self._part(text)

    def _exact(self, text: str) -> list[Combatant]:
        for key in (fold(text), fold(uninverted(text))) if "," in text else (fold(text),):
            if found := [creature for creature in self._pool if fold(creature.name) == key]:
                # A player may unknowingly take a hidden monster's name. It still answers to its number.
                found = [creature for creature in found if not creature.kind] or found
                # "Ape, White" is one monster, but "Brom, Wen" is two even beside a "Wen Brom".
                return found if "," not in text or found[0].kind or "," in found[0].name else []
        return []

    def _part(self, text: str) -> list[Combatant]:
        key = fold(text)
        if exact := self._exact(text):
            return self._only(text, exact)
        if (group := self._group(key.removeprefix("the ").removeprefix("all "))) is not None:
            return self._counted(text, group)
        if numbered := re.fullmatch(r"(.*?[^0-9 #-])[ #]{0,3}([0-9]{1,6})(?: ?(?:-|to) ?([0-9]{1,6}))?", text.strip()):
            first, last = int(numbered[2]), int(numbered[3] or numbered[2])
            if found := self._numbered(fold(numbered[1]), min(first, last), max(first, last), bool(numbered[3])):
                return found
        start = f"{key} " if key[-1:].isdigit() else key  # "goblin 1" is not the start of Goblin 10
        for begins in (lambda name: name.startswith(start), lambda name: f" {start}" in name):
            if key and (found := [creature for creature in self._pool if begins(f"{fold(creature.name)} ")]):
                return self._only(text, found)
        here = f"Choose from {names(by_name(self._pool), 'or')}." if self._pool else "There is nobody to choose from."
        raise Refusal(f"I find nobody called {quoted(text)}. {here}")

    def _group(self, key: str) -> list[Combatant] | None:
        if key == "party":
            allowed = {creature.id for creature in self._pool}
            return [character for character in self._scene.party() if character.id in allowed]
        kinds = singulars(key) | ({key} if key.endswith("s") else set())
        group = [c for c in self._pool if c.kind and (key == "monsters" or fold(c.kind) in kinds)]
        group = group or [c for c in self._pool if c.kind and fold(c.kind).rpartition(" ")[2] in singulars(key)]
        return by_name(group) if group or key == "monsters" else None

    def _counted(self, text: str, group: list[Combatant]) -> list[Combatant]:
        counted = [creature for creature in group if self._members(creature)]
        # A group leaves out those still in hiding, unless it is nothing else.
        if counted := [creature for creature in counted if not creature.hidden] or counted:
            return counted
        raise Refusal(f"None of {quoted(text)} {'can be chosen for that now' if group else 'is here'}.")

    def _numbered(self, stem: str, first: int, last: int, is_range: bool) -> list[Combatant]:
        kinds = {fold(creature.kind) for creature in self._pool if creature.kind}
        meant = {kind for kind in kinds if {stem, *singulars(stem)} & {kind, *singulars(kind)}} or {
            kind for kind in kinds if f" {stem}" in f" {kind}"
        }
        meant = {stem} if stem in meant else meant
        found = [c for c in self._pool if c.kind and fold(c.kind) in meant and first <= _number(c) <= last]
        if not found:
            return []
        if len({fold(creature.kind) for creature in found}) > 1:
            return self._only(stem, found)
        if last > (highest := max(_number(c) for c in self._pool if fold(c.kind) == fold(found[0].kind))):
            raise Refusal(f"There is no {found[0].kind} {last}: the last is number {highest}.")
        return self._counted(f"{stem} {first}-{last}", by_name(found)) if is_range else found

    @staticmethod
    def _only(text: str, found: list[Combatant]) -> list[Combatant]:
        if len(found) > 1:
            raise Refusal(f"{quoted(text)} could be {names(by_name(found), 'or')}. Which do you mean?")
        return found


def _number(monster: Creature) -> int:
    suffix = monster.name.removeprefix(monster.kind).strip()
    return int(suffix) if suffix.isdecimal() else 1
