"""The History row: from a UIGF file of 100,000 pulls to the library's file and the page."""

import json
import random
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from lvbgui.document import Document
from lvbgui.engine.gacha.luck.report import solve
from lvbgui.engine.gacha.model.rule import odds
from lvbgui.ids import new_id
from lvbgui.library.entries import Library
from lvbgui.presets.histories import GENSHIN, known_item
from lvbgui.storage.library_file import LibraryFile
from tests.support.histories import AYAKA, DILUC, FILLERS, imported, scenario_in
from tests.tools.benchmarks.timing import Row, race_unit


def write_large_history(path, pulls=100_000, uid="800000001"):
    """Single pulls and ten-pulls on one banner, shuffled, with every field that tools write."""
    chances, rng = odds(scenario_in(Library()).summary.rule.hazard).hit, random.Random(1)
    records, time, pity, guaranteed = [], datetime(2021, 1, 1), 0, False
    for number in range(pulls):
        if number % 20 <= 10:
            time += timedelta(seconds=rng.randrange(1, 6000))
        item_id, pity = rng.choice(FILLERS), pity + 1
        if rng.random() < chances[pity - 1]:
            guaranteed = not guaranteed and rng.random() < 0.45
            item_id, pity = DILUC if guaranteed else AYAKA, 0
        item = known_item(GENSHIN, item_id, "")
        records.append(
            {"uigf_gacha_type": "301", "gacha_type": "301", "item_id": item.id, "count": "1"}
            | {"time": str(time), "name": item.name, "item_type": "Weapon"}
            | {"rank_type": str(item.stars), "id": str(17 * 10**17 + number)}
        )
    rng.shuffle(records)
    account = {"uid": uid, "timezone": 8, "list": records}
    path.write_text(
        json.dumps({"info": {"version": "v4.0"}, "hk4e": [account]}, separators=(",", ":"))
    )
    return path


def history_100k():
    from lvbgui.views.gacha.history.presenter import present

    with tempfile.TemporaryDirectory() as folder:
        path = write_large_history(Path(folder, "uigf.json"))

        def run():
            file = LibraryFile(Path(folder, new_id()))
            file.open()
            file.save(Document(library=(library := imported(path))))
            report = solve(scenario_in(library))
            assert report.scenario.summary.pulls == 100_000
            assert "of players" in present(report).answer

        return race_unit(run, 3)


ROWS = {"history_100k": Row(history_100k, at_most=40_000)}
