"""Finds and replaces the members of a tuple by their ids."""

from collections.abc import Iterable
from typing import Protocol, TypeVar


class HasId(Protocol):
    @property
    def id(self) -> object: ...


T = TypeVar("T", bound=HasId)


def find(items: Iterable[T], item_id: object) -> T | None:
    return next((item for item in items if item.id == item_id), None)


def with_item(items: tuple[T, ...], new: T) -> tuple[T, ...]:
    """Put `new` in place of the item with its id, or else at the end."""
    if find(items, new.id) is None:
        return (*items, new)
    return tuple(new if item.id == new.id else item for item in items)


def without_item(items: tuple[T, ...], item_id: object) -> tuple[T, ...]:
    return tuple(item for item in items if item.id != item_id)
