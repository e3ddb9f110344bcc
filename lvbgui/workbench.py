"""The open document beside the library, and how the two are kept in step.

An edit of a scenario is written through to the entries that it copies, and a change of an entry
is read into every scenario that copies it. An entry that the document holds itself stands in for
the library's, so that neither opening nor editing such a document touches the user's own.
"""

import contextlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from lvbgui.document import TAB_KEYS, TIES, Document
from lvbgui.engine.validation import InputError, unused_name
from lvbgui.ids import id_from, new_id
from lvbgui.library.entries import Account, CourseEntry, Library, LibraryEntry, kind_of
from lvbgui.library.housekeeping import copy_of, covers, deleting, names_beside
from lvbgui.library.merge import merge
from lvbgui.library.snapshot import Snapshot

AnySnapshot = Snapshot[Any, Any]


class Workbench(NamedTuple):
    document: Document
    library: Library

    @property
    def visible(self) -> Library:
        """What the tabs work with: the library, and over it what the document holds."""
        return self.library.with_entries(self.document.held.entries())

    def edited(self, tab: str, scenario: Any) -> "Workbench":
        old = getattr(self.document, tab)
        if scenario == old:
            return self
        scenario = TIES[tab].on_edit(scenario, self.library)
        bench, before = self, list(TIES[tab].snapshots(old))
        for snapshot in TIES[tab].snapshots(scenario):
            entry = _entry(snapshot, bench.visible)
            written = snapshot.write(scenario, entry)
            if entry and snapshot in before:
                # Only the edit itself: the rest of the question may be older than the entry's.
                written = merge(snapshot.write(old, entry), written, entry)
            if written != entry:
                bench = bench._storing(snapshot.edited(entry, written))
            if snapshot not in before and not bench.document.held.get(snapshot.kind, snapshot.id):
                bench = bench._replace(library=snapshot.chosen(bench.library))
        bench = bench._with(**{tab: scenario})._following(self.visible)
        return bench._with_new_accounts(self.library)

    def with_library(self, library: Library) -> "Workbench":
        """An entry in use that the new library lacks stays in the document."""
        return self._replace(library=library)._following(self.visible)._without_needless()

    def visited(self, tab: str) -> "Workbench":
        scenario = getattr(self.document, tab)
        return self._with(**{tab: TIES[tab].on_visit(scenario, self.library)})

    def examples(self, document: Document) -> Document:
        """The examples as this user has them."""
        own = {tab: TIES[tab].example(getattr(document, tab), self.library) for tab in TAB_KEYS}
        return replace(document, **own)

    def opened(self, document: Document) -> "Workbench":
        """It holds each snapshot that differs from the library, which is never written."""
        bench = Workbench(document, self.library)._without_needless()
        used = {(snapshot.kind, snapshot.id) for _, snapshot in bench._snapshots()}
        held = Library().with_entries(
            # One that no tab uses must not hide the user's own.
            copy_of(entry, id_from(entry.id), entry.name)
            if self.library.version_of(entry) and (kind_of(entry), entry.id) not in used
            else entry
            for entry in bench.document.held.entries()
        )
        for _, snapshot in bench._snapshots():
            if not held.get(snapshot.kind, snapshot.id) and not bench._agrees(snapshot):
                held = held.with_entries([bench._from_snapshots(snapshot)])
        bench = bench._with(held=held)
        visible = bench.visible
        return bench._with(**{t: TIES[t].on_open(getattr(document, t), visible) for t in TAB_KEYS})

    def resumed(self, document: Document) -> "Workbench":
        """The document of the last run, which follows what has changed in the library since."""
        return Workbench(document, self.library)._without_needless()._following(None)

    def to_save(self) -> Document:
        """Without the held entries that the scenarios' snapshots give in full."""
        held = self.document.held
        for _, snapshot in self._snapshots():
            if held.get(snapshot.kind, snapshot.id) == (entry := self._from_snapshots(snapshot)):
                held = held.without(entry)
        return replace(self.document, held=held)

    def held_on(self, tab: str) -> list[LibraryEntry]:
        """The held entries that this tab's answer uses."""
        held, snapshots = self.document.held, list(TIES[tab].snapshots(getattr(self.document, tab)))
        return list(dict.fromkeys(e for s in snapshots if (e := held.get(s.kind, s.id))))

    def held_unused(self) -> list[LibraryEntry]:
        used = [entry for tab in TAB_KEYS for entry in self.held_on(tab)]
        return [entry for entry in self.document.held.entries() if entry not in used]

    def own_version(self, held: LibraryEntry) -> LibraryEntry | None:
        """What the user has in place of a held entry."""
        own = (_entry(snapshot, self.library) for _, snapshot in self._using(held))
        return self.library.version_of(held) or next(own, None)

    def using(self, own: LibraryEntry, held: LibraryEntry) -> "Workbench":
        """With the user's own entry in place of a held one.

        A later version of the same account brings its goals too, since pulls have met some.
        """
        is_later = isinstance(own, Account) and own.id == held.id
        bench = self._with(held=self.document.held.without(held))
        for tab, snapshot in self._using(held):
            read = snapshot.recall if is_later else snapshot.read
            bench = bench._with(**{tab: read(getattr(bench.document, tab), own)})
        return bench

    def updating(self, held: LibraryEntry) -> "Workbench":
        """With what the tabs say of a held entry written into the user's own version of it."""
        own = self.own_version(held)
        for tab, snapshot in self._using(held):
            own = snapshot.write(getattr(self.document, tab), own)
        return self.keeping(own or held)

    def keeping(self, entry: LibraryEntry) -> "Workbench":
        """With this entry in the library, in place of any other version, held ones too."""
        bench = self._with(held=self.document.held.without(entry))
        bench = bench._replace(library=self.library.with_entries([entry]))._following(self.visible)
        return bench._with_new_accounts(self.library)

    def adding(self, held: LibraryEntry) -> "Workbench":
        """Keeps a held entry under a name of its own. One that the user has becomes a copy."""
        if isinstance(held, CourseEntry) and not held.course:
            return self.keeping(held)
        name = unused_name(held.name, names_beside(self.library, held))
        if self.library.version_of(held):
            return self.keeping(copy_of(held, new_id(), name))
        return self.keeping(copy_of(held, held.id, name))

    def deleting(self, entry: LibraryEntry) -> "Workbench":
        """Without an entry of the library, also in the tabs that use it."""
        bench = self
        if not self.document.held.version_of(entry):
            for tab, snapshot in self._using(entry):
                if not snapshot.default():
                    bench = bench._with(**{tab: snapshot.drop(getattr(bench.document, tab))})
        return bench.with_library(deleting(self.library, entry))

    def merging(self, gone: LibraryEntry, kept: LibraryEntry) -> "Workbench":
        """With one entry in place of another, also in the tabs that do not use it already."""
        bench = self.keeping(kept)
        served = {tab for tab, _ in bench._using(kept)}
        for tab, snapshot in bench._using(gone):
            if tab not in served:
                bench = bench._with(**{tab: snapshot.read(getattr(bench.document, tab), kept)})
        return bench.deleting(gone)

    def _with(self, **fields: object) -> "Workbench":
        return self._replace(document=replace(self.document, **fields))

    def _with_new_accounts(self, before: Library) -> "Workbench":
        """An account that this document has just made or changed serves its plan too."""
        return self if self.library.accounts == before.accounts else self.visited("plan")

    def _snapshots(self) -> Iterator[tuple[str, AnySnapshot]]:
        for tab in TAB_KEYS:
            for snapshot in TIES[tab].snapshots(getattr(self.document, tab)):
                yield tab, snapshot

    def _sharing(self, snapshot: AnySnapshot) -> list[tuple[Any, AnySnapshot]]:
        """Every snapshot of the same entry, with its scenario."""
        return [
            (getattr(self.document, tab), other)
            for tab, other in self._snapshots()
            if (other.kind, other.id) == (snapshot.kind, snapshot.id)
        ]

    def _using(self, entry: LibraryEntry) -> list[tuple[str, AnySnapshot]]:
        return [
            (t, s) for t, s in self._snapshots() if (s.kind, s.id) == (kind_of(entry), entry.id)
        ]

    def _agrees(self, snapshot: AnySnapshot) -> bool:
        """Whether the library's entry says what every snapshot of it does."""
        return all(_in_step(each, on, self.library) for on, each in self._sharing(snapshot))

    def _from_snapshots(self, snapshot: AnySnapshot) -> LibraryEntry:
        """The entry as far as the scenarios give it, with nothing from the library."""
        entry: Any = None
        for scenario, each in self._sharing(snapshot):
            entry = each.write(scenario, entry)
        return entry  # type: ignore[no-any-return]

    def _without_needless(self) -> "Workbench":
        """Lets go of held entries that say nothing beyond the library's."""
        held = self.document.held
        for entry in self.document.held.entries():
            snapshots = [snapshot for _, snapshot in self._using(entry)]
            implied = any(entry == self._from_snapshots(snapshot) for snapshot in snapshots)
            known = implied or covers(self.library.version_of(entry), entry)
            if known and all(map(self._agrees, snapshots)):
                held = held.without(entry)
        return self._with(held=held)

    def _storing(self, entry: LibraryEntry) -> "Workbench":
        """Wherever the entry is now: in the document, or else in the library."""
        if self.document.held.version_of(entry):
            return self._with(held=self.document.held.with_entries([entry]))
        return self._replace(library=self.library.with_entries([entry]))

    def _following(self, before: Library | None) -> "Workbench":
        """Reads in the entries that are no longer as they were `before`; with None, all."""
        visible = self.visible
        bench = self._with(
            **{
                tab: TIES[tab].on_library_change(getattr(self.document, tab), visible, before)
                for tab in TAB_KEYS
            }
        )
        for tab, snapshot in bench._snapshots():
            if (entry := _entry(snapshot, visible)) is None:
                kept = [self._from_snapshots(snapshot)]
                bench = bench._with(held=bench.document.held.with_entries(kept))
            elif entry != (earlier := _entry(snapshot, before) if before else None):
                # An own rule with a new price may no longer go with a tab's other goals.
                with contextlib.suppress(InputError):
                    bench = bench._read(tab, snapshot, entry, earlier)
        return bench

    def _read(
        self, tab: str, snapshot: AnySnapshot, entry: LibraryEntry, earlier: LibraryEntry | None
    ) -> "Workbench":
        """A tab that showed the `earlier` entry's own question moves on to the new one's.

        An unchanged scenario stays the same object, so that it is not solved again.
        """
        old = getattr(self.document, tab)
        same_question = earlier is not None and snapshot.write(old, earlier) == earlier
        new = (snapshot.recall if same_question else snapshot.read)(old, entry)
        return self if new == old else self._with(**{tab: new})


def _entry(snapshot: AnySnapshot, library: Library) -> LibraryEntry | None:
    return library.get(snapshot.kind, snapshot.id) or snapshot.default()


def _in_step(snapshot: AnySnapshot, scenario: Any, library: Library) -> bool:
    entry = _entry(snapshot, library)
    try:
        return entry is not None and snapshot.read(scenario, entry) == scenario
    except InputError:
        return False
