"""How a row of the benchmark is timed."""

import gc
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np


class Result(NamedTuple):
    """Seconds for each side, and our peak memory where the row limits it."""

    ours: float
    baseline: float
    megabytes: float | None = None


class Row(NamedTuple):
    """With `at_most` the ratio is ours / baseline. With `at_least` or no target, the inverse."""

    measure: Callable[[], Result]
    at_most: float | None = None
    at_least: float | None = None
    megabytes: float | None = None


def caches_in(*packages):
    """Every lru_cache and CachedTask among the functions and classes of these packages."""
    for name, module in list(sys.modules.items()):
        if f"{name}.".startswith(tuple(f"{package}." for package in packages)):
            for member in list(vars(module).values()):
                inner = vars(member).values() if isinstance(member, type) else ()
                for candidate in (member, *inner):
                    if hasattr(type(candidate), "cache_clear"):
                        yield candidate


def race(ours, baseline, rounds=7, clear=None, keep=()):
    """The best time of each side, interleaved. `clear` empties other caches; `keep` spares ours."""
    best = [np.inf, np.inf]
    ours()  # so that what it imports on first use has its caches cleared too
    # Found once: the search through all modules would also flush the processor's caches.
    caches = [c for c in caches_in("lvbgui", "GGanalysis", "quantecon") if c not in keep]
    for _ in range(rounds):
        for side, work in enumerate((ours, baseline)):
            for cache in caches:
                cache.cache_clear()
            if clear:
                clear()
            gc.disable()
            start = time.perf_counter()
            work()
            best[side] = min(best[side], time.perf_counter() - start)
            gc.enable()
    return Result(*best)


def race_unit(ours, rounds=7, keep=()):
    """Against one numpy.convolve of 1,000 by 91 doubles."""
    long, short = np.random.default_rng(0).random(1000), np.random.default_rng(1).random(91)
    result = race(ours, lambda: [np.convolve(long, short) for _ in range(100)], rounds, keep=keep)
    return result._replace(baseline=result.baseline / 100)
