"""A still picture in words, for those who cannot see it."""

from collections.abc import Iterator

from vint.display.still.table import auction_in_words, player
from vint.engine import Card
from vint.engine.words import counted
from vint.table.blocks import Block
from vint.table.scene import Scene, ShownCard


def describe(scene: Scene) -> str:
    """Say all that the picture shows."""
    sentences = filter(None, _sentences(scene))
    return " ".join(each if each[-1] in ".?!" else f"{each}." for each in sentences)


def _sentences(scene: Scene) -> Iterator[str]:
    yield from (scene["title"], scene.get("subtitle", ""))
    yield from (f"{fact['label']}: {fact['value']}" for fact in scene.get("facts", []))
    yield from (f"{bar['label']}: {bar['value']} of {bar['goal']}" for bar in scene.get("bars", []))
    for seat in scene.get("seats", {}).values():
        held = [_card(card) for card in seat.get("cards", [])]
        if hidden := seat.get("hidden"):
            held.append(f"{counted(hidden, 'card')} face down")
        yield f"{seat['name']}: {', '.join(held)}" if held else ""
    if (auction := scene.get("auction")) and auction["calls"]:
        yield auction_in_words(auction["calls"])
    if (trick := scene.get("trick")) and trick["cards"]:
        plays = (f"{player(card.get('seat'))} {_card(card)}".strip() for card in trick["cards"])
        yield f"Trick: {', '.join(plays)}"
        yield f"Winner: {player(trick['winner'])}" if "winner" in trick else ""
    for block in scene.get("blocks", []):
        yield from _block(block)
    yield scene.get("prompt", "")
    if message := scene.get("message"):
        yield message["text"]


def _card(shown: ShownCard) -> str:
    note = shown.get("note") or shown.get("badge")
    return Card.parse(shown["card"]).label + (f" ({note})" if note else "")


def _block(block: Block) -> Iterator[str]:
    match block["type"]:
        case "heading" | "text" | "plot":
            yield block["text"]
        case "list":
            yield from block["items"]
        case "grid":
            yield from ("; ".join(filter(None, row)) for row in [block["head"], *block["rows"]])
        case "sheet":
            for line, entries in (("above", block["above"]), ("below", block["below"])):
                for entry in entries:
                    side = block["columns"][entry["column"]]
                    yield f"{side}, {line} the line: {entry['label']} {entry['points']}"
        case "links":
            yield from (link["title"] for link in block["links"])
