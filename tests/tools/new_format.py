"""Writes the sample and the schema of a format version that has none yet.

Both samples start from those of the first library and of document format 2. `sample` adds a value
for each later field. To write them again before their version is released, delete them first.
"""

import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[2])

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.luck.pulls import Detail
from lvbgui.engine.gacha.model.account import Counters, Holding, TypedHit
from lvbgui.engine.gacha.model.income import Payment
from lvbgui.engine.gacha.model.packs import Pack, PriceList, Spending
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.golf.match.choices import CourseChoices, GolfChoices, Review
from lvbgui.engine.golf.match.player_model import tally_of
from lvbgui.engine.golf.model.course import HoleSketch, RiskyShot
from lvbgui.engine.golf.model.hole_map import HoleMap, Outline
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP, RoundTrace, blank_round
from lvbgui.engine.golf.model.sketch import Feature, Green, Point, Side, Sketch
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.library.history import packed
from lvbgui.presets.banners import presets
from lvbgui.questions.golf import CLASSIC_GAME, EditedExample, Guests
from lvbgui.questions.pity import GoalChange, PityWhatIf
from lvbgui.questions.rounds import TypedTotal
from lvbgui.storage import documents, library_format
from tests.support.formats import FORMATS, schema_of, unused_fields
from tests.support.paths import DATA


def mapped_course(like):
    green = Outline(kind="green", rings=(((-12, -12), (12, -12), (12, 12), (-12, 12)),))
    pond = Outline(kind="water", rings=(((-60, -20), (-30, -20), (-45, 20)),), stakes="yellow")
    sketch = Sketch(
        left=Side(kind="water", stakes="yellow"),
        green=Green(angle=30),
        features=(
            Feature(kind="water", centre=Point(right=30), length=9, width=9, stakes="yellow"),
        ),
        drop_zone=Point(to_green=80),
        map=HoleMap(
            line=((-380, 0), (-140, 20), (0, 0)),
            outlines=(pond, green),
            confirmed=True,
            corrected=True,
            credit="Invented",
        ),
        bearing=45,
        rise=-6,
    )
    return replace(like, id="c9", name="Mapped", sketches=(HoleSketch(id=1, sketch=sketch),))


def sample():
    """Give a file, and a library with the same entries and questions and a pull history."""
    document = documents.load(DATA / "documents/format-2.lvb").document
    pity, golf = document.questions.pity, document.questions.golf
    account = find(document.library.accounts, "a2")
    change = GoalChange(id=account.goals[0].id, wanted=2, other=1, lower_copies=3, model="")
    what_if = PityWhatIf(id=account.id, on_ramp=True, changes=(change,), pulls=90)
    review = Review(our_side=(4, NO_SCORE, 5), their_side=(PICKED_UP,))
    classic = CourseChoices(shots=(RiskyShot(hole=4),), review=review, at_turn=2)
    tally = tally_of(document.scenario("golf"), "me")
    mapped = mapped_course(document.library.courses[0])
    total_only = replace(blank_round(mapped, mapped.tees[0]), id="r1", total=91, counts=False)
    total_only = replace(total_only, excluded_in_app=True)
    friend = Player(id="p2", name="Lee", rounds=(total_only,), tallies=(tally,))
    friend = replace(
        friend,
        deleted=(
            replace(total_only, id="r2", date=document.day, label="Medal").trace,
            RoundTrace(id="r3", holes=1, scores=((1, 5),)),
        ),
    )
    guest = Player(name="Kim", index=5.0)
    day = document.day
    payment = Payment(date=day, amount=5, kind="pulls", repeat="days", days=21)
    hit = TypedHit(banner="b", day=day, pulls=75, item="A", was_guaranteed=True, name="Furina")
    wallet = replace(
        account,
        holdings=(Holding(id="shop", amount=12),),
        income=replace(account.income, pass_until=day, payments=(payment,)),
        goals=(replace(account.goals[0], lower_owned=2), *account.goals[1:]),
        pools=(*account.pools, Counters(id="pool", known_on=day)),
        typed_hits=(hit,),
        spending=Spending(
            prices="own",
            own=PriceList(
                money="zł", packs=(Pack(price=2499, amount=330, first=600),), pass_price=2499
            ),
            bonuses_used=(330,),
            limit=10000,
        ),
    )
    weapons = replace(presets()["arknights-endfield/weapon"], id="b9", shop_price=5)
    later_fields = {
        "library": document.library.with_entries(weapons, friend, mapped),
        "questions.pity.what_ifs": (*pity.what_ifs, what_if),
        "questions.pity.asks_cost": True,
        "questions.plan.asks_cost": True,
        "questions.pity.pinned.currency": 1200,
        "questions.pity.pinned.what_if": 240,
        "questions.pity.pinned.maxed": 0.25,
        "questions.pity.pinned.targets.0.lower_state": PityState(pity=4),
        "questions.pity.pinned.targets.0.tickets": 7,
        "questions.plan.example": replace(wallet, id="example", by_date=False),
        "questions.golf.edited": (
            *golf.edited,
            EditedExample(id=CLASSIC_GAME, choices=GolfChoices(net=False, nassau=True)),
        ),
        "questions.golf.courses": (*golf.courses, classic),
        "questions.golf.aside": Guests(partner=guest, opponent=guest, opponent_partner=guest),
        "questions.history.summary.hits.0.name": "Diluc",
        "questions.history.summary.cut_off": True,
        "questions.history.summary.pity_in_doubt": True,
        "questions.holes.hole": 2,
        "questions.holes.whole_course": True,
        "questions.rounds.player": "p1",
        "questions.rounds.date": document.day,
        "questions.rounds.strokes": (5, PICKED_UP) + (NO_SCORE,) * 16,
        "questions.rounds.handicap": 17,
        "questions.rounds.as_total": TypedTotal(
            total=44, holes=9, course_name="Oak", rating=34.6, slope=118
        ),
    }
    document = put(document, later_fields)
    histories = library_format.load(DATA / "libraries/format-1.sqlite").library.histories
    first, run = histories[0], histories[0].runs[0]
    pulls = run.unpacked()
    pulls.details[:, Detail.ID] = range(1, len(pulls) + 1)
    runs = (packed(run.pool, pulls), *first.runs[1:])
    histories = (replace(first, runs=runs, from_the_start=True), *histories[1:])
    profile = replace(document.tabs[0].profile, me="p1", course="club", unit="metres")
    profile = replace(profile, wind=Wind(speed=12, direction=225))
    library = replace(document.library, profile=profile, histories=histories)
    return document, replace(document, library=library, tabs=(), day=None)


def main():
    document, own = sample()
    save = {
        "document": lambda path: documents.save(path, document),
        "library": lambda path: library_format.save(path, library_format.rows_of(own, 1)),
    }
    for name, path in FORMATS.items():
        if not path.exists():
            save[name](path)
            path.with_suffix(".schema").write_text(schema_of(name), encoding="utf-8")
            print(f"Wrote {path.name} and its schema.")
    print("Fields without a value:", *unused_fields((document, own)))


if __name__ == "__main__":
    main()
