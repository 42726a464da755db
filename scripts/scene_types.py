"""Write the scene's types for the front end, from the Python ones. `make bundle` runs this."""

import json
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from vint.table import blocks, scene

TARGET = Path(__file__).parents[1] / "frontend" / "table" / "js" / "scene.d.ts"

_HEAD = "// Written by scripts/scene_types.py from vint/table/scene.py and blocks.py."
_BY_TYPE = 'export type Blocks = { [Each in Block as Each["type"]]: Each };'
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_NAMED = {
    value: name
    for module in (blocks, scene)
    for name, value in vars(module).items()
    if name[0].isupper() and (is_typeddict(value) or get_origin(value) in (Literal, UnionType))
}


def declarations() -> str:
    """Give the text of ``scene.d.ts``."""
    return "\n\n".join([_HEAD, *map(_declaration, _NAMED), _BY_TYPE]) + "\n"


def _declaration(hint: Any) -> str:
    if is_typeddict(hint):
        return "\n".join([f"export interface {_NAMED[hint]} {{", *_fields(hint), "}"])
    return f"export type {_NAMED[hint]} = {_spelled_out(hint)};"


def _fields(hint: Any) -> Iterator[str]:
    for name, field in get_type_hints(hint).items():
        yield f"  {name}{'' if name in hint.__required_keys__ else '?'}: {_type(field)};"


def _type(hint: Any) -> str:
    return _PLAIN.get(hint) or _NAMED.get(hint) or _spelled_out(hint)


def _spelled_out(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(_type, parts))
    if origin is list:
        return f"Array<{_type(parts[0])}>"
    if origin is dict:
        return f"Record<string, {_type(parts[1])}>"
    raise TypeError(f"A scene travels as JSON, which has no {hint}.")


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
