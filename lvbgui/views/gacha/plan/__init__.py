"""The Pull plan tab: whether to pull now or save for a later banner."""

from typing import Any

from lvbgui.views.tab import Parts, Tab

HELP = """
**Pull now, or save for the one after?** This tab tells you when to stop, and the exact chance of
each goal if you do as it says. Nothing is simulated.

1. In the bar above, pick your **game** and enter your **savings** and **pity**. Then give your
   **income** on the left.
2. List your **goals** in the table, in order, each with its date and how much it matters.
   **Must-haves** are kept as likely as your **confidence**, and the rest is spent. A weapon added
   with its character is pulled for only if you get the character. Rows can be pasted in.
3. Follow the headline today, and each goal's row when its day comes.
4. Afterwards, click **Check in…** and say what came. Your account and the plan move on.

*Keep 40 pulls* means stopping when 40 are left, counting your currency as pulls. *In order* means
pulling for each goal until you have it or nothing is left. Under *Try your own plan*, set a cap or
a reserve to see your way beside the advice.
"""


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.gacha.plan.report import solve
    from lvbgui.views.gacha.plan.form import describe
    from lvbgui.views.gacha.plan.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="plan",
    title="Pull plan",
    load=_load,
    help=HELP,
)
