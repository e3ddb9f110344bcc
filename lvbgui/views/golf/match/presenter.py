"""A solved round as a page: its figures, and which views go where."""

from functools import partial

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.review import is_over
from lvbgui.views.golf.match import (
    advice,
    nassau,
    plots,
    sides,
    stroke_words,
    tables,
    wording,
)
from lvbgui.views.golf.match.maps import map_views
from lvbgui.views.golf.match.rounds_results import misfit_words, rounds_pane
from lvbgui.views.results.page import Figure, Page, Pane, View
from lvbgui.views.text import formatting


def present(report: GolfReport) -> Page:
    return Page(
        advice.headline(report),
        advice.under_headline(report),
        [*_figures(report), *_likely(report)],
        [pane for pane in _panes(report) if pane],
        wording.caption(report.round),
        note=_note(report),
        subject=wording.subject(report.scenario),
    )


def _note(report: GolfReport) -> str:
    """Give two short lines at most: where the strokes fall, and which inputs to check."""
    strokes = "" if report.is_over else stroke_words.to_come(report.round)
    left_out = len(report.round.sketches.unplayable)
    sketches = f"{formatting.counted(left_out, 'sketch', 'sketches')} left out: see under Course."
    return " ".join(filter(None, (strokes, misfit_words(report), sketches * bool(left_out))))


def _chance(label: str, value: float, otherwise: float) -> list[Figure]:
    """Give a chance as a figure, unless it is too remote to matter."""
    if formatting.is_remote(value):
        return []
    return [Figure(formatting.chance(value, otherwise), label)]


def _figures(report: GolfReport) -> list[Figure]:
    scenario = report.scenario
    win, tie, loss = report.outcome
    if scenario.nassau:
        figures = nassau.figures(report)
    elif scenario.versus:
        within = f" within {scenario.holes}" * scenario.extra_holes
        lost = "they win" if scenario.pairs else "you lose"
        level = "you draw" if wording.draw_name(scenario) == "draw" else wording.tied(scenario)
        figures = [
            *_chance(f"you win{within}", win, tie + loss),
            *_chance("extra holes" if within else level, tie, win + loss),
            *_chance(f"{lost}{within}", loss, win + tie),
        ]
    else:
        figures = _solo_figures(report)
    strokes = int(report.round.strokes.sum())
    if scenario.course and (strokes or scenario.versus):
        noun = "stroke" if abs(strokes) == 1 else "strokes"
        way = "given" if strokes < 0 else "for you" if scenario.is_four_ball else "received"
        figures.append(Figure(str(abs(strokes)), f"{noun} {way}"))
    elif scenario.versus and scenario.extra_holes:
        figures += _chance("you win in the end", *report.success)
    elif scenario.versus:
        figures.append(Figure(formatting.signed(report.value, 3), "expected points"))
    return figures


def _likely(report: GolfReport) -> list[Figure]:
    """Give the range of the score, which says how much a round on a real course can vary."""
    scenario = report.scenario
    if not (scenario.course and report.likely_score):
        return []
    low, high = map(formatting.number, report.likely_score)
    is_net = report.round.is_net and not scenario.versus
    noun = "points" if scenario.stableford else "net score" if is_net else "score"
    return [Figure(low if low == high else f"{low} to {high}", f"likely {noun} (80%)")]


def _solo_figures(report: GolfReport) -> list[Figure]:
    scenario, (_, _, fixed, gain) = report.scenario, report.best_fixed_plan
    matters = advice.score_matters(report)
    ignoring = "if you ignore the score" if scenario.course else "with the best fixed plan"
    if scenario.format == "most_points":
        return [
            Figure(formatting.number(report.value, 2), "points on average"),
            *[Figure(formatting.number(fixed, 2), ignoring)] * matters,
        ]
    if scenario.stableford:
        average = Figure(formatting.number(report.mean_finish, 1), "points on average")
    else:
        label = "average net score" if report.round.is_net else "average score"
        average = Figure(formatting.number(report.round.par + report.mean_finish, 1), label)
    missed = report.outcome[2] + gain
    return [
        *_chance(wording.chance_title(scenario).lower(), *report.success),
        *_chance(ignoring, fixed, missed) * matters,
        average,
    ]


def _panes(report: GolfReport) -> list[Pane]:
    scenario = report.scenario
    main = [*map_views(report), View("Holes", "Hole by hole", partial(tables.holes, report))]
    # Judged from the first tee, so that a click on the map does not swap it for another.
    if not (score_matters := advice.score_matters(report.from_first_tee)):
        lead = "Holes" if scenario.format == "most_points" else "Chances"
        main.sort(key=lambda view: view.name != lead)
    # Real plays have too many names for a small chart's legend.
    choices_to_come = bool(report.importance.any())
    key_holes = (
        tables.key_holes if report.round.sketches.plays and choices_to_come else plots.importance
    )
    choices = []
    if report.round.has_choices:
        choices.append(View("Key holes", "Where the choice matters", partial(key_holes, report)))
    if score_matters:
        fixed_plans = partial(tables.fixed_plans, report)
        name = "Simpler plans" if scenario.course else "Fixed plans"
        choices.append(View(name, f"Against {name.lower()}", fixed_plans))
    if scenario.versus and not scenario.course:
        title = f"{wording.value_title(scenario)} when level"
        choices.insert(0, View("Level", title, partial(plots.when_level, report)))
    choices += rounds_pane(report)
    title = {"match": "The likeliest results", "stroke": "Final margin"}.get(
        scenario.format, "Final score"
    )
    endings = [View("Result", title, partial(plots.finish, report))]
    if scenario.nassau:
        main.insert(0, View("Bets", "The three bets", partial(nassau.bets_table, report)))
        endings = [View("Result", "Bets won, less bets lost", partial(nassau.balance, report))]
    if report.sides:
        endings.append(View("Pairings", "Pairings, fairest first", partial(sides.table, report)))
    if report.round.playoff:
        endings.append(View("Extra holes", "In extra holes", partial(tables.extra_holes, report)))

    review = View("Review", _review_title(report), partial(tables.review, report))
    if len(report.reviewed) == 1:
        return [[*main, review], choices, endings]
    # Put first, the review comes into view as soon as a score is entered.
    what = wording.value_title if scenario.format == "most_points" else wording.chance_title
    trace = View("Trace", f"{what(scenario)}, hole by hole", partial(plots.trace, report))
    return [[review, *main], [trace, *endings, *choices]]


def _review_title(report: GolfReport) -> str:
    scenario, played = report.scenario, len(report.reviewed) - 1
    if not played:
        return "Your round: no scores yet"
    standing = wording.standing_words(scenario, report.reviewed[-1], played)
    over = is_over(scenario, report.reviewed)
    return f"Your round: {standing}" if over else f"Your round: {standing} after {played}"
