"""What the check-in asks, and what the tabs offer round it."""

import datetime

import pytest

from lvbgui.changes import put
from lvbgui.engine.gacha.model.account import Account, TypedHit
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.plan.pulled import Pulled
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import on_account
from lvbgui.library.gacha.check_in import CheckIn
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Form
from lvbgui.views.gacha import check_in
from tests.support.form_user import TODAY, FormUser
from tests.support.plans import CHARACTER

RULE = CHARACTER.models[0].rule


def account_of(today, **fields):
    """Has a guarantee, and was last counted 70 days ago, before both of its goals."""
    then = today - datetime.timedelta(70)
    goals = (
        Goal(id="1", name="Furina", banner=CHARACTER.id),
        Goal(id="2", name="Skirk", banner=CHARACTER.id, date=then + datetime.timedelta(30)),
    )
    account = Account(
        id="a",
        game=CHARACTER.game_id,
        name="Main",
        goals=goals,
        pulls=100,
        counted_on=then,
        **fields,
    )
    return account.with_pity_state(CHARACTER, RULE, PityState(pity=4, situation="guaranteed"))


def form_user(tab, **fields):
    account = account_of(TODAY, **fields)
    return FormUser(tab, on_account(Library().with_entries(account), account))


@pytest.mark.journey
def test_a_goal_got_while_away_uses_up_the_guarantee_and_the_pulls(user):
    user.give(account_of(datetime.date.today()), game=CHARACTER.game_id)
    user.click("Check in")
    user.choose("Furina", "Got it")
    user.choose("Furina", "Missed it")
    user.choose("Skirk", "Got it")
    user.click("Update my account")
    assert "must be from 5 to 90" in user.error
    user.type("Pity of 5★ 1", 74)
    user.click("Update my account")
    (account,) = user.library.accounts
    state = account.pity_state_on(CHARACTER, RULE)
    assert (account.pulls, state.pity, state.situation) == (30, 0, "")
    assert [(goal.name, goal.met) for goal in account.goals] == [("Skirk", True)]


def test_goals_without_a_name_are_called_what_the_plan_calls_them():
    account = put(account_of(TODAY), {"goals.0.name": "", "goals.1.name": "", "goals.1.wanted": 2})
    check = CheckIn(account=account.id, pulled=(Pulled(banner=CHARACTER.id),))
    form = Form(None, "", frozenset())
    check_in.describe(form, Inputs(Library().with_entries(account), (check,), TODAY))
    controls = (control for block in form.blocks for line in block.lines for control in line)
    choices = {each.name: each for each in controls if isinstance(each, Choice)}
    titles = ["The first character", "The second character C1"]
    assert [text for text, _ in choices["Pulled for"].options[:2]] == titles
    assert set(titles) <= choices.keys()


def test_a_plan_that_is_out_of_date_gives_no_advice():
    user = form_user("plan")
    assert user.views == ["Goals"]
    assert "Check in first" in user.texts
    assert "Pull until you have it" not in user.texts


def test_a_mistyped_hit_can_be_removed():
    hits = tuple(TypedHit(banner=CHARACTER.id, day=TODAY, pulls=n, item="off") for n in (76, 7))
    user = form_user("history", typed_hits=hits)
    assert not any(text.startswith("Go back") for text in user.texts)
    user.click("Remove the last one typed")
    assert user.account.typed_hits == hits[:1]
