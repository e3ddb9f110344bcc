"""The Golf tab."""

from pathlib import Path
from typing import Any

from lvbgui.views.tab import Command, OpenTab, Parts, Tab
from lvbgui.views.toolkit import dialogs

HELP = """\
A safe play and a risky one can have the same average and still not be equally good: behind, you
need the swings; ahead, you do not. This tab works out the best play for every hole and score.

**The map** has a column for each hole and a row for each score. The letter is what to play, and a
stronger colour means that more is at stake. Hover over a cell for each play's value; click it to
stand there. When you chase a target, the rows follow an even pace to it, and each cell shows your
score so far.

**For a real round,** set yourself up in the bar above, or click *Set up your own match*, and enter
your opponent's index. Strokes follow the World Handicap System, and each player's chances on each
hole follow from their index. *Chances on each hole* shows them, and takes your own. Each entry
under *Example* keeps the changes that you make to it.

**For pairs,** click *Set up a four-ball*, or choose under *Played as*, and type the other names and
indexes. In a four-ball the advice is for your own ball. In foursomes and greensomes each side is
assumed to score like one golfer of its handicap, so sketches and past rounds are not used.

**Review a round** takes the scores hole by hole, and the answer follows them. In a match, the small
print under the answer says where strokes remain. *Keep this round* adds it to the Rounds tab.

**A sketched hole** (see the Holes tab) offers its real plays, such as *Driver, left* and *Hybrid,
lay up*. The best one scores as your handicap says, so a sketch is never an edge in itself. With
real plays the score seldom changes the choice, and the map of your chances then comes first.

**A risky shot** is a choice that you describe yourself: say how often it comes off, what it gains
and what a miss costs, and you get the chance at which it starts to pay. It stays with the course.

**Your own cards.** Open, drop or paste a course or past rounds. The rounds sharpen your chances,
and show where you lose strokes. *Print the card* gives a pocket scorecard with the strokes, and
advice for the holes that matter.

On a course the odds allow for good and bad days, so a good start also raises what is expected of
the holes to come. The Rules of Golf restrict advice from a device during a round: make your plan
before you play.
"""


def _show_card(tab: OpenTab) -> None:
    # Qt's printing is loaded on first use, not at start-up.
    from lvbgui.views.golf.match.card.dialog import CardDialog

    if tab.report is None:
        dialogs.complain(tab.widget, "There is no result for these inputs to print yet.")
    else:
        CardDialog(tab.report, tab.widget).open()


def _import_scores(tab: OpenTab, path: Path | None = None) -> None:
    from lvbgui.views.golf.score_import import import_scores

    import_scores(tab, path)


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.golf.match.solve import solve
    from lvbgui.views.golf.match.form import describe
    from lvbgui.views.golf.match.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="golf",
    title="Golf",
    load=_load,
    help=HELP,
    commands=(
        Command("Import a course or scores…", _import_scores, lambda _report: False),
        Command(
            "Print the card…", _show_card, lambda report: bool(report and report.scenario.course)
        ),
    ),
    drop=_import_scores,
)
