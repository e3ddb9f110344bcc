"""What the Pull plan tab asks: how the current account should spend on its goals."""

from lvbgui.engine.gacha.model.account import Account
from lvbgui.questions.question import Question


class PlanQuestion(Question, frozen=True, kw_only=True):
    """Until a game is chosen the tab is about an example. `example` holds it once it is edited."""

    example: Account | None = None
