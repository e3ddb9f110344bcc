"""The rows of the Pity tab's form for goals on banners."""

from functools import partial

from lvbgui.changes import get, put, put_at
from lvbgui.engine.gacha.model.recipe import rate_ups
from lvbgui.engine.gacha.pity.scenario import MAX_GOALS, PityGoal, PityScenario, Pursuit
from lvbgui.engine.gacha.model.goal import MAX_COPIES
from lvbgui.library.gacha.accounts import banners_for
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, TEXT
from lvbgui.views.gacha.pity import edits
from lvbgui.views.gacha.pity.editor import editor_name
from lvbgui.views.gacha.pity_state import pity_state_rows
from lvbgui.views.text.banners import (
    banner_options,
    copies_text,
    lower_rule_text,
    owned_options,
    rule_text,
    sources_text,
)

EDIT_RULES = "Edit these rules…"


def describe_goals(form: Form, scenario: PityScenario) -> None:
    question, library = scenario.question, form.library
    for index, goal in enumerate(question.goals):
        path = f"question.goals.{index}"
        tip = "Who or what you are after. The answer and its pictures use this name."
        name = Entry(
            f"{path}.name", TEXT, "name it, if you like", name=f"Goal {index + 1}", tip=tip
        )
        form.add(Text("Then" if index else "You want", "heading"), name)
        _banner_row(form, scenario, index)
        if (earlier := question.predecessor(index)) is None:
            state = goal.position.pity_state
            pity_state_rows(
                form, f"{path}.position.pity_state", goal.banner, goal.model.rule, state
            )
        elif question.goals[earlier].rule.pity_carries:
            form.note(f"The next banner. Pity carries on from goal {earlier + 1}.")
        else:
            form.note("The next banner. Pity starts afresh.")
        _copies_rows(form, path, goal)
        _other_rows(form, path, goal)
        _lower_rows(form, path, goal)
        _links(form, question, index)
    count = len(question.goals)
    if count < MAX_GOALS and edits.companions(library, scenario, count):
        tip = "Another banner, or the next character on this one, from the same savings."
        form.add(Link("+ Add a goal", partial(edits.add_goal, library), tip=tip))


def _banner_row(form: Form, scenario: PityScenario, index: int) -> None:
    offered = banners_for(form.library, scenario.account.game if scenario.account else "")
    if index:
        offered = edits.companions(form.library, scenario, index)
    choice = Choice(
        f"question.goals.{index}.banner",
        banner_options(offered, scenario.question.goals[index].banner),
        put=partial(edits.choose_banner, form.library, index),
    )
    form.row("Banner", choice, "The banner that you pull on. Those of one kind share their pity.")


def _copies_rows(form: Form, path: str, goal: PityGoal) -> None:
    def own(scenario: PityScenario, owned: int) -> PityScenario:
        wanted = get(scenario, f"{path}.wanted")
        wanted = wanted and max(wanted, min(owned + 1, MAX_COPIES))
        return put(scenario, {f"{path}.position.owned": owned, f"{path}.wanted": wanted})

    words, owned, named = goal.banner.words, goal.position.owned, len(goal.banner.words.copies)
    owned_tip = "The copies that you have already. They count towards your goal."
    tip = "The copies that you want to have in the end, counting those you own."
    if named:
        counts = range(min(owned + 1, goal.wanted or owned + 1), named + 1)
        options = [(copies_text(words, count), count) for count in counts]
        options.append(("More copies…", max(goal.wanted, named + 1)))
        if goal.lower_copies and (lower := goal.banner.lower_rarity):
            options.insert(0, (f"{lower.name} only", 0))
        at = f"{path}.wanted"
        # Past the named copies, the field below takes over the path, and so the errors.
        address = f"{path}.named" if goal.wanted > named else at
        held = owned_options(words, owned)
        form.add(
            Text("You\N{NO-BREAK SPACE}own", tip=owned_tip),
            Choice(f"{path}.position.owned", held, put=own, name="You own", tip=owned_tip),
            Text("Goal", tip=tip),
            Choice(address, options, value=goal.wanted, put=put_at(at), name="Goal", tip=tip),
        )
    else:
        form.row("Copies you own", Entry(f"{path}.position.owned", COUNT, put=own), owned_tip)
    if goal.wanted > named or not named:
        form.row("Copies you want", Entry(f"{path}.wanted", COUNT), tip)


def _other_rows(form: Form, path: str, goal: PityGoal) -> None:
    if goal.other or (goal.needed == 1 if goal.model.both else goal.model.rule.gives("B")):
        which = "any" if rate_ups(goal.model.rule) > 2 else "the"
        form.add(
            Check(
                f"{path}.both",
                f"And {which} other rate-up too",
                value=bool(goal.other),
                put=lambda scenario, both: put(scenario, {f"{path}.other": int(both)}),
                tip=f"Go on until you have {which} other featured item as well.",
            )
        )
    if goal.other and not goal.model.both:
        tip = "The copies still to win of the second rate-up."
        form.row("Copies of the other", Entry(f"{path}.other", COUNT), tip)


def _lower_rows(form: Form, path: str, goal: PityGoal) -> None:
    if goal.lower_copies and (banner := goal.banner.lower_banner):
        rarity, at = banner.words.top, f"{path}.lower_copies"
        tip = f"The copies still to win of one featured {rarity}, from the same pulls."
        entry = Entry(at, COUNT, put=partial(edits.with_lower_copies, form.library, path))
        form.row(f"Copies of the {rarity} to win", entry, tip)
        rule, state = banner.models[0].rule, goal.position.lower_state
        pity_state_rows(form, f"{path}.position.lower_state", banner, rule, state)


def _links(form: Form, question: Pursuit, index: int) -> None:
    goal, library = question.goals[index], form.library
    banner, path = goal.banner, f"question.goals.{index}"
    rules = form.fold("Rules", f"Rules of goal {index + 1}")
    edit = Link(EDIT_RULES, partial(edits.make_own, library, index), editor=editor_name(index))
    links = [rules] if index else [rules, edit]
    if not index and not banner.game_id:
        invent = partial(edits.invent, library)
        links.append(Link("New…", invent, editor=editor_name(0), name="New banner"))
        if not form.is_held(banner):
            name = "Delete this banner"
            links.append(Link("Delete", command=lambda tab: tab.delete(banner), name=name))
    in_pool = sum(other.banner.pool_id == banner.pool_id for other in question.goals)
    if (lower := banner.lower_banner) and (goal.lower_copies or in_pool == 1):
        copies, rarity = int(not goal.lower_copies), lower.words.top
        change = partial(edits.with_lower_copies, library, path, copies=copies)
        tip = f"A featured {rarity} from the same pulls, with the {banner.words.top} or alone."
        links.append(Link(f"+ {rarity} goal" if copies else f"No {rarity}", change, tip=tip))
    if index:
        links.append(Link("Remove this goal", partial(edits.remove_goal, library, index)))
    form.add(*links)
    if rules.toggle in form.unfolded:
        form.note(rule_text(banner, goal.model))
        form.note(sources_text(banner))
        form.note(lower_rule_text(banner))
        if index:
            form.add(edit)
