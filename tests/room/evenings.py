"""Setting up an evening, and playing it through the protocol."""

import asyncio

from tests.room.harness import host_of, join

NAMES = ["Nina", "Egor", "Sofia", "Wanda", "Ivan", "Olga", "Petr", "Vera"]


async def begin(address, people=4, **settings):
    """Seat people from table 1's North onward, and deal. The modern auction is the shortest."""
    host = await host_of(address)
    players = [await join(address, name) for name in NAMES[:people]]
    await host.choose(**{"rules": "modern", **settings})
    await host.press("start")
    for player in players:
        await player.sync()
    return host, players


async def act(players, bid="1NT"):
    """Have each in turn do what they can, and give whoever is first to call or play."""
    for player in players:
        await player.sync()
        assert not player.closed, player.closed
        while move := player.move(bid):
            await player.press(*move)
            if move[0] != "step":
                return player
    await asyncio.sleep(0.05)  # the computer is thinking, and the room limits how often one may ask
    return None


async def finish_deal(players, bid="1NT"):
    """Play until everyone is looking at the score."""
    while any("ask" in player.scene for player in players):
        await act(players, bid)


def blocks(scene, kind):
    return [block for block in scene.get("blocks", []) if block["type"] == kind]
