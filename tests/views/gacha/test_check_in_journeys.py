"""The check-in and the wallet, by clicking."""

import datetime

from lvbgui.engine.gacha.model.income import Payment
from tests.support.histories import AYAKA, DILUC, records, uigf
from tests.support.history_tab import drop, import_file

TODAY = datetime.date.today()


def test_an_import_shows_what_it_would_change_and_is_one_undo_step(user, tmp_path):
    old = records(9, DILUC, 48, start=str(TODAY - datetime.timedelta(10)))
    import_file(user, uigf(tmp_path / "a", old))
    user.open_tab("Pull plan")
    user.type("Primogems", 16_000)
    user.click("+ Add a character")
    before = user.library
    drop(user, uigf(tmp_path / "b", old + records(26, AYAKA, 3, start=str(TODAY))))
    user.click("Import")
    assert {"16,000", "48", "3", "Got it"} <= set(user.texts)
    assert (user.field("Primogems now").text(), user.library) == ("11,200", before)
    user.click("Pay for 30 new pulls")
    user.click("Update my account")
    (account,) = user.library.accounts
    assert (account.currency, account.goals[0].met) == (16_000, True)
    user.menu("Edit", "Undo")
    assert user.library == before


def test_a_pass_of_unknown_amount_is_asked_for_and_income_repeats(user):
    user.open_tab("Pull plan")
    user.choose("Game", "Blue Archive")
    results = user.controller.results
    assert results.panes[0].height() < results.height() / 3  # not stretched as the charts go
    assert "Monthly pass" not in user.texts
    user.type("From a pass", 40)
    user.click("Weekly, monthly")
    user.click("+ Add an amount")
    user.type("Amount 1", 120)
    user.choose("Repeat of amount 1", "Weekly")
    (account,) = user.library.accounts
    week = datetime.timedelta(weeks=1)
    assert account.income.payments == (Payment(date=TODAY + week, amount=120, repeat="weekly"),)
    assert account.held_on(TODAY + 6 * week)["currency"] == 29 * 40 + 6 * 120
