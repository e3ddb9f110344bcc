"""A Holes report as a page."""

from functools import partial

from lvbgui.engine.golf.holes.report import HolesReport
from lvbgui.engine.golf.model.course import Unit
from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.engine.golf.shots.answer import Answer
from lvbgui.engine.golf.shots.shots import Shot
from lvbgui.views.charts.specs import Axis, Plot
from lvbgui.views.forms.kinds import HANDICAP
from lvbgui.views.golf.holes import charts, picture, wording
from lvbgui.views.results.page import Figure, Page, Pane, View
from lvbgui.views.text.holes import NOUNS, length_words, shot_words, wind_words

_AVERAGE, _SAVED = "strokes on average", "saved over “middle, then flag”"
_PAR, _BLOW_UP = "par or better", "double or worse"
_BLANK = Axis("", name=lambda _: "")
_MISSES = {"both": "both ways", "left": "to the left", "right": "to the right"}


def present(report: HolesReport) -> Page:
    subject = f"{report.scenario.course.name}, hole {report.scenario.number}"
    answer, unit = report.answer, report.scenario.unit
    panes, caption = _panes(report, unit), _caption(report, unit)
    if answer is None:
        assert report.refusal
        cause, remedy = report.refusal.cause, report.refusal.remedy
        if (mapped := report.hole.sketch.map) and not mapped.confirmed:
            return Page(cause, remedy, [], panes[:1], caption, subject=subject)
        # With the same parts, so that the picture stays put while something is dragged through.
        figures = [Figure("–", label) for label in (_AVERAGE, _SAVED, _PAR, _BLOW_UP)]
        return Page(cause, remedy, figures, panes, caption, wording.ASSUMED, subject=subject)
    advice, note = wording.advice(answer, report.scenario.situation, report.scenario.wind, unit)
    headline = shot_words(answer.advice.best.shot, unit)
    return Page(headline, advice, _figures(report, answer), panes, caption, note, subject=subject)


def _panes(report: HolesReport, unit: Unit) -> list[Pane]:
    answer, title = report.answer, "The hole"
    by_aim = scores = partial(Plot, _BLANK, _BLANK, ())
    if answer:
        by_aim, scores = partial(charts.by_aim, answer, unit), partial(charts.scores, answer)
        shot = answer.advice.best.shot
        title = f"The hole in {NOUNS[unit]}s, and where two in three clean tee shots finish"
        if answer.taken:
            title = f"From {_ball_words(shot, unit)}: where two in three clean shots finish"
    what = "Chance" if answer and answer.advice.within else "Score"
    return [
        [
            View("Hole", title, partial(picture.hole_scene, report)),
            View("Assumptions", "What is assumed", partial(charts.assumptions, report.skill, unit)),
        ],
        [
            View("Strokes", "Strokes to hole out from each spot", partial(charts.strokes, report)),
            View("Clubs", "Best club from each spot", partial(charts.clubs, report)),
        ],
        [
            View("Aim", f"{what} by club and aim", by_aim),
            View("Scores", "Chance of each score", scores),
        ],
    ]


def _ball_words(shot: Shot, unit: Unit) -> str:
    return f"{length_words(shot.length - shot.past, unit)}, in the {wording.LIES[shot.lie]}"


def _figures(report: HolesReport, answer: Answer) -> list[Figure]:
    best, plain = answer.advice.best, answer.advice.plain
    to_par, target = report.hole.par - answer.taken, report.scenario.situation.target
    mean = Figure(
        wording.strokes(answer.mean_score(best)), _AVERAGE + " in all" * bool(answer.taken)
    )
    blow_ups = [wording.percent(choice.beyond(to_par + 1)) for choice in (best, plain)]
    before = f", not {blow_ups[1]}" * (blow_ups[0] != blow_ups[1])
    blow_up = Figure(blow_ups[0], _BLOW_UP + before)
    if target is None:
        gain = Figure(wording.strokes(answer.advice.gain), _SAVED)
        return [mean, gain, Figure(wording.percent(best.within(to_par)), _PAR), blow_up]
    chances = [wording.percent(choice.within(to_par + target)) for choice in (best, plain)]
    return [
        Figure(chances[0], f"{wording.SCORES[target]} or better"),
        Figure(chances[1], "with middle, then flag"),
        mean,
        blow_up,
    ]


def _caption(report: HolesReport, unit: Unit) -> str:
    scenario, hole, skill = report.scenario, report.hole, report.skill
    target = report.scenario.situation.target
    goal = "the lowest average" if target is None else f"{wording.SCORES[target]} or better"
    if (answer := report.answer) and answer.taken:
        goal += f", from {_ball_words(answer.advice.best.shot, unit)}"
    length, drive = length_words(hole.length, unit), length_words(skill.drive, unit)
    length = ", ".join(filter(None, [length, wording.rise_words(hole.sketch.rise, unit)]))
    extras = [
        wind_words(hole.wind, unit) * bool(report.layout.wind),
        MAP_CREDIT * bool(hole.sketch.map),
    ]
    return (
        f"{scenario.course.name}, {scenario.tee.name} tees, hole {scenario.number}: "
        f"par {hole.par}, {length}. Index {HANDICAP.show(scenario.index)}, a drive of {drive}, "
        f"missing {_MISSES[scenario.bag.miss]}. "
        f"Playing for {goal}."
    ) + "".join(f" {extra}." for extra in extras if extra)
