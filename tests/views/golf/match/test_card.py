"""The pocket card: what it says, that it fits, and getting it on paper."""

import re

import pytest
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication

from lvbgui.changes import put
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.solve import solve
from lvbgui.views.golf.match.card.layout import panels
from lvbgui.views.golf.match.card.words import printed_card
from lvbgui.views.golf.pocket.panels import MARGIN, PANEL_HEIGHT
from lvbgui.views.golf.pocket.paper import Booklet, booklet_pdf
from tests.support.golf_cases import example
from tests.views.golf.match.test_pages import ROUNDS

MATCH = example("own")


def card(scenario):
    return printed_card(solve(scenario), "today")


def pages(pdf):
    return [tuple(map(float, s)) for s in re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)]


def test_totals_strokes_and_their_working():
    found = card(put(MATCH, {"first_hole": 10}))
    assert [row[:5] for row in found.rows if row.is_total] == [
        ("In", ("3300",), "36", "", (5, 0)),
        ("Out", ("3255",), "36", "", (5, 0)),
        ("Total", ("6555",), "72", "", (10, 0)),
    ]
    assert found.strokes[1:] == [
        "Me: 18.4 × 125 ÷ 113 + 71 − 72 = 19.35; at 100%: 19",
        "Opponent: 9.4 × 125 ÷ 113 + 71 − 72 = 9.40; at 100%: 9",
        "10 strokes to Me: the difference, by stroke index.",
    ]
    by_hand = card(put(MATCH, {"singles.strokes": -3})).strokes
    assert by_hand == ["3 strokes to Opponent, as agreed, by stroke index."]


def test_the_holes_that_matter_have_advice_and_a_picture():
    advice = {each.heading: each for each in card(MATCH).advice}
    assert "Hole 1" not in advice
    assert advice["Hole 9"].lines[0].startswith("4-iron, lay up")
    assert all(each.picture for each in advice.values())


def test_a_lay_up_from_the_tee_is_always_on_the_card():
    ninth = MATCH.course.sketches[8:9]
    report = solve(put(MATCH, {"me.index": 14.0, "me.bag.drive": 205.0, "course.sketches": ninth}))
    assert not report.round.plays[8].sketch.found.matters
    assert "Hole 9" in [each.heading for each in card(report.scenario).advice]


def test_pairs_go_by_first_names_where_those_differ():
    four = {"me": "Ann Lee", "partner": "Jo Hill", "opponent": "Jo Marsh"}
    named = {f"{role}.name": name for role, name in four.items()}
    four_ball, foursomes = (card(put(example(key), named)) for key in ("four_ball", "foursomes"))
    assert four_ball.boxes == ["Ann", "Jo Hill", "Jo Marsh", "Opponent 2", "Match"]
    assert foursomes.boxes == ["Ann & Jo Hill", "Jo Marsh & Opponent 2", "Match"]


def test_exceptions_in_words():
    assert [each[:2] for each in card(GolfScenario(holes=3)).advice] == [
        ("Hole 1: Aggressive", []),
        ("Hole 2: Safe", ["If level or behind: Aggressive."]),
        ("Hole 3: Safe", ["If 1 or more behind: Aggressive."]),
    ]


@pytest.mark.parametrize("scenario", ROUNDS.values(), ids=ROUNDS)
def test_every_panel_holds_what_is_put_on_it(qapp, scenario):
    found = panels(whole := card(scenario))
    assert max(sum(block.height for block in panel) for panel in found) <= PANEL_HEIGHT - 2 * MARGIN
    assert len(pages(booklet_pdf(Booklet("", panels(whole)), "A4"))) == (len(found) + 1) // 2


@pytest.mark.journey
def test_preview_save_and_print(user, tmp_path, monkeypatch):
    # Keeps the test away from this computer's printers.
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    user.open_tab("Golf")
    user.choose("Example", "Your own match")
    user.type("Opponent's name", "Ann")
    user.click("Print the card")
    dialog = QApplication.activeModalWidget()
    before = dialog.preview.pixmap().toImage()
    day = user.field("Date")
    day.setDate(day.date().addDays(1))
    assert dialog.card.subtitles[0].startswith("Me v Ann")
    assert dialog.preview.pixmap().toImage() != before

    for paper, size in ("A4", (595, 842)), ("Letter", (612, 792)):
        with user.choosing(tmp_path / paper, paper):
            user.click("Save as PDF")
        assert pages((tmp_path / f"{paper}.pdf").read_bytes()) == [size]
    with user.choosing(tmp_path / "card.png"):
        user.click("Save as PNG")
    picture = QImage(str(tmp_path / "card.png"))
    assert picture.width() / picture.dotsPerMeterX() == pytest.approx(0.192, abs=0.001)

    def print_to_a_file(printing):
        printing.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", print_to_a_file)
    user.click("Print…")
    assert len(pages((tmp_path / "printed.pdf").read_bytes())) == 1
    user.click("Close")


def test_the_card_words_every_play_that_its_figure_counts_on():
    whole = card(MATCH)
    titles = [each.heading for each in whole.advice]
    titles += [note.partition(":")[0] for note in whole.notes[:-1]]
    assert sorted(map(int, re.findall(r"\d+", " ".join(titles)))) == [*range(1, 19)]
    assert card(put(MATCH, {"course.sketches": MATCH.course.sketches[:1]})).notes[:2] == [
        "Hole 1: Driver, down the middle; then aim at the flag.",
        "Elsewhere, play your usual game.",
    ]
