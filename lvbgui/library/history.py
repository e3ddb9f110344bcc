"""An account's pull history as the library keeps it: compact, and opened only when it is needed."""

import hashlib
import zlib
from collections.abc import Iterable

import msgspec
import numpy as np

from lvbgui.engine.gacha.luck.pulls import MAX_HISTORY, Detail, Item, Pulls
from lvbgui.engine.gacha.luck.scenario import Result
from lvbgui.engine.validation import Frozen, check_range, require

_NUMBER, _DETAIL = np.dtype("<i8"), np.dtype("<u8")


class Run(Frozen, frozen=True, kw_only=True):
    """Holds all that one file had of one pool, also what other runs have.

    `content` is the steps between times and then the item codes, deflated, and `details` the steps
    in each kind of detail, if there are any. `id` is a digest.
    """

    id: str
    pool: str
    items: tuple[Item, ...]
    content: bytes
    details: bytes = b""

    def __post_init__(self) -> None:
        whole = self.id == _digest(self.pool, self.items, self.content + self.details)
        require(whole, "content", "These pulls are damaged.")

    def unpacked(self) -> Pulls:
        steps, codes = np.frombuffer(zlib.decompress(self.content), _NUMBER).reshape(2, -1)
        details = np.frombuffer(self.details and zlib.decompress(self.details), _DETAIL)
        return Pulls(
            steps.cumsum(), codes, self.items, details.reshape(len(Detail), -1).cumsum(1).T
        )


def packed(pool: str, pulls: Pulls) -> Run:
    numbers = np.array([np.diff(pulls.times, prepend=0), pulls.codes], _NUMBER)
    content = zlib.compress(numbers.tobytes(), 3)
    steps = np.diff(pulls.details.T, prepend=np.uint64(0)).astype(_DETAIL)
    details = zlib.compress(steps.tobytes(), 1) if steps.any() else b""
    digest = _digest(pool, pulls.items, content + details)
    return Run(id=digest, pool=pool, items=pulls.items, content=content, details=details)


def _digest(pool: str, items: tuple[Item, ...], content: bytes) -> str:
    return hashlib.sha256(msgspec.json.encode((pool, items)) + content).hexdigest()[:16]


class Correction(Frozen, frozen=True, kw_only=True):
    """Holds the player's word on one hit. `id` is "pool/time/n", for the nth hit at that time."""

    id: str
    result: Result = ""
    pulls: int | None = None

    def __post_init__(self) -> None:
        check_range("pulls", self.pulls, 1, MAX_HISTORY, "The pulls that it took")


class History(Frozen, frozen=True, kw_only=True):
    """Holds the pulls of the account with this `id`. `uid` is its number in the game, if known.

    Times are on a clock `zone` hours ahead of UTC, if that is known. `ranked` has the items whose
    stars the player has supplied. With `from_the_start`, they say that no pull came before these.
    """

    id: str
    game: str
    uid: str = ""
    zone: int | None = None
    runs: tuple[Run, ...] = ()
    corrections: tuple[Correction, ...] = ()
    ranked: tuple[Item, ...] = ()
    from_the_start: bool = False

    @property
    def name(self) -> str:
        return "Pull history"

    def corrected(self, corrections: Iterable[Correction], ranked: Iterable[Item]) -> "History":
        """Add corrections and stars. One that says nothing takes an earlier one back."""
        by_hit = {each.id: each for each in (*self.corrections, *corrections)}
        by_item = {item.id: item for item in (*self.ranked, *ranked)}
        return msgspec.structs.replace(
            self,
            corrections=tuple(each for each in by_hit.values() if each.result or each.pulls),
            ranked=tuple(item for item in by_item.values() if item.stars),
        )
