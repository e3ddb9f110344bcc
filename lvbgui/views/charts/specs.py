"""What a chart shows, as plain data. All text is plain text.

A colour is a role of the theme: accent, soft (a paler accent), neutral, marker, good, bad, ink,
muted, pane, or series0 to series7.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lvbgui.questions.inputs import Change
from lvbgui.views.text import formatting

Numbers: TypeAlias = Sequence[float] | NDArray[Any]
Picture: TypeAlias = Callable[[QPainter, QRectF], None]


@dataclass(frozen=True)
class Axis:
    """The range fits the data, from zero for bars and percentages, unless `low` or `high` is set.

    `name` words whole positions ("2 up", "4&3") for ticks and read-outs; "" leaves one unnamed.
    """

    title: str
    kind: Literal["count", "percent", "number", "log"] = "number"
    low: float | None = None
    high: float | None = None
    name: Callable[[int], str] | None = None
    backwards: bool = False

    def reading(self, value: float) -> str:
        if self.name:
            return self.name(round(value))
        if self.kind == "percent":
            return formatting.chance(value)
        return formatting.number(value)


@dataclass(frozen=True)
class Curve:
    """`x` rises. The name is written on the curve, unless `labelled` is off."""

    name: str
    x: Numbers
    y: Numbers
    colour: str = "accent"
    style: Literal["bold", "thin", "dashed", "dots"] = "bold"
    labelled: bool = True


@dataclass(frozen=True)
class Bars:
    """`x` rises. One colour, or one for each bar; `labels` stand on the bars where they fit.

    `width` is a share of the gap between bars, and `shift` moves them by such a share, to put
    two series side by side. `names` are written in the bars, or above those that are too short.
    """

    name: str
    x: Numbers
    y: Numbers
    colour: str | Sequence[str] | NDArray[np.str_] = "accent"
    labels: Sequence[str] = ()
    width: float = 0.8
    shift: float = 0.0
    names: Sequence[str] = ()


@dataclass(frozen=True)
class ShadedRange:
    """The shaded range from `low` to `high` about a curve."""

    x: Numbers
    low: Numbers
    high: Numbers
    colour: str = "accent"


@dataclass(frozen=True)
class Marker:
    """An upright line, with a dot reading `value` at height `y`. `drag` gets a whole x."""

    x: float
    label: str = ""
    y: float | None = None
    value: str = ""
    drag: Callable[[int], Change] | None = None
    colour: str = "marker"


@dataclass(frozen=True)
class Key:
    """An entry of a legend. Without a colour it is a remark."""

    text: str
    colour: str | None = None


@dataclass(frozen=True)
class Column:
    """The window shows `show(value)`; a CSV file gets the value itself. None is an empty cell."""

    heading: str
    values: Sequence[Any] | NDArray[Any]
    show: Callable[[Any], str] = str


@dataclass(frozen=True)
class Table:
    """Any length. In a short table, long text wraps."""

    columns: Sequence[Column]

    @property
    def length(self) -> int:
        return max((len(column.values) for column in self.columns), default=0)


@dataclass(frozen=True)
class PictureTable(Table):
    """Each row may have a picture in the column `beside`, and be `bold`. `click` gets a row."""

    pictures: Sequence[Picture | None]
    beside: int
    bold: Sequence[bool]
    click: Callable[[int], Change]


@dataclass(frozen=True)
class Plot:
    """Hovering reads out every series at the nearest x, unless `readout` words that x itself.

    Its CSV file has every series, unless `table` gives another.
    """

    x: Axis
    y: Axis
    series: Sequence[Curve | Bars]
    markers: Sequence[Marker] = ()
    legend: Sequence[Key] = ()
    readout: Callable[[Any], str] | None = None
    table: Callable[[], Table] | None = None
    bands: Sequence[ShadedRange] = ()


@dataclass(frozen=True)
class NamedBars:
    """Bars that lie flat, a group for each of `names`, which wrap and are never cut.

    Each series has one `y` and one label for each name; its `x` is not used.
    """

    names: Sequence[str]
    x: Axis
    series: Sequence[Bars]
    table: Callable[[], Table]


@dataclass(frozen=True)
class Heatmap:
    """Arrays are [row, column], from the bottom left; `origin` is that cell's (x, y).

    `kinds` picks each cell's colour from `colours`; -1 leaves the cell out. `strength`, 0 to 1,
    shades it from pale to full. `letter`, `readout` and `click` get a cell's (x, y).
    """

    x: Axis
    y: Axis
    origin: tuple[int, int]
    kinds: NDArray[np.integer[Any]]
    colours: Sequence[str]
    strength: NDArray[np.float64]
    letter: Callable[[int, int], str]
    readout: Callable[[int, int], str]
    table: Callable[[], Table]
    legend: Sequence[Key] = ()
    current: tuple[int, int] | None = None
    click: Callable[[int, int], Change] | None = None


Texture: TypeAlias = Literal["rings", "small rings", "dots", "waves", "spikes", "hatch"]


class Rim(NamedTuple):
    """The line round an Area, `width` pixels thick. Ink shows between any dashes."""

    colour: str
    width: float
    dashed: bool = False


@dataclass(frozen=True)
class Area:
    """A filled polygon of complex points."""

    outline: NDArray[Any]
    colour: str
    texture: Texture | None = None
    rim: Rim | None = None


@dataclass(frozen=True)
class Trace:
    """A line through complex points."""

    points: NDArray[Any]
    colour: str = "ink"
    dashed: bool = False


@dataclass(frozen=True)
class Shading:
    """Square cells of side 1, as [x, y] from `corner`, coloured as a Heatmap's are."""

    corner: complex
    kinds: NDArray[np.integer[Any]]
    colours: Sequence[str]
    strength: NDArray[np.float64]


@dataclass(frozen=True)
class Note:
    """Text that is `down` half lines below a place, or left out if other text is there."""

    text: str
    place: complex
    down: int = 0


@dataclass(frozen=True)
class Grip:
    """Something to drag, which `drag` hears of by its new place. No two share a `name`.

    It shows as a `symbol`, pyqtgraph's or "flag", or is the unseen box of this `size` and
    `heading` that lies over an Area. A `handle` is left out of exported pictures. An
    arrow key moves it at least `first_step`, to free it from a place that it snaps to.
    """

    name: str
    place: complex
    drag: Callable[[complex], Change]
    symbol: str = "s"
    colour: str = "pane"
    handle: bool = True
    size: complex | None = None
    heading: complex = 1
    first_step: float = 0


@dataclass(frozen=True)
class Scene:
    """A drawing that is true to scale. Places are complex, with the imaginary part downwards.

    All between the two `corners` shows. The axis counts `scale` for each unit of the places.
    Later areas and grips lie over earlier ones. A `credit` stands in a corner.
    """

    x: Axis
    scale: float
    corners: tuple[complex, complex]
    areas: Sequence[Area]
    readout: Callable[[complex], str]
    table: Callable[[], Table]
    shading: Shading | None = None
    traces: Sequence[Trace] = ()
    notes: Sequence[Note] = ()
    grips: Sequence[Grip] = ()
    credit: str = ""


Chart: TypeAlias = NamedBars | Plot | Heatmap | Scene | Table
