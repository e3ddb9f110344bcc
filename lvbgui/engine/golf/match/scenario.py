"""All that the solver needs to know about a round."""

from lvbgui.engine.golf.match.choices import (
    ROLES,
    Ball,
    FourBallTerms,
    GolfChoices,
    Override,
    Pairing,
    Review,
    Role,
    Terms,
)
from lvbgui.engine.golf.model.course import Course, RiskyShot, Tee, Unit
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import NO_SCORE
from lvbgui.engine.golf.model.wind import Wind

_BALLS: dict[Pairing, tuple[Ball, ...]] = {
    "singles": (("me",), ("opponent",)),
    "four_ball": tuple((role,) for role in ROLES),
    "foursomes": (ROLES[:2], ROLES[2:]),
    "greensomes": (ROLES[:2], ROLES[2:]),
}


class GolfScenario(GolfChoices, frozen=True, kw_only=True):
    """Joins the choices to a course, to what CourseChoices says of it, and to the golfers.

    On a course, each golfer in play has an index. Lengths are shown in `unit`.
    """

    course: Course | None = None
    unit: Unit = "yards"
    wind: Wind = Wind()
    me: Player = Player()
    partner: Player = Player()
    opponent: Player = Player()
    opponent_partner: Player = Player()

    first_hole: int = 1
    playoff: tuple[int, ...] = ()
    shots: tuple[RiskyShot, ...] = ()
    overrides: tuple[Override, ...] = ()
    played: int = 0
    standing: int = 0
    at_turn: int = 0
    review: Review = Review()
    follows_review: bool = False

    @property
    def played_as(self) -> Pairing:
        """Give the pairing, or singles without a course: pairs need handicaps."""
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
    def past_turn(self) -> bool:
        """Say whether the front nine of a Nassau has been played."""
        return self.nassau and self.played >= self.holes // 2

    @property
    def leads_at_turn(self) -> range:
        """Give the leads at the turn that can have led to this position on the back nine."""
        turn = self.holes // 2
        since = self.played - turn
        return range(max(self.standing - since, -turn), min(self.standing + since, turn) + 1)

    @property
    def balls(self) -> tuple[Ball, ...]:
        """List the balls in play: yours first, and your side's before the other's."""
        balls = _BALLS[self.played_as]
        return balls if self.versus else balls[: len(balls) // 2]

    @property
    def roles(self) -> tuple[Role, ...]:
        """List the roles of the golfers in play."""
        return tuple(role for ball in self.balls for role in ball)

    @property
    def terms(self) -> Terms | FourBallTerms:
        terms: Terms | FourBallTerms = getattr(self, self.played_as)
        return terms

    @property
    def size(self) -> int:
        """Count the holes of the card."""
        return self.course.size if self.course else self.holes

    @property
    def numbers(self) -> tuple[int, ...]:
        """List the hole numbers in order of play."""
        first, size = self.first_hole - 1, self.size
        return tuple([at % size + 1 for at in range(first, first + self.holes)])

    @property
    def places(self) -> tuple[int, ...]:
        """List where a review holds each hole, in order of play."""
        size = self.size
        return tuple(number - 1 + at // size * size for at, number in enumerate(self.numbers))

    @property
    def shots_in_play(self) -> tuple[RiskyShot, ...]:
        return tuple(shot for shot in self.shots if shot.hole in self.numbers)

    @property
    def overrides_in_play(self) -> tuple[Override, ...]:
        return tuple(override for override in self.overrides if override.hole in self.numbers)

    @property
    def untyped_numbers(self) -> set[int]:
        """Give the holes of the round that have no table of their own."""
        return {*self.numbers} - {override.hole for override in self.overrides}

    @property
    def uses_sketches(self) -> bool:
        """Tell whether the course's sketches count. Each bears on every hole without a table."""
        return bool(self.course and self.course.sketches and self.untyped_numbers)

    @property
    def shots_path(self) -> str:
        """Give the path at which the risky shots are edited."""
        return "course.shots" if self.course else "shots"

    def scores_of(self, ball: Ball) -> tuple[int, ...]:
        """Give a ball's strokes from the review, in order of play."""
        if not (strokes := self.review.of(ball)):
            return (NO_SCORE,) * self.holes
        return tuple(strokes[at] if at < len(strokes) else NO_SCORE for at in self.places)

    def player(self, role: Role) -> Player:
        player: Player = getattr(self, role)
        return player

    def index_of(self, role: Role) -> float:
        index = self.player(role).index
        assert index is not None
        return index

    def tee_of(self, role: Role) -> Tee:
        """Give a golfer's tee. A shared ball has the pars and stroke indexes of its first's."""
        assert self.course
        return self.player(role).tee_on(self.course)
