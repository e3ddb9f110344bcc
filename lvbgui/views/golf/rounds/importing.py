"""What the Rounds tab does with an import: show its player."""

from msgspec.structs import replace

from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.season.cards import card_of
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.library.entries import PlayerEntry, find
from lvbgui.questions.rounds import known_course, with_player
from lvbgui.views.golf.score_import.destination import Destination, ImportedScores


class RoundsTab(Destination):
    @property
    def _scenario(self) -> RoundsScenario:
        scenario: RoundsScenario = self.tab.scenario
        return scenario

    def course(self) -> Course | None:
        return known_course(self.library, self._scenario.new_card)

    def tee_on(self, course: Course) -> Tee:
        chosen = (tee for tee in course.tees if card_of(course, tee) == self._scenario.new_card)
        return next(chosen, course.tees[0])

    def player(self, use: str) -> PlayerEntry | None:
        return find(self.library.players, self._scenario.player.id)

    def scenario_after(self, imported: ImportedScores) -> RoundsScenario:
        scenario = self._scenario
        if imported.player:
            scenario = with_player(scenario, self.library, imported.player)
        if (course := imported.course) and not scenario.new_round.holes_played:
            scenario = replace(scenario, new_card=card_of(course, imported.tee or course.tees[0]))
        return scenario
