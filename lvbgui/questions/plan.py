"""What the Pull plan tab asks."""

from lvbgui.questions.question import Question


class PlanQuestion(Question, frozen=True, kw_only=True):
    pass
