"""A question for each tab, each with a snapshot of the library entries that its answer uses."""

from collections.abc import Callable, Iterable
from typing import Any

from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.history.scenario import HistoryScenario
from lvbgui.engine.hole_advice.scenario import HolesScenario
from lvbgui.engine.knapsack import KnapsackScenario
from lvbgui.engine.pity.scenario import PityScenario
from lvbgui.engine.plan.scenario import PlanScenario
from lvbgui.engine.validation import Frozen
from lvbgui.library import golf, history, holes, pity, plan
from lvbgui.library.entries import Library
from lvbgui.library.snapshot import Snapshot


class Document(Frozen, frozen=True, kw_only=True):
    """`held` has the entries that are this document's rather than the user's: someone else's,
    or an older version of one in the library. It never has a pull history.
    """

    pity: PityScenario
    plan: PlanScenario
    history: HistoryScenario
    golf: GolfScenario
    holes: HolesScenario
    knapsack: KnapsackScenario
    held: Library = Library()


TAB_KEYS = tuple(field for field in Document.__struct_fields__ if field != "held")

_SNAPSHOTS: dict[str, Callable[[Any], Iterable[Snapshot[Any, Any]]]] = {
    "pity": pity.snapshots,
    "plan": plan.snapshots,
    "history": history.snapshots,
    "golf": golf.snapshots,
    "holes": holes.snapshots,
}


def snapshots_in(tab: str, scenario: object) -> list[Snapshot[Any, Any]]:
    return list(_SNAPSHOTS[tab](scenario)) if tab in _SNAPSHOTS else []
