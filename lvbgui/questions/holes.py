"""What the Holes tab asks: how I should play one hole of my home course, or all of it."""

from datetime import date
from typing import Self

from msgspec.structs import replace

from lvbgui.engine.by_id import find, with_item, without_item
from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.golf.match.player_model import learn
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.golf.model.wind import CALM
from lvbgui.engine.golf.season.index import index_of
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.engine.validation import Frozen, check_range
from lvbgui.library.entries import Library, Profile
from lvbgui.library.golf.courses import trimmed_course
from lvbgui.library.golf.current import home_course, me, my_index, unit_of
from lvbgui.questions.question import Question


class HoleSituation(Frozen, frozen=True, kw_only=True):
    """Holds what is asked about one hole of the course with this id."""

    course: str
    hole: int
    situation: Situation

    @property
    def id(self) -> tuple[str, int]:
        return self.course, self.hole


class HolesQuestion(Question, frozen=True, kw_only=True):
    """Names the hole on show unless the `whole_course` is, and keeps what was asked of each."""

    hole: int = 12
    whole_course: bool = False
    situations: tuple[HoleSituation, ...] = ()

    def __post_init__(self) -> None:
        check_range("hole", self.hole, 1, 18, "The hole")

    def hole_on(self, course: Course) -> int:
        """Give the number of the hole on show. On a course that is too short, that is the last."""
        return min(self.hole, course.size)

    def sketch_on(self, course: Course) -> Sketch:
        """Give its sketch. A hole without one is taken as a straight one between trees."""
        return course.sketch_of(self.hole_on(course)) or Sketch()

    def situation_on(self, course: Course) -> Situation:
        asked = find(self.situations, (course.id, self.hole_on(course)))
        return asked.situation if asked else Situation()

    def with_situation(self, course: Course, situation: Situation) -> Self:
        asked = HoleSituation(course=course.id, hole=self.hole_on(course), situation=situation)
        if situation == Situation():
            return replace(self, situations=without_item(self.situations, asked.id))
        return replace(self, situations=with_item(self.situations, asked))

    def resolve(self, library: Library, today: date) -> HolesScenario:
        course = home_course(library)
        return HolesScenario(
            course=course,
            golfer=replace(me(library), index=my_index(library)),
            wind=library.profile.wind,
            number=self.hole_on(course),
            situation=self.situation_on(course),
            unit=unit_of(library),
            whole_course=self.whole_course,
        )

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        """Keep the other sketches and the golfer's tally, which set the level of any one hole.

        The wind on those holes does not, and nor does a map whose sides are not confirmed.
        """
        scenario, player = self.resolve(library, today), me(library)
        question = type(self)(hole=scenario.number, whole_course=self.whole_course)
        if not self.whole_course:
            question = question.with_situation(scenario.course, scenario.situation)
        tee = scenario.tee
        shown = range(1, len(tee.holes) + 1) if self.whole_course else [scenario.number]
        maps = {each.id: each.sketch.map for each in scenario.course.sketches}
        in_use = [number for number, its in maps.items() if not its or its.confirmed]
        course = trimmed_course(scenario.course, [tee], {*shown, *in_use})
        learned = learn(scenario.golfer, scenario.course, tee, scenario.index)
        golfer = Player(
            id=player.id,
            name=player.name,
            index=index_of(player),
            bag=player.bag,
            tallies=(learned.as_tally(course, tee),) if learned else (),
        )
        wind = scenario.wind if trimmed_course(course, [tee], shown).feels(scenario.wind) else CALM
        return question, Library(
            profile=Profile(me=player.id, course=course.id, unit=scenario.unit, wind=wind),
            courses=(course,),
            players=(golfer,) if player in library.players else (),
        )
