"""The table's own bestiary. It is the GM's preparation, so nothing about it is public."""

from collections.abc import Sequence

from bot.rules import limits
from bot.rules.refusal import Refusal, listed
from bot.rules.stormhack.stats import Hero
from bot.rules.text import clean_name, fold, name_order
from bot.service import library, monsters, naming
from bot.service.events import Changed
from bot.service.rulesets import ruleset
from bot.service.scene import Scene, Work
from bot.storage.records import KnownMonster


def save(work: Work, name: str, line: str | None = None) -> Changed:
    work.require_gm("save monsters")
    if line:
        known = library.exact(name, work.game.saved, library.bestiary())
        stats = ruleset(work).monster_stats(known.stats if known else None, line)
        return keep(work, [KnownMonster(known.name if known else clean_name(name), stats)])
    here = monsters.in_fight(work)
    if not here:
        raise Refusal("No monster is in a fight here to save. Give its stats as well, or use /monster paste.")
    found = [monster for monster in here if fold(monster.kind) == fold(name) != fold(monster.name)]
    if not found or any(fold(monster.name) == fold(name) for monster in here):
        found = naming.find(work, name, pool=here)
    kinds = {KnownMonster(m.kind, m.stats) for m in found if not isinstance(m, Hero)}
    if len({fold(kind.name) for kind in kinds}) < len(kinds):
        raise Refusal(f"Their stats differ. Name one of {naming.names(found, 'or')}.")
    return keep(work, sorted(kinds, key=lambda kind: name_order(kind.name)))


def keep(work: Work, known: Sequence[KnownMonster]) -> Changed:
    work.require_gm("save monsters")
    replaced = [monster.name for monster in known if fold(monster.name) in work.game.saved]
    work.put(*known)
    limits.at_most(len(work.game.saved), limits.SAVED_MONSTERS, "saved monsters")
    work.secret = True
    notes = [f"{listed(monster.name for monster in known)}."] if len(known) > 1 else []
    notes += [f"This replaces what was saved as {listed(replaced)}."] if replaced else []
    headline = f"{len(known):,} monsters saved" if len(known) > 1 else f"{known[0].name} saved"
    return Changed(
        headline, (*notes, "/monster add now finds it by name." if len(known) == 1 else "/monster add finds them.")
    )


def forget(work: Work, name: str) -> Changed:
    work.require_gm("forget saved monsters")
    known = library.look_up(name, work.game.saved, otherwise="/monster list shows those that are saved.")
    work.drop(known)
    work.secret = True
    return Changed(f"{known.name} forgotten")


def listing(scene: Scene) -> list[KnownMonster]:
    scene.require_gm("list the saved monsters")
    return sorted(scene.game.saved.values(), key=lambda monster: name_order(monster.name))
