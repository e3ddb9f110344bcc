"""The packs that a game sells: the `shop` table of its file."""

from functools import cache

from msgspec.structs import replace

from lvbgui.engine.gacha.model.packs import OWN_PRICES, Pack, PriceList, Spending
from lvbgui.presets.banners import game_table

SIGNS = {"USD": "$", "EUR": "€", "CNY": "¥"}


@cache
def price_lists(game: str) -> dict[str, PriceList]:
    """Give the game's lists by their money, the usual one first. Most games have none."""
    shop, lists = game_table(game, "shop"), {}
    for money, prices in shop.get("prices", {}).items():
        rows = zip(prices["packs"], shop["amounts"], shop["firsts"], strict=True)
        packs = tuple(Pack(price=price, amount=usual, first=first) for price, usual, first in rows)
        lists[money] = PriceList(money=money, packs=packs, pass_price=prices.get("pass"))
    return lists


def chosen_list(game: str, spending: Spending) -> PriceList:
    """Give the list that the player goes by."""
    lists = price_lists(game)
    if spending.prices == OWN_PRICES or not lists:
        return spending.own
    return lists.get(spending.prices) or next(iter(lists.values()))


def on_offer(game: str, spending: Spending) -> PriceList:
    """Give that list without the bonuses that the player has used."""
    prices, used = chosen_list(game, spending), spending.bonuses_used
    packs = (replace(pack, first=None) if pack.amount in used else pack for pack in prices.packs)
    return replace(prices, packs=tuple(packs))
