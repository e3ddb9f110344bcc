"""The form's page for a round to review."""

from dataclasses import replace
from functools import partial

from lvbgui.engine.golf.match.scenario import SCORE_FIELDS, GolfScenario, HoleScore
from lvbgui.questions.golf import FIRST_TEE
from lvbgui.views.forms.controls import Control, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.golf.match import edits, keeping, names, wording


def _parse_strokes(text: str) -> int:
    if text.strip().upper() == "X":
        raise ValueError("For a pick-up, enter a losing score. In a four-ball, leave it empty.")
    return int(COUNT.parse(text))


_STROKES = replace(COUNT, parse=_parse_strokes)


def describe(form: Form, scenario: GolfScenario) -> None:
    form.back("Review a round")
    form.note(
        "Enter the strokes taken, and for a conceded hole any score that loses it. "
        + (
            "Leave a ball that was picked up empty. The review runs until a side has no score."
            if scenario.is_four_ball
            else "The review runs up to the first missing score."
        )
    )
    scores = scenario.review + (HoleScore(),) * scenario.holes
    lines: list[list[Control | str]] = [
        [
            wording.hole_words(scenario, hole),
            *(
                Entry(
                    f"review.{hole}.{SCORE_FIELDS[ball[0]]}",
                    _STROKES.or_blank(),
                    value=scores[hole].of(ball),
                    put=partial(edits.with_score, hole=hole, ball=ball),
                )
                for ball in scenario.balls
            ),
        ]
        for hole in range(scenario.holes)
    ]
    titles = [names.ball_title(scenario, ball) for ball in scenario.balls]
    form.grid(["Hole", *titles], lines, "Gross strokes, before any handicap.")
    keeping.describe(form, scenario)
    if scenario.review and not scenario.follows_review:
        form.add(Link("Follow these scores", {"follows_review": True}))
    if scenario.review:
        start = FIRST_TEE if scenario.follows_review else {}
        form.add(Link("Clear the scores", {"review": (), **start}))
