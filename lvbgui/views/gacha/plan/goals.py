"""The table of goals, edited in place, and the page of one goal's rarer settings."""

from dataclasses import replace
from functools import partial

from lvbgui.engine.gacha.plan.report import PlanReport
from lvbgui.engine.gacha.plan.scenario import MAX_GOAL_COPIES, MAX_GOALS, PlanScenario
from lvbgui.engine.gacha.plan.schedule import Schedule
from lvbgui.library.gacha.accounts import banners_for
from lvbgui.presets.plans import weapon_for
from lvbgui.questions.plan import game_of
from lvbgui.views.forms.block import DATE_WIDTH
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link, Meter, Text
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL, TEXT
from lvbgui.views.gacha.plan import edits
from lvbgui.views.gacha.plan.pasting import paste_goals
from lvbgui.views.gacha.plan.wording import advice_text, copy_name, day_text, goal_name
from lvbgui.views.text.banners import banner_options, copies_text, owned_options, rule_text
from lvbgui.views.text.formatting import chance

EDITOR = "goal "
MATTERS_TIP = (
    "Nothing else is pulled at a must-have's expense. A want counts as much as one and a half "
    "nice-to-haves, and each further copy as a nice-to-have."
)
BANNER_TIP = "The kind of banner that it is on."
WORTH_TIP = "Only the proportions count. A want is 60, and a nice-to-have 40."


def goals_sheet(form: Form, schedule: Schedule) -> None:
    scenario = schedule.scenario
    pulls = scenario.targets[0].banner.words.pulls.capitalize()
    when = "By" if scenario.by_date else f"{pulls} before"
    names = [
        name for each in scenario.targets for name in each.banner.words.copies or ("7 copies",)
    ]
    columns = [
        ("", 12),
        ("Goal", -5),
        ("", max(62, 38 + 7 * max(map(len, names)))),
        (when, DATE_WIDTH),
        ("Matters", 118),
        ("What to do", -8),
        ("Chance if you do", 116),
        ("", 20),
        ("", 14),
    ]
    rows = [_row(form, schedule, index) for index in range(len(scenario.targets))]
    # Where goals are characters and their weapons, the kind of banner goes without saying.
    kinds = banners_for(form.library, game_of(scenario))
    matters = len(kinds) > 1 and not weapon_for(edits.character_goal(scenario).banner)
    if matters and not form.editor:  # an editor takes the room
        columns[-3] = "Chance", 58
        columns.insert(2, ("Banner", 118))
        for index, row in enumerate(rows):
            row.insert(2, _banner(form, scenario, index))
    headings, widths = zip(*columns, strict=True)
    form.sheet(widths, [[Text(heading, "column") for heading in headings], *rows])
    if links := _adding(form, scenario):
        form.sheet((*(0,) * len(links), -1), [links])


def _row(form: Form, schedule: Schedule, index: int) -> list[Control]:
    scenario = schedule.scenario
    target, path, which = scenario.targets[index], f"targets.{index}", f"goal {index + 1}"
    linked = index and target.needs_previous
    matters = edits.matters_text(target)
    remove = partial(edits.remove_goal, form.library, index)
    paste = partial(paste_goals, form.library, index, True)
    tip = f"On: {target.banner.name}. Rows from a spreadsheet can be pasted here."
    return [
        Text("↳" if linked else "", tip="Only if you get the goal above." if linked else ""),
        Entry(f"{path}.name", TEXT, paste=paste, name=f"Name of {which}", tip=tip),
        _copies(scenario, index),
        replace(_when(scenario, index), paste=partial(paste_goals, form.library, index, False)),
        Choice(
            f"{path}.must",
            [(text, text) for text in dict.fromkeys((*edits.MATTERS, matters))],
            value=matters,
            put=partial(edits.choose_matters, index),
            name=f"How much {which} matters",
            tip=MATTERS_TIP,
        ),
        *_result(form.report, schedule, index),
        Link(
            "⋯", editor=f"{EDITOR}{index}", name=f"Edit {which}", tip="Its banner, links and order."
        ),
        Link("×", remove, name=f"Remove {which}", tip="Remove it.")
        if len(scenario.targets) > 1
        else Text(""),
    ]


def _banner(form: Form, scenario: PlanScenario, index: int) -> Choice:
    current = scenario.targets[index].banner
    return Choice(
        f"targets.{index}.banner",
        banner_options(banners_for(form.library, game_of(scenario)), current),
        put=partial(edits.choose_banner, form.library, index),
        name=f"Banner of goal {index + 1}",
        tip=BANNER_TIP,
    )


def _copies(scenario: PlanScenario, index: int) -> Choice:
    target, owned = scenario.targets[index], scenario.owned_before(index)
    words = target.banner.words
    most = min(len(words.copies) - owned, MAX_GOAL_COPIES) if words.copies else MAX_GOAL_COPIES
    return Choice(
        f"targets.{index}.copies",
        [(copies_text(words, owned + n), n) for n in range(1, max(most, len(target.worths)) + 1)],
        value=len(target.worths),
        put=partial(edits.want_copies, index),
        name=f"Copies for goal {index + 1}",
        tip=f"The most that you would {words.pull} for.",
    )


def _when(scenario: PlanScenario, index: int) -> Entry:
    if scenario.by_date:
        tip = "The day that you pull. Give the banner's last day to count all you earn during it."
        hint, name = "Same day" if index else "Now", f"Date of goal {index + 1}"
        return Entry(f"targets.{index}.date", DATE.or_blank(), hint, name=name, tip=tip)
    tip = "What you expect to gain while you wait for this goal."
    return Entry(f"targets.{index}.income", COUNT, name=f"Income before goal {index + 1}", tip=tip)


def _result(report: PlanReport | None, schedule: Schedule, index: int) -> tuple[Text, Meter]:
    """While the next result is worked out, the last advice stays, without its chance."""
    name = f"Chance of goal {index + 1}"
    if index not in schedule.ahead:
        return Text(_why_aside(schedule, index), "cell"), Meter(None, "", name=name)
    if not report or report.schedule.ahead != schedule.ahead:
        return Text("", "cell"), Meter(None, "", name=name)
    number = schedule.ahead.index(index)
    met = report.outcome.goals[number].met
    meter = Meter(met, chance(met), name=name)
    if report.scenario != schedule.scenario:
        meter = Meter(None, "…", name=name)
    return Text(advice_text(report, number), "cell"), meter


def _why_aside(schedule: Schedule, index: int) -> str:
    if schedule.scenario.targets[index].met:
        return "You got it"
    if schedule.dates[index] < schedule.today:
        return f"Set aside: {day_text(schedule.dates[index], schedule.today)} has passed"
    return f"Set aside: you did not get {goal_name(schedule.scenario, index - 1)}"


def _adding(form: Form, scenario: PlanScenario) -> list[Control]:
    room, last = MAX_GOALS - len(scenario.targets), len(scenario.targets) - 1
    has_weapons = weapon_for(edits.character_goal(scenario).banner)
    links: list[Control] = []
    if room:
        text = "+ Add a character" if has_weapons else "+ Add a goal"
        links.append(Link(text, partial(edits.add_goal, form.library, False)))
    if room > 1 and has_weapons:
        tip = "The weapon is pulled for only if you get the character."
        links.append(
            Link(
                "+ Add a character and weapon", partial(edits.add_goal, form.library, True), tip=tip
            )
        )
    return links + _later_copies(form, scenario, last)


def _later_copies(form: Form, scenario: PlanScenario, index: int) -> list[Control]:
    targets = scenario.targets
    if not (index and targets[index].needs_previous and len(targets) < MAX_GOALS):
        return []
    if targets[index - 1].pool == targets[index].pool:
        return []
    change = partial(edits.add_later_copies, form.library, index)
    tip = "Go back to its banner, which is still open, once you have both."
    return [Link(f"+ Then more of {targets[index - 1].name}", change, tip=tip)]


def goal_editor(form: Form, scenario: PlanScenario, index: int) -> None:
    target, path, library = scenario.targets[index], f"targets.{index}", form.library
    form.back(goal_name(scenario, index))
    form.row("Banner", _banner(form, scenario, index), BANNER_TIP)
    form.note(rule_text(target.banner, target.banner.model(target.model)))
    if target.banner.words.copies and scenario.continues(index) is None:
        choice = Choice(f"{path}.owned", owned_options(target.banner.words, target.owned))
        form.row("You own", choice, "It only changes the names of the copies.")
    if index:
        tip = "For a weapon that is of no use without its character."
        form.add(Check(f"{path}.needs_previous", "Only if I get the goal before it", tip=tip))
    if (earlier := scenario.could_continue(index)) is not None:
        tip = "That banner is still open, so its counts and guarantees go on."
        form.add(Check(f"{path}.same_banner", f"More copies of goal {earlier + 1}", tip=tip))
    form.add(Check(f"{path}.met", "I have got it", tip="The plan then sets it aside."))
    form.heading("What each copy is worth to you")
    for copy in range(len(target.worths)):
        name = copy_name(scenario, index, copy + 1)
        form.row(f"Worth of {name}", Entry(f"{path}.worths.{copy}", DECIMAL), WORTH_TIP)
    form.note(WORTH_TIP)
    form.heading("Order")
    moves = [("↑ Move up", index - 1, index - 1), ("↓ Move down", index, index + 1)]
    for text, first, to in moves:
        if 0 <= to < len(scenario.targets):
            form.add(
                Link(text, partial(edits.swap_with_next, library, first), editor=f"{EDITOR}{to}")
            )
    for link in _later_copies(form, scenario, index) if index < len(scenario.targets) - 1 else ():
        form.add(link)
