"""A window in a process of its own, worked one line of Python at a time."""

import json
import os
import subprocess
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.support import history_tab, importing
from tests.support.cutting_short import fail_at, kill_at
from tests.support.paths import ROOT
from tests.support.user import User, isolate

NAMES = {
    "importing": importing,
    "history_tab": history_tab,
    "fail_at": fail_at,
    "kill_at": kill_at,
    "os": os,
}


class SecondWindow:
    """Expressions can use `user` and NAMES. `first` is evaluated before the window opens."""

    def __init__(self, folder, first="None"):
        self.process = subprocess.Popen(
            [sys.executable, "-B", "-m", __name__, folder, first],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.process.stdout.readline()

    def do(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def last(self, expression):
        """Gives the process once it has ended."""
        self.process.communicate(expression, timeout=120)
        return self.process

    def discard_and_quit(self):
        assert self.last("").returncode == 0

    def kill(self):
        with self.process:
            self.process.kill()


def main():
    folder = Path(sys.argv[1])
    isolate(QApplication([]), folder / "second")
    eval(sys.argv[2], NAMES)
    user = User(folder)
    print(json.dumps(user.answer), flush=True)
    for line in sys.stdin:
        user.window.workspace.sync()  # its timer stands still between lines
        user.window.workspace.changed.emit()
        user.wait()
        print(json.dumps(eval(line, NAMES | {"user": user})), flush=True)
    with user.answering("Discard"):
        user.quit()


if __name__ == "__main__":
    main()
