"""Takes the pictures in docs/images from the real window."""

import os
import sys
import tempfile
from pathlib import Path

sys.path[0] = str(ROOT := Path(__file__).parents[2])
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from tests.support.histories import MADE
from tests.support.history_tab import import_file
from tests.support.importing import import_rounds
from tests.support.user import User, isolate


def main():
    (images := ROOT / "docs/images").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        isolate(QApplication([]), Path(folder))
        user = User(Path(folder))
        user.click("Both")
        user.window.resize(1280, 800)
        user.menu("View", "Light")

        def take(name):
            user.window.centralWidget().setFocus()
            user.wait()
            user.screenshot(images / f"{name}.png")

        user.open_tab("Pull plan")
        take("plan")
        user.open_tab("Pity")
        user.choose("Game", "Genshin Impact")
        user.type("since your last", 20)
        user.type("Goal 1", "Furina")
        user.choose("Goal", "C2")
        user.click("Keep in my goals")
        user.type("Pulls", 280)
        user.type("Primogems", 3200)
        user.choose("Refunds", "Half of 4★s maxed")
        take("pity")
        user.open_tab("History")
        import_file(user, MADE / "paimon.xlsx")
        user.click("Go back to your history's")
        take("history")
        user.open_tab("Golf")
        user.click("Set me up")
        user.type("Name", "Ann")
        user.type("ndex", 18.4)
        user.click("Save")
        take("golf")
        user.click("Print the card")
        QApplication.activeModalWidget().preview.pixmap().save(str(images / "golf-card.png"))
        user.click("Close")
        user.open_tab("Holes")
        take("holes")
        user.click("The whole course")
        take("course")
        user.open_tab("Rounds")
        take("rounds")
        user.open_tab("Golf")
        import_rounds(user, range(2, 30, 3))
        user.click("Library")
        QApplication.activeModalWidget().grab().save(str(images / "library.png"))
        user.click("Close")
        user.open_tab("Knapsack")
        take("knapsack")
        user.quit()


if __name__ == "__main__":
    main()
