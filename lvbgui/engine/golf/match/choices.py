"""What a golfer chooses about a round: how it is played, and what holds on one course only."""

from typing import Literal, TypeAlias

from lvbgui.engine.golf.model.chance_table import CLASSIC, ChanceTable
from lvbgui.engine.golf.model.course import MAX_HOLES, RiskyShot
from lvbgui.engine.golf.model.round import check_strokes
from lvbgui.engine.golf.model.scoring import STANDARD_POINTS
from lvbgui.engine.validation import Frozen, check_chance, check_range, require

Format: TypeAlias = Literal["stroke", "match", "break_score", "points_target", "most_points"]
Pairing: TypeAlias = Literal["singles", "four_ball", "foursomes", "greensomes"]
Role: TypeAlias = Literal["me", "partner", "opponent", "opponent_partner"]
Ball: TypeAlias = tuple[Role, ...]
"""The golfers who play one ball."""

ROLES: tuple[Role, ...] = ("me", "partner", "opponent", "opponent_partner")
MAX_STANDING = 600


def _check_terms(allowance: float | None, strokes: dict[str, int | None]) -> None:
    """Check an allowance, and the strokes that each named field holds."""
    if allowance is not None:
        check_chance("allowance", allowance, "The allowance")
    for field, count in strokes.items():
        check_range(field, count, -72, 72, "The strokes received")


class Terms(Frozen, frozen=True, kw_only=True):
    """Holds the allowance and the strokes that your side receives, where they are not the usual."""

    allowance: float | None = None
    strokes: int | None = None

    def __post_init__(self) -> None:
        _check_terms(self.allowance, {"strokes": self.strokes})


class FourBallTerms(Frozen, frozen=True, kw_only=True):
    """Holds the same as Terms, with `strokes` for each of ROLES."""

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


class GolfChoices(Frozen, frozen=True, kw_only=True):
    """Says how a round is played and scored, on any course. Each pairing has terms of its own.

    Without a course, every hole is a par 4 that plays as `table` says. On a course, a match can be
    a `nassau`: it then has 18 holes, no extra ones and the usual `worth`.
    """

    format: Format = "stroke"
    nassau: bool = False
    pairing: Pairing = "singles"
    holes: int = 18
    extra_holes: bool = False
    worth: Worth = Worth()
    score_to_break: int = 85
    points_target: int = 36
    points: tuple[int, ...] = STANDARD_POINTS
    table: ChanceTable = CLASSIC
    net: bool = True
    singles: Terms = Terms()
    four_ball: FourBallTerms = FourBallTerms()
    foursomes: Terms = Terms()
    greensomes: Terms = Terms()

    def __post_init__(self) -> None:
        check_range("holes", self.holes, 1, MAX_HOLES, "The number of holes")
        check_range("score_to_break", self.score_to_break, 2, 900, "The score to break")
        check_range("points_target", self.points_target, -300, 600, "The points target")
        complete = len(self.points) == len(STANDARD_POINTS)
        require(complete, "points", "Give the points for each net score from -4 to +4.")
        for at, points in enumerate(self.points):
            check_range(f"points.{at}", points, -20, 20, "The points for a hole")

    @property
    def versus(self) -> bool:
        return self.format in ("stroke", "match")

    @property
    def stableford(self) -> bool:
        return self.format in ("points_target", "most_points")


class Override(Frozen, frozen=True, kw_only=True):
    """Holds one hole's typed chances and, if given, the strokes that you receive on it."""

    hole: int
    table: ChanceTable
    strokes: int | None = None

    def __post_init__(self) -> None:
        check_range("hole", self.hole, 1, MAX_HOLES, "The hole")
        check_range("strokes", self.strokes, -9, 9, "The strokes on one hole")


class Review(Frozen, frozen=True, kw_only=True):
    """Holds each ball's gross strokes by hole of the card, as Round.strokes does.

    A second time round the course follows the first. Holes beyond a tuple's end have no score.
    The two sides are the shared balls of foursomes and greensomes.
    """

    me: tuple[int, ...] = ()
    partner: tuple[int, ...] = ()
    opponent: tuple[int, ...] = ()
    opponent_partner: tuple[int, ...] = ()
    our_side: tuple[int, ...] = ()
    their_side: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        for field in self.__struct_fields__:
            check_range(field, len(getattr(self, field)), 0, MAX_HOLES, "The number of holes")
            check_strokes(field, getattr(self, field))

    @staticmethod
    def field_of(ball: Ball) -> str:
        return ball[0] if len(ball) == 1 else "our_side" if "me" in ball else "their_side"

    def of(self, ball: Ball) -> tuple[int, ...]:
        strokes: tuple[int, ...] = getattr(self, self.field_of(ball))
        return strokes


class CourseChoices(Frozen, frozen=True, kw_only=True):
    """Holds what is asked about the course with this `id`, which is empty in the classic game.

    `playoff` lists the holes that extra holes go round; empty means the round's own. `shots` are
    for the classic game, as a course has its own. `standing`, after `played` holes, is in the terms
    of `standing_format`: net strokes ahead, holes up, strokes over par or points. While it
    `follows_review`, the review's scores say where you are instead. On the back nine of a Nassau,
    `at_turn` is what the lead was after nine holes.
    """

    id: str = ""
    first_hole: int = 1
    playoff: tuple[int, ...] = ()
    shots: tuple[RiskyShot, ...] = ()
    overrides: tuple[Override, ...] = ()
    played: int = 0
    standing: int = 0
    at_turn: int = 0
    standing_format: Format = "stroke"
    review: Review = Review()
    follows_review: bool = False

    def __post_init__(self) -> None:
        check_range("first_hole", self.first_hole, 1, MAX_HOLES, "The starting hole")
        require(0 <= self.played < MAX_HOLES, "played", "The next hole must be in the round.")
        check_range("standing", self.standing, -MAX_STANDING, MAX_STANDING, "The score so far")
        check_range("at_turn", self.at_turn, -9, 9, "The lead at the turn")
        check_range("playoff", len(self.playoff), 0, MAX_HOLES, "The number of holes")
        for field in ("shots", "overrides"):
            holes = [entry.hole for entry in getattr(self, field)]
            for at, hole in enumerate(holes):
                require(holes.index(hole) == at, f"{field}.{at}.hole", f"Hole {hole} is taken.")
