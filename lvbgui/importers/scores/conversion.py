"""What was read, as the courses and rounds that the library keeps."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.engine.golf.model.course import MAX_TEES, PER_YARD, Course, Hole, Nine, Tee, Unit
from lvbgui.engine.golf.model.handicap import HIGHEST_NINE_HOLE_RATING, guessed_indexes
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP, Round
from lvbgui.engine.golf.model.scoring import card_for_total, card_of
from lvbgui.engine.validation import MAX_NAME, InputError, require
from lvbgui.ids import id_from
from lvbgui.importers.scores.dates import date_in
from lvbgui.importers.scores.found import FoundCourse, FoundRound, FoundTee

_UNITS: dict[str, Unit] = {"yards": "yards", "metres": "metres"}


def stated_unit(found: FoundTee) -> Unit | None:
    return _UNITS.get(found.unit)


def course_from(
    found: FoundCourse, course_id: str, name: str, first: FoundTee, unit: Unit
) -> Course:
    """Make a course of `first`, whose lengths are in `unit`, and of each other complete tee.

    Raises InputError.
    """
    tees = [_tee_from(first)]
    for other in found.tees[: MAX_TEES * 2]:
        if other is not first and other.pars.keys() == first.pars.keys() and is_complete(other):
            tees.append(converted(_tee_from(other), stated_unit(other) or unit, unit))
    return Course(id=course_id, name=name, unit=unit, tees=tuple(tees[:MAX_TEES]))


def converted(tee: Tee, was: Unit, unit: Unit) -> Tee:
    """Give a tee with its lengths in another unit."""
    scale = PER_YARD[unit] / PER_YARD[was]
    holes = (replace(h, length=h.length and round(h.length * scale)) for h in tee.holes)
    return replace(tee, holes=tuple(holes))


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
    indexes = indexes_of(found) or guessed_indexes(pars, found.lengths)
    for number in numbers:
        require(number in indexes, "", f"Hole {number} has no stroke index.")
    holes = tuple(
        Hole(par=pars[n], stroke_index=indexes[n], length=found.lengths.get(n)) for n in numbers
    )
    # A nine is often printed with the rating for going round it twice.
    twice = len(holes) == 9 and (found.rating or 0) > HIGHEST_NINE_HOLE_RATING
    rating = found.rating / 2 if twice and found.rating else found.rating
    name = found.name[:MAX_NAME] or "Main"
    tee = Tee(id=id_from(found.name), name=name, holes=holes, rating=rating, slope=found.slope)
    tee.check_whole("tee")
    return tee


def indexes_of(found: FoundTee) -> dict[int, int]:
    """Give the stroke indexes. Two nines indexed 1 to 9 become odd in front and even behind."""
    indexes = found.stroke_indexes
    nines = (sorted(indexes.get(hole, 0) for hole in range(at, at + 9)) for at in (1, 10))
    if all(nine == list(range(1, 10)) for nine in nines):
        return {hole: 2 * index - (hole <= 9) for hole, index in indexes.items()}
    return indexes


class Venue(NamedTuple):
    """Says where rounds were played. `course` is an id, if the course is known; `tee` has whatever
    the file lacks of their card.
    """

    name: str
    course: str = ""
    tee: Tee | None = None


def rounds_from(
    rounds: Sequence[FoundRound], placed: Callable[[FoundRound], Venue], day_first: bool | None
) -> list[Round]:
    """Convert a file's rounds, in its order. `placed` is asked about one round from each tee.

    An id follows from the label and scores, so an unchanged row has the same one each time, and
    twin rounds in one file count twice.
    """
    by_tee: dict[FoundTee, list[FoundRound]] = {}
    for played in rounds:
        by_tee.setdefault(played.tee, []).append(played)
    places = {found: placed(its_rounds[0]) for found, its_rounds in by_tee.items()}
    cards = {
        found: _card(found, places[found].tee, max(map(_last_hole, its_rounds)))
        for found, its_rounds in by_tee.items()
    }
    seen: Counter[object] = Counter()
    made = []
    for played in rounds:
        place, card, label = places[played.tee], cards[played.tee], played.label[:MAX_NAME]
        holes = range(1, _last_hole(played) + 1)
        scores: object = tuple(played.strokes.get(number, NO_SCORE) for number in holes)
        if played.total:
            card = card_for_total(card, played.holes)
            scores = played.total, played.course.name
        seen[label, scores] += 1
        strokes = played.strokes | dict.fromkeys(played.picked_up, PICKED_UP)
        made.append(
            Round(
                id=id_from(label, scores, seen[label, scores]),
                date=played.day or date_in(played.label, day_first),
                label=label,
                course=place.course,
                course_name=place.name[:MAX_NAME],
                tee=card,
                strokes=tuple(strokes.get(n, NO_SCORE) for n in range(1, len(card.holes) + 1)),
                handicap=played.handicap,
                total=played.total,
                counts=not played.excluded,
                excluded_in_app=played.excluded,
            )
        )
    return made


def _card(found: FoundTee, known: Tee | None, last_hole: int) -> Tee:
    """Make the card of a file's tee, with whatever the file lacks taken from a known one."""
    pars, indexes = found.pars, indexes_of(found)
    if known:
        holes = dict(enumerate(card_of(known).holes, 1))
        pars = {number: hole.par for number, hole in holes.items()} | pars
        # The indexes of only nine holes would leave the others without any.
        if not len(indexes) >= len(known.holes) == 18:
            indexes = {number: hole.stroke_index for number, hole in holes.items()}
    rated = known if known and found.rating is None else found
    own = known if known and found.name.casefold() in ("", known.name.casefold()) else None
    nines = own if own and own.rating == rated.rating else None
    return Tee(
        id=own.id if own else "",
        name=own.name if own else found.name[:MAX_NAME],
        holes=tuple(
            Hole(par=pars.get(number, 0), stroke_index=indexes.get(number, 0))
            for number in range(1, max([*pars, last_hole]) + 1)
        ),
        rating=rated.rating,
        slope=found.slope or rated.slope,
        front=nines.front if nines else Nine(),
        back=nines.back if nines else Nine(),
        guess=known.guess if known and rated is known else None,
    )


def _last_hole(played: FoundRound) -> int:
    """Find a round's last hole, counting gaps, so that it has one id however they are taken."""
    return max([*played.strokes, *played.picked_up, *played.gaps], default=1)
