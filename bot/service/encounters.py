"""A fight from its start to its end."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.creature import after_round, without_passing_effects
from bot.rules.dice.source import FairDice
from bot.rules.refusal import Refusal
from bot.rules.text import clean_name
from bot.service import history, naming, targeting
from bot.service.events import Changed, FightBegan, FightEnded, RoundBegan
from bot.service.rulesets import ruleset
from bot.service.scene import Scene, Work
from bot.storage.records import Combatant, Encounter


def start(work: Work, name: str | None = None) -> FightBegan:
    work.require_gm("start a fight")
    if work.encounter:
        raise Refusal("A fight is already running here. End it with /encounter end, or use a thread for another.")
    party, busy = work.party(), tuple(character.name for character in work.roster() if character.channel)
    # Not from the action's own dice: any faces that were entered are meant for the monsters.
    initiative = ruleset(work).initiative(FairDice())
    title = clean_name(name) if name else ""
    work.put(replace(new_encounter(work), name=title, initiative=initiative))
    enlist(work, party)
    return FightBegan(title, tuple(character.name for character in party), busy, initiative)


def new_encounter(work: Work) -> Encounter:
    caller = work.caller
    return Encounter(
        caller.channel, caller.channel if str(caller.channel) in work.game.links else caller.parent, work.action
    )


def require_fight(scene: Scene, fight: int) -> Encounter:
    """For a button, which must not act on a later fight than its own."""
    if (encounter := scene.encounter) is None or encounter.id != fight:
        raise Refusal("That fight is over, so its buttons do nothing now.")
    return encounter


def enlist(work: Work, characters: Sequence[Combatant]) -> list[Combatant]:
    limits.at_most(len(work.present()) + len(characters), limits.CREATURES, "creatures in an encounter")
    channel = work.caller.channel
    enlisted = [replace(c, channel=channel, habit=replace(c.habit, acted=0, target="")) for c in characters]
    work.put(*enlisted)
    return enlisted


def withdraw(work: Work, character: Combatant) -> Combatant:
    if not character.channel:
        return character
    return ruleset(work).leaving_fight(replace(without_passing_effects(character), channel=0))


def join(work: Work, who: str | None) -> Changed:
    work.require_encounter()
    whole_party = who is not None and who.strip().lower() == "party"
    named = [c for c in work.roster() if not c.channel] if whole_party else _characters(work, who)
    work.require_control(named)
    targeting.require_living(named)
    for character in named:
        if character.channel:
            elsewhere = "another channel's fight. Use /encounter leave first"
            where = "this fight" if character.channel == work.caller.channel else elsewhere
            raise Refusal(f"{character.name} is already in {where}.")
    if not named:
        raise Refusal("Everyone who is free is already in this fight.")
    joined = enlist(work, [replace(character, benched=False) for character in named])
    return Changed(f"Joining the fight: {naming.names(joined)}", creatures=tuple(joined))


def leave(work: Work, who: str | None) -> Changed:
    named = _characters(work, who)
    for character in named:
        # Any fight, not just this channel's: the other may be in a thread that is gone.
        if not character.channel:
            raise Refusal(f"{character.name} is not in a fight.")
    left = tuple(withdraw(work, character) for character in named)
    work.put(*left)
    return Changed(f"Leaving the fight: {naming.names(left)}", creatures=left)


def _characters(scene: Scene, who: str | None) -> list[Combatant]:
    named = naming.actors(scene, who, "who")
    if monsters := [creature for creature in named if creature.monster]:
        raise Refusal(f"{monsters[0].name} is a monster. Use /monster add and /monster remove for those.")
    return named


def next_round(work: Work, after: int | None = None) -> RoundBegan:
    """`after` is the round that a button was made in."""
    work.require_gm("start the next round")
    encounter = work.require_encounter()
    if after not in (None, encounter.round):
        raise Refusal(f"It is already round {encounter.round}. Use the newest Next round button to go on.")
    present = work.present()
    expired = tuple((c.name, e.name) for c in present if not c.hidden for e in c.effects if e.rounds == 1)
    initiative = ruleset(work).initiative(work.dice)
    work.put(replace(encounter, round=encounter.round + 1, initiative=initiative), *map(after_round, present))
    return RoundBegan(encounter.round + 1, initiative, expired)


def yet_to_act(scene: Scene) -> list[Combatant]:
    round_ = scene.require_encounter().round
    return [c for c in scene.present() if targeting.is_up(c) and not c.hidden and c.habit.acted < round_]


def to_nudge(scene: Scene) -> list[Combatant]:
    scene.require_gm("nudge players")
    waiting = [creature for creature in yet_to_act(scene) if not creature.monster]
    if not waiting:
        raise Refusal("Every character has acted this round. Use /encounter next.")
    return waiting


async def end(work: Work, roll_saves: bool = False) -> FightEnded:
    work.require_gm("end the fight")
    encounter, present = work.require_encounter(), work.present()
    dealt, took = await history.most_damage(work, encounter)
    party = [withdraw(work, creature) for creature in present if not creature.monster]
    work.drop(*(creature for creature in present if creature.monster))
    work.put(replace(encounter, ended=work.action, numbers={}), *party)
    saves = ruleset(work).closing_saves(work, party, roll_saves)
    after = (work.game.creatures.get(creature.id, creature) for creature in present)
    fallen = tuple(creature.who for creature in after if creature.dropped and not creature.hidden)
    return FightEnded(encounter.name, encounter.round, fallen, dealt, took, saves)
