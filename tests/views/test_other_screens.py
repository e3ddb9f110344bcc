"""The journeys again, each time in a new process, because Qt fixes scale and locale at start."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("theme", "environment"),
    [
        ("Dark", {}),
        ("Light", {"QT_SCALE_FACTOR": "2"}),
        ("Light", {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}),
    ],
    ids=["dark", "200%", "German"],
)
def test_the_journeys(theme, environment, tmp_path):
    options = ["-m", "journey", f"--theme={theme}", f"--basetemp={tmp_path}", "-pno:cacheprovider"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", Path(__file__).parent, *options],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "skipped" not in run.stdout
