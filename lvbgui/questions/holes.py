"""What the Holes tab asks."""

from lvbgui.questions.question import Question


class HolesQuestion(Question, frozen=True, kw_only=True):
    pass
