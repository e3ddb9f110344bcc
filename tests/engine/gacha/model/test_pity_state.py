import pytest

from lvbgui.engine.gacha.model.pity_state import NEW_PLAYER, PityState, start_of
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import games
from tests.support.banner_goals import preset

CHARACTER = preset("Genshin Impact", "Character event")
SINGLE, DUAL, LIMITED, COLLAB, *_ = games()["arknights"]
OPERATOR = preset("Arknights: Endfield", "Operator")


def start(banner, model=0, **pity_state):
    return start_of(banner, banner.models[model].rule, PityState(**pity_state))


@pytest.mark.parametrize(
    ("model", "situation", "recent", "expected"),
    [
        (0, "", NEW_PLAYER, "c1"),
        (0, "", "WW", "c0"),
        (0, "", "LWW", "c1"),
        (0, "guaranteed", "LWW", "c1 sure"),
        (0, "", "LLL", "c3"),
        (0, "guaranteed", "LLL", "c3 sure"),
        (0, "", "WLL", "c1"),
        (3, "", NEW_PLAYER, "c0"),
        (3, "", "WLL", "c0"),
        (3, "", "LLW", "c2"),
        (4, "guaranteed", "LLL", "open1"),
    ],
)
def test_each_model_derives_its_own_counter(model, situation, recent, expected):
    assert start(CHARACTER, model, situation=situation, recent=recent).states == ((expected, 1),)


def test_not_sure_is_the_long_run_mix_which_wins_55_percent():
    wins = {state.name: state.edges[0].chance for state in CHARACTER.models[0].rule.states}
    assert sum(wins[name] * share for name, share in start(CHARACTER).states) == pytest.approx(0.55)


@pytest.mark.parametrize(
    ("banner", "pity_state", "field"),
    [
        (CHARACTER, {"pity": 90}, "pity"),
        (CHARACTER, {"situation": "guaranteed", "recent": "W"}, "recent"),
        (CHARACTER, {"situation": "guaranteed", "recent": NEW_PLAYER}, "recent"),
        (CHARACTER, {"situation": "fate-point"}, "situation"),
        (preset("Genshin Impact", "Weapon event"), {"pity": 80}, "pity"),
        (SINGLE, {"pity": 5, "streak": 160}, "streak"),
        (DUAL, {"situation": "both", "banner_pulls": 300}, "banner_pulls"),
        (DUAL, {"pity": 5, "banner_pulls": 160}, "banner_pulls"),
        (LIMITED, {"pity": 31, "banner_pulls": 30}, "banner_pulls"),
        (COLLAB, {"banner_pulls": 120}, "banner_pulls"),
        (OPERATOR, {"situation": "used-up"}, "banner_pulls"),
    ],
)
def test_an_impossible_position_names_its_field(banner, pity_state, field):
    with pytest.raises(InputError) as refusal:
        start(banner, **pity_state)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("banner", "pity_state"),
    [
        (preset("Genshin Impact", "Weapon event"), {"pity": 79}),
        (preset("Wuthering Waves", "Weapon"), {"pity": 79}),
        (SINGLE, {"pity": 52}),
        (SINGLE, {"pity": 20, "streak": 160}),
        (SINGLE, {"pity": 3, "streak": 900, "situation": "used-up"}),
        (DUAL, {"situation": "both", "banner_pulls": 301}),
        (LIMITED, {"pity": 30, "banner_pulls": 30}),
        (OPERATOR, {"pity": 79}),
        (OPERATOR, {"pity": 10, "situation": "used-up", "banner_pulls": 5000}),
        (preset("Fate/Grand Order", "Rate-up"), {"banner_pulls": 329}),
        (preset("Uma Musume", "Rate-up"), {"banner_pulls": 450}),
    ],
)
def test_a_possible_position_is_accepted(banner, pity_state):
    assert start(banner, **pity_state).pity == pity_state.get("pity", 0)
