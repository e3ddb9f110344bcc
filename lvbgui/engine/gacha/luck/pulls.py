"""One pool's pulls as arrays, and the union of two lists that may overlap.

Ids cannot match pulls between files, since some tools invent them, and nor can items, since a
ten-pull repeats them. So the unit is the *moment*: all the pulls that share one time.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from lvbgui.engine.arrays import Bools, Ints
from lvbgui.engine.validation import Frozen

MAX_HISTORY = 500_000
TOP = 5
LOWER = 4
UNRANKED = 0
HOUR = 3600
_TEN_PULL = 10
_SAMPLE = 2_000


class Item(Frozen, frozen=True, array_like=True):
    """`id` is the game's number for it, or its name where that is unknown."""

    id: str
    name: str
    stars: int


class Detail(IntEnum):
    """Names what a file may say of a pull besides its time and item. Each is 0 where it does not.

    `ID` and `BANNER` are the game's numbers. `RESULT` indexes `RESULTS`. `TOOK` is a hit's pulls.
    """

    ID = 0
    BANNER = 1
    RESULT = 2
    TOOK = 3


@dataclass(frozen=True, eq=False)
class Pulls:
    """Oldest first. `times` are seconds since 1970 on the server's clock; `codes` index `items`.

    `details` has a row for each pull and a column for each `Detail`.
    """

    times: Ints
    codes: Ints
    items: tuple[Item, ...]
    details: NDArray[np.uint64] = field(default_factory=lambda: np.zeros(0, np.uint64))

    def __post_init__(self) -> None:
        if not self.details.size:
            object.__setattr__(self, "details", np.zeros((len(self), len(Detail)), np.uint64))

    def __len__(self) -> int:
        return len(self.times)

    @property
    def stars(self) -> Ints:
        return np.array([item.stars for item in self.items], dtype=np.int64)[self.codes]

    def shifted(self, hours: int) -> "Pulls":
        return replace(self, times=self.times + hours * HOUR)

    def only(self, rows: Ints | Bools) -> "Pulls":
        return Pulls(self.times[rows], self.codes[rows], self.items, self.details[rows])

    def count_at(self, times: Ints) -> Ints:
        return np.searchsorted(self.times, times, "right") - np.searchsorted(self.times, times)

    def ids_at(self, time: int) -> list[str]:
        return [self.items[code].id for code in self.codes[self.times == time]]


NO_PULLS = Pulls(np.zeros(0, np.int64), np.zeros(0, np.int64), ())


def union(old: Pulls, new: Pulls) -> Pulls:
    """Each moment comes from the list that knows more of it, or else from `new`.

    Its details come from both.
    """
    if not (len(old) and len(new)):
        return old if len(old) else new
    if new.times[-1] == old.times[0] and new.times[0] < old.times[-1]:
        old, new = new, old
    keep_old = _knowledge(old, old.times) > _knowledge(new, old.times)
    keep_new = _knowledge(new, new.times) >= _knowledge(old, new.times)
    if (cut := int(old.times[-1])) == new.times[0] and old.times[0] < new.times[-1]:
        repeated = _overlap(old.ids_at(cut), new.ids_at(cut))
        if repeated is not None:
            keep_old[old.times == cut] = keep_new[new.times == cut] = True
            keep_new[:repeated] = False
    times = np.concatenate((old.times[keep_old], new.times[keep_new]))
    codes = np.concatenate((old.codes[keep_old], new.codes[keep_new] + len(old.items)))
    details = np.concatenate((old.details[keep_old], new.details[keep_new]))
    both = Pulls(times, codes, old.items + new.items, details).only(times.argsort(kind="stable"))
    return _with_details(_with_details(both, new), old)


def includes(whole: Pulls, part: Pulls) -> bool:
    """Whether `part` can add nothing to `whole`."""
    knows_all = (_knowledge(whole, part.times) >= _knowledge(part, part.times)).all()
    if not knows_all or len(both := union(whole, part)) > len(whole):
        return False
    return bool(np.count_nonzero(both.details) <= np.count_nonzero(whole.details))


def clock_difference(old: Pulls, new: Pulls) -> int | None:
    """The hours to add to `new` so that it shares its pulls with `old`. None if it shares none.

    Tools disagree about time zones, so each is tried. A few equal seconds can be chance, and so
    most of the moments in the span that both cover must agree.
    """
    moments = np.unique(new.times)
    if not len(old):
        return None
    for hours in sorted(range(-26, 27), key=abs):
        times = moments + hours * HOUR
        times = times[(times >= old.times[0]) & (times <= old.times[-1])]
        others = np.searchsorted(old.times, new.times[[0, -1]] + hours * HOUR + [0, 1])
        step = len(times) // _SAMPLE + 1
        shared = times[::step][old.count_at(times[::step]) > 0]
        if len(shared) < (3 if hours else 1):
            continue
        spanned = min(len(times), len(np.unique(old.times[slice(*others)])))
        probes = [int(time) for time in shared[:: len(shared) // 20 + 1]]
        alike = sum(bool({*old.ids_at(t)} & {*new.ids_at(t - hours * HOUR)}) for t in probes)
        if 2 * len(shared) * step > spanned and 4 * alike >= 3 * len(probes):
            return hours
    return None


def _with_details(pulls: Pulls, other: Pulls) -> Pulls:
    """Fill in the details that `other` has of the pulls at the same places in a moment."""
    rows = np.flatnonzero(pulls.count_at(pulls.times) == other.count_at(pulls.times))
    times = pulls.times[rows]
    twins = rows - np.searchsorted(pulls.times, times) + np.searchsorted(other.times, times)
    # By stars, since a new item may have only an id in one list, and only a name in the other.
    same = pulls.stars[rows] == other.stars[twins]
    rows, twins, details = rows[same], twins[same], pulls.details.copy()
    details[rows] = np.where(details[rows], details[rows], other.details[twins])
    return replace(pulls, details=details)


def _knowledge(pulls: Pulls, times: Ints) -> Ints:
    """Orders lists by their pulls at each time, and then by whether they can rank them all."""
    unranked: Bools = np.isin(times, pulls.times[pulls.stars == UNRANKED])
    return 2 * pulls.count_at(times) - unranked


def _overlap(first: list[str], last: list[str]) -> int | None:
    """Where one list ends and the next begins inside a ten-pull, the pulls that both have of it.

    None if these are not two different parts of one.
    """
    if first == last or max(len(first), len(last)) >= _TEN_PULL or len(first) + len(last) == 2:
        return None
    least = max(len(first) + len(last) - _TEN_PULL, 0)
    sizes = range(least, min(len(first), len(last)) + 1)
    fitting = [size for size in sizes if first[len(first) - size :] == last[:size]]
    if (to_make_ten := len(first) + len(last) - _TEN_PULL) in fitting:
        return to_make_ten
    nested = Counter(first) <= Counter(last) or Counter(last) <= Counter(first)
    return None if nested else max(fitting, default=None)
