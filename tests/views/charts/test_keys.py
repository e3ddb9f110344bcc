"""Charts, worked by keyboard alone."""

import pytest


def reading(chart):
    return chart.key_cursor()[1]


def choose(user, chart, name):
    for _ in chart.drawing.grips:
        if reading(chart).startswith(f"{name}\n"):
            return
        user.press("Space")
    raise AssertionError(f"Space never chooses {name}")


@pytest.fixture
def plan(user):
    user.open_tab("Golf")
    return user.tab_to(user.chart("Plan"))


@pytest.fixture
def hole(user):
    user.open_tab("Holes")
    return user.tab_to(user.chart("Hole"))


def test_arrows_read_out_a_heatmap_and_enter_stands_there(user, plan):
    user.press("Shift+Right", *["Right"] * 5, "Down", "Down")
    assert reading(plan) == plan.reading(16, -2)
    assert "Enter chooses" in plan.accessibleDescription()
    assert user.field("Next hole").text() == "1"
    user.press("Return")
    assert user.field("Next hole").text() == "16"
    assert user.figures["expected points"] == "−0.728"


@pytest.mark.parametrize("key", ["Left", "Right", "Up", "Down"])
def test_the_cursor_stays_on_cells_that_are_drawn(user, plan, key):
    user.press("Shift+Right", "Shift+Up", *[f"Shift+{key}"] * 6)
    assert reading(plan)
    assert plan.area.intersects(plan.key_cursor()[0])


def test_the_cursor_shows_until_tab_moves_on(user, plan):
    focused = plan.grab().toImage()
    user.press("Right")
    assert plan.grab().toImage() != focused
    user.press("Left")
    assert plan.grab().toImage() == focused
    user.press("Tab")
    assert not plan.hasFocus()
    assert plan.grab().toImage() != focused


def test_arrows_move_a_marker_and_space_reads_along(user):
    chart = user.tab_to(user.chart("Chances"))
    user.press("Shift+Right", "Right", "Right", "Left")
    assert user.answer.endswith("within 66 tries")
    user.press("Space", "Right")
    assert "67" in reading(chart)
    assert user.answer.endswith("within 66 tries")


def test_no_quick_press_is_lost_and_a_move_undoes_as_one(user, hole):
    before = user.controller.scenario.sketch
    choose(user, hole, "Pond")
    user.press("Shift+Left", "Left", "Left", "Down")
    was, now = before.features[0].centre, user.controller.scenario.sketch.features[0].centre
    assert (now.to_green, now.right) == (was.to_green + 12, was.right + 1)
    user.menu("Edit", "Undo")
    assert user.controller.scenario.sketch == before


def test_one_press_takes_the_ball_off_the_tee(user, hole):
    assert reading(hole).startswith("The ball")
    user.press("Right")
    assert user.controller.scenario.situation.ball.to_green == 342


def test_everything_on_the_picture_moves_at_one_press(user, hole):
    user.choose("Bends", "Dogleg right")
    user.click("+ Pond")
    user.tab_to(hole)
    names = [grip.name for grip in hole.drawing.grips]
    assert {"The aim", "The flag", "Pond 2", "Pond 2's size", "The dogleg's corner"} <= {*names}
    for name in names:
        before = user.controller.scenario
        choose(user, hole, name)
        user.press("Right" if "behind" in name else "Up")
        assert user.controller.scenario != before, name


def test_arrows_read_out_a_map_of_the_hole(user, hole):
    strokes = user.tab_to(user.chart("Strokes"))
    user.press(*["Shift+Right"] * 21)
    assert reading(strokes) == strokes.reading(210, 0)
    assert "strokes to hole out" in reading(strokes)
