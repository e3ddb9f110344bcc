"""Everything that the golfer enters."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from lvbgui.engine.golf.chance_table import CLASSIC, ChanceTable
from lvbgui.engine.golf.course import Course, Tee
from lvbgui.engine.golf.players import MAX_HOLES, Player
from lvbgui.engine.holes.game import Game
from lvbgui.engine.validation import (
    Frozen,
    check_chance,
    check_name,
    check_range,
    require,
)

Format: TypeAlias = Literal["stroke", "match", "break_score", "points_target", "most_points"]

MAX_STANDING = 600
USUAL_SPREAD = 0.2

# Stableford points for a net score of -4 or better, -3, ... +4 or worse.
BEST_NET = -4
STANDARD_POINTS = (6, 5, 4, 3, 2, 1, 0, 0, 0)
MODIFIED_POINTS = (8, 8, 5, 2, 0, -1, -3, -3, -3)


class TeeChoice(Frozen, frozen=True, kw_only=True):
    """The tee that a golfer plays on the course with this `id`."""

    id: str
    tee: str


def check_index(index: float | None) -> None:
    in_range = index is None or -10 <= index <= 54
    require(in_range, "index", "A handicap index must be from +10 to 54.")


class Golfer(Frozen, frozen=True, kw_only=True):
    """One side. A plus handicap is a negative `index`."""

    index: float | None = None
    tees: tuple[TeeChoice, ...] = ()
    player: Player | None = None
    game: Game = Game()

    def __post_init__(self) -> None:
        check_index(self.index)

    def playing(self, course: Course, tee: Tee) -> "Golfer":
        others = (choice for choice in self.tees if choice.id != course.id)
        return replace(self, tees=(*others, TeeChoice(id=course.id, tee=tee.id)))


class Worth(Frozen, frozen=True, kw_only=True):
    win: float = 1.0
    draw: float = 0.0
    loss: float = -1.0

    def __post_init__(self) -> None:
        for result in ("win", "draw", "loss"):
            check_range(result, getattr(self, result), -100, 100, f"The worth of a {result}")
        require(self.win > self.loss, "win", "A win must be worth more than a loss.")


class RiskyShot(Frozen, frozen=True, kw_only=True):
    """`gain` and `cost` are average strokes, against playing the hole without the shot.

    `safe` names that way of playing it. Only a shot from a format 1 document `replaces_bold`.
    """

    hole: int
    name: str = "Go for the green"
    safe: str | None = None
    success: float = 0.6
    gain: float = 0.7
    cost: float = 1.0
    replaces_bold: bool = False

    def __post_init__(self) -> None:
        check_range("hole", self.hole, 1, MAX_HOLES, "The hole")
        check_name("name", self.name)
        if self.safe is not None:
            check_name("safe", self.safe)
        check_chance("success", self.success, "The chance that it comes off")
        check_range("gain", self.gain, 0, 2, "The strokes gained")
        check_range("cost", self.cost, 0, 4, "The strokes lost")

    @property
    def id(self) -> int:
        """A hole has one at most."""
        return self.hole


class Override(Frozen, frozen=True, kw_only=True):
    """One hole's own chances and, if given, the strokes that you receive on it."""

    hole: int
    table: ChanceTable
    strokes: int | None = None

    def __post_init__(self) -> None:
        check_range("hole", self.hole, 1, MAX_HOLES, "The hole")
        check_range("strokes", self.strokes, -9, 9, "The strokes on one hole")

    @property
    def id(self) -> int:
        """A hole has one at most."""
        return self.hole


class HoleScore(Frozen, frozen=True, kw_only=True):
    """Gross strokes taken on a hole of the round under review."""

    mine: int | None = None
    theirs: int | None = None

    def __post_init__(self) -> None:
        check_range("mine", self.mine, 1, 20, "A score")
        check_range("theirs", self.theirs, 1, 20, "A score")


class GolfScenario(Frozen, frozen=True, kw_only=True):
    """A round on `course`, or without one on identical par 4s that play as `table` says.

    `standing`, after `played` holes, is in the format's own terms: net strokes ahead, holes up,
    strokes over par or points. `playoff` lists the holes that extra holes go round; empty means
    the round's own, from its first. A `spread` above 0 assumes a steady and a bold way to play.
    """

    format: Format = "stroke"
    holes: int = 18
    extra_holes: bool = False
    playoff: tuple[int, ...] = ()
    worth: Worth = Worth()
    score_to_break: int = 85
    points_target: int = 36
    points: tuple[int, ...] = STANDARD_POINTS

    table: ChanceTable = CLASSIC
    course: Course | None = None
    first_hole: int = 1
    me: Golfer = Golfer(index=18.4)
    opponent: Golfer = Golfer(index=9.4)
    net: bool = True
    allowance: float | None = None
    strokes: int | None = None
    spread: float = 0.0
    shots: tuple[RiskyShot, ...] = ()
    overrides: tuple[Override, ...] = ()

    played: int = 0
    standing: int = 0
    review: tuple[HoleScore, ...] = ()

    def __post_init__(self) -> None:
        check_range("holes", self.holes, 1, MAX_HOLES, "The number of holes")
        check_range("first_hole", self.first_hole, 1, MAX_HOLES, "The starting hole")
        check_range("score_to_break", self.score_to_break, 2, 900, "The score to break")
        check_range("points_target", self.points_target, -300, 600, "The points target")
        complete = len(self.points) == len(STANDARD_POINTS)
        require(complete, "points", "Give the points for each net score from -4 to +4.")
        for at, points in enumerate(self.points):
            check_range(f"points.{at}", points, -20, 20, "The points for a hole")
        if self.allowance is not None:
            check_chance("allowance", self.allowance, "The allowance")
        check_range("strokes", self.strokes, -72, 72, "The strokes received")
        require(0 <= self.spread <= 0.5, "spread", "The difference must be from 0% to 50%.")
        require(0 <= self.played < MAX_HOLES, "played", "The next hole must be in the round.")
        check_range("standing", self.standing, -MAX_STANDING, MAX_STANDING, "The score so far")
        for field in ("playoff", "shots", "overrides", "review"):
            check_range(field, len(getattr(self, field)), 0, MAX_HOLES, "The number of holes")
        for field in ("shots", "overrides"):
            holes = [entry.hole for entry in getattr(self, field)]
            for at, hole in enumerate(holes):
                require(holes.index(hole) == at, f"{field}.{at}.hole", f"Hole {hole} is taken.")

    @property
    def versus(self) -> bool:
        return self.format in ("stroke", "match")

    @property
    def stableford(self) -> bool:
        return self.format in ("points_target", "most_points")

    @property
    def numbers(self) -> tuple[int, ...]:
        """The hole numbers in order of play."""
        size = self.course.size if self.course else self.holes
        return tuple((self.first_hole - 1 + at) % size + 1 for at in range(self.holes))

    def tee_of(self, golfer: Golfer) -> Tee:
        """The first, unless the golfer has chosen another on this course."""
        assert self.course
        chosen = {choice.tee for choice in golfer.tees if choice.id == self.course.id}
        return next((tee for tee in self.course.tees if tee.id in chosen), self.course.tees[0])
