"""One game, drawn for each of the people who sit at it, and for a spectator."""

import json
import re

import pytest

from tests.deals import HANDS
from vint import Computer, Deal, Rubber
from vint.engine import BySeat, Card, Seat, Side
from vint.play.seat_activity import SeatActivity
from vint.table.validate_intent import is_offered
from vint.viewer import LEARNER, Viewer

NAMES = BySeat(("Nina", "Egor", "Sofia", "{name}"))
SEED = 2**127 + 12345


class Person(SeatActivity):
    """Someone at a table where no seat is the computer's."""

    def __init__(self, viewer, rubber, everyone):
        self.viewer, self.rubber, self.everyone = viewer, rubber, everyone

    def computes(self, seat):
        return False

    def computer_action(self, seat):
        raise AssertionError("every seat is a person's")

    def act(self, action):
        seat, rubber = self.turn, self.rubber.after(action)
        for person in self.everyone:
            person.rubber, person.reply = rubber, {}
            person.witness(seat, action)

    def own_buttons(self):
        return []

    def summary(self):
        return ""

    @property
    def shown(self):
        return {**self.scene(), **self.reply}


def sit_down(rubber, names=NAMES):
    everyone = []
    everyone += [Person(Viewer(seat, names), rubber, everyone) for seat in (*Seat, None)]
    return everyone


def play_on(everyone):
    """Play the deal by offered intents, and stop after every change to any scene."""
    while turn := everyone[0].turn:
        yield
        player = next(person for person in everyone if person.viewer.seat is turn)
        if player.gathering:
            for person in everyone:
                person.on_step()
            continue
        action = str(Computer("club").choose(player.rubber.view(turn)).action)
        intent = player.shown["ask"]["intent"]
        assert [is_offered(each.shown, intent, action) for each in everyone].count(True) == 1
        getattr(player, f"on_{intent}")(action)


def cards_in(scene):
    """Find every card that a scene holds, as text, by its label, or in words."""
    text = json.dumps({**scene, "ask": None, "auction": None}, ensure_ascii=False)
    return {
        card
        for card in Deal.parse(HANDS).view("S").unseen.cards + Deal.parse(HANDS).hands["S"].cards
        if f'"{card}"' in text or card.name in text or (card.rank > 7 and card.label in text)
    }


def test_no_scene_holds_a_card_that_its_viewers_view_does_not():
    everyone = sit_down(Rubber(SEED))
    for _ in play_on(everyone):
        for person in everyone:
            seat, deal, scene = person.viewer.seat, person.deal, person.shown
            own = set(deal.view(seat).hand) if seat else set()
            assert own <= cards_in(scene) <= own | set(deal.played)
            assert scene["viewer"] == (seat or "S")
    assert everyone[0].deal.phase == "finished"
    for person in everyone:
        person.on_step()
        assert len(cards_in(person.shown)) == 52
        assert str(SEED) not in json.dumps(person.shown)


@pytest.mark.parametrize("seat", Seat)
def test_a_scene_is_the_same_whoever_holds_the_hidden_cards(seat):
    start = Deal.parse(HANDS, dealer=seat)
    hands = start.dealt
    swapped = hands.replace(seat.left, hands[seat.partner]).replace(seat.partner, hands[seat.left])
    for actions in ([], ["2D", "pass"], ["2D", *["pass"] * 12]):
        scenes = []
        for deal in (start, Deal.of(swapped, dealer=seat)):
            person = Person(Viewer(seat), Rubber(1, first_deal=deal.after(*actions)), [])
            if person.deciding:
                person.on_hint()
            scenes.append(person.shown)
        assert scenes[0] == scenes[1]


def test_each_is_told_of_an_action_in_their_own_terms():
    everyone = sit_down(Rubber(1, first_deal=Deal.parse(HANDS, dealer="W")))
    everyone[3].on_call("1H")
    told = [person.shown["announce"] for person in everyone]
    assert told == [*["{name} bids one heart."] * 3, "You bid one heart.", "{name} bids one heart."]
    north, east, *_, spectator = (person.shown for person in everyone)
    assert (north["prompt"], east["prompt"]) == ("Your call: bid, or pass.", "Nina to call.")
    assert [bar["label"] for bar in east["bars"]] == ["You and {name}", "Sofia and Nina"]
    assert not re.search(r"\bYou\b", json.dumps({**spectator, "panels": None}))
    assert not any("next" in person.shown for person in everyone)


def test_players_with_no_names_are_partner_or_go_by_the_compass():
    assert [LEARNER.name(seat) for seat in Seat] == ["Partner", "East", "You", "West"]
    assert [Viewer(Seat.WEST).name(seat) for seat in Seat] == ["North", "Partner", "South", "You"]
    assert [LEARNER.pair(side) for side in Side] == ["you and Partner", "West and East"]
    assert Viewer(None).tell_action(Seat.SOUTH, Card.parse("HQ")).startswith("South plays")
