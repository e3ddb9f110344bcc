"""What the Rounds tab's solver needs."""

from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.validation import Frozen


class RoundsScenario(Frozen, frozen=True, kw_only=True):
    """Holds one golfer's rounds, and the `index` that they play off today.

    `next_round` is still blank, and says where it will be played. `shown` is the id of the round
    on the scorecard, if that is one of `rounds`.
    """

    name: str
    index: float | None = None
    rounds: tuple[Round, ...]
    next_round: Round
    shown: str = ""
    is_example: bool = False
