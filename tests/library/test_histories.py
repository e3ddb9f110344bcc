"""Includes the mistakes that users have reported of other trackers."""

from datetime import date
from itertools import product

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.document import Document, Questions
from lvbgui.engine.gacha.luck.pulls import Item, Pulls
from lvbgui.engine.gacha.luck.report import solve
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.library.entries import Library
from lvbgui.library.gacha import history_pools
from lvbgui.library.gacha.history_import import FoundAccount, import_all
from lvbgui.library.operations import deleting
from lvbgui.presets.banners import games
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, WUTHERING_WAVES, ZENLESS, facts_of
from lvbgui.questions.history import HistoryQuestion
from lvbgui.storage import library_format
from lvbgui.views.gacha.history.charts import hit_table
from lvbgui.views.gacha.history.presenter import present
from lvbgui.views.text.entries import details
from tests.support.histories import (
    AYAKA,
    DILUC,
    MADE,
    TIGHNARI,
    accepted,
    imported,
    records,
    scenario_in,
    uigf,
)

BLADE = "1205"


def scenario_of(*paths):
    return scenario_in(imported(*paths))


def results(scenario):
    return "".join(hit.result for hit in scenario.summary.hits)


def sizes(library):
    return [history_pools.size_of(kept) for kept in library.histories]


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
    moved_on = account.with_pity_state(summary.banner, summary.rule, PityState(pity=8))

    def pity_after(path):
        (after,) = imported(path, library=library.with_entries(moved_on)).accounts
        return after.pity_state_on(summary.banner, summary.rule).pity

    assert pity_after(first) == 8
    assert pity_after(uigf(tmp_path / "b", records(9, DILUC, 31))) == 31


def test_without_a_five_star_the_pity_is_a_lower_bound(tmp_path):
    page = present(solve(scenario_of(uigf(tmp_path / "a", records(33)))))
    assert page.figures[-1].value == "at least 33"


def test_one_five_star_is_not_charted_against_other_players(tmp_path):
    one, two = (records(*(70, AYAKA) * hits) for hits in (2, 3))  # the first is not rated
    pages = [present(solve(scenario_of(uigf(tmp_path / "a", each)))) for each in (one, two)]
    assert [len(page.panes) for page in pages] == [1, 3]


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


def test_overlapping_files_join_in_any_order(tmp_path):
    pulls = records(20, AYAKA, 5, AYAKA, 33)
    parts = [uigf(tmp_path / str(n), pulls[n:stop]) for n, stop in ((0, 15), (10, 40), (30, 60))]
    assert sizes(imported(*parts)) == sizes(imported(*reversed(parts))) == [60]


def test_an_import_makes_its_account_current(tmp_path):
    twins = [uigf(tmp_path / uid, records(n), uid=uid) for uid, n in (("801", 20), ("802", 30))]
    assert scenario_of(*twins).summary.pulls == 30
    assert scenario_of(*twins, twins[0]).summary.pulls == 20


def test_an_account_without_a_history_gets_the_example_marked_as_one():
    library = imported(MADE / "paimon.xlsx")
    deleted = (deleting(library, entry) for entry in (*library.accounts, *library.histories))
    for elsewhere in (library.with_profile(game=ZENLESS), *deleted):
        assert present(solve(scenario_in(elsewhere))).answer.startswith("Example:")
        assert Document(library=elsewhere).shared("history").scenario("history").is_example


@pytest.mark.parametrize("pool", ["character", "weapon", "standard"])
def test_a_shared_file_has_the_answer_but_no_pulls_or_days(pool):
    library = imported(MADE / "same_as_paimon.json")
    (account,) = library.accounts
    goal = Goal(id="g", name="Secret goal", banner="genshin-impact/character-event")
    account = replace(account, name="Secret", pulls=987_654, goals=(goal,))
    questions = Questions(history=HistoryQuestion(pool=pool))
    mine = Document(library=library.with_entries(account), questions=questions)
    shared, scenario = mine.shared("history"), mine.scenario("history")
    pages = (present(solve(each.scenario("history"))) for each in (mine, shared))
    ours, theirs = ((p.answer, p.advice, p.figures, p.caption, p.note) for p in pages)
    assert ours == theirs
    assert scenario.summary.pool == pool
    assert not shared.library.histories
    text = msgspec.json.encode(shared).decode()
    of_hits = [hit.day for hit in scenario.summary.hits]
    on_show = hit_table(scenario.summary).columns[1].values
    assert [hit.name for hit in shared.questions.history.summary.hits] == list(on_show)
    everything = {item.name for run in library.histories[0].runs for item in run.items}
    assert {name for name in everything if f'"{name}"' in text} == {*on_show}
    assert not [part for part in ("800000001", "Secret", "987654", *of_hits) if part in text]


def test_an_exported_library_has_its_histories(tmp_path):
    document = Document(library=imported(MADE / "uigf4_three_games.json"))
    library_format.save(tmp_path / "a", library_format.rows_of(document))
    assert library_format.load(tmp_path / "a") == document


@pytest.mark.parametrize("game", [GENSHIN, STAR_RAIL, ZENLESS, WUTHERING_WAVES])
def test_every_pool_leaves_a_pity_state_that_its_banner_knows(game):
    loss = Item(facts_of(game).off_banner[0].id, "A loss", 5)
    items = (Item("1", "Featured", 5), loss, Item("2", "Common", 3))
    for pool, last in product(facts_of(game).pools, (0, 1)):
        pulls = Pulls(np.arange(3) + 1_750_000_000, np.array([last, 2, 2]), items)
        (made,) = import_all(Library(), [FoundAccount(game, "", None, {pool.id: pulls})], {})
        scenario = scenario_in(accepted(Library(), [made]))
        assert present(solve(scenario)).figures[-1].value == "2"
        if scenario.summary.shares_pity and pool.contest:
            assert scenario.pity_state.situation == pool.situations[last]


def account_after(game, pool, stars):
    items = tuple(Item(f"new {each}", "New", each) for each in range(6))
    pulls = Pulls(np.arange(len(stars)) + 1_750_000_000, np.array([*map(int, stars)]), items)
    (made,) = import_all(Library(), [FoundAccount(game, "", None, {pool: pulls})], {})
    return accepted(Library(), [made]).accounts[0]


@pytest.mark.parametrize("game", [GENSHIN, STAR_RAIL, ZENLESS, WUTHERING_WAVES])
def test_each_banner_of_a_game_takes_its_pity_from_one_pool(game):
    after = [account_after(game, pool.id, "5333") for pool in facts_of(game).pools]
    for banner in games()[game]:
        pities = [account.pity_state_on(banner, banner.models[0].rule).pity for account in after]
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
    lower = games()[game][0].lower_banner
    assert account.pity_state_on(lower, lower.models[0].rule).pity == expected


def test_the_library_lists_only_pities_that_it_can_name():
    library = imported(MADE / "uigf4_three_games.json")
    listed = " ".join(details(account, library, date.today()) for account in library.accounts)
    assert "Agent pity 66" in listed
    assert "own rule" not in listed
