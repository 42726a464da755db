"""Specs: the plain values, from a data file or a generator, that set out a question."""

from collections.abc import Callable, Mapping, Sequence
from inspect import Parameter, signature
from typing import TypeAlias, TypeVar, get_origin

from vint.engine import Card, Hand, NotationError
from vint.engine.notation import quote
from vint.exercises.messages import faults
from vint.words import either, listed

Value: TypeAlias = "str | int | Sequence[int] | Spec"
Spec: TypeAlias = Mapping[str, Value]
T = TypeVar("T")


def build(maker: Callable[..., T], spec: Spec) -> T:
    """Call a function with a spec's values."""
    check(maker, spec)
    return maker(**spec)


def check(maker: Callable[..., object], spec: Spec) -> None:
    """Refuse a spec whose values do not suit a function's parameters."""
    parameters = signature(maker, eval_str=True).parameters
    for key, value in spec.items():
        if key not in parameters:
            raise NotationError(
                faults.UNKNOWN_KEY.format(given=quote(key), keys=listed(parameters))
            )
        wanted = parameters[key].annotation
        wanted = {Sequence: list, Mapping: dict}.get(get_origin(wanted), wanted)
        if not isinstance(value, wanted):
            name = faults.TYPE_NAMES.get(wanted, faults.WHOLE_NUMBER)
            raise NotationError(faults.WRONG_VALUE.format(key=key, wanted=name, given=quote(value)))
    required = (key for key, each in parameters.items() if each.default is Parameter.empty)
    if missing := [key for key in required if key not in spec]:
        raise NotationError(faults.MISSING_KEYS.format(keys=listed(missing)))


def inner(spec: Spec, key: str) -> Spec:
    """Give a table inside a spec that `check` has passed."""
    table = spec[key]
    assert isinstance(table, Mapping)
    return table


def one_of(word: str, choices: Mapping[str, T], *, what: str) -> T:
    """Look up a word that must be one of a few."""
    if word not in choices:
        raise NotationError(
            faults.WRONG_VALUE.format(key=what, wanted=either(choices), given=quote(word))
        )
    return choices[word]


def read_cards(*texts: str) -> list[tuple[Card, ...]]:
    """Read rows of cards, such as "A♠ 10♥". No card may come twice among them."""
    rows = [tuple(map(Card.parse, text.split())) for text in texts]
    cards = [card for row in rows for card in row]
    for card in cards:
        if cards.count(card) > 1:
            raise NotationError(faults.CARD_TWICE.format(card=card.name))
    return rows


def read_hand(text: str) -> Hand:
    """Read a whole hand, in PBN."""
    if len(hand := Hand.parse(text)) != 13:
        raise NotationError(faults.NOT_THIRTEEN_CARDS.format(hand=hand, count=len(hand)))
    return hand


def read_pair(values: Sequence[int], *, what: str) -> tuple[int, int]:
    """Read a figure for each side."""
    match values:
        case [int(ours), int(theirs)] if min(ours, theirs) >= 0:
            return ours, theirs
    raise NotationError(faults.NOT_A_PAIR.format(key=what, given=quote(values)))
