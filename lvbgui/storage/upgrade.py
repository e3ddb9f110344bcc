"""Makes today's library from an earlier release's entries and session, whole or damaged."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from lvbgui.document import Document
from lvbgui.storage import documents
from lvbgui.storage.decoding import Json, PartReader
from lvbgui.storage.files import cause_of

SESSIONS = ("session.lvb", "last.lvb")
"""Where earlier releases kept the questions, beside a library of format 1 or none."""
SESSIONS_WITH_HISTORY = ("session.lvb", "unreadable-*.lvb")
"""The session that sums up a pull history, and the damaged ones that were set aside."""

OldEntries: TypeAlias = Sequence[tuple[str, Json]]
"""The kind and the fields of each entry of a format 1 library."""
Converter: TypeAlias = Callable[[OldEntries], Document]


def converted(entries: OldEntries) -> Document:
    """Convert a library alone, such as a backup. Raises ValueError for a damaged entry."""
    from lvbgui.storage import migrations  # seldom needed, so not loaded at the start

    return migrations.library_from(entries, None)


def with_session(folder: Path, news: list[str], entries: OldEntries) -> Document:
    """Convert a library together with the session in `folder`, whose files stay as they are.

    Adds to `news` what could not be read of the session. Raises ValueError for a damaged entry.
    """
    session, parts, notes = None, PartReader(), []
    for path in (folder / name for name in SESSIONS):
        try:
            session = documents.parsed(path)
            break
        except FileNotFoundError:
            continue
        except (OSError, ValueError) as error:
            notes.append(f"Your last inputs, in {path}, cannot be read: {cause_of(error)}")
    document = Document()
    if entries or session:
        from lvbgui.storage import migrations

        document = migrations.library_from(entries, session, parts)
    if parts.damaged:
        notes.append(f"Some of your last inputs, in {path}, are damaged and have been left out.")
    news.extend(notes)
    return document


def sound_entries(*copies: Mapping[tuple[str, str], Json]) -> OldEntries:
    """Take each entry, by kind and id, from the last copy in which it can be converted."""
    from lvbgui.storage import migrations

    sound = {
        key: fields
        for copy in copies
        for key, fields in copy.items()
        if migrations.is_sound(key[0], fields)
    }
    return [(kind, fields) for (kind, _id), fields in sound.items()]
