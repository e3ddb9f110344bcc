"""What the Knapsack tab says about a result."""

from functools import partial

from lvbgui.engine.knapsack import KnapsackReport
from lvbgui.views.charts.specs import Axis, Bars, Column, Curve, Key, Marker, Plot, Table
from lvbgui.views.results.page import Figure, Page, View
from lvbgui.views.text.formatting import counted, localised, number, superscript

_MOST_TICKED = 25
_AXIS_CHARACTERS = 48
_ON_OFFER = Axis("Items on offer", "count")


def present(report: KnapsackReport) -> Page:
    count = report.scenario.count
    best, capacity = report.best_values[count - 1], report.capacities[count - 1]
    uncached, cached = report.uncached[count - 1], report.cached[count - 1]
    if uncached > cached:
        saving = f"{_large(uncached)} calls to {_large(cached)}"
        advice = f"Remembering the subproblems already solved cuts {saving}."
    else:
        advice = "No subproblem comes up twice here, so a cache saves nothing. Try more items."
    return Page(
        answer=f"The best value is {number(best)}, "
        f"from {sum(report.packed)} of {counted(count, 'item')}",
        advice=advice,
        figures=[
            Figure(_large(uncached), "calls without a cache"),
            Figure(_large(cached), "calls with a cache"),
            Figure(f"{number(report.size_used)} of {number(capacity)}", "capacity used"),
        ],
        panes=[
            [
                View("Calls", "Calls with and without a cache", partial(_calls, report)),
                View("Table", "Calls and best values", partial(_counts, report)),
            ],
            [
                View("Packing", "What to pack", partial(_packing, report)),
                View("Packing list", "What to pack", partial(_items, report)),
            ],
            [View("Best value", "Best value as items are added", partial(_best_values, report))],
        ],
        caption=f"Items on offer: {count} of {len(report.cached)}. Capacity: {number(capacity)}.",
    )


def _large(value: int) -> str:
    if value < 1e12:
        return number(value)
    digits, _, power = f"{value:.2e}".partition("e")
    return f"{localised(digits)} × 10{superscript(int(power))}"


def _numbers(report: KnapsackReport) -> range:
    return range(1, len(report.cached) + 1)


def _calls(report: KnapsackReport) -> Plot:
    curves = [
        Curve("Without a cache", _numbers(report), report.uncached, "bad"),
        Curve("With a cache", _numbers(report), report.cached),
    ]
    marker = Marker(report.scenario.count, "items on offer", drag=lambda n: {"problem.count": n})
    calls = Axis("Calls (log scale)", "log", low=1, high=10 if max(report.uncached) < 10 else None)
    return Plot(_ON_OFFER, calls, curves, [marker], table=partial(_counts, report))


def _counts(report: KnapsackReport) -> Table:
    columns = {
        "Items": _numbers(report),
        "Capacity": report.capacities,
        "Best value": report.best_values,
        "Calls without a cache": report.uncached,
        "Calls with a cache": report.cached,
    }
    return Table([Column(heading, values, number) for heading, values in columns.items()])


def _best_values(report: KnapsackReport) -> Plot:
    count = report.scenario.count
    best = report.best_values[count - 1]
    return Plot(
        _ON_OFFER,
        Axis("Best value", "count", low=0),
        [Curve("Best value", _numbers(report), report.best_values)],
        [Marker(count, y=best, value=number(best))],
    )


def _name(report: KnapsackReport, place: int) -> str:
    return report.scenario.items[place - 1].name or f"Item {place}"


def _packing(report: KnapsackReport) -> Plot:
    def readout(place: int) -> str:
        item = report.scenario.items[place - 1]
        fate = "packed" if report.packed[place - 1] else "left out"
        return (
            f"{_name(report, place)}: {fate}\nSize {number(item.size)}, value {number(item.value)}"
        )

    names = {n: item.name for n, item in enumerate(report.scenario.items[: len(report.packed)], 1)}
    named = all(names.values()) and len(names) * max(map(len, names.values())) <= _AXIS_CHARACTERS
    bars = Bars(
        "Value",
        range(1, len(report.packed) + 1),
        [item.value for item in report.scenario.items[: len(report.packed)]],
        ["accent" if packed else "neutral" for packed in report.packed],
        ["✓" if packed else "" for packed in report.packed if len(report.packed) <= _MOST_TICKED],
    )
    return Plot(
        Axis("Item", "count", name=(lambda n: names.get(n, "")) if named else None),
        Axis("Value", "count"),
        [bars],
        legend=[Key("Packed", "accent"), Key("Left out", "neutral")],
        readout=readout,
        table=partial(_items, report),
    )


def _items(report: KnapsackReport) -> Table:
    items = report.scenario.items[: len(report.packed)]
    return Table(
        [
            Column("Item", [_name(report, place + 1) for place in range(len(items))]),
            Column("Size", [item.size for item in items], number),
            Column("Value", [item.value for item in items], number),
            Column("Packed", ["Yes" if packed else "No" for packed in report.packed]),
        ]
    )
