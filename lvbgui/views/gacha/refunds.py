"""The one question that refunds need, for each tab that counts them."""

from collections.abc import Iterable
from typing import Any

from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.library.gacha.accounts import current_account
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Form
from lvbgui.views.text.banners import MAXED_SHARES, maxed_text, refunded_rarity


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
