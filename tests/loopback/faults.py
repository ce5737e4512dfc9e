"""Ways for the REST API to misbehave."""

import asyncio
import re
from dataclasses import dataclass, field

from aiohttp import web

_CODES = {403: 50013, 404: 10062}


@dataclass
class Fault:
    route: str  # a pattern, searched for in "METHOD /path"
    status: int | None = None  # with none, the request is held until `released`, and then served
    times: float = float("inf")
    retry_after: float = 0.05
    says: str = "Refused"
    hits: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def matches(self, route: str) -> bool:
        return self.hits < self.times and re.search(self.route, route) is not None

    async def strike(self) -> web.Response | None:
        self.hits += 1
        if self.status is None:
            await self.released.wait()
            return None
        return error(self.status, _CODES.get(self.status, 0), self.says, retry_after=self.retry_after)


def error(status: int, code: int, says: str = "Refused", **more: float) -> web.Response:
    # Without Via, discord.py takes a 429 for a ban by Cloudflare.
    response = web.json_response({"message": says, "code": code, **more}, status=status, headers={"Via": "1.1"})
    response.charset = None  # discord.py wants the content type to the letter
    return response
