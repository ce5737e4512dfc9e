"""Cards that only look: sheets, the party, and bestiary entries."""

from collections.abc import Sequence

from bot.service.risks import Risks
from bot.service.scene import Scene
from bot.storage.records import Combatant, KnownMonster
from cogs.cards import creatures
from cogs.cards.card import Card, Tone
from cogs.cards.sight import Sight
from cogs.cards.text import bold, counted, dotted, safe


def sheet_card(scene: Scene, shown: Sequence[Combatant]) -> Card:
    private = scene.secret or (scene.is_gm and scene.stats_secret and any(creature.monster for creature in shown))
    sight = Sight.of(scene if private else scene.as_player())
    if len(shown) > 1:
        summary = [creatures.line(creature, sight) for creature in shown]
        return Card(
            counted(len(shown), "sheet"), creatures.sheets(shown, sight), Tone.TABLE, summary=summary, private=private
        )
    (creature,) = shown
    danger = creatures.risk(Risks(scene, sight.numbers).of(creature), in_full=True)
    lines = [*creatures.sheet(creature, sight), *filter(None, [danger, _standing(scene, creature)])]
    return Card(safe(creature.name), lines, Tone.TABLE, private=private)


def party_card(scene: Scene) -> Card:
    sight = Sight.of(scene.as_player())
    characters = sorted(scene.characters(), key=lambda character: (character.retired, character.benched))
    lines = [creatures.line(c, sight, _standing(scene, c)) for c in characters if not c.retired]
    if retired := sum(character.retired for character in characters):
        lines.append(f"*And {retired} retired, whom /character show still finds.*")
    gms = ", ".join(f"<@{gm}>" for gm in scene.table.gms)
    lines = [*(lines or ["Nobody yet. Make a character with /character create."]), "", f"GM: {gms}"]
    return Card(f"The party · {scene.table.system.label}", lines, Tone.TABLE)


def _standing(scene: Scene, creature: Combatant) -> str:
    if creature.monster:
        return ""
    elsewhere = f"fighting in <#{creature.channel}>" if creature.channel not in (0, scene.caller.channel) else ""
    return dotted(f"Player: <@{creature.owner}>", "benched" * creature.benched, "retired" * creature.retired, elsewhere)


def known_monster_card(scene: Scene, monster: KnownMonster) -> Card:
    footer = ["Saved at this table" if scene.secret else "From the bestiary"]
    private = scene.secret or scene.stats_secret
    return Card(safe(monster.name), creatures.stat_lines(monster.stats), Tone.TABLE, footer, private=private)


def saved_monsters_card(saved: Sequence[KnownMonster]) -> Card:
    lines = [dotted(bold(monster.name), safe(creatures.stat_line(monster.stats))) for monster in saved]
    empty = ["Save one with /monster save, /monster paste or /monster import."]
    return Card(counted(len(saved), "saved monster"), lines or empty, Tone.TABLE, private=True)
