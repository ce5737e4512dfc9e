"""A power as data: when it happens, whom it affects, its save, and what follows."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from bot.rules.conditions import POISONED
from bot.rules.creature import Effect, Note, Side, Snowflake
from bot.rules.effects import TimeUnit
from bot.rules.nature import Words
from bot.rules.record import Record
from bot.rules.refusal import Refusal, listed, quoted
from bot.rules.text import fold

REMAINING_HP = "remaining hp"
TRAP = "trap"  # the name of a power with no owner, whose words are only what could not be applied
DICE = r"[1-9][0-9]?d[1-9][0-9]{0,2}(?:[-+][0-9]{1,3})?"
Amount = Annotated[str, Meta(pattern=rf"\A(?:[0-9]{{1,7}}|{DICE}|{REMAINING_HP})\Z")]
Small = Annotated[int, Meta(ge=0, le=99)]
OnSave = Literal["half", "none"]


class Threat(StrEnum):
    """What a save is against."""

    POISON = "poison"
    AIMED = "aimed"
    PARALYSIS = "paralysis"
    AREA = "area"
    OTHER = "other"


THREAT_NAMES = {threat.value: threat for threat in Threat} | {
    "death": Threat.POISON,
    "wands": Threat.AIMED,
    "petrification": Threat.PARALYSIS,
    "breath": Threat.AREA,
    "spells": Threat.OTHER,
}


class Peril(Record, frozen=True):
    against: Threat = Threat.OTHER
    modifier: int = 0
    on_save: OnSave = "half"
    sv: int | None = None  # stands in for the creature's own
    called: Note = ""  # the classic name, where it is not that of `against`

    @property
    def label(self) -> str:
        return self.called or self.against.value


def peril_named(name: str, modifier: int = 0, on_save: OnSave = "half", sv: int | None = None) -> Peril:
    """Return a save against any of THREAT_NAMES."""
    if (threat := THREAT_NAMES.get(key := fold(name))) is None:
        raise Refusal(f"There is no save against {quoted(name)}. Choose {listed(THREAT_NAMES, 'or')}.")
    return Peril(threat, modifier, on_save, sv, "" if key == threat.value else key)


class When(StrEnum):
    ACTION = "action"
    HIT = "hit"
    ROUND = "round"


class Whom(StrEnum):
    MANY = "many"
    ONE = "one"
    SELF = "self"


class Span(Record, frozen=True):
    amount: Amount
    unit: TimeUnit = "turns"
    once: bool = False  # rolled once for all of a power's targets


class Hurt(Record, frozen=True, tag="harm"):
    amount: Amount


class Heal(Record, frozen=True, tag="heal"):
    amount: Amount


class Inflict(Record, frozen=True, tag="effect"):
    effect: Effect
    lasts: Span | None = None  # None lasts until it is removed
    if_large: Span | None = None  # in its place, on a monster larger than an ogre


class Drain(Record, frozen=True, tag="drain"):
    levels: Annotated[int, Meta(ge=1, le=99)] = 1


class Kill(Record, frozen=True, tag="death"):
    onset: Span | None = None


class Regrow(Record, frozen=True, tag="regeneration"):
    amount: Annotated[int, Meta(ge=1, le=999)]
    delay: Small = 0  # rounds from the first harm
    stopped_by: Words = ()
    rises: Amount | None = None  # rounds from being put out


class Cure(Record, frozen=True, tag="cure"):
    condition: Note


class Dispel(Record, frozen=True, tag="dispel"):
    level: Small = 1
    percent: Small = 0  # that an effect holds, for each level that its caster had over this one


class Rout(Record, frozen=True, tag="rout"):
    """The target flees."""


class Sway(Record, frozen=True, tag="sway"):
    """A monster changes sides, unless it cannot be charmed."""

    side: Side = Side.PARTY
    player: Snowflake = 0


Consequence = Hurt | Heal | Inflict | Drain | Kill | Regrow | Cure | Dispel | Rout | Sway


class Reach(Record, frozen=True):
    """Limits on whom a power takes hold of. In hit dice, 4.5 is 4 with a plus, and 0 is no limit."""

    persons: bool = False
    least_hd: float = 0
    most_hd: float = 0
    count: Amount | None = None  # of creatures, in the order that they were named
    hit_dice: Amount | None = None  # in all, weakest first


class Power(Record, frozen=True):
    """A ghoul's paralysis, a dragon's breath or a trap. With no save and nothing that follows, it is only words."""

    name: Note
    effect: Note = ""  # in words
    when: When = When.ACTION
    whom: Whom = Whom.MANY
    save: Peril | None = None
    follows: Annotated[tuple[Consequence, ...], Meta(max_length=6)] = ()
    sources: Words = ()
    spares: Words = ()  # kinds of creature
    uses: Small = 0  # a day; 0 is any number
    chance: Annotated[int, Meta(ge=0, le=6)] = 0  # in 6, that a monster left to itself uses it in a round
    hits: Annotated[int, Meta(ge=1, le=20)] = 1  # of one routine on one target, that it takes
    reach: Reach | None = None

    @property
    def applies(self) -> bool:
        return bool(self.follows or self.save)

    @property
    def revives(self) -> bool:
        """Whether it can do anything for the dead."""
        return Cure(POISONED.name) in self.follows


MOST_POWERS = 16
Powers = Annotated[tuple[Power, ...], Meta(max_length=MOST_POWERS)]
