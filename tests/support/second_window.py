"""A window in a process of its own, worked one line of Python at a time."""

import json
import subprocess
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.support import importing
from tests.support.paths import ROOT
from tests.support.user import User, isolate


class SecondWindow:
    def __init__(self, folder):
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, folder],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.do("user.answer")

    def do(self, expression):
        """It can use `user` and `importing`."""
        print(expression, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def discard_and_quit(self):
        self.process.communicate(timeout=60)
        assert self.process.returncode == 0

    def kill(self):
        with self.process:
            self.process.kill()


def main():
    folder = Path(sys.argv[1])
    isolate(QApplication([]), folder / "second")
    names = {"user": User(folder), "importing": importing}
    for line in sys.stdin:
        names["user"].window.workspace.sync()  # its timer stands still between lines
        names["user"].window.workspace.changed.emit()
        names["user"].wait()
        print(json.dumps(eval(line, names)), flush=True)
    with names["user"].answering("Discard"):
        names["user"].quit()


if __name__ == "__main__":
    main()
