"""The card table in a still picture: the garden, the four seats, and the trick or the auction."""

from collections.abc import Iterator
from html import escape
from urllib.parse import quote

from vint.display import messages
from vint.display.still.canvas import GOLD, GREEN, PAPER, WIDTH, Canvas, measure
from vint.engine import Card, Seat
from vint.messages import nouns
from vint.table.scene import Scene, ShownCall, ShownCard, ShownSeat
from vint.viewer import LEARNER
from vint.words import counted

_MIDDLE = WIDTH / 2
_CARD_WIDTH, _CARD_HEIGHT = 36, 50
_ROW, _PLATE, _CALL = 56, 22, 18
_SIDE_ROOM, _END_ROOM = 152, 440
_TRICK_PLACES = {"N": (0, -27), "E": (42, 0), "S": (0, 27), "W": (-42, 0)}
_MARKS = {"right": "✓", "wrong": "✗", "winner": "★", "hint": "?", "focus": "•"}
_COLUMNS = "WNES"


def card_table_html(scene: Scene) -> str:
    """Draw the table as an image, with all that lies on it told in words too."""
    source = "data:image/svg+xml," + quote(_draw(scene), safe=" '=/:;,()", errors="replace")
    alt = escape(" ".join(_sentences(scene)).strip())
    return f'<img src="{source}" alt="{alt}" width="{WIDTH}" style="max-width:100%;margin:0">'


def _sentences(scene: Scene) -> Iterator[str]:
    for seat in scene["seats"].values():
        held = [_card_in_words(card) for card in seat.get("cards", [])]
        if hidden := seat.get("hidden"):
            held.append(messages.FACE_DOWN.format(cards=counted(hidden, nouns.CARD)))
        if held:
            yield f"{seat['name']}: {', '.join(held)}."
    if (auction := scene.get("auction")) and auction.get("open"):
        yield auction_in_words(scene)
    if (trick := scene.get("trick")) and trick["cards"]:
        plays = (f"{_name(each.get('seat'))} {_card_in_words(each)}" for each in trick["cards"])
        yield messages.TRICK.format(plays=", ".join(map(str.strip, plays)))
        if "winner" in trick:
            yield messages.WINNER.format(player=_name(trick["winner"]))


def _card_in_words(shown: ShownCard) -> str:
    note = shown.get("note") or shown.get("badge")
    return Card.parse(shown["card"]).label + (f" ({note})" if note else "")


def _draw(scene: Scene) -> str:
    """Draw the table, no taller than what lies on it."""
    canvas = Canvas()
    seats = scene["seats"]
    auction, trick = scene.get("auction"), scene.get("trick")
    calls = auction["calls"] if auction else []
    played = trick["cards"] if trick else []
    bidding = bool(auction and auction.get("open") and not played)
    centre = 112 if played else _auction_height(calls) if bidding else 0
    heights = {seat: _height(seat, seats.get(seat)) for seat in "NESW"}
    across = max(centre, heights["W"], heights["E"])
    height = heights["N"] + across + heights["S"] + 62
    _draw_garden(canvas, height)

    y = 42 + heights["N"]
    places = {
        "N": (_MIDDLE, 42),
        "W": (118, y + (across - heights["W"]) / 2),
        "E": (WIDTH - 118, y + (across - heights["E"]) / 2),
        "S": (_MIDDLE, y + across),
    }
    for seat, place in places.items():
        if seat in seats:
            _draw_seat(canvas, seat, seats[seat], *place)
    for order, shown in enumerate(played):
        seat = shown.get("seat", _COLUMNS[order % 4])
        right, down = _TRICK_PLACES[seat]
        won = trick is not None and trick.get("winner") == seat
        x = _MIDDLE + right - _CARD_WIDTH / 2
        marked: ShownCard = {**shown, "mark": "winner"} if won else shown
        _draw_card(canvas, marked, x, y + across / 2 + down - _CARD_HEIGHT / 2)
    if bidding:
        _draw_auction(canvas, calls, y + (across - centre) / 2)
    return canvas.svg(height)


def auction_in_words(scene: Scene) -> str:
    """Tell a scene's auction, with the passes at its end counted instead of listed."""
    calls = scene["auction"]["calls"]
    last = max((index + 1 for index, call in enumerate(calls) if call["call"] != "pass"), default=0)
    if len(calls) - last < 3:
        last = len(calls)
    told = [f"{_name(call.get('seat'))} {call['text']}".strip() for call in calls[:last]]
    if last < len(calls):
        told.append(messages.PASSES.format(count=len(calls) - last))
    return messages.AUCTION.format(calls=", ".join(told)) if told else ""


def _name(seat: str | None) -> str:
    return LEARNER.name(Seat(seat)) if seat else ""


def _draw_garden(canvas: Canvas, height: float) -> None:
    # A thick dashed curve reads as a palm frond, and takes few bytes.
    fronds = "M0 70Q20 20 80 14M0 70Q0 30 22 0M0 70Q40 44 70 70M0 70Q26 80 24 130"
    canvas.define(
        "palm",
        f"<path d='{fronds}' stroke-width='17' stroke-dasharray='2 2'/><path d='{fronds}'/>",
    )
    canvas.add(
        "<g fill='none'>"
        f"<path d='M0 0H{WIDTH}V{height:.0f}H0' fill='#c3d9e4'/>"
        f"<path d='M0 36{'a37 32 0 0 1 75 0' * 8}H0' stroke='#fff' stroke-width='3'/>"
        "<g stroke='#44805c' stroke-width='2'><use href='#palm'/>"
        f"<use href='#palm' transform='matrix(-1 0 0 1 {WIDTH} 0)'/></g>"
        f"<rect x='28' y='30' width='{WIDTH - 56}' height='{height - 38:.0f}' rx='40' "
        f"fill='{GREEN}' stroke='#6b4226' stroke-width='6'/></g>"
    )


def _rows(seat: str, cards: list[ShownCard]) -> list[list[ShownCard]]:
    """Split a long hand at the side of the table in two, between suits where that will fit."""
    if seat in "NS" or len(cards) <= 7:
        return [cards] if cards else []
    breaks = [
        index
        for index in range(max(1, len(cards) - 8), min(9, len(cards)))
        if cards[index]["card"][0] != cards[index - 1]["card"][0]
    ]
    half = (len(cards) + 1) // 2
    split = min(breaks, key=lambda index: abs(index - half), default=half)
    return [cards[:split], cards[split:]]


def _height(seat: str, shown: ShownSeat | None) -> int:
    if shown is None:
        return 0
    return _PLATE + _ROW * len(_rows(seat, shown.get("cards", []))) + 36 * bool(shown.get("hidden"))


def _draw_seat(canvas: Canvas, seat: str, shown: ShownSeat, x: float, y: float) -> None:
    room = _END_ROOM if seat in "NS" else _SIDE_ROOM
    words = [shown["name"], *shown.get("tags", []), shown.get("says", "")]
    name = " · ".join(filter(None, words))
    if mark := shown.get("mark"):
        name += f" {_MARKS[mark]}"
    if shown.get("turn"):
        width = min(room, measure(name, 13, bold=True)) + 16
        canvas.box(x - width / 2, y, width, 18, GOLD, radius=9)
    style = "b" if shown.get("turn") else "b w"
    canvas.text(x, y + 14, name, size=13, style=style, align=0.5, room=room)
    y += _PLATE
    for row in _rows(seat, shown.get("cards", [])):
        step = min(_CARD_WIDTH + 3, (room - _CARD_WIDTH) // max(1, len(row) - 1))
        if step < _CARD_WIDTH - 3:  # show the corner alone, not half of the pip beside it
            step = min(step, _CARD_WIDTH // 2)
        left = x - (step * (len(row) - 1) + _CARD_WIDTH) // 2
        for index, card in enumerate(row):
            _draw_card(canvas, card, left + index * step, y)
        y += _ROW
    if hidden := shown.get("hidden", 0):
        width = 8 * hidden + 12
        left = x - width / 2
        edges = "v28m8-28" * (hidden - 1)
        canvas.add(
            f"<path d='M{left:.0f} {y:.0f}h{width}v28h-{width}zm8 0{edges}' "
            f"fill='#7d1c30' stroke='{PAPER}' stroke-width='1.5'/>"
        )


def _draw_card(canvas: Canvas, shown: ShownCard, x: float, y: float) -> None:
    card = Card.parse(shown["card"])
    suit = str(card.suit)
    canvas.define(
        suit.lower(),
        f"<rect width='{_CARD_WIDTH}' height='{_CARD_HEIGHT}' rx='4' fill='{PAPER}' "
        f"stroke='#8d8672'/>{canvas.sign(suit, 9, 26, 13)}{canvas.sign(suit, 26, 39, 15)}",
    )
    canvas.use(suit.lower(), x, y)
    left = x + (1 if card.index == "10" else 4)
    canvas.text(left, y + 16, card.index, style="b r" if suit in "DH" else "b")
    mark = shown.get("mark")
    if note := shown.get("badge") or (mark and _MARKS[mark]):
        canvas.box(x + 1, y + 36, 16, 16, GOLD, radius=8)
        canvas.text(x + 8, y + 48, note, size=11, style="b", align=0.5, room=15)


def _first_column(calls: list[ShownCall]) -> int:
    return _COLUMNS.index(calls[0].get("seat", "W")) if calls else 0


def _auction_height(calls: list[ShownCall]) -> int:
    return _CALL * (1 + max(1, -(-(_first_column(calls) + len(calls)) // 4))) + 20


def _draw_auction(canvas: Canvas, calls: list[ShownCall], y: float) -> None:
    canvas.box(_MIDDLE - 100, y + 4, 200, _auction_height(calls) - 12, PAPER, radius=6)
    cells = [(_name(seat), "q") for seat in _COLUMNS] + [("", "")] * _first_column(calls)
    cells += [(call["text"], "" if call["call"] == "pass" else "b") for call in calls]
    for index, (text, style) in enumerate(cells):
        row, column = divmod(index, 4)
        x = _MIDDLE + (column - 1.5) * 48
        canvas.text(x, y + 21 + row * _CALL, text, style=style, align=0.5)
