"""The buttons for what StormHack leaves to the player: which die to take, to save with, and where wounds go."""

from collections.abc import Sequence

from bot.rules.stormhack.body_save import usable_defences
from bot.rules.stormhack.stats import Demon, Guard, Hero
from bot.rules.stormhack.taking import legal_takes
from bot.rules.stormhack.tokens import save_due
from bot.rules.stormhack.wounds import BODILY, move_fresh_wounds
from bot.service.events import (
    BodySaved,
    Changed,
    Damaged,
    Entry,
    FightEnded,
    SavesCalled,
    Struck,
)
from bot.service.scene import Scene
from bot.service.stormhack.body_saves import defence_name
from cogs.cards import creatures
from cogs.cards.card import Button, Menu, Row, Style, in_rows, tap


def choice_rows(entry: Entry, scene: Scene) -> list[Row]:
    """At most two rows, to leave room for the fight's."""
    event = entry.event.saves if isinstance(entry.event, FightEnded) else entry.event
    if isinstance(event, SavesCalled):
        return party_save_rows(entry.id, [hero for hero in event.heroes if hero.harm])
    if isinstance(event, BodySaved):
        return wound_rows([save.hero for save in event.saves if save.wounds], named=len(event.saves) > 1)
    if isinstance(event, Struck):
        return _take_rows(entry, event, scene) + save_rows([event.hero] if event.hero else [], scene)
    if isinstance(event, Changed | Damaged):
        return save_rows([creature for creature in event.creatures if isinstance(creature, Hero)], scene)
    return []


def _take_rows(entry: Entry, event: Struck, scene: Scene) -> list[Row]:
    strike = event.strike
    if not (strike.taken and event.hero) or (scene.stats_secret and not entry.secret):
        return []
    split = event.hero.stats.split
    buttons = [
        Button(f"Take {' + '.join(map(str, take))}", tap("take", entry.root, _packed(take)))
        for take in legal_takes(strike.faces, strike.damage, split, most=26)
        if take != strike.taken and len(_packed(take)) <= 80
    ]
    return [Menu("Take other dice…", buttons)] if buttons and (split or len(buttons) > 5) else in_rows(buttons)


def _packed(take: tuple[int, ...]) -> str:
    """`6x2.3x1`, since a tap holds 100 characters and a split can take more dice than that."""
    return ".".join(f"{face}x{take.count(face)}" for face in dict.fromkeys(take))


def unpacked(text: str) -> tuple[int, ...]:
    pairs = (part.split("x") for part in text.split("."))
    return tuple(int(face) for face, count in pairs for _ in range(int(count)))


def save_rows(heroes: Sequence[Hero], scene: Scene) -> list[Row]:
    due = [hero for hero in heroes if save_due(hero, scene.table.rules)]
    buttons = [
        Button(f"{hero.name}: {label}" if len(due) > 1 else label, tap("save", hero.id, using), Style.GOOD)
        for hero in due
        for label, using in save_options(hero)
    ]
    return [Menu("Roll a Body save…", buttons)] if len(buttons) > 5 else in_rows(buttons)


def save_options(hero: Hero) -> list[tuple[str, str]]:
    """Each die's label, and its name."""
    return [(creatures.defence(hero, d), defence_name(d)) for d in usable_defences(hero)] or [("Body spent", "Body")]


def party_save_rows(call: int, waiting: Sequence[Hero]) -> list[Row]:
    if not waiting:
        return []
    usable = [(hero, defence) for hero in waiting for defence in usable_defences(hero) or [Guard.BODY]]
    guards = [
        Button(guard.title(), tap("party-save", call, guard.title()), Style.GOOD)
        for guard in Guard
        if any(defence is guard for _, defence in usable)
    ]
    demons = [
        Button(d.name, tap("party-save-for", call, 0, h.id, d.name), Style.GOOD)
        for h, d in usable
        if isinstance(d, Demon)
    ]
    rest = Button("Roll the rest", tap("roll-the-rest", call))
    if len(demons) > 5:
        return [[*guards, rest], Menu("Save with a demon…", demons)]
    return in_rows([*guards, *demons, rest])


def wound_rows(heroes: Sequence[Hero], named: bool) -> list[Row]:
    """`named` for a card of several characters, where a bare button would not say whose wounds it moves."""
    moves = [(h, to) for h in heroes if h.fresh_wounds for to in BODILY if move_fresh_wounds(h, to).wounds != h.wounds]
    if named and moves:
        entries = [Button(f"{hero.name}: wounds to {to}", tap("wounds", hero.id, to)) for hero, to in moves]
        return [Menu("Move fresh wounds…", entries)]
    return in_rows([Button(f"Wounds to {to}", tap("wounds", hero.id, to)) for hero, to in moves])
