"""What must hold of every tab, whatever the user does. None of it needs a window."""

import contextlib
import random
import re
from itertools import islice, zip_longest

import msgspec
import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.document import TAB_KEYS, Document
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import keep_going
from lvbgui.library.golf.current import home_course, me
from lvbgui.library.golf.records import arrival
from lvbgui.library.operations import addable, adding, deleting
from lvbgui.storage import documents
from lvbgui.views.charts.table import as_csv, numbers_of
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link, Typed
from lvbgui.views.forms.drafts import Draft, applied
from lvbgui.views.shell.tabs import TABS, group_of
from lvbgui.views.shell.workspace import Workspace
from tests.support import planted
from tests.support.agreement import check_agreement
from tests.support.histories import MADE, imported

TAB = {tab.key: tab for tab in TABS}
TEXTS = ["0", "1", "2", "3", "5", "9", "12", "18", "30", "Kim", "", "2031-03-01"]


def described(document, key, **state):
    """The bar's and the form's controls, and the roles that their paths use."""
    tab, form = TAB[key], Form(**state)
    if describe_bar := group_of(tab).describe_bar:
        describe_bar(form, document.inputs(key))
    tab.parts.describe(form, document.inputs(key))
    controls = [control for block in form.blocks for line in block.lines for control in line]
    return [*controls, *(form.offer.links if form.offer else ())], form.roles


def chosen(document, key, name, text):
    controls, roles = described(document, key)
    choice = next(each for each in controls if isinstance(each, Choice) and each.name == name)
    value = next(value for option, value in choice.options if text in option)
    return document.with_inputs(key, applied(document.inputs(key), roles, [Draft(choice, value)]))


def page_of(document, key):
    """Yield all the words and numbers that the tab shows. The tables, which take time, are last."""
    parts = TAB[key].parts
    try:
        page = parts.present(parts.solve(document.scenario(key), keep_going))
    except InputError as error:
        yield str(error)
        return
    views = [view for pane in page.panes for view in pane]
    yield from (page.answer, page.advice, page.note, page.caption, page.subject)
    yield str(list(page.figures))
    yield from (view.title for view in views)
    yield from (as_csv(numbers_of(view.chart())).decode() for view in views)


def check_share(document, key, path):
    """The file gives the same answer, and that answer uses each planted thing in the file."""
    documents.save(path, document.shared(key))
    opened, damaged = documents.load(path)
    text, page = path.read_text("utf-8"), list(page_of(document, key))
    assert not damaged
    assert list(islice(page_of(opened, key), 2)) == page[:2]
    if len(page) == 1:  # a refusal, which has not got as far as using anything
        return opened
    # The bar names the golfer and the course.
    library = document.library
    on_bar = me(library).name + home_course(library).name if key in ("golf", "holes") else ""
    if key == "rounds":
        on_bar = home_course(library).name
    for name in planted.NAMES.split():
        assert f'"{name}"' not in text or name in on_bar + "".join(page), name
    encoded = msgspec.json.encode(opened).decode()
    for number, other in planted.NUMBERS.items():
        if number in text:
            changed = msgspec.json.decode(encoded.replace(number, other), type=Document)
            pairs = zip_longest(page_of(changed, key), page_of(opened, key))
            assert any(new != old for new, old in pairs), number
    assert '"uid"' not in text
    return opened


class RandomUser:
    def __init__(self, seed, folder):
        self.dice, self.path = random.Random(seed), folder / "shared.lvb"
        self.main, self.file = Workspace(planted.planted()), None
        self.states = {key: {"editor": "", "unfolded": frozenset()} for key in TAB_KEYS}

    def step(self):
        actions = {self.edit: 30, self.undo: 3, self.delete: 1, self.import_rounds: 1}
        actions |= {self.import_pulls: 0.5, self.share: 2, self.edit_file: 4, self.add: 1}
        self.dice.choices([*actions], [*actions.values()])[0]()
        check_agreement(self.main.document)

    def edit(self, workspace=None):
        workspace = workspace or self.main
        key = self.dice.choice(workspace.document.tab_keys)
        state, inputs = self.states[key], workspace.document.inputs(key)
        controls, roles = described(workspace.document, key, **state)
        control = self.dice.choice(
            [c for c in controls if isinstance(c, Entry | Choice | Check | Link)]
        )
        with contextlib.suppress(InputError):
            if not isinstance(control, Link):
                inputs = applied(inputs, roles, [Draft(control, self._value_for(control))])
            elif control.change is not None:
                inputs = inputs.changed(control.change, roles)
            workspace.edit("Edit", key, inputs)
        if isinstance(control, Link):
            state["unfolded"] ^= {control.toggle}
            state["editor"] = state["editor"] if control.editor is None else control.editor

    def _value_for(self, control):
        if isinstance(control, Choice):
            return self.dice.choice(control.options)[1]
        return (
            Typed(self.dice.choice(TEXTS))
            if isinstance(control, Entry)
            else self.dice.random() < 0.5
        )

    def _commit(self, library):
        self.main.commit("Library", replace(self.main.document, library=library))

    def undo(self):
        before = self.main.document
        if self.main.undo_stack.canUndo():
            self.main.undo_stack.undo()
            self.main.undo_stack.redo()
            assert self.main.document == before
            self.main.undo_stack.undo()

    def delete(self):
        if entries := list((library := self.main.document.library).entries()):
            self._commit(deleting(library, self.dice.choice(entries)))

    def import_rounds(self):
        library = self.main.document.library
        rounds = planted.rounds_on(home_course(library), planted.TODAY.replace(2021, 1, 2), 2)
        rounds = [replace(played, id=f"imported {played.id}") for played in rounds]
        self._commit(library.with_entries(arrival(me(library), rounds).player))

    def import_pulls(self):
        self._commit(imported(MADE / "uigf4_ids_only.json", library=self.main.document.library))

    def share(self):
        key = self.dice.choice(TAB_KEYS)
        self.file = Workspace(check_share(self.main.document, key, self.path))

    def edit_file(self):
        if self.file:
            before = self.main.document
            self.edit(self.file)
            assert self.main.document is before

    def add(self):
        if self.file:
            before, source = self.main.document.library, self.file.document.library
            self._commit(after := adding(before, source, addable(source)))
            assert all(after.version_of(entry) is entry for entry in before.entries())
            assert after.profile == before.profile


@pytest.mark.parametrize("seed", range(6))
def test_random_use_keeps_every_promise(qapp, tmp_path, seed):
    user = RandomUser(seed, tmp_path)
    for _ in range(200):
        user.step()


@pytest.mark.parametrize("key", TAB_KEYS)
@pytest.mark.parametrize("document", [Document, planted.planted], ids=["examples", "own"])
def test_a_shared_file_has_its_answer_and_no_more(tmp_path, document, key):
    opened = check_share(document(), key, tmp_path / "a.lvb")
    assert opened.tab_keys == (key,)
    kinds = (
        ("courses", "players") if key in ("pity", "plan", "history") else ("accounts", "banners")
    )
    assert not any(getattr(opened.library, kind) for kind in kinds)


@pytest.mark.parametrize("key", ["golf", "rounds"])
def test_an_unrated_course_is_shared_with_the_same_guess_and_no_drive(tmp_path, key):
    library = planted.planted().library
    course = put(home_course(library), {"tees.0.rating": None, "sketches": ()})
    ann = put(me(library), {"bag.drive": 161.37})
    document = Document(library=library.with_entries(course, ann))
    opened = check_share(document, key, tmp_path / "a.lvb")
    assert opened.library.players[0].bag.drive is None
    assert opened.library.courses[0].tees[0].guess == course.tees[0].guess is not None


_INCOME = {"shop currency", "pass", "weekly amount"}


@pytest.mark.parametrize(
    ("key", "asking", "used"),
    [
        ("pity", {}, {"shop currency"}),
        ("pity", {"asks_cost": True}, {*_INCOME, "limit"}),
        ("plan", {}, _INCOME),
        ("plan", {"asks_cost": True}, {*_INCOME, "limit"}),
        ("history", {}, {"typed hit"}),
    ],
)
def test_a_shared_file_has_only_what_it_uses_of_the_wallet(tmp_path, key, asking, used):
    document = planted.planted()
    inputs = document.inputs(key).keeping(planted.with_wallet(document.library.accounts[0]))
    check_share(document.with_inputs(key, inputs.asking(asking)), key, path := tmp_path / "a.lvb")
    words = re.findall(r"[\w.-]+", path.read_text("utf-8"))
    assert {fact for fact, text in planted.WALLET.items() if text in words} == used


def test_a_shared_match_names_no_other_course_no_day_and_no_hidden_partner(tmp_path):
    document = planted.planted()
    document = document.with_inputs("golf", document.inputs("golf").asking({"partner": "bob"}))
    check_share(document, "golf", path := tmp_path / "a.lvb")
    text = path.read_text("utf-8")
    assert [word for word in ("Zqann", "Zqaway", "Zqbob", "2019", "2020") if word in text] == [
        "Zqann"
    ]


def test_a_file_keeps_the_answer_of_its_day():
    shared = planted.planted().shared("plan")
    assert shared.inputs("plan").today == shared.day == planted.TODAY


def test_looking_adds_nothing_and_a_game_is_chosen_for_the_whole_half():
    document = chosen(Document(), "pity", "Game", "Zenless")
    document = chosen(document, "golf", "Example", "four-ball")
    assert document.scenario("plan").account.game == "zenless-zone-zero"
    assert list(document.library.entries()) == []


def test_nothing_of_the_example_joins_a_first_account():
    document = chosen(Document(), "plan", "Game", "Genshin")
    controls, roles = described(document, "plan")
    field = next(each for each in controls if isinstance(each, Entry) and each.name == "Pulls")
    (account,) = applied(document.inputs("plan"), roles, [Draft(field, 40)]).library.accounts
    assert (account.pulls, account.currency, account.goals, account.income) == (40, 0, (), Income())


def test_a_week_after_counting_both_tabs_have_the_same_savings():
    document = planted.planted()
    later = replace(document, day=planted.TODAY.fromordinal(planted.TODAY.toordinal() + 7))
    plan = later.scenario("plan")
    assert (
        later.scenario("pity").pursuit.currency
        == plan.account.held_on(plan.today)["currency"]
        == 18145
    )
