"""What the Rounds tab's solver needs."""

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Unit
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.validation import Frozen


class RoundsScenario(Frozen, frozen=True, kw_only=True):
    """Holds one golfer's rounds, and the `index` that they play off today.

    `stated` is that index if they gave it themselves. `next_round` is still blank, and says where
    and when it will be played. `shown` is the id of the round on the scorecard, if that is one of
    `rounds`. Where the forecast guesses a rating, that card has its lengths, in `unit`, and `bag`
    has the drive.
    """

    name: str
    index: float | None = None
    stated: float | None = None
    rounds: tuple[Round, ...]
    next_round: Round
    unit: Unit | None = None
    bag: Bag = Bag()
    shown: str = ""
    is_example: bool = False
