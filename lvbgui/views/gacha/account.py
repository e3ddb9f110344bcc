"""The edits of the current account that the bar and the gacha tabs share."""

from collections.abc import Callable
from typing import Any, TypeVar

from lvbgui.engine.gacha.model.account import Account
from lvbgui.library.gacha.accounts import current_account
from lvbgui.questions.inputs import Inputs

Q = TypeVar("Q")


def account_of(inputs: Inputs[Any]) -> Account:
    """Give the current account. A game must have been chosen."""
    account = current_account(inputs.library)
    assert account
    return account


def with_account(inputs: Inputs[Q], change: Callable[[Account], Account]) -> Inputs[Q]:
    """Change the current account. A blank one joins the library only if it does change."""
    new = change(old := account_of(inputs))
    return inputs if new == old else inputs.keeping(new)
