"""What a tab tells the import dialog, and what it does with the result."""

from typing import Any, NamedTuple

from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.ids import new_id
from lvbgui.library.entries import Library, PlayerEntry
from lvbgui.views.tab import OpenTab


class ImportedScores(NamedTuple):
    """`course` is there if it was asked for, and `tee` is the file's tee on it, if it names one.
    `player` is there if there were rounds; those without pars were played on `played_on`.
    """

    course: Course | None
    tee: Tee | None
    player: PlayerEntry | None
    played_on: Course
    use: str


class Destination:
    """As it stands, this only fills the library. A tab overrides what it wants of the rest.

    `take_course` and `took_course` are the words for taking the file's course.
    """

    take_course = "Keep this course"
    took_course = "You keep"

    def __init__(self, tab: OpenTab) -> None:
        self.tab = tab

    @property
    def library(self) -> Library:
        """The user's own, without what the document holds."""
        return self.tab.bench.library

    def uses(self) -> dict[str, str]:
        """Things to do with the rounds, and their words. The chosen key comes back as `use`."""
        return {}

    def course(self) -> Course | None:
        """The one on show, which is offered first."""
        return None

    def tee_on(self, course: Course) -> Tee:
        """Whose card goes with rounds that have none."""
        return course.tees[0]

    def wants_course(self) -> bool:
        """Whether to take a whole card that comes with rounds, unless the user says otherwise."""
        return True

    def player(self, use: str) -> PlayerEntry | None:
        """The one on show, who gets the rounds that the file gives no name to."""
        return None

    def usual_name(self, use: str) -> str:
        """For those rounds, while no player of the library is on show."""
        return "Me"

    def new_player(self, name: str, use: str) -> PlayerEntry:
        return PlayerEntry(id=new_id(), name=name)

    def scenario_after(self, imported: ImportedScores) -> Any:
        """The tab's scenario, once the library has `imported`. May raise InputError."""
        return self.tab.scenario
