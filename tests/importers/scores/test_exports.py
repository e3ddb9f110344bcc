import datetime
import json
import locale

import pytest

from lvbgui.importers.scores.conversion import Venue, rounds_from
from lvbgui.importers.scores.decoding import contents_of_bytes, contents_of_text
from lvbgui.importers.scores.exports import is_export
from lvbgui.importers.scores.reading import read
from lvbgui.scorecards import ScorecardError, read_scorecard
from lvbgui.views.gacha import history
from tests.support.paths import DATA
from tests.support.score_cards import FIELD, HOLES, INDEXES, PARS, SCORES, by_hole, text_of
from tests.support.seasons import CARD

EXPORTS = ["garmin.json", "hole19.json", "18birdies.json"]


def reading_of(export):
    return read(contents_of_text(json.dumps(export)))


@pytest.mark.parametrize("name", EXPORTS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_is_known_by_its_content_even_when_cut_short(name, encoding, tmp_path):
    text, path = json.dumps(json.loads((FIELD / name).read_bytes()), indent=2), tmp_path / "a.csv"
    path.write_text(text, encoding)
    assert read_scorecard(path) == read_scorecard(FIELD / name)
    path.write_text(text[: len(text) // 2], encoding)
    assert not history.TAB.recognises(path, on_show=True)
    with pytest.raises(ScorecardError, match="cut short"):
        read_scorecard(path)


def test_no_history_is_taken_for_an_export():
    assert not any(map(is_export, (DATA / "histories").iterdir()))


def test_garmin_rounds_of_every_length():
    def played(course, kind, holes, **more):
        digits = "".join(f"{index:02}" for index in INDEXES)
        return {"courseGlobalId": course, "roundType": kind, "courseHandicapStr": digits} | {
            "holes": [{"number": n} | ({"strokes": s} if s else {}) for n, s in holes],
            **more,
        }

    back = by_hole(SCORES[9:], 10)
    reading = reading_of(
        {
            "data": [
                played(1, "BACK_9", back.items(), roundPlayerName="ann@example.org"),
                played(1, "BACK_9", by_hole(SCORES[9:]).items()),
                played(1, "ALL", [(1, 5), (2, 0), (3, 4)]),
                played(1, "ALL", []),
                played(2, "ALL", [(1, 5)], teeBoxRating=33.1, teeBoxSlope=110, teeBox="Red")
                | {"formattedStartTime": "2026-05-03T07:00:00+12:00"},
            ],
            "type": "SCORECARD",
        }
    )
    assert [r.strokes for r in reading.rounds] == [back, back, {1: 5, 3: 4}, {1: 5}]
    assert ({r.player for r in reading.rounds}, len(reading.courses)) == ({""}, 2)
    last = reading.rounds[-1]
    assert (last.tee.name, last.tee.rating, last.tee.slope) == ("Red", 33.1, 110)
    assert (last.day, reading.warnings) == (datetime.date(2026, 5, 3), [])


def test_hole19_with_a_back_nine_a_pick_up_and_a_partner():
    scores = [
        {
            "hole": {"sequence": h, "si": INDEXES[h - 1], "par": PARS[h - 1]},
            "total_of_strokes": None if h == 18 else SCORES[h - 1],
            "scratched": h == 18,
        }
        for h in HOLES[9:]
    ]
    partner = {"name": "Bob", "holes": [{"sequence": 10, "total_of_strokes": 6}]}
    played = {"started_at": None, "tee": None, "scores": scores, "multiplayers": [partner]}
    own, other = reading_of({"rounds": [played]}).rounds
    assert (own.strokes, own.picked_up) == (by_hole(SCORES[9:17], 10), (18,))
    assert (own.tee.pars, other.player, other.strokes) == (by_hole(PARS[9:], 10), "Bob", {10: 6})


@pytest.mark.parametrize("name", ["pia@example.org", "+44 7700 900123"])
def test_18birdies_keeps_no_way_to_reach_its_owner(name):
    account = {"userName": name, "email": "pia@example.org", "mobileNumber": "07700900123"}
    rounds = [{"holeStrokes": [0] * 9 + SCORES[9:]}, {"holeStrokes": [0] * 18}]
    reading = reading_of({"myData": {"accountData": account, "activityData": {"rounds": rounds}}})
    assert [(r.player, r.strokes) for r in reading.rounds] == [("", by_hole(SCORES[9:], 10))]
    assert "example" not in repr(reading)
    assert "900123" not in repr(reading)


def kept_from(export):
    return rounds_from(reading_of(export).rounds, lambda _: Venue("Elm", "elm", CARD), True)


def test_garmins_excluded_rounds_do_not_count():
    export = json.loads((FIELD / "garmin.json").read_bytes())
    export["data"][0]["excludeFromStats"] = True
    assert [played.counts for played in kept_from(export)] == [False, True]


def test_hole19s_playing_handicap_is_kept():
    (played,) = kept_from(json.loads((FIELD / "hole19.json").read_bytes()))
    assert played.handicap == 16


def test_18birdies_rounds_with_only_a_total_are_kept():
    rounds = [
        {"strokes": 90, "holeStrokes": [0] * 18},
        {"strokes": 66, "score": 30},
        {"strokes": 44},
        {"strokes": 0},
    ]
    kept = kept_from({"myData": {"activityData": {"rounds": rounds}}})
    totals = [(played.total, played.holes_played, played.tee.rating) for played in kept]
    assert totals == [(90, 18, 71), (66, 9, 35.5), (44, 9, 35.5)]


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        ({"type": "CLUB", "data": [{"name": "Driver"}]}, "They are in Golf-SCORECARD.json"),
        ({"type": "SCORECARD", "data": []}, "Garmin export has no round"),
        ({"myData": {"activityData": {"rounds": [{"holeStrokes": "many"}]}}}, "holeStrokes"),
    ],
)
def test_refusals(export, cause):
    with pytest.raises(ScorecardError, match=cause):
        reading_of(export)


def xml_workbook(rows, options=""):
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    return (
        f'\n<?xml version="1.0"?><Workbook xmlns="{space}" xmlns:ss="{space}">'
        f'<Worksheet ss:Name="Card"><Table>{rows}</Table>{options}</Worksheet></Workbook>'
    ).encode()


def test_an_xml_workbook_with_skipped_and_merged_cells():
    def cell(text, attributes=""):
        return f'<Cell {attributes}><Data ss:Type="String">{text}</Data></Cell>'

    merged, third = 'ss:MergeAcross="1"', 'ss:Index="3"'
    holes = cell("Hole", merged) + "".join(map(cell, HOLES))
    scores = cell("Åse &amp; Co") + cell(5, third) + "".join(map(cell, SCORES[1:]))
    data = xml_workbook(f'<Row>{holes}</Row><Row ss:Index="4">{scores}</Row>')
    (played,) = read(contents_of_bytes(data)).rounds
    assert (played.player, played.strokes) == ("Åse & Co", by_hole(SCORES))
    with pytest.raises(ScorecardError, match="damaged or cut short"):
        contents_of_bytes(data[:-30])
    with pytest.raises(ScorecardError, match="stray entry"):
        contents_of_bytes(xml_workbook(f"<Row>{cell(1, third.replace('3', '99999999'))}</Row>"))


@pytest.mark.parametrize(
    ("name", "code_page"),
    [
        ("Иван Петров", "cp1251"),
        ("Γιώργος", "cp1253"),
        ("田中太郎", "cp932"),
        ("김민수", "cp949"),
        ("Łukasz Wąs", "cp1250"),
    ],
)
def test_the_systems_own_code_page_or_a_chosen_one(name, code_page, monkeypatch):
    data = text_of([["Hole", *HOLES], [name, *SCORES]]).encode(code_page)
    assert read(contents_of_bytes(data, code_page)).rounds[0].player == name
    monkeypatch.setattr(locale, "getencoding", lambda: code_page)
    assert read(contents_of_bytes(data)).rounds[0].player == name
