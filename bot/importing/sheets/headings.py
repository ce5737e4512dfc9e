"""What the headings of a spreadsheet's columns may say."""

from bot.rules.text import fold

IGNORED = "ignored"
_WORDINGS = {
    "name": "name, names, monster, monsters, creature, character, monster name, creature name, character name, pc",
    "stats": "stats, stat line, statline, statistics",
    "notes": "notes, note, special, specials, special attacks, special abilities, abilities",
    "ac": "ac, armor class, armour class, a c",
    "descending ac": "descending ac, dac, ac descending",
    "ascending ac": "ascending ac, aac, ac ascending",
    "stormhack ac": "stormhack ac, ac stormhack, threshold",
    "hd": "hd, hit dice, hit die, h d",
    "at": "at, att, atk, attack, attacks",
    "attack count": "no of attacks, number of attacks, no attacks, of attacks, num attacks",
    "damage": "damage, dmg, dam, d, damage attack, damage per attack",
    "th": "th, thac0, thaco, to hit ac 0, to hit",
    "attack bonus": "attack bonus, ab, bab, to hit bonus",
    "mv": "mv",
    "move": "move, movement, speed",
    "sv": "sv, save, saves, save as, saving throw, saving throws",
    "ml": "ml, morale",
    "shield": "shield, shield die",
    "die": "die, die size",
    "bonus": "bonus, save bonus",
    "inflicts": "inflicts, inflict, effect, effects",
    "str": "str, strength",
    "dex": "dex, dexterity",
    "con": "con, constitution",
    "int": "int, intelligence",
    "wis": "wis, wisdom",
    "cha": "cha, charisma",
    "body": "body, body die",
    "armour": "armour, armor, armour die, armor die",
    "weapon": "weapon, weapon die, weapon dice",
    "split": "split",
    "hold": "hold",
    IGNORED: (
        "hp, hit points, xp, xp value, experience, al, alignment, treasure, treasure type, tt, hoard class, na, "
        "no appearing, number appearing, no enc, size, type, habitat, terrain, frequency, source, book, page, id, no, "
        "description, comment, comments, remarks, player, class, race, level, gold, gp, equipment, languages, cl, cl xp"
    ),
}
_COLUMNS = {
    wording.replace(" ", ""): column for column, wordings in _WORDINGS.items() for wording in wordings.split(",")
}
_LONGEST = 60


def column_named(heading: str) -> str | None:
    if len(heading) > _LONGEST:
        return None
    column = _COLUMNS.get(fold(heading).replace(" ", ""))
    if heading.lstrip().startswith("#"):
        return "attack count" if column in ("at", "attack count") else column or IGNORED
    return column
