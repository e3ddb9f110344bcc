"""Everything that the golfer enters."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.chance_table import CLASSIC, ChanceTable
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.player import MAX_HOLES, Player
from lvbgui.engine.validation import (
    Frozen,
    check_chance,
    check_name,
    check_range,
    require,
)

Format: TypeAlias = Literal["stroke", "match", "break_score", "points_target", "most_points"]
Pairing: TypeAlias = Literal["singles", "four_ball", "foursomes", "greensomes"]
Role: TypeAlias = Literal["me", "partner", "opponent", "opponent_partner"]
Ball: TypeAlias = tuple[Role, ...]
"""The golfers who play one ball."""

ROLES: tuple[Role, ...] = ("me", "partner", "opponent", "opponent_partner")
SCORE_FIELDS = dict(zip(ROLES, ("mine", "partner", "theirs", "their_partner"), strict=True))
"""Where a HoleScore has each golfer's score. A shared ball's is under its first golfer."""

_BALLS: dict[Pairing, tuple[Ball, ...]] = {
    "singles": (("me",), ("opponent",)),
    "four_ball": tuple((role,) for role in ROLES),
    "foursomes": (ROLES[:2], ROLES[2:]),
    "greensomes": (ROLES[:2], ROLES[2:]),
}

BEST_INDEX, WORST_INDEX = -10, 54
MAX_TYPED_SCORE = 20
MAX_STANDING = 600
USUAL_SPREAD = 0.2

# Stableford points for a net score of -4 or better, -3, ... +4 or worse.
BEST_NET = -4
STANDARD_POINTS = (6, 5, 4, 3, 2, 1, 0, 0, 0)
MODIFIED_POINTS = (8, 8, 5, 2, 0, -1, -3, -3, -3)


def _check_terms(allowance: float | None, strokes: dict[str, int | None]) -> None:
    """`strokes` are by field."""
    if allowance is not None:
        check_chance("allowance", allowance, "The allowance")
    for field, count in strokes.items():
        check_range(field, count, -72, 72, "The strokes received")


class Terms(Frozen, frozen=True, kw_only=True):
    """The allowance and the strokes that your side receives, where they are not the usual."""

    allowance: float | None = None
    strokes: int | None = None

    def __post_init__(self) -> None:
        _check_terms(self.allowance, {"strokes": self.strokes})


class FourBallTerms(Frozen, frozen=True, kw_only=True):
    """As Terms, with `strokes` for each of ROLES."""

    allowance: float | None = None
    strokes: tuple[int | None, ...] = (None,) * len(ROLES)

    def __post_init__(self) -> None:
        require(len(self.strokes) == len(ROLES), "strokes", "List the strokes of four golfers.")
        _check_terms(self.allowance, {f"strokes.{at}": n for at, n in enumerate(self.strokes)})


class Worth(Frozen, frozen=True, kw_only=True):
    win: float = 1.0
    draw: float = 0.0
    loss: float = -1.0

    def __post_init__(self) -> None:
        for result in ("win", "draw", "loss"):
            check_range(result, getattr(self, result), -100, 100, f"The worth of a {result}")
        require(self.win > self.loss, "win", "A win must be worth more than a loss.")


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
    partner: int | None = None
    their_partner: int | None = None

    def __post_init__(self) -> None:
        for field in SCORE_FIELDS.values():
            check_range(field, getattr(self, field), 1, MAX_TYPED_SCORE, "A score")

    def of(self, ball: Ball) -> int | None:
        strokes: int | None = getattr(self, SCORE_FIELDS[ball[0]])
        return strokes


class GolfScenario(Frozen, frozen=True, kw_only=True):
    """A round on `course`, or without one on identical par 4s that play as `table` says.

    `standing`, after `played` holes, is in the format's own terms: net strokes ahead, holes up,
    strokes over par or points. `playoff` lists the holes that extra holes go round; empty means
    the round's own, from its first. A `spread` above 0 assumes a steady and a bold way to play.

    `allowance` and `strokes` are for singles; each kind of pairs has its own. While it
    `follows_review`, the review's scores say where you are, in place of `played` and `standing`.
    """

    format: Format = "stroke"
    pairing: Pairing = "singles"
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
    partner: Golfer = Golfer(index=12.0)
    opponent_partner: Golfer = Golfer(index=22.6)
    net: bool = True
    allowance: float | None = None
    strokes: int | None = None
    four_ball: FourBallTerms = FourBallTerms()
    foursomes: Terms = Terms()
    greensomes: Terms = Terms()
    spread: float = 0.0
    shots: tuple[RiskyShot, ...] = ()
    overrides: tuple[Override, ...] = ()

    played: int = 0
    standing: int = 0
    review: tuple[HoleScore, ...] = ()
    follows_review: bool = False

    def __post_init__(self) -> None:
        check_range("holes", self.holes, 1, MAX_HOLES, "The number of holes")
        check_range("first_hole", self.first_hole, 1, MAX_HOLES, "The starting hole")
        check_range("score_to_break", self.score_to_break, 2, 900, "The score to break")
        check_range("points_target", self.points_target, -300, 600, "The points target")
        complete = len(self.points) == len(STANDARD_POINTS)
        require(complete, "points", "Give the points for each net score from -4 to +4.")
        for at, points in enumerate(self.points):
            check_range(f"points.{at}", points, -20, 20, "The points for a hole")
        _check_terms(self.allowance, {"strokes": self.strokes})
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
    def played_as(self) -> Pairing:
        """Pairs need a course, for their handicaps."""
        return self.pairing if self.course else "singles"

    @property
    def pairs(self) -> bool:
        return self.played_as != "singles"

    @property
    def is_four_ball(self) -> bool:
        return self.played_as == "four_ball"

    @property
    def shares_ball(self) -> bool:
        return self.played_as in ("foursomes", "greensomes")

    @property
    def balls(self) -> tuple[Ball, ...]:
        """Those in play: yours first, and your side's before the other's."""
        balls = _BALLS[self.played_as]
        return balls if self.versus else balls[: len(balls) // 2]

    @property
    def roles(self) -> tuple[Role, ...]:
        """Of the golfers in play."""
        return tuple(role for ball in self.balls for role in ball)

    @property
    def terms(self) -> Terms | FourBallTerms:
        if not self.pairs:
            return Terms(allowance=self.allowance, strokes=self.strokes)
        terms: Terms | FourBallTerms = getattr(self, self.pairing)
        return terms

    @property
    def numbers(self) -> tuple[int, ...]:
        """The hole numbers in order of play."""
        size = self.course.size if self.course else self.holes
        return tuple((self.first_hole - 1 + at) % size + 1 for at in range(self.holes))

    def golfer(self, role: str) -> Golfer:
        golfer: Golfer = getattr(self, role)
        return golfer

    def ball_tee(self, ball: Ball) -> Tee:
        """The tee whose pars and stroke indexes count for it: that of its first golfer."""
        return self.tee_of(self.golfer(ball[0]))

    def tee_of(self, golfer: Golfer) -> Tee:
        """The first, unless the golfer has chosen another on this course."""
        assert self.course
        chosen = {choice.tee for choice in golfer.tees if choice.id == self.course.id}
        return next((tee for tee in self.course.tees if tee.id in chosen), self.course.tees[0])
