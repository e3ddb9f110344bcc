"""What a form shows, as plain data. A tab's `describe` fills a new Form after every edit."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from lvbgui.library.entries import LibraryEntry
from lvbgui.questions.inputs import Change, Inputs
from lvbgui.views.forms.kinds import Kind

AT_PATH: Any = object()


@dataclass(frozen=True)
class Input:
    """Edits the value at `path`, and shows the errors that name that path or its start.

    The path leads into the question, or into an entry if it starts with a role: see Form.bind.
    Where the value is derived, or one edit changes several things, give `value` and
    `put(inputs, value) -> inputs`; the path is then only an address. Rows and grids fill in
    `name`, for screen readers, and `tip`.
    """

    path: str
    _: KW_ONLY
    value: Any = AT_PATH
    put: Callable[[Any, Any], Any] | None = None
    name: str = ""
    tip: str = ""


@dataclass(frozen=True)
class Entry(Input):
    """`hint` shows while it is empty. With `lines` above 1 it is a box to paste text into.

    In a sheet, `paste(inputs, text) -> inputs` takes a block of several cells.
    """

    kind: Kind
    hint: str = ""
    lines: int = 1
    paste: Callable[[Any, str], Any] | None = None


@dataclass(frozen=True)
class Choice(Input):
    """`options` are (text, value)."""

    options: Sequence[tuple[str, Any]]


@dataclass(frozen=True)
class Check(Input):
    text: str


@dataclass(frozen=True)
class Slider(Input):
    low: int
    high: int


class Cell(NamedTuple):
    """One with a `key` can be typed in, and shows its `hint` while empty.

    `whole` is a pattern for all that it can hold: a keystroke beyond that starts the next cell.
    A space moves on too, unless it `is_text`.
    """

    text: str = ""
    style: Literal["plain", "heading", "total", "error"] = "plain"
    key: Any = None
    name: str = ""
    hint: str = ""
    whole: str = ""
    is_text: bool = False
    span: int = 1


class CellEdit(NamedTuple):
    """The new text of the cell with this key, or else what was pasted there."""

    key: Any
    text: str
    pasted: bool = False


@dataclass(frozen=True)
class Grid(Input):
    """Its `put` gets a CellEdit. `widths` are as for Form.sheet."""

    cells: Sequence[Sequence[Cell]]
    widths: Sequence[int]


class RowColumn(NamedTuple):
    """The form widens to give it room for the text `longest`, up to a limit."""

    heading: str
    longest: str
    numeric: bool = False


@dataclass(frozen=True)
class Rows(Input):
    """A Choice of thousands, with a row for each of `values`. `texts` words the rows on show."""

    columns: Sequence[RowColumn]
    values: Sequence[Any]
    texts: Callable[[int], Sequence[str]]


@dataclass(frozen=True)
class Link:
    """A click does each that is given: makes `change`, opens the `editor` ("" goes back), switches
    a pane to the `view` of that name, runs `command(tab)`. `toggle` is for Form.more. The
    one that finishes a job looks like a `button`.
    """

    text: str
    change: Change | None = None
    _: KW_ONLY
    editor: str | None = None
    view: str = ""
    command: Callable[[Any], None] | None = None
    toggle: str | None = None
    button: bool = False
    name: str = ""
    tip: str = ""


@dataclass(frozen=True)
class Text:
    """`swatch` is a colour role, drawn as a square before the text."""

    text: str
    style: str = "label"
    swatch: str | None = None
    tip: str = ""


@dataclass(frozen=True)
class Meter:
    """A bar that is `share` full, with `text` beside it. Without a share, only the text."""

    share: float | None
    text: str
    _: KW_ONLY
    name: str = ""
    tip: str = ""


Control: TypeAlias = Entry | Choice | Check | Slider | Grid | Rows | Link | Text | Meter

OnEdit: TypeAlias = Callable[[Any, object], None]
"""A widget calls this with its control and the new value."""


class Typed(NamedTuple):
    """Is the value of an Entry whose text has yet to be parsed."""

    text: str


class Block(NamedTuple):
    """Lines of controls whose columns align. With `widths`, it is on the sheet: see Form.sheet."""

    lines: Sequence[Sequence[Control]]
    is_grid: bool = False
    widths: tuple[int, ...] = ()


class Offer(NamedTuple):
    """A strip above the results, for a first choice: a few words, then a link for each."""

    text: str
    links: Sequence[Link]


@dataclass
class Form:
    """`editor` names the wide page that a link opened, or is empty. The form widens to fit it.

    `report` is the result on show. It can be None, or lag behind the inputs.
    """

    report: Any = None
    editor: str = ""
    unfolded: frozenset[str] = frozenset()
    blocks: list[Block] = field(default_factory=list)
    offer: Offer | None = None
    roles: dict[str, LibraryEntry] = field(default_factory=dict)

    def bind(self, role: str, entry: LibraryEntry) -> None:
        """Let paths that start with `role` edit this entry, in fields, links and charts.

        Name a role as the scenario does, so that the solver's errors find their fields.
        """
        self.roles[role] = entry

    def heading(self, text: str) -> None:
        self.add(Text(text, "heading"))

    def note(self, text: str) -> None:
        if text:
            self.add(Text(text, "note"))

    def add(self, *controls: Control) -> None:
        """One line, across the whole form."""
        self.blocks.append(Block([controls]))

    def row(self, label: str, control: Entry | Choice, tip: str) -> None:
        """`tip` says where to find the number."""
        self.add(Text(label, tip=tip), replace(control, name=control.name or label, tip=tip))

    def grid(
        self, headings: Sequence[str], lines: Sequence[Sequence[Control | str]], tip: str
    ) -> None:
        """An input is named after its line's first text and its heading, unless it has a name."""
        table: list[list[Control]] = [[Text(heading, "column") for heading in headings]]
        for number, line in enumerate(lines, 1):
            cells = [Text(cell) if isinstance(cell, str) else cell for cell in line]
            title = next((c.text for c in cells if isinstance(c, Text) and c.text), str(number))
            table.append(
                [
                    replace(cell, name=cell.name or f"{title}: {heading}", tip=cell.tip or tip)
                    if isinstance(cell, Input)
                    else cell
                    for heading, cell in zip(headings, cells, strict=False)
                ]
            )
        self.blocks.append(Block(table if any(headings) else table[1:], is_grid=True))

    def sheet(self, widths: Sequence[int], lines: Sequence[Sequence[Control]]) -> None:
        """A wide table, shown in place of the first pane of the results.

        A width is in pixels; a negative one is a share of the room that is left.
        """
        self.blocks.append(Block(lines, widths=tuple(widths)))

    def more(self, text: str) -> bool:
        """A link that unfolds rare things: `if form.more("Prices"): ...`."""
        self.add(self.fold(text, text))
        return text in self.unfolded

    def fold(self, text: str, name: str) -> Link:
        """The link of `more`, for a line that has others. It puts `name` in `unfolded`."""
        return Link(f"{'▾' if name in self.unfolded else '▸'} {text}", toggle=name, name=name)

    def back(self, title: str, to: str = "") -> None:
        """The top of an editor."""
        self.add(Link("‹ Back", editor=to, name="Back"))
        self.heading(title)


Describe: TypeAlias = Callable[[Form, Inputs[Any]], None]
