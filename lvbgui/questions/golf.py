"""What the Golf tab asks."""

from lvbgui.questions.question import Question


class GolfQuestion(Question, frozen=True, kw_only=True):
    pass
