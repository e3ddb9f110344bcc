"""The "I pulled…" dialog: a count and what came, with what that makes of the account."""

from contextlib import suppress
from functools import partial
from itertools import chain

from lvbgui.engine.gacha.model.rule import Item
from lvbgui.engine.gacha.plan.pulled import Pulled, ReportedHit, record
from lvbgui.engine.gacha.plan.report import PlanReport
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import is_met
from lvbgui.engine.validation import InputError
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Control, Entry, Form, Link
from lvbgui.views.forms.dialog import FormDialog
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.gacha.plan.edits import scenario_of
from lvbgui.views.gacha.plan.wording import goal_name
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.banners import pity_state_text, pulls_text
from lvbgui.views.text.formatting import counted

_MOST_HITS = 20
_ITEMS: dict[Item, str] = {
    "A": "The one I wanted",
    "B": "The other rate-up",
    "off": "Something else",
}


def ask_what_was_pulled(tab: OpenTab) -> None:
    scenario = scenario_of(tab.inputs)

    def finish(edited: Inputs[Pulled]) -> None:
        account = record(scenario, edited.question)
        tab.change("I pulled", lambda inputs: inputs.keeping(account))

    pulled = Pulled(goal=_likely_goal(scenario, tab.report))
    inputs = Inputs(tab.inputs.library, pulled, scenario.today)
    describe = partial(_describe, scenario)
    FormDialog(tab.widget, "I pulled", describe, inputs, "Update my account", finish).open()


def unmet_goals(scenario: PlanScenario) -> list[int]:
    """List those that have passed too: pulls on a banner's last day may be reported the next."""
    return [index for index in scenario.followed if not is_met(scenario.goals[index])]


def _describe(scenario: PlanScenario, form: Form, inputs: Inputs[Pulled]) -> None:
    pulled = inputs.question
    banner, rule = scenario.banner(pulled.goal), scenario.rule(pulled.goal)
    words, hits = banner.words, pulled.hits
    options = [(goal_name(scenario, index), index) for index in unmet_goals(scenario)]
    form.heading("What you did")
    form.row("Pulled for", Choice("goal", options), "The goal whose banner you pulled on.")
    tip = "Since you last updated your account here."
    form.row(f"{words.pulls.capitalize()} made", Entry("count", COUNT), tip)
    if banner.refunds:
        tip = f"The {words.pulls} that you have since bought with what duplicates paid."
        form.row("Refunds exchanged", Entry("refunded", COUNT), tip)
    offered = [(text, item) for item, text in _ITEMS.items() if rule.gives(item)]
    lines: list[list[Control]] = [
        [
            Choice(f"hits.{n}.item", offered, name=f"What {words.top} {n + 1} was"),
            Entry(f"hits.{n}.pull", COUNT, name=f"When {words.top} {n + 1} came"),
            Link("×", {"hits": hits[:n] + hits[n + 1 :]}, name=f"Remove {words.top} {n + 1}"),
        ]
        for n in range(len(hits))
    ]
    if lines:
        tip = f"Count from the first of these {words.pulls}. The game's history shows it."
        form.grid([f"The {words.top}", f"On {words.pull}", ""], lines, tip)
    if len(lines) < _MOST_HITS:
        form.add(Link(f"+ I got one {words.top}", _with_another_hit))
    if rule.side_pulls:
        tip = f"From the banner's free {words.pulls}. Sparks and gifts are counted for you."
        form.row(f"Copies from free {words.pulls}", Entry("free", COUNT), tip)
    with suppress(InputError):  # the button says what is wrong
        summary = _summary(scenario, pulled)
        form.heading("That leaves")
        form.note(summary)


def _likely_goal(scenario: PlanScenario, report: object) -> int:
    """Find the first that is advised for today, or else one that passed since the last update."""
    unmet, today = unmet_goals(scenario), scenario.today
    outcomes = report.solution.outcome.goals if isinstance(report, PlanReport) else ()
    advised = [n for n, goal in zip(scenario.ahead, outcomes, strict=False) if goal.pulled]
    passed = [
        n for n in unmet if (scenario.account.counted_on or today) <= scenario.days[n] < today
    ]
    return next(chain(filter(scenario.is_now, advised), passed, advised, scenario.ahead, unmet))


def _with_another_hit(inputs: Inputs[Pulled]) -> Inputs[Pulled]:
    """Add a hit on the last pull, which is where most players stop."""
    pulled = inputs.question
    return inputs.asking({"hits": (*pulled.hits, ReportedHit(pull=max(pulled.count, 1)))})


def _summary(scenario: PlanScenario, pulled: Pulled) -> str:
    after, price = record(scenario, pulled), scenario.price
    banner, rule = scenario.banner(pulled.goal), scenario.rule(pulled.goal)
    pulls = pulls_text(banner.words, after.pulls)
    parts = [f"{pulls} and {after.currency:,} {price.currency}" if price else pulls]
    if state := pity_state_text(banner, rule, after.pity_state_on(banner, rule)):
        parts.append(f"{banner.name}: {state}")
    gone = len(scenario.goals) - len(after.goals)
    if after.goals[pulled.goal - gone].met:
        parts.append("The goal is met")
    if gone:
        parts.append(f"You have moved on from {counted(gone, 'earlier goal')}, now off the list")
    return ". ".join(parts) + "."
