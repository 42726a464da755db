"""Typed records to and from JSON values. Reading is strict: no value is converted to fit."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from vint.engine import NotationError
from vint.storage import messages

if TYPE_CHECKING:
    from cattrs import Converter

Fields = dict[str, Any]
"""JSON values that another format defines. They are stored as they are."""

Time = Annotated[int, "microseconds since 1970"]
LAST_TIME = 2**57  # in the year 6536

T = TypeVar("T")


def from_json(kind: type[T], data: object, what: str = messages.SAVE) -> T:
    """Make a dataclass, or any other type that cattrs knows, from JSON values.

    >>> from_json(dict[str, tuple[int, bool]], {"a": [1, True]})
    {'a': (1, True)}
    >>> from_json(list[int], [1, "2"], "list")
    Traceback (most recent call last):
    vint.engine.errors.NotationError: This list is damaged at $[1].
    """
    from cattrs import transform_error

    try:
        return _converter().structure(data, kind)
    except Exception as error:  # cattrs passes on whatever a hook or a constructor raises
        place = transform_error(error, format_exception=lambda *_: "")[0].removeprefix(" @ ")
        raise NotationError(messages.DAMAGED_AT.format(what=what, place=place)) from None


def to_json(record: object) -> Fields:
    """Give a dataclass as JSON values. Sets and mappings are sorted, and defaults are left out."""
    data: Fields = _converter().unstructure(record)
    return data


@cache
def _converter() -> Converter:
    from cattrs import Converter
    from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

    def keys(kind: Any) -> dict[str, Any]:
        """Give the fields that are stored under another key, which their metadata names."""
        own = fields(kind) if is_dataclass(kind) else ()
        return {each.name: override(rename=each.metadata["key"]) for each in own if each.metadata}

    converter = Converter(
        omit_if_default=True,
        unstruct_collection_overrides={
            frozenset: sorted,
            Mapping: lambda pairs: dict(sorted(pairs)),
        },
    )
    converter.register_structure_hook(bool, _only(bool))
    converter.register_structure_hook(int, _only(int))
    converter.register_structure_hook(str, lambda value, kind: kind(_only(str)(value, kind)))
    converter.register_structure_hook(bool | str, _only(bool, str))
    converter.register_structure_hook_func(lambda kind: kind == Time, _time)
    converter.register_structure_hook_func(lambda kind: kind == frozenset[str], _set_of_texts)
    converter.register_structure_hook_func(lambda kind: kind == Fields, _only(dict))
    converter.register_unstructure_hook_func(lambda kind: kind == Fields, lambda value: value)
    converter.register_structure_hook_factory(
        lambda kind: bool(keys(kind)),
        lambda kind: make_dict_structure_fn(kind, converter, **keys(kind)),
    )
    converter.register_unstructure_hook_factory(
        lambda kind: bool(keys(kind)),
        lambda kind: make_dict_unstructure_fn(
            kind, converter, _cattrs_omit_if_default=True, **keys(kind)
        ),
    )
    return converter


def _only(*kinds: type) -> Callable[[Any, object], Any]:
    def check(value: Any, _: object) -> Any:
        if type(value) not in kinds:
            raise TypeError(value)
        return value

    return check


def _set_of_texts(value: object, _: object) -> frozenset[str]:
    """Read a set from a list alone. cattrs would take a text for the set of its letters."""
    if type(value) is not list:
        raise TypeError(value)
    return frozenset(_converter().structure(value, list[str]))


def _time(value: object, _: object) -> int:
    if type(value) is not int or not 0 <= value <= LAST_TIME:
        raise ValueError(value)
    return value
