from discord import Interaction, app_commands

from bot.rules import limits
from bot.rules.reduction.attack import Range, Situation
from bot.rules.reduction.saves import OnSave, Peril
from bot.rules.reduction.stats import Threat
from bot.service.core import roll_bare
from bot.service.events import AttackOrder, SaveOrder
from bot.service.reduction import attacks, morale, saves
from cogs import suggestions
from cogs.commands import options
from cogs.commands.options import Cover, Modifier, ThreatName, anywhere
from cogs.desk import DeskCog, caller_of, send_bare


class Reduction(DeskCog):
    @app_commands.command(description="Reduction: attack, with the hit, tally and hit dice check in one")
    @app_commands.describe(**options.ATTACK, dice=options.DICE)
    @app_commands.autocomplete(target=suggestions.target, attacker=suggestions.actor, weapon=suggestions.weapon)
    @anywhere
    async def attack(
        self,
        interaction: Interaction,
        target: str | None = None,
        attacker: str | None = None,
        weapon: str | None = None,
        modifier: Modifier = 0,
        range: Range | None = None,
        cover: Cover | None = None,
        fleeing: bool = False,
        routine: int | None = None,
        th: Modifier | None = None,
        ac: Modifier | None = None,
        dice: str | None = None,
    ) -> None:
        order = AttackOrder(target, attacker, weapon, routine, Situation(modifier, range, cover or 0, fleeing, th, ac))
        if attacks.is_bare(order):
            await send_bare(
                interaction, roll_bare(caller_of(interaction), lambda d: attacks.attack_bare(order, d), dice)
            )
        else:
            await self.desk.play(interaction, lambda work: attacks.attack(work, order), dice)

    @app_commands.command(description="Reduction: a saving throw, for one creature or a group")
    @app_commands.describe(**options.SAVE, dice=options.DICE)
    @app_commands.rename(on_save="on-save")
    @app_commands.autocomplete(who=suggestions.actor)
    @anywhere
    async def save(
        self,
        interaction: Interaction,
        who: str | None = None,
        against: ThreatName = "other",
        modifier: Modifier = 0,
        damage: str | None = None,
        on_save: OnSave = "half",
        sv: Modifier | None = None,
        dice: str | None = None,
    ) -> None:
        order = SaveOrder(who, Peril(Threat(against), modifier, on_save, sv), damage)
        if saves.is_bare(order):
            await send_bare(interaction, roll_bare(caller_of(interaction), lambda d: saves.save_bare(order, d), dice))
        else:
            await self.desk.play(interaction, lambda work: saves.save(work, order), dice)

    @app_commands.command(name="hd-check", description="Reduction: roll hit dice against the present tally")
    @app_commands.describe(
        who=options.WHO,
        hd="Hit dice, like 2+1. With tally, needs no table",
        tally="The damage so far. With hd, needs no table",
        dice=options.DICE,
    )
    @app_commands.autocomplete(who=suggestions.actor)
    @anywhere
    async def hd_check(
        self,
        interaction: Interaction,
        who: str | None = None,
        hd: str | None = None,
        tally: app_commands.Range[int, 0, limits.AMOUNT] | None = None,
        dice: str | None = None,
    ) -> None:
        if hd and tally is not None and not who:
            await send_bare(
                interaction, roll_bare(caller_of(interaction), lambda d: saves.check_bare(hd, tally, d), dice)
            )
        else:
            await self.desk.play(interaction, lambda work: saves.check(work, who, hd, tally), dice)

    @app_commands.command(description="Reduction: one morale roll for a group")
    @app_commands.describe(
        who="The monsters if left out",
        modifier="Added to the 2d6: more makes them likelier to break",
        dice=options.DICE,
    )
    @app_commands.autocomplete(who=suggestions.actor)
    async def morale(
        self, interaction: Interaction, who: str | None = None, modifier: Modifier = 0, dice: str | None = None
    ) -> None:
        await self.desk.play(interaction, lambda work: morale.check(work, who, modifier), dice)
