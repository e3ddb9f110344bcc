"""Caches whose entries take megabytes. They speed up the next edit of the same question."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_clearers: list[Callable[[], None]] = []


def large_cache(maxsize: int) -> Callable[[F], F]:
    """Make an `lru_cache` that `clear_large_caches` empties."""

    def decorate(function: F) -> F:
        cached = lru_cache(maxsize)(function)
        count_as_large(cached.cache_clear)
        return cast(F, cached)

    return decorate


def count_as_large(clear: Callable[[], None]) -> None:
    _clearers.append(clear)


def clear_large_caches() -> None:
    for clear in _clearers:
        clear()
