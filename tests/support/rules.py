"""Banner rules to test with: those of the reference files, and random small ones."""

import json

from hypothesis import strategies as st

from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.model.rule import (
    Edge,
    Gift,
    Hazard,
    Ramp,
    Rule,
    SidePulls,
    Start,
    State,
    Trigger,
)
from tests.support.paths import DATA

REFERENCE = json.loads((DATA / "banner_rules.json").read_bytes())


def rule_of(reference):
    """Translate a rule of the reference files. A player can tell each state from every other."""
    hazard, selector = reference["hazard"], reference["selector"]
    return Rule(
        hazard=Hazard(
            base=hazard["base"],
            ramps=tuple(Ramp(first=a, last=b, step=c) for a, b, c in hazard.get("ramps", ())),
            overrides=tuple((int(k), chance) for k, chance in hazard.get("overrides", {}).items()),
            hard=hazard.get("hard"),
        ),
        states=tuple(
            State(
                name=name,
                situation=name,
                label=name,
                edges=tuple(Edge(*edge) for edge in selector[name]["edges"]),
                force_top=selector[name].get("force_top", False),
            )
            for name in sorted(selector, key=lambda name: name != reference["initial"])
        ),
        triggers=tuple(
            Trigger(
                clock=trigger["clock"],
                after=trigger["after"],
                renames=tuple(trigger["map"].items()),
                reset_on=trigger.get("reset_on", "A"),
            )
            for trigger in reference.get("triggers", ())
        ),
        gifts=tuple(Gift(**gift) for gift in reference.get("gifts", ())),
        side_pulls=tuple(
            SidePulls(at=side["at"], count=side["count"], chance=side["p"], item=side["item"])
            for side in reference.get("side_pulls", ())
        ),
        at_banner_end=tuple(reference.get("at_banner_end", {}).items()),
    )


def pity_state_of(start):
    return PityState(**{"situation" if key == "state" else key: start[key] for key in start})


def named(name):
    return rule_of(REFERENCE[name])


def fresh(rule, **counts):
    return Start(states=((rule.names[0], 1.0),), **counts)


def _some(strategy, most):
    return st.lists(strategy, max_size=most).map(tuple)


_CHANCES = st.sampled_from([0.25, 0.5, 0.1, 0.0, 0.75, 1.0])
_SPLITS = st.sampled_from([(0.5, 0.5), (1.0,), (0.25, 0.75), (0.5, 0.25, 0.25), (0.0, 1.0)])
_ITEMS = st.sampled_from(["A", "off", "B"])
_PULLS = st.integers(1, 7)

hazards = st.builds(
    Hazard,
    base=_CHANCES,
    ramps=_some(st.builds(Ramp, first=st.integers(1, 3), last=st.integers(3, 4), step=_CHANCES), 2),
    overrides=_some(st.tuples(st.integers(1, 4), _CHANCES), 1),
    hard=st.none() | st.integers(1, 5),
)


@st.composite
def rules(draw, clocks=(), extras=False):
    """A small rule with up to two triggers on `clocks` and, if `extras`, gifts and side pulls."""
    names = "pqrs"[: draw(st.integers(2 if clocks else 1, 4))]
    any_name = st.sampled_from(names)
    states = tuple(
        State(
            name=name,
            edges=tuple(Edge(chance, draw(_ITEMS), draw(any_name)) for chance in draw(_SPLITS)),
            force_top=draw(st.integers(0, 5)) == 5,
        )
        for name in names
    )
    reset_on = draw(st.sampled_from(["A", "A", "B", "off"]))
    triggers = []
    # Renaming only to later names, from the earliest on, lets the triggers settle.
    olds = draw(st.lists(st.sampled_from(names[:-1]), min_size=1, max_size=2)) if clocks else []
    for old in sorted(olds):
        new = draw(st.sampled_from(names[names.index(old) + 1 :]))
        clock, after = draw(st.sampled_from(clocks)), draw(st.integers(0, 7))
        triggers.append(Trigger(clock=clock, after=after, renames=((old, new),), reset_on=reset_on))
    gift = st.builds(
        Gift, item=st.sampled_from(["A", "any", "B"]), first=_PULLS, every=st.none() | _PULLS
    )
    side = st.builds(SidePulls, at=_PULLS, count=st.integers(1, 3), chance=_CHANCES, item=_ITEMS)
    return Rule(
        hazard=draw(hazards),
        states=states,
        triggers=tuple(triggers),
        gifts=draw(_some(gift, 2)) if extras else (),
        side_pulls=draw(_some(side, 1)) if extras else (),
    )


@st.composite
def starts(draw, rule):
    count = st.integers(0, 6)
    return Start(
        states=tuple((draw(st.sampled_from(rule.names)), p) for p in draw(_SPLITS) if p),
        pity=draw(count),
        banner_pulls=draw(count),
        streak=draw(count),
    )
