"""A draft as a scorecard: holes down, tees side by side, and totals to check against."""

from collections.abc import Callable
from functools import partial

from lvbgui.views.forms.controls import Cell
from lvbgui.views.golf.courses.draft import (
    HOLE_FIELDS,
    NINE_FIELDS,
    TEE_FIELDS,
    CellAddress,
    CourseDraft,
)
from lvbgui.views.text.formatting import number

TITLES = {
    "name": "Tee",
    "rating": "Course rating",
    "slope": "Slope",
    "front.rating": "Front rating",
    "front.slope": "Front slope",
    "back.rating": "Back rating",
    "back.slope": "Back slope",
    "length": "Length",
    "par": "Par",
    "stroke_index": "Index",
}
_HINTS = {"name": "Its name or colour", "rating": "such as {}", "slope": "such as 125"}
_TITLE_WIDTH, _HOLE_WIDTHS = 100, (58, 44, 48)


def widths(draft: CourseDraft) -> list[int]:
    return [_TITLE_WIDTH, *_HOLE_WIDTHS * len(draft.tees)]


def cells(draft: CourseDraft, at_fault: CellAddress | None) -> list[list[Cell]]:
    def line(title: str, cell: Callable[[int, str], Cell]) -> list[Cell]:
        tees = range(len(draft.tees))
        return [Cell(title, "heading"), *(cell(tee, name) for tee in tees for name in HOLE_FIELDS)]

    def typed(place: CellAddress, name: str, hint: str) -> Cell:
        cell = Cell(draft.text(place), key=place, name=f"Tee {place.tee + 1}, {name}", hint=hint)
        return cell._replace(style="error") if place == at_fault else cell

    def of_tee(field: str, tee: int, column: str) -> Cell:
        if column != HOLE_FIELDS[0]:
            return Cell()
        hint = (
            _HINTS.get(field, "").format(number(71.2))
            if tee == 0
            else "Another tee" * (field == "name")
        )
        cell = typed(CellAddress(tee, field), TITLES[field], hint)
        return cell._replace(span=len(HOLE_FIELDS), is_text=field == "name")

    def of_hole(hole: int, tee: int, field: str) -> Cell:
        place = CellAddress(tee, field, hole)
        cell = typed(place, f"hole {hole}, {TITLES[field]}", draft.inherited(place))
        return cell._replace(whole=r"\d" * (field == "par"))

    def total(holes: range, tee: int, field: str) -> Cell:
        numbers = draft.numbers(tee, field, holes)
        if field == "stroke_index":
            is_whole = len(set(numbers) & set(range(1, 19))) == draft.size
            return Cell("✓" * is_whole, "total")
        return Cell(number(sum(numbers)) if numbers else "", "total")

    fields = TEE_FIELDS | NINE_FIELDS if draft.rates_nines else TEE_FIELDS
    lines = [line(TITLES[field], partial(of_tee, field)) for field in fields]
    lines.append(line("Hole", lambda _tee, field: Cell(TITLES[field], "heading")))
    holes = range(1, draft.size + 1)
    for title, nine in (("Out", holes[:9]), ("In", holes[9:])):
        lines += [line(str(hole), partial(of_hole, hole)) for hole in nine]
        lines += [line(title, partial(total, nine))] * (draft.size == 18)
    return [*lines, line("Total", partial(total, holes))]
