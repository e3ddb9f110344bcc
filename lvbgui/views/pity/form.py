"""The Pity tab's form."""

from functools import partial

from lvbgui.changes import get, put, put_at
from lvbgui.engine.gacha.average_rate import average_rate, increment_for
from lvbgui.engine.gacha.banner import Banner
from lvbgui.engine.pity.goal_sequence import rule_of
from lvbgui.engine.pity.hit_counts import MAX_FLAT_PULLS
from lvbgui.engine.pity.scenario import MAX_GOALS, Goal, PityScenario, SimpleRamp
from lvbgui.engine.pity.waiting_time import MAX_COPIES
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import games
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link, Slider
from lvbgui.views.forms.kinds import COUNT, DECIMAL, PERCENT, TEXT
from lvbgui.views.forms.pity_state import pity_state_rows
from lvbgui.views.pity import edits
from lvbgui.views.pity.editor import RATE_TIP, describe_editor, editor_name, shown_rate
from lvbgui.views.pity.wording import RAMP, words_of
from lvbgui.views.text.banners import (
    OWN_RULES,
    banner_options,
    copies_text,
    owned_options,
    price_text,
    rule_text,
    sources_text,
)

EDIT_RULES = "Edit these rules…"


def describe(form: Form, scenario: PityScenario) -> None:
    goals = scenario.question.goals
    for index, goal in enumerate(goals):
        if form.editor == editor_name(index) and not goal.banner.game:
            describe_editor(form, index, goal)
            return
    form.heading("Banner")
    _game_row(form, goals[0].banner.game if goals else None)
    if goals:
        _goals(form, scenario)
    else:
        _ramp(form, scenario.question.ramp)
    _budget(form, scenario)
    _extras(form, scenario)


def _game_row(form: Form, game: str | None) -> None:
    names = dict.fromkeys((*games(), *filter(None, [game])))  # a file's game may not ship here
    options = [(RAMP, None), *((name, name) for name in names), (OWN_RULES, "")]
    choice = Choice("game", options, value=game, put=edits.choose_game)
    form.row("Game", choice, "A game's real banners, a ramp of three numbers, or your own rules.")


def _ramp(form: Form, ramp: SimpleRamp) -> None:
    def entry(label: str, field: str, tip: str, percent: bool = False) -> None:
        form.row(label, Entry(f"question.ramp.{field}", PERCENT if percent else COUNT), tip)

    entry("Base chance", "base", "The chance on each try until it starts to rise.", True)
    entry("Rises after (threshold)", "threshold", "The last try at the base chance.")
    tip = "Points added on each try past the threshold. 0 is a flat rate."
    entry("Rise a try (increment)", "increment", tip, True)
    try:
        rate = shown_rate(average_rate(rule_of(ramp).hazard))
    except InputError:
        rate = None
    tuned = Entry("question.ramp.rate", PERCENT.or_blank(), value=rate, put=_put_rate)
    form.row("Long-run rate", tuned, RATE_TIP)
    form.add(Link("Add guarantees or a spark…", edits.own_from_ramp, editor=editor_name(0)))
    form.heading("Where you are")
    entry("Tries already failed", "failed", "Your tries since the last success.")
    form.heading("What you want")
    entry("Successes", "successes", "How many successes you are after.")
    tip = "The chance that a success is the special one, such as the rate-up among all 6★s."
    entry("Share that are special", "special", tip, True)


def _put_rate(scenario: PityScenario, rate: float | None) -> PityScenario:
    ramp = scenario.question.ramp
    if rate is None:
        return scenario
    increment = increment_for(rate, ramp.base, ramp.threshold)
    return put(scenario, {"question.ramp.increment": increment})


def _goals(form: Form, scenario: PityScenario) -> None:
    goals = scenario.question.goals
    for index, goal in enumerate(goals):
        path, banner = f"question.goals.{index}", goal.banner
        if index:
            form.heading("Then, on another banner")
            _banner_row(form, index, banner, edits.companions(scenario, index))
        else:
            _banner_row(form, index, banner, list(edits.banners_of(scenario, banner.game)))
        if not index or form.more(f"Rules of {banner.name}"):
            form.note(rule_text(banner, goal.model))
            form.note(sources_text(banner))
            _rule_links(form, index, banner)
        if not index:
            form.heading("Where you are")
        pity_state_rows(
            form, f"{path}.position.standing", banner, goal.model.rule, goal.position.standing
        )
        _owned_row(form, path, goal)
        if not index:
            form.heading("What you want")
        _wanted_rows(form, path, goal)
        if index:
            form.add(Link("Remove this goal", partial(edits.remove_goal, index=index)))
    if len(goals) < MAX_GOALS and edits.companions(scenario, len(goals)):
        form.add(Link("+ Add a goal on another banner", edits.add_goal))


def _banner_row(form: Form, index: int, banner: Banner, offered: list[Banner]) -> None:
    choice = Choice(
        f"question.goals.{index}.banner",
        banner_options(offered, banner),
        put=lambda scenario, chosen: edits.choose_banner(scenario, index, chosen),
    )
    form.row("Banner", choice, "The banner that you pull on. Each remembers where you are on it.")


def _rule_links(form: Form, index: int, banner: Banner) -> None:
    links = [Link(EDIT_RULES, partial(edits.make_own, index=index), editor=editor_name(index))]
    if not index and not banner.game:
        links += [
            Link("New…", edits.invent, editor=editor_name(0), name="New banner"),
            Link("Delete", edits.delete_own, name="Delete this banner"),
        ]
    form.add(*links)


def _owned_row(form: Form, path: str, goal: Goal) -> None:
    def own(scenario: PityScenario, owned: int) -> PityScenario:
        wanted = max(get(scenario, f"{path}.wanted"), min(owned + 1, MAX_COPIES))
        return put(scenario, {f"{path}.position.owned": owned, f"{path}.wanted": wanted})

    words, owned = goal.banner.words, goal.position.owned
    tip = "The copies that you have already. They count towards your goal."
    if words.copies:
        options = owned_options(words, owned)
        form.row("You own", Choice(f"{path}.position.owned", options, put=own), tip)
    else:
        form.row("Copies you own", Entry(f"{path}.position.owned", COUNT, put=own), tip)


def _wanted_rows(form: Form, path: str, goal: Goal) -> None:
    words, named = goal.banner.words, len(goal.banner.words.copies)
    tip = "The copies that you want to have in the end, counting those you own."
    if named:
        counts = range(min(goal.position.owned + 1, goal.wanted), named + 1)
        options = [(copies_text(words, count), count) for count in counts]
        options.append(("More copies…", max(goal.wanted, named + 1)))
        choice = Choice(f"{path}.wanted", options)
        if goal.wanted > named:  # the field below takes over the path, and so the errors
            choice = Choice(f"{path}.named", options, value=goal.wanted, put=put_at(choice.path))
        form.row("Goal", choice, tip)
    if goal.wanted > named:
        form.row("Copies you want", Entry(f"{path}.wanted", COUNT), tip)
    if goal.other or (goal.needed == 1 if goal.model.both else goal.model.rule.gives("B")):
        form.add(
            Check(
                f"{path}.both",
                "And the other rate-up too",
                value=bool(goal.other),
                put=lambda scenario, both: put(scenario, {f"{path}.other": int(both)}),
                tip="Go on until you have both featured items.",
            )
        )
    if goal.other and not goal.model.both:
        tip = "The copies still to win of the second rate-up."
        form.row("Copies of the other", Entry(f"{path}.other", COUNT), tip)


def _budget(form: Form, scenario: PityScenario) -> None:
    question, words = scenario.question, words_of(scenario.question)
    form.heading("Your budget")
    tip = f"The {words.pulls} that you can make without paying: tickets, fates or passes."
    tip = tip if question.goals else "The tries that you will make from now."
    form.row(words.pulls.capitalize(), Entry("question.pulls", COUNT), tip)
    if price := question.price:
        label = f"{price.currency} ({price_text(words, price)})"
        entry = Entry("question.currency", COUNT, name=price.currency)
        form.row(
            label, entry, f"The {price.currency} that you hold. It adds to your {words.pulls}."
        )
    span = min(max(form.report.span if form.report else 100, question.budget), MAX_FLAT_PULLS)
    form.add(Slider("budget", 0, span, value=question.budget, put=edits.with_budget, name="Budget"))
    tip = "The line under the answer gives the budget for this chance."
    form.row("Chance to aim for", Entry("confidence", PERCENT), tip)


def _extras(form: Form, scenario: PityScenario) -> None:
    question, words = scenario.question, words_of(scenario.question)
    links = [Link("Pin this result", {"pinned": question}, tip="Keep its curve on the chart.")]
    form.add(*links, *([Link("Unpin", {"pinned": None})] if scenario.pinned else []))
    rivalled = [(i, goal) for i, goal in enumerate(question.goals) if len(goal.banner.models) > 1]
    if not form.more("Luck, money and models" if rivalled else "Luck and money"):
        return
    tip = f"How lucky were you? Enter the {words.pulls} that the goal took, from the place above."
    form.row("How lucky? It took me", Entry("took", COUNT.or_blank(), hint=words.pulls), tip)
    tip = f"What one {words.pull} costs in your own money."
    form.row(f"Price of a {words.pull}", Entry("money", DECIMAL.or_blank(), hint="none"), tip)
    tip = "The sign or name of your money, such as $, € or yen."
    form.row("Price is in", Entry("money_unit", TEXT, hint="$, €, yen"), tip)
    for index, goal in rivalled:
        options = [(model.name, number) for number, model in enumerate(goal.banner.models)]
        tip = "Players' rival accounts of what the game does not state. The first is the usual one."
        label = "Model" if len(rivalled) == 1 else f"Model, goal {index + 1}"
        form.row(label, Choice(f"question.goals.{index}.position.model", options), tip)
