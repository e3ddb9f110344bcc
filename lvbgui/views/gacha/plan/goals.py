"""The table of goals, edited in place, and the page of one goal's rarer settings."""

from dataclasses import replace
from functools import partial

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.plan.report import PlanReport
from lvbgui.engine.gacha.plan.scenario import (
    MAX_GOAL_COPIES,
    MAX_GOALS,
    Aside,
    PlanScenario,
    copy_worths,
)
from lvbgui.engine.gacha.plan.schedule import overdue
from lvbgui.library.gacha import goals
from lvbgui.library.gacha.accounts import banners_for
from lvbgui.presets.plans import weapon_for
from lvbgui.views.forms.block import DATE_WIDTH
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link, Meter, Text
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL, TEXT
from lvbgui.views.gacha.goal_names import copy_name, goal_name, plain_name, words_of
from lvbgui.views.gacha.plan import edits
from lvbgui.views.gacha.plan.edits import PlanInputs, applying, on_account
from lvbgui.views.gacha.plan.pasting import paste_goals
from lvbgui.views.gacha.plan.wording import advice_text, day_text
from lvbgui.views.text.banners import copies_text, owned_options, rule_text
from lvbgui.views.text.formatting import chance

EDITOR = "goal "
MATTERS_TIP = (
    "Must-haves are kept to your confidence. A want counts as much as one and a half "
    "nice-to-haves, and each further copy as a nice-to-have."
)
BANNER_TIP = "The kind of banner that it is on."
WORTH_TIP = "Only the proportions count. A want is 60, and a nice-to-have 40."
_ASIDE = {
    Aside.MET: "You got it",
    Aside.PASSED: "Set aside: {day} has passed",
    Aside.NEEDS_A_MISSED_GOAL: "Set aside: you did not get {before}",
    Aside.NO_BANNER: "Set aside: its banner is gone. Choose another under ⋯",
    Aside.NO_FEATURED_COPY: "Set aside: a plan is only for the featured {top}. See it on Pity",
    Aside.TOO_MANY_COPIES: f"Set aside: a plan takes up to {MAX_GOAL_COPIES} copies a goal",
    Aside.TOO_MANY_GOALS: f"Set aside: a plan takes your next {MAX_GOALS} goals",
}


def goals_sheet(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    if scenario.goals:
        _table(form, inputs, scenario)
    if links := _adding(scenario):
        form.sheet((*(0,) * len(links), -1), [links])


def _table(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    indexes = range(len(scenario.goals))
    when = "By" if scenario.account.by_date else f"{scenario.words.pulls.capitalize()} before"
    names = [name for n in indexes for name in words_of(scenario, n).copies or ("7 copies",)]
    columns = [
        ("", 12),
        ("Goal", -6),
        ("", max(62, 38 + 7 * max(map(len, names)))),
        (when, DATE_WIDTH),
        ("Matters", 118),
        ("What to do", -8),
        ("Chance if you do", 116),
        ("", 20),
        ("", 14),
    ]
    rows = [_row(form, scenario, index) for index in indexes]
    # Where goals are characters and their weapons, the kind of banner goes without saying.
    kinds = banners_for(inputs.library, scenario.account.game)
    matters = len(kinds) > 1 and not weapon_for(edits.character_banner(scenario))
    if matters and not form.editor:  # an editor takes the room
        columns[-3] = "Chance", 58
        columns.insert(2, ("Banner", 118))
        for index, row in enumerate(rows):
            row.insert(2, _banner(inputs, scenario, index))
    headings, widths = zip(*columns, strict=True)
    form.sheet(widths, [[Text(heading, "column") for heading in headings], *rows])


def _row(form: Form, scenario: PlanScenario, index: int) -> list[Control]:
    goal, which = scenario.goals[index], f"goal {index + 1}"
    linked, matters = index and goal.needs_previous, edits.matters_text(goal)
    banner = find(scenario.banners, goal.banner)
    name = Entry(
        f"goals.{index}.name",
        TEXT,
        words_of(scenario, index).item,
        put=applying(goals.rename, index),
        paste=partial(paste_goals, index, True),
        name=f"Name of {which}",
        tip=f"On: {banner.name if banner else '?'}. Rows from a spreadsheet can be pasted here.",
    )
    when = replace(_when(scenario, index), paste=partial(paste_goals, index, False))
    return [
        Text("↳" if linked else "", tip="Only if you get the goal above." if linked else ""),
        on_account(scenario, name),
        _copies(scenario, index),
        on_account(scenario, when),
        Choice(
            f"account.goals.{index}.must",
            [(text, text) for text in dict.fromkeys((*edits.MATTERS, matters))],
            value=matters,
            put=applying(edits.choose_matters, index),
            name=f"How much {which} matters",
            tip=MATTERS_TIP,
        ),
        *_result(form.report, scenario, index),
        Link(
            "⋯", editor=EDITOR + goal.id, name=f"Edit {which}", tip="Its banner, links and order."
        ),
        Link(
            "×", partial(edits.remove_goal, index=index), name=f"Remove {which}", tip="Remove it."
        ),
    ]


def _banner(inputs: PlanInputs, scenario: PlanScenario, index: int) -> Choice:
    current = find(scenario.banners, scenario.goals[index].banner)
    offered = dict.fromkeys((*banners_for(inputs.library, scenario.account.game), current))
    return Choice(
        f"account.goals.{index}.banner",
        [(banner.name if banner else "Choose one", banner) for banner in offered],
        value=current,
        put=applying(goals.change_banner, index, inputs.today),
        name=f"Banner of goal {index + 1}",
        tip=BANNER_TIP,
    )


def _copies(scenario: PlanScenario, index: int) -> Choice:
    words, owned = words_of(scenario, index), scenario.owned_before(index)
    needed = scenario.goals[index].needed
    most = min(len(words.copies) - owned, MAX_GOAL_COPIES) if words.copies else MAX_GOAL_COPIES
    counts = sorted({*range(1, most + 1), needed})
    return Choice(
        f"account.goals.{index}.wanted",
        [(copies_text(words, owned + count) if count else "–", count) for count in counts],
        value=needed,
        put=applying(edits.want_copies, index),
        name=f"Copies for goal {index + 1}",
        tip=f"The most that you would {words.pull} for.",
    )


def _when(scenario: PlanScenario, index: int) -> Entry:
    if scenario.account.by_date:
        tip = "The day that you pull. Give the banner's last day to count all you earn during it."
        hint, name = "Same day" if index else "Now", f"Date of goal {index + 1}"
        return Entry(f"goals.{index}.date", DATE.or_blank(), hint, name=name, tip=tip)
    tip = "What you expect to gain while you wait for this goal."
    return Entry(f"goals.{index}.income", COUNT, name=f"Income before goal {index + 1}", tip=tip)


def _result(report: object, scenario: PlanScenario, index: int) -> tuple[Text, Meter]:
    """Give a goal's advice and chance. During a solve the last advice stays, without its chance."""
    name, goal = f"Chance of goal {index + 1}", scenario.goals[index]
    if index not in scenario.ahead:
        text = _ASIDE[scenario.why_aside(index)].format(
            day=day_text(scenario.days[index], scenario.today),
            before=goal_name(scenario, max(index - 1, 0)),
            top=words_of(scenario, index).top,
        )
        return Text(text, "cell"), Meter(None, "", name=name)
    if overdue(scenario.account, scenario.today):  # the check-in will change savings and pity
        return Text("Check in first", "cell"), Meter(None, "", name=name)
    if not isinstance(report, PlanReport) or report.scenario.ahead != scenario.ahead:
        return Text("", "cell"), Meter(None, "", name=name)
    number = scenario.ahead.index(index)
    met, text = report.outcome.goals[number].met, advice_text(report, number)
    if goal.other or goal.lower_copies:
        text += ". The other items of this goal are counted only on Pity"
    if report.scenario != scenario:
        return Text(text, "cell"), Meter(None, "…", name=name)
    return Text(text, "cell"), Meter(met, chance(met), name=name)


def _adding(scenario: PlanScenario) -> list[Control]:
    room = MAX_GOALS - len(scenario.ahead)
    has_weapons = weapon_for(edits.character_banner(scenario))
    links: list[Control] = []
    if room:
        text = "+ Add a character" if has_weapons else "+ Add a goal"
        links.append(Link(text, edits.add_goal, button=not scenario.ahead))
    if room > 1 and has_weapons:
        tip = "The weapon is pulled for only if you get the character."
        change = partial(edits.add_goal, with_weapon=True)
        links.append(Link("+ Add a character and weapon", change, tip=tip))
    return links + _later_copies(scenario, len(scenario.goals) - 1)


def _later_copies(scenario: PlanScenario, index: int) -> list[Control]:
    if not {index - 1, index} <= set(scenario.followed) or len(scenario.ahead) == MAX_GOALS:
        return []
    if not scenario.goals[index].needs_previous or scenario.pool(index - 1) == scenario.pool(index):
        return []
    change = applying(goals.add_later_copies, index)
    tip = "Go back to its banner, which is still open, once you have both."
    return [Link(f"+ Then more of {plain_name(scenario, index - 1)}", change, tip=tip)]


def goal_editor(form: Form, inputs: PlanInputs, scenario: PlanScenario, index: int) -> None:
    goal, words = scenario.goals[index], words_of(scenario, index)

    def check(field: str, text: str, tip: str) -> None:
        form.add(on_account(scenario, Check(f"goals.{index}.{field}", text, tip=tip)))

    form.back(goal_name(scenario, index))
    form.row("Banner", _banner(inputs, scenario, index), BANNER_TIP)
    if banner := find(scenario.banners, goal.banner):
        form.note(rule_text(banner, banner.model(goal.model)))
    if words.copies and scenario.continues(index) is None:
        options, change = owned_options(words, goal.owned), applying(edits.own_copies, index)
        choice = on_account(scenario, Choice(f"goals.{index}.owned", options, put=change))
        form.row("You own", choice, "It only changes the names of the copies.")
    if index:
        tip = "For a weapon that is of no use without its character."
        check("needs_previous", "Only if I get the goal before it", tip)
    if (earlier := scenario.continuable.get(index)) is not None:
        tip = "That banner is still open, so its counts and guarantees go on."
        check("same_banner", f"More copies of goal {earlier + 1}", tip)
    check("met", "I have got it", "The plan then sets it aside.")
    if index in scenario.followed and goal.needed:
        form.heading("What each copy is worth to you")
        for copy, worth in enumerate(copy_worths(goal)):
            change = applying(edits.set_worth, index, copy)
            entry = Entry(f"account.goals.{index}.worths.{copy}", DECIMAL, value=worth, put=change)
            form.row(f"Worth of {copy_name(scenario, index, copy + 1)}", entry, WORTH_TIP)
        form.note(WORTH_TIP)
    _order(form, scenario, index)


def _order(form: Form, scenario: PlanScenario, index: int) -> None:
    chain, links = goals.chain_at(scenario.account, index), list[Control]()
    together = ", with its linked goals" if len(chain) > 1 else ""
    if chain.start:
        links.append(Link(f"↑ Move up{together}", applying(goals.swap_with_next, chain.start - 1)))
    if chain.stop < len(scenario.goals):
        links.append(Link(f"↓ Move down{together}", applying(goals.swap_with_next, index)))
    if index < len(scenario.goals) - 1:
        links += _later_copies(scenario, index)
    if links:
        form.heading("Order")
    for link in links:
        form.add(link)
