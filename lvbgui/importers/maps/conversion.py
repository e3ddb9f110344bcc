"""A map's numbered holes, as the course that the library keeps."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import TypeAlias

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import PER_YARD, Course, Hole, HoleSketch, Tee, Unit
from lvbgui.engine.golf.model.handicap import guessed_indexes
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.importers.maps.holes import MappedHole

Numbered: TypeAlias = Mapping[int, MappedHole]
"""The holes to import, by their numbers on the card."""

_USUAL_PAR = 4
_ROUTES_KEPT = 300
_TEES_TRIED = 36  # from each green, which is more than a route can have used


def first_numbers(holes: Sequence[MappedHole]) -> list[int | None]:
    """Give each usable hole its number on the map, once. A third nine counts from 1."""
    lowest = min((hole.number for hole in holes if hole.number), default=1)
    before = (lowest - 1) // 9 * 9 if lowest > 18 else 0
    numbers: list[int | None] = []
    for hole in holes:
        number = hole.number - before if hole.number and hole.sketch else None
        numbers.append(number if number and number <= 18 and number not in numbers else None)
    return numbers


def numbers_on(course: Course, holes: Sequence[MappedHole]) -> list[int | None]:
    """Give each hole the number under which an earlier import put it on this course."""
    numbers: list[int | None] = []
    for hole in holes:
        same = (each.id for each in course.sketches if _is_same_hole(each.sketch, hole.sketch))
        numbers.append(next((number for number in same if number not in numbers), None))
    return numbers


def numbered_on(
    holes: Sequence[MappedHole], numbers: Sequence[int | None], size: int
) -> list[int | None]:
    """Give out the free numbers after the lowest, for the least walking from greens to tees.

    The nearest tee is often another hole's, so many routes are followed at once.
    """
    given = {number: at for at, number in enumerate(numbers) if number}
    free = {at for at, hole in enumerate(holes) if hole.sketch and not numbers[at]}
    if not given:
        return list(numbers)
    first = min(given)
    open_numbers = [number for number in range(first, size + 1) if number not in given]
    in_order = sorted([*given, *open_numbers[: len(free)]])

    def walk(green: int, tee: int) -> float:
        return float(abs(holes[tee].line[0] - holes[green].line[-1]))

    @cache
    def nearest(green: int) -> set[int]:
        return set(sorted(free, key=partial(walk, green))[:_TEES_TRIED])

    routes = [(0.0, [given[first]])]
    for number in in_order[1:]:
        longer = (
            (walked + walk(route[-1], at), [*route, at])
            for walked, route in routes
            for at in ([given[number]] if number in given else nearest(route[-1]) - {*route})
        )
        routes = sorted(longer)[:_ROUTES_KEPT]
    found = dict(zip(routes[0][1], in_order, strict=True))
    return [found.get(at) for at in range(len(holes))]


def stated_indexes(holes: Numbered, size: int) -> dict[int, int] | None:
    """Give the map's stroke indexes, if they are whole and none repeats."""
    indexes = {number: hole.stroke_index or 0 for number, hole in holes.items()}
    return indexes if len(set(indexes.values()) & set(range(1, 19))) == size else None


def new_course(course_id: str, name: str, holes: Numbered, unit: Unit) -> Course:
    """Make a card of 9 or 18 holes. One that the map lacks is a par 4 with no length."""
    numbers = range(1, 10 if max(holes) <= 9 else 19)
    pars = {n: holes[n].likely_par if n in holes else _USUAL_PAR for n in numbers}
    lengths = {number: round(hole.length * PER_YARD[unit]) for number, hole in holes.items()}
    indexes = stated_indexes(holes, len(numbers)) or guessed_indexes(pars, lengths)
    card = tuple(Hole(par=pars[number], stroke_index=indexes[number]) for number in numbers)
    tee = Tee(id="map", name="As mapped", holes=card)
    return joined(Course(id=course_id, name=name, tees=(tee,)), holes, unit)


def joined(course: Course, holes: Numbered, unit: Unit, overwrite: bool = False) -> Course:
    """Give a course these holes' maps, and the lengths that its cards lack.

    `unit` is for a course that has no lengths yet. Those that are `worked_on` stay as they are,
    unless the golfer chose to `overwrite` them.
    """
    if not any(hole.length for tee in course.tees for hole in tee.holes):
        course = replace(course, unit=course.unit or unit)
    per_yard = PER_YARD[course.unit or "yards"]

    def measured(number: int, hole: Hole) -> Hole:
        if hole.length or number not in holes:
            return hole
        return replace(hole, length=round(holes[number].length * per_yard))

    tees = tuple(
        replace(tee, holes=tuple(measured(*each) for each in enumerate(tee.holes, 1)))
        for tee in course.tees
    )
    kept = [] if overwrite else worked_on(course, holes)
    return replace(course, tees=tees).with_sketches(
        HoleSketch(id=number, sketch=_merged(course.sketch_of(number), hole.sketch))
        for number, hole in holes.items()
        if hole.sketch and number not in kept
    )


def worked_on(course: Course, holes: Numbered) -> list[int]:
    """List the holes whose sketch, corrected outlines or sides this map would undo."""
    return [
        number
        for number, hole in sorted(holes.items())
        if (old := course.sketch_of(number))
        and not (old.map and not old.map.corrected and _is_same_hole(old, hole.sketch))
    ]


def _is_same_hole(old: Sketch, new: Sketch | None) -> bool:
    """Tell whether both are mapped along the same line."""
    return bool(new and old.map and new.map and old.map.line == new.map.line)


def _merged(old: Sketch | None, new: Sketch) -> Sketch:
    """Renew only the outlines of the same hole. Of another sketch, keep the rise."""
    if old and new.map and _is_same_hole(old, new):
        return put(old, {"map.outlines": new.map.outlines, "map.corrected": False})
    return replace(new, rise=old.rise) if old else new
