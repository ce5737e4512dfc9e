"""Saving throws and morale."""

from bot.rules.creature import Status, total
from bot.rules.reduction.saves import Save
from bot.rules.reduction.stats import Threat
from bot.rules.refusal import listed
from bot.service.events import MoraleChecked, Saved
from cogs.cards import creatures
from cogs.cards.card import Card, Tone
from cogs.cards.house import house_rules_note
from cogs.cards.reduction.harm import harm_lines, morale_calls, ruled_by, short_check
from cogs.cards.sight import Sight
from cogs.cards.text import bold, dotted, plus, safe, spaced, terms, working


def saved(event: Saved, sight: Sight) -> Card:
    against = f" against {event.order.peril.against}" * (event.order.peril.against is not Threat.OTHER)
    damage = (
        [f"Damage: {working(event.damage)} = **{event.damage.total}**"]
        if event.damage and event.damage.has_dice
        else []
    )
    if len(event.saves) == 1:
        (save,) = event.saves
        who = dotted(save.who.name and f"{bold(save.who.name)}{against}", _taken(save, event))
        lines = [*filter(None, [who]), f"🎲 Rolled {_save_arithmetic(save, sight)}", *damage]
        lines += ["", *harm_lines(save.harm, event.fighters[0], sight)] if save.harm and event.fighters else []
        card = Card("🛡️ Saved", lines, Tone.GOOD) if save.saved else Card("❌ Failed", lines, Tone.BAD)
    else:
        summary = [creatures.line(f, sight) for f, save in zip(event.fighters, event.saves, strict=True) if save.harm]
        lines = [
            dotted(
                f"{'🛡️ **Saved**' if save.saved else '❌ **Failed**'} {safe(save.who.name)}",
                _save_arithmetic(save, sight),
                _taken(save, event),
                short_check(save.harm, sight),
            )
            for save in event.saves
        ]
        title = f"🛡️ {sum(save.saved for save in event.saves)} of {len(event.saves)} save{against}"
        card = Card(title, [*damage, *lines, *([""] if summary else []), *summary], Tone.MIDDLING, summary=summary)
    card.lines += morale_calls(event.shaken)
    card.footer += house_rules_note(ruled_by(save.harm for save in event.saves), sight.rules)
    return card


def _taken(save: Save, event: Saved) -> str:
    if not event.damage:
        return ""
    halved = f", half of {event.damage.total}" * (save.saved and event.order.peril.on_save == "half")
    return f"**{save.harm.amount if save.harm else 0} damage**{halved}"


def _save_arithmetic(save: Save, sight: Sight) -> str:
    if not sight.shows(save.who):
        return f"**{save.d20}**"
    reached = f" = **{save.d20 + total(save.bonuses)}**" if save.bonuses else ""
    return f"**{save.d20}**{terms(save.bonuses)}{reached} against SV {save.sv}"


def morale_checked(event: MoraleChecked, sight: Sight) -> Card:
    broken = sum(broke for _, broke in event.fighters)
    modifier = plus(event.modifier) if event.modifier else ""
    lines = [f"🎲 Morale [{spaced(event.faces)}]{modifier} = **{sum(event.faces) + event.modifier}**"]
    groups: dict[tuple[int, bool], list[str]] = {}
    for fighter, _ in event.fighters:
        groups.setdefault(
            (fighter.stats.ml if sight.shows(fighter) else 0, fighter.status is Status.FLEEING), []
        ).append(fighter.name)
    for (ml, fleeing), names in groups.items():
        always = {2: ", which always breaks", 12: ", which never breaks"}.get(ml, "")
        lines.append(dotted(bold(listed(names)), f"ML{ml}{always}" * bool(ml), "Fleeing" if fleeing else "fighting on"))
    if 0 < broken < len(event.fighters):
        return Card(f"🏳️ Breaks for {broken} of {len(event.fighters)}, Holds for the rest", lines, Tone.MIDDLING)
    return Card("🏳️ Breaks", lines, Tone.MIDDLING) if broken else Card("🚩 Holds", lines)
