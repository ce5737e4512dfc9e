from operator import attrgetter

from msgspec.structs import replace

from bot.rules.creature import DROPPED, Side, Status
from bot.rules.reduction.rounds import Losses, loses_heart, losses
from bot.rules.reduction.stats import Fighter
from bot.rules.refusal import Refusal
from bot.service.engine import creature_lookup, targeting
from bot.service.engine.events.base import Shaken
from bot.service.engine.events.reduction import MoraleChecked
from bot.service.engine.name_search import names
from bot.service.engine.ruleset import ruleset
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.storage.game import Game
from bot.storage.records import Combatant, System


def check(transaction: Transaction, who: str | None, modifier: int = 0, only_if_due: bool = False) -> MoraleChecked:
    transaction.require_system(System.REDUCTION, "Its monsters never roll: the GM decides, with /status.")
    if not who:
        transaction.require_gm("roll the monsters' morale. For a retainer of yours, name them with who")
        transaction.require_encounter()
    if only_if_due and not due(transaction):
        raise Refusal("Morale has been checked for these losses already. Use /morale to check again.")
    fighters = targeting.only(
        Fighter, creature_lookup.actors(transaction, who or "monsters", "who", lambda one: one.can_act)
    )
    if all(fighter.status is Status.FLEEING for fighter in fighters):
        raise Refusal(f"Already Fleeing: {names(fighters)}. The GM rallies them with /status.")
    fighters = [fighter for fighter in fighters if fighter.status is not Status.FLEEING]
    targeting.require_able(transaction, fighters)
    faces = transaction.dice.roll(2, 6)
    broken = [loses_heart(fighter, sum(faces) + modifier) for fighter in fighters]
    after = [replace(f, status=Status.FLEEING) if broke else f for f, broke in zip(fighters, broken, strict=True)]
    transaction.put(*after)
    if (encounter := transaction.encounter) and any(
        fighter.side is Side.MONSTERS and not fighter.hidden for fighter in fighters
    ):
        transaction.put(replace(encounter, morale_checked=losses(transaction.monsters())))
    return MoraleChecked(faces, modifier, tuple(zip(after, broken, strict=True)))


def due(view: TableView) -> Losses:
    """Return the monsters' losses, if they call for a check that has not been made."""
    if _nobody_is_down(view.game):
        return Losses.NONE
    monsters = _side(view.game, view.caller.channel, monsters=True)
    suffered = losses(monsters)
    unchecked = suffered > view.require_encounter().morale_checked and any(map(targeting.is_up, monsters))
    return suffered if unchecked else Losses.NONE


def newly_shaken(transaction: Transaction) -> tuple[Shaken, ...]:
    if _nobody_is_down(transaction.game):
        return ()
    shaken = []
    for monsters in (True, False):
        side = _side(transaction.game, transaction.caller.channel, monsters)
        suffered = losses(side)
        is_news = suffered and suffered > losses(_side(transaction.before, transaction.caller.channel, monsters))
        # Players decide when their own characters run; only monsters and retainers roll for it.
        if is_news and any(targeting.is_up(c) and (monsters or _follows_another(transaction, c, side)) for c in side):
            shaken.append(Shaken(monsters, suffered))
    return tuple(shaken)


def _follows_another(view: TableView, one: Combatant, side: list[Combatant]) -> bool:
    """A player's second character is a retainer, but the GM may hold a whole party that has yet to be handed out."""
    is_a_second = sum(other.owner == one.owner for other in side) > 1 and one.owner not in view.table.gms
    return is_a_second or one.monster or ruleset(view).is_retainer(one)


def _nobody_is_down(game: Game) -> bool:
    """Say quickly that there are no losses, since this is asked twice at every blow."""
    return DROPPED.isdisjoint(map(attrgetter("status"), game.creatures.values()))


def _side(game: Game, channel: int, monsters: bool) -> list[Combatant]:
    return [
        c
        for c in game.creatures.values()
        if c.channel == channel and (c.side is Side.MONSTERS) == monsters and not c.hidden
    ]
