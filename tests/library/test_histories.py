"""Includes the mistakes that users have reported of other trackers."""

from itertools import product

import numpy as np
import pytest

from lvbgui.engine.gacha.luck.pulls import Item, Pulls
from lvbgui.engine.gacha.luck.report import solve
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.library.entries import Library
from lvbgui.library.gacha import history_pools
from lvbgui.library.gacha.history_import import FoundAccount, import_all
from lvbgui.library.housekeeping import deleting
from lvbgui.library.merge import merge
from lvbgui.presets.banners import games
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, WUTHERING_WAVES, ZENLESS, facts_of
from lvbgui.questions import history, pity
from lvbgui.storage import library_format
from lvbgui.storage.library_file import LibraryFile
from lvbgui.views.gacha.history.presenter import present
from tests.support.histories import AYAKA, DILUC, MADE, TIGHNARI, imported, records, uigf

BLADE = "1205"


def scenario_of(*paths):
    return history.on_account(*history.with_histories(imported(*paths))[0])


def results(scenario):
    return "".join(hit.result for hit in scenario.summary.hits)


def sizes(library):
    return [history_pools.size_of(kept) for _, kept in history.with_histories(library)]


@pytest.mark.parametrize(("day", "result"), [("2022-08-30", "W"), ("2022-11-05", "L")])
def test_tighnari_was_featured_before_he_could_be_a_loss(day, result, tmp_path):
    assert results(scenario_of(uigf(tmp_path / "a", records(9, TIGHNARI, start=day)))) == result


@pytest.mark.parametrize(
    ("day", "result"), [("2023-07-20", "W"), ("2025-06-20", "L"), ("2025-08-01", "W")]
)
def test_blade_is_a_loss_only_between_his_banners(day, result, tmp_path):
    pulls = records(9, BLADE, start=day, pool="11", fillers=("20000",))
    assert results(scenario_of(uigf(tmp_path / "a", pulls, "hkrpg"))) == result


def test_only_a_later_pull_takes_back_a_pity_that_has_moved_on(tmp_path):
    first = uigf(tmp_path / "a", records(9, DILUC, 30))
    library = imported(first)
    (account,), (summary,) = library.accounts, [scenario_of(first).summary]
    moved_on = history_pools.with_pity_state(account, summary, PityState(pity=8))

    def pity_after(path):
        (after,) = imported(path, library=library.with_entries([moved_on])).accounts
        return history_pools.pity_state_of(after, summary).pity

    assert pity_after(first) == 8
    assert pity_after(uigf(tmp_path / "b", records(9, DILUC, 31))) == 31


def test_without_a_five_star_the_pity_is_a_lower_bound(tmp_path):
    page = present(solve(scenario_of(uigf(tmp_path / "a", records(33)))))
    assert page.figures[-1].value == "at least 33"


def test_a_pity_above_ninety_is_flagged_as_a_gap(tmp_path):
    assert not present(solve(scenario_of(uigf(tmp_path / "a", records(89, AYAKA, 89))))).note
    scenario = scenario_of(uigf(tmp_path / "a", records(90, AYAKA, 90)))
    note = present(solve(scenario)).note
    assert "took 91 pulls" in note
    assert "the last 90 pulls have no 5★" in note
    assert scenario.pity_state.pity == 0
    assert present(solve(scenario)).figures[-1].value == "unknown"
    page = present(solve(scenario_of(uigf(tmp_path / "a", records(120)))))
    assert page.advice == "Your pity cannot be told from these pulls."


def test_the_counter_is_exact_after_any_fifty_fifties(tmp_path):
    for outcomes in product("WL", repeat=6):
        counter, items = 1, []
        for outcome in outcomes:
            counter = counter + 1 if outcome == "L" else int(counter > 1)
            items += [DILUC, AYAKA] if outcome == "L" else [AYAKA]
            if counter > 3:  # the model says that this cannot happen
                break
        start = solve(scenario_of(uigf(tmp_path / "a", records(*items)))).start
        assert counter > 3 or [name for name, _ in start.states] == [f"c{counter}"]


def test_the_same_pulls_count_once_under_other_ids_and_time_zones(tmp_path):
    pulls = records(40, AYAKA, 9)
    first = uigf(tmp_path / "a", pulls[:30], timezone=8)
    moved = [p | {"time": p["time"].replace(" 12", " 04"), "id": p["id"][2:]} for p in pulls[10:]]
    assert sizes(imported(first, uigf(tmp_path / "b", moved, timezone=0), first)) == [50]


def test_other_accounts_stay_apart(tmp_path):
    twins = [uigf(tmp_path / uid, records(20), uid=uid) for uid in ("800000001", "800000002")]
    assert sizes(imported(*twins, MADE / "paimon.xlsx", MADE / "paimon.xlsx")) == [20, 20, 510]


def test_imports_of_two_windows_merge_and_undo_apart(tmp_path):
    pulls = records(60)
    base = imported(uigf(tmp_path / "a", pulls[:10]))
    ours = imported(uigf(tmp_path / "b", pulls[:40]), library=base)
    theirs = imported(uigf(tmp_path / "c", pulls[30:]), library=base)
    assert sizes(both := merge(base, ours, theirs)) == [60]
    assert sizes(merge(ours, base, both)) == sizes(merge(theirs, base, both)) == [40]


def test_undoing_the_first_import_keeps_another_windows_older_pulls(tmp_path):
    pulls = records(20, AYAKA, 5, AYAKA, 5)
    first = imported(uigf(tmp_path / "a", pulls[15:]))
    second = imported(uigf(tmp_path / "b", pulls[:15]), library=first)
    assert sizes(merge(first, Library(), second)) == [32]


def test_an_exported_library_has_its_histories(tmp_path):
    library = imported(MADE / "uigf4_three_games.json")
    library_format.save(tmp_path / "a", library)
    assert library_format.load(tmp_path / "a") == library


def test_a_deletion_that_is_undone_keeps_its_place_in_the_file(tmp_path):
    library = imported(MADE / "uigf4_three_games.json")
    file = LibraryFile(tmp_path)
    for step in (library, deleting(library, library.accounts[0]), library):
        assert file.sync(step) == library_format.load(file.path) == step


@pytest.mark.parametrize("game", [GENSHIN, STAR_RAIL, ZENLESS, WUTHERING_WAVES])
def test_every_pool_leaves_a_pity_state_that_its_banner_knows(game):
    loss = Item(facts_of(game).off_banner[0].id, "A loss", 5)
    items = (Item("1", "Featured", 5), loss, Item("2", "Common", 3))
    for pool, last in product(facts_of(game).pools, (0, 1)):
        pulls = Pulls(np.arange(3) + 1_750_000_000, np.array([last, 2, 2]), items)
        (made,) = import_all(Library(), [FoundAccount(game, "", None, {pool.id: pulls})], {})
        scenario = history.on_account(made.account, made.history)
        assert present(solve(scenario)).figures[-1].value == "2"
        if scenario.summary.shares_pity and pool.contest:
            assert scenario.pity_state.situation == pool.situations[last]


def account_after(game, pool, stars):
    items = tuple(Item(f"new {each}", "New", each) for each in range(6))
    pulls = Pulls(np.arange(len(stars)) + 1_750_000_000, np.array([*map(int, stars)]), items)
    (made,) = import_all(Library(), [FoundAccount(game, "", None, {pool: pulls})], {})
    return made.account


@pytest.mark.parametrize("game", [GENSHIN, STAR_RAIL, ZENLESS, WUTHERING_WAVES])
def test_each_banner_of_a_game_takes_its_pity_from_one_pool(game):
    after = [account_after(game, pool.id, "5333") for pool in facts_of(game).pools]
    for banner in games()[game]:
        pities = [pity.goal_on(account, banner).position.pity_state.pity for account in after]
        assert [*filter(None, pities)] == [3], banner.id


@pytest.mark.parametrize(
    ("game", "stars", "expected"),
    [
        (GENSHIN, "3433533", 5),
        (ZENLESS, "3433533", 2),
        (GENSHIN, "333", 3),
        (GENSHIN, "334", 0),
        (GENSHIN, "4" + "3" * 9 + "5", 9),  # the 5★ put off a 4★ that was due
        (GENSHIN, "4" + "3" * 10, 0),  # a 4★ is missing, so the pity is left alone
    ],
)
def test_an_import_sets_the_four_star_pity(game, stars, expected):
    account = account_after(game, "character", stars)
    assert pity.lower_state_on(account, games()[game][0]).pity == expected
