from discord import Interaction, app_commands

from bot.rules import limits
from bot.rules.nature import take_sources
from bot.rules.powers.power import peril_named
from bot.rules.reduction.attack import Range, Situation
from bot.rules.reduction.saves import OnSave
from bot.rules.refusal import Refusal
from bot.service.engine.events.reduction import AttackOrder, SaveOrder
from bot.service.engine.service import roll_bare
from bot.service.reduction import attacks, due_saves, morale, powers, saves
from cogs.creatures import suggestions as creature_suggestions
from cogs.reduction import suggestions
from cogs.reduction.options import ATTACK, SAVE, Cover, ThreatName
from cogs.runtime import options
from cogs.runtime.options import Modifier, Suggested, SuggestedList, anywhere
from cogs.runtime.runner import FeatureCog, caller_of, send_bare


class Reduction(FeatureCog):
    @app_commands.command(description="Reduction: attack, with the hit, tally and hit dice check in one")
    @app_commands.describe(**ATTACK, dice=options.DICE)
    @app_commands.autocomplete(
        target=creature_suggestions.target, attacker=creature_suggestions.actor, weapon=suggestions.weapon
    )
    @anywhere
    async def attack(
        self,
        interaction: Interaction,
        target: SuggestedList | None = None,
        attacker: SuggestedList | None = None,
        weapon: Suggested | None = None,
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
            await self.runner.play(interaction, lambda transaction: attacks.attack(transaction, order), dice)

    @app_commands.command(description="Reduction: a saving throw, for one creature or a group")
    @app_commands.describe(
        **SAVE,
        dice=options.DICE,
        ask="GM: a trap. Posts one card, on which each victim taps their own save",
        effect="With ask: what failing does, like poison, or asleep 1d4 turns",
    )
    @app_commands.rename(on_save="on-save")
    @app_commands.autocomplete(who=creature_suggestions.actor)
    @anywhere
    async def save(
        self,
        interaction: Interaction,
        who: SuggestedList | None = None,
        against: ThreatName | None = None,
        modifier: Modifier = 0,
        damage: str | None = None,
        on_save: OnSave = "half",
        sv: Modifier | None = None,
        dice: str | None = None,
        ask: bool = False,
        effect: str | None = None,
    ) -> None:
        order = SaveOrder(who, peril_named(against or "other", modifier, on_save, sv), damage)
        if damage and take_sources(damage).sources:
            raise Refusal("Give damage as only a number or dice. For harm of a kind, add ask and an effect like fire.")
        if ask:
            await self.runner.play(interaction, lambda transaction: due_saves.spring(transaction, order, effect), dice)
        elif effect:
            raise Refusal("An effect is for a trap. Add ask, or apply it afterwards with /effect add.")
        elif saves.is_bare(order):
            await send_bare(interaction, roll_bare(caller_of(interaction), lambda d: saves.save_bare(order, d), dice))
        else:
            await self.runner.play(
                interaction, lambda transaction: due_saves.save_or_settle(transaction, order, against is not None), dice
            )

    @app_commands.command(description="Reduction: a monster's breath, gaze or other power")
    @app_commands.describe(
        name="Which power",
        who="The one that has it, if left out",
        target="Every foe, or the usual target, if left out",
        dice=options.DICE,
    )
    @app_commands.autocomplete(
        name=suggestions.power, who=creature_suggestions.actor, target=creature_suggestions.anyone
    )
    async def power(
        self,
        interaction: Interaction,
        name: Suggested,
        who: SuggestedList | None = None,
        target: SuggestedList | None = None,
        dice: str | None = None,
    ) -> None:
        await self.runner.play(interaction, lambda transaction: powers.use(transaction, name, who, target), dice)

    @app_commands.command(name="hd-check", description="Reduction: roll hit dice against the present tally")
    @app_commands.describe(
        who=options.WHO,
        hd="Hit dice, like 2+1. With tally, needs no table",
        tally="The damage so far. With hd, needs no table",
        dice=options.DICE,
    )
    @app_commands.autocomplete(who=creature_suggestions.actor)
    @anywhere
    async def hd_check(
        self,
        interaction: Interaction,
        who: SuggestedList | None = None,
        hd: str | None = None,
        tally: app_commands.Range[int, 0, limits.AMOUNT] | None = None,
        dice: str | None = None,
    ) -> None:
        if hd and tally is not None and not who:
            await send_bare(
                interaction, roll_bare(caller_of(interaction), lambda d: saves.check_bare(hd, tally, d), dice)
            )
        else:
            await self.runner.play(interaction, lambda transaction: saves.check(transaction, who, hd, tally), dice)

    @app_commands.command(description="Reduction: one morale roll for a group")
    @app_commands.describe(
        who="The monsters if left out",
        modifier="Added to the 2d6: more makes them likelier to break",
        dice=options.DICE,
    )
    @app_commands.autocomplete(who=creature_suggestions.actor)
    async def morale(
        self,
        interaction: Interaction,
        who: SuggestedList | None = None,
        modifier: Modifier = 0,
        dice: str | None = None,
    ) -> None:
        await self.runner.play(interaction, lambda transaction: morale.check(transaction, who, modifier), dice)
