"""A running bot touches a file while it is well, and `tallystick health` reads that file's age."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

_BEAT_SECONDS = 10
_STALE_SECONDS = 45


def _heartbeat(database: Path) -> Path:
    return database.with_name(database.name + ".health")


async def beat(database: Path, is_well: Callable[[], Awaitable[bool]]) -> None:
    try:
        while True:
            if well := await is_well():
                with contextlib.suppress(OSError):  # a stale file then says so
                    _heartbeat(database).touch()
            await asyncio.sleep(_BEAT_SECONDS if well else 1)
    finally:
        _heartbeat(database).unlink(missing_ok=True)


def is_healthy(database: Path) -> bool:
    heartbeat = _heartbeat(database)
    return heartbeat.exists() and time.time() - heartbeat.stat().st_mtime < _STALE_SECONDS
