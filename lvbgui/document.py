"""A question for each tab, each with a snapshot of the library entries that its answer uses."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from lvbgui.engine.gacha.luck.scenario import HistoryScenario
from lvbgui.engine.gacha.pity.scenario import PityScenario
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.engine.golf.shots.scenario import HolesScenario
from lvbgui.engine.knapsack import KnapsackScenario
from lvbgui.engine.validation import Frozen
from lvbgui.library.entries import Library
from lvbgui.library.snapshot import Snapshot
from lvbgui.questions import golf, history, holes, pity, plan, rounds


class Document(Frozen, frozen=True, kw_only=True):
    """`held` has the entries that are this document's rather than the user's: someone else's,
    or an older version of one in the library. It never has a pull history.
    """

    pity: PityScenario
    plan: PlanScenario
    history: HistoryScenario
    golf: GolfScenario
    holes: HolesScenario
    rounds: RoundsScenario
    knapsack: KnapsackScenario
    held: Library = Library()


TAB_KEYS = tuple(field for field in Document.__struct_fields__ if field != "held")


def _unchanged(scenario: Any, *_libraries: Library | None) -> Any:
    return scenario


class Ties(NamedTuple):
    """How one tab depends on the library. Each hook gives the scenario to go on with."""

    snapshots: Callable[[Any], Iterable[Snapshot[Any, Any]]] = lambda _scenario: ()
    example: Callable[[Any, Library], Any] = _unchanged
    """As a new document has it for this user."""
    on_visit: Callable[[Any, Library], Any] = _unchanged
    """When the tab is shown in a new document: its example gives way to the user's own."""
    on_edit: Callable[[Any, Library], Any] = _unchanged
    on_open: Callable[[Any, Library], Any] = _unchanged
    on_library_change: Callable[[Any, Library, Library | None], Any] = _unchanged
    """For what no snapshot covers. It gets the library as it is, and as it was if that is known."""


TIES = {
    "pity": Ties(pity.snapshots),
    "plan": Ties(plan.snapshots, on_visit=plan.adopted, on_edit=plan.claimed),
    "history": Ties(
        history.snapshots,
        on_visit=history.adopted,
        on_open=history.opened,
        on_library_change=history.followed,
    ),
    "golf": Ties(golf.snapshots),
    "holes": Ties(holes.snapshots, example=holes.as_sketched),
    "rounds": Ties(
        rounds.snapshots, on_visit=rounds.adopted, on_library_change=rounds.with_current_card
    ),
    "knapsack": Ties(),
}
