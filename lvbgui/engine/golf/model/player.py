"""A golfer's past rounds."""

import datetime
from collections import Counter
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, WORST_SCORE, Course, check_slope
from lvbgui.engine.validation import MAX_NAME, Frozen, check_name, check_range, require

MAX_HOLES = 72
MAX_STROKES = 999
MAX_ROUNDS = 10_000
PARS = range(3, 7)
# Golfers pick up once a hole is lost: for most of them, at about this many over par.
PICKED_UP_SCORE = 3


class Round(Frozen, frozen=True, kw_only=True):
    """Gross strokes from hole 1 on, with 0 for a hole without a score.

    `picked_up` has the numbers of those among them that were begun and not finished. `label` is
    what its score file called it, such as "3 May 2026, round 2". `handicap` is the day's playing
    handicap, if that is known. `typed` marks one that the golfer typed or corrected.
    """

    id: str
    date: datetime.date | None = None
    label: str = ""
    strokes: tuple[int, ...]
    picked_up: tuple[int, ...] = ()
    handicap: int | None = None
    typed: bool = False

    def __post_init__(self) -> None:
        require(len(self.label) <= MAX_NAME, "label", f"A label has up to {MAX_NAME} characters.")
        check_range("strokes", len(self.strokes), 1, MAX_HOLES, "The number of holes")
        for extreme in min(self.strokes), max(self.strokes):
            check_range("strokes", extreme, 0, MAX_STROKES, "A score")
        for number in self.picked_up:
            unscored = 1 <= number <= len(self.strokes) and not self.strokes[number - 1]
            require(unscored, "picked_up", "A hole that was picked up has no score.")
        check_range("handicap", self.handicap, -20, 99, "A playing handicap")

    @property
    def holes_played(self) -> int:
        return len(self.strokes) - self.strokes.count(0) + len(self.picked_up)

    @property
    def gross(self) -> int | None:
        """The total of the first eighteen holes, if each has a score."""
        first = self.strokes[:18]
        return sum(first) if len(first) == 18 and all(first) else None

    @property
    def scores(self) -> tuple[tuple[int, int], ...]:
        """Each hole that has a score, with it: the same however far `strokes` runs on."""
        return tuple((number, taken) for number, taken in enumerate(self.strokes, 1) if taken)

    def padded(self, holes: int) -> tuple[int, ...]:
        return self.strokes + (0,) * (holes - len(self.strokes))


class Record(Frozen, frozen=True, kw_only=True):
    """The rounds played from one tee of one course, with the card as it was then.

    A par or a stroke index of 0 is one that the card did not give. `course` and `tee` are ids,
    or empty if known only by name. `counts` has, for each hole and each of SCORES, the
    plays that are known without their rounds, and `totals` has each gross score of the full
    eighteens among those, with how often it came.
    """

    course: str = ""
    course_name: str
    tee: str = ""
    tee_name: str = ""
    pars: tuple[int, ...]
    stroke_indexes: tuple[int, ...]
    rating: float | None = None
    slope: int | None = None
    rounds: tuple[Round, ...] = ()
    counts: tuple[tuple[int, ...], ...] = ()
    totals: tuple[tuple[int, int], ...] = ()

    def __post_init__(self) -> None:
        holes = len(self.pars)
        check_name("course_name", self.course_name)
        check_range("pars", holes, 1, MAX_HOLES, "The number of holes")
        require(set(self.pars) <= {0, *PARS}, "pars", "A par must be from 3 to 6.")
        require(
            len(self.stroke_indexes) == holes
            and all(0 <= index <= MAX_HOLES for index in self.stroke_indexes),
            "stroke_indexes",
            f"Each hole needs a stroke index, of at most {MAX_HOLES}.",
        )
        check_range("rating", self.rating, 20, 90, "A course rating")
        check_slope(self.slope)
        require(
            all(len(played.strokes) <= holes for played in self.rounds),
            "rounds",
            "A round has more holes than its course.",
        )
        require(
            len(self.counts) in (0, holes)
            and all(len(row) == len(SCORES) for row in self.counts)
            and all(0 <= min(row) <= max(row) < 10**9 for row in self.counts),
            "counts",
            "Each hole needs a count of each score.",
        )
        positive = all(0 < min(pair) <= max(pair) < 10**9 for pair in self.totals)
        require(positive, "totals", "A total and its count must be above 0.")

    @property
    def card(self) -> "Record":
        """This record without its rounds."""
        return replace(self, rounds=())

    @property
    def id(self) -> "Record":
        """A player has one record for each card, so lookups and merges go by that."""
        return self.card

    def is_on(self, course: Course) -> bool:
        if self.course:
            return self.course in (course.id, course.copied_from)
        return self.course_name.casefold() == course.name.casefold()


class Player(Frozen, frozen=True, kw_only=True):
    """A named golfer. Where an answer needs no more, each record is only its `summary`."""

    id: str
    name: str
    records: tuple[Record, ...] = ()

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_range("records", len(self.records), 0, MAX_ROUNDS, "The number of courses")


@lru_cache(maxsize=1024)
def summary(record: Record) -> Record:
    """With its rounds reduced to counts, which is all that an answer needs."""
    counts = tuple(map(tuple, score_counts(record).tolist()))
    totals = Counter(dict(record.totals))
    totals.update(played.gross for played in record.rounds if played.gross)
    return replace(record, rounds=(), counts=counts, totals=tuple(sorted(totals.items())))


def score_counts(record: Record) -> Ints:
    """(holes, SCORES). A very high score counts as the worst that the model has."""
    size = len(record.pars)
    padded = [played.padded(size) for played in record.rounds]
    strokes, pars = np.array(padded, dtype=np.int64).reshape(-1, size), np.array(record.pars)
    for row, played in zip(strokes, record.rounds, strict=True):
        for number in played.picked_up:
            row[number - 1] = pars[number - 1] + PICKED_UP_SCORE
    rounds, holes = np.nonzero(strokes * pars)
    scores = (strokes[rounds, holes] - pars[holes]).clip(BEST_SCORE, WORST_SCORE)
    counts = np.array(record.counts or np.zeros((size, len(SCORES))), dtype=np.int64)
    np.add.at(counts, (holes, scores - BEST_SCORE), 1)
    return counts
