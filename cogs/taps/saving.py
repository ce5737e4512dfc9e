"""Body saves by taps."""

from discord import Interaction

from bot.rules.refusal import Refusal
from bot.service.stormhack import body_saves
from cogs.cards.card import Card, tap
from cogs.cards.controls import outcome_card
from cogs.cards.party_saves import party_card
from cogs.cards.pickers import picker
from cogs.cards.sight import Sight
from cogs.desk import Desk, send
from cogs.replies import Reply
from cogs.taps.router import on_tap


@on_tap("save")
async def forced_save(desk: Desk, interaction: Interaction, hero: str, using: str) -> None:
    await desk.play(interaction, lambda work: body_saves.save_if_due(work, hero, using))


@on_tap("party-save")
async def own_save(desk: Desk, interaction: Interaction, call: int, using: str) -> None:
    await whose_save(desk, interaction, call, interaction.message.id if interaction.message else 0, -1, using)


@on_tap("party-save-page")
async def whose_save(desk: Desk, interaction: Interaction, call: int, message: int, page: int, using: str) -> None:
    scene = await desk.scene(interaction)
    party = await body_saves.party_card(scene, call)
    own = [hero for hero in party.waiting if hero.owner == scene.caller.user]
    if len(own) == 1 and page < 0:
        await save_for(desk, interaction, call, 0, own[0].id, using)
    elif choices := own or (party.waiting if scene.is_gm else []):
        card = picker(
            f"Who saves with {using}?",
            choices,
            Sight.of(scene),
            lambda hero: tap("party-save-for", call, message, hero.id, using),
            lambda n: tap("party-save-page", call, message, n, using),
            max(0, page),
        )
        await send(interaction, card, in_place=page >= 0)
    else:
        raise Refusal("You have no save left to roll on this card.")


@on_tap("party-save-for")
async def save_for(desk: Desk, interaction: Interaction, call: int, message: int, hero: str, using: str) -> None:
    """`message` is the party's card, where the tap came from some other."""
    outcome = await desk.act(interaction, lambda work: body_saves.answer(work, call, hero, using))
    if message:
        await send(interaction, outcome_card(outcome))
    await _fill_in(desk, interaction, call, message)


@on_tap("roll-the-rest")
async def roll_the_rest(desk: Desk, interaction: Interaction, call: int) -> None:
    await desk.act(interaction, lambda work: body_saves.answer(work, call, None))
    await _fill_in(desk, interaction, call, 0)


async def _fill_in(desk: Desk, interaction: Interaction, call: int, message: int) -> None:
    async def draw() -> tuple[int, Card]:
        scene = await desk.scene(interaction)
        party = await body_saves.party_card(scene, call)
        return party.latest, party_card(scene, party)

    shown, card = await draw()
    await (Reply.to(interaction).rewrite(message, card) if message else send(interaction, card, in_place=True))
    # Players tap together, and Discord may apply their edits out of order.
    latest, card = await draw()
    if latest != shown and (message := message or (interaction.message.id if interaction.message else 0)):
        await Reply.to(interaction).rewrite(message, card)
