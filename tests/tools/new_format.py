"""Writes the sample and the schema of a format version that has none yet.

Both samples start from the format 1 document. `sample` adds a value for each later field.
"""

import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[2])

from lvbgui.changes import put
from lvbgui.engine.golf.scenario import TeeChoice
from lvbgui.engine.plan.income import OneOff
from lvbgui.library.entries import Library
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
        "plan": {
            "targets.0.met": True,
            "targets.1.must": True,
            "targets.1.needs_previous": True,
            "targets.1.same_banner": True,
            "income.pulls_per_day": 0.25,
            "income.has_pass": True,
            "income.pass_per_day": 90.0,
            "income.one_offs": (OneOff(date=document.plan.counted_on, currency=600, pulls=5),),
        },
        "golf": {
            "course.unit": "metres",
            "course.copied_from": "club",
            "me.tees": (TeeChoice(id=course.id, tee=course.tees[0].id),),
        },
    }
    for tab, values in later_fields.items():
        bench = bench.edited(tab, put(getattr(bench.document, tab), values))
    return bench.document


def main():
    document = sample()
    save = {
        "document": lambda path: documents.save(path, document),
        "library": lambda path: library_format.save(path, document.held),
    }
    for name, (_, path) in FORMATS.items():
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            save[name](path)
            path.with_suffix(".schema").write_text(schema_of(name), encoding="utf-8")
            print(f"Wrote {path.name} and its schema.")


if __name__ == "__main__":
    main()
