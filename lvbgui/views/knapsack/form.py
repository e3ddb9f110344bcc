"""The Knapsack tab's inputs."""

from lvbgui.changes import put
from lvbgui.engine.knapsack import KnapsackItem, KnapsackScenario, random_items
from lvbgui.views.forms.controls import Entry, Form, Link, Slider
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.knapsack.items import ITEMS


def describe(form: Form, scenario: KnapsackScenario) -> None:
    form.heading("The problem")
    form.note("Pack the most value into a bag of limited size.")
    form.row("Items on offer", Entry("count", COUNT), "How many, from the top of the list below.")
    form.add(Slider("count", 1, len(scenario.items), name="Items on offer, slider"))
    form.row(
        "Capacity",
        Entry(
            "capacity", COUNT.or_blank(), hint=f"auto: {scenario.capacity_for(scenario.count):,}"
        ),
        "The size that the bag holds. Leave it empty for two thirds of the items on offer.",
    )
    form.heading("Items")
    form.note("One a line: a name if you like, its size, its value. Type or paste your own.")
    tip = "Whole numbers, separated by spaces, commas, semicolons or tabs."
    form.add(Entry("items", ITEMS, lines=16, put=_with_own_items, name="Items", tip=tip))
    form.add(Link("Draw other random items", lambda old: put(old, {"items": random_items()})))


def _with_own_items(
    scenario: KnapsackScenario, items: tuple[KnapsackItem, ...]
) -> KnapsackScenario:
    """A list of another length is a new list, and all of it is on offer."""
    count = scenario.count if len(items) == len(scenario.items) else len(items)
    return put(scenario, {"items": items, "count": count})
