"""The one question that refunds need, for each tab that counts them."""

from collections.abc import Iterable

from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.views.forms.controls import Choice, Form
from lvbgui.views.text.banners import MAXED_SHARES, maxed_text, refunded_rarity


def refunds_row(form: Form, path: str, banners: Iterable[Banner], maxed: float | None) -> None:
    """`path` leads from the scenario to `maxed`. There is no row if no banner pays refunds."""
    if not (rarity := refunded_rarity(banners)):
        return
    shares = sorted({*MAXED_SHARES, maxed or 0.0})
    options = [("Not counted", None), *((maxed_text(rarity, share), share) for share in shares)]
    tip = (
        "Duplicates pay a shop currency that buys more pulls. To count those, say about how many "
        f"of the game's {rarity} characters you have maxed, since they pay the most. "
        "Everything but a first copy of your goal is taken to be a duplicate."
    )
    form.row("Refunds", Choice(path, options), tip)
