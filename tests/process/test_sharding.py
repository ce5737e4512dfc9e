from tests.process import fights


def server_on(shard):
    return (1000 + shard) << 22


async def test_one_process_runs_as_many_shards_as_discord_advises(host, discord):
    discord.rest.advised_shards = 2
    await host.start(shards=2)
    assert [session.shard for session in discord.gateway.sessions.values()] == [(0, 2), (1, 2)]
    for shard in (0, 1):
        channel = await fights.begin(discord, server_on(shard))
        assert fights.tally_on((await fights.blow(discord, channel)).text) == 1


async def test_each_process_keeps_its_own_shards_tables_and_only_the_first_registers(host, discord, tmp_path):
    for shard, registrations in ((1, 0), (0, 1)):
        host.database = tmp_path / f"shard-{shard}"
        await host.start(TALLYSTICK_SHARDS=f"{shard}/2")
        assert discord.rest.registrations == registrations
    channels = [await fights.begin(discord, server_on(shard)) for shard in (0, 1)]
    for shard, channel in enumerate(channels):
        host.database = tmp_path / f"shard-{shard}"
        assert host.query("SELECT DISTINCT table_id FROM rows") == [(channel.id,)]


async def test_a_database_refuses_other_shards_than_its_own(host):
    await (await host.start(TALLYSTICK_SHARDS="1/2")).stop()
    before = host.database.read_bytes()
    for shards in ("0/2", "1/4", ""):
        assert "holds the tables of shards 1/2" in await host.refusal("run", TALLYSTICK_SHARDS=shards)
    assert "Set TALLYSTICK_SHARDS" in await host.refusal("run", TALLYSTICK_SHARDS="2/2")
    assert host.database.read_bytes() == before
