"""One published block's values, read into a monster."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.importing.blocks.finding.block import Block
from bot.importing.blocks.reading.completing import Values, completed
from bot.importing.blocks.reading.editions import ascending_scale, counts_up_from_0, is_for_dolmenwood, moves_by_turn
from bot.importing.blocks.tidying.tables import IN_COLUMNS
from bot.importing.reading import AcScale, Reading, WhichHitDice
from bot.importing.values.armour import Armour, read_armour
from bot.importing.values.attacks import read_attacks
from bot.importing.values.brackets import parted
from bot.importing.values.hit_dice import read_hit_dice
from bot.importing.values.movement import read_movement
from bot.importing.values.specials import with_defences, with_specials
from bot.importing.values.targets import read_attack_bonus, read_morale, read_save, read_thac0
from bot.importing.values.to_hit import th_in_passing, without_bonus_on_top, without_bonuses
from bot.rules.reduction.stats import HitDice, default_monster
from bot.rules.refusal import Refusal, quoted

_Number = tuple[str, str, Callable[[str, list[str]], int | None], str]  # the stat, its label, a reader, a complaint
_NUMBERS: tuple[_Number, ...] = (
    ("th", "thac0", read_thac0, "I couldn't use THAC0 {}, so TH goes by HD."),
    ("th", "bonus", read_attack_bonus, "I couldn't use the attack bonus {}, so TH goes by HD."),
    ("sv", "save", read_save, "I couldn't use the save {}, so SV goes by HD."),
    ("ml", "morale", read_morale, "Morale {} is not on the scale of 2 to 12, so ML is the default."),
)
_MAY_DEFAULT = {"AC": "ac", "AT": "routines", "TH": "th", "MV": "mv", "SV": "sv", "ML": "ml"}


def read_published(
    block: Block, name: str | None, source: str, scale: AcScale | None, chosen_hd: str | None
) -> Reading:
    """Read a block. `name` is its heading, and `source` its own text with the rest of its paragraph."""
    _refuse_columns(block)
    guesses: list[str] = []
    values = completed(block, name or "", source, chosen_hd, guesses)
    hd, was_chosen = _hit_dice(values["hd"], chosen_hd, guesses)
    given: dict[str, object] = {}
    if armour := _armour(values, source, scale, guesses):
        given["ac"] = armour.ac
    read_speed = partial(read_movement, by_turn=moves_by_turn(source, values["move"], armour))
    speed: _Number = ("mv", "move", read_speed, "I couldn't read movement {}, so MV is the default.")
    for stat, label, read, complaint in (*_NUMBERS, speed):
        if stat in given or not (value := values[label]):
            continue
        doubts: list[str] = []
        number = read(value, doubts)
        # Beside a choice of hit dice, a list of targets is one for each size.
        if number is None or (was_chosen and doubts and stat in ("th", "sv")):
            guesses.append(complaint.format(quoted(value)))
        else:
            given[stat] = number
            guesses += doubts
    attacks, damage = values["attacks"], values["damage"]
    if "th" not in given and (th := th_in_passing(values, source, hd, guesses)) is not None:
        given["th"] = th
    if (attacks := without_bonuses(attacks, hd)) or damage:
        given["routines"], given["powers"] = read_attacks(attacks, without_bonus_on_top(damage), hd.count, guesses)
    stats = with_specials(replace(default_monster(hd), **given), values["special"], guesses)
    stats = with_defences(stats, values["defences"])
    defaults = (label for label, stat in _MAY_DEFAULT.items() if stat not in given)
    armour = armour or Armour(None)
    return Reading(None, "1", stats, tuple(defaults), tuple(guesses), armour.scale, armour.assumed)


def _refuse_columns(block: Block) -> None:
    names_for_dice = re.fullmatch(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+", block.value("hd"))
    others = any(_is_a_row_of_values(block.value(stat)) for stat in ("hd", "morale", "thac0"))
    if _is_a_row_of_values(block.value("ac")) and (names_for_dice or others):
        raise Refusal(IN_COLUMNS)


def _is_a_row_of_values(value: str) -> bool:
    bare = re.sub(r"(?<=\d) ?(?:[-+/]|or|to) ?(?=\d)", "", parted(value)[0]).partition(",")[0]
    return sum(bool(re.match(r"-?\d", word)) for word in bare.split()) > 1


def _hit_dice(text: str, chosen: str | None, guesses: list[str]) -> tuple[HitDice, bool]:
    try:
        return read_hit_dice(text, guesses), False
    except WhichHitDice:
        if not chosen:
            raise
        return read_hit_dice(chosen.strip(), guesses), True


def _armour(values: Values, source: str, scale: AcScale | None, guesses: list[str]) -> Armour | None:
    if not values["ac"]:
        return read_armour(values["aac"], scale or AcScale.FROM_19, AcScale.FROM_19, guesses)
    value = re.sub(r"(?i)^none\b", "unarmoured", values["ac"])  # only our own `AC none` is always hit
    likely = AcScale.FROM_0 if not scale and counts_up_from_0(source, guesses) else None
    likely = AcScale.FROM_19 if not scale and is_for_dolmenwood(values["save"], value) else likely
    armour = read_armour(value, scale or likely, ascending_scale(source, values["save"]), guesses)
    if not armour:
        guesses.append(f"I couldn't read AC {quoted(value)}, so it is the default.")
    return armour._replace(assumed=True) if armour and likely else armour
