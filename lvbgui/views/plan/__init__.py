"""The Pull plan tab: whether to pull now or save for a later banner."""

from lvbgui.engine.plan.report import solve
from lvbgui.library.plan import example
from lvbgui.views.plan.form import describe
from lvbgui.views.plan.presenter import present
from lvbgui.views.tab import Tab

HELP = """
**Pull now, or save for the one after?** This tab weighs every pull against what it could bring
later, and finds the plan that gets you the most of what matters to you. Nothing is simulated.

1. Pick the **game**, and enter **what you have** and **where you are**. They are your account's,
   which the Pity tab uses too.
2. List the **coming banners** in order, with the pulls that you gain before each, or their dates.
3. Give each copy a **worth**. Must have, want and nice to have stand for 100, 60 and 40.

The headline says what to do today, and the table what to do on each later banner. Those short
rules can fall a little short of the best plan; the line above the figures says by how much. The
*Pull or stop* chart shows the best plan itself. After each banner, enter where you now stand.

*In order* means pulling on each banner until you have your goal or nothing left. Under *Try your
own plan*, set a cap or a reserve to see your way beside the best.
"""

TAB = Tab(
    key="plan",
    title="Pull plan",
    example=example,
    describe=describe,
    solve=solve,
    present=present,
    help=HELP,
)
