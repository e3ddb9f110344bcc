"""Courses, cards and handicap strokes in a few words."""

from lvbgui.engine.golf.model.course import Tee
from lvbgui.views.text.formatting import number


def stroke_dots(strokes: int) -> str:
    """Draw a dot for each stroke received, and a ring for each one given."""
    return "•" * strokes + "°" * -strokes


def card_name(course_name: str, tee: Tee) -> str:
    """Name a card, as in "Club (White)"."""
    return f"{course_name} ({tee.name})" if tee.name else course_name


def index_text(index: float) -> str:
    """Write an index as 18.0, or as +2.1 for better than scratch."""
    return number(index, 1).replace("−", "+")


def rating_gap(tee: Tee) -> str:
    """Say what stands in for a figure that the card lacks, if anything does, without a stop."""
    if tee.guess and not (tee.rating and tee.slope):
        return f"The {'slope' if tee.rating else 'course rating'} is guessed from length"
    return "" if tee.rating else "Par stands in for the course rating"
