from collections.abc import Iterable


class Refusal(Exception):
    """Something a user asked for cannot be done. The message is plain text, shown to them privately."""


def listed(words: Iterable[object], last: str = "and", most: int = 12) -> str:
    """`a, b and c`, cut short so that a message stays readable."""
    items = [str(word) for word in words]
    if len(items) > most:
        items[most:] = [f"{len(items) - most} more"]
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"
