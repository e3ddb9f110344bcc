import datetime
import re

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCalendarWidget, QLabel, QLineEdit

from lvbgui.changes import put
from lvbgui.engine.gacha.plan.report import solve
from lvbgui.engine.gacha.plan.translation import problem_of
from lvbgui.presets.banners import presets
from lvbgui.presets.plans import weapon_for
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.gacha.plan.presenter import present
from tests.support.banner_goals import preset
from tests.support.form_user import FormUser
from tests.support.plans import CHARACTER, WEAPON, plan_of

SPARK = preset("Blue Archive", "Recruitment points")
MUST = {"must": True}


def day(number):
    return datetime.date.today() + datetime.timedelta(number)


@pytest.fixture
def planner(start_on):
    return start_on("plan")


@pytest.fixture
def form():
    return FormUser("plan", today=day(0))


@pytest.fixture
def owner(user, form):
    """Has the example as an account of their own. With no must-have, each edit is soon solved."""
    user.give(put(form.scenario.account, {"goals.2.must": False}), game="genshin-impact")
    user.open_tab("Pull plan")
    return user


def adopt_example(form):
    form.inputs = form.inputs.keeping(form.scenario.account).choosing(game="genshin-impact")


def goals(user):
    return user.controller.scenario.goals


def totals(form):
    return [goal.pulls for goal in problem_of(form.scenario).goals]


def count_savings(user, on):
    user.click("Edit pity")
    user.type("Counted on", on)
    user.click("Back")


def test_it_opens_on_the_worked_example_of_the_manual(planner):
    assert planner.answer == "Spend up to 135 pulls on New character now, for a chance of 90.1%"
    assert planner.field("Confidence", QLineEdit).text().startswith("99")
    assert planner.figures["My favourite, your must-have"] == "99.0%"
    assert "certain would cut New character from 90.1% to 72.6%" in planner.page.advice
    planner.type("Confidence", 100)
    assert planner.answer == "Spend up to 108 pulls on New character now, for a chance of 72.6%"
    advice = planner.numbers("Goals")["What to do"]
    assert advice == [
        "Pull, but keep 82 pulls",
        "Only if you got New character. Pull, but keep 82 pulls",
        "Pull until you have it",
        "Only if you got My favourite. Pull until you have it",
    ]
    assert set(advice) <= set(planner.texts)
    assert planner.figures["My favourite, your must-have"] == "100%"
    assert planner.field("Chance of goal 3").accessibleDescription() == "100%"
    assert "lifts My favourite from 82.4% to 100%" in planner.page.advice
    assert not any("worth" in text.lower() for text in planner.texts)


def test_goals_are_added_named_moved_and_removed_and_undone(owner):
    owner.click("+ Add a character and weapon")
    assert [each.needs_previous for each in goals(owner)[4:]] == [False, True]
    assert goals(owner)[5].banner == WEAPON.id
    assert owner.field("Name of goal 5").hasFocus()
    owner.type("Name of goal 5", "<b>Later</b>")
    assert "Only if you got <b>Later</b>" in owner.numbers("Goals")["What to do"][5]
    owner.click("Remove goal 3")
    assert (goals(owner)[2].needs_previous, goals(owner)[2].date) == (False, day(63))
    owner.click("Edit goal 3")
    owner.click("Move down")
    assert goals(owner)[2].name == "<b>Later</b>"
    owner.menu("Edit", "Undo")
    assert goals(owner)[3].name == "<b>Later</b>"


def test_a_row_grows_with_its_advice(user):
    account = plan_of(300, (CHARACTER, (60,), 0), (CHARACTER, (60,), 0)).account
    user.give(account, game="genshin-impact")
    user.open_tab("Pull plan")
    user.click("Edit goal 2")
    user.choose("Banner of goal 2", "Weapon event")
    labels = [each for each in user.controller.form.sheet.findChildren(QLabel) if each.isVisible()]
    assert all(each.height() >= each.heightForWidth(each.width()) for each in labels)


def test_c0_then_the_weapon_then_c2(form):
    form.click("+ Then more of My favourite")
    form.choose("Copies for goal 5", "C2")
    assert form.numbers("Goals")["Goal"][4] == "My favourite C2"
    assert form.report.problem.goals[4].same_banner


def test_a_must_have_that_is_out_of_reach_says_what_it_lacks(form):
    form.choose("Copies for goal 3", "C3")
    assert re.fullmatch(r"Skip New character. Save until .* on My favourite C3, .*%", form.answer)
    short = form.report.shortfall.for_confidence
    scenario = form.scenario
    lacking = short * 160 - scenario.account.held_on(scenario.days[2])["currency"] % 160
    assert f"It would take {short} more pulls ({lacking:,} Primogems)" in form.page.advice
    form.type("Pulls", 160 + short)
    assert form.numbers("Goals")["Chance if you do"][2] >= 0.99
    assert "It would take" not in form.page.advice


def test_income_by_day_or_by_goal(form):
    form.click("Monthly pass")
    form.type("Primogems a day", "80.5")
    form.type("Pulls a day", "0.2")
    assert totals(form)[2] == 160 + 12 + (4800 + 5071) // 160
    form.click("Weekly, monthly")
    form.click("+ Add an amount")
    form.type("Amount 1", 10)
    form.choose("Kind of amount 1", "Pulls")
    form.click("Back")
    by_day = totals(form)
    assert by_day[2] == 243
    form.choose("Count it", "Pulls before each goal")
    form.type("Income before goal 3", 55)
    assert totals(form) == [190, 190, 245, 245]
    form.choose("Count it", "By day")
    assert totals(form) == by_day


def test_new_savings_are_dated_so_that_income_counts_once(form):
    adopt_example(form)
    count_savings(form, day(-16))
    assert totals(form)[0] == 190 + 25
    form.type("Pulls", 165)
    assert form.shown("Primogems") == "8,800"
    assert (form.library.accounts[0].counted_on, totals(form)[0]) == (day(0), 220)


def test_pulls_on_a_banner_that_ended_yesterday_are_checked_in_as_one_step(owner):
    count_savings(owner, day(-2))
    owner.type("Date of goal 1", day(-1))
    before = owner.library
    owner.click("Check in")
    owner.type("Pulls made", 50)
    owner.click("+ I got")
    owner.type("Pity of 5★ 1", 70)
    owner.type("Pulls now", 114)
    owner.choose("New character's weapon", "Try again later")
    owner.click("Update my account")
    assert [each.met for each in goals(owner)] == [True, False, False, False]
    assert owner.library.accounts[0].pulls == 114
    owner.menu("Edit", "Undo Check in")
    assert owner.library == before


def test_a_weapon_is_set_aside_once_its_character_is_missed(form):
    form.type("Date of goal 2", day(10))
    form.type("Date of goal 1", day(-1))
    assert "Set aside: you did not get New character" in form.texts
    assert form.answer.startswith("Check in")
    assert sum(text.startswith("Set aside") for text in form.texts) == 2
    form.click("Edit goal 1")
    form.click("I have got it")
    assert form.numbers("Goals")["Goal"][0] == "New character's weapon"


def paste(user, field, text):
    QApplication.clipboard().setText(text)
    user.tab_to(user.field(field))
    user.press("Ctrl+V")


def test_rows_of_goals_are_pasted_as_one_step(owner):
    before = goals(owner)
    rows = [
        f"Skirk\tC1\t{day(20)}\tmust-have",
        "Escoffier\tWant\tc0\t",
        f"Her polearm\tR1\t{day(30)}\tNice to have",
    ]
    paste(owner, "Name of goal 3", "\r\n".join(rows) + "\r\n")
    assert goals(owner)[:2] == before[:2]
    assert [
        (each.name, each.banner, each.needed, each.date, each.must, each.needs_previous)
        for each in goals(owner)[2:]
    ] == [
        ("Skirk", before[0].banner, 2, day(20), True, False),
        ("Escoffier", before[0].banner, 1, None, False, False),
        ("Her polearm", before[1].banner, 1, day(30), False, True),
    ]
    owner.menu("Edit", "Undo")
    assert goals(owner) == before
    paste(owner, "Date of goal 1", f"{day(1)}\n\n{day(2)}")
    assert [each.date for each in goals(owner)] == [day(1), None, day(2), None]


@pytest.mark.parametrize(
    ("text", "message"),
    [("Skirk\tC1\nMavuika\tsoon", "Row 2: “soon” is not a date"), ("Skirk\n" * 13, "12 goals")],
)
def test_a_paste_that_cannot_be_read_changes_nothing(planner, text, message):
    before = goals(planner)
    paste(planner, "Name of goal 1", text)
    assert message in planner.error
    assert goals(planner) == before


def test_refunds_are_the_accounts_and_say_what_they_add(form):
    adopt_example(form)
    form.choose("Refunds", "Half of 4★s maxed")
    assert form.library.accounts[0].maxed == 0.5
    assert "pulls and their refunds on New character now" in form.answer
    chances = form.numbers("Compare")
    assert chances["This advice"][0] > chances["Without refunds"][0] + 0.01
    assert form.numbers("Goals")["Chance if you do"] == chances["This advice"]
    assert "count refunds at their average, 10 pulls in 100" in form.page.note


def test_free_pulls_for_the_next_banner_are_said_not_to_count():
    operator = presets()["arknights-endfield/operator"]
    assert "ten free pulls" in present(solve(plan_of(50, (operator, (60,), 0)))).note


@pytest.mark.parametrize(
    ("character", "weapon"),
    [
        ("honkai-star-rail/character-event", "honkai-star-rail/light-cone-event"),
        ("honkai-star-rail/collaboration-character", "honkai-star-rail/collaboration-light-cone"),
        ("honkai-star-rail/collaboration-light-cone", None),
        ("zenless-zone-zero/agent-rerun", "zenless-zone-zero/w-engine-rerun"),
        ("zenless-zone-zero/w-engine-rerun", None),
    ],
)
def test_a_character_comes_with_the_weapon_banner_that_runs_beside_it(character, weapon):
    assert weapon_for(presets()[character]) == presets().get(weapon)


def test_a_date_is_picked_from_a_calendar_or_typed_without_its_year(owner):
    owner.field("Date of goal 3", QLineEdit).actions()[0].trigger()
    calendar = QApplication.activePopupWidget()
    assert isinstance(calendar, QCalendarWidget)
    assert calendar.selectedDate() == QDate(day(63))
    QTest.keyClick(calendar.focusWidget(), Qt.Key.Key_Right)
    QTest.keyClick(calendar.focusWidget(), Qt.Key.Key_Return)
    owner.wait()
    assert goals(owner)[2].date == day(64)
    later = day(100) if (day(100).month, day(100).day) != (2, 29) else day(101)
    owner.type("Date of goal 3", f"{later:%d %b}")
    assert goals(owner)[2].date == later


def test_the_arrow_keys_move_between_rows(planner):
    planner.field("Name of goal 1").setFocus()
    QTest.keyClick(planner.field("Name of goal 1"), Qt.Key.Key_Down)
    assert planner.field("Name of goal 2").hasFocus()


def test_the_table_can_be_edited_while_the_plan_is_refused(planner):
    planner.type("Date of goal 3", day(9000))
    assert "A plan can have 3,000" in planner.error
    planner.restart()
    planner.open_tab("Pull plan")
    overlay, field = planner.controller.overlay, planner.field("Date of goal 3")
    assert overlay.isVisible()
    middle = field.mapTo(planner.window, field.rect().center())
    assert planner.window.childAt(middle) is field
    planner.type("Date of goal 3", day(63))
    assert planner.answer.startswith("Spend up to")


def test_an_own_plan_shows_beside_the_advice(form):
    form.click("Try your own plan")
    form.type("New character: Cap", 60)
    assert "Your own plan gives" in form.page.note
    chances = form.numbers("Compare")
    assert chances["Your plan"][0] < chances["This advice"][0] < chances["In order"][0]


def test_a_bad_entry_is_explained_beside_its_field(planner):
    for field, text, message, good in (
        ("Pulls", "3,950", "4,078 pulls", 160),
        ("Date of goal 2", "2001-13-01", "Enter a date", ""),
        ("Date of goal 2", day(70), "or later", ""),
    ):
        planner.type(field, text)
        assert message in planner.error
        planner.type(field, good)


@pytest.mark.parametrize("banner", presets().values(), ids=lambda banner: banner.id)
def test_every_view_of_every_banner_has_numbers(banner):
    wanted = (banner, (40, 20), 0), (banner, (100,), 0, MUST | {"date": day(9)})
    page = present(solve(plan_of(60, *wanted, today=day(0), by_date=True, confidence=0.5)))
    views = [view for pane in page.panes for view in pane]
    assert len({view.name for view in views}) == len(views)
    assert {view.name for view in views} >= {"Goals", "Savings", "Left over", "Copies"}
    assert all(numbers_of(view.chart()).length for view in views)


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        (plan_of(0, (CHARACTER, (40,), 0)), "You have too little to pull with"),
        (plan_of(90, (SPARK, (1,), 0), saved_worth=5), "Skip every goal, and save your pulls"),
        (
            plan_of(400, (CHARACTER, (40, 40), 0)),
            "Spend up to 360 pulls on Banner 1 C1 now, to be certain",
        ),
        (
            plan_of(0, (SPARK, (40,), 5)),
            "Save for now, then spend up to 5 pulls on Banner 1, for a chance of 3.5%",
        ),
        (
            plan_of(40, (WEAPON, (10,), 0), (CHARACTER, (100,), 0)),
            "Skip Banner 1. Spend up to 40 pulls on Banner 2 now, for a chance of 12.9%",
        ),
        (
            plan_of(330, (SPARK, (60,), 0), (SPARK, (100,), 0, MUST)),
            "Spend up to 130 pulls on Banner 1 now, for a chance of 59.9%",
        ),
    ],
)
def test_the_headline(scenario, sentence):
    assert present(solve(scenario)).answer == sentence


def test_long_names_widen_nothing_and_the_chart_makes_room_for_them(owner):
    width, chart = owner.controller.results.width(), owner.chart("Compare")
    for goal in range(1, 5):
        owner.type(f"Name of goal {goal}", "W" * 59 + str(goal))
    assert owner.controller.results.width() <= width
    assert chart.height() >= chart.least_height > 4 * 50


def test_bars_that_would_be_alike_give_way():
    assert len(present(solve(plan_of(100, (CHARACTER, (60,), 0)))).panes) == 1
    page = present(solve(plan_of(900, (CHARACTER, (60, 40), 0), (CHARACTER, (60,), 0))))
    assert [view.name for view in page.panes[-1]] == ["Copies"]
    assert [bars.name for bars in page.panes[1][-1].chart().series] == ["This advice"]
    assert [each.heading for each in page.panes[-1][0].chart().columns[1:]] == ["This advice"]


def test_savings_are_charted_only_once_they_grow(form):
    form.choose("Game", "Genshin Impact")
    assert form.views == ["Goals"]
    form.click("Assume 160 Primogems a day")
    assert form.views == ["Goals", "Savings"]


def test_a_remote_chance_of_everything_is_no_figure():
    report = solve(plan_of(10, *[(CHARACTER, (60,), 0)] * 3))
    assert 0 < report.outcome.everything < 1e-4
    assert "that you get everything" not in [each.label for each in present(report).figures]


def test_the_form_gives_only_the_pity_that_the_bar_lacks(form):
    def pools():
        return [banner for banner in (CHARACTER, WEAPON) if f"{banner.name}:" in str(form.texts)]

    assert pools() == [CHARACTER, WEAPON]
    adopt_example(form)
    assert pools() == [WEAPON]
