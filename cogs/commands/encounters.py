from typing import Literal

from discord import Interaction, app_commands

from bot.service import encounters, forecasts, history, naming, undoing
from cogs import suggestions
from cogs.cards import odds, tracker
from cogs.cards.card import Card, File, Tone
from cogs.cards.controls import fight_rows
from cogs.cards.log import log_file
from cogs.cards.picture import table_picture
from cogs.cards.sight import Sight
from cogs.cards.text import counted, safe
from cogs.commands import options
from cogs.desk import DeskCog, send


class Encounters(DeskCog):
    encounter = app_commands.Group(name="encounter", description="This channel's fight")

    @encounter.command(description="GM: start a fight with the party in it")
    @app_commands.describe(name="What to call it")
    async def start(self, interaction: Interaction, name: str | None = None) -> None:
        await self.desk.play(interaction, lambda work: encounters.start(work, name))

    @encounter.command(name="next", description="GM: begin the next round")
    @app_commands.describe(dice="Initiative rolled by hand: the party's d6, then the monsters'")
    async def next_(self, interaction: Interaction, dice: str | None = None) -> None:
        await self.desk.play(interaction, encounters.next_round, dice)

    @encounter.command(description="GM: ping the players who have yet to act")
    async def nudge(self, interaction: Interaction) -> None:
        scene = await self.desk.scene(interaction)
        waiting = encounters.to_nudge(scene)
        card = Card(
            "🔔 Your move", [f"Yet to act: {safe(naming.names(waiting))}"], Tone.TABLE, rows=fight_rows(scene, 0)
        )
        card.pings = list(dict.fromkeys(character.owner for character in waiting))
        await send(interaction, card)

    @encounter.command(description="GM: end the fight")
    @app_commands.describe(
        saves="StormHack: let each player tap their save (ask), or roll them all now", dice=options.DICE
    )
    async def end(
        self, interaction: Interaction, saves: Literal["ask", "roll"] = "ask", dice: str | None = None
    ) -> None:
        await self.desk.play(interaction, lambda work: encounters.end(work, saves == "roll"), dice)

    @encounter.command(description="The tracker, with a picture of the table")
    async def show(self, interaction: Interaction) -> None:
        scene = await self.desk.scene(interaction)
        card = tracker.tracker_card(scene, await undoing.latest(scene))
        if self.desk.may_spend(interaction):
            card.files = [await self.desk.costly(interaction, lambda: table_picture(scene))]
        else:
            card.footer.append("No picture this time: you have asked for a great many in the last minute.")
        await send(interaction, card)

    @encounter.command(description="The running or last fight as a Markdown file")
    async def log(self, interaction: Interaction) -> None:
        scene = await self.desk.scene(interaction)
        encounter, logged = await history.last_fight(scene)

        def write() -> Card:
            lines = history.lines(encounter, logged, with_secrets=scene.is_gm)
            file = File("fight-log.md", log_file(encounter, lines, Sight.of(scene).numbers))
            private = scene.is_gm and (scene.stats_secret or any(line.secret for line in lines))
            summary = f"{counted(len(lines), 'action')} in {counted(encounter.round, 'round')}."
            return Card("📖 Fight log", [summary], Tone.TABLE, files=[file], private=private)

        await send(interaction, await self.desk.costly(interaction, write))

    @encounter.command(description="Bring a character into this fight")
    @app_commands.describe(who="Your character if left out")
    @app_commands.autocomplete(who=suggestions.own_characters)
    async def join(self, interaction: Interaction, who: str | None = None) -> None:
        await self.desk.play(interaction, lambda work: encounters.join(work, who))

    @encounter.command(description="Take a character out of their fight")
    @app_commands.describe(who="Your character if left out")
    @app_commands.autocomplete(who=suggestions.own_characters)
    async def leave(self, interaction: Interaction, who: str | None = None) -> None:
        await self.desk.play(interaction, lambda work: encounters.leave(work, who))

    @encounter.command(description="GM: play this fight out a few thousand times, privately")
    async def forecast(self, interaction: Interaction) -> None:
        scene = await self.desk.scene(interaction)
        forecast = await self.desk.costly(interaction, forecasts.prepare(scene), long=True)
        await send(interaction, odds.forecast_card(forecast, scene.table.system))
