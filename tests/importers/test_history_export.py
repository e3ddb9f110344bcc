import json
import re
from datetime import date

import pytest
from msgspec.structs import replace

from lvbgui.importers.histories.uigf_export import as_uigf, lacks_ids, listed
from lvbgui.library.gacha import history_pools
from lvbgui.library.history import Correction
from lvbgui.presets.histories import UIGF_KEYS
from lvbgui.storage import library_format
from tests.support.histories import AYAKA, DILUC, MADE, imported, records, uigf
from tests.support.paths import DATA

SOURCES = [
    "uigf4_three_games.json",
    "uigf2_chinese.json",
    "paimon.xlsx",
    "star_rail_station.csv",
    "field/backup_with_new_five_star.json",
    "field/backup_with_leftover_uigf.json",
    "field/stardb.json",
]


def exported(history, path, fetched_from=date.max):
    path.write_bytes(as_uigf(history, history.uid or "800000009", fetched_from, 1))
    return path


def pulls_of(path):
    content = json.loads(path.read_bytes())
    return [pull for key in UIGF_KEYS.values() for a in content.get(key, ()) for pull in a["list"]]


def everything_in(history):
    found = []
    for pool in history_pools.pools_of(history):
        pulls = history_pools.pulls_in(history, pool)
        found += history_pools.summary_of(history, pool), [pulls.items[c] for c in pulls.codes]
        found += pulls.times.tolist(), pulls.details[:, :2].tolist()
    return found


def check_round_trip(history, path, fetched_from=date.max):
    (back,) = imported(exported(history, path, fetched_from)).histories
    assert everything_in(back) == everything_in(history)
    pulls = pulls_of(path)
    assert len({pull["id"] for pull in pulls}) == len(pulls)
    for pull in pulls:
        assert re.fullmatch(r"\d{1,19}", pull["id"])
        assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", pull["time"])
        assert all(isinstance(pull[key], str) for key in pull if not key.startswith("lvbgui"))
        assert {"gacha_type", "item_id"} <= pull.keys()
        assert pull.keys() & {"uigf_gacha_type", "gacha_id"}


@pytest.mark.parametrize("name", SOURCES)
def test_an_export_reads_back_the_same(name, tmp_path):
    for history in imported(MADE / name).histories:
        check_round_trip(history, tmp_path / "a")


def test_a_history_from_the_last_release_is_exported_with_made_up_ids(tmp_path):
    history = library_format.load(DATA / "libraries/format-1.sqlite").library.histories[0]
    assert lacks_ids(history)
    assert listed(history, date.max) == (history_pools.size_of(history), 0)
    check_round_trip(history, tmp_path / "a")


@pytest.mark.parametrize("name", ["launch_night_america", "both_versions_zenless"])
def test_records_come_out_as_the_game_gave_them(name, tmp_path):
    content = json.loads((source := MADE / f"field/{name}.json").read_bytes())
    theirs = content.get("list") or pulls_of(source)
    ours = pulls_of(exported(imported(source).histories[0], tmp_path / "a"))
    fields = theirs[0].keys() - {"uid"}
    assert [{k: p[k] for k in fields} for p in ours] == [{k: p[k] for k in fields} for p in theirs]


def test_the_games_ids_replace_made_up_ones_in_either_order(tmp_path):
    with_ids = MADE / "same_as_paimon.json"
    made_up = exported(
        replace(imported(MADE / "paimon.xlsx").histories[0], uid="800000001"), tmp_path / "a"
    )
    passed_on = tmp_path / "b"  # by a tracker that does not keep our mark
    passed_on.write_bytes(made_up.read_bytes().replace(b',"lvbgui_made_up_id":true', b""))
    wanted = everything_in(imported(with_ids).histories[0])
    for paths in (made_up, with_ids), (with_ids, made_up), (passed_on, with_ids):
        (history,) = imported(*paths).histories
        assert not lacks_ids(history)
        assert everything_in(history) == wanted


def test_made_up_ids_keep_their_place_among_the_files_own(tmp_path):
    pulls = [p | {"id": str(17 * 10**17 + 50 * n)} for n, p in enumerate(records(9, pool="400"))]
    for place in 0, 1, 4, 5, 8:
        pulls[place]["id"] = ""
    ours = pulls_of(exported(imported(uigf(tmp_path / "a", pulls)).histories[0], tmp_path / "b"))
    ids = [int(pull["id"]) for pull in ours]
    assert ids == sorted(set(ids))
    assert all(old["id"] in ("", new["id"]) for old, new in zip(pulls, ours, strict=True))
    assert {(pull["gacha_type"], pull["uigf_gacha_type"]) for pull in ours} == {("400", "301")}


@pytest.mark.parametrize("lacking", [range(12), range(3, 12), (0, 4, 5, 9), (1,)])
@pytest.mark.parametrize("fetches_first", [True, False])
def test_a_tracker_that_merges_by_id_ends_with_each_pull_once(lacking, fetches_first, tmp_path):
    """The game still has the last six pulls, and a fetch stops at the tracker's highest id."""
    days = (f"2025-01-{day:02}" for day in range(1, 7))
    game = [pull for day in days for pull in records(2, start=day)]
    known = [pull | {"id": ""} if place in lacking else pull for place, pull in enumerate(game)]
    (history,) = imported(uigf(tmp_path / "a", known)).histories
    check_round_trip(history, tmp_path / "b", date(2025, 1, 4))
    tracker = {}

    def fetch():
        newest = max(tracker, default=0)
        tracker.update((int(p["id"]), p["time"]) for p in game[6:] if int(p["id"]) > newest)

    if fetches_first:
        fetch()
    tracker.update((int(pull["id"]), pull["time"]) for pull in pulls_of(tmp_path / "b"))
    fetch()
    assert [tracker[number] for number in sorted(tracker)] == [pull["time"] for pull in game]


def test_made_up_ids_are_in_the_range_for_them_and_stay_when_older_pulls_come(tmp_path):
    pulls = [pull | {"id": ""} for pull in records(6)]
    ids = []
    for part in pulls[3:], pulls:
        (history,) = imported(uigf(tmp_path / "a", part)).histories
        ids.append([int(pull["id"]) for pull in pulls_of(exported(history, tmp_path / "b"))])
    assert ids[0] == ids[1][3:]
    assert max(ids[1]) <= 1612303200000000000


def test_corrections_come_back(tmp_path):
    (history,) = imported(uigf(tmp_path / "a", records(9, AYAKA, 70, DILUC, 3))).histories
    first, second = history_pools.hit_ids(history, "character")
    corrections = Correction(id=first, pulls=77), Correction(id=second, result="W")
    check_round_trip(history.corrected(corrections, ()), tmp_path / "b")


def test_a_pool_that_the_standard_lacks_is_kept_out_of_its_list(tmp_path):
    pulls = records("12001", pool="2") + records("12001", pool="102", start="2025-02-02")
    (history,) = imported(uigf(tmp_path / "a", pulls, "nap")).histories
    check_round_trip(history, tmp_path / "b")
    assert [pull["gacha_type"] for pull in pulls_of(tmp_path / "b")] == ["2"]
    assert listed(history, date.max) == (1, 0)
