import datetime

import pytest
from msgspec.structs import replace

from lvbgui.engine.plan.report import solve
from lvbgui.engine.plan.rules import Push, Reserve, ShortRule
from lvbgui.presets.banners import games
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.plan.presenter import present
from lvbgui.views.plan.wording import rule_sentences, today_text
from tests.support.banner_goals import preset
from tests.support.plans import CHARACTER, plan_of

SPARK = preset("Blue Archive", "Recruitment points")


@pytest.fixture
def planner(user):
    user.open_tab("Pull plan")
    return user


def names(user):
    return [target.name for target in user.controller.scenario.targets]


def test_it_opens_on_the_worked_example_of_the_manual(planner):
    assert planner.answer == "Pull on “Current banner”, but stop when 90 pulls are left"
    assert planner.numbers("Rules")["What to do"] == [
        "Pull, but keep 90 pulls back (on “Guaranteed”, keep 73).",
        "Pull until you have it.",
        "Pull until you have it.",
    ]
    chances = planner.numbers("Chances")
    assert chances["Best plan"] == pytest.approx([0.104, 0.980, 0.853], abs=5e-4)
    assert chances["In order"] == pytest.approx([0.761, 0.697, 0.691], abs=5e-4)
    assert planner.figures["expected worth; 141.6 in order"] == "153.3"
    assert "give up 7.6%" in planner.page.advice
    assert "keep 13 more pulls (2,080 Primogems) for it, outside this plan" in planner.page.advice


def test_equal_worths_say_that_pulling_in_order_is_best(planner):
    planner.choose("Priority of copy 1 on banner 1", "Must have")
    planner.type("Worth of copy 1 on banner 3", "100")
    assert planner.answer == "Pull on “Current banner” until you have it"
    assert "Pulling in order is already the best plan" in planner.page.advice


def test_banners_are_added_named_moved_and_removed_and_undone(planner):
    planner.click("+ Add a banner")
    planner.type("Name of banner 4", "<b>Later</b>")
    planner.click("Move banner 2 up")
    planner.click("Remove banner 3")
    assert names(planner) == ["My favourite", "Current banner", "<b>Later</b>"]
    assert planner.controller.report.pulls == (120, 160, 220)
    planner.menu("Edit", "Undo")
    assert names(planner)[2] == "The rerun"
    planner.restart()
    planner.open_tab("Pull plan")
    assert planner.answer == "Pull on “My favourite” until you have it"
    assert len(names(planner)) == 4


def test_income_by_date(planner):
    planner.choose("Income", "By date")
    planner.type("Primogems a day", 320)
    assert planner.controller.report.pulls == (120, 162, 204)
    planner.type("Date of banner 3", datetime.date.today())
    assert "or later" in planner.error
    planner.choose("Income", "Pulls before each")
    assert planner.controller.report.pulls == (120, 160, 220)


def test_an_own_plan_shows_beside_the_best(planner):
    planner.click("Try your own plan")
    planner.type("Current banner: Cap", 60)
    assert "Your own plan gives up" in planner.page.advice
    assert "With your own plan, for 99%" in planner.page.note
    chances = planner.numbers("Chances")
    assert chances["In order"][1] < chances["Your plan"][1] < chances["Best plan"][1]
    planner.type("Current banner: Cap", "")
    planner.type("Current banner: Reserve", 120)
    assert planner.figures["My favourite: your plan"] == "100%"


def test_the_map_reads_out_the_best_choice(planner):
    assert planner.hover("Banner 1, 50/50", 110, 30).startswith("Pull\n")
    assert planner.hover("Banner 1, 50/50", 40, 30).startswith("Stop\n")
    assert planner.numbers("Banner 1, 50/50")["Pull when holding"][50] == "91 to 120"


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("Pulls in hand", "2,950", "3,050 pulls"),
        ("Pulls since your last 5★", "90", "0 to 89"),
        ("Worth of copy 1 on banner 2", "-1", "from 0 to"),
        ("Name of banner 1", " ", "Give it a name"),
    ],
)
def test_a_bad_entry_is_explained_beside_its_field(planner, field, text, message):
    planner.type(field, text)
    assert message in planner.error


def test_a_plan_that_is_too_large_says_what_to_trim(planner):
    planner.click("+ Add a banner")
    for number in (1, 3):
        planner.choose(f"Kind of banner {number}", "Weapon event")
    planner.type("Pulls in hand", "3,000")
    for number, goal in enumerate(("R5", "C6", "R5", "C6"), 1):
        planner.choose(f"Goal on banner {number}", goal)
    planner.type("Pulls in hand", "2,000")
    assert "keep to one kind of banner" in planner.controller.overlay.message.text()


def test_every_game_gives_advice(planner):
    for game in (banners[0].game for banners in games().values()):
        planner.choose("Game", game)
        assert "“Current banner”" in planner.answer
        assert planner.page.caption.startswith(game)


@pytest.mark.parametrize(
    "banner", [b for each in games().values() for b in each], ids=lambda b: b.id
)
def test_every_view_of_every_banner_has_numbers(banner):
    scenario = plan_of(130, (banner, (40, 20), 0), (banner, (100,), 20), confidence=0.9)
    page = present(solve(scenario))
    views = [view for pane in page.panes for view in pane]
    assert len({view.name for view in views}) == len(views)
    assert all(numbers_of(view.chart()).length for view in views)


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        (plan_of(0, (CHARACTER, (40,), 0)), "You have too little to pull on “Banner 1”"),
        (
            plan_of(40, (CHARACTER, (10,), 0), (CHARACTER, (100,), 0)),
            "Skip “Banner 1”, and save your pulls",
        ),
        (plan_of(99, (CHARACTER, (40, 40), 0)), "Pull on “Banner 1” until you have C1"),
        (
            plan_of(210, (SPARK, (60,), 0), (SPARK, (100,), 190)),
            "Pull on “Banner 1” until you have it",
        ),
    ],
)
def test_the_sentence_for_today(scenario, sentence):
    assert today_text(solve(scenario)) == sentence


def test_a_rule_groups_its_copies_and_states_its_exception():
    target = plan_of(0, (CHARACTER, (1,) * 5, 0)).targets[0]
    reserves = [(0, "a", 0), (1, "a", 0), (2, "a", 150), (2, "b", 0), (2, "c", None)]
    rule = ShortRule(tuple(Reserve(*each) for each in reserves), Push(False, 20, 30))
    assert rule_sentences(target, rule) == (
        "C0 to C1: pull until you have C1. "
        "C2: pull, but keep 150 pulls back (on “b”, keep none; on “c”, stop). C3 to C4: skip. "
        "Exception: at pity 70 or more, go on to the next 5★, down to 30 pulls."
    )
    spark = replace(target, banner=SPARK, worths=(1,))
    assert rule_sentences(spark, ShortRule((), Push(True, 49, 0))) == (
        "Skip. Exception: within 49 pulls of the spark, "
        "go on if you can reach it with what you hold."
    )


def test_the_plan_follows_an_edited_rule(user):
    user.choose("Game", "My own rules")
    user.open_tab("Pull plan")
    user.choose("Game", "My own rules")
    user.open_tab("Pity")
    user.click("Edit these rules")
    user.type("Base chance", 5)
    user.open_tab("Pull plan")
    assert {target.rule.hazard.base for target in user.controller.scenario.targets} == {0.05}


def test_income_keeps_its_pace_by_date(user):
    user.open_tab("Pull plan")
    user.choose("Income", "By date")
    assert user.controller.report.pulls[-1] == 220


def test_new_rows_and_a_bad_entry_are_brought_into_view(user):
    user.open_tab("Pull plan")
    user.click("Try your own plan")
    cap = user.field("The rerun: Cap")
    assert not cap.visibleRegion().isEmpty()
    user.type("The rerun: Cap", "x")
    user.controller.form.verticalScrollBar().setValue(0)
    assert cap.visibleRegion().isEmpty()
    user.click("Show the field")
    assert not cap.visibleRegion().isEmpty()


def test_an_endless_name_does_not_widen_the_results(user):
    user.open_tab("Pull plan")
    width = user.controller.results.width()
    user.type("Name of banner 1", "W" * 60)
    assert user.controller.results.width() <= width
