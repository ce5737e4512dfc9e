"""The state of a fight, in pages."""

from bot.rules.refusal import listed
from bot.service import encounters
from bot.service.risks import Risks
from bot.service.scene import Scene
from bot.service.targeting import is_up
from bot.storage.records import Combatant, System
from cogs.cards import common, controls, creatures
from cogs.cards.card import Button, Card, Tone, tap
from cogs.cards.fitting import DESCRIPTION, cut, length
from cogs.cards.sight import Sight
from cogs.cards.text import dotted, safe

_PAGE_CREATURES = 30
_LONGEST_LINE = 700
_PAGE_LENGTH = DESCRIPTION - 1700  # the rest is for the heading and each line's risk


def in_view(scene: Scene) -> list[Combatant]:
    """The party, then the monsters, with those who have dropped last."""
    seen = [creature for creature in scene.present() if scene.is_gm or not creature.hidden]
    return sorted(seen, key=lambda creature: (creature.monster, creature.monster and creature.dropped))


def holds_secrets(scene: Scene) -> bool:
    return scene.is_gm and (scene.stats_secret or any(creature.hidden for creature in scene.present()))


def tracker_card(scene: Scene, undo: int, page: int = 0) -> Card:
    """As the scene's caller may see it."""
    encounter, sight = scene.require_encounter(), Sight.of(scene)
    pages, risks = _pages(scene, sight), Risks(scene, sight.numbers)
    page %= len(pages)
    lines = [common.initiative_line(encounter.initiative)] if encounter.initiative else []
    waiting = encounters.yet_to_act(scene)
    names = [creature.name for creature in waiting if not creature.monster]
    if scene.table.system is System.REDUCTION and (monsters := [c.name for c in waiting if c.monster]):
        names += monsters if len(monsters) < 3 else [f"{len(monsters)} monsters"]
    lines.append(f"Yet to act: {cut(safe(listed(names)), 400)}" if names else "Everyone has acted.")
    side = None
    for creature, line in pages[page]:
        if creature.monster != side:
            side = creature.monster
            lines += ["", "__Monsters__" if side else "__Party__"]
        lines.append(dotted(line, creatures.risk(risks.of(creature), in_full=False) * is_up(creature)))
    card = Card(
        dotted(f"📜 Round {encounter.round}", safe(encounter.name)), lines, Tone.TABLE, [_LEGENDS[scene.table.system]]
    )
    card.rows, card.private = controls.fight_rows(scene, undo, on_tracker=True), holds_secrets(scene)
    if len(pages) > 1:
        card.footer.append(f"Page {page + 1} of {len(pages)}")
        verb = "gm-view" if card.private else "page"
        card.rows.append(
            [
                Button("Previous page", tap(verb, encounter.id, page - 1)),
                Button("Next page", tap(verb, encounter.id, page + 1)),
            ]
        )
    return card


def finished_card() -> Card:
    return Card("📜 This fight is over", ["/encounter log has all of it."])


_LEGENDS = {
    System.REDUCTION: "The chance to stay up is after one more typical blow.",
    System.STORMHACK: "The risk of a wound is if the fight ended now.",
}


def _pages(scene: Scene, sight: Sight) -> list[list[tuple[Combatant, str]]]:
    pages: list[list[tuple[Combatant, str]]] = [[]]
    room = _PAGE_LENGTH
    for creature in in_view(scene):
        line = cut(creatures.line(creature, sight), _LONGEST_LINE)
        if length(line) > room or len(pages[-1]) == _PAGE_CREATURES:
            pages.append([])
            room = _PAGE_LENGTH
        pages[-1].append((creature, line))
        room -= length(line)
    return pages
