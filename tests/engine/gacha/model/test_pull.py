"""What the solvers' own tests against brute force do not reach: the end of a banner."""

import pytest

from lvbgui.engine.gacha.model.pull import hit_outcomes, state_on_next_banner
from lvbgui.engine.gacha.model.rule import Edge, Hazard, Rule, State


def rule_with(at_banner_end=(), **seen_as):
    states = (
        State(name=k, situation=seen, edges=(Edge(1, "A", k),)) for k, seen in seen_as.items()
    )
    return Rule(hazard=Hazard(base=0.1), states=tuple(states), at_banner_end=at_banner_end)


@pytest.mark.parametrize(
    ("state", "expected"),
    [("kept", "kept"), ("sure", "certain"), ("point", "certain"), ("odd", "new"), ("due", "new")],
    ids=["by name", "by situation", "expired", "unknown situation", "no situation"],
)
def test_a_state_goes_on_to_another_rule(state, expected):
    rule = rule_with(
        (("point", "sure"),),
        open="Open",
        kept="Sure",
        sure="Sure",
        point="Point",
        odd="Odd",
        due="",
    )
    following = rule_with(new="Open", certain="Sure", kept="Sure", point="Point", hidden="")
    assert state_on_next_banner(rule, state, following) == expected


def test_outcomes_are_possible_and_add_up_to_one():
    third = 0.3333333333
    edges = (*(Edge(third, item, "s") for item in ("A", "B", "off")), Edge(0, "A", "s"))
    rule = Rule(hazard=Hazard(base=0.1), states=(State(name="s", edges=edges),))
    chances = [outcome.chance for outcome in hit_outcomes(rule, "s")]
    assert chances == pytest.approx([1 / 3] * 3, rel=1e-15, abs=0)
