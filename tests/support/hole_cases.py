"""The cases of holes.json, in the engine's own terms."""

from datetime import date

from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, Hole, Tee
from lvbgui.engine.golf.model.sketch import Feature, Green, Point, Side, Sketch, SketchedHole
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.golf.shots.answer import answer
from lvbgui.engine.golf.shots.policy_iteration import solve_hole
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_home_course, with_sketch
from lvbgui.library.golf.current import home_course, me
from lvbgui.questions.holes import HolesQuestion

PUBLISHED = Bag(spread=1.0)


def club_with(*numbers):
    """Give a library in which the example has only these sketches, and so is quick to solve."""
    club = home_course(Library())
    kept = tuple(each for each in club.sketches if each.id in numbers)
    return with_home_course(Library(), replace(club, sketches=kept))


def point(length, along, right):
    """A place that is `along` from the tee of a hole of this length."""
    return Point(to_green=length - along, right=right)


def hole_of(case):
    """The hole runs north. A case may add `stakes`, `drop_zone`, `green`, `rise` and `wind`."""
    length, stakes = case["length"], case.get("stakes", "red")

    def box(kind, along, across):
        centre = point(length, sum(along) / 2, sum(across) / 2)
        size = {"length": along[1] - along[0], "width": across[1] - across[0]}
        return Feature(kind=kind, shape="box", centre=centre, stakes=stakes, **size)

    sketch = Sketch(
        fairway=case["fairway"],
        left=Side(**case["left"], stakes=stakes),
        right=Side(**case["right"], stakes=stakes),
        green=Green(**case.get("green", {})),
        features=tuple(box(h["kind"], h["along"], h["across"]) for h in case["hazards"]),
        drop_zone=point(length, *case["drop_zone"]) if "drop_zone" in case else None,
        bearing=0,
        rise=case.get("rise", 0),
    )
    speed, direction = case.get("wind", (0, 0))
    wind = Wind(speed=speed, direction=direction)
    return SketchedHole(sketch=sketch, par=case["par"], length=length, wind=wind)


def plain_case(length=380, par=4, hazards=(), **changes):
    """Trees 40 yards off on each side. A hazard is (kind, along, across)."""
    return {
        "index": 15,
        "par": par,
        "length": length,
        "fairway": 32,
        "left": {"kind": "trees", "at": 40},
        "right": {"kind": "trees", "at": 40},
        "hazards": [dict(zip(("kind", "along", "across"), h, strict=True)) for h in hazards],
    } | changes


def island(**changes):
    """A green of 26 yards by 26 in a lake."""
    lake = "water", (20, 200), (-150, 150)
    return plain_case(137, 3, [lake], green={"depth": 26, "width": 26}, **changes)


def solved(case, bag=PUBLISHED):
    return solve_hole(hole_of(case), bag, case["index"])


def ask(case, bag=PUBLISHED, **situation):
    return answer(hole_of(case), bag, case["index"], Situation(**situation))


def scenario_of(case, from_the_tee=False):
    """Ask about the hole as the window does: as the first of a home course of nine like it."""
    hole = hole_of(case)
    card = (Hole(par=hole.par, stroke_index=at + 1, length=hole.length) for at in range(9))
    course = Course(id="case", name="Case", tees=(Tee(name="Tee", holes=tuple(card)),))
    library = with_home_course(Library(), with_sketch(course, 1, hole.sketch))
    library = library.with_entries(replace(me(library), index=case["index"], bag=PUBLISHED))
    question = HolesQuestion(hole=1)
    if "from" in case and not from_the_tee:
        ball = point(hole.length, *case["from"])
        question = question.with_situation(course, Situation(ball=ball))
    return question.resolve(library, date.min)
