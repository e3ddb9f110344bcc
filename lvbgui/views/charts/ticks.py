"""Round positions on an axis, labelled with every digit that they have."""

import math
from collections.abc import Callable

from lvbgui.views.charts.specs import Axis
from lvbgui.views.text import formatting


def ticks(
    axis: Axis, low: float, high: float, pixels: float, room: Callable[[str], float]
) -> list[tuple[float, str]]:
    """The densest ticks whose labels, each `room(label)` pixels long, do not touch.

    On a log axis the positions are powers of ten.
    """
    span = high - low
    if axis.kind == "percent":  # the room for a bar's label is no chance above 100%
        high = min(high, 1)
    if not 0 < span < math.inf:
        return []
    power = math.floor(math.log10(span / max(pixels / 10, 1)))
    whole = axis.name or axis.kind in ("count", "log")
    power = max(power, 0) if whole else power
    while True:
        for digit in (1, 2, 5):
            step = digit * 10.0**power
            counts = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
            labels = (_label(axis, n * step, power) for n in counts)
            if len(counts) < 2 or all(room(label) <= pixels * step / span for label in labels):
                return [(n * step, _label(axis, n * step, power)) for n in counts]
        power += 1


def _label(axis: Axis, value: float, power: int) -> str:
    if axis.name:
        return axis.name(round(value))
    if axis.kind == "log":
        exponent = round(value)
        return (
            formatting.number(10**exponent)
            if 0 <= exponent < 4
            else f"10{formatting.superscript(exponent)}"
        )
    unit = "%" if axis.kind == "percent" else ""
    if unit:
        value, power = value * 100, power + 2
    if power < -6 and abs(value) < 1e-3:
        return formatting.localised(f"{value:z.12g}{unit}").replace("-", "−")
    return formatting.number(value, max(-power, 0)) + unit
