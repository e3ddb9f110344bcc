"""What a player comes for, each from a clean start, with mouse and keyboard only."""

import pytest
from PySide6.QtGui import QImage


@pytest.mark.journey
def test_the_arknights_rate_up_and_its_picture(user, tmp_path):
    user.choose("Game", "Arknights")
    user.type("Pulls since your last 6★", 52)
    user.click("Count these 52 as made on this banner")
    user.type("Pulls", 120)
    assert user.answer == "94.6% chance of the rate-up within 120 pulls"
    with user.choosing(tmp_path / "rate-up.png"):
        user.pane_menu("Chances", "Save as PNG")
    assert QImage(str(tmp_path / "rate-up.png")).width() > 600


@pytest.mark.journey
def test_the_primogems_for_c2_and_r1(user):
    user.choose("Game", "Genshin Impact")
    user.type("Pulls since your last 5★", 63)
    user.choose("Next 5★", "Guaranteed")
    user.choose("Goal", "C2")
    user.click("Add a goal")
    user.type("Pulls", 0)
    assert user.page.advice == "364 more pulls (58,240 Primogems) would make it 90%."
    user.type("Primogems", "58,240")
    assert user.answer == "90.1% chance of C2 and R1 within 364 pulls"


@pytest.mark.journey
def test_an_invented_banner_is_there_after_a_restart(user, tmp_path):
    user.choose("Game", "My own rules")
    user.click("Edit these rules")
    user.type("Name", "Moonfall")
    user.type("Long-run rate", "1.5")
    user.type("Spark every", 150)
    user.type("Featured chance", 50)
    user.click("Back")
    answer = user.answer
    assert user.figures["pulls at the very worst"] == "150"
    with user.choosing(tmp_path / "moonfall.lvb"):
        user.menu("File", "Save")

    user.folder = tmp_path / "another machine"
    user.restart()
    with user.choosing(tmp_path / "moonfall.lvb"):
        user.menu("File", "Open")
    assert (user.field("Banner").currentText(), user.answer) == ("Moonfall", answer)
    user.click("Edit these rules")
    assert user.field("Long-run rate").text() == "1.5%"
    assert user.field("Spark every").text() == "150"
