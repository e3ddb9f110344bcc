"""Rounds and differentials in a golfer's words."""

import datetime

from lvbgui.engine.golf.model.round import PICKED_UP, Round
from lvbgui.engine.golf.season.differential import NotCounted, Scored
from lvbgui.engine.golf.season.index import Season
from lvbgui.views.golf.scorecard import HOW_TO_TYPE
from lvbgui.views.text.formatting import date_digits, number
from lvbgui.views.text.golf import card_name, index_text, rating_gap

COUNTS = "●"
FAULTS: dict[NotCounted, str] = {
    "no_pars": "its card has no pars: choose its course",
    "too_few_holes": "it needs nine holes or more",
    "no_rating": "a total needs its course rating",
    "too_low": "the total is too low for that many holes",
    "left_out": "it is marked as not counting",
}


def tenths(value: int) -> str:
    return number(value / 10, 1)


def index_words(value: int) -> str:
    return index_text(value / 10)


def short_date(day: datetime.date | None) -> str:
    return date_digits(day) if day else "No date"


def card_words(played: Round) -> str:
    return card_name(played.course_name, played.tee)


def score_text(played: Round) -> str:
    """Write a total as 88, or as 81+ with a pick-up."""
    return f"{played.strokes_taken}{'+' * (PICKED_UP in played.strokes)}"


def course_text(played: Round) -> str:
    """Name a round's course, after its number of holes if that is not 18."""
    holes = "" if played.holes_played == 18 else f"({played.holes_played}) "
    return holes + played.course_name


def list_row(season: Season, each: Scored) -> tuple[str, ...]:
    played, mark = each.played, f"{COUNTS} " * (each.played.id in season.counting)
    differential = "–" if each.differential is None else mark + tenths(each.differential)
    return short_date(played.date), course_text(played), score_text(played), differential


def status_text(scored: Scored) -> str:
    """Say how the round on the scorecard counts, or would."""
    played = scored.played
    if scored.differential is None:
        if played.id and scored.fault:
            return f"Not in the index: {FAULTS[scored.fault]}."
        if played.total and scored.fault:
            return f"It would not count: {FAULTS[scored.fault]}."
        return HOW_TO_TYPE
    if not played.id and played.holes_played not in (9, 18):
        return f"{played.holes_played} holes so far."
    part = f" for {len(scored.holes)} holes" * (len(scored.holes) < 18)
    as_played = scored.adjusted == played.strokes_taken and not part
    counted = "" if as_played else f"Counts as {scored.adjusted}{part}. "
    exceptional = f" Exceptional: {tenths(scored.reduction)} off." * bool(scored.reduction)
    rated = f" {gap}." if (gap := rating_gap(played.tee)) else ""
    return f"{counted}Differential {tenths(scored.differential)}.{exceptional}{rated}"
