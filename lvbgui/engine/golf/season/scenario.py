"""The Rounds tab's inputs."""

from typing import NamedTuple

from lvbgui.engine.golf.match.scenario import check_index
from lvbgui.engine.golf.model.player import Player, Record, Round
from lvbgui.engine.validation import Frozen, require

BLANK_ROUND = Round(id="", strokes=(0,), typed=True)


class CardRound(NamedTuple):
    """A round with the card that it was played on, which is a record without rounds."""

    card: Record
    played: Round


class RoundsScenario(Frozen, frozen=True, kw_only=True):
    """`player` has their rounds in full, and no id if they are the example.

    `index` is the one that they go by, whatever their rounds say. `shown` is the id of the kept
    round that is on the scorecard; without one, that has the `new_round` on `new_card`.
    """

    player: Player
    index: float | None = None
    shown: str = ""
    new_card: Record
    new_round: Round

    def __post_init__(self) -> None:
        check_index(self.index)
        fits = len(self.new_round.strokes) <= len(self.new_card.pars)
        require(fits, "new_round", "A round has more holes than its course.")

    @property
    def kept_on_show(self) -> CardRound | None:
        for record in self.player.records if self.shown else ():
            for played in record.rounds:
                if played.id == self.shown:
                    return CardRound(record.card, played)
        return None

    @property
    def on_show(self) -> CardRound:
        return self.kept_on_show or CardRound(self.new_card, self.new_round)
