"""Something that a player wants from a banner."""

import datetime

from lvbgui.engine.validation import MAX_NAME, Frozen, check_range, require

MAX_COPIES = 1_000
MAX_LOWER_COPIES = 20
MAX_PLAN_PULLS = 3_000
MAX_WORTH = 1_000_000

MUST_HAVE, WANT, NICE_TO_HAVE = 100.0, 60.0, 40.0
"""The usual worths of a copy."""


class Goal(Frozen, frozen=True, kw_only=True):
    """Asks for `wanted` copies, counting those `owned`, from the `banner` with that id.

    `other` is copies to win of the second rate-up, and `lower_copies` of one featured item of the
    lower rarity, of which `lower_owned` are owned, all from the same pulls. `model` is the id of
    the estimate to go by.

    A plan reads the rest. `worths` are those of the copies to win, the last standing for any more.
    With `needs_previous` the goal is pulled for only once the one before is met. With
    `same_banner` too, it is more copies from a banner that an earlier goal has left open.
    It is pulled for on `date`, or in a plan without dates after `income` more pulls.
    `cap` and `reserve` are the player's own plan: at most so many pulls, and so many kept back.
    """

    id: str
    name: str = ""
    banner: str
    model: str = ""
    owned: int = 0
    wanted: int = 1
    other: int = 0
    lower_copies: int = 0
    lower_owned: int = 0

    worths: tuple[float, ...] = (WANT,)
    must: bool = False
    needs_previous: bool = False
    same_banner: bool = False
    met: bool = False
    income: int = 0
    date: datetime.date | None = None
    cap: int | None = None
    reserve: int | None = None

    def __post_init__(self) -> None:
        require(len(self.name) <= MAX_NAME, "name", f"A name can have up to {MAX_NAME} characters.")
        check_range("owned", self.owned, 0, MAX_COPIES, "The copies you own")
        check_range("lower_copies", self.lower_copies, 0, MAX_LOWER_COPIES, "The copies to win")
        check_range("lower_owned", self.lower_owned, 0, MAX_LOWER_COPIES, "The copies you own")
        least = 0 if self.lower_copies else 1
        check_range("wanted", self.wanted, least, MAX_COPIES, "The copies you want")
        check_range("other", self.other, 0, MAX_COPIES, "The copies of the other rate-up")
        check_range("worths", len(self.worths), 1, MAX_COPIES, "The number of worths")
        for copy, worth in enumerate(self.worths):
            check_range(f"worths.{copy}", worth, 0, MAX_WORTH, "A copy's worth")
        for field, what in (("income", "Income"), ("cap", "A cap"), ("reserve", "A reserve")):
            check_range(field, getattr(self, field), 0, MAX_PLAN_PULLS, what)

    @property
    def needed(self) -> int:
        return max(self.wanted - self.owned, 0)
