"""A golfer: their index, their bag and their record."""

from msgspec.structs import replace

from lvbgui.engine.by_id import find, with_item
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import PARS, SCORES, Course, Tee
from lvbgui.engine.golf.model.round import Round, RoundTrace
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import Frozen, check_name, require

MAX_ROUNDS = 10_000
BEST_INDEX, WORST_INDEX = -10, 54
_SHOT_INDEXES: tuple[int, ...] = (*range(BEST_INDEX, -5, 2), *range(-3, WORST_INDEX, 2))


def shot_index(index: float) -> float:
    """Round an index to one that holes are solved for, so that a small change solves none.

    That moves a drive by a few yards at most. The level of scoring follows the exact index.
    """
    return min(_SHOT_INDEXES, key=lambda each: abs(each - index))


class TeeChoice(Frozen, frozen=True, kw_only=True):
    """Names the tee that a golfer plays on the course with this `id`."""

    id: str
    tee: str


class Fit(Frozen, frozen=True, kw_only=True):
    """Holds how well a golfer plays, as fitted from all their rounds, without any of the rounds.

    `likelihoods` are the logarithms of how well each of `shifts` explains their recent scores, and
    `overall` is the shift of all their scores. `shape` has a factor on the model's chance of each
    of SCORES, for each of PARS.
    """

    shifts: tuple[float, ...]
    likelihoods: tuple[float, ...]
    overall: float
    shape: tuple[tuple[float, ...], ...]

    def __post_init__(self) -> None:
        require(
            0 < len(self.shifts) == len(self.likelihoods) < 1000
            and all(abs(shift) <= 10 for shift in (*self.shifts, self.overall))
            and all(-1e12 < likelihood <= 0 for likelihood in self.likelihoods)
            and [len(row) for row in self.shape] == [len(SCORES)] * len(PARS)
            and all(1e-20 < factor < 1e20 for row in self.shape for factor in row),
            "",
            "The fitted chances are damaged.",
        )


class Tally(Frozen, frozen=True, kw_only=True):
    """Counts scores from one tee without their rounds, as a shared file does.

    `counts` has a row for each hole and a column for each of SCORES. `totals` has each gross score
    of the full eighteens among them, with how often it came. A `fit` stands for all of the golfer's
    play, until they have rounds or another tally.
    """

    course: str = ""
    course_name: str
    tee: Tee
    counts: tuple[tuple[float, ...], ...]
    totals: tuple[tuple[int, int], ...] = ()
    fit: Fit | None = None

    def __post_init__(self) -> None:
        require(
            len(self.counts) == len(self.tee.holes)
            and all(len(row) == len(SCORES) for row in self.counts)
            and all(0 <= count < 10**9 for row in self.counts for count in row),
            "counts",
            "Each hole needs a count of each score.",
        )
        positive = all(0 < min(pair) <= max(pair) < 10**9 for pair in self.totals)
        require(positive, "totals", "A total and its count must be above 0.")


class Player(Frozen, frozen=True, kw_only=True):
    """Holds all that is known of one golfer.

    A plus handicap is a negative `index`. A guest, who is only in one question, has no `id`.
    `deleted` keeps an import from bringing rounds back.
    """

    id: str = ""
    name: str = ""
    index: float | None = None
    tees: tuple[TeeChoice, ...] = ()
    bag: Bag = Bag()
    rounds: tuple[Round, ...] = ()
    tallies: tuple[Tally, ...] = ()
    deleted: tuple[RoundTrace, ...] = ()

    def __post_init__(self) -> None:
        if self.id or self.name:
            check_name("name", self.name)
        in_range = self.index is None or BEST_INDEX <= self.index <= WORST_INDEX
        require(in_range, "index", "A handicap index must be from +10 to 54.")
        fits = max(len(self.rounds), len(self.tallies)) <= MAX_ROUNDS
        require(fits, "rounds", f"A player can keep up to {numeral(MAX_ROUNDS)} rounds.")

    def tee_on(self, course: Course) -> Tee:
        """Give the tee that they chose on this course, or else its first."""
        choice = find(self.tees, course.id)
        return find(course.tees, choice and choice.tee) or course.tees[0]

    def playing(self, course: Course, tee: Tee) -> "Player":
        return replace(self, tees=with_item(self.tees, TeeChoice(id=course.id, tee=tee.id)))
