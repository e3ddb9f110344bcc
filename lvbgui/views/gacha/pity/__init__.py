"""The Pity tab: the exact odds of a ramp or of goals on real banners."""

from typing import Any

from lvbgui.views.tab import Parts, Tab

HELP = """
**Pity** is a chance that rises with each miss and falls back after a hit. Every number here is
worked out exactly; nothing is simulated.

1. Type the three numbers of the **ramp**, or choose your **game** in the bar at the top. *Ask
   about* leads back to the ramp.
2. Enter your **savings** and **pity** in the bar. The game's history screen has all that is asked;
   rest the pointer on a field to see what to count. Banners of one kind share their pity.
3. Pick your **goal**. Add a 4★ goal from the same pulls, or another goal to chase next from the
   same budget: the weapon, or the next character.
4. Count **refunds** if you spend them on pulls. Drag the orange line to try another budget.

Pity and Pull plan share one list of goals. Another banner or more copies here is a **what-if**
until you click *Keep in my goals*.

The line under the answer gives the budget for the chance that you aim for. The drop-down on each
pane has more charts and tables. *Pin this result* keeps its curve on the chart, to compare.

Where players disagree on a hidden rule, the answer shows the range of their estimates.
*Edit these rules* makes your own copy of a banner. Type a long-run rate there to get the rise that
gives it.
"""


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.gacha.pity.report import solve
    from lvbgui.views.gacha.pity.form import describe
    from lvbgui.views.gacha.pity.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="pity",
    title="Pity",
    load=_load,
    help=HELP,
)
