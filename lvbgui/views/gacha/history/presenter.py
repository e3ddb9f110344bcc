"""A history's report as a page."""

from functools import partial

from lvbgui.engine.gacha.luck.report import HistoryReport, Luck
from lvbgui.engine.gacha.luck.scenario import HistoryScenario
from lvbgui.engine.gacha.model.pity_state import situations
from lvbgui.views.gacha.history import charts
from lvbgui.views.gacha.history.wording import extent_text, gap_text, pity_text, top_of
from lvbgui.views.results.page import Figure, Page, Pane, View
from lvbgui.views.text.entries import game_name
from lvbgui.views.text.formatting import chance, counted, number

_ABOUT_AVERAGE = 0.05


def present(report: HistoryReport) -> Page:
    summary, is_example = report.scenario.summary, report.scenario.is_example
    top, luck = top_of(summary), report.featured or report.top
    noun = f"featured {top}" if report.featured else top
    if luck:
        answer = _headline(luck.luck)
        items = counted(luck.count, noun) if luck.count > 1 else f"One {noun}"
        advice = f"{items} took {'' if is_example else 'you '}"
        advice += f"{counted(luck.pulls, 'pull')}. {_comparison(luck.luck)}"
    elif summary.hits:
        answer = f"{counted(len(summary.hits), top)} in {counted(summary.pulls, 'pull')}"
        reason = "a gap is in the way" if summary.banner else "this banner's rules are not known"
        advice = f"Luck is not rated, because {reason}."
    else:
        answer = f"No {top} yet in {counted(summary.pulls, 'pull')}"
        advice = f"Your pity is at least {summary.pity:,}: the file may start partway to one."
        if summary.ends_in_gap:
            advice = "Your pity cannot be told from these pulls."
    notes = [gap_text(summary)]
    if summary.unranked:
        notes.append(f"The stars of {counted(summary.unranked, 'pull')} are unknown.")
    if is_example:
        answer = f"Example: {answer[0].lower()}{answer[1:]}"
        notes.append("These pulls are made up. Import a history to see your own.")
    caption = f"{extent_text(summary)}."
    return Page(
        answer=answer,
        advice=advice,
        figures=_figures(report),
        panes=_panes(report, luck),
        caption=f"A made-up example. {caption}" if is_example else caption,
        note=" ".join(filter(None, notes)),
        subject=f"{game_name(summary.game)}: {summary.name}",
    )


def _headline(luck: float) -> str:
    word, share = ("Luckier", luck) if luck >= 0.5 else ("Less lucky", 1 - luck)
    text = f"{share:.0%}" if share < 0.99 else chance(share).replace(">", "over ")
    return f"{word} than {text} of players"


def _comparison(luck: float) -> str:
    if abs(luck - 0.5) < _ABOUT_AVERAGE:
        return "That is about average."
    return f"Most players would have needed {'more' if luck > 0.5 else 'fewer'}."


def _figures(report: HistoryReport) -> list[Figure]:
    summary, figures = report.scenario.summary, []
    top = top_of(summary)
    if report.featured:
        figures.append(_rate(report.featured, f"featured {top}"))
    if report.contests:
        figures.append(Figure(f"{report.won:,} of {report.contests:,}", f"{summary.contest}s won"))
    if report.top:
        figures.append(_rate(report.top, top))
    return [*figures, _pity_now(report.scenario)]


def _pity_now(scenario: HistoryScenario) -> Figure:
    """Give the account's pity if it keeps one, since the player may have typed over it."""
    summary, state, label = scenario.summary, scenario.pity_state, "pity now"
    if not (summary.shares_pity and summary.rule):
        return Figure(pity_text(summary), label)
    if state.situation:
        situation = situations(summary.rule)[state.situation]
        label += f", {situation[:1].lower()}{situation[1:]}"
    if summary.ends_in_gap and not state.pity:
        return Figure(pity_text(summary), label)
    return Figure(pity_text(summary) if state.pity == summary.pity else f"{state.pity:,}", label)


def _rate(luck: Luck, noun: str) -> Figure:
    return Figure(
        f"{number(luck.each, 1)} pulls", f"per {noun}; average {number(luck.average_each, 1)}"
    )


def _panes(report: HistoryReport, luck: Luck | None) -> list[Pane]:
    summary = report.scenario.summary
    top = top_of(summary)
    title = f"Every {top}, and the pulls it took"
    timeline = [
        View("Timeline", title, partial(charts.timeline, report)),
        View("Table", title, partial(charts.hit_table, summary)),
    ]
    if not luck:
        return [timeline]
    title = f"How long others take to get your {luck.count:,}"
    needs = [View("Luck", title, partial(charts.needed, luck))]
    if report.featured and report.top:
        title = f"How long others take to get any {counted(report.top.count, top)}"
        needs.append(View(f"Any {top}", title, partial(charts.needed, report.top)))
    noun = f"Featured {top}s" if report.featured else f"{top}s"
    ahead = View("Over time", "Pulls ahead of the average", partial(charts.ahead, luck, noun))
    return [timeline, needs, [ahead]]
