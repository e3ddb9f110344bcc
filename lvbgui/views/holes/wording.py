"""The Holes tab's sentences."""

from lvbgui.engine.holes.advice import NEXT_TO_NOTHING
from lvbgui.engine.holes.answer import Answer
from lvbgui.engine.holes.lies import Lie
from lvbgui.engine.holes.sketch import Feature
from lvbgui.views.text import formatting
from lvbgui.views.text.holes import Unit, shot_words, side_words, then_words

LIES = {
    Lie.TEE: "tee",
    Lie.FAIRWAY: "fairway",
    Lie.ROUGH: "rough",
    Lie.SAND: "sand",
    Lie.TREES: "trees",
    Lie.GREEN: "green",
    Lie.WATER: "water",
    Lie.OUT: "out of bounds",
}
EDGES = {"trees": "Trees", "water": "Water", "out": "Out", "open": "Open"}
FEATURES = {
    ("water", "oval"): "Pond",
    ("water", "box"): "Creek",
    ("sand", "oval"): "Bunker",
    ("sand", "box"): "Strip of sand",
    ("trees", "oval"): "Trees",
    ("trees", "box"): "Row of trees",
    ("out", "box"): "Out of bounds",
    ("out", "oval"): "Out, oval",
}
SCORES = {
    -2: "eagle",
    -1: "birdie",
    0: "par",
    1: "bogey",
    2: "double",
    3: "triple",
    4: "four over",
}
ASSUMED = "Assumes typical misses for your index, no wind and flat ground."
_FEWER_PENALTIES = 0.03


def feature_name(feature: Feature) -> str:
    return FEATURES[feature.kind, feature.shape]


def strokes(mean: float) -> str:
    return formatting.number(mean, 2)


def percent(chance: float) -> str:
    """The model does not know a chance more finely than this."""
    return f"{formatting.whole_percent(chance, 1 - chance)}%"


def advice(answer: Answer, unit: Unit) -> tuple[str, str]:
    """The main line and the small print. Each is short enough not to wrap, which would move the
    picture under the pointer in the middle of a drag.
    """
    found = answer.advice
    aims = _good_aims(answer, unit)
    then = f"Then {then_words(found.then, unit)}." if found.then else ""
    main, small = [_worth(answer), aims, then], [ASSUMED]
    if choice := _go_or_lay_up(answer, unit):
        main, small = [choice], main
    if answer.own:
        small = [_own_idea(answer, unit)]
    return " ".join(filter(None, main)), " ".join(filter(None, small)) or ASSUMED


def _worth(answer: Answer) -> str:
    found = answer.advice
    if not found.matters:
        return "The choice is worth next to nothing here."
    if found.plain.penalty - found.best.penalty < _FEWER_PENALTIES:
        return ""
    before, after = percent(found.plain.penalty), percent(found.best.penalty)
    return f"The penalty risk falls from {before} to {after}."


def _good_aims(answer: Answer, unit: Unit) -> str:
    low, high = answer.advice.aims
    if unit.count(high) - unit.count(low) < 2:
        return "There is little room to either side."
    if unit.count(low) * unit.count(high) > 0:
        near, far = sorted((low, high), key=abs)
        span = f"{abs(unit.count(near))} to {side_words(far, unit)}"
    else:
        ends = (side_words(end, unit) if unit.count(end) else "straight" for end in (low, high))
        span = " to ".join(ends)
    return f"Any aim from {span} is nearly as good."


def _go_or_lay_up(answer: Answer, unit: Unit) -> str:
    found = answer.advice
    shot = found.best.shot
    is_a_question = answer.go_inside or shot.intent == "lay_up"
    if shot.lie in (Lie.TEE, Lie.TREES) or not (found.other and is_a_question):
        return ""
    other = "Going for it" if shot.intent == "lay_up" else "Laying up"
    sentence = f"{other} costs {_cost_words(answer, found.cost(found.other))}."
    if answer.go_inside:
        lie = LIES[shot.lie]
        sentence += (
            f" From the {lie} on this line, go for it inside {unit.words(answer.go_inside)}."
        )
    return sentence


def _cost_words(answer: Answer, cost: float) -> str:
    """`cost` is as `Advice.cost` gives it."""
    if answer.plan.within is not None:
        return f"{formatting.number(100 * cost, 1)} points of chance"
    return f"{strokes(cost)} strokes" + (", next to nothing" if cost < NEXT_TO_NOTHING else "")


def _own_idea(answer: Answer, unit: Unit) -> str:
    assert answer.own
    cost = _cost_words(answer, answer.advice.cost(answer.own))
    return f"Your idea ({shot_words(answer.own.shot, unit)}) costs {cost}."
