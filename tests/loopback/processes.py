"""A bot as a child process, talking to a loopback server."""

import asyncio
import os
import sys
from pathlib import Path
from signal import SIGTERM, Signals
from typing import Self

from tests.loopback.rest import TOKEN
from tests.loopback.server import PATIENCE, Loopback, until

_ROOT = Path(__file__).parents[2]


class Process:
    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self._child, self.pid = child, child.pid
        self.output = ""  # standard output and error together
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def launch(
        cls, discord: Loopback, database: Path, *arguments: str, module: str = "bot.cli", **settings: str
    ) -> Self:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("TALLYSTICK_")}
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launch", str(discord.port), module, *arguments),
            cwd=_ROOT,
            env=inherited | {"DISCORD_TOKEN": TOKEN, "TALLYSTICK_DB": str(database)} | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        return cls(child)

    @property
    def running(self) -> bool:
        return not self._reading.done()

    async def connected(self, shards: int = 1) -> None:
        await until(lambda: self.output.count("has connected to Gateway") >= shards or not self.running)
        if not self.running:
            raise RuntimeError(f"The bot did not start:\n{self.output}")

    def signal(self, number: Signals) -> None:
        if self._child.returncode is None:
            self._child.send_signal(number)

    async def stop(self, number: Signals = SIGTERM) -> int:
        self.signal(number)
        return await self.status()

    async def status(self) -> int:
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reading)
            return await self._child.wait()

    async def _read(self) -> None:
        assert self._child.stdout is not None
        while chunk := await self._child.stdout.read(2**16):
            self.output += chunk.decode(errors="replace")
