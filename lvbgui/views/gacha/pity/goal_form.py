"""The rows of the Pity tab's form for goals on banners."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.recipe import rate_ups
from lvbgui.engine.gacha.pity.scenario import Pursuit, Target
from lvbgui.library.gacha.goals import pity_state_now
from lvbgui.presets.banners import presets
from lvbgui.questions.pity import state_on_later_banner, target_of
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, TEXT
from lvbgui.views.gacha.account import account_of
from lvbgui.views.gacha.pity import edits
from lvbgui.views.gacha.pity.editor import editor_name
from lvbgui.views.gacha.pity.edits import PityInputs
from lvbgui.views.gacha.pity.wording import RAMP, goal_text
from lvbgui.views.gacha.pity_state import pity_state_rows
from lvbgui.views.text.banners import (
    copies_text,
    lower_rule_text,
    owned_options,
    rule_text,
    sources_text,
)
from lvbgui.views.text.formatting import date_text

Put: TypeAlias = Callable[[PityInputs, Any], PityInputs]

_NEW_GOAL = ""


def ask_about_row(form: Form, inputs: PityInputs, index: int, on_ramp: bool = False) -> None:
    """Offer the goals for the place at `index`. The first place offers the ramp too."""
    asked, offered = edits.goals_asked(inputs)[index], edits.goals_offered(inputs, index)
    goals = {goal.id: goal for goal in (*offered, asked)}
    if index and len(goals) == 1 and not edits.is_kept(inputs, asked):
        return

    def choose(inputs: PityInputs, chosen: str | None) -> PityInputs:
        if chosen is None:
            return edits.trying(inputs, on_ramp=True, took=None)
        banner = target_of(inputs.library, asked).banner
        return edits.ask_about(
            inputs, index, goals.get(chosen) or edits.new_what_if(inputs, banner)
        )

    options: list[tuple[str, str | None]] = [(_title(inputs, g), g.id) for g in goals.values()]
    options += [("Something else…", _NEW_GOAL), *[(RAMP, None)] * (not index)]
    choice = Choice(f"asked.{index}", options, value=None if on_ramp else asked.id, put=choose)
    tip = "Your goals are those of Pull plan. Anything else is a what-if until you keep it."
    form.row("Then ask about" if index else "Ask about", choice, tip)


def describe_goals(form: Form, inputs: PityInputs, pursuit: Pursuit) -> None:
    for index, target in enumerate(pursuit.targets):
        name = Entry(
            f"goals.{index}.name",
            TEXT,
            "name it, if you like",
            value=target.goal.name,
            put=_at(index, edits.with_name),
            name=f"Goal {index + 1}",
            tip="Who or what you are after. The answer and its pictures use this name.",
        )
        ask_about_row(form, inputs, index)
        form.add(Text("Then" if index else "You want", "heading"), name)
        _banner_row(form, inputs, index, target)
        _pity_rows(form, inputs, index, pursuit)
        _copies_rows(form, index, target)
        _other_rows(form, index, target)
        _lower_rows(form, inputs, index, target)
        _links(form, inputs, index, pursuit)
    if edits.banners_offered(inputs, len(pursuit.targets)):
        tip = "Another banner, or the next character on this one, from the same savings."
        form.add(Link("+ Add a goal", edits.add_goal, tip=tip))


def tried(index: int, field: str) -> Put:
    """Give the `put` that tries a value for one field of the goal at `index`."""
    return lambda inputs, value: edits.with_goal(inputs, index, **{field: value})


def _at(index: int, edit: Callable[[PityInputs, int, Any], PityInputs]) -> Put:
    return lambda inputs, value: edit(inputs, index, value)


def _title(inputs: PityInputs, goal: Goal) -> str:
    target = target_of(inputs.library, goal)
    title = goal_text(Pursuit(targets=(target,))) if goal.name else target.banner.name
    if goal.date and not goal.name:
        title += f", {date_text(goal.date)}"
    return title if edits.is_kept(inputs, goal) else f"{title} (what-if)"


def _banner_row(form: Form, inputs: PityInputs, index: int, target: Target) -> None:
    banner = target.banner
    offered = {each.id: each for each in (*edits.banners_offered(inputs, index), banner)}
    options = [(each.name, each) for each in offered.values()]
    change = _at(index, edits.choose_banner)
    choice = Choice(f"goals.{index}.banner", options, value=banner, put=change)
    form.row("Banner", choice, "The banner that you pull on. Those of one kind share their pity.")
    if (latest := presets().get(banner.id, banner)) != banner:
        gains = latest.refunds and not banner.refunds
        text = "Use today's rules, which can count refunds" if gains else "Use today's rules"
        form.note("This answer uses the rules as they were saved.")
        tip = "Your goals, pity and savings stay."
        form.add(Link(text, lambda inputs: inputs.keeping(latest), tip=tip))


def _pity_rows(form: Form, inputs: PityInputs, index: int, pursuit: Pursuit) -> None:
    target, earlier = pursuit.targets[index], pursuit.predecessor(index)
    banner, rule, account = target.banner, target.model.rule, account_of(inputs)
    if earlier is not None and pursuit.targets[earlier].rule.pity_carries:
        form.note(f"The next banner. Pity carries on from goal {earlier + 1}.")
    elif any(each.banner.pool_id == banner.pool_id for each in pursuit.targets[:index]):
        form.note("The next banner. Pity starts afresh.")
    else:
        later = state_on_later_banner(inputs.library, account, inputs.today, target.goal)
        pity_state_rows(form, inputs, f"goals.{index}.pity_state", banner, rule, counts=not later)
        now = pity_state_now(inputs.library, account, inputs.today, banner, rule)
        if later and (rule.counts_banner_pulls or later != now):
            form.note(
                "It comes after another goal in Pull plan, so what lasts for only one banner "
                "starts afresh."
            )


def _copies_rows(form: Form, index: int, target: Target) -> None:
    goal, words, path = target.goal, target.banner.words, f"goals.{index}"
    owned, named = goal.owned, len(words.copies)
    own, want = _at(index, edits.with_owned), tried(index, "wanted")
    owned_tip = "The copies that you have already. They count towards your goal."
    tip = "The copies that you want to have in the end, counting those you own."
    if named:
        counts = range(min(owned + 1, goal.wanted or owned + 1), named + 1)
        options = [(copies_text(words, count), count) for count in counts]
        options.append(("More copies…", max(goal.wanted, named + 1)))
        if goal.lower_copies and (lower := target.banner.lower_rarity):
            options.insert(0, (f"{lower.name} only", 0))
        # Past the named copies, the field below takes over the path, and so the errors.
        address = f"{path}.named" if goal.wanted > named else f"{path}.wanted"
        held = owned_options(words, owned)
        form.add(
            Text("You\N{NO-BREAK SPACE}own", tip=owned_tip),
            Choice(f"{path}.owned", held, value=owned, put=own, name="You own", tip=owned_tip),
            Text("Goal", tip=tip),
            Choice(address, options, value=goal.wanted, put=want, name="Goal", tip=tip),
        )
    else:
        form.row("Copies you own", Entry(f"{path}.owned", COUNT, value=owned, put=own), owned_tip)
    if goal.wanted > named or not named:
        entry = Entry(f"{path}.wanted", COUNT, value=goal.wanted, put=want)
        form.row("Copies you want", entry, tip)


def _other_rows(form: Form, index: int, target: Target) -> None:
    goal, model, change = target.goal, target.model, tried(index, "other")
    if goal.other or (goal.needed == 1 if model.both else model.rule.gives("B")):
        which = "any" if rate_ups(model.rule) > 2 else "the"
        form.add(
            Check(
                f"goals.{index}.both",
                f"And {which} other rate-up too",
                value=bool(goal.other),
                put=lambda inputs, both: change(inputs, int(both)),
                tip=f"Go on until you have {which} other featured item as well.",
            )
        )
    if goal.other and not model.both:
        entry = Entry(f"goals.{index}.other", COUNT, value=goal.other, put=change)
        form.row("Copies of the other", entry, "The copies still to win of the second rate-up.")


def _lower_rows(form: Form, inputs: PityInputs, index: int, target: Target) -> None:
    if (copies := target.goal.lower_copies) and (banner := target.banner.lower_banner):
        rarity, words, owned = banner.words.top, target.banner.words, target.goal.lower_owned
        counts = sorted({*range(1, len(words.copies) - owned + 1), copies})
        held = Choice(
            f"goals.{index}.lower_owned",
            owned_options(words, owned),
            value=owned,
            put=_at(index, edits.with_lower_owned),
        )
        wanted = Choice(
            f"goals.{index}.lower_copies",
            [(copies_text(words, owned + count), count) for count in counts],
            value=copies,
            put=_at(index, edits.with_lower_copies),
        )
        form.row(f"{rarity} you own", held, f"What you have of the featured {rarity} already.")
        form.row(f"{rarity} you want", wanted, "What you want to have of it, from the same pulls.")
        pity_state_rows(form, inputs, f"goals.{index}.lower_state", banner, banner.models[0].rule)


def _links(form: Form, inputs: PityInputs, index: int, pursuit: Pursuit) -> None:
    target = pursuit.targets[index]
    goal, banner = target.goal, target.banner
    rules = form.fold("Rules", f"Rules of goal {index + 1}")
    to_own = partial(edits.make_own, index=index)
    edit = Link("Edit these rules…", to_own, editor=editor_name(index))
    links = [rules] if index else [rules, edit]
    if not index and not banner.game_id and find(inputs.library.banners, banner.id):
        links.append(Link("New…", edits.invent, editor=editor_name(0), name="New banner"))
        name = "Delete this banner"
        links.append(Link("Delete", command=lambda tab: tab.delete(banner), name=name))
    in_pool = sum(other.banner.pool_id == banner.pool_id for other in pursuit.targets)
    if (lower := banner.lower_banner) and (goal.lower_copies or in_pool == 1):
        copies, rarity = int(not goal.lower_copies), lower.words.top
        change = partial(edits.with_lower_copies, index=index, copies=copies)
        tip = f"A featured {rarity} from the same pulls, with the {banner.words.top} or alone."
        links.append(Link(f"+ {rarity} goal" if copies else f"No {rarity}", change, tip=tip))
    if index:
        tip = "Stop asking about it here. A goal that you have kept stays in Pull plan."
        links.append(Link("Leave this out", partial(edits.remove_goal, index=index), tip=tip))
    form.add(*links)
    if rules.toggle in form.unfolded:
        form.note(rule_text(banner, target.model))
        form.note(sources_text(banner))
        form.note(lower_rule_text(banner))
        if index:
            form.add(edit)
