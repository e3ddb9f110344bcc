"""A history in the game's own words."""

from datetime import date

from lvbgui.engine.gacha.luck.report import HistoryReport
from lvbgui.engine.gacha.luck.scenario import Hit, Summary
from lvbgui.engine.gacha.model.banner import Words
from lvbgui.engine.gacha.model.pity_state import hides_a_counter
from lvbgui.presets.banners import games
from lvbgui.views.text.formatting import counted, date_text, listed, month_text, number


def top_of(summary: Summary) -> str:
    """Name the top rarity, such as 5★ or S-Rank."""
    banner = summary.banner or next(iter(games().get(summary.game, ())), None)
    return (banner.words if banner else Words()).top


def result_names(summary: Summary) -> dict[str, str]:
    return {"W": f"Won the {summary.contest}", "L": "Lost it", "G": "Guaranteed"}


def day_text(hit: Hit) -> str:
    """Write a hit's day, of which a shared file has only the year."""
    try:
        return date_text(date.fromisoformat(hit.day))
    except ValueError:
        return hit.day


def extent_text(summary: Summary) -> str:
    """Say how much there is, as in "1,457 pulls, Oct 2021 to Aug 2024"."""
    months = dict.fromkeys(map(_month_text, (summary.first_month, summary.last_month)))
    return f"{counted(summary.pulls, 'pull')}, {' to '.join(months)}"


def _month_text(month: str) -> str:
    try:
        return month_text(date.fromisoformat(f"{month}-01"))
    except ValueError:
        return month


def pity_text(summary: Summary) -> str:
    """Give the pity as far as the pulls tell it."""
    if summary.ends_in_gap:
        return "unknown"
    if summary.pity_in_doubt:
        return f"at most {number(summary.pity)}" if summary.hits else "unknown"
    return number(summary.pity) if summary.hits else f"at least {number(summary.pity)}"


def gap_text(summary: Summary) -> str:
    """Say where pulls are seen to be missing, if anywhere. The timeline marks every gap."""
    top, gaps, text = top_of(summary), summary.gaps(), ""
    if gaps:
        cause = "is a second loss in a row"
        if (pulls := summary.hits[gaps[0]].pulls) > summary.limit:
            cause = f"took {number(pulls)} pulls (the most is {number(summary.limit)})"
        count = "a gap" if len(gaps) == 1 else f"{number(len(gaps))} gaps, such as this"
        text = f"Luck skips {count}: {top} number {number(gaps[0] + 1)} {cause}. "
    if summary.ends_in_gap:
        text += f"There is a gap: the last {counted(summary.pity, 'pull')} have no {top}, "
        text += f"which is certain by pull {number(summary.limit)}."
        text += " Enter your pity yourself." if summary.shares_pity else ""
    return text.strip()


def counter_text(report: HistoryReport) -> str:
    """Give the usual model's hidden counter, whose value is the digit in each state's name."""
    rule = report.scenario.summary.rule
    if not (report.start and rule and hides_a_counter(rule)):
        return ""
    values = sorted({digit for name, _ in report.start.states for digit in name if digit.isdigit()})
    return f"Capturing Radiance counter: {listed(values, 'or')}." if values else ""
