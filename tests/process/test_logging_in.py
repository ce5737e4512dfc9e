from tests.loopback.faults import Fault
from tests.loopback.rest import TOKEN
from tests.loopback.server import new_channel, until
from tests.process import fights


async def test_a_missing_token_is_explained_before_anything_is_made(host, tmp_path):
    assert "Set DISCORD_TOKEN" in await host.refusal("run", DISCORD_TOKEN="")
    assert not list(tmp_path.iterdir())


async def test_a_rejected_token_is_explained_and_not_repeated(host):
    assert "rejected the token" in await host.refusal("run", DISCORD_TOKEN="mistyped.secret")
    assert "mistyped.secret" not in host.processes[0].output


async def test_an_outage_at_start_is_explained(host, discord):
    discord.inject(Fault("GET /users/@me", 503))
    assert "could not be reached" in await host.refusal("run")


async def test_no_token_reaches_the_log_even_in_discords_own_words(host, discord):
    bot = await host.start()
    channel = await fights.begin(discord)
    discord.inject(Fault("/callback", 403, says=f"{TOKEN} may not answer"))
    exchange = await fights.send_blow(discord, channel)
    await until(lambda: "may not answer" in bot.output)
    await bot.stop()
    assert TOKEN not in bot.output
    assert exchange.interaction["token"] not in bot.output


async def test_commands_are_registered_only_when_they_differ(host, discord, bot):
    async def registrations_after_restart():
        await host.processes[-1].stop()
        await host.start()
        return discord.rest.registrations

    assert discord.rest.registrations == 1
    discord.rest.commands.reverse()
    assert await registrations_after_restart() == 1
    roll = next(command for command in discord.rest.commands if command["name"] == "roll")
    del roll["options"][0]["required"]
    assert await registrations_after_restart() == 2


async def test_the_bot_serves_when_commands_cannot_be_registered(host, discord):
    discord.inject(Fault("PUT /applications", 429, retry_after=86_400))
    bot = await host.start()
    assert "Total 7" in (await discord.ask(new_channel(), "roll", expression="7")).text
    assert "could not be registered" in bot.output
