"""What a game's players hold and earn: the `wallet` table of its file."""

from functools import cache

import msgspec

from lvbgui.engine.gacha.model.income import MonthlyPass
from lvbgui.engine.validation import Frozen
from lvbgui.presets.banners import game_table


class WalletFacts(Frozen, frozen=True, kw_only=True):
    """Holds the game's `names` for kinds of savings, and its pass if we know what that gives."""

    names: dict[str, str] = msgspec.field(default_factory=dict)
    monthly_pass: MonthlyPass | None = None


@cache
def wallet_facts(game: str) -> WalletFacts:
    return msgspec.convert(game_table(game, "wallet"), WalletFacts)
