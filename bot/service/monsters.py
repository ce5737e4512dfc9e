"""Monsters in the encounter."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.dice.rolling import Roll, roll_amount
from bot.rules.refusal import Refusal, quoted
from bot.rules.text import clean_name, fold
from bot.service import encounters, library, naming
from bot.service.events import Changed, MonstersAdded
from bot.service.rulesets import ruleset
from bot.service.scene import Scene, Work
from bot.storage.records import Combatant, KnownMonster

_NEW_MONSTER = "For a new one, add its stats, or use /monster paste."


def add(
    work: Work, name: str, count: str | None = None, line: str | None = None, hidden: bool = False
) -> MonstersAdded:
    work.require_gm("add monsters")
    books = shelves(work)
    known = library.exact(name, *books) if line else library.look_up(name, *books, otherwise=_NEW_MONSTER)
    stats = ruleset(work).monster_stats(known.stats if known else None, line or "")
    return add_known(work, [(KnownMonster(known.name if known else clean_name(name), stats), count or "1")], hidden)


def add_known(work: Work, wanted: Sequence[tuple[KnownMonster, str]], hidden: bool) -> MonstersAdded:
    counts = [roll_amount(count, "count", work.dice) for _, count in wanted]
    if not all(count.total for count in counts):
        raise Refusal("That count came to 0, so there is nothing to add. Give 1 or more, or dice like 2d4.")
    began = None if work.encounter else encounters.start(work)
    total = sum(count.total for count in counts)
    limits.at_most(len(work.present()) + total, limits.CREATURES, "creatures in an encounter")
    added = [
        replace(
            ruleset(work).new_monster(name, known.stats, work.dice),
            id=work.new_id(),
            kind=known.name,
            channel=work.caller.channel,
            hidden=hidden,
        )
        for (known, _), count in zip(wanted, counts, strict=True)
        for name in _claim_names(work, known.name, count.total)
    ]
    if len({fold(monster.name) for monster in added}) < len(added):
        raise Refusal("Two of those monsters would have the same name. Add them one kind at a time.")
    work.put(*added)
    work.secret = hidden
    parts = tuple(part for count in counts for part in (" + ", *count.parts))[1:]
    return MonstersAdded(tuple(added), Roll(total, parts), began)


def _claim_names(work: Work, kind: str, count: int) -> list[str]:
    if fold(kind) in naming.GROUP_WORDS:
        raise Refusal(f"{quoted(kind)} names a whole side. Choose another name.")
    encounter = work.require_encounter()
    taken = {fold(creature.name) for creature in (*work.characters(), *work.present())}
    number, names = encounter.numbers.get(fold(kind), 0), list[str]()
    while len(names) < count:
        number += 1
        name = kind if number == count == 1 else f"{kind} {number}"
        names += [] if fold(name) in taken else [name]
    work.put(replace(encounter, numbers=encounter.numbers | {fold(kind): number}))
    return names


def shelves(scene: Scene) -> tuple[library.Shelf, ...]:
    """Those that the caller may look in."""
    if scene.is_gm:
        return scene.game.saved, library.bestiary()
    return () if scene.stats_secret else (library.bestiary(),)


def in_fight(scene: Scene) -> list[Combatant]:
    return [creature for creature in naming.nameable(scene) if creature.monster]


def shown(scene: Scene, name: str) -> list[Combatant] | KnownMonster:
    """Those of that name in the fight, or else an entry of the bestiary."""
    name = name.partition(naming.DETAILS)[0]
    here, key = in_fight(scene), fold(name)
    books = shelves(scene)
    known = library.exact(name, *books)
    if known is None or any(fold(monster.name) in (key, fold(known.name)) for monster in here):
        try:
            return naming.find(scene, name, pool=here)
        except Refusal as refusal:
            if not books:
                raise Refusal(f"{refusal} At this table only the GM looks up the bestiary.") from None
            if any(fold(monster.name).startswith(key) for monster in here):
                raise
    known = known or library.look_up(name, *books)
    scene.secret = fold(known.name) in scene.game.saved and scene.is_gm  # what the GM has prepared is a surprise
    return KnownMonster(known.name, ruleset(scene).monster_stats(known.stats, ""))


def edit(work: Work, name: str, line: str) -> Changed:
    edited = tuple(ruleset(work).edited(monster, line, work.dice) for monster in _named(work, name, "edit monsters"))
    work.put(*edited)
    return Changed(f"{naming.names(edited)} edited", creatures=edited, sheets=len(edited) == 1)


def remove(work: Work, name: str) -> Changed:
    removed = _named(work, name, "remove monsters")
    work.drop(*removed)
    return Changed(f"{naming.names(removed)} removed")


def reveal(work: Work, name: str) -> Changed:
    work.require_gm("reveal monsters")
    hidden = [monster for monster in in_fight(work) if monster.hidden]
    if not hidden:
        raise Refusal("No monster is hidden here.")
    revealed = tuple(replace(monster, hidden=False) for monster in naming.find(work, name, pool=hidden))
    work.put(*revealed)
    work.secret = False
    return Changed(f"Revealed: {naming.names(revealed)}", creatures=revealed)


def _named(scene: Scene, name: str, to: str) -> list[Combatant]:
    scene.require_gm(to)
    scene.require_encounter()
    return naming.find(scene, name, pool=in_fight(scene))
