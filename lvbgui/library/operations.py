"""Renaming, deleting and adding entries of any kind."""

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import pairwise
from typing import Any, TypeAlias

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.by_id import without_item
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.validation import require, unused_name
from lvbgui.ids import new_id
from lvbgui.library.entries import EntryKind, Library, LibraryEntry, kind_of
from lvbgui.library.gacha.accounts import accounts_for
from lvbgui.library.golf.current import known_courses
from lvbgui.library.golf.records import with_ratings_from
from lvbgui.presets.courses import shipped_courses

_NewIds: TypeAlias = Mapping[tuple[EntryKind, str], str]


def renamed(library: Library, entry: LibraryEntry, name: str) -> Library:
    """Rename an entry. Raises InputError for a name that cannot be used."""
    free = name == entry.name or name not in _names_beside(library, entry)
    require(free, "name", "Another has this name already.")
    return library.with_entries(put(entry, {"name": name}))


def deleting(library: Library, entry: LibraryEntry) -> Library:
    """Delete an entry, with an account's history or the goals on an own rule.

    Rounds outlive their course, under its name, and count again on a new one of that name.
    """
    library = library.without(entry)
    if isinstance(entry, Account):
        library = replace(library, histories=without_item(library.histories, entry.id))
    elif isinstance(entry, Banner) and not entry.game_id:
        library = library.with_entries(*(_without_rule(each, entry) for each in library.accounts))
    elif isinstance(entry, Course) and entry.id not in shipped_courses():
        library = library.with_entries(*(_without_course(each, entry) for each in library.players))
    return library


def addable(source: Library) -> list[LibraryEntry]:
    """List what a document can add to the library, which is all but its copies of what ships."""
    return [
        entry
        for entry in source.entries()
        if not (isinstance(entry, Banner) and entry.game_id)
        and entry != shipped_courses().get(entry.id)
    ]


def adding(library: Library, source: Library, chosen: Iterable[LibraryEntry]) -> Library:
    """Add entries of a document, each under a new id and an unused name, so that none replaces one.

    An account brings the own rules of its goals. What the library has already is left out.
    """
    chosen = list(chosen)
    used = {goal.banner for each in chosen if isinstance(each, Account) for goal in each.goals}
    entries = [
        entry
        for entry in addable(source)
        if entry in chosen or (isinstance(entry, Banner) and entry.id in used)
        if library.version_of(entry) != entry
    ]
    ids = {(kind_of(entry), entry.id): new_id() for entry in entries}
    for entry in entries:
        name = unused_name(entry.name, _names_beside(library, entry))
        own = {"id": ids[kind_of(entry), entry.id], "name": name}
        library = library.with_entries(put(_relinked(entry, ids), own))
    # The rounds of an older file come without their tee's guess at a rating.
    added = (player for player in library.players if player.id in ids.values())
    return library.with_entries(*(reduce(with_ratings_from, library.courses, p) for p in added))


def _names_beside(library: Library, entry: LibraryEntry) -> list[str]:
    """List the names that would be offered with this entry's."""
    if isinstance(entry, Account):
        return [account.name for account in accounts_for(library, entry.game)]
    if isinstance(entry, Course):
        return [course.name for course in known_courses(library).values()]
    return [each.name for each in getattr(library, kind_of(entry))]


def _relinked(entry: LibraryEntry, ids: _NewIds) -> LibraryEntry:
    """Point an entry at the new ids of the rules or courses that it names."""

    def follow(items: tuple[Any, ...], field: str, kind: EntryKind) -> tuple[Any, ...]:
        return tuple(
            replace(item, **{field: ids.get((kind, getattr(item, field)), getattr(item, field))})
            for item in items
        )

    if isinstance(entry, Account):
        return replace(
            entry,
            goals=follow(entry.goals, "banner", "banners"),
            pools=follow(entry.pools, "id", "banners"),
            banners=follow(entry.banners, "id", "banners"),
        )
    if isinstance(entry, Player):
        return replace(
            entry,
            tees=follow(entry.tees, "id", "courses"),
            rounds=follow(entry.rounds, "course", "courses"),
            tallies=follow(entry.tallies, "course", "courses"),
        )
    return entry


def _without_rule(account: Account, rule: Banner) -> Account:
    kept = []
    for before, goal in pairwise((None, *account.goals)):
        if goal and goal.banner != rule.id:
            is_linked = goal.needs_previous and not (before and before.banner == rule.id)
            kept.append(replace(goal, needs_previous=is_linked))
    pools, banners = without_item(account.pools, rule.id), without_item(account.banners, rule.id)
    return replace(account, goals=tuple(kept), pools=pools, banners=banners)


def _without_course(player: Player, course: Course) -> Player:
    def unfiled(items: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(
            replace(item, course="", course_name=course.name) if item.course == course.id else item
            for item in items
        )

    return replace(
        player,
        tees=without_item(player.tees, course.id),
        rounds=unfiled(player.rounds),
        tallies=unfiled(player.tallies),
    )
