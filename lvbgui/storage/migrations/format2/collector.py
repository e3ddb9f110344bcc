"""Gathers one library from the copies of each fact that format 2 kept."""

from collections.abc import Callable
from datetime import date
from itertools import count
from typing import Any, TypeVar

from msgspec import json
from msgspec.structs import replace

from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.validation import unused_name
from lvbgui.ids import id_from
from lvbgui.library.entries import Library, kind_of
from lvbgui.storage.decoding import Json

E = TypeVar("E", Account, Banner, Course, Player)


def picked(fields: Json, *names: str) -> Json:
    return {name: fields[name] for name in names if name in fields}


class Collector:
    """Joins the copies that agree into one entry, and gives one that disagrees its own.

    `is_own` holds for the user's own library, which takes in no example and no old preset.
    """

    def __init__(self, is_own: bool, today: date) -> None:
        self.is_own, self.today = is_own, today
        self.library = Library()
        self._writes: dict[tuple[str, str], list[Callable[[Any], Any]]] = {}

    def keep(self, blank: E, write: Callable[[E], E]) -> E:
        """Write what one copy says into the entry with `blank`'s id, or else into a second entry.

        The copies agree if writing the earlier ones again would change nothing.
        """
        kind, numbers = kind_of(blank), count(1)
        entry = blank
        while True:
            old: Any = self.library.version_of(entry)
            new, earlier = write(old or entry), self._writes.setdefault((kind, entry.id), [])
            if all(again(new) == new for again in earlier):
                json.encode(new)  # a file can hold text that Unicode cannot
                earlier.append(write)
                self.library = self.library.with_entries(new)
                return new
            name = unused_name(blank.name, (each.name for each in getattr(self.library, kind)))
            entry = replace(blank, id=id_from(blank.id, next(numbers)), name=name)
