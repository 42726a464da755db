"""The old names, until the exercises have moved to `advise` and `broken_promise`."""
# ruff: noqa

from types import SimpleNamespace

from vint.players.bidding import reading, system

Message = SimpleNamespace
Purpose = SimpleNamespace(BALANCED=None, SUPPORT=reading.Purpose.SUPPORT)


def follow(auction):
    now = system.read_auction(auction)
    return SimpleNamespace(now=now, count_of=lambda _, strain: now.partners_count(strain))


def read(talk, call):
    meant = system.meaning(talk.now, call)
    return Message(**meant._asdict(), count=meant.with_trumps)
