from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.refusal import Refusal, quoted
from bot.rules.text import clean_name, fold
from bot.service import naming
from bot.service.encounters import enlist, withdraw
from bot.service.events import Changed
from bot.service.rulesets import ruleset
from bot.service.scene import Scene, Work
from bot.storage.records import Combatant


def check_new(scene: Scene, name: str, player: int | None) -> str:
    """Asked before a form is shown, too, so that nobody fills one in for nothing."""
    if player not in (None, scene.caller.user):
        scene.require_gm("make a character for someone else")
    limits.at_most(sum(not c.kind for c in scene.game.creatures.values()) + 1, limits.CHARACTERS, "characters")
    name = clean_name(name)
    if fold(name) in naming.GROUP_WORDS:
        raise Refusal(f"{quoted(name)} names a whole side. Choose another name.")
    for other in (*scene.characters(), *scene.monsters()):
        if fold(other.name) == fold(name):
            retired = ", who is retired" if other.retired else ""
            raise Refusal(f"This table already has {other.name}{retired}. Choose another name, or edit that one.")
    return name


def create(work: Work, name: str, line: str, player: int | None = None) -> Changed:
    character = _admit(work, ruleset(work).new_character(check_new(work, name, player), line), player)
    notes: tuple[str, ...] = (f"{character.name} joins the fight.",) if character.channel else ()
    notes += ruleset(work).cautions(character)
    return Changed(f"{character.name} joins the party", notes, (character,), sheets=True)


def import_all(work: Work, read: Sequence[Combatant]) -> Changed:
    work.require_gm("import characters")
    limits.at_most(len(work.characters()) + len(read), limits.CHARACTERS, "characters")
    made = tuple(_admit(work, replace(c, name=check_new(work, c.name, None)), None) for c in read)
    notes = (f"{naming.names(made)}.", "They are yours until you hand them over with /character give.")
    return Changed(f"Characters imported: {len(made)}", notes)


def _admit(work: Work, character: Combatant, player: int | None) -> Combatant:
    character = replace(character, id=work.new_id(), owner=player or work.caller.user)
    work.put(character)
    has_room = work.encounter and len(work.present()) < limits.CREATURES
    return enlist(work, [character])[0] if has_room else character


def shown(scene: Scene, name: str | None) -> Sequence[Combatant]:
    return naming.find(scene, name, pool=scene.characters()) if name else naming.actors(scene, None, "name")


def edit(work: Work, name: str, line: str, new_name: str | None = None) -> Changed:
    character = ruleset(work).edited(_owned(work, name), line, work.dice)
    if new_name:
        work.drop(character)  # its old name, in another case, is not a clash
        character = replace(character, name=check_new(work, new_name, None))
    work.put(character)
    return Changed(f"{character.name} edited", ruleset(work).cautions(character), (character,), sheets=True)


def use(work: Work, name: str) -> Changed:
    chosen = _owned(work, name)
    if chosen.retired or chosen.benched:
        raise Refusal(f"{chosen.name} is not in the party. Bring them back with /character bench first.")
    work.put(*(replace(c, preferred=c.id == chosen.id) for c in work.characters() if c.owner == chosen.owner))
    return Changed(f"{chosen.name} now acts when their player names nobody")


def give(work: Work, name: str, player: int, player_name: str) -> Changed:
    character = _owned(work, name)
    if character.owner == player:
        raise Refusal(f"{character.name} already belongs to {player_name}.")
    work.put(replace(character, owner=player, preferred=False))
    return Changed(f"{character.name} now belongs to {player_name}")


def bench(work: Work, name: str) -> Changed:
    character = _owned(work, name)
    if not (character.benched or character.retired):
        character = replace(withdraw(work, character), benched=True)
        work.put(character)
        return Changed(f"{character.name} sits out", ("The same command brings them back.",), (character,))
    character = replace(character, benched=False, retired=False)
    work.put(character)
    notes = ("Use /encounter join to enter this fight.",) if work.encounter else ()
    return Changed(f"{character.name} is back in the party", notes)


def retire(work: Work, name: str, delete: bool = False) -> Changed:
    character = _owned(work, name)
    if delete:
        work.drop(character)
        return Changed(f"{character.name} is deleted", ("/undo brings them back.",))
    if character.retired:
        raise Refusal(f"{character.name} is already retired. /character bench brings them back.")
    work.put(replace(withdraw(work, character), retired=True, preferred=False))
    return Changed(f"{character.name} retires", ("The sheet is kept, and /character bench brings them back.",))


def _owned(scene: Scene, name: str) -> Combatant:
    character = naming.find_one(scene, name, scene.characters())
    scene.require_control([character])
    return character
