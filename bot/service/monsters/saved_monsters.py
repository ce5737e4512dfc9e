"""The table's own bestiary. It is the GM's preparation, so nothing about it is public."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.importing.names import singular_name
from bot.rules import limits
from bot.rules.refusal import Refusal, listed
from bot.rules.text import creature_name, fold, name_order
from bot.service.engine import creature_lookup
from bot.service.engine.events.shared import Changed
from bot.service.engine.name_search import names
from bot.service.engine.ruleset import ruleset
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.service.monsters import in_play, library
from bot.storage.records import KnownMonster, MonsterStats


def save(transaction: Transaction, name: str, line: str | None = None) -> Changed:
    transaction.require_gm("save monsters")
    if line:
        books = in_play.bestiaries(transaction)
        known = library.exact(name, *books)
        model = known or library.by_whole_name(name, *books)
        before = model.stats if model else None
        stats = ruleset(transaction).monster_stats(before, line)
        kept = keep(transaction, [KnownMonster(known.name if known else creature_name(name), stats)])
        return replace(kept, cautions=ruleset(transaction).line_cautions(before, stats, line))
    here = in_play.in_fight(transaction)
    if not here:
        raise Refusal("No monster is in a fight here to save. Give its stats as well, or use /monster paste.")
    found = [monster for monster in here if fold(monster.kind) == fold(name) != fold(monster.name)]
    if not found or any(fold(monster.name) == fold(name) for monster in here):
        found = creature_lookup.find(transaction, name, pool=here)
    kinds = {KnownMonster(m.kind, m.stats) for m in found if isinstance(m.stats, MonsterStats)}
    if len({fold(kind.name) for kind in kinds}) < len(kinds):
        raise Refusal(f"Their stats differ. Name one of {names(found, 'or')}.")
    return keep(transaction, sorted(kinds, key=lambda kind: name_order(kind.name)))


def keep(transaction: Transaction, known: Sequence[KnownMonster], remarks: Sequence[str] = ()) -> Changed:
    transaction.require_gm("save monsters")
    replaced = replaced_by(transaction, known)
    beside = _saved_in_another_number(transaction, known)
    transaction.put(*known)
    limits.at_most(len(transaction.game.saved), limits.SAVED_MONSTERS, "saved monsters")
    notes = [f"{listed(monster.name for monster in known)}."] if len(known) > 1 else []
    notes += [f"This replaces what was saved as {listed(replaced)}."] if replaced else []
    notes += [f"{listed(beside)} stays saved too, with its own stats. /monster forget removes it."] if beside else []
    headline = f"{len(known):,} monsters saved" if len(known) > 1 else f"{known[0].name} saved"
    return Changed(
        headline,
        (*notes, *remarks, "/monster add now finds it by name." if len(known) == 1 else "/monster add finds them."),
        prepared=True,
    )


def replaced_by(view: TableView, known: Sequence[KnownMonster]) -> tuple[str, ...]:
    """Return the names of those among these that would take a saved monster's place."""
    return tuple(monster.name for monster in known if fold(monster.name) in view.game.saved)


def _saved_in_another_number(view: TableView, known: Sequence[KnownMonster]) -> list[str]:
    """Return the saved names that differ from one of these only as `Goblins` does from `Goblin`."""
    keys, kinds = {fold(monster.name) for monster in known}, {fold(singular_name(monster.name)) for monster in known}
    others = (other.name for key, other in view.game.saved.items() if key not in keys)
    return [name for name in others if fold(singular_name(name)) in kinds]


def forget(transaction: Transaction, name: str) -> Changed:
    transaction.require_gm("forget saved monsters")
    known = library.look_up(name, transaction.game.saved, otherwise="/monster list shows those that are saved.")
    transaction.drop(known)
    return Changed(f"{known.name} forgotten", prepared=True)


def listing(view: TableView) -> list[KnownMonster]:
    view.require_gm("list the saved monsters")
    return sorted(view.game.saved.values(), key=lambda monster: name_order(monster.name))
