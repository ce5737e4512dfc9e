import asyncio
import sys

import pytest

from tests.loopback.server import until
from tests.process import fights


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
async def test_a_disk_that_takes_no_more_changes_nothing_and_play_resumes(host, discord, bot):
    import resource

    channel = await fights.begin(discord)
    await fights.blow(discord, channel)
    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    for _ in range(3):
        refusal = await fights.blow(discord, channel)
        assert refusal.private
        assert "nothing was changed" in refusal.text
    assert "Tally 1" in (await discord.ask(channel, "character show", name="Brom")).text
    await until(lambda: "The database failed" in bot.output)

    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    assert fights.tally_on((await fights.blow(discord, channel)).text) == 2
    assert fights.stored_tally(host, channel) == 2


async def test_a_locked_database_changes_nothing_and_play_resumes(host, discord, bot):
    channels = [await fights.begin(discord) for _ in range(4)]
    with host.connect() as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        refusals = await asyncio.gather(*(fights.blow(discord, channel) for channel in channels))
    for refusal in refusals:
        assert refusal.private
        assert "locked by another program, so nothing was changed" in refusal.text
    for channel in channels:
        assert fights.tally_on((await fights.blow(discord, channel)).text) == 1
        assert fights.stored_tally(host, channel) == 1


async def test_one_failing_write_costs_the_other_channels_nothing(host, discord, bot):
    channels = [await fights.begin(discord) for _ in range(6)]
    unlucky = channels[3]
    host.query(
        f"CREATE TRIGGER bad_sector BEFORE UPDATE ON rows WHEN new.table_id = {unlucky.id} "
        "BEGIN SELECT raise(ABORT, 'bad sector'); END"
    )
    for _ in range(10):
        cards = await asyncio.gather(*(fights.blow(discord, channel) for channel in channels))
        assert [card.private for card in cards] == [channel == unlucky for channel in channels]
    assert [fights.stored_tally(host, channel) for channel in channels] == [10, 10, 10, 0, 10, 10]
