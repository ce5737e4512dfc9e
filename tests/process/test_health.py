import os
from signal import SIGKILL

from bot import health
from tests.loopback.faults import Fault
from tests.loopback.server import until


async def test_a_bot_is_healthy_from_connecting_until_stopping(host, discord):
    login = discord.inject(Fault("GET /gateway/bot"))
    bot = await host.launch("run")
    await until(lambda: login.hits)
    assert "No bot" in await host.refusal("health")
    login.released.set()
    await until(lambda: health.is_healthy(host.database))
    assert "Healthy" in await host.succeeds("health")
    await bot.stop()
    assert "No bot" in await host.refusal("health")


async def test_a_bot_that_is_killed_or_hangs_goes_stale(host, bot, tmp_path):
    await until(lambda: health.is_healthy(host.database))
    await bot.stop(SIGKILL)
    (heartbeat,) = tmp_path.glob("*.health")
    a_minute_ago = heartbeat.stat().st_mtime - 60
    os.utime(heartbeat, (a_minute_ago, a_minute_ago))
    assert "No bot" in await host.refusal("health")
