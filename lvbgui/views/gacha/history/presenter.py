"""A history's report as a page."""

from functools import partial

from lvbgui.engine.gacha.luck.report import HistoryReport, OverallLuck, RunLuck
from lvbgui.engine.gacha.luck.scenario import HistoryScenario
from lvbgui.engine.gacha.model.pity_state import situations
from lvbgui.engine.gacha.model.rule import odds
from lvbgui.views.gacha.history import charts
from lvbgui.views.gacha.history.wording import extent_text, gap_text, pity_text, top_of
from lvbgui.views.results.page import Figure, Page, Pane, View
from lvbgui.views.text.entries import game_name
from lvbgui.views.text.formatting import chance, counted, number


def present(report: HistoryReport) -> Page:
    summary, is_example = report.scenario.summary, report.scenario.is_example
    top = top_of(summary)
    if report.overall:
        answer, advice = _headline(report.overall.luck), _basis(report, report.overall)
    elif summary.hits:
        answer = f"{counted(len(summary.hits), top)} in {counted(summary.pulls, 'pull')}"
        if not summary.banner:
            advice = "Luck is not rated, because this banner's rules are not known."
        elif summary.gaps():
            advice = "Luck is not rated, because a gap is in the way."
        elif not summary.cut_off:
            advice = f"Luck is not rated, because this banner makes no {top} certain."
        else:
            advice = f"Luck is not rated yet: pulls for this {top} may be from before the file."
    else:
        answer = f"No {top} yet in {counted(summary.pulls, 'pull')}"
        advice = f"Your pity is at least {number(summary.pity)}: the file may start partway to one."
        if not summary.tells_pity:
            advice = "Your pity cannot be told from these pulls."
    notes = [gap_text(summary)]
    if summary.cut_off and report.overall:
        notes.append(f"Luck leaves out the first {top}, whose count may be cut off.")
    if summary.unranked:
        notes.append(f"The stars of {counted(summary.unranked, 'pull')} are unknown.")
    if is_example:
        answer = f"Example: {answer[0].lower()}{answer[1:]}"
    caption = f"{extent_text(summary)}."
    return Page(
        answer=answer,
        advice=advice,
        figures=_figures(report),
        panes=_panes(report),
        caption=f"A made-up example. {caption}" if is_example else caption,
        note=" ".join(filter(None, notes)),
        subject=f"{game_name(summary.game)}: {summary.name}",
    )


def _headline(luck: float) -> str:
    word, share = ("Luckier", luck) if luck >= 0.5 else ("Less lucky", 1 - luck)
    text = f"{share:.0%}" if share < 0.99 else chance(share).replace(">", "over ")
    return f"{word} than {text} of players"


def _basis(report: HistoryReport, overall: OverallLuck) -> str:
    """Say which pulls the headline counts."""
    summary, since = report.scenario.summary, counted(overall.since, "pull")
    noun = f"featured {top_of(summary)}" if overall.of_featured else top_of(summary)
    if not overall.count:
        return f"{since} have brought no {noun} yet, but the next is guaranteed."
    items = counted(overall.count, noun) if overall.count > 1 else f"One {noun}"
    whom = "" if report.scenario.is_example else "you "
    text = f"{items} took {whom}{counted(overall.pulls - overall.since, 'pull')}."
    if not summary.tells_pity:
        return f"{text} Your latest pulls are not counted."
    return f"{text} Luck also counts the {since} since." if overall.since else text


def _figures(report: HistoryReport) -> list[Figure]:
    summary, figures = report.scenario.summary, []
    top = top_of(summary)
    if report.featured:
        figures.append(_rate(report.featured, f"featured {top}"))
    if contests := summary.count("W", "L"):
        won = f"{number(summary.count('W'))} of {number(contests)}"
        figures.append(Figure(won, f"{summary.contest}s won"))
    if report.top:
        figures.append(_rate(report.top, top))
    has_pity = not (summary.rule and odds(summary.rule.hazard).flat)
    return [*figures, _pity_now(report.scenario)] if has_pity else figures


def _pity_now(scenario: HistoryScenario) -> Figure:
    """Give the account's pity if it keeps one, since the player may have typed over it."""
    summary, state, label = scenario.summary, scenario.pity_state, "pity now"
    if not (summary.shares_pity and summary.rule):
        return Figure(pity_text(summary), label)
    if state.situation:
        situation = situations(summary.rule)[state.situation]
        label += f", {situation[:1].lower()}{situation[1:]}"
    if not (summary.tells_pity or state.pity):
        return Figure(pity_text(summary), label)
    return Figure(pity_text(summary) if state.pity == summary.pity else number(state.pity), label)


def _rate(luck: RunLuck, noun: str) -> Figure:
    return Figure(
        f"{number(luck.each, 1)} pulls", f"per {noun}; average {number(luck.average_each, 1)}"
    )


def _panes(report: HistoryReport) -> list[Pane]:
    summary = report.scenario.summary
    top = top_of(summary)
    title = f"Every {top}, and the pulls it took"
    timeline = [
        View("Timeline", title, partial(charts.timeline, report)),
        View("Table", title, partial(charts.hit_table, summary)),
    ]
    if not (report.lead and report.overall and report.overall.count > 1):
        return [timeline]  # the other two would have no shape to show
    needed = partial(charts.needed, report.overall)
    axis = f"Featured {top}s" if report.featured else f"{top}s"
    return [
        timeline,
        [View("Luck", "How long others take to get as far", needed)],
        [View("Over time", "Pulls ahead of the average", partial(charts.ahead, report.lead, axis))],
    ]
