"""A fight in which every action adds one to three tallies, so that a lost, doubled or partial action shows."""

import re

from tests.loopback.server import answer, new_channel

_UNKILLABLE = "AC5 HD100+999 AT1"  # no hit dice are rolled below a tally of 1,099
SET_UP_ACTIONS = 3


async def begin(discord, server=None, hero="Brom"):
    channel = new_channel(server)
    for command, options in (
        ("table setup", {"system": "reduction"}),
        ("character create", {"name": hero, "stats": _UNKILLABLE}),
        ("monster add", {"name": "Dummy", "count": "2", "stats": _UNKILLABLE}),
    ):
        card = await discord.ask(channel, command, **options)
        assert not card.private, card.text
    return channel


async def send_blow(discord, channel):
    return await discord.send(channel, "damage", who="party, monsters", amount="1")


async def blow(discord, channel):
    return await answer(await send_blow(discord, channel))


def tally_on(text):
    """The one tally that all three creatures share."""
    tallies = [int(tally) for tally in re.findall(r"Tally (\d+)", text)]
    assert tallies == tallies[:1] * 3, text
    return tallies[0]


def stored_tally(host, channel):
    """The same from the database, where the log must hold an action for each point."""
    tallies = host.query(
        "SELECT coalesce(json_extract(body, '$.tally'), 0) FROM rows WHERE table_id = ? AND shelf = 'creature'",
        channel.id,
    )
    [(logged,)] = host.query("SELECT count(*) FROM log WHERE table_id = ?", channel.id)
    assert tallies == [(logged - SET_UP_ACTIONS,)] * 3
    return logged - SET_UP_ACTIONS
