"""The new character's form, and the buttons that export or delete a table."""

from discord import Interaction

from bot.rules.refusal import Refusal
from bot.service import characters, transfer
from bot.service.scene import Scene
from cogs.cards.card import Card, File, Tone
from cogs.desk import Desk, caller_of, send
from cogs.taps.router import answers, on_tap
from cogs.trackers import Posted


@on_tap("character-form")
async def create_character(desk: Desk, interaction: Interaction, player: int) -> None:
    typed = answers(interaction)
    name, stats = typed.get("name", ""), typed.get("stats", "")
    try:
        await desk.play(interaction, lambda work: characters.create(work, name, stats, player or None))
    except Refusal as refusal:
        refusal.args = (f"{refusal}\nYou typed: {stats}",)  # the form is gone, and with it their typing
        raise


@on_tap("export")
async def export(desk: Desk, interaction: Interaction) -> None:
    scene = await desk.scene(interaction)
    file = File("tallystick-table.json", await desk.costly(interaction, lambda: transfer.export(scene)))
    lines = ["It holds your secrets, so keep it to yourself.", "/table import brings it to life in another channel."]
    await send(interaction, Card("💾 Table exported", lines, Tone.TABLE, files=[file], private=True))


@on_tap("delete-table")
async def delete_table(desk: Desk, interaction: Interaction, last_action: int) -> None:
    trackers: dict[int, Posted] = {}

    async def check(scene: Scene) -> None:
        scene.require_gm("delete the table")
        if scene.game.last_action != last_action:
            raise Refusal("The table has been played since I asked, so I have kept it. Use /table delete again.")
        for fight in scene.game.encounters.values():
            if posted := await scene.memos.get(Posted, fight.channel):
                trackers[fight.channel] = posted

    await desk.service.delete_table(caller_of(interaction), check)
    await send(interaction, Card("🗑️ The table is deleted", ["Nothing of it is stored any more."], Tone.BAD))
    await desk.trackers.take_down(trackers)


@on_tap("keep-table")
async def keep_table(desk: Desk, interaction: Interaction) -> None:
    await send(interaction, Card("The table is kept", private=True), in_place=True)
