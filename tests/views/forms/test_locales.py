"""What is written in any of Qt's locales, by lvbgui or by the system, is read back the same."""

from datetime import date
from functools import partial

import pytest
from PySide6.QtCore import QDate, QLocale

from lvbgui.engine.numerals import use_marks
from lvbgui.engine.validation import InputError, check_range
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL, HANDICAP, PAST_DATE, PERCENT
from lvbgui.views.results.export import view_csv
from lvbgui.views.shell.launch import prepare
from lvbgui.views.text import formatting

LOCALES = QLocale.matchingLocales(
    QLocale.Language.AnyLanguage, QLocale.Script.AnyScript, QLocale.Country.AnyCountry
)


@pytest.fixture(autouse=True)
def _keep_the_locale():
    before = QLocale()
    yield
    QLocale.setDefault(before)


def misread(cases):
    """List what is not read as its value, of the (kind, text, value) that each locale gives."""
    assert len(LOCALES) > 500
    wrong = []
    for locale in LOCALES:
        QLocale.setDefault(locale)
        for kind, text, value in cases(locale):
            try:
                read = kind.parse(text)
            except ValueError as error:
                read = error
            if read != value:
                wrong.append((locale.name(), text, read))
    return wrong


@pytest.mark.parametrize("day", [date(2027, 1, 20), date(2012, 11, 3), date(2028, 2, 29)], ids=str)
def test_dates_are_read_back_in_every_locale(day):
    def cases(locale):
        lengths = QLocale.FormatType.ShortFormat, QLocale.FormatType.LongFormat
        own = [locale.toString(QDate(day), length) for length in lengths]
        ours = DATE.show(day), formatting.date_text(day), day.isoformat()
        return [(DATE, text, day) for text in (*own, *ours)]

    assert misread(cases) == []


def test_english_months_are_read_in_every_locale():
    months = {1: "Jan", 3: "Mar", 5: "May"}  # some languages have these names for other months
    cases = [(DATE, f"5 {name} 2027", date(2027, at, 5)) for at, name in months.items()]
    assert misread(lambda _locale: cases) == []


def test_numbers_are_read_back_in_every_locale():
    def cases(locale):
        for count in (7, -1200, 12_345, 1_234_567):
            yield from (
                (COUNT, text, count) for text in (COUNT.show(count), locale.toString(count))
            )
        for value, places in ((0.125, 3), (1.234, 3), (-1234.5, 1), (1_234_567.25, 2)):
            ours = DECIMAL.show(value), formatting.number(value, places)
            for text in (*ours, locale.toString(value, "f", places)):
                yield DECIMAL, text, value
        yield PERCENT, PERCENT.show(0.01234), 0.01234
        yield PERCENT, formatting.chance(0.744), 0.744
        yield HANDICAP, HANDICAP.show(-2.1), -2.1

    assert misread(cases) == []


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("en_GB", "20 Jan | 20/01/2027 | Jan 2027 | 1,234.5 | 74.4%"),
        ("en_US", "Jan 20 | 1/20/2027 | Jan 2027 | 1,234.5 | 74.4%"),
        ("de_DE", "20.01.2027 | 20.01.2027 | 01/2027 | 1.234,5 | 74,4%"),
        ("zh_CN", "2027/1/20 | 2027/1/20 | 2027/01 | 1,234.5 | 74.4%"),
        ("ar_EG", "20/1/2027 | 20/1/2027 | 01/2027 | 1,234.5 | 74.4%"),
    ],
)
def test_what_a_locale_writes(name, written):
    QLocale.setDefault(QLocale(name))
    day = date(2027, 1, 20)
    dates = formatting.date_text(day, with_year=False), DATE.show(day), formatting.month_text(day)
    assert " | ".join([*dates, formatting.number(1234.5), formatting.chance(0.744)]) == written


@pytest.mark.parametrize(
    ("name", "text"),
    [("zh_CN", "2027年1月20日"), ("ko_KR", "20/01/2027"), ("de_DE", "20. Januar 2027")],
)
def test_other_ways_to_type_a_date(name, text):
    QLocale.setDefault(QLocale(name))
    assert DATE.parse(text) == date(2027, 1, 20)


@pytest.mark.parametrize(
    ("name", "text"),
    [("zh_CN", "1月20日"), ("de_DE", "20.1."), ("en_US", "1/20"), ("fr", "20 janv.")],
)
def test_a_date_needs_no_year(name, text):
    QLocale.setDefault(QLocale(name))
    assert DATE.parse(text).isoformat().endswith("-01-20")


@pytest.mark.parametrize(
    ("name", "text"), [("zh_CN", "03/04/2027"), ("de_DE", "1.2.202"), ("en_GB", "2027-01")]
)
def test_an_unclear_date_gets_a_message(name, text):
    QLocale.setDefault(QLocale(name))
    with pytest.raises(ValueError, match="Enter a date"):
        DATE.parse(text)


def test_a_past_day_is_read_by_its_name_in_the_locale_or_in_english():
    QLocale.setDefault(QLocale("de_DE"))
    assert [PAST_DATE.parse(name).isoweekday() for name in ("Samstag", "Sat")] == [6, 6]


def test_a_german_window_has_german_numbers_and_the_same_csv(user):
    def answers_csv():
        return view_csv(next(v for pane in user.page.panes for v in pane if v.name == "Answers"))

    user.open_tab("Pity")
    answer, csv = user.answer, answers_csv()
    QLocale.setDefault(QLocale("de_DE"))
    user.restart()
    assert user.answer == answer.replace(".", ",") != answer
    assert answers_csv() == csv


def test_the_engine_refuses_in_the_numbers_of_the_window(qapp, request):
    request.addfinalizer(partial(use_marks, *formatting.marks()))
    QLocale.setDefault(QLocale("de_DE"))
    prepare(qapp)
    with pytest.raises(InputError, match=r"^It must be from 0,5 to 20\.000\.$"):
        check_range("", 0, 0.5, 20_000, "It")
