"""A library in which every private name and number can be told from all others."""

from datetime import date, timedelta

from msgspec.structs import replace

from lvbgui.document import Document
from lvbgui.engine.gacha.model.account import Account, Holding, TypedHit
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.income import Income, Payment
from lvbgui.engine.gacha.model.packs import Pack, PriceList, Spending
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import HoleSketch
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.engine.golf.model.sketch import Side, Sketch
from lvbgui.library.entries import Library, Profile
from lvbgui.presets.banners import presets
from lvbgui.presets.courses import shipped_courses

TODAY = date.today()
CHARACTER = presets()["genshin-impact/character-event"]
AGENT = next(each for each in presets().values() if each.game_id == "zenless-zone-zero")
RULE = replace(CHARACTER, id="rule", name="Zqrule", game="", game_id="", pool="", price=None)

NAMES = (
    "Zqfirst Zqlater Zqagent Zqowngoal Zqrule Zqmain Zqalt Zqown Zqhome Zqaway Zqann Zqbob Zqtyped"
)
NUMBERS = {
    "17713": "27713",  # currency
    "23131": "33131",
    "61.73": "161.73",  # income
    "13.71": "23.71",  # indexes
    "21.37": "11.37",
    "217.37": "267.37",  # drives
    "241.91": "191.91",
    "33.17": "13.17",  # a fairway's width
    "68.39": "73.39",  # the rating of a course that is not home
    "2019-03-17": "2018-02-11",
}
"""Each with another that would change any answer which used it."""


WALLET = {
    "shop currency": "137",
    "other tickets": "41771",
    "pass": "93.17",
    "end of the pass": str(TODAY + timedelta(911)),
    "weekly amount": "719",
    "far amount": "61519",
    "typed hit": "Zqtyped",
    "day of the hit": "2021-06-23",
    "day of the pity": "2021-07-09",
    "own prices": "Zqcoin",
    "first purchase made": "52361",
    "limit": "73331",
}
"""The facts that `with_wallet` adds, as a file would spell them."""


def with_wallet(account):
    payments = (
        Payment(date=TODAY, amount=719, repeat="weekly"),
        Payment(date=TODAY + timedelta(800), amount=61519),
    )
    hit = TypedHit(banner=CHARACTER.id, day=date(2021, 6, 23), pulls=77, item="A", name="Zqtyped")
    own = PriceList(money="Zqcoin", packs=(Pack(price=500, amount=700),))
    until = TODAY + timedelta(911)
    return replace(
        account.with_pity_known(CHARACTER, date(2021, 7, 9)),
        currency=0,
        holdings=(Holding(id="shop", amount=137), Holding(id="forging", amount=41771)),
        income=replace(account.income, pass_per_day=93.17, pass_until=until, payments=payments),
        typed_hits=(hit,),
        spending=Spending(prices="USD", own=own, bonuses_used=(52361,), limit=73331),
    )


def _account(name, game, *goals, **fields):
    return Account(id=name[2:], name=name, game=game, goals=goals, counted_on=TODAY, **fields)


def _course(name, **tee):
    club = shipped_courses()["club"]
    tees = (replace(club.tees[0], **tee),)
    sketch = Sketch(fairway=33.17, left=Side(kind="water", at=20))
    sketches = (HoleSketch(id=12, sketch=sketch),) if name == "Zqhome" else ()
    return replace(club, id=name[2:], name=name, tees=tees, sketches=sketches)


def rounds_on(course, first_day, count):
    card = card_of(course.tees[0])
    return tuple(
        Round(
            id=f"{course.id}{number}",
            date=first_day + timedelta(weeks=number),
            course=course.id,
            course_name=course.name,
            tee=card,
            strokes=tuple(hole.par + (at + number) % 3 for at, hole in enumerate(card.holes)),
        )
        for number in range(count)
    )


def planted():
    main = _account(
        "Zqmain",
        CHARACTER.game_id,
        Goal(id="g1", name="Zqfirst", banner=CHARACTER.id),
        Goal(id="g2", name="Zqlater", banner=CHARACTER.id, must=True, date=TODAY + timedelta(40)),
        currency=17713,
        income=Income(per_day=61.73),
    ).with_pity_state(CHARACTER, CHARACTER.models[0].rule, PityState(pity=31))
    agent = Goal(id="g3", name="Zqagent", banner=AGENT.id)
    alt = _account("Zqalt", AGENT.game_id, agent, currency=23131)
    own = _account("Zqown", "", Goal(id="g4", name="Zqowngoal", banner=RULE.id, must=True))
    home, away = _course("Zqhome"), _course("Zqaway", rating=68.39)
    rounds = (*rounds_on(away, date(2019, 3, 17), 3), *rounds_on(home, date(2020, 5, 2), 4))
    ann = Player(id="ann", name="Zqann", index=13.71, bag=Bag(drive=217.37), rounds=rounds)
    bob = Player(id="bob", name="Zqbob", index=21.37, bag=Bag(drive=241.91))
    profile = Profile(game=main.game, accounts=(main.id,), me=ann.id, course=home.id)
    library = Library(profile=profile).with_entries(main, alt, own, RULE, home, away, ann, bob)
    return Document(library=library)
