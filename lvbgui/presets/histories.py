"""What history files leave unsaid: each game's pools, its items, and what a lost 50/50 gives."""

import csv
import re
from datetime import date
from functools import cache
from importlib import resources

import msgspec

from lvbgui.engine.gacha.luck.pulls import Item
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.validation import Frozen
from lvbgui.presets.banners import games

GENSHIN, STAR_RAIL = "genshin-impact", "honkai-star-rail"
ZENLESS, WUTHERING_WAVES = "zenless-zone-zero", "wuthering-waves"


class PoolFacts(Frozen, frozen=True, kw_only=True):
    """docs/formats/histories.md defines the fields."""

    id: str
    name: str
    codes: tuple[str, ...] = ()
    pity: str = ""
    like: str = ""
    contest: str = ""
    situations: tuple[str, str] = ("", "guaranteed")
    rates_featured: bool = False
    counter_since: date | None = None
    banner_before: str = ""


class OffBanner(Frozen, frozen=True, kw_only=True):
    id: str
    name: str
    since: date = date.min
    featured: tuple[tuple[date, date], ...] = ()

    def is_loss_on(self, day: date) -> bool:
        return day >= self.since and not any(first <= day <= last for first, last in self.featured)


class GameFacts(Frozen, frozen=True, kw_only=True):
    off_banner: tuple[OffBanner, ...] = ()
    pools: tuple[PoolFacts, ...] = ()

    def pool(self, pool_id: str) -> PoolFacts:
        """Find a pool. One that is newer than these facts goes by its code, and has no rules."""
        unknown = PoolFacts(id=pool_id, name=f"Banner type {pool_id}")
        return next((pool for pool in self.pools if pool.id == pool_id), unknown)

    def pool_id(self, code: str) -> str:
        return next((pool.id for pool in self.pools if code in pool.codes), code)


@cache
def facts_of(game: str) -> GameFacts:
    if game not in (GENSHIN, STAR_RAIL, ZENLESS, WUTHERING_WAVES):
        return GameFacts()
    return msgspec.toml.decode(_text(f"{game}.toml"), type=GameFacts)


def usual_banner(game: str, pool: str) -> Banner | None:
    """The first of the game's banners with this `Banner.pool`."""
    return next((banner for banner in games().get(game, ()) if pool and banner.pool == pool), None)


def known_item(game: str, item_id: str, name: str) -> Item | None:
    """Find an item by its id, or else by its English or Chinese name, however punctuated."""
    return _items(game).get(item_id or _letters(name))


@cache
def _items(game: str) -> dict[str, Item]:
    items: dict[str, Item] = {}
    for off in facts_of(game).off_banner:
        items[off.id] = items[_letters(off.name)] = Item(off.id, off.name, 5)
    for its_game, item_id, stars, english, chinese in csv.reader(_text("items.csv").splitlines()):
        if its_game == game:
            item = items[item_id] = Item(item_id, english, int(stars))
            for name in filter(None, (_letters(english), _letters(chinese))):
                items.setdefault(name, item)
    return items


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _text(name: str) -> str:
    return (resources.files("lvbgui.resources") / "histories" / name).read_text(encoding="utf-8")
