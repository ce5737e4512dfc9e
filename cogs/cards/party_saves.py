from bot.rules.stormhack.body_save import BodySave
from bot.service.events import FightEnded
from bot.service.scene import Scene
from bot.service.stormhack.body_saves import PartyCard
from cogs.cards import choices, common, creatures, stormhack
from cogs.cards.card import Button, Card, Tone, tap
from cogs.cards.sight import Sight


def party_card(scene: Scene, party: PartyCard) -> Card:
    """The call for saves, filled in as far as it has been answered."""
    sight, event = Sight.of(scene.as_player()), party.entry.event
    card = common.fight_ended(event, sight) if isinstance(event, FightEnded) else Card("🎲 Body saves")
    card.lines += [""] if card.lines else []
    for hero in party.heroes:
        if hero in party.waiting:
            card.lines += stormhack.due_lines(hero)
        elif hero.id in party.rolled or hero.id not in party.called:
            card.lines += stormhack.save_lines(party.rolled.get(hero.id, BodySave(hero)), sight)
        else:
            card.lines.append(creatures.line(hero, sight, "nothing owed on this card"))
    saves = list(party.rolled.values())
    card.tone = Tone.MIDDLING if party.waiting else stormhack.saves_tone(saves)
    card.footer = [stormhack.TAP_A_DIE] * bool(party.waiting) + stormhack.saves_footer(saves, sight)
    card.rows = choices.party_save_rows(party.entry.id, party.waiting)
    card.rows += choices.wound_rows([hero for hero in party.heroes if hero.id in party.rolled], named=True)
    if party.latest:
        card.rows.append([Button("Undo", tap("undo", party.latest))])
    return card
