import asyncio
import shutil
from signal import SIGKILL

from bot.storage import files
from tests.loopback.server import new_channel
from tests.process import fights


async def test_a_backup_made_during_play_restores_one_whole_moment(host, discord, bot, tmp_path):
    channel, backup = await fights.begin(discord), tmp_path / "backup"
    await fights.blow(discord, channel)
    backing_up, blows = asyncio.create_task(host.succeeds("backup", backup)), 1
    while not backing_up.done():
        blows = fights.tally_on((await fights.blow(discord, channel)).text)
        await asyncio.sleep(0.05)
    await backing_up
    await fights.blow(discord, channel)
    assert "Another Tallystick is using" in await host.refusal("restore", backup)

    await bot.stop(SIGKILL)  # leaves a write-ahead log, which must not be replayed into the backup
    assert ".replaced.1" in await host.succeeds("restore", backup)
    await host.start()
    restored = fights.stored_tally(host, channel)
    assert 1 <= restored <= blows
    assert fights.tally_on((await fights.blow(discord, channel)).text) == restored + 1

    host.database = tmp_path / "tallystick.sqlite3.replaced.1"
    assert fights.stored_tally(host, channel) == blows + 1


async def test_a_backup_never_overwrites_and_a_bad_one_is_never_restored(host, tmp_path):
    assert "no database" in await host.refusal("backup", tmp_path / "backup")
    files.prepare(host.database, files.ALL_SHARDS).close()
    before, bad = host.database.read_bytes(), tmp_path / "bad"
    bad.write_bytes(before[:10_000])
    assert "already exists" in await host.refusal("backup", bad)
    assert "No backup was written" in await host.refusal("backup", tmp_path / "missing" / "backup")
    assert "is damaged" in await host.refusal("restore", bad)
    good = shutil.copy(host.database, tmp_path / "good")
    assert "could not be restored" in await host.refusal("restore", good, TALLYSTICK_DB=str(bad / "db"))
    assert host.database.read_bytes() == before


async def test_forget_wipes_a_servers_tables_from_the_file_and_no_others(host, discord, bot):
    server = new_channel().server
    doomed = [await fights.begin(discord, server, hero="Forgettable") for _ in range(2)]
    kept = await fights.begin(discord, hero="Memorable")
    await asyncio.gather(*(fights.blow(discord, channel) for channel in [*doomed, kept] * 50))
    await bot.stop()

    assert "Tables deleted: 2." in await host.succeeds("forget", server)
    on_disk = b"".join(path.read_bytes() for path in host.database.parent.iterdir())
    assert on_disk.count(b"Forgettable") == 0
    assert fights.stored_tally(host, kept) == 50
    assert "holds no table" in await host.refusal("forget", server)
    assert "Tables deleted: 1." in await host.succeeds("forget", kept.id)
