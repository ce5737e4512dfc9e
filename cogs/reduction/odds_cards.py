from collections.abc import Sequence

from bot.rules.reduction.attack import Assault
from bot.rules.reduction.odds import AttackOdds, SaveOdds
from bot.rules.refusal import listed
from cogs.runtime.card import Card, odds_card
from cogs.runtime.text import bold, counted, dotted, percent, safe


def attack_card(odds: AttackOdds) -> Card:
    lines = [_attackers(odds.assaults)] if odds.assaults and odds.assaults[0].attacker.name else []
    if odds.attacks > 1:
        lines += [f"Over {odds.attacks} attacks, **{percent(odds.any_hit)}** that at least one hits.", ""]
    for target in (target for target in odds.targets if target.reached):
        lines += [f"Against {bold(target.target.name)}"] if target.target.name else []
        lines.append(f"**{percent(target.hit)}** to hit{', for the first attacker' if len(odds.assaults) > 1 else ''}")
        if target.target.name:
            kill = f", and {percent(target.dead)} to kill" if target.dead else ""
            lines.append(f"**{percent(target.dropped)}** to drop it{kill}")
        others = {
            "to leave it helpless": target.helpless,
            "to leave it dying": target.doomed,
            "to drain it": target.drained,
        }
        lines += [f"**{percent(chance)}** {what}" for what, chance in others.items() if chance]
        lines += [f"No effect: only {safe(listed(target.needs, 'or'))} harms it"] if target.needs else []
    if spared := [target.target.name for target in odds.targets if not target.reached]:
        why = f"with {counted(odds.attacks, 'attack')} dealt round the targets in order"
        lines += ["", f"Not attacked, {why}: {safe(listed(spared))}"]
    return odds_card("Odds of the attack", lines)


def _attackers(assaults: Sequence[Assault]) -> str:
    weapons = dict.fromkeys(assault.weapon.label for assault in assaults if assault.weapon)
    damage = f"AT{','.join(str(attack.damage) for attack in assaults[0].routine)}" if len(assaults) == 1 else ""
    return dotted(bold(listed(assault.attacker.name for assault in assaults)), safe(listed(weapons)), damage)


def save_card(odds: Sequence[SaveOdds], with_damage: bool) -> Card:
    lines = [
        dotted(
            one.fighter.name and bold(one.fighter.name),
            f"**{percent(one.saved)}** to save",
            f"**{percent(one.dropped)}** to drop" if with_damage and bool(one.fighter.name) else "",
        )
        for one in odds
    ]
    return odds_card("Odds of the save", lines)
