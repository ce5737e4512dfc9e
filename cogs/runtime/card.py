"""A reply before it is fitted to Discord: words, controls and files."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, NewType

# Made only by a declared button's `id`, so that mypy checks its arguments.
TapId = NewType("TapId", str)
ONLY_A_PREVIEW = "This is only a preview."  # the card outlasts its Add, so it must not say that nothing is added
MENU_LENGTH = 25


class Tone(IntEnum):
    PLAIN = 0x7F8C9A
    GOOD = 0x3BA55D
    GREAT = 0xF0B232
    MIDDLING = 0xE67E22
    BAD = 0xDA373C
    TABLE = 0x5865F2


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    GOOD = 3
    DANGER = 4


class Button(NamedTuple):
    """A button, or an entry of a menu. The label is plain text, and `tap` is the whole of what tapping it means."""

    label: str
    tap: TapId
    style: Style = Style.PLAIN


class Menu(NamedTuple):
    prompt: str
    entries: list[Button]


class File(NamedTuple):
    name: str
    content: bytes
    alt: str = ""


Row = list[Button] | Menu


class Live(NamedTuple):
    """Marks a card that is to be redrawn whenever an action touches something that it watches."""

    table: int
    action: int  # whose card it is
    watches: frozenset[str]  # ids of creatures and actions, as in `Outcome.touched`
    drawn_at: int  # the table's latest action then


@dataclass(slots=True)
class Card:
    """One reply. Its title and lines are Markdown, with users' text made safe; its footer holds none of theirs."""

    title: str
    lines: list[str] = field(default_factory=list)
    tone: Tone = Tone.PLAIN
    footer: list[str] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)  # shown in place of lines too long for an embed
    rows: list[Row] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    private: bool = False
    pings: list[int] = field(default_factory=list)
    live: Live | None = None
    at_foot: int | None = None  # if it is kept at the foot of the chat: the action that it answers, or 0


def in_rows(buttons: list[Button], width: int = 5) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def choice_list(prompt: str, buttons: list[Button], most_rows: int = 5) -> list[Row]:
    """Lay choices out as buttons if they are few, and otherwise as menus."""
    if len(buttons) <= 3 * min(3, most_rows):
        return in_rows(buttons, 3)
    starts = range(0, len(buttons), MENU_LENGTH)[:most_rows]
    return [Menu(prompt, buttons[start : start + MENU_LENGTH]) for start in starts]


def odds_card(title: str, lines: list[str], footer: str = "Exact. Nothing was rolled.") -> Card:
    return Card(f"📊 {title}", lines, Tone.TABLE, [footer], private=True)
