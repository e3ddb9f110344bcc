from datetime import date

import pytest

from lvbgui.importers.scores.dates import date_in, order_of


@pytest.mark.parametrize(
    "label",
    [
        "2026-05-03",
        "2026-05-03 14:10, round 2",
        "2026-05-03T14:10:00Z",
        "2026/5/3",
        "20260503",
        "3.5.2026",
        "03.05.26",
        "3 May 2026",
        "Sun 3rd May, 2026",
        "03-May-26",
        "May 3, 2026",
    ],
)
def test_a_date_that_reads_one_way(label):
    assert date_in(label, None) == date(2026, 5, 3)


@pytest.mark.parametrize("label", ["", "round 2", "day 3", "3 May", "31 Feb 2026", "03/04/2026"])
def test_no_date_is_guessed(label):
    assert date_in(label, None) is None


@pytest.mark.parametrize(
    ("labels", "day_first"),
    [
        (["03/04/2026", "13/04/2026"], True),
        (["03/04/2026", "04/13/2026"], False),
        (["03/04/2026", "05/04/2026"], None),
        (["13/04/2026", "04/13/2026"], None),
    ],
)
def test_a_files_other_dates_can_settle_the_order(labels, day_first):
    assert order_of(labels) is day_first


def test_a_name_is_no_month_and_a_count_of_days_is_a_date():
    assert date_in("Mark 2, 2026", True) is None
    assert date_in("46145", None) == date_in("3 May 2026", None)
