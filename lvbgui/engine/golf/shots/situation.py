"""What a golfer asks about one hole."""

from lvbgui.engine.golf.model.sketch import Point
from lvbgui.engine.validation import Frozen, check_range

MAX_TAKEN = 9


class Situation(Frozen, frozen=True, kw_only=True):
    """Puts the ball on the tee, or at `ball` after `taken` strokes.

    The golfer's own idea for the shot is the id of a `club`, an `aim`, or both. They play for the
    best chance of `target` over par or better, or without one for the lowest average.
    """

    ball: Point | None = None
    taken: int = 1
    club: str | None = None
    aim: Point | None = None
    target: int | None = None

    def __post_init__(self) -> None:
        check_range("taken", self.taken, 1, MAX_TAKEN, "The strokes taken so far")
        check_range("target", self.target, -2, 4, "The score to par")
