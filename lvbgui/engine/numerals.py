"""Numbers in the messages of code that cannot ask Qt for the locale."""

_marks: dict[int, str] = {}


def use_marks(point: str, group: str) -> None:
    """Set the decimal mark and the thousands mark. The window does, once, as it starts."""
    _marks.update({ord("."): point, ord(","): group})


def numeral(value: float) -> str:
    """Write a number with the user's marks, and without the noise of its last binary digits."""
    return f"{value:,.10g}".translate(_marks)
