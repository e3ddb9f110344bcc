"""The edits of the current account that the bar and the gacha tabs share."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import CURRENCY, PULLS, Banner
from lvbgui.library.gacha.accounts import current_account
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Entry, Form
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.text.banners import MAXED_SHARES, maxed_text, refunded_rarity
from lvbgui.views.text.savings import savings_names, savings_tip

Q = TypeVar("Q")

IN_THE_BAR = PULLS, CURRENCY


def account_of(inputs: Inputs[Any]) -> Account:
    """Give the current account. A game must have been chosen."""
    account = current_account(inputs.library)
    assert account
    return account


def with_account(inputs: Inputs[Q], change: Callable[[Account], Account]) -> Inputs[Q]:
    """Change the current account. A blank one joins the library only if it does change."""
    new = change(old := account_of(inputs))
    return inputs if new == old else inputs.keeping(new)


def savings_rows(form: Form, inputs: Inputs[Any], kinds: Iterable[str]) -> None:
    """Ask for what the current account holds today of these kinds of savings."""
    account = account_of(inputs)
    held, names = account.held_on(inputs.today), savings_names(inputs.library, account.game)
    for kind in filter(names.__contains__, kinds):
        tip = savings_tip(inputs.library, account.game, kind)
        entry = Entry(kind, COUNT, value=held[kind], put=partial(_with_amount, kind))
        form.row(names[kind], entry, f"{tip} Your income from Pull plan is added each day.")


def _with_amount(kind: str, inputs: Inputs[Q], amount: int) -> Inputs[Q]:
    return with_account(inputs, lambda account: account.counted(inputs.today, {kind: amount}))


def refunds_row(form: Form, inputs: Inputs[Any], banners: Iterable[Banner]) -> None:
    """Ask whether the current account counts refunds, if any of these banners pays them."""
    account, rarity = current_account(inputs.library), refunded_rarity(banners)
    if not (account and rarity):
        return
    shares = sorted({*MAXED_SHARES, account.maxed or 0.0})
    options = [("Not counted", None), *((maxed_text(rarity, share), share) for share in shares)]
    tip = (
        "Duplicates pay a shop currency that buys more pulls. To count those, say about how many "
        f"of the game's {rarity} characters you have maxed, since they pay the most. "
        "Everything but a first copy of your goal is taken to be a duplicate."
    )
    form.bind("account", account)
    form.row("Refunds", Choice("account.maxed", options), tip)
