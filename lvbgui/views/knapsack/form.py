"""The Knapsack tab's inputs."""

from lvbgui.engine.knapsack import KnapsackItem, random_items
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.knapsack import KnapsackQuestion
from lvbgui.views.forms.controls import Entry, Form, Link, Slider
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.knapsack.items import ITEMS
from lvbgui.views.text.formatting import number


def describe(form: Form, inputs: Inputs[KnapsackQuestion]) -> None:
    problem = inputs.question.problem
    form.heading("The problem")
    form.note("Pack the most value into a bag of limited size.")
    tip = "How many, from the top of the list below."
    form.row("Items on offer", Entry("problem.count", COUNT), tip)
    form.add(Slider("problem.count", 1, len(problem.items), name="Items on offer, slider"))
    hint = f"auto: {number(problem.capacity_for(problem.count))}"
    tip = "The size that the bag holds. Leave it empty for two thirds of the items on offer."
    form.row("Capacity", Entry("problem.capacity", COUNT.or_blank(), hint), tip)
    form.heading("Items")
    form.note("One a line: a name if you like, its size, its value. Type or paste your own.")
    tip = "Whole numbers, separated by spaces, commas, semicolons or tabs."
    form.add(Entry("problem.items", ITEMS, lines=16, put=_with_items, name="Items", tip=tip))
    form.add(
        Link("Draw other random items", lambda old: old.asking({"problem.items": random_items()}))
    )


def _with_items(
    inputs: Inputs[KnapsackQuestion], items: tuple[KnapsackItem, ...]
) -> Inputs[KnapsackQuestion]:
    """A list of another length is a new list, and all of it is on offer."""
    problem = inputs.question.problem
    count = problem.count if len(items) == len(problem.items) else len(items)
    return inputs.asking({"problem.items": items, "problem.count": count})
