"""The library that the window's rows run with: 100,000 pulls and 5,000 rounds."""

import random
import tempfile
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from lvbgui.document import Document
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import blank_round
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.ids import new_id
from lvbgui.presets.courses import shipped_courses
from lvbgui.storage.library_file import LibraryFile
from tests.support.histories import imported
from tests.tools.benchmarks.history import write_large_history

PLAYERS, ROUNDS_EACH = 10, 500


def install(folder, times=1):
    """Leave it as a run of the app does, saved and backed up, with `times` as many players."""
    (file := LibraryFile(folder)).open()
    file.save(Document(library=_library(times)))
    file.back_up(now=True)


@cache
def _library(times):
    with tempfile.TemporaryDirectory() as folder:
        library = imported(write_large_history(Path(folder, "uigf.json")))
    return library.with_entries(*(player(f"Player {n}") for n in range(PLAYERS * times)))


def player(name, count=ROUNDS_EACH):
    dice = random.Random(name)
    club = shipped_courses()["club"]
    blank = blank_round(club, card_of(club.tees[0]))
    days = (date(2025, 8, 1) - timedelta(weeks=week) for week in reversed(range(count)))
    rounds = (
        replace(
            blank,
            id=new_id(),
            date=day,
            label=str(day),
            strokes=tuple(hole.par + dice.randrange(3) for hole in blank.tee.holes),
        )
        for day in days
    )
    return Player(id=new_id(), name=name, rounds=tuple(rounds))
