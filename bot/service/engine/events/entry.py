"""An action as the log keeps it: its event, who did it, and on which dice."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import msgspec

from bot.rules.creature import Who
from bot.rules.house import DEFAULT_RULES, HouseRules
from bot.rules.record import Record
from bot.service.engine.events.base import BaseEvent, each_who
from bot.service.engine.events.characters import Awarded, CharacterRolled, LevelledUp, TreasureRolled
from bot.service.engine.events.dungeon import Explored
from bot.service.engine.events.reduction import (
    Attacked,
    HitDiceChecked,
    MoraleChecked,
    PowerUsed,
    Saved,
    SavesSettled,
    SpellCast,
    UndeadTurned,
)
from bot.service.engine.events.shared import (
    Changed,
    Damaged,
    FightBegan,
    FightEnded,
    Healed,
    MonstersAdded,
    Rested,
    RoundBegan,
)
from bot.service.engine.events.stormhack import AbilityChecked, BodySaved, SavesCalled, Struck
from bot.storage.journal import Logged
from bot.storage.records import Combatant


class Reversed(BaseEvent, frozen=True, tag="Reversed"):
    direction: Literal["undo", "redo"]
    entry: "Entry"
    creatures: tuple[Combatant, ...] = ()
    next_to_undo: int = 0
    next_to_redo: int = 0
    restated: tuple[Combatant, ...] = ()  # the characters whose stats or sheets changed, as they were

    def involved(self) -> Iterable[Who]:
        return each_who(self.creatures)

    @property
    def settles_fight(self) -> bool:
        return self.entry.event.settles_fight


Event = (
    Changed
    | FightBegan
    | MonstersAdded
    | RoundBegan
    | FightEnded
    | Attacked
    | Saved
    | SavesSettled
    | PowerUsed
    | SpellCast
    | UndeadTurned
    | CharacterRolled
    | Awarded
    | LevelledUp
    | TreasureRolled
    | HitDiceChecked
    | Damaged
    | Healed
    | Rested
    | MoraleChecked
    | Struck
    | AbilityChecked
    | SavesCalled
    | BodySaved
    | Explored
    | Reversed
)
Fixable = Attacked | Saved | SavesSettled | Struck


class Fix(Record, frozen=True):
    roller: int
    roller_name: str
    replaces: int
    what: Literal["target", "modifier", "weapon", "dice taken"]
    was: str
    now: str
    earlier: tuple[Who, ...] = ()  # those in the reading that it replaces, whom its card may name


class Fixed(NamedTuple):
    event: Event
    fix: Fix


class Entry(Record, frozen=True):
    user: int
    user_name: str
    time: int
    event: Event
    by_hand: tuple[int, ...] = ()
    unused: tuple[int, ...] = ()
    fix: Fix | None = None
    id: int = 0  # a roll on bare numbers has none
    parent: int = 0
    rules: HouseRules = DEFAULT_RULES
    secret: bool = False

    @property
    def root(self) -> int:
        """The action whose d20 this is a reading of."""
        return self.parent if self.fix else self.id


_decoder = msgspec.json.Decoder(Entry)


def read_entry(logged: Logged) -> Entry:
    return _decoder.decode(logged.entry)
