"""The shipped banners behave as the reference rules do, whatever their states are called."""

import json

import msgspec
import pytest

from lvbgui.engine.gacha.model.banner import Price
from lvbgui.engine.gacha.model.pity_state import situations
from lvbgui.engine.gacha.model.recipe import follows_a_recipe
from lvbgui.engine.gacha.model.rule import odds
from lvbgui.engine.gacha.pity.report import solve
from lvbgui.presets.banners import games, read_game
from tests.support.banner_goals import chasing, goal, preset
from tests.support.paths import DATA, ROOT

REFERENCE = json.loads((DATA / "banner_rules.json").read_text("utf-8"))

MODELS = {
    ("Arknights", "Any 6★"): ["ak_any"],
    ("Arknights", "One rate-up"): ["ak_single"],
    ("Arknights", "Two rate-ups"): ["ak_dual"],
    ("Arknights", "Kernel"): ["ak_dual"],
    ("Arknights", "Collaboration"): ["ak_collab"],
    ("Genshin Impact", "Character event"): [
        "gi_cr_6_11",
        "gi_cr",
        "gi_cr_55",
        "gi_cr_streak",
        "gi_flat55",
    ],
    ("Genshin Impact", "Character, before 5.0"): ["hoyo_5050"],
    ("Genshin Impact", "Weapon event"): ["gi_weapon"],
    ("Genshin Impact", "Chronicled Wish"): ["hoyo_5050"],
    ("Genshin Impact", "Any 5★"): ["gi_any"],
    ("Honkai: Star Rail", "Character event"): ["hoyo_5050", "hsr_char"],
    ("Honkai: Star Rail", "Light Cone event"): ["hsr_lc_75", "hsr_lc"],
    ("Honkai: Star Rail", "Collaboration character"): ["hoyo_5050", "hsr_char"],
    ("Honkai: Star Rail", "Collaboration Light Cone"): ["hsr_lc_75", "hsr_lc"],
    ("Zenless Zone Zero", "Agent"): ["hoyo_5050"],
    ("Zenless Zone Zero", "W-Engine"): ["zzz_engine"],
    ("Zenless Zone Zero", "Agent rerun"): ["zzz_rescreen"],
    ("Wuthering Waves", "Resonator"): ["wuwa_char"],
    ("Wuthering Waves", "Weapon"): ["wuwa_weapon"],
    ("Wuthering Waves", "Collaboration Resonator"): ["wuwa_char"],
    ("Wuthering Waves", "Collaboration weapon"): ["wuwa_weapon"],
    ("Wuthering Waves", "Reverb Resonator"): ["wuwa_char"],
    ("Wuthering Waves", "Reverb weapon"): ["wuwa_weapon"],
    ("Wuthering Waves", "New Voyage Resonator"): ["wuwa_char"],
    ("Wuthering Waves", "New Voyage weapon"): ["wuwa_weapon"],
    ("Arknights: Endfield", "Operator"): ["ef_char"],
    ("Arknights: Endfield", "Weapon"): ["ef_weapon"],
    ("Blue Archive", "Recruitment points"): ["ba_spark"],
    ("Blue Archive", "Charge"): ["ba_charge"],
    ("Blue Archive", "Limited charge"): ["ba_charge"],
    ("Uma Musume", "Support card"): ["uma"],
    ("Fate/Grand Order", "Rate-up"): ["fgo"],
    ("Fate/Grand Order", "Repeating guarantee"): ["fgo_repeat"],
    ("Uma Musume", "Rate-up"): ["uma"],
    ("Reverse: 1999", "One rate-up"): ["r1999"],
    ("Reverse: 1999", "Two rate-ups"): ["r1999_dual"],
    ("Girls' Frontline 2", "Doll"): ["gfl2_doll"],
    ("Girls' Frontline 2", "Weapon"): ["gfl2_weapon"],
    ("Dota 2", "25% proc"): ["prd25"],
}
BOTH = {
    ("Genshin Impact", "Weapon event"): "gi_weapon_both",
    ("Blue Archive", "Recruitment points"): "ba_both",
}
BANNERS = [banner for banners in games().values() for banner in banners]


def reference_chance(hazard, pull):
    chance = hazard["base"] + sum(
        step * (min(pull, last) - first + 1)
        for first, last, step in hazard.get("ramps", [])
        if pull >= first
    )
    chance = hazard.get("overrides", {}).get(str(pull), chance)
    return 1 if hazard["hard"] and pull >= hazard["hard"] else min(chance, 1)


def assert_behaves_like(rule, reference):
    hit = odds(rule.hazard).hit
    assert [hit[min(pull, len(hit)) - 1] for pull in range(1, 400)] == pytest.approx(
        [reference_chance(reference["hazard"], pull) for pull in range(1, 400)], abs=1e-14
    )
    assert [(g.item, g.first, g.every) for g in rule.gifts] == [
        (g["item"], g["first"], g.get("every")) for g in reference.get("gifts", [])
    ]
    assert [(s.at, s.count, s.chance, s.item) for s in rule.side_pulls] == [
        (s["at"], s["count"], s["p"], s["item"]) for s in reference.get("side_pulls", [])
    ]
    triggers = reference.get("triggers", [])
    assert [(t.clock, t.after, t.reset_on) for t in rule.triggers] == [
        (t["clock"], t["after"], t.get("reset_on", "A")) for t in triggers
    ]
    renames = [(t.renames, r["map"]) for t, r in zip(rule.triggers, triggers, strict=True)]
    if "at_banner_end" in reference:
        renames.append((rule.at_banner_end, reference["at_banner_end"]))
    states = {state.name: state for state in rule.states}
    pairs = [(rule.states[0].name, reference["initial"])]
    for ours, theirs in pairs:  # walks both machines in step; the list grows on the way
        state, expected = states[ours], reference["selector"][theirs]
        assert state.force_top == expected.get("force_top", False)
        assert {edge.item: edge.chance for edge in state.edges} == pytest.approx(
            {item: chance for chance, item, _ in expected["edges"]}, abs=1e-15
        )
        leads = {item: to for _, item, to in expected["edges"]}
        found = {(edge.to, leads[edge.item]) for edge in state.edges}
        found |= {(dict(a).get(ours, ours), b.get(theirs, theirs)) for a, b in renames}
        pairs.extend(found.difference(pairs))


@pytest.mark.parametrize("key", MODELS, ids=" ".join)
def test_a_preset_behaves_like_its_reference_rules(key):
    for model, name in zip(preset(*key).models, MODELS[key], strict=True):
        assert_behaves_like(model.rule, REFERENCE[name])
        if key in BOTH:
            assert_behaves_like(model.both, REFERENCE[BOTH[key]])


@pytest.mark.parametrize("banner", BANNERS, ids=lambda banner: banner.id)
def test_a_preset_explains_itself_and_survives_saving(banner):
    assert banner.sources
    assert banner.checked
    assert msgspec.json.decode(msgspec.json.encode(banner), type=type(banner)) == banner
    for model in banner.models:
        assert model.summary or follows_a_recipe(model.rule)
        for rule in filter(None, (model.rule, model.both)):
            # A pity state holds across models.
            assert list(situations(rule)) == list(situations(banner.models[0].rule))


@pytest.mark.parametrize(
    ("key", "pity_carries", "kept"),
    [
        (("Genshin Impact", "Character event"), True, ["50/50", "Guaranteed"]),
        (("Genshin Impact", "Chronicled Wish"), True, ["50/50"]),
        (("Genshin Impact", "Weapon event"), True, ["75/25", "Either featured"]),
        (("Arknights", "One rate-up"), True, ["Still to come"]),
        (("Arknights", "Two rate-ups"), True, ["None"]),
        (("Arknights", "Collaboration"), False, ["Still to come"]),
        (("Arknights: Endfield", "Operator"), True, ["Still to come"]),
        (("Arknights: Endfield", "Weapon"), False, ["Still to come"]),
        (("Reverse: 1999", "Limited"), False, ["50/50"]),
        (("Fate/Grand Order", "Repeating guarantee"), False, [""]),
        (("Blue Archive", "Charge"), True, [""]),
    ],
)
def test_what_carries_to_the_next_banner(key, pity_carries, kept):
    rule = preset(*key).models[0].rule
    survivors = {dict(rule.at_banner_end).get(name, name) for name in rule.names}
    assert rule.pity_carries == pity_carries
    assert {state.label for state in rule.states if state.name in survivors} == set(kept)


def test_batch_prices():
    summons = preset("Fate/Grand Order", "Rate-up").price
    assert [summons.cost_of(n) for n in (0, 1, 10, 11, 12, 330)] == [0, 3, 30, 30, 33, 900]
    assert [summons.pulls_for(n) for n in (2, 29, 30, 900)] == [0, 9, 11, 330]
    tens = preset("Arknights: Endfield", "Weapon").price
    assert (tens.pulls_for(3959), tens.cost_of(11), tens.step) == (10, 3960, 10)


def test_a_batch_that_is_dearer_than_singles_is_not_bought():
    price = Price(currency="Gems", each=100, batch=10, batch_cost=1200)
    assert (price.pulls_for(2400), price.cost_of(25)) == (24, 2500)


@pytest.mark.parametrize(
    ("key", "pity", "pulls", "chance"),
    [
        (("Arknights", "Joint Operation"), 98, 1, 0.25),
        (("Epic Seven", "Rate-up"), 0, 120, 1 - 0.99**120),
        (("Epic Seven", "Rate-up"), 0, 121, 1),
        (("Zenless Zone Zero", "W-Engine rerun"), 79, 1, 1),
    ],
)
def test_presets_without_a_reference_rule(key, pity, pulls, chance):
    assert solve(chasing(goal(key, pity=pity), pulls=pulls)).chance == pytest.approx(chance)


def test_blue_archive_opens_on_the_charge():
    usual = games()["blue-archive"][0]
    chance = solve(chasing(goal((usual.game, usual.name)), pulls=100)).chance
    assert chance == pytest.approx(1 - 0.993**99 / 2)


def test_a_re_factor_rerun_has_three_free_tens_and_its_own_pity():
    keys = [("Arknights: Endfield", name) for name in ("Operator", "RE-Factor rerun")]
    usual, rerun = (1 - solve(chasing(goal(key), pulls=90)).chance for key in keys)
    assert rerun == pytest.approx(usual * 0.996**20)
    assert preset(*keys[0]).pool_id != preset(*keys[1]).pool_id


def test_the_disputed_fourth_ten_is_as_its_note_says():
    key = "Arknights: Endfield", "Weapon"
    chance = solve(chasing(goal(key, pity=30, banner_pulls=30), pulls=10)).chance
    assert f"{chance:.1%}" in preset(*key).sources


def test_a_game_file_with_a_mistake_names_the_key():
    text = 'game_id = "new"\ngame = "New"\n[[banners]]\nid = "one"\nname = "One"\n'
    text += "rule = { hazard.base = 0.01, sprak = 200 }"
    with pytest.raises(msgspec.ValidationError, match="sprak"):
        read_game(text)
    (banner,) = read_game(text.replace("sprak", "spark"))
    assert banner.models[0].rule.gifts[0].every == 200


def test_the_game_file_in_the_docs_loads():
    page = (ROOT / "docs/formats/banners.md").read_text("utf-8")
    (hero,) = read_game(page.split("```toml")[1].split("```")[0])
    assert (hero.id, hero.words.top, hero.words.item) == ("moonfall/hero", "5★", "the hero")
    assert situations(hero.models[0].rule) == {"open": "50/50", "guaranteed": "Guaranteed"}
