"""Sums of money, which the engine holds in hundredths."""

from lvbgui.engine.gacha.model.packs import PriceList
from lvbgui.presets.shops import SIGNS
from lvbgui.views.text.formatting import number


def money_text(prices: PriceList, hundredths: float) -> str:
    """Write $4.99, ¥648 or 25 zł. Hundredths show if any price has them."""
    listed = *(pack.price for pack in prices.packs), prices.pass_price or 0
    text = number(hundredths / 100, 2 if any(price % 100 for price in listed) else 0)
    sign = SIGNS.get(prices.money, prices.money)
    return f"{text} {sign}" if sign[-1:].isalpha() else f"{sign}{text}"
