"""The Holes tab's sentences."""

from lvbgui.engine.golf.model.course import Unit
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.golf.shots.advice import NEXT_TO_NOTHING
from lvbgui.engine.golf.shots.answer import Answer
from lvbgui.engine.golf.shots.lies import RECOVERIES, Lie
from lvbgui.engine.golf.shots.shots import RatedShot
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.views.text import formatting
from lvbgui.views.text.holes import (
    allowance_words,
    go_words,
    length_today,
    length_words,
    next_words,
    shot_words,
    side_words,
    whole_length,
)

LIES = {
    Lie.TEE: "tee",
    Lie.FAIRWAY: "fairway",
    Lie.ROUGH: "rough",
    Lie.SAND: "sand",
    Lie.TREES: "trees",
    Lie.POT: "pot bunker",
    Lie.GORSE: "gorse",
    Lie.GREEN: "green",
    Lie.WATER: "water",
    Lie.OUT: "out of bounds",
}
EDGES = {
    "trees": "Trees",
    "low_trees": "Low trees",
    "gorse": "Gorse",
    "water": "Water",
    "out": "Out",
    "open": "Open",
}
FEATURES = {
    ("water", "oval"): "Pond",
    ("water", "box"): "Creek",
    ("sand", "oval"): "Bunker",
    ("sand", "box"): "Strip of sand",
    ("trees", "oval"): "Trees",
    ("trees", "box"): "Row of trees",
    ("low_trees", "oval"): "Low trees",
    ("low_trees", "box"): "Hedge",
    ("pot", "oval"): "Pot bunker",
    ("pot", "box"): "Trench bunker",
    ("gorse", "oval"): "Gorse",
    ("gorse", "box"): "Strip of gorse",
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
_INTENTS = {"green": "Going for it", "advance": "A full shot", "lay_up": "Laying up"}
ASSUMED = "Assumes typical misses for your index."
_NO_BEARING = "The wind is left out until you say which way this hole plays."
_NOTHING_IN_IT = "The choice is worth next to nothing here."
_PENALTIES_WORTH_TELLING = 0.03


def strokes(mean: float) -> str:
    return formatting.number(mean, 2)


def percent(chance: float) -> str:
    """Word a chance in whole percent: the model does not know it more finely."""
    return f"{formatting.whole_percent(chance, 1 - chance)}%"


def spread(share: float) -> str:
    return f"{formatting.number(100 * share, 0)}%"


def advice(answer: Answer, situation: Situation, wind: Wind, unit: Unit) -> tuple[str, str]:
    """Word the main line and the small print.

    Each is short enough not to wrap, which would move the picture in the middle of a drag.
    """
    found = answer.advice
    aims, then = _good_aims(answer, unit), what_next(answer, unit)
    day = allowance(answer, wind, unit)
    worth = (_penalty_risk(answer) or aims) if found.matters else _NOTHING_IN_IT
    if choice := _go_or_lay_up(answer, unit):
        main, small = [choice], day or _penalty_risk(answer) or aims
    elif _has_rule(answer):
        main, small = [then], day or worth
    else:
        main, small = [worth, then], day or miss_words(answer) or ASSUMED
        if found.matters and worth != aims and not day:
            small = f"{aims} {small}"
    if answer.own:
        small = _own_idea(answer, situation, unit)
    elif situation.target is not None and found.within is None:
        within = answer.layout.hole.par + situation.target - answer.taken
        why = "all but certain" if found.best.within(within) > 0.5 else "out of reach"
        small = f"That score is {why} from here, so this plays for the lowest average."
    return " ".join(filter(None, main)), small


def miss_words(answer: Answer) -> str:
    """Say that a usual miss is allowed for, so that the golfer does not allow for it again."""
    side = "right" if answer.skill.skew > 0 else "left"
    return f"Aims already allow for your usual miss to the {side}." if answer.skill.skew else ""


def _has_rule(answer: Answer) -> bool:
    """Tell whether this is a tee shot, after which one goes for it or lays up."""
    return bool(answer.rule and not answer.taken)


def what_next(answer: Answer, unit: Unit) -> str:
    """Word the next shot, if there is one. On a par 5's tee, that may be a rule."""
    words = next_words(answer.advice.then, answer.rule if _has_rule(answer) else None, unit)
    return words and f"Then {words}."


def allowance(answer: Answer, wind: Wind, unit: Unit) -> str:
    """Say what the wind and the rise do to the best shot, if anything."""
    shot = answer.advice.best.shot
    words = allowance_words(shot, unit)
    sentences = [length_today(shot, unit), words and f"{formatting.capital(words)}."]
    if wind.speed and answer.layout.sketch.bearing is None:
        sentences.append(_NO_BEARING)
    return " ".join(filter(None, sentences))


def rise_words(rise: float, unit: Unit) -> str:
    """Word a hole's rise, as in "8 yards uphill". A level one has no words."""
    return f"{length_words(abs(rise), unit)} {'up' if rise > 0 else 'down'}hill" if rise else ""


def _penalty_risk(answer: Answer) -> str:
    found = answer.advice
    rise = found.best.penalty - found.plain.penalty
    if abs(rise) < _PENALTIES_WORTH_TELLING:
        return ""
    change = f"from {percent(found.plain.penalty)} to {percent(found.best.penalty)}"
    if rise > 0:
        return f"The penalty risk rises {change}, and is worth taking."
    return f"The penalty risk falls {change}."


def _good_aims(answer: Answer, unit: Unit) -> str:
    low, high = answer.advice.aims
    if whole_length(high, unit) - whole_length(low, unit) < 2:
        return "There is little room to either side."
    if whole_length(low, unit) * whole_length(high, unit) > 0:
        near, far = sorted((low, high), key=abs)
        span = f"{abs(whole_length(near, unit))} to {side_words(far, unit)}"
    else:
        ends = (
            side_words(end, unit) if whole_length(end, unit) else "straight" for end in (low, high)
        )
        span = " to ".join(ends)
    return f"Any aim from {span} is nearly as good."


def _go_or_lay_up(answer: Answer, unit: Unit) -> str:
    shot, other, rule = answer.advice.best.shot, answer.advice.other, answer.rule
    if shot.lie in (Lie.TEE, *RECOVERIES) or not other:
        return ""
    # From further out still, a full shot stops short of the trouble, and there is no dilemma.
    if shot.intent != "lay_up" and not (rule and shot.length - shot.past <= rule.inside):
        return ""
    sentence = f"{_INTENTS[other.shot.intent]} {_cost_words(answer, other)}."
    if rule:
        sentence += f" On this line, {go_words(rule, unit)}."
    return sentence


def _cost_words(answer: Answer, choice: RatedShot) -> str:
    """Compare it with the best: "costs 0.12 strokes", "takes the chance from 41% to 24%"."""
    found = answer.advice
    if found.within is not None:
        best, its = (percent(each.within(found.within)) for each in (found.best, choice))
        return (
            "has about the same chance" if best == its else f"takes the chance from {best} to {its}"
        )
    cost = found.cost(choice)
    if cost <= -NEXT_TO_NOTHING:
        return f"saves {strokes(-cost)} strokes"
    return f"costs {strokes(max(cost, 0))} strokes" + ", next to nothing" * (cost < NEXT_TO_NOTHING)


def _own_idea(answer: Answer, situation: Situation, unit: Unit) -> str:
    assert answer.own
    shot = answer.own.shot
    idea = f"Your idea ({shot_words(shot, unit)}) {_cost_words(answer, answer.own)}."
    picked = next((club for club in answer.skill.clubs if club.id == situation.club), shot.club)
    if picked != shot.club and shot.is_longest:
        return f"{picked.name} is too much club from the {LIES[shot.lie]}. {idea}"
    return idea
