"""The bar above the gacha tabs, and the goals that the tabs share."""

from msgspec.structs import replace

from tests.support.form_user import FormUser


def test_the_bar_has_the_one_figure_for_todays_pulls():
    pity = FormUser("pity")
    pity.click("Genshin Impact")
    pity.type("Pulls", 120)
    pity.type("Primogems", 3300)
    assert pity.answer.endswith("within 140 pulls")
    assert FormUser("plan", pity.library).answer.startswith("You have 140 pulls")
    for key in "pity", "plan", "history":
        assert "140 pulls in all" in FormUser(key, pity.library).texts


def test_pity_moves_on_to_the_next_goal_and_says_when_none_is_left():
    tab = FormUser("pity")
    tab.click("Genshin Impact")
    tab.type("Goal 1", "Furina")
    tab.click("+ Add a goal")
    tab.type("Goal 2", "Her sword")
    tab.click("Keep in my goals")
    first, second = tab.account.goals

    won = replace(first, owned=1)
    tab.inputs = tab.inputs.keeping(replace(tab.account, goals=(won, second)))
    assert tab.shown("Goal 1") == "Her sword"
    assert not any("what-if" in text for text in tab.texts)
    tab.inputs = tab.inputs.keeping(replace(tab.account, goals=(won, replace(second, owned=1))))
    assert "You have no goal left, so this is a what-if" in tab.texts
