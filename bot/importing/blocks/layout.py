"""Where each value ends, and which values are one monster's."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.importing.blocks.labels import Label, find_labels
from bot.importing.values.brackets import FILLER

_CORE = ("ac", "hd")
_LISTS = ("attacks", "damage", "special")
_STOP = re.compile(r"[\n|;•·)\]]|\.(?= |$)(?<!\bvs\.)(?<!\bft\.)", re.MULTILINE)
_UNFINISHED = re.compile(r"(?:[,+×/&-]|\b(?:or|and|plus|by|x|to)|(?:[,/+]|or|and) \d)$", re.IGNORECASE)
_CONTINUES = re.compile(rf"[{FILLER}+×/&]|(?:or|and|plus|x)\b|\d{{1,2}} ?(?:×|x )|\d?d\d")
_UNKNOWN_LABEL = re.compile(r"[\w%#][\w /.%'-]{0,30}(?::| \|) ?\S")


class Field(NamedTuple):
    label: Label
    value: str
    end: int
    apart: bool  # prose or a heading lies between it and the label before


@dataclass
class Block:
    start: int
    end: int = 0
    fields: dict[str, Field] = field(default_factory=dict)
    repeats: list[Field] = field(default_factory=list)
    lead: str = ""  # the text between the block before and this one

    @property
    def stats(self) -> set[str]:
        return {"ac" if stat == "aac" else stat for stat in self.fields} - {"other", "special"}

    @property
    def whole(self) -> bool:
        return self.stats.issuperset(_CORE)

    def value(self, stat: str) -> str:
        return self.fields[stat].value if stat in self.fields else ""

    def add(self, given: Field) -> None:
        if self.fields.setdefault(given.label.stat, given) is not given:
            self.repeats.append(given)
        self.end = given.end


def find_blocks(text: str) -> list[Block]:
    """Every run of labels that looks like a monster's, whether or not it has hit dice."""
    runs = _joined(_runs(_fields(text)))
    enough = 3 if any(run.whole for run in runs) else 2
    blocks = [run for run in runs if run.whole or (len(run.stats) >= enough and run.stats & set(_CORE))]
    blocks = blocks or [run for run in runs if "hd" in run.stats][:1]
    at = 0
    for block in blocks:
        block.lead, at = text[at : block.start], block.end
    return blocks


def _fields(text: str) -> list[Field]:
    labels, outline = find_labels(text)
    fields: list[Field] = []
    for place, label in enumerate(labels):
        limit = labels[place + 1].start if place + 1 < len(labels) else len(text)
        starts_line = not text[max(0, label.start - 3) : label.start].rpartition("\n")[2].strip("| ")
        end = label.end + _value_length(outline[label.end : limit], label.stat, starts_line, limit < len(text))
        between = text[fields[-1].end : label.start] if fields else ""
        value = " ".join(text[label.end : end].split()).strip(" ,:([") if end > label.end else ""
        if value != "-":
            value = (
                text[label.end : label.end + 1].strip(" ,:\n") * (value and text[label.end] in "([")
                + value.rstrip(" -/")
                if value
                else ""
            )
        fields.append(Field(label, value, end, _parts_blocks(between)))
    return fields


def _value_length(outline: str, stat: str, starts_line: bool, more_follow: bool) -> int:
    for stop in _STOP.finditer(outline):
        before, after = outline[max(0, stop.start() - 8) : stop.start()].rstrip(), outline[stop.end() : stop.end() + 80]
        if stop[0] == ";" and stat in _LISTS and re.match(rf" ?(?:or |\d|[a-z ]{{1,20}}{FILLER})", after):
            continue
        if stop[0] == "\n" and after[:1] not in ("", "\n", "#") and not _UNKNOWN_LABEL.match(after):
            # A PDF wraps anywhere, so a line that ends at the next label's separator is the same value still.
            runs_on = more_follow and len(outline) - stop.end() < 80 and re.fullmatch(r"[^\n]*[,;]\s*", after)
            lower_case = stat in _LISTS and re.match(r"[a-z]|\d+-\d", after) and (more_follow or not starts_line)
            if _UNFINISHED.search(before) or _CONTINUES.match(after) or runs_on or lower_case:
                continue
        return stop.start()
    return len(outline)


def _parts_blocks(between: str) -> bool:
    pieces = (piece.strip(" |.,)") for piece in re.split(r"[\n;]", between))
    return any(re.search(r"[^\W\d]{2}", piece) and not _UNKNOWN_LABEL.match(piece) for piece in pieces)


def _runs(fields: list[Field]) -> list[Block]:
    runs: list[Block] = []
    for given in fields:
        stat = given.label.stat
        again = bool(runs) and stat in runs[-1].stats and (stat in _CORE or stat == next(iter(runs[-1].fields)))
        if not runs or given.apart or again:
            runs.append(Block(given.label.start))
        runs[-1].add(given)
    return runs


def _joined(runs: list[Block]) -> list[Block]:
    """Puts together the parts of a block that a remark or an unknown label has parted."""
    blocks: list[Block] = []
    for run in runs:
        last = blocks[-1] if blocks else None
        marked = len(run.fields) > 1 or all(given.label.marked for given in run.fields.values())
        if last and last.stats and not last.stats & run.stats and not run.whole and (marked or not last.whole):
            for given in run.fields.values():
                if run.stats or given.label.stat == "special":
                    last.add(given)
        elif run.stats:
            blocks.append(run)
    return blocks
