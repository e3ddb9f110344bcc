"""A golfer's past rounds, kept by name."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from lvbgui.engine.validation import MAX_NAME, Frozen, check_name, check_range, require

MAX_HOLES = 72
MAX_STROKES = 999
MAX_ROUNDS = 10_000
PARS = range(3, 7)


class PastRound(Frozen, frozen=True, kw_only=True):
    """Gross strokes from hole 1 on, with 0 for a hole without a score."""

    label: str = ""
    strokes: tuple[int, ...]

    def __post_init__(self) -> None:
        require(len(self.label) <= MAX_NAME, "label", f"A label has up to {MAX_NAME} characters.")
        check_range("strokes", len(self.strokes), 1, MAX_HOLES, "The number of holes")
        for extreme in min(self.strokes), max(self.strokes):
            check_range("strokes", extreme, 0, MAX_STROKES, "A score")


class Record(Frozen, frozen=True, kw_only=True):
    """The rounds played from one tee of one course, with the card as it was then.

    A par or a stroke index of 0 is one that the card did not give.
    """

    course: str
    pars: tuple[int, ...]
    stroke_indexes: tuple[int, ...]
    rating: float | None = None
    slope: int | None = None
    rounds: tuple[PastRound, ...]

    def __post_init__(self) -> None:
        holes = len(self.pars)
        check_name("course", self.course)
        check_range("pars", holes, 1, MAX_HOLES, "The number of holes")
        require(set(self.pars) <= {0, *PARS}, "pars", "A par must be from 3 to 6.")
        require(
            len(self.stroke_indexes) == holes
            and all(0 <= index <= MAX_HOLES for index in self.stroke_indexes),
            "stroke_indexes",
            f"Each hole needs a stroke index, of at most {MAX_HOLES}.",
        )
        check_range("rating", self.rating, 20, 90, "A course rating")
        check_range("slope", self.slope, 55, 155, "A slope")
        require(
            all(len(played.strokes) <= holes for played in self.rounds),
            "rounds",
            "A round has more holes than its course.",
        )


class Player(Frozen, frozen=True, kw_only=True):
    name: str
    records: tuple[Record, ...] = ()

    def __post_init__(self) -> None:
        check_name("name", self.name)
        require(
            max(self.round_count, len(self.records)) <= MAX_ROUNDS,
            "records",
            f"A player can keep up to {MAX_ROUNDS:,} rounds.",
        )

    @property
    def round_count(self) -> int:
        return sum(len(record.rounds) for record in self.records)

    @property
    def rounds(self) -> Counter[PastRound]:
        return Counter(played for record in self.records for played in record.rounds)

    def adding(self, records: Iterable[Record]) -> "Player":
        """The player with these rounds too.

        Each new round takes the place of one kept round with its label and strokes. So a file
        read twice counts once, twin rounds in one file count twice, and rounds that were filed
        under the wrong course move when they are read again.
        """
        records = tuple(records)
        arriving = Counter(played for record in records for played in record.rounds)
        by_card: dict[Record, list[PastRound]] = {}
        for record in self.records:
            kept = by_card.setdefault(replace(record, rounds=()), [])
            for played in record.rounds:
                arriving[played] -= 1
                if arriving[played] < 0:
                    kept.append(played)
        for record in records:
            by_card.setdefault(replace(record, rounds=()), []).extend(record.rounds)
        merged = (replace(card, rounds=tuple(rounds)) for card, rounds in by_card.items() if rounds)
        return Player(name=self.name, records=tuple(merged))

    def with_courses_renamed(self, names: Mapping[str, str]) -> "Player":
        records = (replace(r, course=names.get(r.course, r.course)) for r in self.records)
        return Player(name=self.name, records=tuple(records))
