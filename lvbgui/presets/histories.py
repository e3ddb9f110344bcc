"""What history files leave unsaid: each game's pools, its items, and what a lost 50/50 gives."""

import csv
import re
import unicodedata
from datetime import date, datetime, time, timedelta
from functools import cache
from importlib import resources

import msgspec

from lvbgui.engine.gacha.luck.pulls import Item
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.validation import Frozen
from lvbgui.presets.banners import games

GENSHIN, STAR_RAIL = "genshin-impact", "honkai-star-rail"
ZENLESS, WUTHERING_WAVES = "zenless-zone-zero", "wuthering-waves"
UIGF_KEYS = {GENSHIN: "hk4e", STAR_RAIL: "hkrpg", ZENLESS: "nap"}
SERVERS = {"America": -5, "Europe": 1, "Asia": 8}
"""The hours by which each server's clock is ahead of UTC."""
_VERSION_STARTS, _NOON = time(6), time(12)


class PoolFacts(Frozen, frozen=True, kw_only=True):
    """docs/formats/histories.md defines the fields."""

    id: str
    name: str
    codes: tuple[str, ...] = ()
    called: tuple[str, ...] = ()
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
    since: date | None = None
    featured: tuple[tuple[datetime, datetime], ...] = ()

    def is_loss_at(self, moment: datetime, zone: int) -> bool:
        """Say whether it was a loss at this time, on a server `zone` hours ahead of UTC."""
        if self.since and moment < _on_server(datetime.combine(self.since, _VERSION_STARTS), zone):
            return False
        return not any(_on_server(first, zone) <= moment <= last for first, last in self.featured)


def _on_server(start: datetime, zone: int) -> datetime:
    """A version starts everywhere at once, in Asia's morning. Other changes go by local time."""
    return start + timedelta(hours=zone - SERVERS["Asia"]) if start.time() < _NOON else start


def server_zone(uid: str, stated: int | None = None) -> int:
    """Tell the server's clock by the account number, or else by the zone that a file states."""
    usual = stated if stated is not None and stated in SERVERS.values() else SERVERS["Asia"]
    return {"6": SERVERS["America"], "7": SERVERS["Europe"]}.get(uid[:1], usual)


class GameFacts(Frozen, frozen=True, kw_only=True):
    shortest_id: int = 4
    off_banner: tuple[OffBanner, ...] = ()
    pools: tuple[PoolFacts, ...] = ()

    def pool(self, pool_id: str) -> PoolFacts:
        """Find a pool. One that is newer than these facts goes by its code, and has no rules."""
        unknown = PoolFacts(id=pool_id, name=f"Banner type {pool_id}")
        return next((pool for pool in self.pools if pool.id == pool_id), unknown)

    def pool_called(self, text: str) -> PoolFacts | None:
        """Find a pool by the game's code, or by a name that files give it, however punctuated."""
        return _pool_names(self).get(text if text[:1].isdecimal() else _letters(text))

    def is_item_id(self, text: str) -> bool:
        """Say whether this can be the game's own id. Some tools write 0, or a number of theirs."""
        return text.isdecimal() and len(text) >= self.shortest_id


@cache
def _pool_names(facts: GameFacts) -> dict[str, PoolFacts]:
    return {_letters(name): pool for pool in facts.pools for name in (*pool.codes, *pool.called)}


@cache
def facts_of(game: str) -> GameFacts:
    if game not in (GENSHIN, STAR_RAIL, ZENLESS, WUTHERING_WAVES):
        return GameFacts()
    return msgspec.toml.decode(_text(f"{game}.toml"), type=GameFacts)


def banner_in_pool(game: str, pool: str) -> Banner | None:
    """Find the first of the game's banners with this `Banner.pool`."""
    return next((banner for banner in games().get(game, ()) if pool and banner.pool == pool), None)


def known_item(game: str, item_id: str, name: str) -> Item | None:
    """Find an item by its id, or else by its name in four languages, however punctuated."""
    return _items(game).get(item_id) or _items(game).get(_letters(name))


@cache
def _items(game: str) -> dict[str, Item]:
    items: dict[str, Item] = {}
    for off in facts_of(game).off_banner:
        items[off.id] = items[_letters(off.name)] = Item(off.id, off.name, 5)
    for its_game, item_id, stars, *names in csv.reader(_text("items.csv").splitlines()):
        if its_game == game:
            item = items[item_id] = Item(item_id, names[0], int(stars))
            for name in filter(None, map(_letters, names)):
                items.setdefault(name, item)
    return items


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


def _text(name: str) -> str:
    return (resources.files("lvbgui.resources") / "histories" / name).read_text(encoding="utf-8")
