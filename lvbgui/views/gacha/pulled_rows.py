"""The check-in's rows for typed pulls: on which banner, how many, and what came."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.rule import Item, odds
from lvbgui.engine.gacha.plan.pulled import Pulled, ReportedHit
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import is_met
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banner_of, banners_for
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Control, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.gacha.goal_names import goal_title

_MOST_HITS = 20
_ITEMS: dict[Item, str] = {
    "A": "The one I wanted",
    "B": "The other rate-up",
    "off": "Something else",
}


def likely_pulled(plan: PlanScenario) -> Pulled:
    """Start a report on the first goal that is not met, or else on the usual banner."""
    return next(iter(_for_goals(plan).values()), Pulled(banner=plan.banners[0].id))


def _for_goals(plan: PlanScenario) -> dict[int, Pulled]:
    """Include those that have passed: pulls on a banner's last day may be reported the next."""
    goals = ((index, plan.goals[index]) for index in plan.followed)
    return {n: Pulled(banner=goal.banner, goal=goal.id) for n, goal in goals if not is_met(goal)}


def with_hits_for(reports: tuple[Pulled, ...], goal: Goal, got: bool) -> tuple[Pulled, ...]:
    """Ask for the hits that won a goal, since they moved the pity, guarantee and savings.

    If it was not got after all, those still blank go. An import has no reports, and needs none.
    """
    if not reports:
        return reports
    blank = Pulled(banner=goal.banner, goal=goal.id)
    asking = replace(blank, hits=(ReportedHit(),) * min(goal.needed, _MOST_HITS))
    if not got:
        return tuple(blank if each == asking else each for each in reports)
    kept = tuple(each for each in reports if each != Pulled(banner=each.banner, goal=each.goal))
    return kept if any(each.goal == goal.id for each in kept) else (*kept, asking)


def pulled_rows(
    form: Form, library: Library, plan: PlanScenario, path: str, reports: tuple[Pulled, ...]
) -> None:
    """Ask about each of the reports, which are at `path` in the question."""
    blanks = [(goal_title(plan, n), each) for n, each in _for_goals(plan).items()]
    banners = banners_for(library, plan.account.game)
    blanks += [(f"{banner.name}, no goal", Pulled(banner=banner.id)) for banner in banners]
    chosen = [Pulled(banner=each.banner, goal=each.goal) for each in reports]
    unused = [blank for _, blank in blanks if blank not in chosen]
    for number, pulled in enumerate(reports):
        at, banner = f"{path}.{number}", banner_of(library, pulled.banner)
        assert banner
        form.heading("And then" if number else "What you pulled")
        options = [each for each in blanks if each[1] == chosen[number] or each[1] in unused]
        choice = Choice(f"{at}.goal", options, value=chosen[number], put=partial(_replace, at))
        form.row("Pulled for", choice, "The goal, or else the banner, that you pulled on.")
        _report_rows(form, at, banner, pulled)
    if unused:
        form.add(Link("+ Another banner", {path: (*reports, unused[0])}))


def _replace(path: str, inputs: Inputs[Any], blank: Pulled) -> Inputs[Any]:
    """Report on another goal. What was typed stays if the banner does."""
    if inputs.value_at(path, {}).banner == blank.banner:
        return inputs.asking({f"{path}.goal": blank.goal})
    return inputs.asking({path: blank})


def _report_rows(form: Form, at: str, banner: Banner, pulled: Pulled) -> None:
    words, rule, hits = banner.words, banner.models[0].rule, pulled.hits
    has_pity = not odds(rule.hazard).flat
    tip = "Since you last checked in."
    tip += " Or leave it empty, and type your pity below." if has_pity else ""
    entry = Entry(f"{at}.count", COUNT.or_blank(), hint="from pity" if has_pity else "0")
    form.row(f"{words.pulls.capitalize()} made", entry, tip)
    offered = [(text, item) for item, text in _ITEMS.items() if rule.gives(item)]
    heading = "At pity" if has_pity else f"{words.pulls.capitalize()} it took"
    lines: list[list[Control]] = [
        [
            Choice(f"{at}.hits.{n}.item", offered, name=f"What {words.top} {n + 1} was"),
            Entry(f"{at}.hits.{n}.pity", COUNT.or_blank(), name=f"Pity of {words.top} {n + 1}"),
            Link("×", {f"{at}.hits": hits[:n] + hits[n + 1 :]}, name=f"Remove {words.top} {n + 1}"),
        ]
        for n in range(len(hits))
    ]
    if lines:
        tip = f"The {words.pulls} from the {words.top} before it, as the game's history shows them."
        form.grid([f"The {words.top}", heading, ""], lines, tip)
    if len(lines) < _MOST_HITS:
        form.add(
            Link(
                f"+ I got {'another' if hits else 'one'} {words.top}",
                {f"{at}.hits": (*hits, ReportedHit())},
            )
        )
    if rule.side_pulls:
        tip = f"From the banner's free {words.pulls}. Sparks and gifts are counted for you."
        form.row(f"Copies from free {words.pulls}", Entry(f"{at}.free", COUNT), tip)
