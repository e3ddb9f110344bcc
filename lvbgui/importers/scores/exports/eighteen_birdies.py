"""The 18Birdies archive. It has no pars. Of the account, only the user's name is decoded."""

from collections.abc import Iterator

import msgspec
from msgspec import field

from lvbgui.engine.golf.model.handicap import HIGHEST_NINE_HOLE_RATING
from lvbgui.importers.scores.exports.played import ExportedRound

APP = "18Birdies"
TELLING = r'"(?:myData|holeStrokes)"'


class _Account(msgspec.Struct, rename="camel"):
    user_name: str | None = None


class _Reference(msgspec.Struct):
    id: str | int | None = None


class _Round(msgspec.Struct, rename="camel"):
    timestamp: float | None = None
    club_id: _Reference | None = None
    hole_strokes: list[int | None] | None = None
    strokes: int | None = None
    score: int | None = None  # to par


class _Activity(msgspec.Struct):
    rounds: list[_Round] | None = None


class _Club(msgspec.Struct, rename="camel"):
    club_id: str | int | None = None
    name: str | None = None


class _Clubs(msgspec.Struct, rename="camel"):
    played_clubs: list[_Club] | None = None


class _Data(msgspec.Struct, rename="camel"):
    account_data: _Account = field(default_factory=_Account)
    activity_data: _Activity = field(default_factory=_Activity)
    club_data: _Clubs = field(default_factory=_Clubs)


class _Archive(msgspec.Struct, rename="camel"):
    my_data: _Data


def rounds_in(text: str) -> Iterator[ExportedRound]:
    data = msgspec.json.decode(text, type=_Archive, strict=False).my_data
    names = {club.club_id: club.name for club in data.club_data.played_clubs or ()}
    for each in data.activity_data.rounds or ():
        club = each.club_id.id if each.club_id else None
        yield ExportedRound(
            start=each.timestamp,
            course=names.get(club) or (f"18Birdies course {club}" if club else None),
            scores=[(data.account_data.user_name, dict(enumerate(each.hole_strokes or (), 1)))],
            total=each.strokes,
            holes=_holes(each),
        )


def _holes(played: _Round) -> int | None:
    """Tell from its par whether a total is for nine holes or for eighteen."""
    if not (played.strokes and played.score):
        return None
    return 9 if played.strokes - played.score <= HIGHEST_NINE_HOLE_RATING else 18
