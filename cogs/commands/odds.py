from discord import Interaction, app_commands

from bot.rules.dice.notation import parse
from bot.rules.dice.odds import check_affordable, distribution
from bot.rules.reduction.attack import Range, Situation
from bot.rules.reduction.saves import OnSave, Peril
from bot.rules.reduction.stats import Threat
from bot.service.events import AttackOrder, SaveOrder, StrikeOrder
from bot.service.reduction import attacks, saves
from bot.service.stormhack import body_saves, strikes
from cogs import suggestions
from cogs.cards import odds as cards
from cogs.cards.card import Card
from cogs.cards.picture import histogram
from cogs.commands import options
from cogs.commands.options import AbilityName, Cover, Modifier, ThreatName, Threshold, ability_of
from cogs.desk import DeskCog, send


class Odds(DeskCog):
    odds = app_commands.Group(
        name="odds",
        description="Exact chances, privately. Nothing is rolled",
        allowed_contexts=options.ANYWHERE,
        allowed_installs=options.EITHER_INSTALL,
    )

    @odds.command(description="Reduction: the chance to hit, and to drop the target")
    @app_commands.describe(**options.ATTACK)
    @app_commands.autocomplete(target=suggestions.anyone, attacker=suggestions.anyone, weapon=suggestions.weapon)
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
    ) -> None:
        order = AttackOrder(target, attacker, weapon, routine, Situation(modifier, range, cover or 0, fleeing, th, ac))
        scene = None if attacks.is_bare(order) else await self.desk.scene(interaction)
        await send(
            interaction, await self.desk.costly(interaction, lambda: cards.attack_card(attacks.odds(scene, order)))
        )

    @odds.command(description="Reduction: the chance to save, and to drop from the damage")
    @app_commands.describe(**options.SAVE)
    @app_commands.rename(on_save="on-save")
    @app_commands.autocomplete(who=suggestions.anyone)
    async def save(
        self,
        interaction: Interaction,
        who: str | None = None,
        against: ThreatName = "other",
        modifier: Modifier = 0,
        damage: str | None = None,
        on_save: OnSave = "half",
        sv: Modifier | None = None,
    ) -> None:
        order = SaveOrder(who, Peril(Threat(against), modifier, on_save, sv), damage)
        scene = None if saves.is_bare(order) else await self.desk.scene(interaction)
        odds = await self.desk.costly(interaction, lambda: saves.odds(scene, order))
        await send(interaction, cards.save_card(odds, with_damage=bool(damage)))

    @odds.command(description="StormHack: the chance of each result, and of taking a die")
    @app_commands.describe(**options.STRIKE)
    @app_commands.autocomplete(
        target=suggestions.monster, attacker=suggestions.character, demon=suggestions.demon_of_violence
    )
    async def strike(
        self,
        interaction: Interaction,
        target: str | None = None,
        attacker: str | None = None,
        ability: AbilityName | None = None,
        weapon: str | None = None,
        demon: str | None = None,
        modifier: Modifier = 0,
        score: Threshold | None = None,
        ac: Modifier | None = None,
    ) -> None:
        order = StrikeOrder(target, attacker, ability_of(ability), weapon, demon, modifier, score, ac)
        scene = None if strikes.is_bare(order) else await self.desk.scene(interaction)
        await send(
            interaction, await self.desk.costly(interaction, lambda: cards.strike_card(*strikes.odds(scene, order)))
        )

    @odds.command(name="body-save", description="StormHack: what each die would risk")
    @app_commands.describe(**options.BODY_SAVE)
    @app_commands.rename(wounds_to="wounds-to")
    @app_commands.autocomplete(who=suggestions.character, using=suggestions.defence)
    async def body_save(
        self,
        interaction: Interaction,
        who: str | None = None,
        using: str | None = None,
        wounds_to: AbilityName | None = None,
    ) -> None:
        scene = await self.desk.scene(interaction)
        odds = await self.desk.costly(interaction, lambda: body_saves.odds(scene, who, using, ability_of(wounds_to)))
        await send(interaction, cards.body_save_card(odds))

    @odds.command(description="The mean and the chances of any dice")
    @app_commands.describe(expression="Dice, as for /roll", at_least="The total that you need")
    @app_commands.rename(at_least="at-least")
    async def roll(self, interaction: Interaction, expression: str, at_least: int | None = None) -> None:
        tree = parse(expression)
        check_affordable(tree)

        def work_out() -> Card:
            odds = distribution(tree)
            card = cards.roll_card(expression, tree, odds, at_least)
            card.files = [histogram(odds, at_least)]
            return card

        await send(interaction, await self.desk.costly(interaction, work_out))
