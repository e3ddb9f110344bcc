"""The fields of a golfer's game."""

from functools import partial
from itertools import count

from lvbgui.engine.golf.model.bag import DRIVER, STANDARD_CLUBS, Club
from lvbgui.engine.golf.shots.scenario import HolesScenario
from lvbgui.engine.golf.shots.skill import fitted_spread, usual_drive
from lvbgui.engine.validation import unused_name
from lvbgui.views.forms.controls import Control, Form, Link, Text
from lvbgui.views.forms.kinds import PERCENT, TEXT
from lvbgui.views.golf.holes.edits import GAME
from lvbgui.views.golf.holes.fields import Fields

CLUBS = "clubs"
_MISSES = [("Both ways", "both"), ("Left", "left"), ("Right", "right")]
_NEW_CLUB_YARDS = 100.0


def game_rows(form: Form, scenario: HolesScenario) -> None:
    fields = Fields(scenario, GAME)
    tip = "A decent drive, with its roll; not your best. Empty takes the usual one for your index."
    form.row("Your drive goes", fields.length("drive", usual_drive(_index(scenario))), tip)
    tip = "The side on which your bad shots mostly finish."
    form.row("Usual miss", fields.choice("miss", _MISSES), tip)
    form.add(Link("Your clubs…", editor=CLUBS))


def clubs_editor(form: Form, scenario: HolesScenario) -> None:
    game, fields = GAME.of(scenario), Fields(scenario, GAME)
    drive = game.drive or usual_drive(_index(scenario))
    lines: list[list[Control]] = []
    for at, club in enumerate(game.clubs):
        path, name = f"clubs.{at}", f"Club {at + 1}"
        length = "drive" if club.id == DRIVER else f"{path}.length"
        remove = Link("Remove", partial(_without_club, club=club.id), name=f"Remove club {at + 1}")
        lines.append(
            [
                fields.entry(f"{path}.name", TEXT, name=f"{name}: Name"),
                fields.length(length, club.goes(drive), name=f"{name}: Goes"),
                fields.entry(f"{path}.spread", PERCENT, name=f"{name}: Spread"),
                Text("") if club.id == DRIVER else remove,
            ]
        )
    form.back("Your clubs")
    tip = "Its length with the roll, and how wide it misses: 120% for a wild club."
    form.grid(["Name", "Goes", "Spread", ""], lines, tip)
    links = [Link("+ Club", _with_new_club)]
    if game.clubs != STANDARD_CLUBS:
        links.append(Link("Back to the usual clubs", GAME.change({"clubs": STANDARD_CLUBS})))
    form.add(*links)
    usual = f"{fitted_spread(_index(scenario)):.0%}"
    tip = "100% is the published figure for your index. Empty makes you score to your handicap."
    form.row("Spread of all shots", fields.entry("spread", PERCENT.or_blank(), hint=usual), tip)
    form.note(
        "An empty length follows your drive. Spreads are an assumption: no published figure says "
        "how much straighter your hybrid is than your driver, and the choice can turn on it."
    )


def _index(scenario: HolesScenario) -> float:
    """For the hints in empty fields, which show while the index is empty too."""
    return 15.0 if scenario.me.index is None else scenario.me.index


def _with_new_club(scenario: HolesScenario) -> HolesScenario:
    clubs = GAME.of(scenario).clubs
    ids = {club.id for club in clubs}
    new_id = next(id_ for id_ in (f"own{number}" for number in count(1)) if id_ not in ids)
    name = unused_name("New club", (club.name for club in clubs))
    return GAME.put(
        scenario, {"clubs": (*clubs, Club(id=new_id, name=name, length=_NEW_CLUB_YARDS))}
    )


def _without_club(scenario: HolesScenario, club: str) -> HolesScenario:
    return GAME.put(scenario, {"clubs": tuple(c for c in GAME.of(scenario).clubs if c.id != club)})
