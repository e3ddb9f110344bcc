"""What the Pity tab asks."""

from lvbgui.questions.question import Question


class PityQuestion(Question, frozen=True, kw_only=True):
    pass
