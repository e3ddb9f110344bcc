"""Writes the sample and the schema of a format version that has none yet.

Both samples start from the format 1 document. `sample` adds a value for each later field.
"""

import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[2])

import numpy as np
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.luck.pulls import Item, Pulls
from lvbgui.engine.gacha.model.income import OneOff
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.scenario import PityGoal, Position
from lvbgui.engine.golf.match.scenario import TeeChoice
from lvbgui.engine.golf.model.bag import STANDARD_CLUBS, Bag, Club
from lvbgui.engine.golf.model.course import HoleSketch
from lvbgui.engine.golf.model.player import Record, Round
from lvbgui.engine.golf.model.sketch import Feature, Green, Point, Side, Sketch
from lvbgui.engine.golf.shots.scenario import Asked
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.library.entries import Account, CourseEntry, Library, PlayerEntry
from lvbgui.library.history import Correction, History, packed
from lvbgui.presets.banners import presets
from lvbgui.presets.histories import GENSHIN
from lvbgui.questions import history
from lvbgui.storage import documents, library_format
from lvbgui.views.shell.tabs import example_document
from lvbgui.workbench import Workbench
from tests.support.formats import FORMATS, schema_of
from tests.support.paths import DATA

SKETCH = Sketch(
    bend=-20,
    corner=150,
    fairway=36,
    left=Side(kind="water", at=35),
    right=Side(kind="out", at=45),
    behind=Side(kind="open", at=30),
    green=Green(depth=30, width=24, flag=Point(to_green=4, right=-3)),
    features=(Feature(kind="sand", shape="box", centre=Point(right=20), length=16, width=8),),
)
QUESTION = Situation(ball=Point(to_green=150), taken=2, club="7i", aim=Point(right=5), target=1)
CLEEK = Club(id="own1", name="Cleek", length=175, spread=0.9)
GAME = Bag(drive=215, miss="right", spread=1.1, clubs=(*STANDARD_CLUBS[:2], CLEEK))


def _lower_rarity_goal():
    price = presets()["genshin-impact/weapon-event"].price
    banner = put(
        presets()["wuthering-waves/weapon"], {"lower_rarity.featured": 0.75, "price": price}
    )
    position = Position(lower_state=PityState(pity=3))
    return PityGoal(banner=banner, position=position, lower_copies=2, name="The sword")


def _player_with_a_pick_up():
    played = Round(id="r1", strokes=(5, 0, 4), picked_up=(2,), handicap=7, typed=True)
    card = {"pars": (4, 4, 3), "stroke_indexes": (1, 2, 3)}
    record = Record(
        tee="white",
        course_name="Short",
        tee_name="Red",
        **card,
        rounds=(played,),
        totals=((88, 2),),
    )
    return PlayerEntry(id="p1", name="Pat", records=(record,))


def sample():
    document = documents.load(DATA / "documents/format-1.lvb", example_document()).document
    bench = Workbench(document, Library())
    course = document.golf.course
    later_fields = {
        "pity": {
            "question.what_if": 310,
            "question.maxed": 0.5,
            "question.goals": (*document.pity.question.goals, _lower_rarity_goal()),
        },
        "plan": {
            "maxed": 0.5,
            "targets.0.met": True,
            "targets.1.must": True,
            "targets.1.needs_previous": True,
            "targets.1.same_banner": True,
            "income.pulls_per_day": 0.25,
            "income.has_pass": True,
            "income.pass_per_day": 90.0,
            "income.one_offs": (OneOff(date=document.plan.counted_on, currency=600, pulls=5),),
        },
        "golf": {
            "course.unit": "metres",
            "course.copied_from": "club",
            "me.tees": (TeeChoice(id=course.id, tee=course.tees[0].id),),
            "course.sketches": (HoleSketch(id=2, sketch=SKETCH),),
            "me.game": GAME,
            "shots.0.safe": "Chip out",
            "pairing": "four_ball",
            "partner.name": "Ann",
            "opponent_partner.index": 30.1,
            "four_ball.allowance": 0.75,
            "four_ball.strokes.1": 6,
            "foursomes.allowance": 0.375,
            "greensomes.strokes": -2,
            "review.0.partner": 5,
            "review.0.their_partner": 6,
            "follows_review": True,
        },
        "rounds": {"shown": "2026-05-02", "index": 17.0},
        "holes": {
            "unit": "metres",
            "asked": (Asked(course="club", hole=12, question=QUESTION),),
            "me.index": 21.0,
        },
    }
    for tab, values in later_fields.items():
        bench = bench.edited(tab, put(getattr(bench.document, tab), values))
    drawn = CourseEntry(id="augusta", name="Augusta", sketches=(HoleSketch(id=12, sketch=SKETCH),))
    plan = replace(document.plan, account=None, made_up=True)
    second = Account(id="a2", game=GENSHIN, name="Second", plan=plan, last_chosen=1)
    return with_history(bench.document, drawn, _player_with_a_pick_up(), second)


def with_history(document, *entries):
    """The document, and a library of what it holds and the history that it has a summary of."""
    account = next(each for each in document.held.accounts if each.game == GENSHIN)
    items = Item("11301", "Cool Steel", 3), Item("9", "Item 9", 0), Item("10000016", "Diluc", 5)
    pulls = Pulls(np.arange(5) + 1_700_000_000, np.array([0, 1, 2, 0, 0]), items)
    kept = History(
        id=account.id,
        game=GENSHIN,
        uid="800000001",
        zone=8,
        runs=(packed("character", pulls),),
        corrections=(Correction(id="character/1700000002/1", result="W", pulls=70),),
        ranked=(Item("8", "Item 8", 4),),
    )
    account = replace(account, history_stamp="0123456789abcdef")
    held = document.held.with_entries([account, *entries])
    document = replace(document, held=held, history=history.on_account(account, kept))
    return document, held.with_entries([kept])


def main():
    document, library = sample()
    save = {
        "document": lambda path: documents.save(path, document),
        "library": lambda path: library_format.save(path, library),
    }
    for name, (_, path) in FORMATS.items():
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            save[name](path)
            path.with_suffix(".schema").write_text(schema_of(name), encoding="utf-8")
            print(f"Wrote {path.name} and its schema.")


if __name__ == "__main__":
    main()
