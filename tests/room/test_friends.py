"""An evening with friends: a host who plays, turns, claims, reactions, watching, and the ending."""

import pytest

from tests.room.evenings import NAMES, act, begin, blocks, deal_at, finish_deal, use_deals
from tests.room.harness import Client, InPlace, host_of, join, room_here
from vint.engine import Deal, Seat, Side
from vint.files import format_pbn
from vint.judge import Cost
from vint.play.messages import CLAIM_REFUSED
from vint.room import messages, moments, nudges
from vint.room.evening import CLAIM
from vint.storage import Backup

SOLID_EAST = "N:432.432.5432.432 AKQJ.AKQ.AKQ.AKQ 765.8765.876.765 T98.JT9.JT9.JT98"


async def sit_down(address, name):
    page = await host_of(address)
    await page.press("sit")
    await page.press("join", {"name": name})
    code, secret = page.sent_to.split("#")
    return await Client(address).enter(code=code, secret=secret)


async def test_whoever_starts_the_room_sits_down_and_runs_it_from_their_seat(tmp_path):
    async with room_here(tmp_path) as (room, address):
        nina, egor = await sit_down(address, "Nina"), await join(address, "Egor")
        assert blocks(nina.scene, "qr")[0]["text"] == address.players
        assert not egor.offers("start")
        await nina.choose(programme="duplicate")
        await nina.press("start")
        assert (nina.move(), nina.offers("host")) == (("call", "1NT"), True)
        assert not (await egor.sync()).get("dialog", egor.offers("host"))

        await egor.leave()
        phone = await join(address, "Egor")
        await phone.press("ask_back")
        answer = (await nina.sync())["dialog"]["buttons"][0]
        assert "dialog" not in await nina.press(answer["intent"], answer["value"])
        assert (await phone.sync())["viewer"] == "E"

        nina, cards = await sit_down(address, "Nina"), nina.hand  # her own phone has died
        assert (nina.hand, len(room.state.people)) == (cards, 2)
        for intent in ("host", "ask_end", "end"):
            await nina.press(intent)
        assert (nina.scene["title"], nina.offers("back")) == ("Final standings", False)
        assert nina.offers("ask_again")


async def test_a_host_with_a_seat_can_bring_a_file_of_deals(tmp_path):
    deals = [Deal.shuffled(seed) for seed in range(36)]
    async with room_here(tmp_path) as (room, address):
        nina = await sit_down(address, "Nina")
        await nina.choose(programme="duplicate")
        await nina.press("settings")
        await nina.press("upload", format_pbn(deals).encode())
        assert [deal.dealt for deal in room.state.file_deals] == [deal.dealt for deal in deals]


async def test_a_turn_is_marked_on_every_page_and_the_others_can_nudge_after_a_wait(
    tmp_path, monkeypatch
):
    async with room_here(tmp_path) as (_, address):
        _, (north, east, south, _) = await begin(address, programme="duplicate")
        assert (north.scene["turn"], "turn" in east.scene) == ({"nudges": 0, "alert": True}, False)
        assert not east.offers("nudge")
        await east.press("options")
        await east.press("alerts", "off")
        monkeypatch.setattr(nudges, "SECONDS_BEFORE_NUDGE", 0.01)
        await north.press("call", "pass")
        monkeypatch.setattr(nudges, "SECONDS_BEFORE_NUDGE", 1000)
        await south.until(lambda: south.offers("nudge"))
        await south.press("nudge")
        assert (await east.sync())["turn"] == {"nudges": 1, "alert": False}
        assert east.message == messages.NUDGED
        await north.sync()
        assert not (south.offers("nudge"))
        assert not (north.offers("nudge"))
        await east.press("back")
        assert "turn" not in await east.press("call", "pass")
        assert (await south.sync())["turn"]["nudges"] == 0


async def test_a_claim_that_holds_ends_the_deal_for_everyone(tmp_path):
    async with room_here(tmp_path) as (room, address):
        use_deals(room, Deal.parse(SOLID_EAST))
        _, players = await begin(address, programme="duplicate")
        north, east, south, _ = players
        while len(deal_at(room).played) < 1:
            await act(players)
        await south.sync()
        await north.sync()
        heard = len(north.raw)
        await south.press("claim")
        assert (south.message, len(north.raw)) == (CLAIM_REFUSED, heard)
        while len(deal_at(room).played) < 4:
            await act(players)
        await east.sync()
        await east.press("step")
        await east.press("claim")
        assert east.message == "You claim the last twelve tricks."
        assert (await north.sync())["message"]["text"] == "Egor claims the last twelve tricks."
        assert north.offers("review")
        (played,) = room.state.evening.results
        assert (played.deal.tricks_won[Side.EW], played.actors.count(CLAIM)) == (13, 48)
        assert played.deal.claimed_at == len(played.actors) - 48


async def test_reactions_are_fixed_come_between_deals_and_can_be_turned_off(tmp_path):
    async with room_here(tmp_path) as (room, address):
        host, players = await begin(address, programme="duplicate")
        north, east, south, _ = players
        assert not north.offers("ask_react")
        await finish_deal(players, "pass")
        await south.press("continue")
        await north.press("ask_react")
        await north.press("react", "lead a spade")
        assert not room.reactions
        await north.press("react", "bad_luck")
        assert (await east.sync())["seats"]["N"]["says"] == "Bad luck"
        assert (east.message, north.scene["seats"]["N"]["says"]) == ("Nina: Bad luck", "Bad luck")
        assert "says" not in (await south.sync())["seats"]["N"]
        assert not south.offers("ask_react")
        await host.choose(reactions="off")
        assert "says" not in (await east.sync())["seats"]["N"]
        assert not east.offers("ask_react")


async def test_someone_with_no_seat_watches_a_table(tmp_path):
    async with room_here(tmp_path) as (room, address):
        _, players = await begin(address, rules="1886")
        late = await join(address, "Late")
        await late.press_row("Table 1", "Watch")
        while len(deal_at(room).played) < 2:
            await act(players)
        scene = await late.sync()
        assert [card["card"] for card in scene["trick"]["cards"]] == [
            *map(str, deal_at(room).trick)
        ]
        assert [seat["name"] for seat in scene["seats"].values()] == NAMES[:4]
        assert "ask" not in scene
        assert not (any("cards" in seat for seat in scene["seats"].values()))
        await finish_deal(players)
        await late.sync()
        await late.press("step")
        assert all(len(seat["cards"]) == 13 for seat in late.scene["seats"].values())
        assert not late.offers("ask_react")
        assert (await late.press("continue"))["subtitle"].startswith("Deal 2")
        assert (await late.press("stop_watching"))["title"] == "Hello, Late"


async def test_changing_a_name_stepping_away_leaving_and_coming_back(tmp_path):
    async with room_here(tmp_path) as (room, address):
        host, players = await begin(address, programme="duplicate")
        north, east, south, _ = players
        await finish_deal(players, "pass")
        await north.press("options")
        await north.press("rename", {"name": "EGOR"})
        assert "is taken" in north.message
        await north.press("rename", {"name": "Ninochka"})
        assert blocks(await host.press("standings"), "grid")[0]["rows"][0][0] == "1. Ninochka"

        await south.press("options")
        await south.press("step_away")
        assert "Computer" in (await east.press("continue"))["seats"]["S"]["tags"]

        await north.press("ask_leave")
        await north.press("leave")
        assert north.closed == (4000, messages.REMOVED)
        assert "Empty" in (await east.sync())["seats"]["N"]["tags"]
        assert blocks(await host.sync(), "grid")[0]["rows"][0][0] == "1. Ninochka"
        again = await Client(address).enter(code=address.code, secret=north.secret)
        assert (await again.press("join", {"name": "Ninochka"}))["viewer"] == "N"
        assert room.state.named("Ninochka").id == 1


@pytest.mark.parametrize(("partners", "partner"), [("same", "Sofia"), ("new", "Egor")])
async def test_play_again_waits_for_the_whole_table_and_loses_no_game(tmp_path, partners, partner):
    async with room_here(tmp_path) as (room, address):
        _, players = await begin(address, programme="duplicate", deals=1)
        await finish_deal(players, "pass")
        first = room.state.evening
        for player, wish in zip(players, ["same", partners, "same", "same"], strict=True):
            assert room.state.evening is first
            await player.press("standings")
            await player.press("ask_again")
            await player.press("again", wish)
        nina = players[0]
        seat = Seat((await nina.sync())["viewer"])
        assert (len(nina.hand), nina.scene["seats"][seat.partner]["name"]) == (13, partner)
        await nina.press("options")
        (game,) = Backup.parse((await nina.press("take_home"))["download"]["text"]).games
        assert game.rubber.deal == first.results[0].deal


async def test_the_ending_has_the_winners_the_moments_and_the_games(tmp_path, monkeypatch):
    def weigh(view, action):
        return {4: 300, 5: -120}.get(len(view.actions), 0), view.legal[-1]

    class Here(InPlace):
        async def run(self, work):
            return work()

    monkeypatch.setattr(moments, "weigh", weigh)
    async with room_here(tmp_path) as (room, address):
        room.moments.workers = Here(1, 0)
        use_deals(room, Deal.parse(SOLID_EAST))
        _, players = await begin(address, programme="duplicate")
        await finish_deal(players)
        north = players[0]
        await north.press("standings")
        await north.until(lambda: blocks(north.scene, "rows")[0]["intent"] == "moment")
        assert north.scene["prompt"].startswith("Egor and Wanda win the evening")
        best, worst = (row["text"] for row in blocks(north.scene, "rows")[0]["rows"])
        assert best.startswith("In deal 1, Egor found the A♠.")
        assert worst.startswith("In deal 1, Sofia chose 7♠, which was likely to cost about 120")
        assert north.offers("take_home")
        replay = await north.press("moment", "worst")
        assert [card["card"] for card in replay["trick"]["cards"]] == ["SA"]


@pytest.mark.parametrize(
    ("costs", "points"),
    [([0, 100, 300], 200), ([0, 0, 300], 0), ([250, 0, 0], -250), ([10, 0, 0], 0)],
)
def test_a_moment_is_a_mistake_or_a_sound_card_among_bad_ones(monkeypatch, costs, points):
    class Judged:
        def __init__(self, view, actions):
            verdicts = (Cost(c, 0, 0, sound=c < 50, mistake=c >= 50, clear=False) for c in costs)
            self.costs = dict(zip(actions, verdicts, strict=True))

    monkeypatch.setattr(moments, "judge", Judged)
    view = Deal.parse(SOLID_EAST).at_contract("1NT", declarer="N").after("SA").view("S")
    assert moments.weigh(view, view.legal[0])[0] == points


def test_the_judge_finds_an_ace_thrown_under_a_trump():
    hands = "N:.AKQJT987.5432.2 AKQJT98765432... .65432.876.A6543 ..AKQJT9.KQJT987"
    deal = Deal.parse(hands).at_contract("1NT", declarer="E").after("H2", "D9", "H7", "S2")
    view = deal.after("C2", "S3").view("S")
    points = {
        str(card): moments.weigh(view, card)[0] for card in view.legal[:: len(view.legal) - 1]
    }
    assert points["C3"] < 0 <= points["CA"]


async def test_a_finished_deal_is_told_from_the_seat_that_someone_played(tmp_path):
    async with room_here(tmp_path) as (_, address):
        host, players = await begin(address, programme="duplicate", deals=1)
        await finish_deal(players, "pass")
        assert not await host.manage("Nina", "Move", "1E")
        assert [(await player.sync())["viewer"] for player in players[:2]] == ["N", "E"]


async def test_the_others_play_again_when_the_one_who_did_not_ask_leaves(tmp_path):
    async with room_here(tmp_path) as (room, address):
        _, players = await begin(address, programme="duplicate", deals=1)
        await finish_deal(players, "pass")
        for player in players[:3]:
            for press in (["standings"], ["ask_again"], ["again", "same"]):
                await player.press(*press)
        for intent in ("options", "ask_leave", "leave"):
            await players[3].press(intent)
        assert not room.state.evening.over


async def test_a_host_who_has_left_their_seat_can_come_back_with_the_controls(tmp_path):
    async with room_here(tmp_path) as (_, address):
        nina = await sit_down(address, "Nina")
        await nina.choose(programme="duplicate")
        for press in (["start"], ["call", "pass"], ["options"], ["ask_leave"], ["leave"]):
            await nina.press(*press)
        assert "host's address" in (await join(address, "Nina")).scene["dialog"]["text"]
        assert (await sit_down(address, "Nina")).offers("host")


async def test_a_request_to_come_back_ends_when_that_person_is_removed(tmp_path):
    async with room_here(tmp_path) as (room, address):
        host, _ = await host_of(address), await join(address, "Nina")
        await (await join(address, "Nina")).press("ask_back")
        room.change(room.state.without(room.state.named("Nina")))
        assert (room.requests, blocks(await host.sync(), "rows")) == ({}, [])
