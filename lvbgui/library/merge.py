"""A three-way merge, so that neither of two windows, nor an undo, wipes the other's change."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from lvbgui.engine.validation import InputError

T = TypeVar("T")


def merge(base: T, ours: T, theirs: T) -> T:
    """`theirs`, with the change from `base` to `ours` made to it too.

    Structs merge field by field, and tuples of things with ids thing by thing. Where both sides
    changed one value, ours wins; but a deletion gives way to a change.
    """
    merged: T = _merge(base, ours, theirs)
    return merged


def _merge(base: Any, ours: Any, theirs: Any) -> Any:
    if ours == base:
        return theirs
    if theirs in (base, ours, None):
        return ours
    if ours is None:
        return theirs
    if isinstance(ours, Struct) and type(theirs) is type(ours):
        return _merge_fields(base, ours, theirs)
    if isinstance(ours, tuple) and all(hasattr(item, "id") for item in (*ours, *theirs)):
        return _merge_items(base or (), ours, theirs)
    return ours


def _merge_fields(base: Struct | None, ours: Struct, theirs: Struct) -> Struct:
    fields = {
        name: _merge(getattr(base, name, None), value, getattr(theirs, name))
        for name, value in asdict(ours).items()
    }
    try:
        return type(ours)(**fields)
    except InputError:  # each change is valid alone, but not the two together
        return ours


def _merge_items(*sides: tuple[Any, ...]) -> tuple[Any, ...]:
    base, ours, theirs = ({item.id: item for item in side} for side in sides)
    merged = (_merge(base.get(key), ours.get(key), theirs.get(key)) for key in theirs | ours)
    return tuple(item for item in merged if item is not None)
