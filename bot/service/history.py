"""Reading a fight back from the log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.rules.creature import Creature
from bot.rules.refusal import Refusal
from bot.rules.stormhack.strike import Result
from bot.service.events import (
    Attacked,
    BodySaved,
    Changed,
    Damaged,
    Entry,
    Event,
    MonstersAdded,
    Most,
    Reversed,
    Saved,
    Struck,
    read_entry,
)
from bot.service.scene import Scene
from bot.storage.journal import Logged
from bot.storage.records import Encounter


class Line(NamedTuple):
    entry: Entry
    undone: bool
    fixed_later: bool
    secret: bool


async def last_fight(scene: Scene) -> tuple[Encounter, list[Logged]]:
    encounter = scene.game.encounters.get(str(scene.caller.channel))
    if encounter is None:
        raise Refusal("No fight has been played here yet. The GM starts one with /monster add.")
    return encounter, await scene.journal.entries(encounter.channel, encounter.id)


def lines(encounter: Encounter, logged: list[Logged], with_secrets: bool) -> list[Line]:
    entries = [(read_entry(one), one.undone) for one in logged]
    replaced = {entry.fix.replaces for entry, undone in entries if entry.fix and not undone}
    public = (entry.event for entry, undone in entries if not (undone or entry.secret))
    seen = {creature.id for event in public for creature in _creatures_in(event) if not creature.hidden}

    def still_secret(entry: Entry) -> bool:
        """A blow of a monster that has since been revealed is no secret. The GM's bookkeeping stays one."""
        if not entry.secret or not isinstance(entry.event, Attacked | Saved | Damaged | Struck):
            return entry.secret
        hidden = {creature.id for creature in _creatures_in(entry.event) if creature.hidden}
        if isinstance(entry.event, Attacked):
            hidden |= {blow.attacker.id for blow in entry.event.blows if blow.attacker.monster}
        return bool(entry.fix) or not hidden <= seen

    during = (pair for pair in entries if not encounter.ended or pair[0].id <= encounter.ended or _settles(pair[0]))
    found = (Line(entry, undone, entry.id in replaced, still_secret(entry)) for entry, undone in during)
    return [line for line in found if with_secrets or not line.secret]


def _creatures_in(event: Event) -> Sequence[Creature]:
    match event:
        case Changed(creatures=shown) | Damaged(creatures=shown) | MonstersAdded(monsters=shown):
            return shown
        case Attacked() | Saved():
            return event.targets if isinstance(event, Attacked) else event.fighters
        case Struck():
            return event.beasts
    return ()


def _settles(entry: Entry) -> bool:
    """Body saves come after a fight's end, and still belong to it."""
    event = entry.event
    return _settles(event.entry) if isinstance(event, Reversed) else isinstance(event, BodySaved)


async def most_damage(scene: Scene, encounter: Encounter) -> tuple[Most | None, Most | None]:
    """Who dealt most and who took most. Where monsters' numbers are secret, only what characters took counts."""
    dealt: Counter[str] = Counter()
    took: Counter[str] = Counter()
    for line in lines(encounter, await scene.journal.entries(encounter.channel, encounter.id), with_secrets=False):
        if not (line.undone or line.fixed_later):
            for dealer, victim, is_monster, amount in _damage_in(line.entry.event):
                dealt[dealer] += amount
                took[victim] += 0 if is_monster and scene.stats_secret else amount
    del dealt[""]
    return _most(dealt), _most(took)


def _most(amounts: Counter[str]) -> Most | None:
    highest = max(amounts.values(), default=0)
    return Most(tuple(name for name, amount in amounts.items() if amount == highest), highest) if highest else None


def _damage_in(event: Event) -> Iterator[tuple[str, str, bool, int]]:
    """The dealer if there was one, the victim, whether that is a monster, and how much."""
    if isinstance(event, Attacked):
        yield from ((blow.attacker.name, blow.target.name, blow.target.monster, blow.damage) for blow in event.blows)
    elif isinstance(event, Saved):
        yield from (("", save.who.name, save.who.monster, save.harm.amount) for save in event.saves if save.harm)
    elif isinstance(event, Damaged):
        yield from (("", victim.name, victim.monster, event.amount.total) for victim in event.creatures)
    elif isinstance(event, Struck) and event.hero and event.beasts:
        strike = event.strike
        yield event.hero.name, event.beasts[0].name, True, strike.damage - strike.held
        if strike.result is Result.MISS:
            yield max(event.beasts, key=lambda beast: beast.stats.damage).name, event.hero.name, False, strike.tokens
