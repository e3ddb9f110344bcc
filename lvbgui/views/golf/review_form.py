"""The form's page for a round to review."""

from functools import partial

from lvbgui.engine.golf.scenario import GolfScenario, HoleScore
from lvbgui.views.forms.controls import Control, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.golf import edits, wording


def describe(form: Form, scenario: GolfScenario) -> None:
    form.back("Review a round")
    form.note(
        "Enter the strokes taken, and for a conceded hole any score that loses it. The review runs "
        "up to the first missing score."
    )
    sides = {"mine": "You", "theirs": "Opponent"} if scenario.versus else {"mine": "You"}
    scores = scenario.review + (HoleScore(),) * scenario.holes
    lines: list[list[Control | str]] = [
        [
            wording.hole_words(scenario, hole),
            *(
                Entry(
                    f"review.{hole}.{side}",
                    COUNT.or_blank(),
                    value=getattr(scores[hole], side),
                    put=partial(edits.with_score, hole=hole, side=side),
                )
                for side in sides
            ),
        ]
        for hole in range(scenario.holes)
    ]
    tip = "Gross strokes, before any handicap."
    form.grid(["Hole", *sides.values()], lines, tip)
    report = form.report
    if report and report.scenario == scenario and (played := len(report.reviewed) - 1):
        standing = report.reviewed[-1]
        if report.goes_on[played, report.plan.column(standing)]:
            there = {"played": played, "standing": standing}
            form.add(Link("Plan the rest from there", there))
    if scenario.review:
        form.add(Link("Clear the scores", {"review": ()}))
