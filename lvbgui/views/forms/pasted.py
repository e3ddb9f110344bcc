"""Splits pasted text into cells."""

import re


def split_cells(text: str, mark: str | None = "\t") -> list[list[str]]:
    """Split text into lines of cells at each `mark`, or with None at spaces."""
    return [[cell.strip() for cell in line.split(mark)] for line in text.splitlines()]


def block_of(text: str) -> list[list[str]]:
    """Split a block of numbers at its tabs, semicolons or commas, or else at spaces."""
    text = text.strip("\r\n")
    mark = next((mark for mark in "\t;" if mark in text), None)
    if not mark and text.count(",") > 2 * len(text.splitlines()):  # fewer may be decimal commas
        mark = ","
    return split_cells(text, mark)


def by_hole(cells: list[str]) -> list[str]:
    """Give a cell for each hole, without a label in front or a card's totals."""
    while cells and not cells[-1]:
        cells = cells[:-1]
    # Anywhere else, a word stands for a hole, and must not shift the others.
    if (len(cells) in (10, 11) or len(cells) > 18) and re.search(r"[^\W\d_]{2}", cells[0]):
        cells = cells[1:]
    front = cells[:9]
    if len(cells) > 18 and cells[9] in ("", _total(front)):
        cells = front + cells[10:]
    for size in (18, 9):
        holes, rest = cells[:size], set(cells[size:])
        if rest and rest <= {"", _total(front), _total(holes[9:]), _total(holes)}:
            return holes
    return cells


def _total(cells: list[str]) -> str:
    return str(sum(int(cell) for cell in cells if cell.isdecimal() and len(cell) < 5))
