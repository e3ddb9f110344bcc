import pytest

from lvbgui.engine.gacha.pity_state import NEW_PLAYER, PityState, start_of
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import games, preset

CHARACTER = preset("Genshin Impact", "Character event")
SINGLE, DUAL, LIMITED, COLLAB, _ = games()["Arknights"]
OPERATOR = preset("Arknights: Endfield", "Operator")


def start(banner, model=0, **standing):
    return start_of(banner, banner.models[model].rule, PityState(**standing))


@pytest.mark.parametrize(
    ("model", "state", "recent", "expected"),
    [
        (0, "", NEW_PLAYER, "c1"),
        (0, "", "WW", "c0"),
        (0, "", "LWW", "c1"),
        (0, "Guaranteed", "LWW", "c1 sure"),
        (0, "", "LLL", "c3"),
        (0, "Guaranteed", "LLL", "c3 sure"),
        (0, "", "WLL", "c1"),
        (3, "", NEW_PLAYER, "c0"),
        (3, "", "WLL", "c0"),
        (3, "", "LLW", "c2"),
        (4, "Guaranteed", "LLL", "open1"),
    ],
)
def test_each_model_derives_its_own_counter(model, state, recent, expected):
    assert start(CHARACTER, model, state=state, recent=recent).states == ((expected, 1),)


def test_not_sure_is_the_long_run_mix_which_wins_55_percent():
    wins = {state.name: state.edges[0].chance for state in CHARACTER.models[0].rule.states}
    assert sum(wins[name] * share for name, share in start(CHARACTER).states) == pytest.approx(0.55)


@pytest.mark.parametrize(
    ("banner", "standing", "field"),
    [
        (CHARACTER, {"pity": 90}, "pity"),
        (CHARACTER, {"state": "Guaranteed", "recent": "W"}, "recent"),
        (CHARACTER, {"state": "Guaranteed", "recent": NEW_PLAYER}, "recent"),
        (CHARACTER, {"state": "Fate Point"}, "state"),
        (preset("Genshin Impact", "Weapon event"), {"pity": 80}, "pity"),
        (SINGLE, {"pity": 5, "streak": 160}, "streak"),
        (DUAL, {"state": "Both", "banner_pulls": 300}, "banner_pulls"),
        (DUAL, {"pity": 5, "banner_pulls": 160}, "banner_pulls"),
        (LIMITED, {"pity": 31, "banner_pulls": 30}, "banner_pulls"),
        (COLLAB, {"banner_pulls": 120}, "banner_pulls"),
        (OPERATOR, {"state": "Used up"}, "banner_pulls"),
    ],
)
def test_an_impossible_position_names_its_field(banner, standing, field):
    with pytest.raises(InputError) as refusal:
        start(banner, **standing)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("banner", "standing"),
    [
        (preset("Genshin Impact", "Weapon event"), {"pity": 79}),
        (preset("Wuthering Waves", "Weapon"), {"pity": 79}),
        (SINGLE, {"pity": 52}),
        (SINGLE, {"pity": 20, "streak": 160}),
        (SINGLE, {"pity": 3, "streak": 900, "state": "Used up"}),
        (DUAL, {"state": "Both", "banner_pulls": 301}),
        (LIMITED, {"pity": 30, "banner_pulls": 30}),
        (OPERATOR, {"pity": 79}),
        (OPERATOR, {"pity": 10, "state": "Used up", "banner_pulls": 5000}),
        (preset("Fate/Grand Order", "Rate-up"), {"banner_pulls": 329}),
        (preset("Uma Musume", "Rate-up"), {"banner_pulls": 450}),
    ],
)
def test_a_possible_position_is_accepted(banner, standing):
    assert start(banner, **standing).pity == standing.get("pity", 0)
