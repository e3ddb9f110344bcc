"""The form's page for a round to review, with its scorecard."""

from functools import partial

import numpy as np

from lvbgui.engine.golf.match.choices import Ball, Review
from lvbgui.engine.golf.match.strokes import CLASSIC_PAR, pars_of, strokes_of
from lvbgui.engine.golf.model.course import Hole
from lvbgui.engine.golf.model.round import NO_SCORE
from lvbgui.engine.golf.model.scoring import mark
from lvbgui.engine.validation import InputError
from lvbgui.questions.golf import GolfQuestion, scenario_of, with_choices, with_position
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Form, Link
from lvbgui.views.golf.match import names
from lvbgui.views.golf.match.keeping import describe_keeping
from lvbgui.views.golf.scorecard import HOW_TO_TYPE, ScoreLine, describe_scorecard

_CLASSIC_HOLE = Hole(par=CLASSIC_PAR, stroke_index=0)


def describe_review(form: Form, inputs: Inputs[GolfQuestion]) -> None:
    scenario = scenario_of(inputs)
    form.back("Review a round")
    form.note(HOW_TO_TYPE + " X also concedes a hole." * (scenario.format == "match"))
    try:
        received = strokes_of(scenario).received
    except InputError as error:
        form.note(str(error))
        return
    # The scorecard is in the order of the card, wherever play starts.
    order = np.argsort(scenario.places)
    holes = scenario.tee_of("me").holes if scenario.course else [_CLASSIC_HOLE] * scenario.size
    numbers = [scenario.numbers[at] for at in order]
    lines = []
    for ball, pars, given in zip(scenario.balls, pars_of(scenario), received, strict=True):
        strokes = tuple(np.take(scenario.scores_of(ball), order).tolist())
        on_card = given[order].tolist()
        marked = mark(pars[order].tolist(), strokes, on_card, scenario.points)
        title = names.ball_title(scenario, ball) if len(scenario.balls) > 1 else "Score"
        lines.append(ScoreLine(title, strokes, on_card, marked, partial(_with_strokes, ball)))
    shown = [(number, holes[number - 1]) for number in numbers]
    describe_scorecard(form, "review", shown, lines, scenario.stableford)
    describe_keeping(form, inputs)
    if any(any(line.strokes) for line in lines):
        if not scenario.follows_review:
            follow = partial(with_choices, values={"follows_review": True})
            form.add(Link("Follow these scores", follow))
        form.add(Link("Clear the scores", without_scores))


def _with_strokes(
    ball: Ball, inputs: Inputs[GolfQuestion], strokes: tuple[int, ...]
) -> Inputs[GolfQuestion]:
    """Take in a line of the scorecard. Scores on holes that are not in play stay as they are."""
    scenario = scenario_of(inputs)
    by_place = dict(enumerate(scenario.review.of(ball)))
    by_place.update(zip(sorted(scenario.places), strokes, strict=True))
    line = tuple(by_place.get(place, NO_SCORE) for place in range(max(by_place) + 1))
    return with_choices(inputs, {f"review.{Review.field_of(ball)}": line, "follows_review": True})


def without_scores(inputs: Inputs[GolfQuestion]) -> Inputs[GolfQuestion]:
    cleared = with_choices(inputs, {"review": Review()})
    return with_position(cleared, 0, 0) if scenario_of(inputs).follows_review else cleared
