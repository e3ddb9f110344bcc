"""A solved round as a page: its figures, and which views go where."""

from functools import partial

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.review import is_over
from lvbgui.views.golf.match import (
    advice,
    nassau,
    plots,
    record,
    sides,
    stroke_words,
    tables,
    wording,
)
from lvbgui.views.golf.match.maps import map_views
from lvbgui.views.results.page import Figure, Page, Pane, View
from lvbgui.views.text import formatting

_ENDINGS = {"match": "The likeliest results", "stroke": "Final margin"}


def present(report: GolfReport) -> Page:
    return Page(
        advice.headline(report),
        advice.under_headline(report),
        [] if report.is_over else [*_figures(report), *_likely(report), *record.figures(report)],
        [pane for pane in _panes(report) if pane],
        wording.caption(report.round),
        note="" if report.is_over else _note(report),
        subject=wording.subject(report.scenario),
    )


def _note(report: GolfReport) -> str:
    """Give two short lines at most: the handicap strokes, and which inputs to check."""
    left_out = len(report.round.sketches.unplayable)
    sketches = f"{formatting.counted(left_out, 'sketch', 'sketches')} left out: see under Course."
    said = stroke_words.from_here(report.round), record.misfits(report), sketches * bool(left_out)
    return " ".join(filter(None, said))


def _chance(label: str, value: float, otherwise: float) -> list[Figure]:
    """Give a chance as a figure, unless it is too remote to matter."""
    if formatting.is_remote(value):
        return []
    return [Figure(formatting.chance(value, otherwise), label)]


def _figures(report: GolfReport) -> list[Figure]:
    """Give the figures that the headline does not. On a course, that has the chance of success."""
    scenario = report.scenario
    if scenario.nassau:
        lose_all, *_, win_all = balance = report.nassau.balance.tolist()
        return [
            *_chance("you win all three bets", win_all, sum(balance[:-1])),
            *_chance("you lose all three", lose_all, sum(balance[1:])),
        ]
    if scenario.versus:
        return _versus_figures(report)
    if scenario.stableford:
        average = Figure(formatting.number(report.mean_finish, 1), "points on average")
    else:
        label = "average net score" if report.round.is_net else "average score"
        average = Figure(formatting.number(report.round.par + report.mean_finish, 1), label)
    if scenario.format == "most_points":
        return [] if scenario.course else [average]
    success = _chance(wording.chance_title(scenario).lower(), *report.success)
    return [average] if scenario.course else [*success, average]


def _versus_figures(report: GolfReport) -> list[Figure]:
    scenario, (win, tie, loss) = report.scenario, report.outcome
    if scenario.extra_holes:
        extra = _chance("it goes to extra holes", tie, win + loss)
        return extra if scenario.course else [*_chance("you win", *report.success), *extra]
    level = "you draw" if wording.draw_name(scenario) == "draw" else wording.tied(scenario)
    not_won = [*_chance(level, tie, win + loss), *_chance("you lose", loss, win + tie)]
    if scenario.course:
        return not_won
    points = Figure(formatting.signed(report.value, 3), "expected points")
    return [*_chance("you win", win, tie + loss), *not_won, points]


def _likely(report: GolfReport) -> list[Figure]:
    """Give the range of the score, which says how much a round on a real course can vary."""
    scenario = report.scenario
    if not (scenario.course and report.likely_score):
        return []
    low, high = map(formatting.number, report.likely_score)
    is_net = report.round.is_net and not scenario.versus
    noun = "points" if scenario.stableford else "net score" if is_net else "score"
    return [Figure(low if low == high else f"{low} to {high}", f"likely {noun} (80%)")]


def _panes(report: GolfReport) -> list[Pane]:
    scenario = report.scenario
    main = [*map_views(report), View("Holes", "Hole by hole", partial(tables.holes, report))]
    # Judged from the first tee, so that a click on the map does not swap it for another.
    if not advice.score_matters(report.from_first_tee):
        lead = "Holes" if scenario.format == "most_points" else "Chances"
        main.sort(key=lambda view: view.name != lead)
    review = View("Review", _review_title(report), partial(tables.review, report))
    if len(report.reviewed) == 1:
        return [[*main, review], _choices(report), _endings(report)]
    # Put first, the review comes into view as soon as a score is entered.
    what = wording.value_title if scenario.format == "most_points" else wording.chance_title
    trace = View("Trace", f"{what(scenario)}, hole by hole", partial(plots.trace, report))
    return [[review, *main], [trace, *_choices(report)], _endings(report)]


def _choices(report: GolfReport) -> Pane:
    """List the views of what the golfer's choices are worth."""
    scenario, views = report.scenario, []
    if scenario.course:
        if holes := advice.key_holes(report):
            table = partial(tables.plays_on, report, holes)
            views.append(View("Key holes", "Where the choice matters most", table))
        return [*views, *record.loss_views(report)]
    if scenario.versus:
        title = f"{wording.value_title(scenario)} when level"
        views.append(View("Level", title, partial(plots.when_level, report)))
    if advice.score_matters(report.from_first_tee):
        table = partial(tables.fixed_plans, report)
        views.append(View("Fixed plans", "Against fixed plans", table))
    return views


def _endings(report: GolfReport) -> Pane:
    if report.scenario.nassau:
        views = [View("Bets", "The three bets", partial(nassau.bets_table, report))]
    else:
        title = _ENDINGS.get(report.scenario.format, "Final score")
        views = [View("Result", title, partial(plots.finish, report))]
    if report.sides:
        views.append(View("Pairings", "Pairings, fairest first", partial(sides.table, report)))
    return views


def _review_title(report: GolfReport) -> str:
    scenario, played = report.scenario, len(report.reviewed) - 1
    if not played:
        return "Your round: no scores yet"
    standing = wording.standing_words(scenario, report.reviewed[-1], played)
    over = is_over(scenario, report.reviewed)
    return f"Your round: {standing}" if over else f"Your round: {standing} after {played}"
