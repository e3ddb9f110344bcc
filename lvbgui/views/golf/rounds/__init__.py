"""The Rounds tab: a golfer's record, their estimated index, and where their strokes go."""

from typing import Any

from lvbgui.views.golf.score_import import import_scores
from lvbgui.views.tab import Command, Parts, Tab

HELP = """\
**To keep a round,** check its date, and the course and tee in the bar. Click the first hole and
type the scores one after another. X is a hole that you picked up on. You can also paste eighteen
numbers. Then press *Keep this round*. For nine holes, leave the other nine empty.
If you have only a round's total, rating and slope, click *Only a total*.

**To correct or delete one,** choose it in the list. It is saved as you type, and Undo takes a
change back. Untick *Counts* for a scramble, or any round that should stay out of your index and
your chances.

**The estimated index** follows the World Handicap System. A round's *differential* is its score
over the course rating, scaled by the slope, with no hole counted above a net double bogey. The
index is the average of the lowest 8 of the last 20, which are marked ●. An exceptional score
lowers it further, and a year's rise is capped. It leaves out playing conditions, so it is not your
official index.

**Where strokes go** counts only holes that you really played.

A player's rounds also sharpen their chances on the Golf tab.
"""


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.golf.season.report import solve
    from lvbgui.views.golf.rounds.form import describe
    from lvbgui.views.golf.rounds.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="rounds",
    title="Rounds",
    load=_load,
    help=HELP,
    commands=(Command("Import rounds…", import_scores),),
    drop=import_scores,
)
