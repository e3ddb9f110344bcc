"""What a release has saved opens, whole, in every later one."""

import json

import pytest
from msgspec.structs import replace

from lvbgui.library.entries import Library
from lvbgui.presets.banners import presets
from lvbgui.storage import documents, library_format
from lvbgui.views.shell.tabs import TABS, example_document
from lvbgui.workbench import Workbench
from tests.support.formats import FORMATS, schema_of, unused_fields
from tests.support.paths import DATA

FOLDER = DATA / "documents"
ANSWERS = json.loads((FOLDER / "format-1-answers.json").read_bytes())
"""As the release that wrote these files gave them."""


def load(path):
    document, damaged = documents.load(path, example_document())
    assert not damaged
    return document


def answers(document):
    report = {tab.key: tab.parts.solve(getattr(document, tab.key), lambda _: None) for tab in TABS}
    return {
        "pity": report["pity"].chance,
        "plan_in_order": report["plan"].solution.in_order.worth,
        "plan_best": report["plan"].solution.best_worth,
        "golf": report["golf"].value,
        "knapsack": report["knapsack"].best_values[document.knapsack.count - 1],
    }


@pytest.mark.parametrize("name", FORMATS)
def test_the_schema_has_not_changed_without_a_new_version(name):
    """docs/formats/documents.md says how to change a format."""
    assert schema_of(name) == FORMATS[name][1].with_suffix(".schema").read_text("utf-8")


def test_the_samples_use_every_field():
    document = load(FORMATS["document"][1])
    # Without `net`, the sample's handicaps would go unused. A 5★'s name is never saved.
    library = library_format.load(FORMATS["library"][1])
    assert unused_fields((document, library)) == ["GolfScenario.net", "Hit.name"]
    assert replace(library, histories=()) == document.held


@pytest.mark.parametrize("name", ANSWERS)
def test_format_1_gives_the_same_answers_and_saves_whole(name, tmp_path):
    bench = Workbench(example_document(), Library()).opened(load(FOLDER / name))
    assert answers(bench.document) == pytest.approx(ANSWERS[name], rel=1e-9)
    documents.save(tmp_path / name, bench.to_save())
    again = bench.opened(load(tmp_path / name)).document
    assert set(again.held.entries()) == set(bench.document.held.entries())
    assert [getattr(again, t.key) for t in TABS] == [getattr(bench.document, t.key) for t in TABS]


@pytest.mark.parametrize("name", ANSWERS)
def test_format_1_loses_no_rule_course_or_round(name):
    old, held = json.loads((FOLDER / name).read_bytes()), load(FOLDER / name).held
    assert [rule.name for rule in held.rules] == [b["name"] for b in old["pity"]["own_banners"]]
    assert {
        entry.name: [[hole.par for hole in tee.holes] for tee in entry.course.tees]
        for entry in held.courses
    } == {
        course["name"]: [[hole["par"] for hole in tee["holes"]] for tee in course["tees"]]
        for course in old["golf"]["courses"]
    }
    assert {p.name: [(r.label, list(r.strokes)) for r in p.rounds] for p in held.players} == {
        player["name"]: [
            (r["label"], r["strokes"]) for on in player["records"] for r in on["rounds"]
        ]
        for player in old["golf"]["players"]
    }
    assert all(played.date for player in held.players for played in player.rounds)


@pytest.mark.parametrize("labels", [("50/50", "100/0"), ("5星 小保底", "5星 大保底")])
def test_format_1_states_with_similar_labels_stay_apart(labels, tmp_path):
    text = (FOLDER / "format-1-last.lvb").read_text("utf-8")
    for old, new in zip(("50/50", "Guaranteed"), labels, strict=True):
        text = text.replace(f'"{old}"', f'"{new}"')
    (path := tmp_path / "own.lvb").write_text(text, "utf-8")
    expected = ANSWERS["format-1-last.lvb"]["pity"]
    assert TABS[0].parts.solve(load(path).pity, lambda _: None).chance == pytest.approx(expected)


def test_every_released_banner_keeps_its_id_its_pool_and_its_models_ids():
    """Accounts refer to them."""
    released = json.loads((DATA / "libraries/banner-ids.json").read_bytes())
    for banner_id, (pool, models, situations) in released.items():
        banner = presets()[banner_id]
        assert banner.pool_id == pool
        assert set(models) <= {model.id for model in banner.models}
        assert set(situations) <= {state.situation for state in banner.models[0].rule.states}


def test_format_1_banners_get_the_presets_ids():
    document = load(FOLDER / "format-1.lvb")
    for goal in (*document.pity.question.goals, *document.pity.pinned.goals):
        preset = presets()[goal.banner.id]
        for old, new in zip(goal.banner.models, preset.models, strict=True):
            assert old.id == new.id
            assert {s.situation for s in old.rule.states} == {s.situation for s in new.rule.states}
