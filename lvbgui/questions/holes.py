"""What the Holes tab asks: how I should play one hole of my home course."""

from datetime import date
from typing import Self

from msgspec.structs import replace

from lvbgui.engine.by_id import find, with_item, without_item
from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.golf.model.wind import Wind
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
    """Names the hole on show by its number, and keeps what was asked about each hole."""

    hole: int = 12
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
        course, player = home_course(library), me(library)
        tee, number = player.tee_on(course), self.hole_on(course)
        return HolesScenario(
            course_name=course.name,
            tee_name=tee.name,
            number=number,
            par=tee.holes[number - 1].par,
            length=course.yards(tee, number),
            sketch=self.sketch_on(course),
            wind=library.profile.wind,
            index=my_index(library),
            bag=player.bag,
            situation=self.situation_on(course),
            unit=unit_of(library),
        )

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        course, player = home_course(library), me(library)
        number, tee = self.hole_on(course), player.tee_on(course)
        unrated = Tee(id=tee.id, name=tee.name, holes=tee.holes)
        golfer = Player(id=player.id, name=player.name, index=index_of(player), bag=player.bag)
        question = type(self)(hole=number).with_situation(course, self.situation_on(course))
        wind = Wind() if self.sketch_on(course).bearing is None else library.profile.wind
        return question, Library(
            profile=Profile(me=player.id, course=course.id, unit=unit_of(library), wind=wind),
            courses=(trimmed_course(course, [unrated], [number]),),
            players=(golfer,) if player in library.players else (),
        )
