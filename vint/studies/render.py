"""What lies on the baize during a study, whether it is being played or only watched."""

from collections.abc import Mapping, Sequence

from vint.engine import Card, Position, Seat, Side, Trick, tally
from vint.studies import Study
from vint.table.scene import Mark, Scene
from vint.table.scene_parts import open_seats, shown_trick, trump_fact


def study_title(study: Study) -> str:
    """Name a study, with its number if it has one."""
    return f"Study {study.number}: {study.title}" if study.number else study.title


def look_back(study: Study, position: Position, card: Card, mark: Mark, *, subtitle: str) -> Scene:
    """Lay out an earlier position again, with one card marked, for words to be read against."""
    seats = open_seats(position, marks={card: mark})
    return {
        "title": study_title(study),
        "subtitle": subtitle,
        "facts": [trump_fact(position.trump)],
        "seats": {name: {**seat, "turn": False} for name, seat in seats.items()},
        "trick": shown_trick(position.table),
    }


def cloth(
    study: Study,
    position: Position,
    tricks: Sequence[Trick],
    *,
    gathering: bool = False,
    playing: bool = False,
    marks: Mapping[Card, Mark] | None = None,
) -> Scene:
    """Show four open hands and the way to the target. If ``gathering``, the last trick stays."""
    picking = Seat.SOUTH if playing and not gathering else None
    scene: Scene = {
        "title": study_title(study),
        "subtitle": study.goal,
        "facts": [trump_fact(position.trump)],
        "bars": [
            {
                "label": "Tricks for your side",
                "side": Side.NS,
                "value": tally(tricks)[Side.NS],
                "goal": study.target,
            }
        ],
        "seats": open_seats(position, playing=picking, marks=marks),
        "trick": shown_trick(tricks[-1] if gathering else position.table),
    }
    if tricks:
        scene["last_trick"] = shown_trick(tricks[-1])
    return scene
