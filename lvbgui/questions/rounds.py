"""What the Rounds tab asks."""

from lvbgui.questions.question import Question


class RoundsQuestion(Question, frozen=True, kw_only=True):
    pass
