"""The Pity tab: the exact odds of a ramp or of goals on real banners."""

from typing import Any

from lvbgui.views.tab import Parts, Tab


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.gacha.pity.report import solve
    from lvbgui.views.gacha.pity.form import describe
    from lvbgui.views.gacha.pity.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="pity",
    title="Pity",
    load=_load,
)
