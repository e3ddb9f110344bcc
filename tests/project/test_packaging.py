import inspect
import tomllib

from packaging.requirements import Requirement

import lvbgui.engine
import lvbgui.scorecards
from tests.support.paths import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
SETUP = PYPROJECT["tool"]["setuptools"]


def test_the_wheel_gets_every_package():
    folders = {path.parent.relative_to(ROOT) for path in (ROOT / "lvbgui").rglob("*.py")}
    mapped = {"lvbgui.docs", "lvbgui.resources"}
    assert set(SETUP["packages"]) == {".".join(f.parts) for f in folders} | mapped


def test_the_wheel_gets_every_page():
    folder = ROOT / "docs"
    listed = {path for each in SETUP["package-data"]["lvbgui.docs"] for path in folder.glob(each)}
    assert listed == set(folder.rglob("*.md"))


def test_the_wheel_gets_every_resource():
    folder = ROOT / "resources"
    patterns = SETUP["package-data"]["lvbgui.resources"]
    listed = {path for pattern in patterns for path in folder.glob(pattern)}
    assert listed == {path for path in folder.rglob("*.*") if path.suffix not in (".py", ".pyc")}


def test_the_pyside_that_draws_blank_charts_is_excluded():
    needs = {r.name: r.specifier for r in map(Requirement, PYPROJECT["project"]["dependencies"])}
    assert list(needs["PySide6-Essentials"].filter(["6.9.0", "6.9.1", "6.9.2"])) == [
        "6.9.0",
        "6.9.2",
    ]


def test_the_offered_names():
    """Each can never be withdrawn, so adding one is a decision."""
    assert sorted(lvbgui.engine.__all__) == ["LVBDistribution", "create_model"]
    assert sorted(lvbgui.scorecards.__all__) == [
        "Round",
        "Scorecard",
        "ScorecardError",
        "read_scorecard",
    ]


def test_the_offered_members_and_arguments():
    def arguments(function):
        return " ".join(name for name in inspect.signature(function).parameters if name != "self")

    model = vars(lvbgui.engine.LVBDistribution)
    assert {n: callable(m) and arguments(m) for n, m in model.items() if n[0] != "_"} == {
        "max_times": False,
        "have_success_given_no_successes_before": "n",
        "have_first_success_at_n": "n",
        "have_success_within_n_attempts": "n",
        "have_m_successes_within_n_attempts": "n m",
        "have_m_or_more_successes_within_n_attempts": "n m",
        "have_special_success_within_n_attempts": "n p",
    }
    assert arguments(lvbgui.engine.create_model) == "base increment threshold"
    assert arguments(lvbgui.scorecards.read_scorecard) == "path"
    assert arguments(lvbgui.scorecards.Scorecard) == "pars stroke_indexes rounds warnings"
    assert arguments(lvbgui.scorecards.Round) == "player strokes"
