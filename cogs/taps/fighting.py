"""Attacks and strikes by taps."""

from discord import Interaction

from bot.rules.reduction.stats import Fighter
from bot.rules.refusal import Refusal
from bot.rules.stormhack.stats import DemonKind, Hero
from bot.rules.stormhack.tokens import save_due
from bot.service import encounters, naming, targeting
from bot.service.events import Attacked, AttackOrder, StrikeOrder, Struck
from bot.service.reduction import attacks
from bot.service.scene import Scene, Work
from bot.service.stormhack import strikes
from bot.storage.records import Combatant, System
from cogs.cards.card import Button, Card, Menu, Style, Tone, in_rows, tap
from cogs.cards.pickers import picker
from cogs.cards.sight import Sight
from cogs.cards.text import safe
from cogs.desk import Desk, send, tapped_privately
from cogs.taps.router import on_tap

_ALL = "*"


async def _fight_scene(desk: Desk, interaction: Interaction, fight: int) -> Scene:
    scene = await desk.scene(interaction)
    encounters.require_fight(scene, fight)
    return scene


async def _ask(interaction: Interaction, card: Card) -> None:
    await send(interaction, card, in_place=tapped_privately(interaction))


@on_tap("attack")
async def attack(desk: Desk, interaction: Interaction, fight: int) -> None:
    scene = await _fight_scene(desk, interaction, fight)
    own = naming.own_character(scene)
    if own and (own.channel == scene.caller.channel or not scene.is_gm):
        able = [c for c in scene.party() if c.owner == own.owner and targeting.is_up(c)]
        await aim(desk, interaction, fight, own.id if own in able or not able else able[0].id, 0, "")
    elif scene.is_gm and scene.table.system is System.REDUCTION:
        await monsters_attack(desk, interaction, fight, _ALL)
    else:
        await other_character(desk, interaction, fight)


@on_tap("other")
async def other_character(desk: Desk, interaction: Interaction, fight: int) -> None:
    await character_page(desk, interaction, fight, 0)


@on_tap("others")
async def character_page(desk: Desk, interaction: Interaction, fight: int, page: int) -> None:
    scene = await _fight_scene(desk, interaction, fight)
    able = [character for character in scene.party() if scene.controls(character) and targeting.is_up(character)]
    if not able:
        raise Refusal("You have no character standing in this fight. Make one with /character create.")
    card = picker(
        "Who acts?",
        able,
        Sight.of(scene),
        lambda c: tap("aim", fight, c.id, 0, ""),
        lambda n: tap("others", fight, n),
        page,
    )
    await _ask(interaction, card)


@on_tap("demon")
async def call_demon(desk: Desk, interaction: Interaction, fight: int) -> None:
    scene = await _fight_scene(desk, interaction, fight)
    heroes = [hero for hero in scene.party() if isinstance(hero, Hero) and scene.controls(hero)]
    bound = [(hero, demon) for hero in heroes for demon in hero.demons if demon.kind is DemonKind.VIOLENCE]
    if not bound:
        raise Refusal("You have no Demon of Violence in this fight. Bind one with /demon bind.")
    if len(bound) == 1 and bound[0][0].owner == scene.caller.user:
        await aim(desk, interaction, fight, bound[0][0].id, 0, bound[0][1].name)
        return
    buttons = [
        Button(f"{demon.name} ({hero.name})", tap("aim", fight, hero.id, 0, demon.name)) for hero, demon in bound
    ]
    await _ask(interaction, Card("Which demon?", tone=Tone.TABLE, rows=in_rows(buttons[:15], 3), private=True))


@on_tap("aim")
async def aim(desk: Desk, interaction: Interaction, fight: int, attacker_id: str, page: int, demon: str) -> None:
    scene = await _fight_scene(desk, interaction, fight)
    (attacker,) = naming.actors(scene, naming.reference([attacker_id]), "attacker")
    targeting.require_able(scene, [attacker])
    if isinstance(attacker, Hero) and save_due(attacker, scene.table.rules):
        raise strikes.SaveDue(attacker)
    foes = targeting.foes_of(scene, attacker)
    # A tap has no room for a demon's name beside two ids.
    demons = [bound.name for bound in attacker.demons] if isinstance(attacker, Hero) else []
    place = demons.index(demon) + 1 if demon in demons else 0
    if len(foes) < 2:
        await _deal(desk, interaction, fight, attacker_id, foes[0].id if foes else "", place)
        return
    card = picker(
        f"{safe(attacker.name)}: at whom?",
        foes,
        Sight.of(scene),
        lambda foe: tap("blow", fight, attacker_id, foe.id, place),
        lambda n: tap("aim", fight, attacker_id, n, demon),
        page,
    )
    if isinstance(attacker, Hero) and attacker.stats.split:
        card.rows.append([Button("Split among all", tap("blow", fight, attacker_id, _ALL, place))])
    await _ask(interaction, card)


@on_tap("blow")
async def blow(desk: Desk, interaction: Interaction, fight: int, attacker_id: str, target_id: str, demon: int) -> None:
    await _deal(
        desk, interaction, fight, attacker_id, target_id, demon, interaction.message.id if interaction.message else 0
    )


async def _deal(
    desk: Desk, interaction: Interaction, fight: int, attacker_id: str, target_id: str, demon: int, menu: int = 0
) -> None:
    async def strike_it(work: Work) -> Attacked | Struck:
        encounters.require_fight(work, fight)
        if menu:
            await targeting.answer_once(work, menu, None if attacker_id == _ALL else attacker_id)
        attacker = (
            naming.reference(m.id for m in _ready_monsters(work))
            if attacker_id == _ALL
            else naming.reference([attacker_id])
        )
        first = naming.find(work, attacker)[0]
        foes = [foe.id for foe in targeting.foes_of(work, first)]
        if target_id not in (_ALL, "", *foes):
            raise Refusal("That foe is no longer standing. Choose another.")
        target = naming.reference(foes if target_id == _ALL else filter(None, [target_id])) or None
        if not isinstance(first, Hero):
            return attacks.attack(work, AttackOrder(target, attacker, by_habit=True))
        called = first.demons[demon - 1].name if 0 < demon <= len(first.demons) else None
        return strikes.strike(work, StrikeOrder(target, attacker, demon=called, by_habit=True))

    await desk.play(interaction, strike_it)


@on_tap("monsters")
async def monsters_attack(desk: Desk, interaction: Interaction, fight: int, attacker_id: str) -> None:
    await party_page(desk, interaction, fight, attacker_id, 0)


@on_tap("monsters-at")
async def party_page(desk: Desk, interaction: Interaction, fight: int, attacker_id: str, page: int) -> None:
    scene = await _fight_scene(desk, interaction, fight)
    ready = _ready_monsters(scene)
    party = targeting.foes_of(scene, ready[0])
    if len(party) < 2:
        await _deal(desk, interaction, fight, attacker_id, _ALL, 0)
        return
    attackers = ready if attacker_id == _ALL else naming.find(scene, naming.reference([attacker_id]))
    card = picker(
        f"{safe(naming.names(attackers) if len(attackers) < 4 else f'{len(attackers)} monsters')}: at whom?",
        party,
        Sight.of(scene),
        lambda foe: tap("blow", fight, attacker_id, foe.id, 0),
        lambda n: tap("monsters-at", fight, attacker_id, n),
        page,
    )
    card.rows.insert(0, [Button("Spread over the party", tap("blow", fight, attacker_id, _ALL, 0), Style.DANGER)])
    if len(ready) > 1:
        card.rows.append(
            Menu("Just one monster…", [Button(f"Only {m.name}", tap("monsters", fight, m.id)) for m in ready])
        )
    await _ask(interaction, card)


def _ready_monsters(scene: Scene) -> list[Combatant]:
    """Those yet to act this round; once all have, all of them again, since order is never enforced."""
    scene.require_gm("attack with the monsters")
    armed = [m for m in scene.monsters() if isinstance(m, Fighter) and targeting.is_up(m) and m.stats.routines]
    if not armed:
        raise Refusal("No monster is left that can make an attack roll.")
    waiting = encounters.yet_to_act(scene)
    return [monster for monster in armed if monster in waiting] or list(armed)
