import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QLocale

from lvbgui.views.charts.specs import Axis
from lvbgui.views.charts.ticks import ticks
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL, HANDICAP, PERCENT
from lvbgui.views.text import formatting


@pytest.fixture(params=["en_US", "de_DE"])
def locale(request):
    before = QLocale()
    QLocale.setDefault(QLocale(request.param))
    yield request.param
    QLocale.setDefault(before)


@pytest.mark.parametrize(
    ("kind", "texts", "value"),
    [
        (PERCENT, ["0.6", "0,6", "0.6%", " 0,6 % ", ".6", "6e-1", "０.６％"], 0.006),
        (PERCENT, ["1,250", "1.250"], 0.0125),
        (COUNT, ["1200", "1,200", "1 200", "1.200", "1\u202f200", "1'200", "+1200"], 1200),
        (COUNT, ["-2", "−2", "- 2"], -2),
        (DECIMAL, ["1,234.5", "1.234,5", "1 234,5", "1234,50"], 1234.5),
        (DECIMAL, ["0,125", "0.125"], 0.125),
        (DECIMAL, ["1,000,000", "1.000.000", "1 000 000"], 1e6),
        (HANDICAP, ["+2.1", "+2,1", "+ 2.1"], -2.1),
        (HANDICAP, ["9.4", "9,4"], 9.4),
        (COUNT.or_blank(), ["", " "], None),
    ],
)
def test_numbers_as_people_type_them(locale, kind, texts, value):
    assert [kind.parse(text) for text in texts] == [value] * len(texts)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        (COUNT, ["", "1.5", "1,20", "12,34,567", "0.200", "1,200.000", "ten", "1e3", "9" * 5000]),
        (PERCENT, ["", "%", "nan", "inf", "1/2", "1.2.3", "1 2"]),
        (DECIMAL, ["1,2,3", "nan", "1e999"]),
        (HANDICAP, ["-2.1", "scr"]),
        (DATE, ["soon", "2027-02-30"]),
    ],
)
def test_what_is_unclear_gets_a_message(locale, kind, texts):
    for text in texts:
        with pytest.raises(ValueError, match=r"Enter|plus|too long"):
            kind.parse(text)


def test_a_date_is_read_in_the_order_of_the_system(locale):
    day, month = (2, 1) if locale == "en_US" else (1, 2)
    assert DATE.parse("01/02/2027").isoformat() == f"2027-0{month}-0{day}"
    assert DATE.parse("1 Feb 2027") == DATE.parse("2027-02-01")


def test_a_lone_thousands_mark_in_a_decimal_is_ambiguous(locale):
    point, group = ".," if locale == "en_US" else ",."
    assert DECIMAL.parse(f"1{point}200") == 1.2
    with pytest.raises(ValueError, match="reads two ways"):
        DECIMAL.parse(f"1{group}200")


@given(st.integers(0, 10**9))
def test_a_typed_percentage_shows_as_it_was_typed(parts):
    text = f"{parts // 10**7}.{parts % 10**7:07}".rstrip("0").rstrip(".") + "%"
    assert PERCENT.show(PERCENT.parse(text)) == text


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((0,), "0%"),
        ((1,), "100%"),
        ((1.0, 1e-30), ">99.9%"),
        ((0.99996,), ">99.9%"),
        ((0.9991,), ">99.9%"),
        ((0.999,), "99.9%"),
        ((0.947213,), "94.7%"),
        ((0.00996,), "1.0%"),
        ((0.006,), "0.6%"),
        ((0.0065,), "0.65%"),
        ((0.000153,), "0.015%"),
        ((0.0001,), "0.01%"),
        ((0.744,), "74.4%"),
        ((0.0004,), "0.04%"),
        ((2e-5,), "1 in 50,000"),
        ((1 / 2.6e6,), "1 in 2.6 million"),
        ((8e-27,), "1 in 10²⁶"),
    ],
)
def test_honest_percentages(arguments, text):
    assert formatting.chance(*arguments) == text


@given(
    st.sampled_from(["count", "percent", "number"]),
    st.floats(-1e3, 1e3),
    st.floats(1e-6, 1e9),
    st.integers(60, 2000),
)
def test_a_tick_reads_as_its_value(kind, low, span, pixels):
    for value, label in ticks(Axis("", kind), low, low + span, pixels, lambda text: 7 * len(text)):
        read = float(label.replace("−", "-").replace(",", "").rstrip("%"))
        assert read == pytest.approx(value * (100 if kind == "percent" else 1), rel=1e-14)
        assert kind != "count" or value == int(value)
