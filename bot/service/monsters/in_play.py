"""Monsters in the encounter."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from bot.importing.names import name_and_count, singular_name
from bot.rules import limits
from bot.rules.creature import Side
from bot.rules.dice.rolling import Roll, roll_amount
from bot.rules.refusal import Ambiguous, Refusal, listed
from bot.rules.sides import change_side
from bot.rules.text import clean_name, fold
from bot.service.encounters import fights
from bot.service.engine import creature_lookup
from bot.service.engine.events.base import each_who
from bot.service.engine.events.shared import Changed, MonstersAdded
from bot.service.engine.name_search import names
from bot.service.engine.ruleset import ruleset
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.service.monsters import library, numbering
from bot.storage.bestiary import Bestiary, bestiary
from bot.storage.records import Combatant, KnownMonster, MonsterStats

_FORFEITS_XP = "⚠️ A beaten monster that is removed gives no XP when the fight ends. Undo keeps it."
_NEW_MONSTER = "For a new one, add its stats, or use /monster paste."


def add(
    transaction: Transaction, name: str, count: str | None = None, line: str | None = None, hidden: bool = False
) -> MonstersAdded:
    transaction.require_gm("add monsters")
    books = bestiaries(transaction)
    typed, counted_apart = name, count
    if count != "1" and not library.is_known(name, *books):
        name, count = name_and_count(name, count or "")
        count = count or None
    try:
        known = library.by_whole_name(name, *books) if line else library.look_up(name, *books, otherwise=_NEW_MONSTER)
    except Ambiguous as which:  # a choice takes the place of all that was typed, and so must bring its count
        times = f"{count} × " if count and not counted_apart else ""
        raise Ambiguous(str(which), typed, {label: times + one for label, one in which.choices.items()}) from None
    before = known.stats if known else None
    stats = ruleset(transaction).monster_stats(before, line or "")
    kind = known.name if known else clean_name(name)
    # Release 1.0.0 saved pasted plurals. One creature that is called for by its own name, like Jaws, keeps it.
    if (known and fold(name) != fold(kind)) or count not in (None, "1"):
        kind = singular_name(kind)
    added = add_known(transaction, [(KnownMonster(kind, stats), count or "1")], hidden)
    cautions = ruleset(transaction).line_cautions(before, stats, line or "")
    if not known and (akin := library.akin(name, *books)[:3]):
        cautions += (
            f"This is a new monster, with only the stats given. Name {listed(akin, 'or')} to start from that.",
        )
    return replace(added, cautions=cautions)


def add_known(transaction: Transaction, wanted: Sequence[tuple[KnownMonster, str]], hidden: bool) -> MonstersAdded:
    counts = [roll_amount(count, "count", transaction.dice) for _, count in wanted]
    if not any(count.total for count in counts):
        raise Refusal("That count came to 0, so there is nothing to add. Give 1 or more, or dice like 2d4.")
    began = None if hidden else fights.start_if_none(transaction)
    total = sum(count.total for count in counts)
    limits.at_most(len(transaction.present()) + total, limits.CREATURES, "creatures in an encounter")
    monsters = [
        monster
        for (known, _), count in zip(wanted, counts, strict=True)
        for monster in new_monsters(transaction, known, count.total)
    ]
    parts = tuple(part for count in counts for part in (" + ", *count.parts))[1:]
    return replace(bring_in(transaction, monsters, hidden), count=Roll(total, parts), began=began)


def new_monsters(transaction: Transaction, known: KnownMonster, count: int) -> list[Combatant]:
    made = (ruleset(transaction).new_monster(known.name, known.stats, transaction.dice) for _ in range(count))
    return [replace(monster, kind=known.name) for monster in made]


def bring_in(transaction: Transaction, monsters: Sequence[Combatant], hidden: bool = False) -> MonstersAdded:
    """Put monsters in this channel, each with a new id and the next number of its kind."""
    waiting = [monster for monster in transaction.present() if monster.hidden]
    place, added = transaction.caller.channel, list[Combatant]()
    for kind, group in groupby(monsters, key=lambda monster: monster.kind):
        alike = list(group)
        for monster, name in zip(alike, numbering.claim_names(transaction, kind, len(alike), hidden), strict=True):
            added.append(replace(monster, id=transaction.new_id(), name=name, channel=place, hidden=hidden))
            transaction.put(added[-1])
    return MonstersAdded(tuple(added), Roll(len(added), ()), renumbered=numbering.make_way(transaction, waiting))


def bestiaries(view: TableView) -> tuple[Bestiary, ...]:
    """Return the bestiaries that the caller may look in."""
    if view.is_gm:
        adventure = view.game.adventure
        return view.game.saved, bestiary(), adventure.bestiary if adventure else {}
    return () if view.stats_secret else (bestiary(),)


def in_fight(view: TableView) -> list[Combatant]:
    return [creature for creature in creature_lookup.nameable(view) if creature.monster]


def shown(view: TableView, name: str) -> list[Combatant] | KnownMonster:
    """Return those of that name in the fight, or else an entry of the bestiary."""
    here, key = in_fight(view), fold(name)
    books = bestiaries(view)
    known = library.exact(name, *books)
    if known is None or any(fold(monster.name) in (key, fold(known.name)) for monster in here):
        try:
            return creature_lookup.find(view, name, pool=here)
        except Refusal as refusal:
            if not books:
                raise Refusal(f"{refusal} At this table only the GM looks up the bestiary.") from None
            if any(fold(monster.name).startswith(key) for monster in here):
                raise
    return known_monster(view, name)


def known_monster(view: TableView, name: str) -> KnownMonster:
    """Return an entry of a bestiary, in the table's own system."""
    known = library.look_up(name, *bestiaries(view))
    return KnownMonster(known.name, ruleset(view).monster_stats(known.stats, ""))


def edit(transaction: Transaction, name: str, line: str, new_name: str | None = None) -> Changed:
    try:
        named = _named(transaction, name, "edit monsters")
    except Refusal as refusal:
        saved = transaction.is_gm and library.exact(name, transaction.game.saved)
        if not saved or isinstance(refusal, Ambiguous):
            raise
        raise Refusal(
            f"{saved.name} is saved, but is in no fight here. Change it with /monster save and its stats."
        ) from None
    edited = [ruleset(transaction).edited(monster, line, transaction.dice) for monster in named]
    changes = [(before.stats, after.stats) for before, after in zip(named, edited, strict=True)]
    transaction.put(*edited)
    headline = f"{names(edited)} edited"
    if new_name:
        edited = numbering.rename(transaction, edited, clean_name(new_name))
        headline = f"{names(named)} renamed {names(edited)}"
    cautions = dict.fromkeys(
        note
        for before, after in changes
        if isinstance(before, MonsterStats) and isinstance(after, MonsterStats)
        for note in ruleset(transaction).line_cautions(before, after, line)
    )
    return Changed(headline, creatures=tuple(edited), sheets=len(edited) == 1 or bool(line), cautions=tuple(cautions))


def remove(transaction: Transaction, name: str) -> Changed:
    removed = _named(transaction, name, "remove monsters")
    transaction.drop(*removed)
    notes = (_FORFEITS_XP,) if ruleset(transaction).bounties(removed) else ()
    return Changed(f"{names(removed)} removed", notes, gone=tuple(each_who(removed)))


def reveal(transaction: Transaction, name: str) -> Changed:
    transaction.require_gm("reveal monsters")
    hidden = [monster for monster in in_fight(transaction) if monster.hidden]
    if not hidden:
        raise Refusal("No monster is hidden here.")
    revealed = tuple(replace(monster, hidden=False) for monster in creature_lookup.find(transaction, name, pool=hidden))
    began = fights.start_if_none(transaction)
    transaction.put(*revealed)
    numbering.make_public(transaction, revealed)
    return Changed(f"Revealed: {names(revealed)}", creatures=revealed, began=began)


def set_side(transaction: Transaction, name: str, side: Side, player: int | None = None) -> Changed:
    named = _named(transaction, name, "change a monster's side")
    if hidden := [monster for monster in named if monster.hidden]:
        raise Refusal(f"Reveal {names(hidden)} first, with /monster reveal.")
    if side is Side.MONSTERS:
        named = [monster for monster in named if monster.ally] or named
    changed = [change_side(monster, side, player or 0) for monster in named]
    if changed == named:
        raise Refusal(f"That is already so of {names(named)}.")
    limits.at_most(len({*(c.id for c in (*transaction.allies(), *changed) if c.ally)}), limits.CHARACTERS, "allies")
    began = fights.start_if_none(transaction) if side is Side.MONSTERS else None
    if side is Side.MONSTERS:
        changed = [replace(monster, channel=monster.channel or transaction.caller.channel) for monster in changed]
    transaction.put(*changed)
    limits.at_most(len(transaction.present()), limits.CREATURES, "creatures in an encounter")
    return Changed(f"{names(changed)}: now with the {side}", creatures=tuple(changed), began=began)


def _named(view: TableView, name: str, to: str) -> list[Combatant]:
    view.require_gm(to)
    if not in_fight(view):
        view.require_encounter()
    return creature_lookup.find(view, name, pool=in_fight(view))
