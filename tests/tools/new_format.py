"""Writes the sample and the schema of a format version that has none yet.

Both samples start from the format 1 document. `sample` adds a value for each later field.
"""

import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[2])

import numpy as np
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.scenario import TeeChoice
from lvbgui.engine.history.pulls import Item, Pulls
from lvbgui.library import history
from lvbgui.library.entries import Library
from lvbgui.library.history_entry import Correction, History, packed
from lvbgui.presets.histories import GENSHIN
from lvbgui.storage import documents, library_format
from lvbgui.views.shell.tabs import example_document
from lvbgui.workbench import Workbench
from tests.support.formats import FORMATS, schema_of
from tests.support.paths import DATA


def sample():
    document = documents.load(DATA / "documents/format-1.lvb", example_document()).document
    bench = Workbench(document, Library())
    course = document.golf.course
    later_fields = {
        "pity": {"question.what_if": 310},
        "golf": {
            "course.unit": "metres",
            "course.copied_from": "club",
            "me.tees": (TeeChoice(id=course.id, tee=course.tees[0].id),),
        },
    }
    for tab, values in later_fields.items():
        bench = bench.edited(tab, put(getattr(bench.document, tab), values))
    return with_history(bench)


def with_history(bench):
    """The document, and a library of what it holds and the history that it has a summary of."""
    account = next(each for each in bench.document.held.accounts if each.game == GENSHIN)
    items = Item("11301", "Cool Steel", 3), Item("9", "Item 9", 0), Item("10000016", "Diluc", 5)
    pulls = Pulls(np.arange(5) + 1_700_000_000, np.array([0, 1, 2, 0, 0]), items)
    kept = History(
        id=account.id,
        game=GENSHIN,
        uid="800000001",
        zone=8,
        runs=(packed("character", pulls),),
        corrections=(Correction(id="character/1700000002/1", result="W", pulls=70),),
        ranked=(Item("8", "Item 8", 4),),
    )
    account = replace(account, history_stamp="0123456789abcdef")
    held = bench.document.held.with_entries([account])
    document = replace(bench.document, held=held, history=history.on_account(account, kept))
    return document, held.with_entries([kept])


def main():
    document, library = sample()
    save = {
        "document": lambda path: documents.save(path, document),
        "library": lambda path: library_format.save(path, library),
    }
    for name, (_, path) in FORMATS.items():
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            save[name](path)
            path.with_suffix(".schema").write_text(schema_of(name), encoding="utf-8")
            print(f"Wrote {path.name} and its schema.")


if __name__ == "__main__":
    main()
