import pytest

from lvbgui.engine.knapsack import KnapsackItem
from lvbgui.views.knapsack.items import ITEMS

CAMP = (KnapsackItem(1200, 30, "big tent"), KnapsackItem(4, 10, "stove"))


@pytest.mark.parametrize(
    "text",
    [
        "big tent 1200 30\nstove 4 10",
        "big tent 1,200 30\r\n\r\nstove  4  10\r\n",
        "big tent,1200,30\nstove,4,10\n,,",
        "big tent, 1,200, 30\nstove, 4, 10",
        '"big tent";1.200;30\n"stove";4;10',
        "Name\tSize\tValue\nbig tent\t1 200\t30\nstove\t4\t10\t",
        "name,value,weight\nbig tent,30,1200\nstove,10,4",
        ITEMS.show(CAMP),
    ],
)
def test_items_as_people_type_them(text):
    assert ITEMS.parse(text) == CAMP


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "1 to 100 items"),
        ("1 1\n" * 101, "There are 101"),
        ("4 10\ntent", "Line 2: Give a size and a value"),
        ("tent\n4 10", "Line 1: Give a size and a value"),
        ("1,200,30", "several ways"),
        ("1 200 30", "several ways"),
        ("tent 1.5 3", "Line 1: Enter a whole number"),
        ("tent 0 3", "Line 1: A size must be from 1"),
    ],
)
def test_unclear_items_are_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        ITEMS.parse(text)


def test_the_lesson(user):
    user.open_tab("Knapsack")
    assert "2,335" in user.answer
    assert user.figures["calls without a cache"] == "974,452"
    assert user.figures["calls with a cache"] == "13,030"
    user.drag("Calls", 20, 60, 100)
    assert "11,654" in user.answer
    assert "1,267,088,373,930,662,767,137,351,839,955" in user.hover("Calls", 99.7, 10)
    user.click("Draw other random items")
    assert "11,654" not in user.answer


def test_own_items_and_capacity(user):
    user.open_tab("Knapsack")
    user.type("Items", "tent 5 10\nstove 4 40\nlamp 6 30\nmap 3 50")
    user.type("Capacity", 10)
    assert user.answer == "The best value is 90, from 2 of 4 items"
    assert user.numbers("Packing")["Packed"] == ["No", "Yes", "No", "Yes"]
    assert user.hover("Packing", 2, 20).startswith("stove: packed")


@pytest.mark.parametrize(
    "text", ["value,mass\n30,12", "Item,Gold,Weight\ntent,30,12", "Size Gold\n12 30"]
)
def test_one_known_heading_tells_the_columns(text):
    assert [(item.size, item.value) for item in ITEMS.parse(text)] == [(12, 30)]


def test_a_first_line_without_numbers_is_not_dropped():
    with pytest.raises(ValueError, match="Line 1"):
        ITEMS.parse("sleeping bag\ntent 12 30")
