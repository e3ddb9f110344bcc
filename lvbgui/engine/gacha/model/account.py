"""Whose savings and pity a question is about."""

from lvbgui.engine.validation import Frozen, check_name


class AccountLabel(Frozen, frozen=True, kw_only=True):
    """Names an account in the user's library. `game` is a game's id; empty for own rules."""

    id: str
    game: str
    name: str

    def __post_init__(self) -> None:
        check_name("name", self.name)
