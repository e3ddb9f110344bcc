"""A course as it is being typed: text, which need not make sense until it is complete."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lvbgui.changes import get
from lvbgui.engine.golf.model.course import (
    HIGHEST_USUAL_SLOPE,
    MAX_TEES,
    PARS,
    Course,
    Hole,
    Nine,
    Tee,
)
from lvbgui.engine.validation import InputError, check_range
from lvbgui.ids import new_id
from lvbgui.views.forms.kinds import COUNT, DECIMAL, TEXT, Kind
from lvbgui.views.forms.pasted import block_of, by_hole
from lvbgui.views.text.formatting import counted, listed

HOLE_FIELDS = ("length", "par", "stroke_index")
TEE_FIELDS = {"name": TEXT, "rating": DECIMAL, "slope": COUNT}
NINE_FIELDS = {
    f"{nine}.{name}": TEE_FIELDS[name] for nine in ("front", "back") for name in ("rating", "slope")
}
_BLANK_TEES = 4


class CellAddress(NamedTuple):
    """Names a `field` of the tee at this position, or of its `hole`, which counts from 1."""

    tee: int
    field: str
    hole: int = 0


class CellError(InputError):
    """Blames one cell of the card."""

    def __init__(self, place: CellAddress, message: str) -> None:
        super().__init__("", message)
        self.place = place


@dataclass
class TeeDraft:
    """Holds the texts of one tee, by field and hole."""

    texts: dict[tuple[str, int], str] = field(default_factory=dict)
    id: str = field(default_factory=new_id)

    @property
    def is_blank(self) -> bool:
        return not any(text.strip() for text in self.texts.values())


class CourseDraft:
    """Holds a card's texts.

    A later tee's empty par or stroke index is the first tee's. A blank tee is left out.
    """

    def __init__(self, course: Course | None) -> None:
        self.size = course.size if course else 18
        self.tees = [_draft_of(tee, course.tees[0]) for tee in course.tees] if course else []
        tees = course.tees if course else ()
        self.rates_nines = any({tee.front, tee.back} != {Nine()} for tee in tees)
        self._leave_room()

    def text(self, place: CellAddress) -> str:
        return self.tees[place.tee].texts.get((place.field, place.hole), "")

    def inherited(self, place: CellAddress) -> str:
        is_shared = place.tee and place.field in ("par", "stroke_index")
        in_use = is_shared and not self.tees[place.tee].is_blank
        return self.text(place._replace(tee=0)) if in_use else ""

    def value(self, place: CellAddress) -> Any:
        """Read a cell, which gives None if it is empty. Raises CellError."""
        kind: Kind = (TEE_FIELDS | NINE_FIELDS).get(place.field, COUNT)
        try:
            return kind.or_blank().parse(self.text(place).strip() or self.inherited(place))
        except ValueError as error:
            raise self._error(place, str(error)) from None

    def numbers(self, tee: int, name: str, holes: range) -> list[int]:
        """Read a column on these holes, and skip what is not a number."""
        texts = (
            self.text(p) or self.inherited(p) for p in (CellAddress(tee, name, n) for n in holes)
        )
        return [int(text) for text in texts if text.isdecimal() and len(text) < 5]

    def type(self, place: CellAddress, text: str) -> None:
        self.tees[place.tee].texts[place.field, place.hole] = text
        self._leave_room()

    def paste(self, place: CellAddress, text: str) -> None:
        """Take a block whose holes run down or across. Raises InputError if it does not fit."""
        lines = block_of(text)
        if not place.hole:
            self.type(place, " ".join(lines[0]) if lines else "")
            return
        width = max(map(len, lines), default=0)
        padded = [line + [""] * (width - len(line)) for line in lines]
        runs = padded if width >= 9 and width > len(lines) else map(list, zip(*padded, strict=True))
        series = [by_hole(run) for run in runs]
        first = 1 if max(map(len, series), default=0) == self.size else place.hole
        start = place.tee * len(HOLE_FIELDS) + HOLE_FIELDS.index(place.field)
        if any(first + len(texts) - 1 > self.size for texts in series):
            count = max(map(len, series))
            raise InputError("", f"That is {count} numbers, too many from hole {first}.")
        if start + len(series) > len(self.tees) * len(HOLE_FIELDS):
            raise InputError("", f"That is {len(series)} columns, too many from this one.")
        for column, texts in enumerate(series, start):
            tee, name = divmod(column, len(HOLE_FIELDS))
            for hole, each in enumerate(texts, first):
                self.type(CellAddress(tee, HOLE_FIELDS[name], hole), each)

    def remove_tee(self, at: int) -> None:
        """Remove a tee. The others keep the pars and stroke indexes that they had from it."""
        for tee in range(len(self.tees)) if at == 0 else ():
            for place in self._hole_places(tee):
                self.type(place, self.text(place) or self.inherited(place))
        del self.tees[at]
        self._leave_room()

    def missing(self) -> list[CellAddress]:
        """List the cells that must still be typed."""
        places = [CellAddress(tee, "name") for tee in self._in_use]
        places += [place for place in self._hole_places(0) if place.field != "length"]
        return [place for place in places if not self.text(place).strip()]

    def missing_text(self) -> str:
        fields = [place.field for place in self.missing()]
        nouns = {
            "name": ("tee name",),
            "par": ("par",),
            "stroke_index": ("stroke index", "stroke indexes"),
        }
        return listed(counted(fields.count(f), *noun) for f, noun in nouns.items() if f in fields)

    def remarks(self) -> list[str]:
        """Point out what is odd about a complete card that can be used as it is."""
        remarks = []
        for tee in self.finished_tees():
            if max(each.slope or 0 for each in (tee, tee.front, tee.back)) > HIGHEST_USUAL_SLOPE:
                remarks.append(
                    f"{tee.name}: slopes usually stop at {HIGHEST_USUAL_SLOPE}. "
                    "This one is used as typed, so check it."
                )
            if tee.rating is None:
                stand_in = "its length" if all(hole.length for hole in tee.holes) else "par"
                remarks.append(f"{tee.name} has no course rating, so {stand_in} stands in.")
        return remarks

    def finished_tees(self) -> tuple[Tee, ...]:
        """Read the tees, once nothing is missing. Raises CellError."""
        names = [self.value(CellAddress(tee, "name")) for tee in self._in_use]
        for at, name in zip(self._in_use, names, strict=True):
            if self._in_use[names.index(name)] != at:
                raise CellError(CellAddress(at, "name"), f"Two tees are called {name}.")
        return tuple(map(self._tee, self._in_use))

    @property
    def _in_use(self) -> list[int]:
        return [at for at, tee in enumerate(self.tees) if not (at and tee.is_blank)]

    def _hole_places(self, tee: int) -> list[CellAddress]:
        return [
            CellAddress(tee, name, hole) for name in HOLE_FIELDS for hole in range(1, self.size + 1)
        ]

    def _leave_room(self) -> None:
        while len(self.tees) < _BLANK_TEES or (
            len(self.tees) < MAX_TEES and not self.tees[-1].is_blank
        ):
            self.tees.append(TeeDraft())

    def _tee(self, at: int) -> Tee:
        def made(make: Any, prefix: str, hole: int, names: Any, **others: object) -> Any:
            values = {name: self.value(CellAddress(at, prefix + name, hole)) for name in names}
            try:
                return make(**values, **others)
            except InputError as error:
                raise self._error(CellAddress(at, prefix + error.field, hole), str(error)) from None

        holes = tuple(made(_whole_hole, "", n, HOLE_FIELDS) for n in range(1, self.size + 1))
        rated = ("front", "back") if self.rates_nines else ()
        nines = {nine: made(Nine, f"{nine}.", 0, ("rating", "slope")) for nine in rated}
        tee: Tee = made(Tee, "", 0, TEE_FIELDS, id=self.tees[at].id, holes=holes, **nines)
        try:
            tee.check_whole("tee")
            tee.check("tee")
        except InputError as error:
            *steps, name = error.field.split(".")
            hole = int(steps[-1]) + 1 if steps[-1].isdecimal() else 0
            raise self._error(CellAddress(at, name, hole), str(error), False) from None
        return tee

    def _error(self, place: CellAddress, message: str, with_hole: bool = True) -> CellError:
        tee = self.text(CellAddress(place.tee, "name")).strip()[:20]
        where = f"{tee}, hole {place.hole}" if place.hole and with_hole else tee
        return CellError(place, f"{where}: {message}")


def _whole_hole(length: int | None, par: int, stroke_index: int) -> Hole:
    """Make a hole without the leeway that the card of a past round has."""
    check_range("par", par, PARS[0], PARS[-1], "Par")
    check_range("stroke_index", stroke_index, 1, 18, "A stroke index")
    return Hole(par=par, stroke_index=stroke_index, length=length)


def _draft_of(tee: Tee, first: Tee) -> TeeDraft:
    texts = {}
    for name, kind in (TEE_FIELDS | NINE_FIELDS).items():
        texts[name, 0] = kind.or_blank().show(get(tee, name))
    for number, (hole, shared) in enumerate(zip(tee.holes, first.holes, strict=True), 1):
        for name in HOLE_FIELDS:
            value = getattr(hole, name)
            is_inherited = tee is not first and name != "length" and value == getattr(shared, name)
            texts[name, number] = "" if value is None or is_inherited else str(value)
    return TeeDraft(texts, tee.id)
