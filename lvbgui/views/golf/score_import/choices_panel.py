"""The import dialog's fields: whose rounds to take, and on which course."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QLineEdit, QWidget

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.validation import MAX_NAME
from lvbgui.importers.scores.conversion import is_complete
from lvbgui.importers.scores.found import FoundCourse, FoundRound, FoundTee, ScoreReading
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import UNNAMED, home_course, known_courses, me
from lvbgui.views.golf.score_import.choices import (
    Choices,
    course_called,
    name_for,
    needs_a_tee,
    owner_of,
    player_called,
    tee_called,
)
from lvbgui.views.golf.score_import.guesses import Guesses, agrees, likely_courses
from lvbgui.views.golf.score_import.preview import tee_words
from lvbgui.views.text import formatting
from lvbgui.views.toolkit import escaping
from lvbgui.views.toolkit.waiting import wait_for

_DATE_ORDERS = {"03/04 is 3 April": True, "03/04 is March 4": False}
_GAPS = ("Not played", "Picked up")
_MOST_OPTIONS = 2000
_A_FLIGHT = 4  # on one card, the first name is usually its owner's


class ChoicesPanel(QWidget):
    changed = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._source = ""
        self._reading: ScoreReading | None = None
        self._players: list[str | None] = []
        self._courses: list[FoundCourse] = []
        self._known: list[Course | None] = []
        self._homes: dict[FoundCourse, Course | None] = {}
        self._tees: dict[FoundTee, str] = {}
        self._lay_out()
        self._player.activated.connect(self._player_chosen)
        self._course.activated.connect(self._course_chosen)
        self._played_on.activated.connect(self._home_chosen)
        self._played_from.activated.connect(self._tee_chosen)
        self._player_name.textEdited.connect(self._offer_me)
        self._course_name.textEdited.connect(self._offer_tees)
        self._keep_course.clicked.connect(self._offer_tees)
        for edited in (
            self._tee.activated,
            self._dates.activated,
            self._gaps.activated,
            self._are_mine.clicked,
            self._bring_back.clicked,
            self._make_home.clicked,
        ):
            edited.connect(lambda _value: self.changed.emit())

    def _lay_out(self) -> None:
        self._player, self._dates = QComboBox(), QComboBox()
        self._course, self._tee, self._played_on = QComboBox(), QComboBox(), QComboBox()
        self._played_from, self._gaps = QComboBox(), QComboBox()
        self._gaps.addItems(_GAPS)
        self._player_name = QLineEdit(maxLength=MAX_NAME)
        self._course_name = QLineEdit(maxLength=MAX_NAME)
        self._keep_course = QCheckBox("Keep this course")
        self._make_home = QCheckBox("Make it my home course")
        self._are_mine = QCheckBox("This is me")
        self._bring_back = QCheckBox()
        self._dates.addItems(list(_DATE_ORDERS))
        self._rounds_form = _form(
            ("Player", self._player, "Whose rounds to take, on every course in the file."),
            ("Keep as", self._player_name, "The rounds join any that are kept under this name."),
            ("", self._are_mine, "The rounds are yours, and you take this name."),
            ("Dates", self._dates, "This file's dates can be read in two ways."),
            ("Gaps in a round", self._gaps, "What a dash, a 0 or a blank among the scores means."),
            ("", self._bring_back, "Rounds that you deleted stay out unless you tick this."),
        )
        self._course_form = _form(
            ("Course", self._course, "The course to show below."),
            ("Tee", self._tee, "The tee that you play from."),
            ("Course name", self._course_name, "Rounds count on the course with this name."),
            ("Played on", self._played_on, "The file has no pars, so they come from this course."),
            ("Played from", self._played_from, "The tee that gives these rounds their rating."),
            ("", self._keep_course, "Add its card to your library."),
            ("", self._make_home, "The golf tabs then show this course and tee."),
        )
        forms = QHBoxLayout(self)
        forms.setContentsMargins(0, 0, 0, 0)
        forms.setSpacing(32)
        forms.addLayout(self._rounds_form, 1)
        forms.addLayout(self._course_form, 1)

    def show_reading(
        self, reading: ScoreReading, day_first: bool | None, source: str, same_file: bool
    ) -> None:
        """Offer what a file has. `source` names a course that it does not.

        In the same file, the chosen player stays.
        """
        chosen = self._players[self._player.currentIndex()] if self._players else ""
        self._reading, self._source = reading, source
        if not same_file:
            self._bring_back.setChecked(False)
            self._course_name.setModified(False)
        counts = Counter(played.player for played in reading.rounds)
        # Rounds without a name come first either way: they are the card's owner's.
        names = sorted(counts, key=str.casefold if len(counts) > _A_FLIGHT else bool)
        self._players = [*names[:_MOST_OPTIONS], *[None] * (len(counts) > 1)]
        _fill(
            self._player,
            (
                "Everyone, as one player" if name is None else _with_rounds(name, counts[name])
                for name in self._players
            ),
        )
        for field in (self._player, self._player_name):
            self._rounds_form.setRowVisible(field, bool(counts))
        self._rounds_form.setRowVisible(self._dates, day_first is None)
        if day_first is None:
            day_first = formatting.date_order() != "Mdy"
        self._dates.setCurrentIndex([*_DATE_ORDERS.values()].index(day_first))
        if same_file and chosen in self._players:
            self._player.setCurrentIndex(self._players.index(chosen))
        self._guesses = Guesses(self._library, reading)
        self._homes, self._tees = self._guesses.homes(), {}
        if not (same_file and self._rounds_form.isRowVisible(self._gaps)):
            self._gaps.setCurrentIndex(self._guesses.are_gaps_pick_ups())
        self._known = [*known_courses(self._library).values(), None]
        _fill(self._played_on, (c.name if c else "None of these" for c in self._known))
        self._player_chosen()

    def offer_deleted(self, count: int) -> None:
        self._bring_back.setText(f"Bring back {formatting.counted(count, 'deleted round')}")
        self._rounds_form.setRowVisible(self._bring_back, count > 0)

    @property
    def _rounds(self) -> list[FoundRound]:
        assert self._reading
        name = self._players[self._player.currentIndex()] if self._players else None
        return [played for played in self._reading.rounds if name in (None, played.player)]

    def _player_chosen(self) -> None:
        """List the player's courses: the home course first, and then those played most."""
        assert self._reading
        self._rounds_form.setRowVisible(self._gaps, any(played.gaps for played in self._rounds))
        counts = Counter(played.course for played in self._rounds)
        current = home_course(self._library).name.casefold()
        self._courses = sorted(
            self._reading.courses, key=lambda c: (c.name.casefold() != current, -counts[c])
        )[:_MOST_OPTIONS]
        _fill(
            self._course,
            (_with_rounds(course.name, counts[course]) for course in self._courses),
        )
        named = self._courses[0].name != "" and self._courses[0] in self._homes
        self._course_form.setRowVisible(self._course, len(self._courses) > 1 or named)
        self._show_course()
        self._name_player()

    def _name_player(self) -> None:
        """Suggest a name to keep the rounds under. One that was typed stays for nameless rounds."""
        name = self._players[self._player.currentIndex()] if self._players else ""
        if name is None or name or not self._player_name.isModified():
            self._player_name.setText("Everyone" if name is None else self._kept_as(name))
        # A file with one golfer in it is usually its owner's.
        self._are_mine.setChecked(len(self._players) == 1)
        self._offer_me()

    def _kept_as(self, name: str) -> str:
        """Give the name of the player who has these rounds already, or else the file's."""
        if name and player_called(self._library, name):
            return name
        # Partners in a scramble have the same scores, and are still two people.
        in_file = {each.casefold() for each in self._players if each}
        others = [p for p in self._library.players if p.name.casefold() not in in_file]
        search = partial(owner_of, others, self._rounds, _DATE_ORDERS[self._dates.currentText()])
        owner = wait_for(self, "Comparing the rounds…", search) if others else None
        return owner.name if owner else name or me(self._library).name

    def _offer_me(self) -> None:
        """Let a user who has no name yet claim one that is new."""
        is_new = not player_called(self._library, self._player_name.text().strip())
        is_unnamed = me(self._library).name == UNNAMED
        self._rounds_form.setRowVisible(self._are_mine, is_new and is_unnamed)
        self.changed.emit()

    def _course_chosen(self) -> None:
        self._show_course()
        self.changed.emit()

    def _show_course(self) -> None:
        course = self._courses[self._course.currentIndex()]
        tees = course.tees[:_MOST_OPTIONS]
        counts = Counter(played.tee for played in self._rounds)
        _fill(self._tee, map(tee_words, tees))
        self._tee.setCurrentIndex(max(range(len(tees)), key=lambda at: counts[tees[at]]))
        if len(self._courses) > 1 or not self._course_name.isModified():
            self._course_name.setText(name_for(likely_courses(self._library), course, self._source))
        has_pars = any(tee.pars for tee in tees)
        self._course_form.setRowVisible(self._tee, has_pars and tee_words(tees[-1]) != "Main")
        self._course_form.setRowVisible(self._course_name, has_pars)
        self._course_form.setRowVisible(self._keep_course, has_pars)
        self._course_form.setRowVisible(self._played_on, not has_pars)
        self._played_on.setCurrentIndex(self._known.index(self._homes.get(course)))
        is_whole = is_complete(tees[self._tee.currentIndex()])
        self._keep_course.setChecked(has_pars and (not self._players or is_whole))
        # Rounds from elsewhere should not take the golfer off a course that they set up.
        is_unsettled = not find(self._library.courses, home_course(self._library).id)
        self._make_home.setChecked(not self._players or is_unsettled)
        self._show_tees()

    def _home_chosen(self, at: int) -> None:
        self._homes[self._courses[self._course.currentIndex()]] = self._known[at]
        self._offer_tees()

    def _offer_tees(self) -> None:
        self._show_tees()
        self.changed.emit()

    def _show_tees(self) -> None:
        """Offer the tees of the course in the library, if some of its rounds name none of them."""
        found = self._courses[self._course.currentIndex()]
        named = course_called(self._library, self._course_name.text().strip())
        taken = self._keep_course.isChecked() and found.tees[self._tee.currentIndex()]
        if named and taken and not any(agrees(tee, taken) for tee in named.tees):
            named = None  # the file's card becomes a tee of its own
        self._course_form.setRowVisible(self._make_home, bool(taken))
        self._played_from.clear()
        if home := self._homes.get(found, named):
            here = (p for p in self._rounds if p.course is found and needs_a_tee(p))
            if played := next((p for p in here if not tee_called(home, p.tee.name)), None):
                self._played_from.addItems([tee.name for tee in home.tees])
                self._played_from.setCurrentIndex(home.tees.index(self._tee_on(home, played.tee)))
        self._course_form.setRowVisible(self._played_from, self._played_from.count() > 1)

    def _tee_chosen(self) -> None:
        for tee in self._courses[self._course.currentIndex()].tees:
            self._tees[tee] = self._played_from.currentText()
        self.changed.emit()

    def _tee_on(self, course: Course, found: FoundTee) -> Tee:
        return tee_called(course, self._tees.get(found, "")) or self._guesses.tee_on(course, found)

    def choices(self) -> Choices:
        course, rounds = self._courses[self._course.currentIndex()], self._rounds
        return Choices(
            course=course,
            tee=course.tees[self._tee.currentIndex()],
            course_name=self._course_name.text().strip(),
            keep_course=self._keep_course.isChecked(),
            make_home=self._make_home.isChecked(),
            homes=self._homes,
            tee_on=self._tee_on,
            rounds=[*map(_with_gaps_picked_up, rounds)] if self._gaps.currentIndex() else rounds,
            player_name=self._player_name.text().strip(),
            are_mine=self._are_mine.isChecked() and not self._are_mine.isHidden(),
            day_first=_DATE_ORDERS[self._dates.currentText()],
            bring_back=self._bring_back.isChecked(),
        )


def _form(*rows: tuple[str, QWidget, str]) -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(6)
    for name, field, tip in rows:
        field.setAccessibleName(name)
        field.setToolTip(tip)
        form.addRow(escaping.label("label", name, wrap=False), field)
    return form


def _with_gaps_picked_up(played: FoundRound) -> FoundRound:
    return played._replace(picked_up=tuple(sorted([*played.picked_up, *played.gaps])))


def _with_rounds(name: str, rounds: int) -> str:
    return f"{name[:MAX_NAME] or 'No name'} ({formatting.counted(rounds, 'round')})"


def _fill(box: QComboBox, options: Iterable[str]) -> None:
    box.clear()
    box.addItems(list(options))
