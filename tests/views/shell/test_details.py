"""What the Share, Add and Library dialogs say of an entry or a question."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.document import TAB_KEYS, Document
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.golf.model.player import Player
from lvbgui.questions.golf import GolfQuestion
from lvbgui.storage import documents, library_format
from lvbgui.views.text.entries import details
from lvbgui.views.text.questions import question_details
from tests.support.histories import MADE, imported
from tests.support.paths import DATA
from tests.support.planted import TODAY, planted

FULL = library_format.load(DATA / f"libraries/format-{library_format.FORMAT}.sqlite")


def listed(document, key):
    shared = document.shared(key)
    entries = (details(each, shared.library, shared.day) for each in shared.library.entries())
    return [question_details(key, shared.inputs(key)), *entries]


@pytest.mark.parametrize("key", TAB_KEYS)
def test_every_tab_says_what_its_question_holds(key):
    assert all(listed(each, key)[0] for each in (Document(), planted(), FULL))


def test_savings_are_today_s():
    library = planted().library
    facts = {"currency": 1600, "counted_on": TODAY, "income": Income(per_day=50)}
    account = replace(library.accounts[0], **facts)
    assert "3,350 " in details(account, library, TODAY + timedelta(35))


def test_a_shared_history_names_its_summary_and_no_savings():
    question, account, _banner = listed(
        Document(library=imported(MADE / "same_as_paimon.json")), "history"
    )
    assert question.startswith("A summary of ") and "each 5★" in question
    assert account.startswith("Character event pity ")


def test_a_shared_player_names_the_courses_of_their_rounds():
    assert any("at Zqaway and Zqhome" in text for text in listed(planted(), "rounds"))


def test_golf_names_its_guests_and_its_scores():
    guest = GolfQuestion(opponent=Player(name="Zqguest", index=7.3))
    document = put(planted(), {"questions.golf": guest})
    (choices,) = document.shared("golf").questions.golf.courses
    scored = replace(guest, courses=(put(choices, {"review.me": (4, 5, 6)}),))
    question = listed(put(document, {"questions.golf": scored}), "golf")[0]
    assert "“Zqguest” (index 7.3)" in question and "the 3 scores" in question


def test_pity_names_its_what_ifs_and_its_pin():
    document = documents.load(DATA / "documents/format-1.lvb").document
    assert "the pinned result, with " in listed(document, "pity")[0]
    what_ifs = planted().shared("pity").questions.pity.what_ifs
    tried = replace(planted().library.accounts[0].goals[0], id="tried", name="Zqtried")
    what_if = replace(what_ifs[0], asked=("tried",), goals=(tried,), took=77, more_pulls=9)
    question = listed(put(planted(), {"questions.pity.what_ifs": (what_if,)}), "pity")[0]
    assert "“Zqtried”" in question and "77" in question and "budget of 119" in question
