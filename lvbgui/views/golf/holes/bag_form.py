"""The editor of my clubs."""

from itertools import count

from lvbgui.engine.golf.model.bag import DRIVER, STANDARD_CLUBS, Club
from lvbgui.engine.golf.model.player import shot_index
from lvbgui.engine.golf.shots.skill import fitted_spread, usual_drive
from lvbgui.engine.validation import unused_name
from lvbgui.library.golf.current import my_index
from lvbgui.views.forms.controls import Control, Form, Link, Text
from lvbgui.views.forms.kinds import PERCENT, TEXT
from lvbgui.views.golf.holes import wording
from lvbgui.views.golf.holes.edits import BAG, HolesInputs
from lvbgui.views.golf.holes.fields import Fields

CLUBS = "clubs"
_NEW_CLUB_YARDS = 100.0


def clubs_editor(form: Form, inputs: HolesInputs) -> None:
    bag, fields = BAG.of(inputs), Fields(inputs, BAG)
    index = shot_index(my_index(inputs.library))
    drive = bag.drive or usual_drive(index)
    lines: list[list[Control]] = []
    for at, club in enumerate(bag.clubs):
        path, name = f"clubs.{at}", f"Club {at + 1}"
        length = "drive" if club.id == DRIVER else f"{path}.length"
        remove = Link("Remove", BAG.removal("clubs", at), name=f"Remove club {at + 1}")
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
    if bag.clubs != STANDARD_CLUBS:
        links.append(Link("Back to the usual clubs", BAG.change({"clubs": STANDARD_CLUBS})))
    form.add(*links)
    usual = wording.spread(fitted_spread(index))
    tip = "100% is the published figure for your index. Empty makes you score to your handicap."
    form.row("Spread of all shots", fields.entry("spread", PERCENT.or_blank(), hint=usual), tip)
    form.note("An empty length follows your drive.")


def _with_new_club(inputs: HolesInputs) -> HolesInputs:
    clubs = BAG.of(inputs).clubs
    ids = {club.id for club in clubs}
    new_id = next(id_ for id_ in (f"own{number}" for number in count(1)) if id_ not in ids)
    name = unused_name("New club", (club.name for club in clubs))
    return BAG.put(inputs, {"clubs": (*clubs, Club(id=new_id, name=name, length=_NEW_CLUB_YARDS))})
