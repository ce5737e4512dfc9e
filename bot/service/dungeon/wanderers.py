"""Which monsters wander a channel's dungeon, and the check for them."""

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.dice.rolling import roll_amount
from bot.rules.dungeon.meeting import roll_meeting
from bot.rules.dungeon.wandering import roll_wanderers
from bot.rules.refusal import Refusal
from bot.rules.text import fold
from bot.service.dungeon import stocking
from bot.service.engine.events.shared import Changed
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.service.monsters import library
from bot.storage.bestiary import bestiary
from bot.storage.records import Group, Wandering, WanderingList, WanderingRow

_OWN_NAME = "Your own list"
_USUAL = ("default", "usual", "clear")
_NO_WANDERERS = ("off", *filter(None, stocking.NOBODY))


def of(view: TableView) -> Wandering:
    view.require_gm("see the wandering monsters")
    return view.wandering or Wandering(view.caller.channel)


def list_in_use(view: TableView) -> WanderingList | None:
    """Return the GM's list, or else the adventure's for this level. With neither, the basic rules' table serves."""
    wandering, lists = of(view), view.game.adventure.wandering if view.game.adventure else ()
    fitting = (one for level in (wandering.level, None) for one in lists if one.level == level)
    return wandering.own or next(fitting, None)


def set_list(transaction: Transaction, text: str) -> Changed:
    """Make each entry of a typed list one face of a die."""
    wandering = of(transaction)
    if fold(text) in _NO_WANDERERS:
        raise Refusal("For no wanderers, set wander-interval to 0 with /table rules. For the usual ones, give default.")
    entries = () if fold(text) in _USUAL else stocking.read_entries(transaction, text)
    rows = tuple(WanderingRow(face, face, entry, "" if entry else "Nothing") for face, entry in enumerate(entries, 1))
    return _keep(transaction, wandering, WanderingList(_OWN_NAME, f"1d{len(rows)}", rows) if rows else None)


def choose_list(transaction: Transaction, adventure_id: int, place: int) -> Changed:
    wandering = of(transaction)
    if (adventure := transaction.game.adventures.get(str(adventure_id))) is None:
        raise Refusal("That adventure has been forgotten.")
    return _keep(transaction, wandering, adventure.wandering[place])


def _keep(transaction: Transaction, wandering: Wandering, own: WanderingList | None) -> Changed:
    if own == wandering.own:
        raise Refusal("Those are the wandering monsters already.")
    transaction.put(replace(wandering, own=own))
    return Changed("Wandering monsters changed", prepared=True)


def check(transaction: Transaction) -> bool:
    """Roll for wanderers. If some come, roll which, how many, and then the meeting."""
    if transaction.dice.roll(1, 6)[0] > transaction.table.rules.wander_chance:
        return False
    wandering, own = of(transaction), list_in_use(transaction)
    text, groups = _from_list(transaction, own) if own else _from_basic_rules(transaction, wandering.level)
    meeting = roll_meeting(transaction.action, transaction.dice)
    transaction.put(replace(wandering, text=text[: limits.ROOM_TEXT], groups=groups, meeting=meeting))
    return True


def _from_list(transaction: Transaction, own: WanderingList) -> tuple[str, tuple[Group, ...]]:
    face = 1 if own.die == "1d1" else roll_amount(own.die, "die", transaction.dice).total
    if (row := next((row for row in own.rows if row.low <= face <= row.high), None)) is None:
        return f"{own.name} has no row for the {face} that was rolled.", ()
    doubts = [guess for one in row.monsters for guess in one.guesses]
    doubts += [f"I have no stats for {one.name}." for one in row.monsters if not stocking.stats_of(transaction, one)]
    lines = [f"{own.name}, row {face}", row.text, *(f"⚠️ {doubt}" for doubt in doubts)]
    return "\n".join(filter(None, lines)), stocking.roll_groups(transaction, row.monsters)


def _from_basic_rules(transaction: Transaction, level: int) -> tuple[str, tuple[Group, ...]]:
    rolled = roll_wanderers(level, transaction.dice)
    known = library.look_up(rolled.monster, bestiary())
    stats = (library.exact(known.name, transaction.game.saved) or known).stats
    instead = f"\nThe table has {rolled.stands_for} here, and these stand in for them." if rolled.stands_for else ""
    group = Group(str(transaction.action), known.name, stats, rolled.count.total)
    return f"Level {level} of the basic rules, row {rolled.face}{instead}", (group,)
