import json
import os
from pathlib import Path

import pytest
from hypothesis import settings
from PySide6.QtCore import QLocale

TESTS = Path(__file__).parent
DATA = TESTS / "data"

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--reference-dir", type=Path, default=DATA, help="run the reference cases in this folder"
    )
    parser.addoption("--theme", default="System", choices=("System", "Light", "Dark"))
    parser.addoption("--locale", default="C", help="such as de_DE, for the tests marked journey")


def pytest_configure(config):
    # Not the machine's own: most tests expect 1,234.5 and 20 Jan.
    QLocale.setDefault(QLocale(config.getoption("--locale")))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """The whole suite uses every core. A file or a folder starts sooner without workers."""
    is_whole = any(Path(each).resolve() == TESTS.resolve() for each in config.args)
    return None if is_whole else 0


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
