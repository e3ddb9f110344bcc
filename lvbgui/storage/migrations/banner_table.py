"""Stores each banner once, however many goals are on it."""

from itertools import count
from typing import Any, TypeAlias

Json: TypeAlias = Any
"""Plain dicts, lists and values."""


def packed(value: Json, banners: dict[str, Json]) -> Json:
    """With a key in place of each `banner`, which goes into `banners`.

    The key is the banner's id, numbered where a pinned result has an older version of it.
    """
    if isinstance(value, list | tuple):
        return [packed(item, banners) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _key_of(item, banners) if name == "banner" else packed(item, banners)
        for name, item in value.items()
    }


def unpacked(value: Json, banners: dict[str, Json]) -> Json:
    if isinstance(value, list):
        return [unpacked(item, banners) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _banner_at(item, banners) if name == "banner" else unpacked(item, banners)
        for name, item in value.items()
    }


def _key_of(banner: Json, banners: dict[str, Json]) -> str:
    keys = (banner["id"] + (f"~{number}" if number > 1 else "") for number in count(1))
    return str(next(key for key in keys if banners.setdefault(key, banner) == banner))


def _banner_at(key: Json, banners: dict[str, Json]) -> Json:
    if not (isinstance(key, str) and isinstance(banners, dict) and key in banners):
        raise ValueError(f"the banner {key!r:.80} is missing")
    return banners[key]
