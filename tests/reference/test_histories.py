import pytest
from msgspec.structs import replace

from lvbgui.engine.by_id import find
from lvbgui.importers.files import ReadError
from lvbgui.library.gacha import history_pools
from lvbgui.presets import histories as facts
from lvbgui.views.gacha.history import TAB
from tests.support.histories import imported, scenario_in

GAMES = {
    "genshin": facts.GENSHIN,
    "star_rail": facts.STAR_RAIL,
    "zenless": facts.ZENLESS,
    "wuthering_waves": facts.WUTHERING_WAVES,
}


def answers(library, account, pool):
    """Pity, guarantee and counter are the account's, from which Pity and Pull plan start."""
    report = TAB.parts.solve(scenario := scenario_in(library, account, pool), lambda _: None)
    summary = scenario.summary
    assert summary.pool == pool
    assert TAB.parts.present(report).answer
    states = [name for name, _ in report.start.states] if report.start else []
    return {
        "pulls": summary.pulls,
        "top": len(summary.hits),
        "pity": scenario.pity_state.pity if summary.shares_pity else summary.pity,
        "results": "".join(hit.result for hit in summary.hits),
        "guarantee": scenario.pity_state.situation == "guaranteed",
        "counter": int(states[0][1]) if len(states) == 1 and states[0][1].isdigit() else None,
        "luck_top": report.top and report.top.luck,
        "luck_featured": report.featured and report.featured.luck,
    }


def check(case, folder):
    paths, expected = [folder / name for name in case["files"]], case["expected"]
    if expected.get("error"):
        with pytest.raises(ReadError):
            imported(*paths)
        return
    library = imported(*paths)
    # The cases count luck from pity 0, as the tab does for a history that has the first pull.
    whole = (replace(kept, from_the_start=True) for kept in library.histories)
    library = library.with_entries(*whole)
    pairs = [(find(library.accounts, kept.id), kept) for kept in library.histories]
    assert len(pairs) == len(expected["accounts"])
    found, pulls = {(kept.game, kept.uid or None): (account, kept) for account, kept in pairs}, 0
    for each in expected["accounts"]:
        account, kept = found[GAMES[each["game"]], each["uid"]]
        for pool, wanted in each["pools"].items():
            ours = answers(library, account, pool)
            assert {key: ours[key] for key in wanted} == pytest.approx(wanted, abs=1e-9)
            pulls += len(history_pools.pulls_in(kept, pool))
    assert pulls == expected["pulls"]


@pytest.mark.cases("histories/histories.json")
def test_histories_in_their_own_folder(case, pytestconfig):
    check(case, pytestconfig.getoption("--reference-dir") / "histories")


@pytest.mark.cases("histories/field/histories.json")
def test_kinds_of_real_export(case, pytestconfig):
    check(case, pytestconfig.getoption("--reference-dir") / "histories/field")


@pytest.mark.cases("histories.json")
def test_histories(case, pytestconfig):
    check(case, pytestconfig.getoption("--reference-dir"))
