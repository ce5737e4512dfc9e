from enum import StrEnum
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from bot.rules import limits
from bot.rules.abilities import Ability as Ability
from bot.rules.creature import DIE_SIZES, Count, Creature, DieSize, Name, Note, Notes, Snowflake, Status
from bot.rules.nature import ORDINARY, Nature
from bot.rules.powers.power import Powers
from bot.rules.record import Record

SPENT = 0
FIGHTS_REMEMBERED = 5
ResourceDie = Literal[0, 4, 6, 8, 10, 12, 20]
Score = Annotated[int, Meta(ge=1, le=30)]
Afflictions = Annotated[tuple[Name, ...], Meta(max_length=limits.EFFECTS)]
_LADDER: tuple[ResourceDie, ...] = (0, *DIE_SIZES)


def counted_from_0(ac: int) -> int | None:
    """Return what an AC is here if it is more likely another game's, which counts up from 10."""
    return ac - 10 if ac > 10 else None


class Guard(StrEnum):
    """A die of the character's own that a Body save can use, in the order that settles a tie."""

    BODY = "body"
    ARMOUR = "armour"
    SHIELD = "shield"


class DemonKind(StrEnum):
    VIOLENCE = "violence"
    DURANCE = "durance"
    FLUX = "flux"
    VOYANCE = "voyance"
    DESIRE = "desire"
    DOMINION = "dominion"


# The kinds whose die is added to a score, with the ability that each one serves.
REALMS = {
    DemonKind.FLUX: Ability.DEX,
    DemonKind.VOYANCE: Ability.INT,
    DemonKind.DESIRE: Ability.WIS,
    DemonKind.DOMINION: Ability.CHA,
}


class Resource(Record, frozen=True):
    full: DieSize
    now: ResourceDie

    def stepped(self, steps: int) -> "Resource":
        """Return the die that many sizes up, or down for a negative number, and never past its full size."""
        return Resource(self.full, _LADDER[max(0, min(_LADDER.index(self.now) + steps, _LADDER.index(self.full)))])


class Demon(Record, frozen=True):
    name: Name
    kind: DemonKind
    die: Resource
    level: Annotated[int, Meta(ge=1, le=10**6)] = 1
    malice: Count = 0
    called: bool = False  # in the fight that its binder is in
    called_in: Annotated[tuple[Snowflake, ...], Meta(max_length=FIGHTS_REMEMBERED)] = ()  # fights since left


class Sheet(Record, frozen=True, tag="stormhack-character"):
    scores: tuple[Score, Score, Score, Score, Score, Score] = (10, 10, 10, 10, 10, 10)  # in Ability's order
    body: Resource = Resource(6, 6)
    armour: Resource | None = None
    shield: Resource | None = None
    weapon: Note = ""
    split: bool = False
    hold: bool = False

    def full_score(self, ability: Ability) -> int:
        return self.scores[_PLACES[ability]]

    def guard(self, guard: Guard) -> Resource | None:
        return {Guard.BODY: self.body, Guard.ARMOUR: self.armour, Guard.SHIELD: self.shield}[guard]


class Hero(Creature, frozen=True, kw_only=True, tag="hero"):
    stats: Sheet
    harm: Count = 0
    fatigue: Count = 0
    save_called: bool = False
    save_card: Snowflake = 0  # the action whose card is waiting for that save
    threats: Afflictions = ()  # what came with the Harm, and will stay if it wounds
    wounds: dict[Ability, Score] = {}  # noqa: RUF012 - msgspec copies an empty default
    fresh_wounds: dict[Ability, Score] = {}  # noqa: RUF012 - those that may still be moved
    wounded_by: Snowflake = 0  # the action of the save that dealt those
    placed_by_gm: bool = False  # whether the GM chose where those went
    afflictions: Afflictions = ()
    demons: Annotated[tuple[Demon, ...], Meta(max_length=limits.DEMONS)] = ()
    complications: Annotated[tuple[Note, ...], Meta(max_length=limits.COMPLICATIONS)] = ()

    def score(self, ability: Ability) -> int:
        return self.stats.full_score(ability) - self.wounds.get(ability, 0)

    def without_action_ids(self) -> Self:
        demons = tuple(replace(demon, called_in=()) for demon in self.demons)
        return replace(self, save_card=0, wounded_by=0, demons=demons)


class BeastStats(Record, frozen=True, tag="stormhack-monster"):
    hd: Annotated[int, Meta(ge=1, le=limits.HIT_DICE)]
    ac: Annotated[int, Meta(ge=0, le=limits.MODIFIER)] = 0
    damage: Annotated[int, Meta(ge=0, le=99)] = 1
    sides: DieSize = 6
    inflicts: Afflictions = ()
    notes: Notes = ()
    powers: Powers = ()  # regeneration: nothing else is rolled for a monster
    nature: Nature = ORDINARY
    words_read: bool = False  # whether the notes have been read into those two, which then have the last say


class Beast(Creature, frozen=True, kw_only=True, tag="beast"):
    stats: BeastStats
    dice: Annotated[tuple[Annotated[int, Meta(ge=1, le=20)], ...], Meta(max_length=limits.HIT_DICE)] = ()
    held: dict[str, Count] = {}  # noqa: RUF012 - by the id of the character who holds it

    @property
    def defeated(self) -> bool:
        return self.status is Status.OUT

    @property
    def nature(self) -> Nature:
        return self.stats.nature


_PLACES = {ability: place for place, ability in enumerate(Ability)}
