"""Items as lines of text, typed or pasted from a spreadsheet."""

import re

from lvbgui.engine.knapsack import MAX_ITEMS, KnapsackItem
from lvbgui.views.forms.kinds import Kind, parse_count
from lvbgui.views.text import formatting

_VALUE = re.compile(r"(?i)value|worth|price|profit")
_SIZE = re.compile(r"(?i)size|weight|volume|mass")


def parse_items(text: str) -> tuple[KnapsackItem, ...]:
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip("\t ,;")]
    value_first = False
    if len(lines) > 1 and not re.search(r"\d", lines[0][1]):
        value_first = _heads_value_first(*lines.pop(0))
    if not 1 <= len(lines) <= MAX_ITEMS:
        raise ValueError(
            f"Enter 1 to {MAX_ITEMS} items, one a line. There are {formatting.number(len(lines))}."
        )
    items = []
    for number, line in lines:
        try:
            *name, size, value = _cells(line)
            if value_first:
                size, value = value, size
            items.append(KnapsackItem(parse_count(size), parse_count(value), "".join(name)))
        except ValueError as error:
            raise ValueError(f"Line {number}: {error}") from None
    return tuple(items)


def _heads_value_first(number: int, heading: str) -> bool:
    """One known name among the last two is enough."""
    cells = re.split(r"[\t;,]", heading.strip("\t ,;"))
    first, second = ["", *(cells if len(cells) > 1 else heading.split())][-2:]
    value_first = bool(_VALUE.search(first) or _SIZE.search(second))
    if not first or value_first == bool(_SIZE.search(first) or _VALUE.search(second)):
        raise ValueError(f"Line {number}: Give a size and a value, or head them Size and Value.")
    return value_first


def _cells(line: str) -> list[str]:
    """Commas and spaces also stand inside numbers, so they separate only if nothing else does."""
    line = line.strip().strip(",;")
    if mark := re.search(r"\t|;", line):
        cells = line.split(mark[0])
    else:
        if ", " in line:
            cells = line.split(", ")
        elif re.search(r"(^|\s)\d[\d.,]*\s+\S+$", line):
            cells = line.rsplit(maxsplit=2)
        else:
            cells = line.split(",")
        if len(cells) == 3 and cells[0].strip().isdecimal():
            raise ValueError("Three numbers can be read in several ways. Put ; between the parts.")
    if len(cells) not in (2, 3):
        raise ValueError("Give a size and a value, after a name if you like: tent, 12, 30.")
    return [cell.strip().strip('"') for cell in cells]


def _show(items: tuple[KnapsackItem, ...]) -> str:
    return "\n".join(f"{item.name}\t{item.size}\t{item.value}".lstrip() for item in items)


ITEMS = Kind(parse_items, _show, stretches=True)
