"""What the History tab asks: how lucky the current account has been in one pool."""

from lvbgui.engine.gacha.luck.scenario import Summary
from lvbgui.questions.question import Question


class HistoryQuestion(Question, frozen=True, kw_only=True):
    """A file holds no history, but a `summary` without names or days, which it shows instead."""

    pool: str = ""
    summary: Summary | None = None
