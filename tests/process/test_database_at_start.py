import sqlite3
from contextlib import closing

import pytest

from bot.storage import files
from tests.process import fights

NEXT_VERSION = "tests.process.next_version"


def newer(host):
    host.query("PRAGMA user_version = 999")


def foreign(host):
    host.database.unlink()
    host.query("CREATE TABLE recipes (name)")


def not_sqlite(host):
    host.database.write_text("A shopping list.\n" * 100)


def cut_short(host):
    host.database.write_bytes(host.database.read_bytes()[:10_000])


def overwritten_page(host):
    whole = host.database.read_bytes()
    host.database.write_bytes(whole[:4096] + b"\xff" * 4096 + whole[8192:])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (newer, "newer Tallystick"),
        (foreign, "another program's"),
        (not_sqlite, "is damaged"),
        (cut_short, "is damaged"),
        (overwritten_page, "is damaged"),
    ],
)
async def test_an_unusable_database_is_refused_untouched(host, discord, spoil, words):
    files.prepare(host.database, files.ALL_SHARDS).close()
    spoil(host)
    before = host.database.read_bytes()
    assert words in await host.refusal("run")
    assert host.database.read_bytes() == before
    assert discord.gateway.logins == 0


async def test_a_database_in_use_is_refused_and_its_bot_plays_on(host, discord, bot):
    channel = await fights.begin(discord)
    for command in (["run"], ["forget", channel.id]):
        assert "Another Tallystick is using" in await host.refusal(*command)
    assert fights.tally_on((await fights.blow(discord, channel)).text) == 1
    assert discord.gateway.logins == 1


async def test_a_folder_that_cannot_be_made_is_refused(host, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be opened" in await host.refusal("run", TALLYSTICK_DB=str(tmp_path / "file" / "db"))


async def test_a_migration_is_preceded_by_a_backup_that_the_older_version_opens(host, discord, bot, tmp_path):
    channel = await fights.begin(discord)
    await fights.blow(discord, channel)
    await bot.stop()
    later = await host.start(module=NEXT_VERSION, MIGRATION="CREATE TABLE novelties (name)")
    assert fights.tally_on((await fights.blow(discord, channel)).text) == 2
    await later.stop()

    (backup,) = tmp_path.glob("*.before-v*")
    with closing(sqlite3.connect(backup)) as connection:
        assert not connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'novelties'").fetchall()
    await host.succeeds("restore", backup)
    await host.start()
    assert fights.stored_tally(host, channel) == 1


async def test_a_failing_migration_is_refused_and_changes_nothing(host):
    files.prepare(host.database, files.ALL_SHARDS).close()
    before = host.database.read_bytes()
    failing = "CREATE TABLE novelties (name); INSERT INTO host SELECT * FROM host"
    assert "could not be upgraded" in await host.refusal("run", module=NEXT_VERSION, MIGRATION=failing)
    assert host.database.read_bytes() == before
