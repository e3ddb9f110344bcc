"""The Pull plan tab's form."""

from functools import partial

from lvbgui.changes import put_at
from lvbgui.engine.gacha.banner import Banner
from lvbgui.engine.plan.scenario import MAX_BANNERS, MAX_GOAL_COPIES, PlanScenario, Target
from lvbgui.library.accounts import banners_for
from lvbgui.library.entries import Library, find
from lvbgui.library.plan import firsts, game_of
from lvbgui.presets.banners import games
from lvbgui.views.forms.account import account_row, another_account
from lvbgui.views.forms.controls import Choice, Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL, PERCENT, TEXT
from lvbgui.views.forms.pity_state import pity_state_rows
from lvbgui.views.plan import edits
from lvbgui.views.plan.wording import copy_name
from lvbgui.views.text.banners import (
    banner_options,
    copies_text,
    model_options,
    owned_options,
    price_text,
    pulls_text,
    rule_text,
)
from lvbgui.views.text.entries import game_name

WORTH_TIP = (
    "How much this copy matters to you. Only the proportions count: two copies at 50 are as good "
    "as one at 100. From 100 up it is a must-have."
)


def describe(form: Form, scenario: PlanScenario) -> None:
    offered = banners_for(form.library, game_of(scenario))
    _savings(form, scenario)
    _newer_rules(form, scenario, offered)
    _income(form, scenario)
    _pity_states(form, scenario)
    for index in range(len(scenario.targets)):
        _target(form, scenario, index, offered)
    if len(scenario.targets) < MAX_BANNERS:
        form.add(Link("+ Add a banner", partial(edits.add_target, form.library)))
    _own_plan(form, scenario)
    _extras(form, scenario)


def _savings(form: Form, scenario: PlanScenario) -> None:
    words, game = scenario.targets[0].banner.words, game_of(scenario)
    listed = dict.fromkeys((*games(), game, *[""] * bool(form.library.rules)))
    form.heading("What you have")
    choice = Choice(
        "game",
        [(game_name(each), each) for each in listed],
        value=game,
        put=partial(edits.choose_game, form.library),
    )
    form.row("Game", choice, "Each game remembers your savings, pity and plan.")
    account_row(form, scenario.account, game, partial(edits.choose_account, form.library))
    tip = f"The {words.pulls} that you can make today without paying: tickets, fates or passes."
    form.row(f"{words.pulls.capitalize()} in hand", Entry("pulls", COUNT), tip)
    if price := scenario.price:
        label = f"{price.currency} ({price_text(words, price)})"
        tip = f"The {price.currency} that you hold today. It adds to your {words.pulls}."
        form.row(label, Entry("currency", COUNT, name=price.currency), tip)


def _newer_rules(form: Form, scenario: PlanScenario, offered: list[Banner]) -> None:
    for old in dict.fromkeys(target.banner for target in scenario.targets):
        if (new := find(offered, old.id)) and new != old:
            form.note(f"The rules of {old.name} have changed since you added it here.")
            form.add(Link("Use the new rules", partial(edits.renew_banner, form.library, new)))


def _pity_states(form: Form, scenario: PlanScenario) -> None:
    pools = firsts(scenario.targets)
    for number, pool in enumerate(scenario.pools):
        if target := pools.get(pool.id):
            banner = target.banner
            form.heading(f"Where you are: {banner.name}" if len(pools) > 1 else "Where you are")
            path = f"pools.{number}.pity_state"
            pity_state_rows(form, path, banner, target.rule, pool.pity_state)
    if scenario.account:
        choose = partial(edits.choose_account, form.library)
        form.add(another_account(form, scenario.account.game, choose))


def _income(form: Form, scenario: PlanScenario) -> None:
    if not (price := scenario.price):
        return
    pulls = scenario.targets[0].banner.words.pulls.capitalize()
    options = [(f"{pulls} before each banner", False), ("By date", True)]
    choice = Choice("calendar", options, value=bool(scenario.calendar), put=edits.use_dates)
    form.row("Income", choice, "Count what you will gain between banners, or have it worked out.")
    if scenario.calendar:
        tip = f"Your average {price.currency} a day, with events and any monthly pass."
        form.row(f"{price.currency} a day", Entry("calendar.per_day", COUNT), tip)
        tip = "The day on which you counted what you have, as year-month-day."
        form.row("Counting from", Entry("calendar.today", DATE), tip)


def _target(form: Form, scenario: PlanScenario, index: int, offered: list[Banner]) -> None:
    target, path = scenario.targets[index], f"targets.{index}"
    words, number = target.banner.words, index + 1
    form.heading(f"Banner {number}")
    name = Entry(f"{path}.name", TEXT, name=f"Name of banner {number}", tip="Any name you like.")
    form.add(name, *_order_links(form.library, index, len(scenario.targets)))
    choice = Choice(
        f"{path}.banner",
        banner_options(offered, target.banner),
        put=partial(edits.choose_banner, form.library, index),
        name=f"Kind of banner {number}",
    )
    form.row("Kind", choice, rule_text(target.banner, target.banner.model(target.model)))
    if scenario.calendar:
        entry = Entry(f"{path}.date", DATE.or_blank(), name=f"Date of banner {number}")
        tip = "As year-month-day. Give its last day to count all that you earn while it runs."
        form.row("Pull on", entry, tip)
        if form.report and index < len(held := form.report.pulls):
            form.note(f"By then you will have had {pulls_text(words, held[index])} in all.")
    elif index or target.income:
        entry = Entry(f"{path}.income", COUNT, name=f"Income before banner {number}")
        tip = f"The {words.pulls} that you expect to gain while you wait for this banner."
        form.row(f"{words.pulls.capitalize()} gained before it", entry, tip)
    _wishes(form, target, index)
    if not index:
        form.note("The number is that copy's worth to you. The plan seeks the most worth in all.")


def _order_links(library: Library, index: int, targets: int) -> list[Link]:
    def link(sign: str, action: str, change: partial[PlanScenario]) -> Link:
        return Link(sign, change, name=action, tip=action)

    links, which = [], f"banner {index + 1}"
    if index:
        links.append(
            link("↑", f"Move {which} up", partial(edits.swap_with_next, library, index - 1))
        )
    if index < targets - 1:
        links.append(link("↓", f"Move {which} down", partial(edits.swap_with_next, library, index)))
    if targets > 1:
        links.append(link("×", f"Remove {which}", partial(edits.remove_target, library, index)))
    return links


def _wishes(form: Form, target: Target, index: int) -> None:
    path, named = f"targets.{index}.worths", len(target.banner.words.copies)
    most = min(named - target.owned, MAX_GOAL_COPIES) if named else MAX_GOAL_COPIES
    counts = range(1, max(most, len(target.worths)) + 1)
    choice = Choice(
        f"targets.{index}.copies",
        [(copies_text(target.banner.words, target.owned + copies), copies) for copies in counts],
        value=len(target.worths),
        put=partial(edits.want_copies, index=index),
        name=f"Goal on banner {index + 1}",
    )
    form.row("Goal", choice, "The most that you would pull for. Each copy gets its own worth.")
    for copy, worth in enumerate(target.worths):
        which = f"copy {copy + 1} on banner {index + 1}"
        options = list(edits.WORTHS.items())
        if worth not in edits.WORTHS.values():
            options.append(("Your number", worth))
        form.add(
            Text(copy_name(target, copy + 1), tip=WORTH_TIP),
            Choice(
                f"targets.{index}.priority.{copy}",
                options,
                value=worth,
                put=put_at(f"{path}.{copy}"),
                name=f"Priority of {which}",
                tip=WORTH_TIP,
            ),
            Entry(f"{path}.{copy}", DECIMAL, name=f"Worth of {which}", tip=WORTH_TIP),
        )


def _own_plan(form: Form, scenario: PlanScenario) -> None:
    if not form.more("Try your own plan"):
        return
    pulls = scenario.targets[0].banner.words.pulls
    tip = f"A cap is the most {pulls} to spend on a banner; a reserve, the {pulls} to keep back."
    form.note(tip)
    lines: list[list[Control]] = [
        [
            Text(target.name),
            *(
                Entry(f"targets.{index}.{field}", COUNT.or_blank(), hint="none")
                for field in ("cap", "reserve")
            ),
        ]
        for index, target in enumerate(scenario.targets)
    ]
    form.grid(["", "Cap", "Reserve"], lines, tip)


def _extras(form: Form, scenario: PlanScenario) -> None:
    words = scenario.targets[0].banner.words
    if not form.more(f"Confidence, saved {words.pulls} and reruns"):
        return
    tip = f"If a must-have is less likely than this, you are told how many {words.pulls} you lack."
    form.row("Confidence in a must-have", Entry("confidence", PERCENT.or_blank(), hint="any"), tip)
    tip = f"For {words.pulls} left after the last banner. At 0.5, saving 120 is as good as a want."
    form.row(f"Worth of a saved {words.pull}", Entry("saved_worth", DECIMAL), tip)
    for index, target in enumerate(scenario.targets):
        if target.banner.words.copies:
            options = owned_options(target.banner.words, target.owned)
            choice = Choice(f"targets.{index}.owned", options)
            form.row(f"Owned of banner {index + 1}", choice, "It only changes the copies' names.")
    for banner, model in {target.banner: target.model for target in scenario.targets}.items():
        if len(banner.models) > 1:
            change = partial(edits.choose_model, form.library, banner)
            choice = Choice(
                f"model of {banner.name}", model_options(banner), value=model, put=change
            )
            form.row("Model", choice, f"Players' rival accounts of the {banner.name} banner.")
