"""A library with its questions: what one window shows, and what one file holds."""

from datetime import date
from typing import Any

from msgspec import field
from msgspec.structs import asdict, replace

from lvbgui.changes import put
from lvbgui.engine.by_id import find
from lvbgui.engine.validation import Frozen
from lvbgui.library.entries import Library, Profile
from lvbgui.library.golf.courses import trimmed_course
from lvbgui.library.golf.current import home_course
from lvbgui.questions.golf import GolfQuestion
from lvbgui.questions.history import HistoryQuestion
from lvbgui.questions.holes import HolesQuestion
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.knapsack import KnapsackQuestion
from lvbgui.questions.pity import PityQuestion
from lvbgui.questions.plan import PlanQuestion
from lvbgui.questions.rounds import RoundsQuestion


class Questions(Frozen, frozen=True, kw_only=True):
    pity: PityQuestion = PityQuestion()
    plan: PlanQuestion = PlanQuestion()
    history: HistoryQuestion = HistoryQuestion()
    golf: GolfQuestion = GolfQuestion()
    holes: HolesQuestion = HolesQuestion()
    rounds: RoundsQuestion = RoundsQuestion()
    knapsack: KnapsackQuestion = field(default_factory=KnapsackQuestion)


TAB_KEYS: tuple[str, ...] = Questions.__struct_fields__


class FileTab(Frozen, frozen=True, kw_only=True):
    """Names a tab that a file holds, and the entries that its answer is about."""

    id: str
    profile: Profile = Profile()


class Document(Frozen, frozen=True, kw_only=True):
    """Holds the user's own library and latest questions, or those of a file.

    A file lists its `tabs`, and its answers are those of its `day`. The user's own has neither:
    it shows every tab, under the library's profile and as of today.
    """

    library: Library = Library()
    questions: Questions = field(default_factory=Questions)
    tabs: tuple[FileTab, ...] = ()
    day: date | None = None

    @property
    def tab_keys(self) -> tuple[str, ...]:
        return tuple(tab.id for tab in self.tabs) or TAB_KEYS

    def inputs(self, key: str) -> Inputs[Any]:
        tab = find(self.tabs, key)
        library = replace(self.library, profile=tab.profile) if tab else self.library
        return Inputs(library, getattr(self.questions, key), self.day or date.today())

    def scenario(self, key: str) -> Any:
        inputs = self.inputs(key)
        return inputs.question.resolve(inputs.library, inputs.today)

    def with_inputs(self, key: str, inputs: Inputs[Any]) -> "Document":
        """Take in an edit on one tab. What it chose, such as a game, is chosen on them all."""
        before = asdict(self.inputs(key).library.profile)
        chosen = {f: v for f, v in asdict(inputs.library.profile).items() if v != before[f]}
        profile = self.library.profile if self.tabs else inputs.library.profile
        edited = replace(
            self,
            library=replace(inputs.library, profile=profile),
            questions=replace(self.questions, **{key: inputs.question}),
            tabs=tuple(replace(tab, profile=replace(tab.profile, **chosen)) for tab in self.tabs),
        )
        return edited.without_costs() if chosen.keys() & {"game", "accounts"} else edited

    def without_costs(self) -> "Document":
        """Fold away what it would cost, which is asked of one account at one sitting."""
        return put(self, {"questions.pity.asks_cost": False, "questions.plan.asks_cost": False})

    def shared(self, key: str) -> "Document":
        """Make a file of one tab, with only what its answer uses."""
        inputs = self.inputs(key)
        question, library = inputs.question.trim(inputs.library, inputs.today)
        return Document(
            library=replace(library, profile=Profile()),
            questions=Questions(**{key: question}),
            tabs=(FileTab(id=key, profile=library.profile),),
            day=inputs.today,
        )

    def shared_course(self, key: str) -> "Document":
        """Make a file of the course that a tab is about, with all its tees and holes.

        It has nothing of the golfer, and so none of the risky shots, which hold their chances.
        """
        inputs = self.inputs(key)
        course = home_course(inputs.library)
        return Document(
            library=Library(
                courses=(trimmed_course(course, course.tees, range(1, course.size + 1)),)
            ),
            questions=Questions(holes=HolesQuestion(hole=1, whole_course=True)),
            tabs=(FileTab(id="holes", profile=Profile(course=course.id)),),
            day=inputs.today,
        )
