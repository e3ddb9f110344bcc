"""Courses, cards and handicap strokes in a few words."""

from lvbgui.engine.golf.model.player import Record


def stroke_dots(strokes: int) -> str:
    """A dot for each stroke received, a ring for each one given."""
    return "•" * strokes + "°" * -strokes


def card_name(card: Record) -> str:
    """Club (White)."""
    return f"{card.course_name} ({card.tee_name})" if card.tee_name else card.course_name


def index_text(index: float) -> str:
    """18.0, or +2.1 for better than scratch."""
    return f"{index:z.1f}".replace("-", "+")


def kept_text(name: str, before: float | None, after: float | None) -> str:
    """For a round that has just been kept, with the estimated index on either side of it."""
    if after is None:
        return f"Kept for {name}."
    change = "is" if before is None or before == after else f"goes from {index_text(before)} to"
    return f"Kept for {name}. The estimated index {change} {index_text(after)}."
