"""A player's week: typed pulls, imports, and coming back after a long time away."""

import datetime

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.engine.gacha.luck.pulls import Item, Pulls
from lvbgui.engine.gacha.luck.report import solve as solve_history
from lvbgui.engine.gacha.luck.scenario import MAX_HITS
from lvbgui.engine.gacha.model.account import MAX_TYPED_HITS, Account, Holding, TypedHit
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.plan.pulled import Pulled, ReportedHit
from lvbgui.engine.gacha.plan.report import solve
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import on_account
from lvbgui.library.gacha.check_in import CheckIn, GoalNews, checked_in, preview
from lvbgui.library.history import History, packed
from lvbgui.presets.banners import games
from lvbgui.questions.plan import PlanQuestion
from lvbgui.views.gacha.plan.presenter import present
from tests.support.histories import AYAKA, DILUC, imported, records, scenario_in, uigf
from tests.support.plans import CHARACTER, WEAPON

RULE = CHARACTER.models[0].rule


def day(number):
    return datetime.date.today() + datetime.timedelta(number)


def goal(name, banner=CHARACTER, **fields):
    return Goal(id=name, name=name, banner=banner.id, **fields)


def library_of(library=None, **fields):
    blank = Account(id="a", game=CHARACTER.game_id, name="Main")
    account = replace(library.accounts[0] if library else blank, **fields)
    return on_account((library or Library()).with_entries(account), account)


def with_typed_pity(library, pity, on):
    account = library.accounts[0].with_pity_state(CHARACTER, RULE, PityState(pity=pity))
    return library.with_entries(account.with_pity_known(CHARACTER, day(on)))


def checked(library, **news):
    return checked_in(library, CheckIn(account=library.accounts[0].id, **news), day(0))


def pity_of(library):
    return library.accounts[0].pity_state_on(CHARACTER, RULE).pity


def page_of(library):
    return present(solve(PlanQuestion().resolve(library, day(0))))


@pytest.fixture
def export(tmp_path):
    """Write a history that stood at pity 48 ten days ago, and has these pulls two days ago."""
    old = records(9, DILUC, 48, start=str(day(-10)))
    return lambda *new: uigf(tmp_path / str(new), old + records(*new, start=str(day(-2))))


@pytest.mark.parametrize(("name", "met"), [("Ayaka", True), ("Goal 1", True), ("Furina", False)])
def test_an_import_pays_for_its_new_pulls_and_ticks_off_who_came(export, name, met):
    facts = {"pulls": 20, "currency": 3_200, "counted_on": day(-5), "goals": (goal(name),)}
    library = imported(export(26, AYAKA, 3), library=library_of(imported(export()), **facts))
    (account,) = library.accounts
    assert (account.pulls, account.currency, pity_of(library)) == (0, 1_600, 3)
    assert account.goals[0].met == met
    assert imported(export(26, AYAKA, 3), library=library) == library


@pytest.mark.parametrize("counted", [-2, 0])
def test_pulls_from_before_the_savings_were_counted_are_not_paid_for_again(export, counted):
    library = library_of(pulls=100, counted_on=day(counted), goals=(goal("Ayaka"),))
    (account,) = imported(export(26, AYAKA, 3), library=library).accounts
    assert (account.pulls, account.goals[0].met) == (100, False)


@pytest.mark.parametrize(("typed_on", "pity"), [(-7, 17), (-11, 48)])
def test_an_older_export_never_replaces_a_typed_pity(export, typed_on, pity):
    library = with_typed_pity(library_of(), 17, typed_on)
    assert pity_of(imported(export(), library=library)) == pity


def test_a_typed_hit_is_in_the_history_until_an_import_has_it(export):
    facts = {"pulls": 100, "counted_on": day(-5), "goals": (goal("Ayaka", wanted=2),)}
    pulled = Pulled(banner=CHARACTER.id, goal="Ayaka", hits=(ReportedHit(pity=75),), pity=3)
    typed = checked(library_of(imported(export()), **facts), pulled=(pulled,))
    assert (typed.accounts[0].pulls, typed.accounts[0].goals[0].owned) == (70, 1)
    confirmed = imported(export(26, AYAKA, 3), library=typed)
    for library in (typed, confirmed):
        summary = scenario_in(library).summary
        assert [(hit.pulls, hit.result) for hit in summary.hits] == [(10, "L"), (75, "G")]
        assert (summary.pulls, summary.pity) == (88, 3)
    assert confirmed.accounts[0] == replace(typed.accounts[0], typed_hits=())


def test_several_typed_hits_follow_the_imported_ones_in_order(export):
    hits = (ReportedHit(pity=75), ReportedHit(pity=20, item="off"))
    pulled = Pulled(banner=CHARACTER.id, hits=hits, pity=3)
    summary = scenario_in(checked(library_of(imported(export())), pulled=(pulled,))).summary
    assert [(hit.pulls, hit.result) for hit in summary.hits] == [(10, "L"), (75, "G"), (20, "L")]
    assert (summary.pulls, summary.pity) == (108, 3)


def test_every_hit_typed_onto_a_full_history_is_in_it_or_is_refused():
    times = 1_700_000_000 + 60 * np.arange(MAX_HITS)
    pulls = Pulls(times, np.zeros(MAX_HITS, np.int64), (Item(AYAKA, "Ayaka", 5),))
    runs = (packed("character", pulls),)
    hit = TypedHit(banner=CHARACTER.id, day=day(0), pulls=70, item="A")
    library = library_of(typed_hits=(hit,) * MAX_TYPED_HITS)
    history = History(id=library.accounts[0].id, game=CHARACTER.game_id, runs=runs)
    assert len(scenario_in(library.with_entries(history)).summary.hits) == MAX_HITS + MAX_TYPED_HITS
    with pytest.raises(InputError, match="typed in"):
        checked(library, pulled=(Pulled(banner=CHARACTER.id, hits=(ReportedHit(pity=75),)),))


def test_a_typed_hit_makes_a_history_where_there_is_no_file_and_no_goal():
    pulled = Pulled(banner=WEAPON.id, count=70, hits=(ReportedHit(pity=66, item="off"),))
    scenario = scenario_in(checked(library_of(), pulled=(pulled,)))
    assert not scenario.is_example
    assert [(hit.pulls, hit.result) for hit in scenario.summary.hits] == [(66, "L")]
    assert scenario.pity_state.pity == 4


def test_savings_that_fall_short_are_reported_and_can_be_typed():
    library = library_of(pulls=5, currency=1_000, holdings=(Holding(id="shop", amount=12),))
    check = CheckIn(account="a", pulled=(Pulled(banner=CHARACTER.id, count=20),))
    after = preview(library, check, day(0))
    assert (after.unpaid, +after.account.held_on(day(0))) == (7, {"currency": 40, "shop": 2})
    typed = replace(check, savings=(Holding(id="currency", amount=900),))
    assert preview(library, typed, day(0)).account.currency == 900


def test_after_seventy_days_each_goal_that_has_passed_is_asked_about():
    goals = (
        goal("Now"),
        goal("Must", must=True, date=day(-28)),
        goal("Its weapon", WEAPON, needs_previous=True),
        goal("Next", date=day(14)),
    )
    library = library_of(pulls=900, counted_on=day(-70), goals=goals)
    page = page_of(library)
    assert page.answer == "Check in: what happened to 3 goals that have passed?"
    question, shared = PlanQuestion().trim(library, day(0))
    assert present(solve(question.resolve(shared, day(0)))).answer == page.answer
    assert ("enough" in page.advice, page.figures) == (False, [])
    later = (GoalNews(id=each.id, fate="later", date=day(40)) for each in goals[1:3])
    news = (GoalNews(id="Now", fate="got"), *later)
    with pytest.raises(InputError, match="what happened") as caught:
        checked(library, goals=news[1:])
    assert caught.value.field == "goal.Now"
    library = checked(library, goals=news)
    assert [(each.name, each.met, each.needs_previous) for each in library.accounts[0].goals] == [
        ("Now", True, False),
        ("Next", False, False),
        ("Must", False, False),
        ("Its weapon", False, True),
    ]
    assert "Check in" not in page_of(library).answer


@pytest.mark.parametrize(("fate", "left"), [("open", 1), ("dropped", 0)])
def test_a_goal_for_now_is_asked_about_once_a_banner_has_gone_by(fate, left):
    assert "Check in" not in page_of(library_of(counted_on=day(-21), goals=(goal("A"),))).answer
    library = library_of(counted_on=day(-22), goals=(goal("A"),))
    assert page_of(library).answer == "Check in: what happened to the goal that has passed?"
    library = checked(library, goals=(GoalNews(id="A", fate=fate),))
    assert (len(library.accounts[0].goals), "Check in" in page_of(library).answer) == (left, False)


def test_a_hit_from_long_ago_meets_no_goal(tmp_path):
    old, facts = records(9, DILUC), {"counted_on": day(0), "goals": (goal("Ayaka"),)}
    library = library_of(imported(uigf(tmp_path / "a", old)), **facts)
    more = uigf(tmp_path / "b", old + records(70, AYAKA, start="2025-02-01"))
    assert imported(more, library=library).accounts[0].goals == facts["goals"]


@pytest.mark.parametrize("game", games())
def test_history_shows_a_typed_hit_in_every_game(game):
    pulled = Pulled(banner=games()[game][0].id, hits=(ReportedHit(pity=2),))
    report = solve_history(scenario_in(checked(library_of(game=game), pulled=(pulled,))))
    assert [hit.pulls for hit in report.scenario.summary.hits] == [2]
