import pytest

from bot.service import characters, tables
from bot.service.core import Service
from bot.storage.database import Database
from bot.storage.records import System
from tests.service.callers import GM, PLAYER


@pytest.fixture
async def service(tmp_path):
    database = await Database.open(tmp_path / "game.sqlite3")
    yield Service(database)
    await database.close()


@pytest.fixture
async def table(service):
    """A table of Old-School Reduction, with the player's Brom."""
    await service.found(GM, lambda work: tables.set_up(work, System.REDUCTION))
    await service.act(PLAYER, lambda work: characters.create(work, "Brom", "HD100"))
    return service
