from typing import Annotated, Literal

from msgspec import Meta

from bot.rules.record import Record


class HouseRules(Record, frozen=True, rename="kebab"):
    damage: Literal["flat", "weapon"] = "flat"
    crit_bonus: Annotated[int, Meta(ge=0, le=10)] = 0
    fumble: Literal["miss", "exposed"] = "miss"
    exact_tie: Literal["out", "reeling"] = "out"
    zero_hp_check: Literal["off", "on"] = "off"
    failed_check: Literal["out", "dead"] = "out"

    equal_score: Literal["hit", "miss"] = "hit"
    weak_hit: Literal["nothing", "weapon-dice"] = "nothing"
    step_down: Literal["natural", "modified"] = "natural"
    harm_threshold: Annotated[int, Meta(ge=0, le=99)] = 5
    fatigue_to_harm: Annotated[int, Meta(ge=0, le=10)] = 0
    transgress_at: Annotated[int, Meta(ge=1, le=10)] = 3
    violence_malice: Literal["per-fight", "per-strike", "never"] = "per-fight"

    entered_dice: Literal["anyone", "gm", "off"] = "anyone"
    monster_stats: Literal["open", "secret"] = "open"
    player_undo: Literal["off", "own"] = "off"


DEFAULT_RULES = HouseRules()

# The settings that changed a result, named as in HouseRules, so that its card can say so.
Ruled = tuple[str, ...]
