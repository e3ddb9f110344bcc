"""The rows that choose a game's account, for each tab that works from one."""

from collections.abc import Callable
from typing import Any

from lvbgui.engine.gacha.model.account import AccountLabel
from lvbgui.library.entries import Account
from lvbgui.library.gacha.accounts import accounts_for, new_account
from lvbgui.views.forms.controls import Choice, Form, Link

Choose = Callable[[Any, Account], Any]
"""Gives the scenario on another account."""


def account_row(form: Form, current: AccountLabel | None, game: str, choose: Choose) -> None:
    """Most players have one account for a game, and see no row."""
    accounts = {account.id: account for account in accounts_for(form.library, game)}
    if not accounts.keys() - {current and current.id}:
        return
    options = [(form.name_of(account), account.id) for account in accounts.values()]
    choice = Choice(
        "account",
        options if current else [("Example", ""), *options],
        value=current.id if current else "",
        put=lambda scenario, chosen: choose(scenario, accounts[chosen]),
    )
    tip = "Each has its own savings, pity, goals and plan. Rename or delete one in the Library."
    form.row("Account", choice, tip)


def another_account(form: Form, game: str, choose: Choose) -> Link:
    return Link(
        "+ Add an account",
        lambda scenario: choose(scenario, new_account(form.library, game)),
        tip="For a second account in this game, with its own savings, pity, goals and plan.",
    )
