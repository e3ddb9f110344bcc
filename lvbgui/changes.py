"""Reads and replaces the parts of a frozen struct by dotted path, such as "goals.0.wanted"."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from lvbgui.engine.validation import InputError

S = TypeVar("S")


def get(whole: object, path: str) -> Any:
    part: Any = whole
    for step in path.split("."):
        part = part[int(step)] if isinstance(part, tuple) else getattr(part, step)
    return part


def put(whole: S, values: Mapping[str, object]) -> S:
    """Give a copy with new values. Each struct on the way is rebuilt, and so checked, once.

    An InputError comes out with its field as a path from `whole`.
    """
    new: dict[str, object] = {}
    deeper: dict[str, dict[str, object]] = {}
    for path, value in values.items():
        step, _, rest = path.partition(".")
        if rest:
            deeper.setdefault(step, {})[rest] = value
        else:
            new[step] = value
    for step, inner in deeper.items():
        try:
            new[step] = put(new[step] if step in new else get(whole, step), inner)
        except InputError as error:
            error.field = f"{step}.{error.field}".rstrip(".")
            raise
    rebuilt: Any
    if isinstance(whole, msgspec.Struct):
        rebuilt = type(whole)(**msgspec.structs.asdict(whole) | new)
    else:
        assert isinstance(whole, tuple)
        rebuilt = tuple(new.get(str(index), item) for index, item in enumerate(whole))
    return rebuilt  # type: ignore[no-any-return]
