from signal import SIGKILL

import pytest

from tests.loopback.server import Loopback
from tests.process.hosting import Host


@pytest.fixture
async def discord():
    async with Loopback() as loopback:
        yield loopback


@pytest.fixture
async def host(discord, tmp_path):
    host = Host(discord, tmp_path / "tallystick.sqlite3")
    yield host
    for process in host.processes:
        await process.stop(SIGKILL)
    for process in host.processes:
        assert "Traceback" not in process.output, process.output


@pytest.fixture
async def bot(host):
    return await host.start()
