"""What a plan must say before its advice: that it is out of date, or leaves tickets out."""

from dataclasses import replace

from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import overdue
from lvbgui.views.gacha.goal_names import goal_name
from lvbgui.views.results.page import Page
from lvbgui.views.text.savings import savings_name, uncounted_text


def with_reminders(page: Page, scenario: PlanScenario) -> Page:
    """Add them to a page. While a goal has passed unmet, a question replaces the answer."""
    if passed := overdue(scenario.account, scenario.today):
        which = "the goal that has" if len(passed) == 1 else f"{len(passed)} goals that have"
        advice = "Until you say, this plan rests on savings and pity that may be out of date."
        answer = f"Check in: what happened to {which} passed?"
        goals = page.panes[:1]
        return replace(page, answer=answer, advice=advice, note="", figures=[], panes=goals)
    tickets = uncounted_text(scenario.account.game, scenario.uncounted_tickets)
    if tickets and not scenario.pulls_at(scenario.ahead[0]):
        advice = "Pity has each goal's chance with its own tickets."
        page = replace(page, answer="Your goals take different tickets", advice=advice)
    return replace(page, note=" ".join(filter(None, (tickets, _spent_first(scenario), page.note))))


def _spent_first(scenario: PlanScenario) -> str:
    if not scenario.first_tickets():
        return ""
    name = savings_name(scenario.next_banner, scenario.next_banner.ticket)
    last = goal_name(scenario, scenario.ticket_goals[-1])
    return f"Spend your {name} first: any left after {last} are not counted."
