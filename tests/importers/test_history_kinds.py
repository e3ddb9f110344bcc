"""What real exports hold, beyond the reference files, and what outlasts our tables."""

import json
from datetime import datetime, timedelta

import openpyxl
import pytest
from msgspec.structs import replace

from lvbgui.engine.gacha.luck.pulls import Item, Pulls
from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.reading import read_history
from lvbgui.library.gacha import history_pools
from lvbgui.library.history import History, packed
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, WUTHERING_WAVES, ZENLESS
from lvbgui.views.shell.tabs import TABS, tab_for
from tests.support.histories import AYAKA, DILUC, MADE, imported, records, scenario_in, uigf

FIELD = MADE / "field"
TAB = {tab.key: tab for tab in TABS}


def written(path, content):
    path.write_text(json.dumps(content))
    return path


def outcome(*paths):
    summary = scenario_in(imported(*paths)).summary
    return "".join(hit.result for hit in summary.hits), summary.pity, summary.unranked


def counter(*parts, **stated):
    """A backup's pool. A part is a number of 3★ pulls, or a character's id, pity and rate."""
    pulls = []
    for part in parts:
        if isinstance(part, int):
            pulls += [{"type": "weapon", "id": "cool_steel", "pity": 1}] * part
        else:
            pulls.append({"type": "character", "id": part[0], "pity": part[1], "rate": part[2]})
    times = (datetime(2027, 1, 1) + timedelta(minutes=number) for number in range(len(pulls)))
    return {"pulls": [p | {"time": str(t)} for p, t in zip(pulls, times, strict=True)], **stated}


def backup(path, *parts, **stated):
    return written(path, {"wish-counter-character-event": counter(*parts, **stated)})


def test_a_backups_pities_tell_a_new_five_star_from_a_new_four_star(tmp_path):
    parts = 69, ("jean", 70, 0), 6, ("newer", 7, 1), 68, ("newest", 76, 2), 2, ("newer", 10, 1), 2
    path = backup(tmp_path / "a", *parts, legendary=5)
    assert outcome(path) == ("LG", 5, 0)
    assert not read_history(path).warnings
    assert outcome(backup(tmp_path / "a", *parts)) == ("L", 81, 3)


def test_a_backup_knows_a_loss_that_our_table_does_not(tmp_path):
    assert outcome(backup(tmp_path / "a", 9, ("nahida", 10, 0), 3))[0] == "L"
    assert outcome(backup(tmp_path / "a", 9, ("jean", 10, 1), 3))[0] == "W"
    guaranteed = {"legendary": True}
    assert outcome(backup(tmp_path / "a", 9, ("nahida", 10, None), guaranteed=guaranteed))[0] == "L"


def test_a_counter_that_its_pulls_contradict_ranks_nothing_and_is_said(tmp_path):
    path = backup(tmp_path / "a", 9, ("jean", 10, 0), 20, ("newer", 7, 1), 4, legendary=4)
    assert outcome(path) == ("L", 25, 1)
    assert "pity of 4" in read_history(path).warnings[0]


def test_a_backups_first_account_comes_first(tmp_path):
    content = {"account2-wish-counter-standard": counter(2), "account2-wish-uid": "700000002"}
    content |= {"wish-counter-standard": counter(3), "wish-uid": "600000001"}
    accounts = read_history(written(tmp_path / "a", content)).accounts
    assert [(each.uid, each.zone) for each in accounts] == [("600000001", -5), ("700000002", 1)]


def test_a_pity_that_an_unknown_item_may_have_reset_is_not_set(tmp_path):
    scenario = scenario_in(imported(uigf(tmp_path / "a", records(9, DILUC, 75, "10000999", 5))))
    assert (scenario.pity_state.pity, scenario.pity_state.situation) == (0, "")


def test_a_later_file_ranks_an_item_in_earlier_pulls(tmp_path):
    later = [pull | {"rank_type": "5"} for pull in records("10000999", start="2025-02-01")]
    paths = uigf(tmp_path / "a", records(9, "10000999", 5)), uigf(tmp_path / "b", later)
    assert outcome(*paths) == ("WW", 0, 0)


def test_kept_pulls_gain_from_newer_tables():
    (account,) = read_history(FIELD / "wuwa_collaboration_pool.json").accounts
    (pulls,) = account.pools.values()
    kept = History(id="a", game=WUTHERING_WAVES, runs=(packed("10", pulls),))
    assert history_pools.pools_of(kept) == ["collaboration-character"]
    one = pulls.only([0])
    by_name = Pulls(one.times, one.codes * 0, (Item("ジン", "ジン", 0),))
    kept = replace(kept, game=GENSHIN, runs=(packed("character", by_name),))
    (hit,) = history_pools.summary_of(kept, "character").hits
    assert (hit.name, hit.result) == ("Jean", "L")


@pytest.mark.parametrize(
    ("uid", "zone", "time", "result"),
    [
        ("800000001", 8, "2021-03-02 15:59:59", "W"),
        ("800000001", 8, "2021-03-02 18:00:00", "L"),
        ("600000001", -5, "2021-02-17 17:00:00", "L"),
        ("600000001", -5, "2021-03-02 15:00:00", "W"),
        ("600000001", 0, "2021-03-02 20:00:00", "W"),
        ("800000001", 0, "2021-03-02 10:00:00", "L"),
    ],
)
def test_keqings_banner_goes_by_the_servers_clock(uid, zone, time, result, tmp_path):
    pulls = [pull | {"time": time} for pull in records("10000042")]
    assert outcome(uigf(tmp_path / "a", pulls, uid=uid, timezone=zone))[0] == result


def test_a_count_in_gacha_type_is_ignored_even_where_it_equals_a_pool(tmp_path):
    pulls = [p | {"gacha_type": n, "uigf_gacha_type": "301"} for n, p in enumerate(records(310))]
    (account,) = read_history(uigf(tmp_path / "a", pulls)).accounts
    assert [*account.pools] == ["character"]


@pytest.mark.parametrize(
    ("game", "pool", "item"),
    [(STAR_RAIL, "2", "20000"), (ZENLESS, "2", "12001"), (GENSHIN, "200", AYAKA)],
)
def test_a_bare_list_is_told_by_its_items_and_split_by_uid(game, pool, item, tmp_path):
    pulls = [p | {"uid": uid} for uid in "12" for p in records(item, item, pool=pool)]
    accounts = read_history(written(tmp_path / "a", pulls)).accounts
    assert [(each.game, each.uid) for each in accounts] == [(game, "1"), (game, "2")]


def test_records_that_could_be_of_two_games_are_refused(tmp_path):
    with pytest.raises(ReadError, match="which game"):
        read_history(written(tmp_path / "a", records("77777", pool="1")))


def workbook(path, sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_second_banners_sheet_is_merged_and_an_unknown_one_is_said(tmp_path):
    def rows(*days):
        return [("time", "name", "rarity"), *((f"2025-01-0{d} 10:00:07", "Jean", 5) for d in days)]

    sheets = {"Character Event Wish": rows(2, 4), "Character Event Wish-2": rows(1), "New": rows(5)}
    reading = read_history(workbook(tmp_path / "a.xlsx", sheets))
    assert reading.accounts[0].pools["character"].details[:, 1].tolist() == [400, 0, 0]
    assert "“New” are skipped" in reading.warnings[0]


def test_a_history_that_cannot_be_read_never_goes_to_golf(tmp_path):
    rows = [(f"2025-01-01 10:00:{n:02}", "Kühle Klinge", 3) for n in range(1, 20)]
    german = workbook(tmp_path / "a.xlsx", {"Standardgebet": [("Zeit", "Name", "Rang"), *rows]})
    (typed := tmp_path / "b.csv").write_text("Date,Character,Pity,Banner\n1/2/25,Jean,76,Event\n")
    (cut := tmp_path / "c.json").write_bytes((FIELD / "stardb.json").read_bytes()[:999])
    for path in german, typed, cut:
        with pytest.raises(ReadError):
            read_history(path)
    for path in german, typed, cut, *FIELD.iterdir():
        assert {tab_for(path, tab).key for tab in TABS} == {"history"}, path


def test_a_map_in_a_json_file_is_no_history(tmp_path):
    (path := tmp_path / "a.json").write_text('{"type": "FeatureCollection", "features": [')
    assert tab_for(path, TAB["history"]).key == "holes"


def test_a_pull_keeps_one_files_result_and_anothers_id(tmp_path):
    told = backup(tmp_path / "a", 9, ("kamisato_ayaka", 10, 0), 3)
    pulls = records(9, AYAKA, 3, start="2027-01-01", fillers=("11301",))
    pulls = [pull | {"time": pull["time"].replace(" 12", " 00")} for pull in pulls]
    numbered = uigf(tmp_path / "b", pulls)
    for paths in (told, numbered), (numbered, told):
        (history,) = imported(*paths).histories
        assert history_pools.pulls_in(history, "character").details[:, 0].all()
        assert outcome(*paths) == ("L", 3, 0)
