"""The library that the window's rows run with: 100,000 pulls and 5,000 rounds."""

import random
import tempfile
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from lvbgui.engine.golf.model.player import Record, Round
from lvbgui.ids import new_id
from lvbgui.library.entries import PlayerEntry
from lvbgui.presets.courses import shipped_courses
from lvbgui.storage import library_format
from tests.support.histories import imported
from tests.tools.benchmarks.history import write_large_history

PLAYERS, ROUNDS_EACH = 10, 500


def install(folder, times=1):
    """With `times` as many players."""
    folder.mkdir(parents=True)
    library_format.save(folder / "library.sqlite", _library(times))


@cache
def _library(times):
    with tempfile.TemporaryDirectory() as folder:
        library = imported(write_large_history(Path(folder, "uigf.json")))
    return library.with_entries(player(f"Player {n}") for n in range(PLAYERS * times))


def player(name, count=ROUNDS_EACH):
    dice = random.Random(name)
    club = shipped_courses()["club"]
    pars = tuple(hole.par for hole in club.tees[0].holes)
    days = (date(2025, 8, 1) - timedelta(weeks=week) for week in reversed(range(count)))
    rounds = (
        Round(
            id=new_id(),
            date=day,
            label=str(day),
            strokes=tuple(par + dice.randrange(3) for par in pars),
        )
        for day in days
    )
    record = Record(
        course=club.id,
        course_name=club.name,
        pars=pars,
        stroke_indexes=tuple(hole.stroke_index for hole in club.tees[0].holes),
        rounds=tuple(rounds),
    )
    return PlayerEntry(id=new_id(), name=name, records=(record,))
