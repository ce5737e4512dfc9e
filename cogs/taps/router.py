"""Buttons, menus and forms hold their whole meaning in their id, so they work after any restart."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from types import ModuleType
from typing import Any, TypeVar

import discord

from bot.rules.refusal import Refusal
from cogs import failures
from cogs.desk import Desk

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


def on_tap(verb: str) -> Callable[[H], H]:
    """The handler takes the desk, the interaction, and then the tap's arguments, each as its annotation says."""

    def mark(handler: H) -> H:
        handler.__dict__["verb"] = verb
        return handler

    return mark


class Router:
    def __init__(self, desk: Desk, *modules: ModuleType) -> None:
        self._desk = desk
        marked = (value for module in modules for value in vars(module).values() if inspect.isfunction(value))
        self._handlers = {
            handler.verb: (handler, [p.annotation for p in inspect.signature(handler).parameters.values()][2:])
            for handler in marked
            if hasattr(handler, "verb")
        }

    async def route(self, interaction: discord.Interaction) -> None:
        if not self._desk.admit(interaction):
            return
        try:
            data: dict[str, Any] = dict(interaction.data or {})
            handler, arguments = self.read((data.get("values") or [data["custom_id"]])[0])
            await handler(self._desk, interaction, *arguments)
        except Exception as error:
            await failures.report(interaction, error)

    def read(self, tap: str) -> tuple[Handler, list[object]]:
        verb, _, rest = tap.partition(":")
        try:
            handler, kinds = self._handlers[verb]
            # Only the last argument can be a name, which may hold colons.
            texts = rest.split(":", len(kinds) - 1) if kinds else []
            return handler, [kind(text) for kind, text in zip(kinds, texts, strict=True)]
        except (KeyError, ValueError):
            raise Refusal("I don't know that button. /encounter show has fresh ones.") from None


def answers(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed into each field of a form."""

    def fields(parts: list[Any]) -> Iterator[tuple[str, str]]:
        for part in parts:
            if "value" in part:
                yield part["custom_id"], (part["value"] or "").strip()
            yield from fields(part.get("components") or ([part["component"]] if "component" in part else []))

    data: dict[str, Any] = dict(interaction.data or {})
    return dict(fields(data.get("components", [])))
