"""The dialog that takes a map, shows its holes, and gives them to a course."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout

from lvbgui.engine.validation import InputError
from lvbgui.importers.files import ReadError
from lvbgui.importers.maps.courses import MappedCourse
from lvbgui.importers.maps.reading import MapReading, read_map
from lvbgui.library.golf.courses import with_home_course
from lvbgui.library.golf.current import unit_of
from lvbgui.questions.inputs import Inputs
from lvbgui.views.charts.scene import SceneCanvas
from lvbgui.views.forms.panel import FormPanel
from lvbgui.views.golf.map_import import choices as choosing
from lvbgui.views.golf.map_import.form import MapInputs, describe
from lvbgui.views.golf.map_import.preview import course_scene
from lvbgui.views.golf.map_import.walk import SidesWalk
from lvbgui.views.imports.file_frame import FileImportFrame
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.formatting import counted

_FORM_WIDTH = 450
_FILES = "Maps (*.osm *.geojson *.json *.xml)"
_STEPS = """\
1.  In your browser, find your course on openstreetmap.org, and zoom until it fills the map.

2.  Press Export at the top of the page, then the Export button. If it says that there are too \
many nodes, use the Overpass API link below the button.

3.  Drop the downloaded file here, or open it.

GeoJSON and Overpass JSON from overpass-turbo.eu work too. lvbgui itself uses no network."""
_INCOMPLETE = "The file has only part of {}, so some may be left out. Try a wider export."


class MapImportDialog(FileImportFrame):
    def __init__(self, tab: OpenTab) -> None:
        super().__init__(tab, "Import a course from a map", QSize(1200, 700), _FILES)
        self._path, self._incomplete = Path(), 0
        self._by_course: dict[MappedCourse, choosing.MapChoices] = {}
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.picture = SceneCanvas()
        self.picture.setAccessibleName("The course")
        self.form = FormPanel(partial(describe, self._by_course), tab.inputs)
        self.form.widen(_FORM_WIDTH)
        self.form.edited.connect(self._preview)
        body = QHBoxLayout(self.body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addWidget(self.form)
        body.addWidget(self.picture, 1)
        self.say(_STEPS)

    def read_file(self, path: Path) -> None:
        self._path = path
        self.say(_STEPS, f"Reading {path.name}…")
        self.read(partial(read_map, path))

    def show_failure(self, error: Exception) -> None:
        refusal = str(error) if isinstance(error, ReadError) else ""
        self.say(_STEPS, f"{self._path.name} cannot be imported.", refusal)
        if not refusal:
            raise error

    def show_read(self, reading: MapReading) -> None:
        inputs = self._tab.inputs
        self._by_course.clear()
        for course in reading.courses:
            self._by_course[course] = choosing.first_choices(
                course, inputs.library, self._path.stem
            )
        holes = {hole for course in reading.courses for hole in course.holes}
        self.show_body(f"{self._path.name} has {counted(len(holes), 'hole')}.")
        self._incomplete = reading.incomplete
        self.form.drop_drafts()
        self._preview(Inputs(inputs.library, self._by_course[reading.courses[0]], inputs.today))

    def _preview(self, inputs: MapInputs, _control: object = None) -> None:
        choices, library = inputs.question, inputs.library
        self._by_course[choices.course] = choices
        self.form.show_inputs(inputs)
        self.picture.show_chart(course_scene(choices, unit_of(library)))
        warnings = (
            [_INCOMPLETE.format(counted(self._incomplete, "shape"))] if self._incomplete else []
        )
        try:
            course = choosing.course_from(choices, library)
        except InputError as error:
            self.offer(problem=str(error))
        else:
            self.offer(choosing.summary_of(choices, library))
            warnings += choosing.warnings_of(choices, course, library)
        self.warn(warnings)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter move on from a field, so that numbering one hole does not import the rest."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and (focus := self.focusWidget()) in self.form.fields:
            later = self.form.fields[self.form.fields.index(focus) + 1 :]
            numbers = (field for field in later if field.accessibleName().endswith(": Hole"))
            next(numbers, self._import).setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def apply(self) -> None:
        self.form.finish_typing()
        if self.form.error:
            self.form.go_to_error()
            return
        try:
            course = choosing.course_from(self.form.inputs.question, self._tab.inputs.library)
        except InputError as error:
            self.offer(problem=str(error))
            return

        def imported(inputs: Inputs[Any]) -> Inputs[Any]:
            library = with_home_course(inputs.library, course)
            return inputs.with_library(library).asking({"hole": course.sketches[0].id})

        self._tab.change("Import a map", imported)
        self.accept()
        if any(each.sketch.map and not each.sketch.map.confirmed for each in course.sketches):
            SidesWalk(self._tab).open()
