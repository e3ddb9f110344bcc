"""A hole as a map gives it: a centre line and outlines.

A vertex is two distances in yards from the end of the line, which is on the green. The first runs
the way from the tee to the green as the crow flies, and the second to the right of that. So a hole
is the same however its map was turned.
"""

from typing import Literal, TypeAlias

from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import Frozen, check_range, require

MAX_OUTLINES = 300
MAX_VERTICES = 20_000
MAX_LINE_VERTICES = 50
MAX_REACH = 2_000
MAP_CREDIT = "Map © OpenStreetMap contributors, ODbL"
"""Goes wherever a map's outlines are shown, printed or shared."""

Vertices: TypeAlias = tuple[tuple[float, float], ...]
Trouble: TypeAlias = Literal["water", "sand", "pot", "gorse", "low_trees", "trees", "out"]
OutlineKind: TypeAlias = Literal["tee", "fairway", "green"] | Trouble
Stakes: TypeAlias = Literal["red", "yellow"]


def check_detail(fits: bool) -> None:
    """Refuse a hole that has too many outlines or points, by the caller's count."""
    points = numeral(MAX_VERTICES)
    message = f"A hole can have up to {MAX_OUTLINES} outlines, with {points} points in all."
    require(fits, "outlines", message)


def _check_reach(field: str, vertices: Vertices) -> None:
    near = all(abs(along) <= MAX_REACH >= abs(right) for along, right in vertices)
    require(near, field, f"A hole's map must stay within {numeral(MAX_REACH)} yards of its green.")


class Outline(Frozen, frozen=True, kw_only=True):
    """Describes a patch of ground. Its `rings` fill even-odd, so an inner one is an island."""

    kind: OutlineKind
    rings: tuple[Vertices, ...]
    stakes: Stakes = "red"

    def __post_init__(self) -> None:
        closed = self.rings and all(len(ring) >= 3 for ring in self.rings)
        require(closed, "rings", "An outline needs three points or more.")
        for ring in self.rings:
            _check_reach("rings", ring)


class HoleMap(Frozen, frozen=True, kw_only=True):
    """Holds a hole's `line` from tee to green, and its outlines, of which later cover earlier.

    It gives no advice until the golfer has `confirmed` its sides, since few maps have the trees.
    Once they have `corrected` its outlines, another import leaves it alone.
    Its `credit` is there to be in every file that has the outlines.
    """

    line: Vertices
    outlines: tuple[Outline, ...] = ()
    confirmed: bool = False
    corrected: bool = False
    credit: str = f"{MAP_CREDIT}: openstreetmap.org/copyright"

    def __post_init__(self) -> None:
        check_range("line", len(self.line), 2, MAX_LINE_VERTICES, "The points of a hole's line")
        _check_reach("line", self.line)
        require(len(set(self.line)) > 1, "line", "A hole's line must have some length.")
        vertices = sum(len(ring) for outline in self.outlines for ring in outline.rings)
        within = len(self.outlines) <= MAX_OUTLINES and vertices <= MAX_VERTICES
        check_detail(within)
