import tomllib
from pathlib import Path

import lvbgui.engine
import lvbgui.scorecards

ROOT = Path(__file__).parents[1]
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]


def test_the_wheel_gets_every_package():
    folders = {path.parent.relative_to(ROOT) for path in (ROOT / "lvbgui").rglob("*.py")}
    assert set(SETUP["packages"]) == {".".join(f.parts) for f in folders} | {"lvbgui.resources"}


def test_the_wheel_gets_every_resource():
    folder = ROOT / "resources"
    patterns = SETUP["package-data"]["lvbgui.resources"]
    listed = {path for pattern in patterns for path in folder.glob(pattern)}
    assert listed == {path for path in folder.rglob("*.*") if path.suffix not in (".py", ".pyc")}


def test_the_offered_names():
    """Each can never be withdrawn, so adding one is a decision."""
    assert sorted(lvbgui.engine.__all__) == ["LVBDistribution", "create_model"]
    assert sorted(lvbgui.scorecards.__all__) == [
        "Round",
        "Scorecard",
        "ScorecardError",
        "read_scorecard",
    ]
