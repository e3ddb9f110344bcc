"""What it would cost, on both tabs, by the names on screen."""

import datetime
import re

import pytest
from msgspec import json
from msgspec.structs import replace

from lvbgui.document import Document
from lvbgui.engine.gacha.model.account import Holding
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.income import Income, Payment
from lvbgui.engine.gacha.model.packs import OWN_PRICES, Pack, PriceList, Spending
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.chances import chance_by
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import presets
from lvbgui.presets.shops import price_lists
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.pity import PityQuestion, PityWhatIf
from lvbgui.storage import documents, migrations
from lvbgui.views.forms.controls import Form
from lvbgui.views.gacha.pity.edits import with_budget
from lvbgui.views.gacha.pity.form import describe
from tests.support.form_user import FormUser
from tests.support.paths import DATA
from tests.support.plans import CHARACTER
from tests.support.shopping import TODAY, played, shopping_library

ASK = "What would it cost?"
DOLLARS = price_lists("genshin-impact")["USD"]
BOTH_TABS = pytest.mark.parametrize("key", ["pity", "plan"])


def asking(key, banner=CHARACTER, **facts):
    tab = FormUser(key, shopping_library(banner, confidence=0.9, **facts), today=TODAY)
    tab.click(ASK)
    return tab


def ways(tab):
    rows = zip(*(column.values for column in tab.chart("Ways").columns), strict=True)
    return {name: (bought.replace("\N{NBSP}", " "), *rest) for name, bought, *rest in rows}


def shared(tab, key):
    document = Document(library=tab.library, day=TODAY).with_inputs(key, tab.inputs).shared(key)
    inputs = document.inputs(key)
    return FormUser(key, inputs.library, inputs.question, TODAY), json.encode(document).decode()


def on_day(days):
    return TODAY + datetime.timedelta(days)


def must_have_in(days):
    return (Goal(id="g", name="Her", banner=CHARACTER.id, must=True, date=on_day(days)),)


@BOTH_TABS
def test_it_is_folded_until_asked_and_not_offered_when_the_savings_are_enough(key):
    tab = FormUser(key, shopping_library(CHARACTER, pulls=60), today=TODAY)
    assert tab.report.shop is None
    before = tab.answer
    tab.click(ASK)
    assert tab.answer.endswith("chance of Her without spending anything")
    assert next(iter(ways(tab))) == "Spend nothing"
    tab.click("Back")
    assert tab.answer == before
    tab.type("Pulls", 180)
    tab.solve()
    assert ASK not in [getattr(each, "text", "") for each in tab.controls(object)]


@BOTH_TABS
def test_it_folds_again_on_leaving_the_game(key):
    document = Document(library=shopping_library(CHARACTER, pulls=60))
    document = document.with_inputs(key, document.inputs(key).asking({"asks_cost": True}))
    document = document.with_inputs("history", document.inputs("history").choosing(game=""))
    assert not document.inputs(key).question.asks_cost


@BOTH_TABS
def test_what_is_lacking_counts_the_currency_that_is_left_over(key):
    library = shopping_library(CHARACTER, pulls=60, currency=150, confidence=0.9)
    advice = FormUser(key, library, today=TODAY).page.advice
    assert "95 more pulls (15,050 Primogems)" in advice


def test_both_tabs_spend_each_goals_own_tickets():
    banners = [presets()[f"wuthering-waves/{each}"] for each in ("resonator", "weapon")]
    goals = tuple(Goal(id=each.id, banner=each.id, must=True) for each in banners)
    forging = (Holding(id="forging", amount=20),)
    facts = {"goals": goals, "pulls": 90, "currency": 160 * 50, "holdings": forging}
    library = shopping_library(banners[0], **facts)
    what_if = PityWhatIf(id="a", asked=tuple(goal.id for goal in goals), took=140)
    pity = FormUser("pity", library, PityQuestion(what_ifs=(what_if,)), TODAY)
    plan = FormUser("plan", library, today=TODAY)
    assert pity.report.chance == pytest.approx(plan.report.outcome.must_haves, abs=1e-12)
    assert pity.answer.endswith("within 50 pulls plus tickets")
    assert shared(pity, "pity")[0].answer == pity.answer
    ticketless = FormUser("pity", shopping_library(banners[0], goals=goals), pity.inputs.question)
    assert pity.report.luck == ticketless.report.luck


@pytest.mark.parametrize("day", [None, TODAY])
def test_pity_says_that_a_goal_has_passed(day):
    library = shopping_library(CHARACTER, goals=(Goal(id="g", banner=CHARACTER.id, date=day),))
    for days, is_said in (0, False), (40, True):
        describe(form := Form(), Inputs(library, PityQuestion(), on_day(days)))
        assert bool(form.offer and "has passed" in form.offer.text) == is_said


def test_both_tabs_give_one_answer():
    pity, plan = (asking(key, pulls=60, currency=150) for key in ("pity", "plan"))
    assert (pity.answer, pity.figures) == (plan.answer, plan.figures)


@BOTH_TABS
def test_the_printed_order_has_the_printed_mean_and_worst_case(key):
    tab = asking(key, pulls=60, currency=150)
    wait = FormUser("pity", tab.library, today=TODAY).report.wait

    def chance_with(bought):
        return chance_by(wait, 60 + (150 + bought) // 160)

    mean, worst = played(tab.chart("Order").columns[0].values, DOLLARS.packs, chance_with)
    assert [each.value for each in tab.page.figures[:2]] == [
        f"${mean / 100:.2f}",
        f"${worst / 100:.2f}",
    ]


@BOTH_TABS
def test_first_purchases_prices_and_the_sum_are_kept_on_the_account(key):
    tab = asking(key, pulls=99)
    assert ways(tab)["Make it certain"][1] == 99.96  # four first purchases give 13,080 of 12,960
    tab.click("$49.99")
    assert ways(tab)["Make it certain"][:2] == ("1 × $99.99", 99.99)
    tab.choose("Prices", "CNY")
    tab.type("The most I would spend", "¥35")
    assert ways(tab)["Spend at most ¥35"][:2] == ("1 × ¥30", 30)
    tab.choose("Prices", "My own prices")
    tab.type("Price of pack 2", "25.50")
    tab.choose("Prices", "USD")
    tab.choose("Prices", "My own prices")
    assert ways(tab)["Spend at most ¥35.00"][:2] == ("1 × ¥25.50 and 1 × ¥6.00", 31.5)
    assert tab.account.spending.bonuses_used == (3880,)
    for text in ("0", "1.0001", "-3"):
        with pytest.raises(ValueError, match="sum"):
            tab.type("Price of pack 2", text)


def test_first_purchases_in_a_row_share_a_line():
    tab = asking("pity", copies=2, pulls=149, state=PityState(pity=48))
    order, wait = tab.report.shop.order, tab.report.wait
    lines = tab.chart("Order").columns[0].values
    assert len(lines) <= 4 < len(order.runs)
    mean, worst = played(lines, DOLLARS.packs, lambda bought: chance_by(wait, 149 + bought // 160))
    assert (order.mean, order.worst) == (pytest.approx(mean), worst)


def test_a_game_without_shipped_packs_takes_a_typed_list():
    banner = next(each for each in presets().values() if each.game_id == "fate-grand-order")
    tab = asking("pity", banner, pulls=308, currency=5)
    assert tab.page.advice.startswith("Add the packs")
    tab.click("Add a pack")
    tab.type("My money", "zł")
    tab.type("Price of pack 1", 20)
    tab.type("Amount of pack 1", 11)
    assert ways(tab)["Make it certain"] == ("5 × 20 zł", 100, 1)  # two batches of 11 cost 60


def test_waiting_and_the_pass_are_given_to_the_day():
    tab = asking("pity", pulls=170, income=Income(per_day=60))
    tab.type("Chance to aim for", 100)
    free, with_pass = tab.report.shop.for_less
    assert (free.delay, free.price) == (27, 0)  # 1,600 / 60
    assert (with_pass.delay, with_pass.price) == (9, 499)  # 390 + 9 × 150, and 8 days give 1,590
    assert tab.page.advice.endswith(
        "27 more days would make it certain for nothing, on a later banner."
    )
    assert ways(tab)["Save until 28 Jan 2027, for a later banner"] == ("Nothing", 0, 1)
    renewed = asking("pity", pulls=170, income=Income(per_day=60, pass_per_day=90))
    assert [way.passes for way in renewed.report.shop.for_less] == [0]


def test_a_pass_pays_only_up_to_the_must_have_and_after_the_one_in_hand():
    tab = asking("plan", pulls=160, goals=must_have_in(29))
    tab.type("Chance to aim for", 100)
    bought = ways(tab)["Use the pass, with no delay"]  # 3,000 of the 3,200
    assert bought[:2] == ("1 monthly pass and 3 × $0.99", 7.96)
    income = Income(pass_per_day=90, pass_until=on_day(29))
    tab = asking("plan", pulls=160, goals=must_have_in(29), income=income)
    tab.type("Chance to aim for", 100)
    assert not tab.report.shop.for_less


@pytest.mark.parametrize(
    ("key", "last", "offered"),
    [
        ("pity", 27, ["Save until 28 Jan 2027", "Use the pass until 10 Jan 2027"]),
        ("pity", 26, ["Use the pass until 10 Jan 2027"]),
        ("pity", 8, []),
        ("plan", 8, []),
    ],
)
def test_waiting_is_offered_only_if_it_is_in_time(key, last, offered):
    first = Goal(id="f", banner=CHARACTER.id, met=True, date=on_day(last))
    goals = first, replace(*must_have_in(0), date=None)  # so on the same day
    tab = asking(key, pulls=170, goals=goals, income=Income(per_day=60))
    tab.type("Chance to aim for", 100)
    assert [way for way in ways(tab) if "until" in way] == offered
    assert ways(shared(tab, key)[0]) == ways(tab)


def test_where_nothing_is_certain_there_is_no_worst_case():
    banner = presets()["arknights/one-rate-up"]
    spending = Spending(own=PriceList(money="$", packs=(Pack(price=9999, amount=33_300),)))
    tab = asking("pity", banner, copies=3, pulls=10, spending=spending)
    assert tab.report.shop.for_certain is None
    assert tab.page.figures[1].value == "No limit"
    assert tab.chart("Order").columns[0].values == ["The $99.99 pack, until you are done"]


@BOTH_TABS
@pytest.mark.parametrize("more", [0, 12])
def test_a_file_has_the_shop_only_when_its_answer_uses_it(key, more):
    unused = PriceList(money="Zqmoney", packs=(Pack(price=7171, amount=5),))
    spending = Spending(prices="EUR", own=unused, bonuses_used=(330,), limit=4747)
    tab = asking(key, pulls=60, spending=spending, income=Income(per_day=83.0))

    tab.click("Back")
    if key == "pity" and more:
        tab.change(lambda inputs: with_budget(inputs, 60 + more))
    assert not any(private in shared(tab, key)[1] for private in ("4747", "EUR", "Zqmoney", "83.0"))
    tab.click(ASK)
    other, text = shared(tab, key)
    assert (other.answer, ways(other)) == (tab.answer, ways(tab))
    assert "Zqmoney" not in text and "7171" not in text


@BOTH_TABS
def test_a_file_has_income_only_for_the_wait_and_no_shop_once_the_savings_are_enough(key):
    income = Income(per_day=83.0, payments=(Payment(date=on_day(200), amount=6161),))
    tab = asking(key, pulls=140, spending=Spending(prices="EUR", limit=4747), income=income)
    other, text = shared(tab, key)
    assert ways(other) == ways(tab)
    assert "83.0" in text and "6161" not in text
    tab.type("Pulls", 180)
    other, text = shared(tab, key)
    assert (other.answer, ways(other)) == (tab.answer, ways(tab))
    assert not any(private in text for private in ("4747", "EUR", "83.0"))


def test_a_plans_cost_has_nothing_of_the_goals_that_it_skips():
    skipped = Goal(id="zq", banner="genshin-impact/weapon-event", date=on_day(9), worths=(77,))
    goals = skipped, replace(*must_have_in(29), worths=(333,), cap=55)
    tab = asking("plan", pulls=60, goals=goals)
    other, text = shared(tab, "plan")
    assert (other.answer, ways(other)) == (tab.answer, ways(tab))
    private = "zq", "weapon-event", str(on_day(9)), "77.0", "333", '"cap":55'
    assert [each for each in private if each in text] == []
    assert tab.account.goals == goals


@pytest.mark.parametrize("name", ["format-1.lvb", "format-2.lvb"])
def test_an_old_price_of_a_pull_becomes_a_pack(name):
    document = documents.load(DATA / "documents" / name).document
    spendings = {account.spending for account in document.library.accounts} - {Spending()}
    own = PriceList(money="€", packs=(Pack(price=198, amount=160),))
    assert spendings == {Spending(prices="EUR", own=own)}


def test_an_old_price_of_a_pull_is_kept_without_any_account():
    fields, version = documents.parsed(DATA / "documents/format-2.lvb")
    ramp = {"question": {"goals": []}, "account": None, "money": 1.98, "money_unit": "€"}
    session = {"banners": fields["banners"], "pity": ramp}
    document = migrations.library_from([], (session, version))
    (account,) = document.library.accounts
    assert account.spending.own == PriceList(money="€", packs=(Pack(price=198, amount=1),))
    assert not document.scenario("pity").pursuit.targets


@pytest.mark.journey
def test_the_cost_takes_the_place_of_the_goals_and_gives_it_back(user):
    user.give(*shopping_library(CHARACTER, pulls=60).accounts, game=CHARACTER.game_id)
    user.open_tab("Pull plan")
    user.click(ASK)
    assert user.answer.endswith("without spending anything")
    assert user.chart("Ways").isVisible()
    user.click("Back")
    assert "spending" not in user.answer
    assert user.controller.form.sheet.isVisible()
    user.click(ASK)
    user.restart()
    assert not user.inputs.question.asks_cost


def test_packs_that_make_it_certain_are_listed_once():
    own = PriceList(money="$", packs=(Pack(price=9_900, amount=30_000),))
    tab = asking("pity", pulls=60, spending=Spending(prices=OWN_PRICES, own=own))
    assert list(ways(tab)) == ["Spend nothing", "Make it certain"]
    (curve,) = tab.chart("Spend").series
    assert (list(curve.y[-2:]), curve.x[-2] < curve.x[-1]) == ([1, 1], True)


@pytest.mark.parametrize("used", [(), tuple(pack.amount for pack in DOLLARS.packs)])
@pytest.mark.parametrize(("copies", "pulls"), [(1, 60), (1, 79), (1, 150), (3, 200)])
def test_the_order_has_no_long_run_to_count(copies, pulls, used):
    tab = asking("pity", copies=copies, pulls=pulls, spending=Spending(bonuses_used=used))
    lines = " ".join(tab.chart("Order").columns[0].values)
    assert max(map(int, re.findall(r"up to (\d+) times", lines)), default=1) <= 6


def test_a_shortened_order_stays_within_three_percent_of_the_best_of_any_length():
    least = 6265.7994  # by backward induction over single purchases
    spending = Spending(prices="USD", bonuses_used=(1090, 2240))
    tab = asking("pity", state=PityState(pity=2), pulls=62, currency=56, spending=spending)
    assert least <= tab.report.shop.order.mean <= 1.03 * least


def test_a_pack_that_is_too_small_to_price_is_named():
    packs = Pack(price=499, amount=300), Pack(price=1, amount=1)
    spending = Spending(prices=OWN_PRICES, own=PriceList(packs=packs))
    with pytest.raises(InputError, match="over 50,000 of the pack that gives 1,") as caught:
        asking("plan", copies=2, spending=spending).solve()
    assert caught.value.field == "spending.own.packs.1.amount"
