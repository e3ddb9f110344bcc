"""The Pull plan tab's charts and tables."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.plan.advice_map import PULL
from lvbgui.engine.plan.forward import Outcome
from lvbgui.engine.plan.report import PlanReport
from lvbgui.views.charts.specs import Axis, Bars, Column, Heatmap, Key, Plot, Table
from lvbgui.views.plan.wording import copy_name, goal_name, rule_sentences
from lvbgui.views.results.page import View
from lvbgui.views.text.banners import pulls_text
from lvbgui.views.text.formatting import chance, exact_chance, number, whole_percent

_MOST_FULL_LABELS, _MOST_LABELS = 8, 12
_AXIS_CHARACTERS, _SHORTEST_NAME = 48, 8


class _Group(NamedTuple):
    """A bar for each plan."""

    name: str
    short_name: str
    heights: list[float]


class Plan(NamedTuple):
    name: str
    outcome: Outcome
    colour: str


def plans_of(report: PlanReport) -> list[Plan]:
    plans = [Plan("Best plan", report.best, "accent"), Plan("In order", report.in_order, "neutral")]
    return plans + ([Plan("Your plan", report.own, "marker")] if report.own else [])


def rules_table(report: PlanReport) -> Table:
    targets = report.scenario.targets
    return Table(
        [
            Column("Banner", [f"{n}. {target.name}" for n, target in enumerate(targets, 1)]),
            Column("What to do", list(map(rule_sentences, targets, report.rules))),
        ]
    )


def outcomes_table(report: PlanReport) -> Table:
    plans = plans_of(report)
    if report.loss(report.by_rules) and report.by_rules is not report.in_order:
        plans.insert(1, Plan("Short rules", report.by_rules, ""))
    rows = [
        (banner, target, copies)
        for banner, target in enumerate(report.scenario.targets)
        for copies in range(len(target.worths) + 1)
    ]
    return Table(
        [
            Column("Banner", [target.name for _, target, _ in rows]),
            Column("Ends at", [copy_name(at, n) if n else "nothing new" for _, at, n in rows]),
            *(
                Column(name, [outcome.banners[b].exactly(n) for b, _, n in rows], exact_chance)
                for name, outcome, _ in plans
            ),
        ]
    )


def chances_plot(report: PlanReport) -> Plot:
    groups = [
        _Group(
            goal_name(target, copies),
            f"{banner + 1}: {copy_name(target, copies)}"
            if len(target.worths) > 1
            else f"{banner + 1}",
            [plan.outcome.banners[banner].at_least(copies) for plan in plans_of(report)],
        )
        for banner, target in enumerate(report.scenario.targets)
        for copies in range(1, len(target.worths) + 1)
    ]
    narrow = len(groups) * len(plans_of(report)) > _MOST_FULL_LABELS
    label = (lambda share: f"{whole_percent(share, 1 - share)}%") if narrow else chance
    return _side_by_side(report, groups, Axis("Chance", "percent"), label)


def pulls_left_plot(report: PlanReport) -> Plot:
    targets = report.scenario.targets
    groups = [
        _Group(
            target.name,
            f"{n + 1}",
            [plan.outcome.banners[n].pulls_left for plan in plans_of(report)],
        )
        for n, target in enumerate(targets)
    ]
    axis = Axis(f"{targets[0].banner.words.pulls.capitalize()} left")
    return _side_by_side(report, groups, axis, partial(number, places=0))


def _side_by_side(
    report: PlanReport, groups: list[_Group], axis: Axis, label: Callable[[float], str]
) -> Plot:
    plans = plans_of(report)
    width = 0.86 / len(plans)
    series = []
    for place, plan in enumerate(plans):
        heights = [group.heights[place] for group in groups]
        has_room = len(groups) * (len(plans) if place else 1) <= _MOST_LABELS
        labels = [label(height) for height in heights if has_room]
        shift = (place - (len(plans) - 1) / 2) * width
        series.append(
            Bars(plan.name, range(len(groups)), heights, plan.colour, labels, width, shift)
        )
    names = [group.name for group in groups]
    room = _AXIS_CHARACTERS // len(names)
    cut = [name if len(name) <= room else f"{name[: room - 1]}…" for name in names]
    legible = cut == names or (room >= _SHORTEST_NAME and len(set(cut)) == len(cut))
    ticks = dict(enumerate(cut if legible else (group.short_name for group in groups)))

    def readout(x: int) -> str:
        return "\n".join(
            (names[x], *(f"{bars.name}: {axis.reading(bars.y[x])}" for bars in series))
        )

    return Plot(
        Axis("Banner", "count", name=lambda x: ticks.get(x, "")),
        axis,
        series,
        legend=[Key(plan.name, plan.colour) for plan in plans],
        readout=readout,
        table=lambda: Table(
            [Column("Banner", names), *(Column(bars.name, bars.y) for bars in series)]
        ),
    )


def map_views(report: PlanReport) -> Iterator[View]:
    """One for each situation that the best plan meets on each banner."""
    for banner, target in enumerate(report.scenario.targets):
        situations = report.maps[banner].situations
        several = len({label for _, label in situations}) > 1
        for copies, label in situations:
            copy = [copy_name(target, copies + 1)] if len(target.worths) > 1 else []
            detail = ", ".join(copy + ([label] if several and label else []))
            name = f"Banner {banner + 1}" + (f", {detail}" if detail else "")
            title = f"Pull or stop: {target.name}" + (f" ({detail})" if detail else "")
            yield View(name, title, partial(_map, report, banner, copies, label))


def _map(report: PlanReport, banner: int, copies: int, label: str) -> Heatmap:
    chart, words = report.maps[banner], report.scenario.targets[banner].banner.words
    first, choices = chart.grid(copies, label)
    pulls = words.pulls.capitalize()
    counter = {
        "pity": "Pity",
        "banner_pulls": f"{pulls} made",
        "streak": f"{pulls} without it",
    }[chart.counter]
    legend = [Key("P  Pull", "accent"), Key("S  Stop", "neutral")]
    if chart.counter != "pity" and chart.pity is not None:
        legend.append(Key(f"Starting at pity {chart.pity}, with no {words.top} since"))
    if chart.has_other_pool:
        legend.append(Key("Other pity at its likeliest"))

    def readout(held: int, count: int) -> str:
        action = "Pull" if choices[count - first, held] == PULL else "Stop"
        return f"{action}\n{pulls_text(words, held)} in hand\n{counter}: {count:,}"

    def table() -> Table:
        counts = Column(counter, range(first, first + len(choices)))
        return Table([counts, Column("Pull when holding", [_ranges(row) for row in choices])])

    now = (banner, copies, label) == (0, 0, report.today.label)
    return Heatmap(
        Axis(f"{pulls} in hand", "count"),
        Axis(counter, "count"),
        origin=(0, first),
        kinds=choices,
        colours=("neutral", "accent"),
        strength=np.broadcast_to(0.6, choices.shape),
        letter=lambda held, count: "P" if choices[count - first, held] == PULL else "S",
        readout=readout,
        table=table,
        legend=legend + [Key("□  You are here")] * now,
        current=(report.today.pulls, chart.arrival_count) if now else None,
    )


def _ranges(choices: Ints) -> str:
    edges = np.flatnonzero(np.diff(choices == PULL, prepend=False, append=False)).reshape(-1, 2)
    return "; ".join(f"{low} to {high - 1}" for low, high in edges.tolist()) or "never"
