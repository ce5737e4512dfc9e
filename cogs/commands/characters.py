import discord
from discord import Interaction, app_commands

from bot.rules import limits
from bot.rules.refusal import Refusal
from bot.service import characters
from bot.service.rulesets import ruleset
from cogs import suggestions
from cogs.cards import fitting, sheets
from cogs.cards.card import tap
from cogs.cards.fitting import Field
from cogs.commands import spreadsheets
from cogs.desk import DeskCog, send
from cogs.replies import Reply

_NAME = "The character's name"


class Characters(DeskCog):
    character = app_commands.Group(name="character", description="The party's characters")

    @character.command(description="Make a character, from a stat line or a form")
    @app_commands.describe(
        name=_NAME, stats="Like AC4 HD2+1 AT3, or STR13 Body d8. Opens a form if left out", player="GM: whose it is"
    )
    async def create(
        self, interaction: Interaction, name: str, stats: str | None = None, player: discord.User | None = None
    ) -> None:
        owner = _person(player).id if player else None
        if stats:
            await self.desk.play(interaction, lambda work: characters.create(work, name, stats, owner))
            return
        scene = await self.desk.scene(interaction)
        fields = [
            Field("name", "Name", characters.check_new(scene, name, owner), limits.NAME_LENGTH),
            Field("stats", "Stats", ruleset(scene).default_stat_line(), 500, long=True, hint=ruleset(scene).EXAMPLE),
        ]
        await Reply.to(interaction).ask(fitting.form("New character", tap("character-form", owner or 0), fields))

    @character.command(description="Change only the stats that you give")
    @app_commands.describe(name=_NAME, stats="Like AC3, or Armour d8", new_name="Another name")
    @app_commands.rename(new_name="new-name")
    @app_commands.autocomplete(name=suggestions.own_character)
    async def edit(
        self, interaction: Interaction, name: str, stats: str | None = None, new_name: str | None = None
    ) -> None:
        if not (stats or new_name):
            raise Refusal("Give the stats to change, or a new name.")
        await self.desk.play(interaction, lambda work: characters.edit(work, name, stats or "", new_name))

    @character.command(description="A character's sheet")
    @app_commands.describe(name="Yours if left out")
    @app_commands.autocomplete(name=suggestions.character)
    async def show(self, interaction: Interaction, name: str | None = None) -> None:
        scene = await self.desk.scene(interaction)
        await send(interaction, sheets.sheet_card(scene, characters.shown(scene, name)))

    @character.command(name="list", description="The party")
    async def list_(self, interaction: Interaction) -> None:
        await send(interaction, sheets.party_card(await self.desk.scene(interaction)))

    @character.command(description="Choose who acts when you name nobody")
    @app_commands.describe(name=_NAME)
    @app_commands.autocomplete(name=suggestions.own_character)
    async def use(self, interaction: Interaction, name: str) -> None:
        await self.desk.play(interaction, lambda work: characters.use(work, name))

    @character.command(description="Hand a character to another player")
    @app_commands.describe(name=_NAME, player="Their new player")
    @app_commands.autocomplete(name=suggestions.own_character)
    async def give(self, interaction: Interaction, name: str, player: discord.User) -> None:
        await self.desk.play(
            interaction, lambda work: characters.give(work, name, _person(player).id, player.display_name)
        )

    @character.command(description="Sit a character out, or bring them back")
    @app_commands.describe(name=_NAME)
    @app_commands.autocomplete(name=suggestions.own_character)
    async def bench(self, interaction: Interaction, name: str) -> None:
        await self.desk.play(interaction, lambda work: characters.bench(work, name))

    @character.command(description="A character leaves the party")
    @app_commands.describe(name=_NAME, delete="Remove the sheet too, freeing its name and its place")
    @app_commands.autocomplete(name=suggestions.own_character)
    async def retire(self, interaction: Interaction, name: str, delete: bool = False) -> None:
        await self.desk.play(interaction, lambda work: characters.retire(work, name, delete))

    @character.command(name="import", description="GM: make characters from a spreadsheet")
    @app_commands.describe(file="CSV or TSV. Gives a template if left out")
    async def import_(self, interaction: Interaction, file: discord.Attachment | None = None) -> None:
        scene = await self.desk.scene(interaction)
        scene.require_gm("import characters")
        rules = ruleset(scene)
        template = spreadsheets.template("characters", rules.CHARACTER_TEMPLATE)
        await spreadsheets.import_sheet(
            self.desk, interaction, file, template, rules.read_characters, characters.import_all
        )


def _person(user: discord.User) -> discord.User:
    if user.bot:
        raise Refusal("A bot cannot play a character. Choose a person.")
    return user
