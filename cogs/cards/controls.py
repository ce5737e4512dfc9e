"""The buttons under an action's card and the tracker."""

from collections.abc import Sequence

from bot.rules.stormhack.stats import DemonKind, Hero
from bot.service import targeting
from bot.service.core import Outcome
from bot.service.events import (
    Attacked,
    Changed,
    Reversed,
    Saved,
    Struck,
)
from bot.service.reduction import morale
from bot.service.scene import Scene
from bot.storage.records import System
from cogs.cards.card import Button, Card, Row, Style, tap
from cogs.cards.choices import choice_rows, save_rows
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
        card.rows = choice_rows(done, scene)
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
            players.append(Button("Act as…", tap("other", fight)))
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
