import json

import pytest

from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.reading import read_history
from lvbgui.importers.histories.recognition import looks_like_history
from lvbgui.library.gacha import history_pools
from tests.support.histories import AYAKA, MADE, imported, records, uigf
from tests.support.paths import DATA

FILES = [
    "srgf.json",
    "paimon.xlsx",
    "paimon_backup.json",
    "star_rail_station.csv",
    "wuwatracker.json",
]


def contents(path):
    return [
        (pool, pulls.times.tolist(), [pulls.items[code] for code in pulls.codes])
        for account in read_history(path).accounts
        for pool, pulls in account.pools.items()
    ]


@pytest.mark.parametrize("name", FILES)
def test_a_format_is_known_by_its_content_and_refused_when_cut_short(name, tmp_path):
    data, path = (MADE / name).read_bytes(), tmp_path / "file.lvb"
    path.write_bytes(data)
    assert looks_like_history(path)
    assert contents(path) == contents(MADE / name)
    path.write_bytes(data[: len(data) // 2])
    with pytest.raises(ReadError, match=r"cut short|damaged"):
        read_history(path)


def test_no_score_file_is_taken_for_a_history():
    cards = [path for path in (DATA / "scorecards").iterdir() if path.suffix != ".json"]
    assert cards
    assert not any(map(looks_like_history, cards))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["uigf2_chinese.json", "star_rail_station.csv"])
def test_text_as_windows_saves_it(name, encoding, tmp_path):
    (path := tmp_path / name).write_text((MADE / name).read_text("utf-8"), encoding, newline="\r\n")
    assert contents(path) == contents(MADE / name)


def test_any_field_may_be_a_number_and_ids_give_the_order(tmp_path):
    ten = [pull | {"time": "2025-01-01 12:00:00"} for pull in records(7, AYAKA, 2)]
    numbers = [{k: int(v) if v.isdigit() else v for k, v in pull.items()} for pull in ten]
    path = uigf(tmp_path / "a", [*numbers[4:], *numbers], uid=800000001)
    summary = history_pools.summary_of(imported(path).histories[0], "character")
    assert (summary.pulls, summary.pity) == (10, 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"time": "yesterday"}, "Pull 2 in the file has the time “yesterday”"),
        ({"time": "2025-01-01 12:00"}, "where one like 2025-01-31 18:05:09"),
        ({"item_id": ""}, "Pull 2 in the file names no item"),
        ({"gacha_type": None}, "banner type"),
        ({"time": []}, r"list\[1\].time"),
    ],
)
def test_a_bad_pull_is_named(change, cause, tmp_path):
    first, second = records(2)
    with pytest.raises(ReadError, match=cause):
        read_history(uigf(tmp_path / "a", [first, second | change]))


def test_what_is_skipped_or_unknown_is_said(tmp_path):
    path = uigf(tmp_path / "a", records(3, "99999", 2) + records(1, pool="777"))
    path.write_text(json.dumps(json.loads(path.read_text()) | {"hk4e_ugc": [{"list": []}]}))
    skipped, pool, item = read_history(path).warnings
    assert "hk4e_ugc" in skipped
    assert "type 777" in pool
    assert "Item 99999" in item
    summary = history_pools.summary_of(imported(path).histories[0], "character")
    assert (summary.pulls, summary.unranked, summary.hits) == (6, 1, ())


def test_the_limits(tmp_path):
    with (path := tmp_path / "a").open("wb") as file:
        file.truncate(100 * 10**6 + 1)
    with pytest.raises(ReadError, match="limit of 100 MB"):
        read_history(path)
    pulls = '{"id":"a","time":""},' * 500_001
    path.write_text('{"wish-counter-standard":{"pulls":[' + pulls[:-1] + "]}}")
    with pytest.raises(ReadError, match="limit of 500,000 pulls"):
        read_history(path)
