"""The plan on the user's account: its edits, the goals that it sets aside, and what is shared."""

import datetime
import random

import msgspec
import pytest
from msgspec.structs import replace

from lvbgui.document import Document
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.income import Income, Payment
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.plan.pulled import Pulled, ReportedHit
from lvbgui.engine.gacha.plan.report import solve
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.gacha import goals
from lvbgui.library.gacha.check_in import CheckIn, checked_in
from lvbgui.library.gacha.goals import add_later_copies, rename
from lvbgui.presets.banners import games, presets
from lvbgui.presets.plans import plan_facts
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.forms.controls import Form, Text
from lvbgui.views.gacha.goal_names import plain_name
from lvbgui.views.gacha.plan import edits
from lvbgui.views.gacha.plan.form import describe
from lvbgui.views.gacha.plan.presenter import present
from tests.support.banner_goals import preset
from tests.support.plans import CHARACTER, TODAY, WEAPON, plan_of

SPARK = preset("Blue Archive", "Recruitment points")


def day(number):
    return TODAY + datetime.timedelta(number)


def goal(name, banner=CHARACTER, **fields):
    return Goal(id=f"id {len(name)}{name[-1:]}", name=name, banner=banner.id, **fields)


def document_with(*wanted, game=CHARACTER.game_id, **fields):
    account = Account(id="mine", game=game, name="Secret", goals=wanted, **fields)
    return Document(library=Library(accounts=(account,)).with_profile(game=game), day=TODAY)


def all_of_page(document):
    page = present(solve(document.scenario("plan")))
    tables = (numbers_of(view.chart()) for pane in page.panes for view in pane)
    numbers = [(column.heading, list(column.values)) for each in tables for column in each.columns]
    return page.answer, page.advice, page.note, page.figures, page.caption, numbers


def texts_of(document, editor=""):
    describe(form := Form(solve(document.scenario("plan")), editor), document.inputs("plan"))
    controls = (each for block in form.blocks for line in block.lines for each in line)
    return " ".join(each.text for each in controls if isinstance(each, Text))


def test_nothing_of_the_example_joins_an_account():
    inputs = edits.add_goal(edits.setting(Document().inputs("plan"), {"pulls": 99}))
    assert (inputs.library, len(edits.scenario_of(inputs).goals)) == (Library(), 5)
    inputs = inputs.choosing(game=CHARACTER.game_id)
    assert not edits.scenario_of(inputs).goals
    (account,) = edits.add_goal(inputs).library.accounts
    assert replace(account, goals=()) == Account(id=account.id, game=account.game, name="Main")
    assert [each.name for each in account.goals] == [""]


@pytest.mark.parametrize("game", [*games(), ""])
def test_every_game_starts_empty_and_then_gives_advice(game):
    savings = {"currency": 4_800} if game == "wuthering-waves" else {"pulls": 30}
    document = document_with(game=game, **savings)
    assert all_of_page(document)[0].startswith("You have 30 ")
    document = document.with_inputs("plan", edits.add_goal(document.inputs("plan"), True))
    assert f"on {document.scenario('plan').words.item} now" in all_of_page(document)[0]


def test_unnamed_goals_are_told_apart_and_renamed_apart():
    inputs = document_with(game=CHARACTER.game_id, pulls=30).inputs("plan")
    inputs = edits.add_goal(edits.add_goal(inputs, True), True)
    scenario = edits.scenario_of(inputs)
    assert [plain_name(scenario, n) for n in (0, 3)] == ["the first character", "the second weapon"]
    account = rename(add_later_copies(scenario.account, 3), 0, "Ann")
    assert [goal.name for goal in account.goals] == ["Ann", "Ann's weapon", "", "", ""]


@pytest.mark.parametrize("game", games())
def test_a_games_plan_facts_name_its_banners(game):
    facts, banners = plan_facts(game), {b.id.partition("/")[2]: b for b in games()[game]}
    assert facts.not_counted.keys() <= banners.keys()
    for character, weapon in facts.weapons.items():
        assert banners[character].price == presets()[f"{game}/{weapon}"].price


def test_a_new_income_leaves_what_the_old_one_earned():
    income = Income(per_day=160)
    inputs = document_with(goal("A"), counted_on=day(-7), income=income).inputs("plan")
    for after in (
        edits.setting(inputs, {"income.per_day": 0.0}),
        edits.setting(inputs, {"income.pass_per_day": 90.0}),
        edits.use_dates(inputs, False),
    ):
        assert edits.scenario_of(after).pulls_on(TODAY) == 7


def test_pity_and_the_plan_have_the_same_pulls_a_week_after_counting():
    income = Income(pulls_per_day=2)
    document = document_with(goal("A"), pulls=120, counted_on=day(-7), income=income)
    assert document.scenario("pity").pursuit.pulls == document.scenario("plan").pulls_at(0) == 134


def test_a_character_that_is_won_is_no_longer_asked_about_on_pity():
    document = document_with(goal("A"), goal("B"), pulls=50)
    pulled = Pulled(banner=CHARACTER.id, goal=goal("A").id, count=12, hits=(ReportedHit(pity=9),))
    library = checked_in(document.library, CheckIn(account="mine", pulled=(pulled,)), TODAY)
    document = replace(document, library=library)
    pursuit = document.scenario("pity").pursuit
    assert [(each.goal.name, each.pity_state.pity) for each in pursuit.targets] == [("B", 3)]
    assert pursuit.pulls == 38


def test_savings_beyond_a_plans_limit_are_refused_only_by_its_solve():
    document = document_with(goal("A"), pulls=5_000)
    with pytest.raises(InputError, match="A plan can have 3,000") as caught:
        solve(document.scenario("plan"))
    assert caught.value.field == "pulls"
    assert document.scenario("pity").pursuit.pulls == 5_000


def test_only_removing_a_goal_that_is_over_ends_its_banner():
    wanted = goal("A", SPARK, date=day(1)), goal("B", SPARK, date=day(9))
    library, rule = document_with(*wanted, game=SPARK.game_id).library, SPARK.models[0].rule
    account = library.accounts[0].with_pity_state(SPARK, rule, PityState(banner_pulls=150))
    left = (goals.remove_goal(library, account, 0, today) for today in (day(1), day(2)))
    assert [each.pity_state_on(SPARK, rule).banner_pulls for each in left] == [150, 0]


@pytest.mark.parametrize(
    ("odd", "text", "ahead"),
    [
        (goal("B", wanted=0, lower_copies=2), "only for the featured 5★", (1,)),
        (goal("B", wanted=8), "up to 7 copies", (1,)),
        (replace(goal("B"), banner="deleted"), "its banner is gone", (1,)),
        (goal("B", owned=2, wanted=1), "You got it", (1,)),
        (goal("B", lower_copies=2), "counted only on Pity", (0, 1)),
        (goal("", model="no such model"), "Only if you got the character", (0, 1)),
    ],
)
def test_a_goal_that_a_plan_cannot_take_whole_says_so(odd, text, ahead):
    document = document_with(odd, goal("A", WEAPON, needs_previous=True), pulls=200)
    assert document.scenario("plan").ahead == ahead
    assert text in texts_of(document)
    assert "Banner" in texts_of(document, f"goal {odd.id}")


def test_a_shared_plan_holds_nothing_that_its_answer_does_not_use():
    amounts = Payment(date=day(-3), amount=160), Payment(date=day(400), amount=987_654)
    income = Income(per_day=60, pass_per_day=4321, pass_until=day(-9), payments=amounts)
    wanted = goal("Secret 1", WEAPON, met=True), goal("A", date=day(9), income=2345)
    document = document_with(
        *wanted, goal("Secret 2", wanted=9), pulls=40, counted_on=day(-9), income=income
    )
    other = Account(id="other", game="arknights", name="Secret too", pulls=987_654)
    account = document.library.accounts[0]
    account = account.with_pity_state(WEAPON, WEAPON.models[0].rule, PityState(pity=7))
    document = replace(document, library=document.library.with_entries(account, other))
    shared = document.shared("plan")
    assert all_of_page(shared) == all_of_page(document)
    assert shared.library.banners == (CHARACTER,)
    text = msgspec.json.encode(shared).decode()
    planted = "Secret", "987654", "4321", "2345", "weapon", str(day(-9)), str(day(-3))
    assert not [each for each in planted if each in text]


def test_a_shared_example_is_the_same_example():
    document = Document(day=TODAY)
    assert all_of_page(shared := document.shared("plan")) == all_of_page(document)
    assert not shared.library.accounts


@pytest.mark.parametrize("seed", range(60))
def test_any_shared_plan_has_the_same_page(seed):
    dice, wanted, when = random.Random(seed), [], -6
    banners = dice.choice(((CHARACTER, WEAPON), (SPARK,)))
    for number in range(dice.randrange(6)):
        shares = {"met": 0.25, "must": 0.2, "needs_previous": 0.7, "same_banner": 0.7}
        fields = {field: dice.random() < share for field, share in shares.items()}
        fields |= {"wanted": dice.choice((1, 1, 2, 9)), "income": dice.choice((0, 5))}
        when += dice.randrange(9)
        wanted.append(goal(f"G{number}", banners[number % len(banners)], date=day(when), **fields))
    income = Income(per_day=dice.choice((0, 60, 60.7)), pulls_per_day=dice.choice((0, 0, 0.17)))
    document = document_with(
        *wanted,
        game=banners[0].game_id,
        pulls=20,
        counted_on=day(dice.choice((-11, 0, 2))),
        income=replace(
            income,
            payments=(
                Payment(
                    date=day(dice.randrange(-5, 30)),
                    amount=3,
                    kind="pulls",
                    repeat=dice.choice(("once", "weekly")),
                ),
            ),
        ),
        by_date=dice.random() < 0.7,
    )
    (account,) = document.library.accounts
    for banner in banners:
        state = PityState(banner_pulls=190) if banner == SPARK else PityState(pity=60)
        account = account.with_pity_state(banner, banner.models[0].rule, state)
    document = replace(document, library=document.library.with_entries(account))
    assert all_of_page(document.shared("plan")) == all_of_page(document)


def test_a_weapon_and_later_copies_take_their_characters_new_name():
    account = plan_of(9, (CHARACTER, (60,), 0, {"name": "Furina"})).account
    account = goals.add_goal(account, goals.new_goal(account, WEAPON), TODAY)
    account = goals.add_later_copies(account, 1)
    renamed = goals.rename(account, 0, "Nahida")
    assert [each.name for each in renamed.goals] == ["Nahida", "Nahida's weapon", "Nahida"]
    own = goals.rename(goals.rename(account, 1, "Splendor"), 0, "Nahida")
    assert own.goals[1].name == "Splendor"


def links(account):
    return [(each.name, each.needs_previous, each.date) for each in account.goals]


def test_a_row_that_is_switched_to_a_weapon_waits_for_the_character_above():
    account = plan_of(9, (CHARACTER, (60,), 0, {"name": "Furina"}), by_date=True).account
    account = goals.add_goal(account, goals.new_goal(account, CHARACTER), TODAY)
    switched = goals.change_banner(account, 1, TODAY, WEAPON)
    assert links(switched)[1] == ("Furina's weapon", True, None)
    assert not goals.change_banner(switched, 1, TODAY, CHARACTER).goals[1].needs_previous
    assert not goals.change_banner(account, 0, TODAY, WEAPON).goals[0].needs_previous
    day = TODAY + datetime.timedelta(5)
    typed = replace(account.goals[1], name="Splendor", date=day)
    account = replace(account, goals=(account.goals[0], typed))
    assert links(goals.change_banner(account, 1, TODAY, WEAPON))[1] == ("Splendor", True, day)


@pytest.mark.parametrize(
    ("name", "beside", "place"), [("", [], 1), ("Banner 2's weapon", [], 2), ("Bow", ["2"], 2)]
)
def test_a_weapon_that_is_added_alone_goes_to_its_character(name, beside, place):
    account = plan_of(9, (CHARACTER, (60,), 0), (CHARACTER, (60,), 40)).account
    weapon = replace(goals.new_goal(account, WEAPON), name=name)
    added = goals.add_goal(account, weapon, TODAY, beside).goals[place]
    assert (added.id, added.needs_previous, added.income) == (weapon.id, True, 0)


@pytest.mark.parametrize("index", [0, 1])
def test_a_weapon_moves_with_its_character_and_the_calendar_stays(index):
    linked = {"needs_previous": True}
    rows = (CHARACTER, (60,), 0), (WEAPON, (40,), 0, linked), (CHARACTER, (60,), 40)
    account = plan_of(9, *rows, (WEAPON, (40,), 0, linked), (CHARACTER, (60,), 70)).account
    moved = goals.swap_with_next(account, index)
    assert [each.id for each in moved.goals] == [account.goals[n].id for n in (2, 3, 0, 1, 4)]
    last = goals.swap_with_next(moved, 2 + index).goals
    assert [each.needs_previous for each in last] == [False, True, False, False, True]
    assert [each.income for each in last] == [0, 0, 40, 70, 0]
    assert goals.swap_with_next(moved, index) == account


def test_dates_stay_in_order_when_a_linked_goal_has_its_own():
    soon, later = (TODAY + datetime.timedelta(days) for days in (5, 30))
    weapon = WEAPON, (40,), 0, {"needs_previous": True, "date": soon}
    rows = (CHARACTER, (60,), 0), weapon, (CHARACTER, (60,), 0, {"date": later})
    moved = goals.swap_with_next(plan_of(9, *rows, by_date=True).account, 0)
    assert [each[1:] for each in links(moved)] == [(False, None), (False, soon), (True, later)]
