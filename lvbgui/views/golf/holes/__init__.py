"""The Holes tab."""

from typing import Any

from lvbgui.views.golf.map_import import import_map, is_map
from lvbgui.views.tab import Command, OpenTab, Parts, Tab
from lvbgui.views.toolkit import dialogs

HELP = """\
Which club, and where to aim? Sketch a hole from memory, and this tab works out the best shot from
every spot on it, for your own length and your own misses.

**Sketch only the trouble.** Choose a course in the bar, and a hole. Say what lies on each side, and
add ponds, creeks, bunkers and trees. Drag them into place on the picture, and drag the squares
to size them. A sketch stays with its course and serves every tee. The Golf tab plans with it.

**Or import a map** of the whole course from OpenStreetMap, and confirm what lies beside each hole.

**The answer** is a club and an aim, with the range of aims that are nearly as good, and what the
plan saves over playing down the middle and then at the flag. The oval holds two in three of your
cleanly struck shots.

**Drag the ball** anywhere to ask "go for it or lay up from here?". **Drag the orange aim,** or pick
a club, to see what your own idea costs. *Play for* chooses between the lowest average and the best
chance of a score that you need.

**By keyboard,** Tab to the picture. Space chooses the ball, the aim, the flag and so on, and the
arrows move it.

**What is assumed** is listed under *Assumptions*, beside the picture's title. Your misses are
those of a typical golfer of your index, unless you change them under *Your clubs*. The Rules of
Golf restrict advice from a device during a round: make your plan before you play.
"""


def _print(tab: OpenTab) -> None:
    # Qt's printing is loaded on first use, not at start-up.
    from lvbgui.views.golf.holes.paper import ask_and_print

    if tab.report is None:
        dialogs.complain(tab.widget, "There is no result for these inputs to print yet.")
    else:
        ask_and_print(tab.report, tab.widget)


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.golf.shots.report import solve
    from lvbgui.views.golf.holes.form import describe
    from lvbgui.views.golf.holes.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="holes",
    title="Holes",
    load=_load,
    help=HELP,
    commands=(Command("Import a map…", import_map), Command("Print this hole…", _print)),
    drop=import_map,
    recognises=lambda path, _on_show: is_map(path),
)
