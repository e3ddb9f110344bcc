"""What a game's players hold and earn: the `wallet` table of its file."""

from functools import cache

import msgspec

from lvbgui.engine.validation import Frozen
from lvbgui.presets.banners import game_table


class MonthlyPass(Frozen, frozen=True, kw_only=True):
    """Gives currency `at_once`, and `per_day` on each of `days`. `prices` are by money's code."""

    per_day: int
    days: int = 30
    at_once: int = 0
    prices: dict[str, float] = msgspec.field(default_factory=dict)


class WalletFacts(Frozen, frozen=True, kw_only=True):
    """Holds the game's `names` for kinds of savings, and its pass if we know what that gives."""

    names: dict[str, str] = msgspec.field(default_factory=dict)
    monthly_pass: MonthlyPass | None = None


@cache
def wallet_facts(game: str) -> WalletFacts:
    return msgspec.convert(game_table(game, "wallet"), WalletFacts)
