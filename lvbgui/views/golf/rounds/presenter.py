"""A golfer's record as a page."""

from collections import Counter
from functools import partial
from statistics import fmean

from lvbgui.engine.golf.match.next_round import chance_of_scoring
from lvbgui.engine.golf.season.index import FEWEST_HOLES, LATEST, Season, averaged, taken_off
from lvbgui.engine.golf.season.report import RoundsReport
from lvbgui.views.golf.rounds import charts
from lvbgui.views.golf.rounds.wording import COUNTS, card_words, index_words, tenths
from lvbgui.views.results.page import Figure, Page, Pane, View
from lvbgui.views.text.entries import rounds_text
from lvbgui.views.text.formatting import chance, counted, listed, number, signed
from lvbgui.views.text.golf import rating_gap

_TREND_ROUNDS = 10


def present(report: RoundsReport) -> Page:
    scenario, season = report.scenario, report.season
    if season.index is not None:
        title = "Example: estimated index" if scenario.is_example else "Estimated index"
        answer, advice = f"{title} {index_words(season.index)}", _next_round(report)
    else:
        answer = f"{season.standing.holes} of the {FEWEST_HOLES} holes that an index needs"
        answer = answer if season.rounds else "No rounds yet"
        advice = "Type a round, hole by hole or as a total, or import a file of them."
    return Page(
        answer=answer,
        advice=advice,
        figures=_figures(season),
        panes=_panes(report),
        caption=f"{rounds_text(scenario.rounds)}.{' A made-up example.' * scenario.is_example}",
        note=" ".join(_notes(report)),
        subject=f"Golf: {scenario.name}",
    )


def _next_round(report: RoundsReport) -> str:
    index, ahead = report.season.index, report.next_round
    if index is None or ahead is None:
        return ""
    where = card_words(report.scenario.next_round)
    needed, worst = ahead
    if worst < index:
        return "Any full round lowers it, because more of your rounds will then count."
    lower = ""
    if needed:
        likely = chance(chance_of_scoring(report.scenario, needed, index / 10))
        lower = f"Score {needed} or better at {where} to lower it. Your chance is {likely}."
    if worst > index:
        return f"{lower} A bad round could raise it to {index_words(worst)}.".strip()
    return f"{lower} Your next round cannot raise it.".strip()


def _notes(report: RoundsReport) -> list[str]:
    season, notes = report.season, []
    if season.index is not None:
        count = averaged(latest := len(season.latest))
        lowest = f"The average of the lowest {count}" if count > 1 else "The lowest"
        less = f", less {tenths(taken_off(latest))}" * bool(taken_off(latest))
        notes.append(
            f"{lowest} ({COUNTS}) of the last {latest} differentials{less}. Not an official index."
        )
    if exceptional := sum(bool(each.reduction) for each in season.latest):
        notes.append(f"It is lowered for {counted(exceptional, 'exceptional score')}.")
    if season.held_back:
        notes.append(f"The cap on a year's rise takes off {tenths(season.held_back)}.")
    gaps = Counter(rating_gap(each.played.tee) for each in season.latest)
    notes += [f"{gap} in {counted(count, 'round')}." for gap, count in gaps.items() if gap]
    if left_out := len(season.rounds) - len(season.rated):
        notes.append(f"It leaves out {counted(left_out, 'round')}, marked – in the list.")
    return notes


def _figures(season: Season) -> list[Figure]:
    figures = []
    # An index from fewer rounds starts low by rule, so it would show a rise that never was.
    indexes = [each.after for each in season.rated[LATEST - 1 :] if each.after is not None]
    if span := min(len(indexes) - 1, _TREND_ROUNDS) * bool(indexes):
        change = indexes[-1] - indexes[-1 - span]
        text = f"{'Up' if change > 0 else 'Down'} {tenths(abs(change))}" if change else "No change"
        figures.append(Figure(text, f"over the last {counted(span, 'round')}"))
        figures.append(Figure(index_words(min(indexes)), "lowest index"))
    if len(scores := season.full_scores) > 1:
        latest = scores[-LATEST:]
        label = f"average of the last {len(latest)}"
        figures += [Figure(number(fmean(latest), 1), label), Figure(str(min(scores)), "best score")]
    return figures


def _panes(report: RoundsReport) -> list[Pane]:
    season = report.season
    table = partial(charts.rounds_table, report)
    panes: list[Pane] = [[View("Rounds", f"{report.scenario.name}: rounds", table)]]
    if len(season.rated) > 1:
        panes.append([View("Trend", "Differentials and index", partial(charts.trend, season))])
    if report.by_hole:
        by_hole = View("By hole", _worst_holes(report), partial(charts.by_hole, report))
        panes.append([by_hole, View("By par", _worst_par(season), partial(charts.by_par, season))])
    return panes


def _worst_holes(report: RoundsReport) -> str:
    if not (worst := report.worst_holes):
        return f"No hole stands out at {report.home}"
    return f"Most over par on {listed(map(str, worst))}"


def _worst_par(season: Season) -> str:
    worst = max(season.by_par, key=lambda tally: tally.over_par)
    return f"Par {worst.par}s are your hardest: {signed(worst.over_par, 1)} a hole"
