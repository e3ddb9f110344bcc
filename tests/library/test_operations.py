import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.operations import addable, adding, deleting, renamed
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.text.entries import consequences
from tests.support.planted import RULE, planted

LIBRARY = planted().library
HOME, AWAY = LIBRARY.courses
ANN = LIBRARY.players[0]


def test_deleting_an_own_rule_says_which_must_have_goes_with_it():
    (warning,) = consequences(LIBRARY, RULE)
    assert "“Zqowngoal” (a must-have)" in warning
    assert [len(account.goals) for account in deleting(LIBRARY, RULE).accounts] == [2, 1, 0]


def test_rounds_outlive_their_course_and_count_on_a_new_one_of_its_name():
    assert " ".join(consequences(LIBRARY, HOME)).endswith("The 4 rounds played on it will stay.")
    rounds = deleting(LIBRARY, HOME).players[0].rounds
    again = replace(HOME, id="again")
    assert [played.is_on(again) for played in rounds] == [False] * 3 + [True] * 4


def test_an_entry_that_nothing_uses_has_no_consequences():
    assert list(consequences(LIBRARY, LIBRARY.players[1])) == []


def test_a_name_in_use_is_refused():
    assert renamed(LIBRARY, HOME, "Elm").courses[0].name == "Elm"
    for taken in (AWAY.name, shipped_courses()["club"].name):
        with pytest.raises(InputError, match="already"):
            renamed(LIBRARY, HOME, taken)


def test_adding_other_versions_replaces_nothing_and_keeps_their_links():
    changes = {"players.0.index": 5.0, "courses.0.tees.0.slope": 140, "banners.0.sources": "New"}
    theirs = put(LIBRARY, {**changes, "accounts.2.pulls": 5})
    chosen = [theirs.players[0], theirs.courses[0], theirs.accounts[2], theirs.players[1]]
    library = adding(LIBRARY, theirs, chosen)
    assert all(library.version_of(entry) == entry for entry in LIBRARY.entries())
    assert library.profile == LIBRARY.profile
    account, rule, course, player = (e for e in library.entries() if not LIBRARY.version_of(e))
    assert (player.name, player.index, course.name) == ("Zqann (2)", 5.0, "Zqhome (2)")
    assert [played.course for played in player.rounds] == [AWAY.id] * 3 + [course.id] * 4
    assert (account.goals[0].banner, rule.sources) == (rule.id, "New")


def test_a_friend_s_own_me_and_their_sketches_of_the_example_do_not_become_mine():
    club = replace(shipped_courses()["club"], sketches=())
    theirs = Library(players=(replace(ANN, id="me"),), courses=(club,))
    library = adding(Library(), theirs, addable(theirs))
    assert {entry.id for entry in library.entries()}.isdisjoint({"me", "club"})
    assert len(list(library.entries())) == 2
