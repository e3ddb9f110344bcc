import zipfile

import openpyxl
import pytest

from lvbgui.importers.scores.decoding import contents_of_file
from lvbgui.importers.scores.reading import read
from lvbgui.importers.scores.sheet import MAX_BYTES, MAX_ROWS
from lvbgui.scorecards import ScorecardError, read_scorecard
from tests.support.paths import DATA
from tests.support.score_cards import HOLES, MADE, PARS, SCORES, by_hole

XLS = DATA / "workbooks"


def ods(path, rows):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", f"<manifest:manifest {names}/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="Card">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def ods_row(cells, times=1):
    filled = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
        for cell in cells
    )
    rest = '<table:table-cell table:number-columns-repeated="1000"/>'
    return f'<table:table-row table:number-rows-repeated="{times}">{filled}{rest}</table:table-row>'


def test_an_ods_sheet_padded_to_its_last_row(tmp_path):
    rows = ods_row(["Hole", *HOLES]) + ods_row(["Me", *SCORES], 2) + ods_row([], 1_048_000)
    card = read_scorecard(ods(tmp_path / "card.ods", rows))
    assert [played.strokes for played in card.rounds] == [by_hole(SCORES)] * 2


def test_rows_keep_their_numbers_after_many_empty_ones(tmp_path):
    rows = ods_row(["Hole", *HOLES, "Total"]) + ods_row([], 20_000) + ods_row(["Me", *SCORES, 90])
    card = read_scorecard(ods(tmp_path / "card.ods", rows))
    assert card.rounds[0].strokes == by_hole(SCORES)
    assert card.warnings[0].startswith("Row 20002: Total")


def test_a_workbook_with_the_course_and_the_scores_on_separate_sheets(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Remember the waterproofs"])
    for name, row in ("Course", ["Par", *PARS]), ("Scores", ["Me", *SCORES]):
        sheet = book.create_sheet(name)
        sheet.append(["Hole", *HOLES, "Total"])
        sheet.append([*row, 72])
    book.save(tmp_path / "book.xlsx")
    card = read_scorecard(tmp_path / "book.xlsx")
    assert (card.pars, card.rounds[0].strokes) == (by_hole(PARS), by_hole(SCORES))
    assert card.warnings[0].startswith("Sheet “Scores”, row 2: Total")


def sparse_xlsx(path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD400000"] = 1
    book.save(path)


NOTE = "wet and windy " * 2000


def filled_down_xlsx(path):
    cells = '<row><c t="s"><v>1</v></c></row>' * 1000
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/worksheets/sheet1.xml", f"<sheetData>{cells}</sheetData>")
        book.writestr("xl/sharedStrings.xml", f"<sst><si/><si><r><t>{NOTE}</t></r></si></sst>")


def test_an_xls_file_with_a_date_and_a_hidden_sheet():
    (played,) = read(contents_of_file(XLS / "card.xls")).rounds
    assert (played.player, played.label, played.strokes) == ("Zoë", "2026-05-03", by_hole(SCORES))


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "cannot be opened"),
        (lambda path: path.write_bytes(b""), "No holes"),
        (lambda path: path.write_bytes(b"4" * (MAX_BYTES + 1)), "20 MB"),
        (lambda path: path.write_bytes(b"1,4\n" * (MAX_ROWS + 1)), "500,000 rows"),
        (lambda path: path.write_bytes(b"Hole,1" + b"," * 9999 + b"\n1" * 9999), "stray entry"),
        (lambda path: ods(path, " " * MAX_BYTES), "once unzipped"),
        (lambda path: ods(path, ods_row([4], 10**9)), "500,000 rows"),
        (lambda path: ods(path, ods_row([NOTE], 100_000)), "20 MB of text"),
        (lambda path: ods(path, ods_row([4] * 19, 499_999)), "20 MB of text"),
        (filled_down_xlsx, "20 MB of text"),
        (lambda path: path.write_bytes((XLS / "far_cell.xls").read_bytes()), "stray entry"),
        (lambda path: path.write_bytes((XLS / "card.xls").read_bytes()[:3000]), "damaged"),
        (sparse_xlsx, "stray entry"),
        (lambda path: path.write_bytes((MADE / "card.xlsx").read_bytes()[:3000]), "damaged"),
        (lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n\x00\x81\x8d"), "not text"),
    ],
)
def test_limits_and_damage(write, cause, tmp_path):
    write(tmp_path / "file")
    with pytest.raises(ScorecardError, match=cause):
        read_scorecard(tmp_path / "file")
