"""The scorecard into which scores are typed or pasted, for a round to keep or to review."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from lvbgui.engine.golf.model.course import Hole
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP
from lvbgui.engine.golf.model.scoring import MAX_TYPED_SCORE, Marked, total
from lvbgui.engine.validation import InputError, require
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Cell, CellEdit, Form, Grid
from lvbgui.views.forms.pasted import block_of, by_hole
from lvbgui.views.text.golf import stroke_dots

PICK_UP_MARK = "X"
HOW_TO_TYPE = "Type the scores one after another, with X for a pick-up, or paste them."
_WHOLE_SCORE = r"1\d?|20?|[3-9]|[xX]"
_SUBTOTALS = ("Out", "In")
_TITLE_WIDTH, _NAME_WIDTH, _HOLE_SHARE, _TOTAL_SHARE = 54, 92, -4, -5

PutStrokes: TypeAlias = Callable[[Inputs[Any], tuple[int, ...]], Inputs[Any]]


class ScoreLine(NamedTuple):
    """Holds one ball's scores, with a value for each hole on show. Without `put` they are fixed."""

    title: str
    strokes: tuple[int, ...]
    received: Sequence[int]
    marked: Marked
    put: PutStrokes | None


def describe_scorecard(
    form: Form,
    path: str,
    holes: Sequence[tuple[int, Hole]],
    lines: Sequence[ScoreLine],
    with_points: bool = True,
) -> None:
    """Put a scorecard on the sheet. `holes` pairs each with its number; `path` is only an address.

    Eighteen holes run across, with the totals of each nine. More go in another band below.
    """

    def put(inputs: Inputs[Any], edit: CellEdit) -> Inputs[Any]:
        row, at = edit.key
        line, numbers = lines[row], [number for number, _ in holes]
        assert line.put
        strokes = with_scores(line.strokes, numbers, edit._replace(key=at))
        return inputs if strokes == line.strokes else line.put(inputs, strokes)

    card, cells = _Layout(holes, lines, with_points), []
    for start in range(0, len(holes), 18):
        cells += card.band(range(start, min(start + 18, len(holes))))
    widths = [_HOLE_SHARE if cell.text.isdigit() else _TOTAL_SHARE for cell in cells[0][1:]]
    widths.insert(0, _NAME_WIDTH if len(lines) > 1 else _TITLE_WIDTH)
    form.sheet([-1], [[Grid(path, cells, widths, value=None, put=put, name="Scores")]])


def with_scores(strokes: Sequence[int], numbers: Sequence[int], edit: CellEdit) -> tuple[int, ...]:
    """Take in what was typed or pasted at the place `edit.key`. Raises InputError.

    A paste with a score for every hole starts at the first, wherever it is made.
    """
    texts = _pasted(edit.text) if edit.pasted else [edit.text]
    start = 0 if len(texts) == len(strokes) else edit.key
    room = len(strokes) - start
    message = f"That is {len(texts)} scores, and there are {room} holes from hole {numbers[start]}."
    require(len(texts) <= room, "", message)
    typed = map(_score_in, texts, numbers[start:])
    return (*strokes[:start], *typed, *strokes[start + len(texts) :])


def _pasted(text: str) -> list[str]:
    if re.fullmatch(r"\s*([1-9xX]{9}){1,2}\s*", text):
        return list(text.strip())
    lines = block_of(text)
    is_column = all(len(line) <= 1 for line in lines)
    return by_hole([cell for line in lines for cell in (line or [""] * is_column)])


def _score_in(text: str, number: int) -> int:
    if text in ("", "-"):
        return NO_SCORE
    if text.upper() == PICK_UP_MARK:
        return PICKED_UP
    if re.fullmatch(r"\d\d?", text) and 1 <= int(text) <= MAX_TYPED_SCORE:
        return int(text)
    allowed = f"Type the strokes, from 1 to {MAX_TYPED_SCORE}, or X for a pick-up."
    raise InputError("", f"Hole {number}: “{text[:12]}” is not a score. {allowed}")


class _Layout(NamedTuple):
    """Turns a scorecard into rows of cells. A span is a range of places among its holes."""

    holes: Sequence[tuple[int, Hole]]
    lines: Sequence[ScoreLine]
    with_points: bool

    def band(self, span: range) -> list[list[Cell]]:
        columns = [self._titles()]
        for title, nine in zip(_SUBTOTALS, (span[:9], span[9:]), strict=True):
            columns += map(self._hole, nine)
            if nine and span[9:]:
                columns.append(self._totals(title, nine))
        columns.append(self._totals("Total", span))
        return [list(row) for row in zip(*columns, strict=True)]

    def _column(self, head: list[Cell], by_line: list[tuple[Cell, Cell, Cell]]) -> list[Cell]:
        """Stack a column, without the rows that would say nothing on this card.

        `head` has the hole, its par and its index. Each line has its score, net score and points.
        """
        cells = head if any(hole.stroke_index for _, hole in self.holes) else head[:2]
        for line, (gross, net, points) in zip(self.lines, by_line, strict=True):
            cells += [gross, *[net] * any(line.received), *[points] * self.with_points]
        return cells

    def _titles(self) -> list[Cell]:
        head = [Cell(title, "heading") for title in ("Hole", "Par", "Index")]
        net, points = Cell("Net", "heading"), Cell("Points", "heading")
        return self._column(head, [(Cell(e.title, "heading"), net, points) for e in self.lines])

    def _hole(self, at: int) -> list[Cell]:
        number, hole = self.holes[at]
        alone = len(self.lines) == 1
        by_line = []
        for row, line in enumerate(self.lines):
            gross, net, points = (_text(values[at]) for values in line.marked)
            score = Cell(
                PICK_UP_MARK if line.strokes[at] == PICKED_UP else gross,
                "total",
                key=(row, at) if line.put else None,
                name=f"Hole {number}" if alone else f"Hole {number}: {line.title}",
                whole=_WHOLE_SCORE,
            )
            dots = "" if alone else stroke_dots(line.received[at])
            by_line.append((score, Cell(net, hint=dots), Cell(points)))
        index = _text(hole.stroke_index or None) + stroke_dots(self.lines[0].received[at]) * alone
        head = [Cell(str(number), "heading"), Cell(_text(hole.par or None)), Cell(index, "heading")]
        return self._column(head, by_line)

    def _totals(self, title: str, span: range) -> list[Cell]:
        by_line = []
        for line in self.lines:
            gross, net, points = (_text(total([row[at] for at in span])) for row in line.marked)
            # With a pick-up there is no true total, and the plus says so.
            plus = "+" * bool(gross and any(line.strokes[at] == PICKED_UP for at in span))
            by_line.append(
                (Cell(gross + plus, "total"), Cell(net + plus, "total"), Cell(points, "total"))
            )
        par = _text(sum(self.holes[at][1].par for at in span) or None)
        return self._column([Cell(title, "heading"), Cell(par, "total"), Cell()], by_line)


def _text(number: int | None) -> str:
    return "" if number is None else str(number)
