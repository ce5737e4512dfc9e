"""The buttons under an action's card and the tracker."""

from collections.abc import Sequence

from bot.rules.stormhack.body_save import usable_defences
from bot.rules.stormhack.stats import Demon, DemonKind, Guard, Hero
from bot.rules.stormhack.taking import legal_takes
from bot.rules.stormhack.tokens import save_due
from bot.rules.stormhack.wounds import BODILY, move_fresh_wounds
from bot.service import targeting
from bot.service.core import Outcome
from bot.service.events import (
    Attacked,
    BodySaved,
    Changed,
    Damaged,
    Entry,
    FightEnded,
    Reversed,
    Saved,
    SavesCalled,
    Struck,
)
from bot.service.reduction import morale
from bot.service.scene import Scene
from bot.service.stormhack.body_saves import defence_name
from bot.storage.records import System
from cogs.cards import creatures
from cogs.cards.card import Button, Card, Menu, Row, Style, in_rows, tap
from cogs.cards.entries import entry_card


def outcome_card(outcome: Outcome) -> Card:
    entry, scene = outcome.entry, outcome.scene
    card = entry_card(entry, entry.secret or entry.rules.monster_stats == "open")
    card.private = entry.secret
    event, own = entry.event, []
    undo = event.next_to_undo if isinstance(event, Reversed) else entry.id
    if isinstance(event, Reversed) and event.direction == "undo":
        own.append(Button("Redo", tap("redo", event.entry.id)))
        card.rows = save_rows([hero for hero in event.creatures if isinstance(hero, Hero)], scene)
    else:
        done = event.entry if isinstance(event, Reversed) else entry
        card.rows = _choices(done, scene)
        if isinstance(done.event, Attacked | Saved | Struck):
            own.append(Button("Fix", tap("fix", done.root)))
    if scene.game.table and scene.encounter:
        card.rows += fight_rows(scene, undo, own)
    elif own or not isinstance(event, Changed):  # outside a fight, only after play and not after bookkeeping
        card.rows.append(own + _undo(undo if scene.game.table else 0))
    return card


def fight_rows(scene: Scene, undo: int, own: Sequence[Button] = (), on_tracker: bool = False) -> list[Row]:
    """A row for the players and a row for the GM. Hidden monsters must make no difference to either."""
    encounter = scene.require_encounter()
    fight, up, channel = encounter.id, [], encounter.channel
    foes = False
    for creature in scene.game.creatures.values():
        if creature.channel == channel and not creature.hidden:
            foes = foes or (creature.monster and creature.standing)
            up += [creature] if targeting.is_up(creature) else []
    party = [creature for creature in up if not creature.monster]
    reduction = scene.table.system is System.REDUCTION
    players, gm = [], []
    if foes and party:
        players.append(Button("Attack" if reduction else "Strike", tap("attack", fight), Style.PRIMARY))
        if any(d.kind is DemonKind.VIOLENCE for hero in party if isinstance(hero, Hero) for d in hero.demons):
            players.append(Button("Call demon", tap("demon", fight)))
        if len({character.owner for character in party}) < len(party):
            players.append(Button("Other character", tap("other", fight)))
    contested = 0 < len(party) < len(up)
    if reduction and contested:
        gm.append(Button("Monsters attack", tap("monsters", fight, "*"), Style.DANGER))
    gm.append(Button("Next round", tap("next", fight, encounter.round)))
    if reduction and morale.due(scene):
        gm.append(Button("Morale", tap("morale", fight), Style.GOOD))
    if on_tracker or not contested:
        gm.append(Button("End fight", tap("end", fight), Style.PLAIN if contested else Style.GOOD))
    if scene.stats_secret or on_tracker:
        gm.append(Button("GM view", tap("gm-view", fight, 0)))
    return [row for row in ([*players, *own, *_undo(undo)], gm) if row]


def _undo(action: int) -> list[Button]:
    return [Button("Undo", tap("undo", action))] if action else []


def _choices(entry: Entry, scene: Scene) -> list[Row]:
    """What StormHack leaves to the player after a roll. At most three rows, to leave room for the fight's."""
    event = entry.event.saves if isinstance(entry.event, FightEnded) else entry.event
    if isinstance(event, SavesCalled):
        return party_save_rows(entry.id, [hero for hero in event.heroes if hero.harm])
    if isinstance(event, BodySaved):
        return wound_rows([save.hero for save in event.saves if save.wounds])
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
    demons = [Button(d.name, tap("party-save-for", call, 0, h.id, d.name)) for h, d in usable if isinstance(d, Demon)]
    rows: list[Row] = [[*guards, Button("Roll the rest", tap("roll-the-rest", call))]]
    return rows + ([Menu("Save with a demon…", demons)] if len(demons) > 5 else in_rows(demons))


def wound_rows(heroes: Sequence[Hero]) -> list[Row]:
    moves = [(h, to) for h in heroes if h.fresh_wounds for to in BODILY if move_fresh_wounds(h, to).wounds != h.wounds]
    if len({hero.id for hero, _ in moves}) > 1:
        entries = [Button(f"{hero.name}: wounds to {to}", tap("wounds", hero.id, to)) for hero, to in moves]
        return [Menu("Move fresh wounds…", entries)]
    return in_rows([Button(f"Wounds to {to}", tap("wounds", hero.id, to)) for hero, to in moves])
