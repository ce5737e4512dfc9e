"""Cards of StormHack's rolls: the verdict first, and the arithmetic beneath."""

from collections.abc import Sequence

from bot.rules.refusal import listed
from bot.rules.stormhack.body_save import BodySave, usable_defences
from bot.rules.stormhack.stats import Demon, Hero
from bot.rules.stormhack.strike import Result, RollUnder, Strike
from bot.service.events import AbilityChecked, BodySaved, SavesCalled, Struck
from bot.service.stormhack.body_saves import defence_name
from cogs.cards import creatures
from cogs.cards.card import Card, Tone
from cogs.cards.house import house_rules_note
from cogs.cards.sight import Sight
from cogs.cards.text import bold, counted, dotted, safe, terms, working

TAP_A_DIE = "Players: tap the die that you save with."
_RESULTS = {
    Result.HIT: ("⚔️ Hit", Tone.GOOD),
    Result.WEAK: ("🛡️ Weak hit", Tone.MIDDLING),
    Result.MISS: ("🩸 Miss", Tone.BAD),
}


def struck(event: Struck, sight: Sight) -> Card:
    strike, hero = event.strike, event.hero
    numbers = sight.numbers or not event.beasts
    lines = []
    if hero:
        sight = sight._replace(cast={hero.id: hero})
        whom = listed(beast.name for beast in event.beasts) or f"AC {strike.ac}"
        lines.append(dotted(f"{bold(hero.name)} → {bold(whom)}", _upshot(event, numbers)))
    lines.append(f"🎲 **{strike.d20}**{_judged(strike, numbers)}")
    if strike.damage and numbers:
        lines.append(_damage(strike))
    after = [creatures.line(beast, sight) for beast in event.beasts if strike.damage]
    if hero and strike.tokens:
        kind = "Harm" if strike.result is Result.MISS else "Fatigue"
        lines.append(f"{safe(hero.name)} gets **{counted(strike.tokens, f'{kind} token')}**.")
        state = (word for word in creatures.state(hero, sight) if word not in ("Harm 0", "Fatigue 0"))
        after.append(dotted(bold(hero.name), *map(safe, state)))
    if strike.demon:
        after.append(creatures.demon_state(strike.demon, sight))
    title, tone = _RESULTS[strike.result]
    given = [name for name, number in (("Score", event.order.score), ("AC", event.order.ac)) if number is not None]
    footer = [f"{listed(given)} given for this roll"] if hero and given else []
    return Card(
        title, lines + ([""] if after else []) + after, tone, footer + house_rules_note(strike.ruled, sight.rules)
    )


def _upshot(event: Struck, numbers: bool) -> str:
    if event.strike.taken:
        return f"takes **the {listed(event.strike.taken)}**" if numbers else "the blow tells"
    return "too little to take a die" if event.strike.damage and event.beasts else ""


def _score(under: RollUnder) -> str:
    score = f"{under.ability} {under.score}"
    return f"{score}{terms(under.bonuses)} = {under.target}" if under.bonuses else score


def _judged(strike: Strike, numbers: bool) -> str:
    score, ac = _score(strike.under), f"AC {strike.ac}" if numbers else "its AC"
    if strike.result is Result.MISS:
        return f" is {'over' if strike.d20 > strike.under.target else 'not under'} {score}"
    return f" is within {score} {'and over' if strike.result is Result.HIT else 'but not over'} {ac}"


def _damage(strike: Strike) -> str:
    parts = [f"{strike.d20} − {strike.ac}"] if strike.result is Result.HIT else []
    parts += [working(strike.weapon)] if strike.weapon else []
    parts += [f"{safe(strike.demon.name)} [{strike.demon_face}]"] if strike.demon else []
    parts += [f"{strike.held} held"] if strike.held else []
    return f"Deals {' + '.join(parts)} = **{strike.damage} damage**"


def ability_checked(event: AbilityChecked, sight: Sight) -> Card:
    lines, single = [], len(event.checks) == 1
    for who, d20, under, passed in event.checks:
        verdict = "" if single else "**Passed**" if passed else "**Failed**"
        lines.append(dotted(bold(who.name), f"🎲 rolled **{d20}** against {_score(under)}", verdict))
    passes = sum(passed for *_, passed in event.checks)
    title = ("✅ Passed" if passes else "❌ Failed") if single else f"{passes} of {len(event.checks)} pass"
    return Card(title, lines, Tone.GOOD if passes else Tone.BAD, house_rules_note(event.ruled, sight.rules))


def body_saved(event: BodySaved, sight: Sight) -> Card:
    lines = [line for save in event.saves for line in save_lines(save, sight)]
    title = "🎲 Body saves" if len(event.saves) > 1 else "🎲 Body save"
    summary = [save_lines(save, sight)[0] for save in event.saves if save.wounds]
    return Card(title, lines, saves_tone(event.saves), saves_footer(event.saves, sight), summary)


def saves_tone(saves: Sequence[BodySave]) -> Tone:
    return Tone.BAD if any(save.wounds for save in saves) else Tone.GOOD


def saves_footer(saves: Sequence[BodySave], sight: Sight) -> list[str]:
    return house_rules_note((rule for save in saves for rule in save.ruled), sight.rules)


def save_lines(save: BodySave, sight: Sight) -> list[str]:
    hero, name = save.hero, safe(defence_name(save.using))
    if not save.harm:
        return [dotted(bold(hero.name), "No Harm")]
    changes = creatures.scores(hero, list(hero.fresh_wounds))
    if isinstance(save.using, Demon):
        changes.append(creatures.demon_state(save.using, sight))
    elif save.stepped_down:
        changes.append(creatures.defence(hero, save.using))
    tokens = counted(save.harm, "Harm token")
    status = bold(creatures.STATUS_WORDS[hero.status]) if hero.dropped else ""
    rolled = f"Rolled {save.face} on a d{save.sides} for {name}" if save.sides else "With every die spent, 0"
    return [
        dotted(bold(hero.name), f"**Wounds {save.wounds}**", *changes, *map(safe, save.afflictions), status),
        f"*{rolled}{terms(save.bonuses)} against {tokens}{'; it steps down' * save.stepped_down}*",
    ]


def due_lines(hero: Hero) -> list[str]:
    dice = [creatures.defence(hero, defence) for defence in usable_defences(hero)]
    return [
        dotted(bold(hero.name), f"Harm {hero.harm}", "**Save due**"),
        safe(listed(dice, "or")) or "Every die is spent",
    ]


def saves_called(event: SavesCalled, sight: Sight) -> Card:
    lines = [
        line for hero in event.heroes for line in (due_lines(hero) if hero.harm else save_lines(BodySave(hero), sight))
    ]
    return Card("🎲 Body saves", lines, Tone.MIDDLING, [TAP_A_DIE] * any(hero.harm for hero in event.heroes))
