"""The buttons that move a fight along, and those of a newcomer's first cards."""

from collections.abc import Callable
from typing import TypeVar

from discord import Interaction

from bot.rules.refusal import Refusal
from bot.service import encounters, tables, undoing
from bot.service.reduction import morale
from bot.service.scene import Work
from bot.storage.records import System
from cogs.cards.help import TOPICS, help_card
from cogs.cards.tracker import tracker_card
from cogs.desk import Desk, caller_of, send, tapped_privately
from cogs.taps.router import on_tap

T = TypeVar("T")


def _during(fight: int, use_case: Callable[[Work], T]) -> Callable[[Work], T]:
    def guarded(work: Work) -> T:
        encounters.require_fight(work, fight)
        return use_case(work)

    return guarded


@on_tap("next")
async def next_round(desk: Desk, interaction: Interaction, fight: int, after: int) -> None:
    await desk.play(interaction, _during(fight, lambda work: encounters.next_round(work, after)))


@on_tap("morale")
async def check_morale(desk: Desk, interaction: Interaction, fight: int) -> None:
    await desk.play(interaction, _during(fight, lambda work: morale.check(work, None, only_if_due=True)))


@on_tap("end")
async def end_fight(desk: Desk, interaction: Interaction, fight: int) -> None:
    await desk.play(interaction, _during(fight, encounters.end))


@on_tap("undo")
async def undo(desk: Desk, interaction: Interaction, action: int) -> None:
    await desk.play(interaction, lambda work: undoing.undo(work, action))


@on_tap("redo")
async def redo(desk: Desk, interaction: Interaction, action: int) -> None:
    outcome = await desk.service.act_even_without_table(caller_of(interaction), lambda work: undoing.redo(work, action))
    await desk.announce(interaction, outcome)


@on_tap("page")
async def turn_page(desk: Desk, interaction: Interaction, fight: int, page: int) -> None:
    """Privately, so that one reader does not turn the page for everyone."""
    scene = await desk.scene(interaction)
    encounters.require_fight(scene, fight)
    card = tracker_card(scene.as_player(), await undoing.latest(scene), page)
    card.private = True
    await send(interaction, card, in_place=tapped_privately(interaction))


@on_tap("gm-view")
async def gm_view(desk: Desk, interaction: Interaction, fight: int, page: int) -> None:
    scene = await desk.scene(interaction)
    encounters.require_fight(scene, fight)
    scene.require_gm("see the GM's view")
    card = tracker_card(scene, await undoing.latest(scene), page)
    card.private = True
    await send(interaction, card, in_place=tapped_privately(interaction))


@on_tap("setup")
async def set_up(desk: Desk, interaction: Interaction, system: System) -> None:
    if await desk.scene_if_any(interaction):
        raise Refusal("This channel has a table now. /help says how to play.")
    outcome = await desk.service.found(caller_of(interaction), lambda work: tables.set_up(work, system))
    await desk.announce(interaction, outcome)


@on_tap("help")
async def help_topic(desk: Desk, interaction: Interaction, topic: str) -> None:
    card = help_card(None, False, topic if topic in TOPICS else None, desk.command_ids)
    await send(interaction, card, in_place=True)
