"""What the Rounds tab's solver needs."""

from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.validation import Frozen


class RoundsScenario(Frozen, frozen=True, kw_only=True):
    """Holds one golfer's rounds, and the `index` that they play off today.

    `stated` is that index if they gave it themselves. `next_round` is still blank, and says where
    and when it will be played. `shown` is the id of the round on the scorecard, if that is one of
    `rounds`.
    """

    name: str
    index: float | None = None
    stated: float | None = None
    rounds: tuple[Round, ...]
    next_round: Round
    shown: str = ""
    is_example: bool = False
