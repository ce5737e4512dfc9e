from typing import Literal

import discord
from discord import Interaction, app_commands

from bot.importing.reading import AcScale
from bot.rules.creature import Side
from bot.rules.refusal import Refusal
from bot.service.monsters import in_play, saved_monsters
from bot.service.monsters.pasting import Paste
from bot.storage.records import KnownMonster
from cogs.characters.cards import sheet_card
from cogs.creatures import suggestions as creature_suggestions
from cogs.monsters import paste_buttons, suggestions
from cogs.monsters.buttons import known_monster_card
from cogs.monsters.cards import saved_monsters_card
from cogs.runtime import options
from cogs.runtime.message_text import text_of
from cogs.runtime.options import Suggested, SuggestedList
from cogs.runtime.runner import FeatureCog, InteractionRunner, send
from cogs.spreadsheets.buttons import import_file

_IN_FIGHT = "A monster in this fight, a list, or a group like goblins"


class Monsters(FeatureCog):
    monster = app_commands.Group(name="monster", description="The monsters of this fight, and the bestiary")

    @monster.command(description="GM: add monsters, starting a fight if none is running")
    @app_commands.describe(
        name="From the bestiary or your saved monsters, or a new name with stats",
        count="A number, or dice like 2d4",
        stats="Stats to override, or a new monster's, like AC6 HD2+1 AT3",
        hidden="Players see nothing until /monster reveal",
        dice=options.DICE,
    )
    @app_commands.autocomplete(name=suggestions.known_monster)
    async def add(
        self,
        interaction: Interaction,
        name: Suggested,
        count: str | None = None,
        stats: str | None = None,
        hidden: bool = False,
        dice: str | None = None,
    ) -> None:
        await self.runner.play(
            interaction, lambda transaction: in_play.add(transaction, name, count, stats, hidden), dice
        )

    @monster.command(description="GM: read a published stat block")
    @app_commands.describe(
        text="The block. Opens a form if left out, which keeps its line breaks",
        name="If the block has none, or you want another",
        count="A number, or dice like 2d4",
        ac_scale="How the block counts armour class. Worked out if left out",
    )
    @app_commands.rename(ac_scale="ac-scale")
    async def paste(
        self,
        interaction: Interaction,
        text: str | None = None,
        name: str = "",
        count: str = "",
        ac_scale: Literal["descending", "from-19", "from-20", "from-21", "from-0"] | None = None,
    ) -> None:
        paste = Paste(text or "", name, count, AcScale(ac_scale) if ac_scale else None)
        if text:
            await paste_buttons.first_preview(self.runner, interaction, paste)
        else:
            (await self.runner.view(interaction)).require_gm("paste monsters")
            await paste_buttons.open_form(interaction, paste)

    @monster.command(description="A monster in this fight, or in the bestiary")
    @app_commands.describe(name="Its name")
    @app_commands.autocomplete(name=suggestions.any_monster)
    async def show(self, interaction: Interaction, name: Suggested) -> None:
        view = await self.runner.view(interaction)
        shown = in_play.shown(view, name)
        await send(
            interaction,
            known_monster_card(view, shown, name) if isinstance(shown, KnownMonster) else sheet_card(view, shown),
        )

    @monster.command(description="GM: change only the stats that you give")
    @app_commands.describe(
        name=_IN_FIGHT, stats="Like AC3", dice=options.DICE, new_name="Another name. Several are numbered"
    )
    @app_commands.rename(new_name="new-name")
    @app_commands.autocomplete(name=creature_suggestions.monster)
    async def edit(
        self,
        interaction: Interaction,
        name: SuggestedList,
        stats: str | None = None,
        dice: str | None = None,
        new_name: str | None = None,
    ) -> None:
        if not (stats or new_name):
            raise Refusal("Give the stats to change, or a new name.")
        await self.runner.play(
            interaction, lambda transaction: in_play.edit(transaction, name, stats or "", new_name), dice
        )

    @monster.command(description="GM: take monsters out of the fight")
    @app_commands.describe(name=_IN_FIGHT)
    @app_commands.autocomplete(name=creature_suggestions.monster)
    async def remove(self, interaction: Interaction, name: SuggestedList) -> None:
        await self.runner.play(interaction, lambda transaction: in_play.remove(transaction, name))

    @monster.command(description="GM: show hidden monsters to the players")
    @app_commands.describe(name=_IN_FIGHT)
    @app_commands.autocomplete(name=suggestions.hidden_monster)
    async def reveal(self, interaction: Interaction, name: SuggestedList) -> None:
        await self.runner.play(interaction, lambda transaction: in_play.reveal(transaction, name))

    @monster.command(description="GM: a charmed or bribed monster fights for the party, or goes back")
    @app_commands.describe(name=_IN_FIGHT, side="Whom it fights for", player="Who runs it. You, if left out")
    @app_commands.autocomplete(name=creature_suggestions.monster)
    async def side(
        self,
        interaction: Interaction,
        name: SuggestedList,
        side: Literal["party", "monsters"],
        player: discord.User | None = None,
    ) -> None:
        owner = options.person(player).id if player else None
        await self.runner.play(interaction, lambda transaction: in_play.set_side(transaction, name, Side(side), owner))

    @monster.command(description="GM: keep a monster in this table's own bestiary")
    @app_commands.describe(
        name="A monster in this fight, or a new name with stats", stats="Its stats, if it is in no fight"
    )
    @app_commands.autocomplete(name=creature_suggestions.monster)
    async def save(self, interaction: Interaction, name: SuggestedList, stats: str | None = None) -> None:
        await self.runner.play(interaction, lambda transaction: saved_monsters.save(transaction, name, stats))

    @monster.command(name="list", description="GM: this table's saved monsters")
    async def list_(self, interaction: Interaction) -> None:
        await send(interaction, saved_monsters_card(saved_monsters.listing(await self.runner.view(interaction))))

    @monster.command(description="GM: remove a saved monster")
    @app_commands.describe(name="Its name")
    @app_commands.autocomplete(name=suggestions.saved_monster)
    async def forget(self, interaction: Interaction, name: Suggested) -> None:
        await self.runner.play(interaction, lambda transaction: saved_monsters.forget(transaction, name))

    @monster.command(name="import", description="GM: save monsters from a spreadsheet")
    @app_commands.describe(file="CSV, xlsx or ods. Gives a template if left out")
    async def import_(self, interaction: Interaction, file: discord.Attachment | None = None) -> None:
        await import_file(self.runner, interaction, "monsters", file)


def stat_block_menu(runner: InteractionRunner) -> app_commands.ContextMenu:
    async def read(interaction: Interaction, message: discord.Message) -> None:
        await paste_buttons.first_preview(runner, interaction, Paste(text_of(message)))

    return app_commands.ContextMenu(name="Read as a monster", callback=read)
