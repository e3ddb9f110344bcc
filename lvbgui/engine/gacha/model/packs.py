"""What a game's shop sells, and where a player stands with it. Money is in hundredths."""

from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import MAX_NAME, Frozen, check_range, require

MAX_PACKS = 10
MAX_MONEY = 100_000_000_000
MAX_AMOUNT = 100_000_000

OWN_PRICES = "own"


def _check_money(field: str, money: int | None) -> None:
    message = f"A sum of money must be from {numeral(0.01)} to {numeral(MAX_MONEY // 100)}."
    require(money is None or 1 <= money <= MAX_MONEY, field, message)


class Pack(Frozen, frozen=True, kw_only=True):
    """Gives an `amount` of currency, or `first` on its first purchase if that has a bonus."""

    price: int
    amount: int
    first: int | None = None

    def __post_init__(self) -> None:
        _check_money("price", self.price)
        check_range("amount", self.amount, 1, MAX_AMOUNT, "What a pack gives")
        check_range("first", self.first, self.amount, MAX_AMOUNT, "With its bonus, what it gives")

    @property
    def first_amount(self) -> int:
        return self.first or self.amount


class PriceList(Frozen, frozen=True, kw_only=True):
    """Prices the packs and the monthly pass in one `money`: a code, or any sign or name."""

    money: str = ""
    packs: tuple[Pack, ...] = ()
    pass_price: int | None = None

    def __post_init__(self) -> None:
        message = f"The name of your money can have up to {MAX_NAME} characters."
        require(len(self.money) <= MAX_NAME, "money", message)
        check_range("packs", len(self.packs), 0, MAX_PACKS, "The number of packs")
        _check_money("pass_price", self.pass_price)


class Spending(Frozen, frozen=True, kw_only=True):
    """Holds the prices that a player pays, and the `limit` that they set themselves.

    `prices` is the money of one of the game's lists, or `OWN_PRICES` for the list in `own`.
    `bonuses_used` has the amounts of the packs whose first purchase has been made.
    """

    prices: str = ""
    own: PriceList = PriceList()
    bonuses_used: tuple[int, ...] = ()
    limit: int | None = None

    def __post_init__(self) -> None:
        _check_money("limit", self.limit)
