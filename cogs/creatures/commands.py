from typing import Literal

from discord import Interaction, app_commands

from bot.rules.creature import Effect, Status
from bot.service.creatures import effects, health
from cogs.creatures import suggestions
from cogs.runtime import options
from cogs.runtime.options import AbilityName, Modifier, Suggested, SuggestedList, ability_of
from cogs.runtime.runner import FeatureCog

_WHOM = "A name, a list, party or goblins"
_AMOUNT = "A number, or dice like 2d6"


class Creatures(FeatureCog):
    effect = app_commands.Group(name="effect", description="Spells, manoeuvres and conditions")

    @app_commands.command(description="Harm from a trap, a fall or a spell")
    @app_commands.describe(
        who=_WHOM,
        amount=_AMOUNT,
        dice=options.DICE,
        kind="Fire, acid, silver, magic or the like, for monsters that care",
    )
    @app_commands.autocomplete(who=suggestions.anyone, kind=suggestions.kind_of_harm)
    async def damage(
        self,
        interaction: Interaction,
        who: SuggestedList,
        amount: str,
        dice: str | None = None,
        kind: Suggested | None = None,
    ) -> None:
        await self.runner.play(interaction, lambda transaction: health.damage(transaction, who, amount, kind), dice)

    @app_commands.command(description="Lower a tally, or mend wounds")
    @app_commands.describe(who=_WHOM, amount=_AMOUNT, to="StormHack: the ability to mend first", dice=options.DICE)
    @app_commands.autocomplete(who=suggestions.anyone)
    async def heal(
        self,
        interaction: Interaction,
        who: SuggestedList,
        amount: str,
        to: AbilityName | None = None,
        dice: str | None = None,
    ) -> None:
        await self.runner.play(
            interaction, lambda transaction: health.heal(transaction, who, amount, ability_of(to)), dice
        )

    @app_commands.command(description="GM: days of complete rest")
    @app_commands.describe(days="From 1 to 365", who="The party if left out", dice=options.DICE)
    @app_commands.autocomplete(who=suggestions.own_characters)
    async def rest(
        self, interaction: Interaction, days: int, who: SuggestedList | None = None, dice: str | None = None
    ) -> None:
        await self.runner.play(interaction, lambda transaction: health.rest(transaction, days, who), dice)

    @app_commands.command(description="GM: say that a creature is up, fleeing, surrendered, out or dead")
    @app_commands.describe(who=_WHOM, state="Their new status")
    @app_commands.autocomplete(who=suggestions.actor)
    async def status(
        self,
        interaction: Interaction,
        who: SuggestedList,
        state: Literal["up", "fleeing", "surrendered", "out", "dead"],
    ) -> None:
        await self.runner.play(interaction, lambda transaction: health.set_status(transaction, who, Status(state)))

    @effect.command(description="Put an effect on a creature. Its modifiers apply by themselves")
    @app_commands.describe(
        who=_WHOM,
        name="A condition like Asleep, or any name",
        rounds="1 ends at the next round. Until removed, if left out",
        attack="Added to their attacks or strikes",
        ac="Added to their AC. In Reduction lower is better, so -2 protects",
        save="Added to their saves",
        turns="Of ten minutes. It outlasts the fight, which counts as one",
    )
    @app_commands.autocomplete(who=suggestions.actor, name=suggestions.condition)
    async def add(
        self,
        interaction: Interaction,
        who: SuggestedList,
        name: Suggested,
        rounds: app_commands.Range[int, 1, 9999] | None = None,
        attack: Modifier | None = None,
        ac: Modifier | None = None,
        save: Modifier | None = None,
        turns: app_commands.Range[int, 1, 9999] | None = None,
    ) -> None:
        effect = Effect(name, rounds or 0, attack or 0, ac or 0, save or 0, turns=turns or 0)
        renews = attack is ac is save is None
        await self.runner.play(interaction, lambda transaction: effects.add_effect(transaction, who, effect, renews))

    @effect.command(description="End an effect")
    @app_commands.describe(who=_WHOM, name="Which effect")
    @app_commands.autocomplete(who=suggestions.actor, name=suggestions.effect)
    async def remove(self, interaction: Interaction, who: SuggestedList, name: Suggested) -> None:
        await self.runner.play(interaction, lambda transaction: effects.remove_effect(transaction, who, name))
