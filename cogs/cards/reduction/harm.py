"""Hit dice checks, wherever they are shown."""

from collections.abc import Iterable

from bot.rules.house import Ruled
from bot.rules.reduction.harm import Fate, Harm, HitDiceCheck
from bot.rules.reduction.rounds import Losses
from bot.rules.reduction.statline import write_hit_dice
from bot.service.events import HitDiceChecked, Shaken
from bot.storage.records import Combatant
from cogs.cards import creatures
from cogs.cards.card import Card, Tone
from cogs.cards.house import house_rules_note
from cogs.cards.sight import Sight
from cogs.cards.text import bold, dotted, plus, safe, spaced

_FATES = {
    Fate.UNHARMED: ("Unharmed", Tone.GOOD),
    Fate.STANDS: ("Stands", Tone.GOOD),
    Fate.REELING: ("Stands, reeling", Tone.MIDDLING),
    Fate.OUT: ("Out of action", Tone.BAD),
    Fate.DEAD: ("Dead", Tone.BAD),
}


def harm_lines(harm: Harm, fighter: Combatant, sight: Sight) -> list[str]:
    if harm.check is None:
        return [creatures.line(fighter, sight)]
    fate = f"**{_FATES[harm.check.fate][0]}**"
    # The status of one who has dropped is the check's verdict, and is said once.
    state = [word for word in creatures.state(fighter, sight) if word not in ("Out of action", "Dead", "Hurt")]
    line = dotted(bold(fighter.name), *map(safe, state), fate)
    return [line, _check_arithmetic(harm.check)] if sight.shows(fighter) else [line]


def _check_arithmetic(check: HitDiceCheck) -> str:
    hd, tally = check.hd, check.tally
    if check.faces:
        return f"🎲 Hit dice {_thrown(check)}"
    if check.fate is Fate.UNHARMED:
        return f"No roll: HD{write_hit_dice(hd)} always beats {tally}" if tally else "No roll: there is no damage"
    if check.fate is Fate.DEAD:
        return f"No roll: HD{write_hit_dice(hd)} can never beat {tally}"
    return f"No roll: already down, and dies at {hd.highest}"


def _thrown(check: HitDiceCheck) -> str:
    rolled, bonus = sum(check.faces) + check.hd.bonus, plus(check.hd.bonus) if check.hd.bonus else ""
    compared = "over" if rolled > check.tally else "only tying" if rolled == check.tally else "under"
    return f"[{spaced(check.faces)}]{bonus} = {rolled}, {compared} {check.tally}"


def fate_word(harm: Harm | None) -> str:
    return _FATES[harm.check.fate][0] if harm and harm.check else ""


def beneath(d20: str, harm: Harm | None, sight: Sight) -> str:
    """The arithmetic of one roll among many, set apart so that the eye can skip it."""
    check = harm.check if harm and sight.shows(harm.who) else None
    return f"\n*{d20}{f'; hit dice {_thrown(check)}' if check and check.faces else ''}*"


def ruled_by(harms: Iterable[Harm | None]) -> Ruled:
    return tuple(rule for harm in harms if harm and harm.check for rule in harm.check.ruled)


def morale_calls(shaken: Iterable[Shaken]) -> list[str]:
    lines = []
    for side in shaken:
        who, how = ("monsters", "/morale") if side.monsters else ("party", "/morale for its retainers")
        loss = f"Half of the {who} are down" if side.losses is Losses.HALF else f"First loss for the {who}"
        lines.append(f"🏳️ {loss}: time for {how}.")
    return lines


def hit_dice_checked(event: HitDiceChecked, sight: Sight) -> Card:
    lines, single = [], len(event.checks) == 1
    for who, check in event.checks:
        verdict = "" if single else f"**{_FATES[check.fate][0]}**"
        numbers = (f"HD{write_hit_dice(check.hd)}", f"Tally {check.tally}") if sight.shows(who) else ()
        lines.append(dotted(bold(who.name) if who else "", *numbers, verdict))
        lines += [_check_arithmetic(check)] if sight.shows(who) else []
    title, tone = _FATES[event.checks[0][1].fate] if single else ("Hit dice checks", Tone.MIDDLING)
    footer = ["With numbers given for this roll, so nothing was changed"] * event.what_if
    footer += house_rules_note((rule for _, check in event.checks for rule in check.ruled), sight.rules)
    return Card(title, lines + morale_calls(event.shaken), tone, footer)
