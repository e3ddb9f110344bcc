"""What was read, as the courses and records that the library keeps."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from lvbgui.engine.golf.model.course import MAX_TEES, Course, Hole, Tee
from lvbgui.engine.golf.model.player import Record, Round
from lvbgui.engine.golf.season.cards import eighteen_of
from lvbgui.engine.validation import MAX_NAME, InputError, require
from lvbgui.ids import id_from
from lvbgui.importers.scores.dates import date_in
from lvbgui.importers.scores.reading import FoundCourse, FoundRound, FoundTee

_UNITS: dict[str, Literal["yards", "metres"]] = {"yards": "yards", "metres": "metres"}
_USUAL_LENGTHS = {3: 165, 4: 370, 5: 505, 6: 620}


def course_from(found: FoundCourse, course_id: str, name: str, first: FoundTee) -> Course:
    """With `first` as its first tee, and each other tee that is complete. Raises InputError."""
    tees = [_tee_from(first)]
    for other in found.tees[: MAX_TEES * 2]:
        if other is not first and other.pars.keys() == first.pars.keys() and is_complete(other):
            tees.append(_tee_from(other))
    unit = _UNITS.get(first.unit)
    return Course(id=course_id, name=name, unit=unit, tees=tuple(tees[:MAX_TEES]))


def is_complete(found: FoundTee) -> bool:
    try:
        _tee_from(found)
    except InputError:
        return False
    return True


def _tee_from(found: FoundTee) -> Tee:
    pars = found.pars
    require(pars, "", "This tee has no pars.")
    size = 9 if max(pars) <= 9 else 18
    numbers = range(10, 19) if min(pars) == 10 else range(1, size + 1)
    require(max(pars) <= 18, "", f"This card has {max(pars)} holes, and a course has 9 or 18.")
    for number in numbers:
        require(number in pars, "", f"Hole {number} has no par.")
    indexes = indexes_of(found) or _guessed_indexes(found)
    for number in numbers:
        require(number in indexes, "", f"Hole {number} has no stroke index.")
    holes = tuple(
        Hole(par=pars[n], stroke_index=indexes[n], length=found.lengths.get(n)) for n in numbers
    )
    # A nine is often printed with the rating for going round it twice.
    twice = len(holes) == 9 and found.rating is not None and found.rating > 45
    rating = found.rating / 2 if twice and found.rating else found.rating
    name = found.name[:MAX_NAME] or "Main"
    return Tee(id=id_from(found.name), name=name, holes=holes, rating=rating, slope=found.slope)


def indexes_of(found: FoundTee) -> dict[int, int]:
    """Two nines that are each indexed 1 to 9 combine as usual: odd in front, even behind."""
    indexes = found.stroke_indexes
    nines = (sorted(indexes.get(hole, 0) for hole in range(at, at + 9)) for at in (1, 10))
    if all(nine == list(range(1, 10)) for nine in nines):
        return {hole: 2 * index - (hole <= 9) for hole, index in indexes.items()}
    return indexes


def _guessed_indexes(found: FoundTee) -> dict[int, int]:
    """Longest for its par first, with the odd numbers on the front nine as on most cards."""

    def shortness(hole: int) -> float:
        usual = _USUAL_LENGTHS[found.pars[hole]]
        return usual / found.lengths.get(hole, usual)

    nines = [[hole for hole in found.pars if (hole > 9) == back] for back in (False, True)]
    return {
        hole: 2 * rank + first
        for first, nine in enumerate(nines, 1)
        for rank, hole in enumerate(sorted(nine, key=shortness))
    }


class Venue(NamedTuple):
    """Where rounds were played. `course` is an id, if the course is known; `tee` has whatever
    the file lacks of their card.
    """

    name: str
    course: str = ""
    tee: Tee | None = None


def records_from(
    rounds: Sequence[FoundRound], placed: Callable[[FoundRound], Venue], day_first: bool | None
) -> list[Record]:
    """`placed` is asked about one round from each tee. The rounds have no ids yet."""
    by_tee: dict[FoundTee, list[FoundRound]] = {}
    for played in rounds:
        by_tee.setdefault(played.tee, []).append(played)
    return [_record(played, tee, placed(played[0]), day_first) for tee, played in by_tee.items()]


def _record(
    rounds: list[FoundRound], found: FoundTee, place: Venue, day_first: bool | None
) -> Record:
    known = place.tee
    pars, indexes = found.pars, indexes_of(found)
    if known:
        known_pars, known_indexes = (dict(enumerate(row, 1)) for row in eighteen_of(known))
        pars = known_pars | pars
        # The indexes of only nine holes would leave the others without any.
        indexes = indexes if len(indexes) >= len(known.holes) == 18 else known_indexes
    numbers = range(1, max([*pars, *map(_last_hole, rounds)]) + 1)
    rated = known if known and found.rating is None else found
    own = known if known and found.name.casefold() in ("", known.name.casefold()) else None
    return Record(
        course=place.course,
        course_name=place.name[:MAX_NAME],
        tee=own.id if own else "",
        tee_name=own.name if own else found.name[:MAX_NAME],
        pars=tuple(pars.get(number, 0) for number in numbers),
        stroke_indexes=tuple(indexes.get(number, 0) for number in numbers),
        rating=rated.rating,
        slope=found.slope or rated.slope,
        rounds=tuple(
            Round(
                id="",
                date=played.day or date_in(played.label, day_first),
                label=played.label[:MAX_NAME],
                strokes=tuple(played.strokes.get(n, 0) for n in range(1, _last_hole(played) + 1)),
                picked_up=played.picked_up,
            )
            for played in rounds
        ),
    )


def _last_hole(played: FoundRound) -> int:
    """With the gaps, so that a round has one id however they are taken."""
    return max(*played.strokes, *played.picked_up, *played.gaps, 1)
