"""The Pull plan tab: whether to pull now or save for a later banner."""

from typing import Any

from lvbgui.views.tab import Parts, Tab


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.gacha.plan.report import solve
    from lvbgui.views.gacha.plan.form import describe
    from lvbgui.views.gacha.plan.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="plan",
    title="Pull plan",
    load=_load,
)
