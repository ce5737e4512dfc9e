"""Autocomplete. A label is the value followed by details, and the service accepts either."""

import functools
import logging
from collections.abc import Callable, Coroutine, Iterable
from itertools import islice
from typing import Any

from discord import Interaction
from discord.app_commands import Choice

from bot.rules.reduction.weapons import WEAPONS
from bot.rules.refusal import Refusal
from bot.rules.stormhack.stats import DemonKind, Hero
from bot.rules.text import fold
from bot.service import house_rules, library, monsters, naming
from bot.service.rulesets import ruleset
from bot.service.scene import Scene, by_name
from bot.service.stormhack import demons
from bot.storage.records import Combatant, KnownMonster
from cogs.cards import choices, creatures, fitting
from cogs.cards.sight import Sight
from cogs.cards.text import dotted
from cogs.desk import DeskCog

log = logging.getLogger(__name__)

_MOST = 25

Offer = tuple[str, str]  # a value, and its details
Source = Callable[[Scene, str, Any], Iterable[Offer]]  # given what is typed, and the other options
Callback = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def _suggests(source: Source) -> Callback:
    async def callback(interaction: Interaction, typed: str) -> list[Choice[str]]:
        cog = getattr(interaction.command, "binding", None)
        assert isinstance(cog, DeskCog)
        try:
            offers = source(await cog.desk.scene(interaction), typed[:100], interaction.namespace)
            fitted = (offer for offer in offers if fitting.fits_choice(offer[0]))
            return [fitting.choice(dotted(value, details), value) for value, details in islice(fitted, _MOST)]
        except Refusal:
            return []
        except Exception:
            log.exception("Suggestions failed in channel %s", interaction.channel_id)
            return []

    return callback


def _matching(typed: str, offers: Iterable[Offer]) -> list[Offer]:
    key = fold(typed.partition(naming.DETAILS)[0])
    found = [offer for offer in offers if key in fold(offer[0])]
    return sorted(found, key=lambda offer: not fold(offer[0]).startswith(key))


def _creatures(scene: Scene, typed: str, pool: list[Combatant], groups: bool = True) -> Iterable[Offer]:
    """After a comma, the next name of a list."""
    earlier, comma, last = typed.rpartition(",") if groups else ("", "", typed)
    key, sight = fold(last.partition(naming.DETAILS)[0]), Sight.of(scene)
    found = [creature for creature in pool if key in fold(creature.name)]
    found.sort(key=lambda creature: (not fold(creature.name).startswith(key), creature.dropped))
    sides = _matching(last, _groups(scene, pool)) if groups else []
    singles = ((creature.name, _details(creature, sight)) for creature in found[: _MOST - len(sides[:5])])
    return ((f"{earlier}{comma} {value}".strip(), details) for value, details in (*singles, *sides))


def _details(creature: Combatant, sight: Sight) -> str:
    """With nothing that parts a list, since a phone may send labels in place of names."""
    return dotted(*creatures.state(creature, sight)).replace(",", "").replace(";", "")


def _groups(scene: Scene, pool: list[Combatant]) -> list[Offer]:
    kinds = [creature.kind for creature in pool if creature.kind and not creature.hidden]
    offers = [("party", "everyone in it")] if scene.is_gm and any(not creature.kind for creature in pool) else []
    offers += [("monsters", "all of them")] if len(kinds) > 1 else []
    plural = (kind if kind.endswith("s") else f"{kind}s" for kind in dict.fromkeys(kinds) if kinds.count(kind) > 1)
    return offers + [(kind.lower(), "all of them") for kind in plural]


def _nameable(scene: Scene, monsters_first: bool) -> list[Combatant]:
    return sorted(by_name(naming.nameable(scene)), key=lambda creature: creature.monster != monsters_first)


def _named_or_own(scene: Scene, text: str | None) -> list[Combatant]:
    return naming.actors(scene, text, "who", naming.anyone)


@_suggests
def target(scene: Scene, typed: str, options: Any) -> Iterable[Offer]:
    attacker = fold(options["attacker"]) if "attacker" in options else ""
    monster_attacks = attacker and not any(fold(c.name).startswith(attacker) for c in scene.characters())
    pool = [c for c in _nameable(scene, not monster_attacks) if c.monster or scene.is_gm]
    return _creatures(scene, typed, pool)


@_suggests
def actor(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    return _creatures(scene, typed, [c for c in _nameable(scene, scene.is_gm) if scene.controls(c)])


@_suggests
def anyone(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    return _creatures(scene, typed, _nameable(scene, monsters_first=False))


@_suggests
def own_characters(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    return _creatures(scene, typed, [c for c in scene.characters() if scene.controls(c) and not c.retired])


@_suggests
def own_character(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    return _creatures(scene, typed, [c for c in scene.characters() if scene.controls(c)], groups=False)


@_suggests
def character(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    return _creatures(scene, typed, scene.characters(), groups=False)


@_suggests
def monster(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    return _creatures(scene, typed, by_name(monsters.in_fight(scene)))


@_suggests
def hidden_monster(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    hidden = by_name(creature for creature in monsters.in_fight(scene) if creature.hidden)
    return [
        *_creatures(scene, typed, hidden),
        *_matching(typed, [("monsters", "all that are hidden")] * (len(hidden) > 1)),
    ]


def _known(scene: Scene, found: list[KnownMonster]) -> Iterable[Offer]:
    stats_for = functools.partial(ruleset(scene).monster_stats, line="")
    return ((known.name, creatures.stat_line(stats_for(known.stats))) for known in found)


@_suggests
def known_monster(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    return _known(scene, library.suggest(typed, _MOST, *monsters.shelves(scene)))


@_suggests
def any_monster(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    here = dict(_creatures(scene, typed, by_name(monsters.in_fight(scene)), groups=False))
    known = _known(scene, library.suggest(typed, _MOST, *monsters.shelves(scene)))
    return [*here.items(), *(offer for offer in known if offer[0] not in here)]


@_suggests
def saved_monster(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    return _known(scene, library.suggest(typed, _MOST, scene.game.saved)) if scene.is_gm else []


@_suggests
def effect(scene: Scene, typed: str, options: Any) -> Iterable[Offer]:
    named = _named_or_own(scene, options.who)
    names = (name for c in named for name in (*(effect.name for effect in c.effects), *ruleset(scene).afflictions(c)))
    return _matching(typed, ((name, "") for name in dict.fromkeys(names)))


@_suggests
def rule(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    settings = house_rules.settings(scene.table.system)
    return _matching(typed, ((s.name, f"now {s.value(scene.table.rules)} · {s.meaning}") for s in settings))


@_suggests
def rule_value(scene: Scene, typed: str, options: Any) -> Iterable[Offer]:
    setting = house_rules.find_setting(scene, options.rule or "")
    marks = {setting.value(): "the default"} | {setting.value(scene.table.rules): "as it is now"}
    return _matching(typed, ((str(value), marks.get(value, "")) for value in setting.values))


@_suggests
def demon(scene: Scene, typed: str, _: Any) -> Iterable[Offer]:
    bound = (
        (d.name, f"{hero.name}'s, Malice {d.malice}")
        for hero in demons.everyone(scene)
        if scene.controls(hero)
        for d in hero.demons
    )
    return _matching(typed, bound)


@_suggests
def demon_of_violence(scene: Scene, typed: str, options: Any) -> Iterable[Offer]:
    bound = (d for hero in _named_or_own(scene, options.attacker) if isinstance(hero, Hero) for d in hero.demons)
    return _matching(
        typed, ((d.name, f"d{d.die.now}, Malice {d.malice}") for d in bound if d.kind is DemonKind.VIOLENCE)
    )


@_suggests
def defence(scene: Scene, typed: str, options: Any) -> Iterable[Offer]:
    heroes = [hero for hero in _named_or_own(scene, options.who) if isinstance(hero, Hero)]
    dice = {name: label.removeprefix(name).strip() for hero in heroes for label, name in choices.save_options(hero)}
    return _matching(typed, ((name, size if len(heroes) == 1 else "") for name, size in dice.items()))


async def weapon(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offers = _matching(typed, [*((one.name, f"rating {one.rating}") for one in WEAPONS), ("none", "plain AT")])
    return [fitting.choice(dotted(value, details), value) for value, details in offers[:_MOST]]
