"""The Pity tab: the exact odds of a ramp or of goals on real banners."""

from typing import Any

from lvbgui.views.tab import Parts, Tab

HELP = """
**Pity** is a chance that rises with each miss and falls back after a hit. Every number here is
worked out exactly; nothing is simulated.

1. Pick a **game** and a **banner**, or keep *Simple ramp* and type its three numbers.
2. Say **where you are**. The game's history screen has all that is asked; rest the pointer on a
   field to see what to count. Banners of one kind share their pity.
3. Pick your **goal**, and name it if you like. Add a 4★ goal from the same pulls, or another goal
   to chase next from the same budget: the weapon, or the next character.
4. Enter your **savings**, and count **refunds** if you spend them on pulls. Drag the orange line
   on the chart to try another budget.

Each game has an **account** in your library, which remembers all this and also serves Pull plan.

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
