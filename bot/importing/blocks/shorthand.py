"""The shorthand of blogs and one-page dungeons, `Wolf: 2 HD, AC 7, bite 1d6`, given the labels that it leaves out."""

import re

from bot.importing.blocks.labels import LABEL, find_labels

_FLAGS = re.IGNORECASE | re.ASCII
# A whole clause, so that "saves as a 2 HD monster" is left alone.
_NUMBER_FIRST = re.compile(
    r"([,;:(] ?)(½|1/2|\d{1,3}(?: ?[-+] ?\d{1,3})?)\*{0,3} ?(?:hd|hit di[c]?e)(?= ?[,;.)]|$)", _FLAGS
)
_BARE_ATTACK = re.compile(r"(?<=[,;] )(?:\d ?[x×]? )?([a-z][a-z -]{1,24}) \(?\d{0,2}d\d{1,2}\b", _FLAGS)


def labelled(text: str) -> tuple[str, list[str]]:
    """The text, and each clause that was taken for an attack."""
    lines, attacks = text.split("\n"), list[str]()
    stats = {label.stat for label in find_labels(text)[0]}
    for place, line in enumerate(lines):
        if "hd" not in stats:
            line = _NUMBER_FIRST.sub(r"\1HD \2", line, count=1)
        if not stats & {"attacks", "damage"} and (attack := _bare_attack(line)):
            attacks.append(attack[0])
            line = f"{line[: attack.start()]}Attacks: {line[attack.start() :]}"
        lines[place] = line
    return "\n".join(lines), attacks


def _bare_attack(line: str) -> re.Match[str] | None:
    """Among a line's stats, or straight after them: later dice belong to its prose."""
    labels = [label for label in find_labels(line)[0] if label.stat != "other"]
    if not any(label.stat == "hd" for label in labels):
        return None
    for clause in _BARE_ATTACK.finditer(line, labels[0].end):
        before = line[labels[0].start : clause.start()]
        if not LABEL.search(clause[1]) and not re.search(r"\. |special", before, _FLAGS):
            return clause
    return None
