"""A table as one caller sees it from one channel, and the same with the power to change it."""

import time
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from bot.rules.creature import Creature, Status
from bot.rules.dice.source import TableDice
from bot.rules.refusal import Refusal
from bot.rules.text import name_order
from bot.storage.database import Database, Statement
from bot.storage.game import Game
from bot.storage.journal import Journal
from bot.storage.memos import Memos
from bot.storage.records import Change, Combatant, Encounter, Row, System, Table, address

C = TypeVar("C", bound=Creature)

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Caller(NamedTuple):
    server: int  # 0 in a direct message, or where the bot is not a member
    channel: int
    user: int
    name: str = ""
    parent: int = 0  # a thread's channel
    manages_channel: bool = False
    interaction: int | None = None


class NoTable(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no table in this channel yet. Choose a system to start one, and you are its GM.")


def by_name(creatures: Iterable[C]) -> list[C]:
    return sorted(creatures, key=lambda creature: (name_order(creature.name), creature.id))


class Scene:
    def __init__(self, caller: Caller, game: Game, database: Database) -> None:
        self.caller, self.game, self._database = caller, game, database
        self.secret = False  # set once a hidden monster is involved: then only the GM may see the result

    @property
    def journal(self) -> Journal:
        return Journal(self._database, self.game.id)

    @property
    def memos(self) -> Memos:
        return Memos(self._database, self.game.id)

    @property
    def table(self) -> Table:
        if (table := self.game.table) is None:
            raise NoTable
        return table

    @property
    def is_gm(self) -> bool:
        return self.caller.user in self.table.gms

    @property
    def stats_secret(self) -> bool:
        return self.table.rules.monster_stats == "secret"

    @property
    def encounter(self) -> Encounter | None:
        return self.game.running(self.caller.channel)

    def as_player(self, channel: int | None = None) -> "Scene":
        """What anyone may see."""
        return Scene(Caller(self.caller.server, channel or self.caller.channel, user=0), self.game, self._database)

    def characters(self) -> list[Combatant]:
        return by_name(creature for creature in self.game.creatures.values() if not creature.kind)

    def present(self) -> list[Combatant]:
        """Everyone in this channel's fight, hidden or not."""
        channel = self.caller.channel
        return by_name(creature for creature in self.game.creatures.values() if creature.channel == channel)

    def monsters(self) -> list[Combatant]:
        """Those in plain view."""
        return [creature for creature in self.present() if creature.kind and not creature.hidden]

    def roster(self) -> list[Combatant]:
        """The whole party, wherever they are."""
        return [c for c in self.characters() if not (c.benched or c.retired or c.status is Status.DEAD)]

    def party(self) -> list[Combatant]:
        """The party that is here: in this fight, or with none running, in no other."""
        channel = self.caller.channel if self.encounter else 0
        return [character for character in self.roster() if character.channel == channel]

    def controls(self, creature: Creature) -> bool:
        return self.is_gm or (creature.owner == self.caller.user and not creature.kind)

    def require_gm(self, to: str) -> None:
        if not self.is_gm:
            raise Refusal(f"Only the GM can {to}.")

    def require_control(self, creatures: Iterable[Creature]) -> None:
        for creature in creatures:
            if not self.controls(creature):
                raise Refusal(f"{creature.name} is not yours. Name a character of your own, or ask the GM.")

    def require_encounter(self) -> Encounter:
        if (encounter := self.encounter) is None:
            raise Refusal("No fight is running here. The GM starts one with /monster add.")
        return encounter

    def require_system(self, system: System, instead: str) -> None:
        if self.table.system is not system:
            raise Refusal(f"That is for {system.label}, and this table plays {self.table.system.label}. {instead}")


class Work(Scene):
    """One action under way. Nothing that it puts is kept unless the whole action succeeds."""

    def __init__(self, caller: Caller, game: Game, database: Database, dice: TableDice) -> None:
        super().__init__(caller, game.draft(), database)
        self.before, self.dice = game, dice
        dice.discreet = game.table is not None and self.stats_secret and not self.is_gm
        # Counting from the clock keeps a deleted table's old buttons from matching a new table's actions.
        self.action = (game.last_action or time.time_ns() // 1_000_000) + 1
        self.parent = 0  # the action or paste that this one answers
        self.replaying = False
        self.reading: tuple[Change, ...] | None = None
        self.marks: list[Statement] = []  # undo and redo mark an old step in place of pushing a new one
        self._created = 0

    def put(self, *rows: Row) -> None:
        for row in rows:
            self.game.set(address(row), row)

    def drop(self, *rows: Row) -> None:
        for row in rows:
            self.game.set(address(row), None)

    def new_id(self) -> str:
        """Never used twice, so that an old button cannot come to mean a new creature."""
        self._created += 1
        stamp = "".join(_DIGITS[self.action // 36**place % 36] for place in reversed(range(8)))
        made = f"{stamp}.{self._created}"
        return self.new_id() if made in self.game.creatures else made
