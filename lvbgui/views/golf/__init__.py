"""The Golf tab."""

from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.golf.solve import solve
from lvbgui.views.golf.form import describe
from lvbgui.views.golf.match_card import save_match_card
from lvbgui.views.golf.own_rounds import import_scores
from lvbgui.views.golf.presenter import present
from lvbgui.views.tab import Command, Tab

HELP = """\
A steady play and a bold one can have the same average and still not be equally good: behind, you
need the swings; ahead, you do not. This tab works out the best play for every hole and score.

**The map** has a column for each hole and a row for each score. The letter is what to play, and a
stronger colour means that more is at stake. Hover over a cell for each play's value; click it to
stand there. When you chase a target, the rows follow an even pace to it, and each cell shows your
score so far.

**For a real round,** choose the example *Club knockout* and enter two handicap indexes. Strokes
follow the World Handicap System, and each player's chances on each hole follow from their index.
*Scorecard and hole chances* shows them, and lets you enter your own course or your own chances.

**Steady and bold are an assumption.** Steady aims at the middle of the green, and bold at the flag;
no scorecard says how a hole was played. In a match, bold tends to suit the holes where you are the
underdog, whatever the score. Where you face a real choice, add a *risky shot*: say how often it
comes off, what it gains and what a miss costs, and you get the chance at which it starts to pay.

**Your own cards.** Open, drop or paste a course or past rounds. The rounds sharpen your chances,
show where you lose strokes, and tell firm advice from a toss-up. *Print match card* puts the plan
on one page.

Holes are taken as independent, so the chances of far targets are too extreme. The Rules of Golf
restrict advice from a device during a round: make your plan before you play.
"""

TAB = Tab(
    key="golf",
    title="Golf",
    example=GolfScenario,
    describe=describe,
    solve=solve,
    present=present,
    help=HELP,
    commands=(
        Command("Import a course or scores…", import_scores),
        Command("Print match card…", save_match_card, lambda scenario: bool(scenario.course)),
    ),
    drop=import_scores,
)
