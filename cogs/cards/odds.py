"""Chances and forecasts. All of these are private."""

from collections.abc import Sequence

from bot.rules.dice.notation import Chance, Expression, pools
from bot.rules.dice.odds import Distribution
from bot.rules.forecast import MOST_ROUNDS, Forecast
from bot.rules.reduction import odds as reduction
from bot.rules.refusal import listed
from bot.rules.stormhack import odds as stormhack
from bot.rules.stormhack.stats import Beast, Hero
from bot.storage.records import System
from cogs.cards import creatures
from cogs.cards.card import Card, Tone
from cogs.cards.text import bold, counted, dotted, percent, safe

_TACTICS = {
    System.REDUCTION: "The party gangs up on one monster at a time, with the weapons it last named; the monsters "
    "spread their attacks. Each round rolls initiative. Nobody flees, heals, casts or uses breath or poison.",
    System.STORMHACK: "The party strikes one monster at a time, as it last did, and saves on its best die when it "
    "must and at the end. Nobody flees, heals or calls on a demon.",
}


def _card(title: str, lines: list[str], footer: str = "Exact. Nothing was rolled.") -> Card:
    return Card(f"📊 {title}", lines, Tone.TABLE, [footer], private=True)


def attack_card(odds: reduction.AttackOdds) -> Card:
    lines = []
    if odds.attacks > 1:
        lines += [f"Over {odds.attacks} attacks, **{percent(odds.any_hit)}** that at least one hits.", ""]
    for target in odds.targets:
        lines += [f"Against {bold(target.target.name)}"] if target.target.name else []
        lines.append(f"**{percent(target.hit)}** to hit{', for the first attacker' * (odds.attacks > 1)}")
        if target.target.name:
            lines.append(
                f"**{percent(target.dropped)}** to drop it"
                + f", and {percent(target.dead)} to kill" * bool(target.dead)
            )
    return _card("Odds of the attack", lines)


def save_card(odds: Sequence[reduction.SaveOdds], with_damage: bool) -> Card:
    lines = [
        dotted(
            one.fighter.name and bold(one.fighter.name),
            f"**{percent(one.saved)}** to save",
            f"**{percent(one.dropped)}** to drop" * (with_damage and bool(one.fighter.name)),
        )
        for one in odds
    ]
    return _card("Odds of the save", lines)


def strike_card(hero: Hero, beasts: Sequence[Beast], odds: stormhack.StrikeOdds) -> Card:
    lines = [f"{bold(hero.name)} → {bold(listed(beast.name for beast in beasts))}"] if beasts else []
    lines += [f"**{percent(odds.hit)}** Hit", f"**{percent(odds.weak)}** Weak hit", f"**{percent(odds.miss)}** Miss"]
    return _card("Odds of the strike", lines + [f"**{percent(odds.takes_die)}** to take a die"] * bool(beasts))


def body_save_card(odds: Sequence[tuple[Hero, Sequence[stormhack.SaveOdds]]]) -> Card:
    lines = []
    for hero, options in odds:
        lines.append(dotted(bold(hero.name), f"Harm {hero.harm}" if hero.harm else "No Harm, so nothing to roll"))
        for option in options:
            lines += [
                f"{bold(creatures.defence(hero, option.using))}: **{percent(option.wounded)}** for any wound",
                dotted(
                    f"Expect {float(option.wounds):.2f} wounds",
                    f"{percent(option.steps_down)} to step down",
                    f"{percent(option.out)} to go out",
                ),
            ]
    return _card("Odds of the Body save", lines)


def roll_card(text: str, tree: Expression, odds: Distribution, at_least: int | None) -> Card:
    lines = [f"**{percent(1 - odds.at_least(tree.needs + 1))}** to succeed"] if isinstance(tree, Chance) else []
    lines += [f"**{percent(odds.at_least(at_least))}** to roll {at_least} or more"] if at_least is not None else []
    explodes = any(pool.explodes for pool in pools(tree))
    span = "" if explodes else f"from {min(odds.weights)} to {max(odds.weights)}"
    hundredths = round(abs(odds.mean) * 100)
    mean = f"{'-' * (odds.mean < 0)}{hundredths // 100}.{hundredths % 100:02d}".removesuffix("0").removesuffix(".0")
    lines.append(dotted(f"Mean **{mean}**", span))
    footer = "Explosions are followed to one chance in a million million." if explodes else "Exact. Nothing was rolled."
    return _card(f"Odds of {safe(text)}", lines, footer)


def forecast_card(forecast: Forecast, system: System) -> Card:
    if forecast.rounds is None:
        lines = [f"**This fight cannot end** as it stands, or not within {MOST_ROUNDS} rounds: no trial of it did."]
    else:
        short, usual, long = forecast.rounds
        lines = [
            f"**{percent(forecast.won)}** that the party wins",
            f"About **{counted(usual, 'round')}**; four fights in five take {short} to {long}",
        ]
        if forecast.unfinished:
            lines.append(f"{percent(forecast.unfinished)} had not ended when I stopped, by round {MOST_ROUNDS}")
    lines.append("")
    for prospect in forecast.prospects:
        wounds = f"expect {prospect.wounds:.1f} wounds" * (system is System.STORMHACK)
        lines.append(dotted(bold(prospect.who.name), f"{percent(prospect.falls)} to fall", wounds))
    footer = f"{forecast.fights:,} fights played. Margin of error ±{forecast.margin * 100:.1f} points, 19 times in 20."
    return _card("Forecast", lines, f"{footer}\nTactics assumed: {_TACTICS[system]} Hidden monsters take part.")
