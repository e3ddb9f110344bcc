"""An edit of a frozen scenario, whether it comes from a field, a link or a chart."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

import msgspec

from lvbgui.engine.validation import InputError

S = TypeVar("S")

Change: TypeAlias = Mapping[str, object] | Callable[[Any], Any]
"""New values by dotted path, as in {"goals.0.copies": 3}, or a function of the scenario."""


def apply(scenario: S, change: Change) -> S:
    changed: S = change(scenario) if callable(change) else put(scenario, change)
    return changed


def put_at(path: str) -> Callable[[S, object], S]:
    """For an input whose own path is only an address."""
    return lambda scenario, value: put(scenario, {path: value})


def get(scenario: object, path: str) -> Any:
    part: Any = scenario
    for step in path.split("."):
        part = part[int(step)] if isinstance(part, tuple) else getattr(part, step)
    return part


def put(whole: S, values: Mapping[str, object]) -> S:
    """Each struct on the way is rebuilt, and so checked, once, with all of its new values.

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
