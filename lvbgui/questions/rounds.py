"""What the Rounds tab asks."""

import datetime

from lvbgui.questions.question import Question


class RoundsQuestion(Question, frozen=True, kw_only=True):
    player: str = ""
    shown: str = ""
    date: datetime.date | None = None
    strokes: tuple[int, ...] = (0,) * 18
    handicap: int | None = None
