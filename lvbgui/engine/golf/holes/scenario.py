"""All that the advice for one hole depends on."""

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Unit
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.engine.validation import Frozen


class HolesScenario(Frozen, frozen=True, kw_only=True):
    """Holds one hole from one tee, and the golfer who plays it.

    `length` is in yards, and None if the card gives none. The answer is worded in `unit`.
    """

    course_name: str
    tee_name: str
    number: int
    par: int
    length: float | None
    sketch: Sketch
    wind: Wind
    index: float
    bag: Bag
    situation: Situation
    unit: Unit
