"""Strikes, and plain rolls under an ability."""

from msgspec.structs import replace

from bot.rules.abilities import Ability
from bot.rules.dice.source import Dice
from bot.rules.house import DEFAULT_RULES
from bot.rules.refusal import Refusal
from bot.rules.stormhack import strike as rule
from bot.rules.stormhack.check import check as ability_check
from bot.rules.stormhack.demons import between_fights, require_fit
from bot.rules.stormhack.odds import StrikeOdds, strike_odds
from bot.rules.stormhack.statline import clean_weapon
from bot.rules.stormhack.stats import REALMS, Beast, Hero, Sheet
from bot.rules.stormhack.tokens import save_due
from bot.service.engine import targeting
from bot.service.engine.events.stormhack import AbilityChecked, StrikeOrder, Struck
from bot.service.engine.name_search import names
from bot.service.engine.references import reference
from bot.service.engine.table_view import TableView
from bot.service.engine.transaction import Transaction
from bot.service.stormhack import heroes
from bot.storage.records import System

_NOBODY = Hero(id="", name="", stats=Sheet())


class SaveDue(Refusal):
    def __init__(self, hero: Hero) -> None:
        super().__init__(f"{hero.name} has a Save due, with Harm {hero.harm}. Roll it with /body-save, then strike.")
        self.hero = hero


def is_bare(order: StrikeOrder) -> bool:
    return None not in (order.score, order.ac) and not (order.attacker or order.target or order.demon)


def strike_bare(order: StrikeOrder, dice: Dice) -> Struck:
    return Struck(order, rule.strike(_NOBODY, [], approach(_NOBODY, order), DEFAULT_RULES, dice)[2])


def strike(transaction: Transaction, order: StrikeOrder, insist: bool = True) -> Struck:
    """Roll a strike. Without `insist`, dice to take that the blow cannot reach give way to the best that it can."""
    hero, beasts = _line_up(transaction, order)
    if not hero.channel:  # outside a fight, each call on a demon stands alone
        hero = between_fights(hero)
    chosen = approach(hero, order)
    hero, after, struck = rule.strike(
        replace(hero, fresh_wounds={}), beasts, chosen, transaction.table.rules, transaction.dice, order.take, insist
    )
    habits: dict[str, object] = {"target": beasts[0].id} if beasts else {}
    is_typed = not (order.by_habit or transaction.replaying)  # the button repeats the last strike, however plain
    if is_typed and (order.ability or not order.demon):
        habits["ability"] = chosen.ability.value if order.ability else ""
    if is_typed:
        habits["weapon"] = "" if chosen.weapon == hero.stats.weapon else chosen.weapon or "none"
    hero = targeting.having_acted(transaction, hero, **habits)
    transaction.put(hero, *after)
    order = replace(
        order,
        attacker=reference([hero.id]),
        target=reference(beast.id for beast in beasts) or None,
        ability=chosen.ability,
        weapon=chosen.weapon or "none",
    )
    return Struck(order, struck, hero, tuple(after))


def odds(view: TableView | None, order: StrikeOrder) -> tuple[Hero, list[Beast], StrikeOdds]:
    if view is None:
        return _NOBODY, [], strike_odds(_NOBODY, [], approach(_NOBODY, order), DEFAULT_RULES)
    hero, beasts = _line_up(view, order, acting=False)
    targeting.require_open_numbers(view, beasts)
    return hero, beasts, strike_odds(hero, beasts, approach(hero, order), view.table.rules)


def approach(hero: Hero, order: StrikeOrder) -> rule.Approach:
    demon = heroes.find_demon([hero], order.demon)[1] if order.demon else None
    ability, weapon = order.ability or (REALMS.get(demon.kind) if demon else None), order.weapon
    if order.by_habit:
        ability, weapon = ability or Ability.__members__.get(hero.habit.ability), weapon or hero.habit.weapon
    weapon = weapon or (hero.habit.weapon if hero.habit.wielded else None)
    if demon:
        require_fit(demon, ability or Ability.STR, striking=True)
    dice = clean_weapon(weapon, hero.stats.weapon) if weapon else hero.stats.weapon
    return rule.Approach(ability or Ability.STR, dice, demon, order.modifier, order.score, order.ac)


def _line_up(view: TableView, order: StrikeOrder, acting: bool = True) -> tuple[Hero, list[Beast]]:
    view.require_system(System.STORMHACK, "Use /attack." if acting else "Use /odds attack.")
    hero, *others = heroes.named(view, order.attacker, "attacker", acting)
    if others:
        raise Refusal(f"Each character strikes alone. Name one of {names([hero, *others], 'or')}.")
    targeting.require_able(view, [hero])
    if acting and save_due(hero, view.table.rules):
        raise SaveDue(hero)
    if order.ac is not None and not order.target:
        return hero, []
    found = targeting.targets(view, [hero], order.target, acting)
    beasts = targeting.only(Beast, found, "is a character. Only monsters can be struck; use /token for Harm")
    heroes.require_undefeated(beasts, view.table.rules)
    if len(beasts) > 1 and not hero.stats.split:
        raise Refusal(f"Only a character with split can strike several monsters. Name one of {names(beasts, 'or')}.")
    return hero, beasts


def check(
    transaction: Transaction, ability: Ability, who: str | None, modifier: int = 0, demon: str | None = None
) -> AbilityChecked:
    transaction.require_system(System.STORMHACK, "Use /save.")
    named = heroes.named(transaction, who)
    binder, called = heroes.find_demon(named, demon) if demon else (None, None)
    if called:
        require_fit(called, ability, striking=False)
    checks = []
    for hero in named:
        aid = called if hero is binder else None
        hero, checked = ability_check(hero, ability, transaction.table.rules, transaction.dice, modifier, aid)
        transaction.put(replace(hero, fresh_wounds={}))
        checks.append(checked)
    return AbilityChecked(
        tuple((one.who, one.d20, one.under, one.passed) for one in checks),
        tuple(rule for one in checks for rule in one.ruled),
        next((one.demon for one in checks if one.demon), None),
    )
