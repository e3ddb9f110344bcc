"""The cases of holes.json, in the engine's own terms."""

from datetime import date

from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, Hole, Tee
from lvbgui.engine.golf.model.sketch import Feature, Point, Side, Sketch, SketchedHole
from lvbgui.engine.golf.shots.answer import answer
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_home_course, with_sketch
from lvbgui.library.golf.current import me
from lvbgui.questions.holes import HolesQuestion

PUBLISHED = Bag(spread=1.0)


def box(kind, length, along, across):
    """A rectangle, `along` from the tee of a hole of this length."""
    centre = Point(to_green=length - sum(along) / 2, right=sum(across) / 2)
    size = {"length": along[1] - along[0], "width": across[1] - across[0]}
    return Feature(kind=kind, shape="box", centre=centre, **size)


def hole_of(case):
    length = case["length"]
    sketch = Sketch(
        fairway=case["fairway"],
        left=Side(**case["left"]),
        right=Side(**case["right"]),
        features=tuple(box(h["kind"], length, h["along"], h["across"]) for h in case["hazards"]),
    )
    return SketchedHole(sketch=sketch, par=case["par"], length=length)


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
        along, right = case["from"]
        ball = Point(to_green=hole.length - along, right=right)
        question = question.with_situation(course, Situation(ball=ball))
    return question.resolve(library, date.min)
