"""What the Golf tab does with an import: play its course, and give its player a role."""

from pathlib import Path

from lvbgui.changes import put
from lvbgui.engine.golf.match.scenario import ROLES, Golfer, GolfScenario, Role
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.library.entries import PlayerEntry, find
from lvbgui.questions.golf import is_shipped, new_player, on_course, with_player
from lvbgui.views.golf.match import edits, names
from lvbgui.views.golf.score_import import open_import
from lvbgui.views.golf.score_import.destination import Destination, ImportedScores
from lvbgui.views.tab import OpenTab


def import_scores(tab: OpenTab, path: Path | None = None) -> None:
    open_import(_GolfTab(tab), path)


class _GolfTab(Destination):
    """A use is a role, or empty to just keep the rounds."""

    take_course = "Play this course"
    took_course = "You play"

    @property
    def _scenario(self) -> GolfScenario:
        scenario: GolfScenario = self.tab.scenario
        return scenario

    def uses(self) -> dict[str, str]:
        scenario = self._scenario
        if not scenario.pairs:
            return {"me": "You", "opponent": "Your opponent", "": "Nobody for now"}
        others: dict[str, str] = {role: names.name_of(scenario, role) for role in scenario.roles}
        return {**others, "me": "You", "": "Nobody for now"}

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
        playing = self._scenario.golfer(_role(use)).player
        return find(self.library.players, playing and playing.id)

    def usual_name(self, use: str) -> str:
        return names.name_of(self._scenario, _role(use))

    def new_player(self, name: str, use: str) -> PlayerEntry:
        return new_player(name, self._scenario.golfer(_role(use)) if use else Golfer())

    def scenario_after(self, imported: ImportedScores) -> GolfScenario:
        scenario = self._scenario
        if imported.course:
            scenario = self._playing(scenario, imported.course)
        elif imported.use and not scenario.course:
            scenario = self._playing(scenario, imported.played_on)
        if imported.player:
            scenario = _with_player(scenario, imported.use, imported.player)
        if imported.tee:
            scenario = _on_tee(scenario, _role(imported.use), imported.tee)
        return scenario

    def _playing(self, scenario: GolfScenario, course: Course) -> GolfScenario:
        moved = on_course(scenario, self.library, course)
        position = {"played": scenario.played, "standing": scenario.standing}
        return put(moved, position) if course == scenario.course else moved


def _role(use: str) -> Role:
    return next((role for role in ROLES if role == use), "me")


def _with_player(scenario: GolfScenario, chosen: str, player: PlayerEntry) -> GolfScenario:
    """In the chosen role alone, so that they do not play twice. With none chosen, they stay put."""
    held = [r for r in ROLES if (own := scenario.golfer(r).player) and own.id == player.id]
    if chosen:
        scenario = put(scenario, {f"{role}.player": None for role in held if role != chosen})
    for role in [chosen] if chosen else held:
        scenario = with_player(scenario, role, player)
    return scenario


def _on_tee(scenario: GolfScenario, chosen: Role, tee: Tee) -> GolfScenario:
    """Also for the other golfers, unless they have chosen one on this course."""
    assert scenario.course
    course = scenario.course.id
    for role in ROLES:
        if role == chosen or not find(scenario.golfer(role).tees, course):
            scenario = edits.with_tee(role, scenario, tee)
    return scenario
