"""When each of an account's goals comes, and which are still ahead."""

import datetime

from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.goal import Goal

BANNER_LENGTH = datetime.timedelta(weeks=3)


def is_met(goal: Goal) -> bool:
    return goal.met or not (goal.needed or goal.other or goal.lower_copies)


def goal_days(account: Account, today: datetime.date) -> tuple[datetime.date, ...]:
    """Give each goal's day. One without a date is on the day of the one before, or else today."""
    days = [today]
    for goal in account.goals:
        days.append(goal.date if account.by_date and goal.date else days[-1])
    return tuple(days[1:])


def last_days(account: Account) -> dict[str, datetime.date]:
    """Give the last day of each goal by its id, except for those that are only "for now"."""
    days = zip(account.goals, goal_days(account, datetime.date.max), strict=True)
    return {goal.id: day for goal, day in days if day < datetime.date.max}


def still_ahead(account: Account, today: datetime.date) -> tuple[int, ...]:
    """Give the indexes of the goals that are neither met nor missed.

    A goal is missed once its day has passed, or the goal that it needs is missed.
    """
    ahead, missed = [], False
    for index, (goal, day) in enumerate(zip(account.goals, goal_days(account, today), strict=True)):
        missed = not is_met(goal) and (day < today or (missed and goal.needs_previous))
        if not (missed or is_met(goal)):
            ahead.append(index)
    return tuple(ahead)


def overdue(account: Account, today: datetime.date) -> tuple[int, ...]:
    """Give the indexes of the goals that are not met, and whose time has passed.

    A goal for now has no day. Its time passes with that of a later goal, or once the savings have
    not been counted for the length of a banner.
    """
    if not account.by_date:
        return ()
    goals, days = account.goals, goal_days(account, today)
    unmet = [index for index, goal in enumerate(goals) if not is_met(goal)]
    away = today - (account.counted_on or today) > BANNER_LENGTH
    now_is_over = away or any(days[index] < today for index in unmet)
    undated = next((index for index, goal in enumerate(goals) if goal.date), len(goals))
    return tuple(n for n in unmet if days[n] < today or (now_is_over and n < undated))
