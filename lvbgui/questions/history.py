"""What the History tab asks."""

from lvbgui.questions.question import Question


class HistoryQuestion(Question, frozen=True, kw_only=True):
    pass
