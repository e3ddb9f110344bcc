"""What the Golf tab does with an import: play its course, and put its player on a side."""

from pathlib import Path

from lvbgui.changes import put
from lvbgui.engine.golf.course import Course, Tee
from lvbgui.engine.golf.scenario import Golfer, GolfScenario
from lvbgui.library.entries import PlayerEntry, find
from lvbgui.library.golf import SIDES, is_shipped, new_player, on_course, with_player
from lvbgui.views.golf import edits
from lvbgui.views.golf.wording import USUAL_NAMES
from lvbgui.views.score_import import open_import
from lvbgui.views.score_import.destination import Destination, Imported
from lvbgui.views.tab import OpenTab


def import_scores(tab: OpenTab, path: Path | None = None) -> None:
    open_import(_GolfTab(tab), path)


class _GolfTab(Destination):
    """A use is a side, or empty to just keep the rounds."""

    uses = (("You", "me"), ("Your opponent", "opponent"), ("Nobody for now", ""))
    take_course = "Play this course"
    took_course = "You play"

    @property
    def _scenario(self) -> GolfScenario:
        scenario: GolfScenario = self.tab.scenario
        return scenario

    def course(self) -> Course | None:
        return self._scenario.course

    def tee_on(self, course: Course) -> Tee:
        scenario = self._scenario
        return scenario.tee_of(scenario.me) if course == scenario.course else course.tees[0]

    def wants_course(self) -> bool:
        """Rounds from elsewhere should not take the golfer off the course that they set up."""
        course = self._scenario.course
        return not course or is_shipped(course)

    def player(self, use: str) -> PlayerEntry | None:
        playing = getattr(self._scenario, use or "me").player
        return find(self.library.players, playing and playing.id)

    def usual_name(self, use: str) -> str:
        return USUAL_NAMES[use or "me"]

    def new_player(self, name: str, use: str) -> PlayerEntry:
        return new_player(name, getattr(self._scenario, use) if use else Golfer())

    def scenario_after(self, imported: Imported) -> GolfScenario:
        scenario = self._scenario
        if imported.course:
            scenario = self._playing(scenario, imported.course)
        elif imported.use and not scenario.course:
            scenario = self._playing(scenario, imported.played_on)
        if imported.player:
            scenario = _with_player(scenario, imported.use, imported.player)
        if imported.tee:
            scenario = _on_tee(scenario, imported.use or "me", imported.tee)
        return scenario

    def _playing(self, scenario: GolfScenario, course: Course) -> GolfScenario:
        moved = on_course(scenario, self.library, course)
        position = {"played": scenario.played, "standing": scenario.standing}
        return put(moved, position) if course == scenario.course else moved


def _with_player(scenario: GolfScenario, chosen: str, player: PlayerEntry) -> GolfScenario:
    """On the chosen side, and on any that they are on already."""
    for side in SIDES:
        playing = getattr(scenario, side).player
        if side == chosen or (playing and playing.id == player.id):
            scenario = with_player(scenario, side, player)
    return scenario


def _on_tee(scenario: GolfScenario, chosen: str, tee: Tee) -> GolfScenario:
    """Also for the other sides, unless they have chosen one on this course."""
    assert scenario.course
    course = scenario.course.id
    for side in SIDES:
        if side == chosen or not find(getattr(scenario, side).tees, course):
            scenario = edits.with_tee(side, scenario, tee)
    return scenario
