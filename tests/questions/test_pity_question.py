"""Pity asks about the account's one list of goals, and holds only what-ifs itself."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import msgspec
import pytest

from lvbgui.changes import put
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.scenario import MAX_TARGETS
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import FIRST_RULE
from lvbgui.presets.banners import games
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Check, Choice, Entry, Link
from lvbgui.views.gacha.pity import edits
from tests.support.banner_goals import CHARACTER, WEAPON, preset
from tests.support.form_user import TODAY, FormUser

EVENT, WEAPONS = preset(*CHARACTER), preset(*WEAPON)
WHAT_IF = "This is a what-if"
GOALS = (
    Goal(id="furina", name="Furina", banner=EVENT.id, worths=(7171.0,), must=True),
    Goal(id="sword", name="Sword", banner=WEAPONS.id),
    Goal(id="skirk", name="Skirk", banner=EVENT.id, date=TODAY + timedelta(days=42)),
)
ACCOUNT = Account(
    id="mine",
    game=EVENT.game_id,
    name="Secret",
    pulls=120,
    counted_on=TODAY,
    income=Income(pulls_per_day=2.625),
    goals=GOALS,
)


@pytest.fixture
def tab():
    tab = FormUser("pity")
    tab.inputs = tab.inputs.keeping(ACCOUNT).choosing(game=ACCOUNT.game)
    return tab


def elsewhere(tab, values):
    """Edit the account as another tab would."""
    tab.inputs = tab.inputs.editing(tab.account, values)


def shared(tab):
    question, library = tab.inputs.question.trim(tab.library, tab.inputs.today)
    other = FormUser("pity")
    other.inputs = Inputs(library, question, tab.inputs.today)
    return other, msgspec.json.encode((question, library)).decode()


def test_it_asks_about_the_first_goal_ahead_and_offers_the_rest(tab):
    assert tab.answer.endswith("chance of Furina within 120 pulls")
    assert WHAT_IF not in tab.texts
    assert tab.options("Ask about")[:3] == ["Furina", "Sword", "Skirk"]
    tab.choose("Ask about", "Skirk")
    tab.click("Add a goal")
    tab.choose("Then ask about", "Sword")
    assert "chance of Skirk and Sword within" in tab.answer
    tab.click("Leave this out")
    assert "chance of Skirk within" in tab.answer
    assert tab.account == ACCOUNT


def test_todays_pulls_include_the_income_since_they_were_counted(tab):
    tab.inputs = replace(tab.inputs, today=TODAY + timedelta(days=7))
    assert (tab.shown("Pulls"), tab.scenario.pursuit.budget) == ("138", 138)
    tab.type("Primogems", 320)
    assert (tab.account.pulls, tab.account.counted_on) == (138, tab.inputs.today)
    assert tab.scenario.pursuit.budget == 140


@pytest.mark.parametrize(
    "values", [{"goals.0.met": True}, {"goals.0.owned": 1}, {"goals": GOALS[1:]}]
)
def test_a_goal_that_is_met_or_deleted_takes_its_what_if_with_it(tab, values):
    tab.choose("Goal", "C2")
    elsewhere(tab, values)
    assert "chance of Sword within" in tab.answer
    assert WHAT_IF not in tab.texts
    assert "Furina" not in " ".join(tab.options("Ask about"))


def test_the_next_goal_has_none_of_a_met_goals_spark_points(tab):
    tab.choose("Game", "Uma Musume")
    tab.click("Add a goal")
    tab.choose("Banner", tab.shown("Banner"), nth=1)
    tab.click("Keep in my goals")
    tab.type("Pulls on this banner", 190)
    tab.click("Leave this out")
    assert tab.figures["pulls at the very worst"] == "10"
    elsewhere(tab, {"goals.0.met": True})
    assert tab.figures["pulls at the very worst"] == "200"
    assert tab.shown("Pulls on this banner") == "0"
    with pytest.raises(InputError, match="remove the finished"):
        tab.type("Pulls on this banner", 5)
    assert shared(tab)[0].scenario == tab.scenario


def test_the_bar_shows_the_pity_that_the_next_goal_starts_from(tab):
    rule = put(FIRST_RULE.models[0].rule, {"pity_carries": False})
    banner = put(FIRST_RULE, {"models.0.rule": rule})
    goals = Goal(id="a", banner=banner.id), Goal(id="b", banner=banner.id)
    account = Account(id="own", game="", name="Own", goals=goals)
    tab.inputs = tab.inputs.keeping(banner, account).choosing(game="")
    tab.type("since your last", 30)
    for met, pity in ((True, 0), (False, 30)):
        elsewhere(tab, {"goals.0.met": met})
        assert tab.shown("since your last") == str(pity)
        assert tab.scenario.pursuit.targets[0].pity_state.pity == pity


def test_a_shared_pin_of_another_account_holds_only_what_the_page_says_of_it(tab):
    elsewhere(tab, {"pulls": 77, "currency": 4807})
    tab.type("since your last", 61)
    tab.click("Pin this result")
    tab.choose("Game", "Arknights")
    other, text = shared(tab)
    assert other.scenario == tab.scenario
    said = other.page.caption.partition("Pinned")[2]
    assert all(each in said for each in ("Furina", "61", "107"))
    assert not [each for each in ("Secret", "Skirk", "7171", "4807", '"pulls":77') if each in text]


def test_a_what_if_follows_its_goal_until_it_is_overtaken(tab):
    elsewhere(tab, {"goals.0.wanted": 4})
    tab.choose("Goal", "C1")
    elsewhere(tab, {"goals.0.owned": 1, "goals.0.name": "Focalors"})
    assert (tab.shown("You own"), "Focalors C1" in tab.answer) == ("C0", True)
    elsewhere(tab, {"goals.0.owned": 2})
    assert "Focalors C3" in tab.answer
    assert WHAT_IF not in tab.texts


def test_what_is_tried_stays_out_of_the_library_and_can_be_dropped(tab):
    before = tab.scenario
    tab.choose("Goal", "C2")
    tab.click("4★ goal")
    assert WHAT_IF in tab.texts
    tab.choose("Banner", "Any 5★")
    tab.choose("Banner", "Character event")
    assert "Furina C2 with the 4★" in tab.answer
    tab.click("Back to my goals")
    assert (tab.scenario, tab.account) == (before, ACCOUNT)


def test_keeping_changes_a_kept_goal_and_adds_a_new_one(tab):
    tab.choose("Goal", "C2")
    tab.click("Add a goal")
    tab.choose("Then ask about", "Something else")
    tab.type("Goal 2", "Bow")
    answer = tab.answer
    tab.click("Keep in my goals")
    assert tab.account.goals[:3] == (put(GOALS[0], {"wanted": 3}), *GOALS[1:])
    assert [(goal.name, goal.banner) for goal in tab.account.goals[3:]] == [("Bow", WEAPONS.id)]
    assert (tab.answer, WHAT_IF in tab.texts) == (answer, False)
    elsewhere(tab, {"goals.0.wanted": 2})
    assert "Furina C1 and Bow" in tab.answer


def test_a_kept_weapon_waits_for_its_character_on_the_same_day(tab):
    elsewhere(tab, {"goals": (GOALS[0], GOALS[2])})
    tab.click("Add a goal")
    tab.choose("Then ask about", "Something else")
    tab.choose("Banner", "Weapon event", nth=1)
    tab.click("Keep in my goals")
    furina, weapon, skirk = tab.account.goals
    assert (furina, skirk) == (GOALS[0], GOALS[2])
    assert (weapon.banner, weapon.needs_previous, weapon.date) == (WEAPONS.id, True, None)


def test_a_name_and_the_copies_owned_are_facts(tab):
    tab.type("Goal 1", "Focalors")
    tab.choose("You own", "C0")
    assert tab.account.goals[0] == put(GOALS[0], {"name": "Focalors", "owned": 1, "wanted": 2})
    assert WHAT_IF not in tab.texts
    with pytest.raises(InputError, match="more copies than you own"):
        edits.with_goal(tab.inputs, 0, wanted=1)


@pytest.mark.parametrize("game", [*games(), ""])
def test_looking_at_a_game_adds_nothing_and_opens_on_a_what_if(game):
    tab = FormUser("pity")
    tab.inputs = tab.inputs.choosing(game=game)
    for banner in tab.options("Banner"):
        tab.choose("Banner", banner)
        assert WHAT_IF in tab.texts
        assert tab.scenario.pursuit.budget == 100
    assert not list(tab.library.entries())
    tab.click("Keep in my goals")
    assert (len(tab.account.goals), tab.account.pulls) == (1, 0)
    assert tab.library.banners == (() if game else (FIRST_RULE,))


def test_a_budget_that_was_tried_does_not_hide_new_savings():
    tab = FormUser("pity")
    tab.click("Genshin")
    tab.inputs = edits.with_budget(tab.inputs, 150)
    tab.type("Pulls", 120)
    assert tab.scenario.pursuit.budget == 120
    tab.inputs = edits.with_budget(tab.inputs, 160)
    tab.type("Pulls", 20)
    assert "What if you had 60 pulls?" in tab.texts


def test_goals_that_cannot_share_a_budget_are_left_out(tab):
    tab.inputs = edits.trying(tab.inputs, asked=("furina", "gone", "sword", "skirk"))
    elsewhere(tab, {"goals.0.lower_copies": 1, "goals.1.banner": FIRST_RULE.id})
    assert [each.goal.name for each in tab.scenario.pursuit.targets] == ["Furina"]
    many = tuple(Goal(id=str(number), banner=EVENT.id) for number in range(12))
    elsewhere(tab, {"goals": many, "pulls": 10**9, "currency": 10**9})
    tab.inputs = edits.trying(tab.inputs, asked=tuple(goal.id for goal in many))
    assert len(tab.scenario.pursuit.targets) == MAX_TARGETS
    assert tab.objection[0] == "Pulls"


def test_a_goal_asks_only_what_its_banner_has(tab):
    odd = {"banner": FIRST_RULE.id, "model": "gone", "wanted": 0, "lower_copies": 2, "other": 1}
    elsewhere(tab, {"goals": (Goal(id="lost", banner="deleted"), Goal(id="odd", **odd))})
    (target,) = tab.scenario.pursuit.targets
    assert target.goal == Goal(id="odd", banner=FIRST_RULE.id)


def test_editing_a_shipped_rule_tries_an_own_copy(tab):
    tab.type("since your last", 30)
    chance = tab.answer
    tab.click("Edit these rules")
    (copy,) = tab.library.banners
    assert (copy.id != EVENT.id, copy.game_id, tab.answer) == (True, "", chance)
    assert (tab.account.goals, WHAT_IF in tab.texts) == (GOALS, True)


def test_one_click_brings_saved_rules_up_to_date(tab):
    today = tab.scenario
    tab.inputs = tab.inputs.keeping(put(EVENT, {"refunds": None}))
    assert "Refunds" not in tab.asked
    tab.click("Use today's rules, which can count refunds")
    assert tab.scenario == today
    assert not any("as they were saved" in text for text in tab.texts)


def test_a_shared_tab_holds_only_what_its_answer_uses(tab):
    pity = PityState(pity=67)
    tab.inputs = tab.inputs.keeping(
        ACCOUNT.with_pity_state(WEAPONS, WEAPONS.models[0].rule, pity),
        Account(id="second", game="arknights", name="Other", pulls=4747),
        FIRST_RULE,
    ).asking({"ramp.tries": 8383})
    tab.choose("Ask about", "Something else")
    tab.type("Goal 1", "Whim")
    tab.choose("Ask about", "Furina")
    tab.type("since your last", 30)
    other, text = shared(tab)
    assert other.scenario == tab.scenario
    assert other.library.banners == (EVENT,)
    for private in ("Secret", "Sword", "Skirk", "Whim", "Other", "4747", "8383", "7171"):
        assert private not in text
    (account,) = other.library.accounts
    assert (account.income, account.pity_state_on(WEAPONS, WEAPONS.models[0].rule).pity) == (
        Income(),
        0,
    )
    assert [goal.name for goal in account.goals] == ["Furina"]

    tab.inputs = edits.pin(edits.with_budget(tab.inputs, 75))
    other, text = shared(tab)
    assert (other.scenario, other.account.pulls) == (tab.scenario, 0)
    assert '"pulls":120' not in text

    tab.click("Unpin")
    tab.choose("Ask about", "Simple ramp")
    other, text = shared(tab)
    assert (other.scenario, other.library) == (tab.scenario, Library())


@pytest.mark.parametrize("seed", range(6))
def test_after_any_edits_a_shared_tab_has_the_same_scenario(tab, seed):
    rng = random.Random(seed)
    for _ in range(150):
        before, control = tab.inputs, rng.choice(tab.controls(Entry, Choice, Check, Link))
        with suppress(InputError):
            if isinstance(control, Choice):
                tab.put(control, rng.choice(control.options)[1])
            elif isinstance(control, Entry):
                tab.put(control, control.kind.parse(str(rng.randrange(4))))
            else:
                tab.press(control)
        if tab.inputs == before:
            continue
        other = shared(tab)[0]
        if other.scenario != tab.scenario:  # a cost's file has only the prices and income it shows
            assert put(other.scenario, {"shopper": tab.scenario.shopper}) == tab.scenario
            assert (other.page.advice, other.figures) == (tab.page.advice, tab.figures)
            assert other.numbers("Ways") == tab.numbers("Ways")
