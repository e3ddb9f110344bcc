"""What a release has stored opens, whole, in this one.

The release of format 2 wrote the samples of format 2 and answers.json, on the day given there.
"""

import datetime
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace as replace_field
from importlib import import_module

import pytest
from msgspec import convert
from msgspec.structs import asdict, replace

from lvbgui.changes import put
from lvbgui.document import TAB_KEYS
from lvbgui.engine.by_id import find
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import PER_YARD
from lvbgui.engine.golf.model.round import PICKED_UP
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import on_account
from lvbgui.library.golf.current import known_courses
from lvbgui.presets.banners import presets
from lvbgui.storage import documents, library_format, migrations
from lvbgui.storage.decoding import PartReader
from lvbgui.storage.library_file import LibraryFile
from tests.support.paths import DATA

RECORDED = json.loads((DATA / "documents/answers.json").read_bytes())
DAY, ANSWERS = datetime.date.fromisoformat(RECORDED["day"]), RECORDED["answers"]
FILES = [name for name in ANSWERS if name.endswith(".lvb")]
FORMAT_1 = [name for name in FILES if "format-1" in name]
FOLDERS = [name for name in ANSWERS if name not in FILES]
USED = "libraries/format-1-used"
WITHOUT_HANDICAPS = "documents/format-2-augusta.lvb", "documents/format-2-augusta-copy.lvb"

SOLVERS = {
    "pity": "gacha.pity.report",
    "plan": "gacha.plan.report",
    "history": "gacha.luck.report",
    "golf": "golf.match.solve",
    "rounds": "golf.season.report",
    "knapsack": "knapsack",
}


def golf_value(report):
    """Give the value as it was recorded. On a course, a share of a win was then in points."""
    scenario, worth = report.scenario, report.scenario.worth
    if scenario.course and scenario.versus and not scenario.extra_holes:
        return worth.loss + report.value * (worth.win - worth.loss)
    return report.value


FIGURES = {
    "pity": lambda report: report.chance,
    "plan": lambda report: [report.solution.in_order.worth, report.outcome.worth],
    "history": lambda report: report.top.luck,
    "golf": golf_value,
    "rounds": lambda report: [
        report.season.index,
        len(report.season.rounds),
        sum(report.season.differentials),
    ],
    "knapsack": lambda report: report.best_values[report.scenario.count - 1],
}


@pytest.fixture(autouse=True)
def _on_the_recorded_day(monkeypatch):
    monkeypatch.setattr(migrations, "_today", lambda: DAY)


def answer(document, key):
    scenario = replace(document, day=document.day or DAY).scenario(key)
    if key == "rounds":  # The recorded figures are from before a stated index capped any hole.
        # Par stood in for a rating then, too.
        rounds = tuple(put(played, {"tee.guess": None}) for played in scenario.rounds)
        scenario = replace(scenario, stated=None, rounds=rounds)
    if key == "history":  # And from when luck always counted the first hit.
        scenario = replace(scenario, summary=replace(scenario.summary, cut_off=False))
    if key == "plan":  # And from when must-haves were protected at any price.
        scenario = replace_field(scenario, account=replace(scenario.account, confidence=1))
    return FIGURES[key](import_module(f"lvbgui.engine.{SOLVERS[key]}").solve(scenario))


def check_answer(document, name, key):
    """Where a model has since been corrected, the tab is held to its inputs.

    Golf's answers are compared too, in test_golf_migrations.py.
    """
    if key == "golf" and name not in WITHOUT_HANDICAPS:
        _check_golf(document.scenario(key), name)
    elif key == "holes":
        _check_holes(document.scenario(key), name)
    else:
        margin = 1e-6 if key == "golf" else 1e-9
        assert answer(document, key) == pytest.approx(ANSWERS[name][key], abs=margin), key


def _check_holes(scenario, name):
    old = fields_of(name if name in FILES else f"{name}/session.lvb")["holes"]
    (card,) = (tee["holes"] for tee in old["course"]["tees"] if tee["name"] == scenario.tee.name)
    hole, course = card[scenario.number - 1], old["course"]
    assert (scenario.number, scenario.par) == (old["hole"], hole["par"])
    assert scenario.length == pytest.approx(hole["length"] / PER_YARD[course["unit"]])
    assert old["me"]["index"] in (None, scenario.index)
    assert scenario.bag == convert(old["me"]["game"], Bag)
    sketches = {each["id"]: each["sketch"] for each in course["sketches"]}
    assert scenario.sketch == convert(sketches.get(old["hole"], {}), Sketch)
    asked = {(each["course"], each["hole"]): each["question"] for each in old["asked"]}
    assert scenario.situation == convert(asked.get((course["id"], old["hole"]), {}), Situation)


def _check_golf(scenario, name):
    old = fields_of(name if name in FILES else f"{name}/session.lvb")["golf"]
    same = "format", "holes", "extra_holes", "first_hole", "played", "standing"
    assert [getattr(scenario, field) for field in same] == [old[field] for field in same]
    assert (scenario.pairing, list(scenario.playoff)) == (
        old.get("pairing", "singles"),
        old["playoff"],
    )
    assert scenario.net == (old["net"] and all(old[r]["index"] is not None for r in scenario.roles))
    assert asdict(scenario.worth) == old["worth"]
    assert (scenario.score_to_break, scenario.points_target, list(scenario.points)) == (
        old["score_to_break"],
        old["points_target"],
        old["points"],
    )
    assert asdict(scenario.singles) == {field: old[field] for field in ("allowance", "strokes")}
    assert [(s.hole, s.success, s.gain, s.cost) for s in scenario.shots] == [
        (s["hole"], s["success"], s["gain"], s["cost"]) for s in old["shots"]
    ]
    tables = {each.hole: list(each.table.opponent) for each in scenario.overrides}
    assert all(tables[each["hole"]] == each["table"]["opponent"] for each in old["overrides"])
    cards = {tee["name"]: tee for tee in old["course"]["tees"]}
    for role in scenario.roles:
        tee, golfer = scenario.tee_of(role), old[role]
        assert [hole.par for hole in tee.holes] == [h["par"] for h in cards[tee.name]["holes"]]
        assert (tee.rating, tee.slope) == (cards[tee.name]["rating"], cards[tee.name]["slope"])
        assert golfer["index"] in (None, scenario.index_of(role))
        player = golfer["player"] or {"records": []}
        if isinstance(player, str):  # In format 1, this is a name.
            (player,) = (each for each in old["players"] if each["name"] == player)
        kept = [[max(n, 0) for n in each.strokes] for each in scenario.player(role).rounds]
        for played in (each["strokes"] for on in player["records"] for each in on["rounds"]):
            assert played in [each[: len(played)] for each in kept]
    assert scenario.me.bag == convert(old["me"].get("game", {}), Bag)
    for each in old["course"].get("sketches", []):
        assert scenario.course.sketch_of(each["id"]) == convert(each["sketch"], Sketch)
    assert sum(solve(scenario).outcome) == pytest.approx(1)


def load(name):
    document, damaged = documents.load(DATA / name)
    assert not damaged
    return document


def fields_of(name):
    return documents.parsed(DATA / name)[0]


def rows_of(path):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize((DATA / path).read_bytes())
        rows = database.execute("SELECT kind, json FROM entries ORDER BY rowid")
        return [(kind, json.loads(text)) for kind, text in rows]


def own(folder):
    session = documents.parsed(DATA / folder / "session.lvb")
    return migrations.library_from(rows_of(f"{folder}/library.sqlite"), session)


def named(entries, name):
    return next(entry for entry in entries if entry.name == name)


@pytest.mark.parametrize("name", FILES)
def test_each_tab_of_a_file_gives_the_answer_that_it_was_saved_with(name):
    document = load(name)
    assert document.tab_keys == TAB_KEYS
    for key in ("pity", "plan", "golf", "knapsack") if name in FORMAT_1 else TAB_KEYS:
        check_answer(document, name, key)


def test_the_tabs_that_format_1_lacked_have_their_examples():
    document = load(FORMAT_1[0])
    for key in ("history", "rounds"):
        assert answer(document, key) == pytest.approx(ANSWERS[FORMAT_1[0]][key])
    assert document.scenario("holes").sketch


@pytest.mark.parametrize("name", FILES)
def test_a_file_survives_saving_in_the_new_format(name, tmp_path):
    documents.save(tmp_path / "new.lvb", document := load(name))
    assert load(tmp_path / "new.lvb") == document


def test_a_plan_that_held_today_still_gives_the_file_its_day():
    assert load("documents/format-1.lvb").day == datetime.date(2026, 12, 25)
    assert load("documents/format-2-one-account.lvb").day is None


def test_copies_that_agree_become_one_entry():
    library = load("documents/format-2-one-account.lvb").library
    assert [each.name for each in library.accounts] == ["Main"]
    assert [each.name for each in library.players] == ["Sam"]
    assert [each.name for each in library.courses if each.id != "augusta"] == ["Heath Park"]


def test_an_older_version_of_a_shipped_banner_stays_in_a_file_and_not_in_the_library():
    name, banner_id = "documents/format-2-augusta.lvb", "genshin-impact/character-event"
    assert load(name).scenario("pity").pursuit.targets[0].model.rule.hazard.base == 0.01
    library = migrations.library_from([], (fields_of(name), 2)).library
    assert not library.banners
    assert library.accounts[0].game == presets()[banner_id].game_id


@pytest.mark.parametrize("name", FORMAT_1)
def test_format_1_loses_no_rule_course_or_round(name):
    old = fields_of(name)
    for library in (load(name).library, migrations.library_from([], (old, 1)).library):
        rules = [banner.name for banner in library.banners if not banner.game_id]
        assert rules == [banner["name"] for banner in old["pity"]["own_banners"]]
        for course in old["golf"]["courses"]:
            pars = [[h.par for h in t.holes] for t in named(library.courses, course["name"]).tees]
            assert pars == [[hole["par"] for hole in tee["holes"]] for tee in course["tees"]]
        for player in old["golf"]["players"]:
            rounds = named(library.players, player["name"]).rounds
            assert [(r.label, list(r.strokes)) for r in rounds] == [
                (r["label"], r["strokes"]) for on in player["records"] for r in on["rounds"]
            ]
            assert all(played.date for played in rounds)


@pytest.mark.parametrize("labels", [("50/50", "100/0"), ("5星 小保底", "5星 大保底")])
def test_format_1_states_with_similar_labels_stay_apart(labels, tmp_path):
    name = "documents/format-1-last.lvb"
    text = (DATA / name).read_text("utf-8")
    for old, new in zip(("50/50", "Guaranteed"), labels, strict=True):
        text = text.replace(f'"{old}"', f'"{new}"')
    (path := tmp_path / "own.lvb").write_text(text, "utf-8")
    assert answer(load(path), "pity") == pytest.approx(ANSWERS[name]["pity"])


def test_format_1_banners_get_the_presets_ids():
    pity = load("documents/format-1.lvb").scenario("pity")
    for target in (*pity.pursuit.targets, *pity.pinned.targets):
        for old, new in zip(target.banner.models, presets()[target.banner.id].models, strict=True):
            assert old.id == new.id
            assert {s.situation for s in old.rule.states} == {s.situation for s in new.rule.states}


@pytest.mark.parametrize("name", ["documents/format-1.lvb", "documents/format-2.lvb"])
@pytest.mark.parametrize("key", ["pity", "plan", "golf", "knapsack"])
@pytest.mark.parametrize("damage", [None, [1], "text"])
def test_a_damaged_tab_spares_the_others(name, key, damage):
    fields, version = documents.parsed(DATA / name)
    parts = PartReader()
    document = migrations.document_from(fields | {key: damage}, version, parts)
    assert parts.damaged.keys() - {"library"} == {key}
    other = "pity" if key == "knapsack" else "knapsack"
    assert answer(document, other) == pytest.approx(ANSWERS[name][other])


def test_a_damaged_entry_spares_the_others():
    name, parts = "documents/format-2.lvb", PartReader()
    fields = fields_of(name)
    named_pat = next(each for each in fields["held"]["players"] if each["name"] == "Pat")
    named_pat["index"] = 99
    library = migrations.document_from(fields, 2, parts).library
    assert list(parts.damaged) == ["library"]
    assert {*load(name).library.entries()} - {*library.entries()} == {
        named(load(name).library.players, "Pat")
    }


@pytest.mark.parametrize("row", [("players", {"id": "p"}), ("cats", {}), ("accounts", [])])
def test_a_damaged_row_is_refused(row):
    with pytest.raises(ValueError, match=r"\w"):
        migrations.library_from([row], None)


@pytest.mark.parametrize(
    "path", ["libraries/format-1.sqlite", *(f"{each}/library.sqlite" for each in FOLDERS)]
)
def test_a_library_loses_nothing(path):
    rows, session = rows_of(path), (DATA / path).with_name("session.lvb")
    new = migrations.library_from(rows, documents.parsed(session) if session.exists() else None)
    library = new.library
    for kind, old in rows:
        if kind == "accounts":
            _check_account(old, new)
        elif kind == "courses":
            course = known_courses(library)[old["id"]]
            drawn = old["sketches"] + (old["course"] or {}).get("sketches", [])
            assert all(course.sketch_of(s["id"]).bend == s["sketch"]["bend"] for s in drawn)
            assert [shot.hole for shot in course.shots] == [shot["hole"] for shot in old["shots"]]
            for table in old["overrides"]:
                kept = {o.hole: o for o in find(new.questions.golf.courses, course.id).overrides}
                assert list(kept[table["hole"]].table.opponent) == table["table"]["opponent"]
        elif kind == "players":
            player = find(library.players, old["id"])
            assert (player.name, player.index) == (old["name"], old["index"])
            assert [(r.id, sum(max(s, 0) for s in r.strokes)) for r in player.rounds] == [
                (r["id"], sum(r["strokes"])) for on in old["records"] for r in on["rounds"]
            ]
        elif kind == "histories":
            runs = find(library.histories, old["id"]).runs
            assert [run.id for run in runs] == [run["id"] for run in old["runs"]]
        else:
            assert find(library.banners, old["id"]).name == old["name"]
    assert not any(banner.id in presets() for banner in library.banners)


def _check_account(old, document):
    account = find(document.library.accounts, old["id"])
    assert (account.name, account.pulls, account.currency) == (
        old["name"],
        old["pulls"],
        old["currency"],
    )
    for pool in old["pools"]:
        assert find(account.pools, pool["id"]).pity_state.pity == pool["pity_state"]["pity"]
    targets = old["plan"]["targets"] if old["plan"] else []
    assert [(g.name, g.needed) for g in account.goals] == [
        (target["name"], len(target["worths"])) for target in targets
    ]
    what_if = document.questions.pity.what_if(on_account(document.library, account))
    asked = {
        (g.banner, g.owned, g.wanted) for g in what_if.goals_offered(document.library, account, DAY)
    }
    last = [(each["id"], each["position"]["owned"], each["wanted"]) for each in old["banners"]]
    goals = [(each["banner"], each["position"]["owned"], each["wanted"]) for each in old["goals"]]
    assert {*goals, *(each for each in last if each[1:] != (0, 1))} <= asked


def test_the_tabs_come_back_as_they_were_left():
    document = own(USED)
    profile = document.library.profile
    assert (profile.me, profile.course, profile.accounts[0]) == ("sam", "heath", "main")
    assert [each.id for each in document.library.accounts] == ["main", "alt", "zzz"]
    for key in ("plan", "history", "golf", "rounds", "knapsack"):
        check_answer(document, USED, key)


def test_own_rounds_on_an_unrated_course_get_its_guess():
    library = own(USED).library
    course = find(library.courses, "myaug")
    there = (each for each in find(library.players, "sam").rounds if each.is_on(course))
    assert {played.tee.guess for played in there} == {course.tees[0].guess} != {None}


def test_pitys_goals_lie_over_the_plans_without_doubling_them_and_share_todays_savings():
    document = replace(own(USED), day=DAY)
    account, pursuit = find(document.library.accounts, "main"), document.scenario("pity").pursuit
    assert [goal.name for goal in account.goals] == ["Furina", "Her sword", "Nahida"]
    assert [(t.goal.name, t.goal.wanted) for t in pursuit.targets] == [("Furina", 3), ("", 2)]
    assert pursuit.targets[0].goal.id == account.goals[0].id
    assert (pursuit.pulls, pursuit.currency) == (120, 1600 + 7 * 250)


def test_the_other_golfer_and_course_are_a_choice_away():
    document = own(USED)
    library = document.library.with_profile(me="jo", course="club")
    chosen = replace(document, library=library)
    check_answer(chosen, USED, "holes")


def test_rounds_count_on_the_copy_of_their_course_and_keep_their_pick_ups():
    rounds = find(own(USED).library.players, "sam").rounds
    assert {played.course for played in rounds} == {"heath", "myaug"}
    assert [at for at, s in enumerate(find(rounds, "s4").strokes, 1) if s == PICKED_UP] == [2, 9]


def test_a_review_goes_by_hole_of_the_card():
    club = find(own(USED).questions.golf.courses, "club")
    assert (club.first_hole, club.review.me) == (10, (0,) * 9 + (5, 6))


def test_augusta_keeps_its_card_and_its_fields_chances():
    document = own(USED)
    assert known_courses(document.library)["augusta"].tees[0].par == 72
    for course in ("augusta", "myaug"):
        table = find(document.questions.golf.courses, course).overrides[0].table
        assert table.opponent[table.scores.index(0)] == pytest.approx(203 / 302)


def test_a_round_alone_brings_augustas_card():
    rows = [row for row in rows_of(f"{USED}/library.sqlite") if row[0] == "players"]
    assert [each.id for each in migrations.library_from(rows, None).library.courses] == ["augusta"]


def test_a_session_that_differs_from_the_library_keeps_both():
    name = "libraries/format-1-older-file-open"
    document = own(name)
    library = document.library
    assert (library.profile.me, library.profile.course) == ("sam", "heath")
    assert [(a.name, a.pulls, len(a.goals)) for a in library.accounts if "Main" in a.name] == [
        ("Main", 30, 1),
        ("Main", 75, 0),
        ("Main (2)", 120, 3),
    ]
    assert [(p.name, p.index) for p in library.players if "Ann" in p.name] == [
        ("Ann", 9.9),
        ("Ann (2)", 11.0),
    ]
    assert [len(c.shots) for c in library.courses if "Heath" in c.name] == [0, 1]
    for key in ("pity", "plan"):
        chosen = (replace(document, library=on_account(library, a)) for a in library.accounts)
        with_goals = (each for each in chosen if key == "pity" or each.scenario(key).account.goals)
        assert pytest.approx(ANSWERS[name][key]) in [answer(each, key) for each in with_goals]


def test_untouched_examples_become_nobodys_facts():
    assert own("libraries/format-1-untouched").library == Library()


def test_an_account_keeps_its_savings_and_not_the_examples_goals_or_pass():
    fields = fields_of("libraries/format-1-untouched/session.lvb")
    label = {"id": "a", "game": "genshin-impact", "name": "Main"}
    fields["plan"] |= {"account": label, "made_up": False, "pulls": 7}
    (account,) = migrations.library_from([], (fields, 2)).library.accounts
    assert (account.pulls, account.goals, account.income.pass_per_day) == (7, (), 0)


def test_goals_that_were_edited_are_kept_without_the_made_up_savings():
    session = fields_of("documents/format-2-augusta-copy.lvb"), 2
    (account,) = migrations.library_from([], session).library.accounts
    assert (account.goals[0].name, account.pulls, account.pools) == ("Mavuika", 0, ())


def test_format_1s_example_plan_is_left_out_until_a_goal_is_edited():
    fields = fields_of("documents/format-1-five-rounds.lvb")
    accounts = migrations.library_from([], (fields, 1)).library.accounts
    assert [(each.pulls, each.goals) for each in accounts] == [(0, ()), (140, ())]
    fields["plan"]["targets"][0]["worths"] = [55]
    accounts = migrations.library_from([], (fields, 1)).library.accounts
    assert [(each.pulls, len(each.goals)) for each in accounts] == [(0, 0), (140, 3)]


def test_two_golfers_who_were_never_named_are_both_kept():
    fields = fields_of("libraries/format-1-untouched/session.lvb")
    fields["golf"]["me"]["index"], fields["holes"]["me"]["index"] = 12.3, 24.0
    library = migrations.library_from([], (fields, 2)).library
    assert [player.index for player in library.players] == [12.3, 24.0]
    assert library.profile.me == library.players[0].id


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_state_folder_survives_saving_in_the_new_format(folder, tmp_path):
    shutil.copytree(DATA / folder, tmp_path, dirs_exist_ok=True)
    file = LibraryFile(tmp_path)
    file.save(document := file.open())
    assert not file.news
    assert library_format.load(file.path) == document == own(folder)


def test_the_session_of_format_1_starts_a_library(tmp_path):
    name = "documents/format-1-last.lvb"
    shutil.copy(DATA / name, tmp_path / "last.lvb")
    document = LibraryFile(tmp_path).open()
    assert not any(banner.id in presets() for banner in document.library.banners)
    for key in ("plan", "golf"):
        check_answer(document, name, key)


def test_every_plan_sample_opens_with_its_goals():
    for path in (DATA / "plans").glob("*.lvb"):
        names = [target["name"] for target in fields_of(path)["plan"]["targets"]]
        assert [goal.name for goal in load(path).scenario("plan").account.goals] == names
