import json
import os
from pathlib import Path

import pytest
from hypothesis import settings
from PySide6.QtCore import QLocale

DATA = Path(__file__).parent / "data"

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
QLocale.setDefault(QLocale.c())  # the tests expect 1,234.5 and 20 Jan on every machine
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--reference-dir", type=Path, default=DATA, help="run the reference cases in this folder"
    )
    parser.addoption("--theme", default="System", help="the View entry to choose in each window")


def _reference_file(config, name):
    folder = config.getoption("--reference-dir")
    if not folder.is_dir():
        raise pytest.UsageError(f"--reference-dir: {folder} is not a folder")
    path = folder / name
    return json.loads(path.read_bytes()) if path.exists() else None


def pytest_generate_tests(metafunc):
    """`@pytest.mark.cases("ramp.json")` fills the `case` argument.

    `pick=` turns a file that is not a plain list into one.
    """
    if marker := metafunc.definition.get_closest_marker("cases"):
        content = _reference_file(metafunc.config, marker.args[0])
        cases = [] if content is None else marker.kwargs.get("pick", list)(content)
        ids = [str(case.get("id", number)) for number, case in enumerate(cases)]
        metafunc.parametrize("case", cases, ids=ids)


@pytest.fixture(scope="session")
def reference_rules(request):
    """The shipped banner_rules.json, and over it the one in --reference-dir."""
    shipped = json.loads((DATA / "banner_rules.json").read_bytes())
    return shipped | (_reference_file(request.config, "banner_rules.json") or {})
