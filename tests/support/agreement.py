"""Holds the tabs to one figure for each fact."""

from lvbgui.library.gacha.accounts import current_account


def check_agreement(document):
    on = {key: document.scenario(key) for key in document.tab_keys}
    pursuit, account = on["pity"].pursuit, current_account(document.library)
    if account:
        planned = on["plan"].account
        assert (planned.id, planned.pools) == (account.id, account.pools)
        assert [goal.id for goal in planned.goals] == [goal.id for goal in account.goals]
    if pursuit.targets and pursuit.what_if is None:
        assert (
            pursuit.pulls
            == planned.savings_on(on["plan"].today, [t.banner for t in pursuit.targets])[0]
        )
    met = {goal.id for goal in account.goals if goal.met} if account else set()
    assert not met & {target.goal.id for target in pursuit.targets}
    if course := on["golf"].course:
        golf, holes = on["golf"], on["holes"]
        assert (course.name, golf.tee_of("me").name) == (holes.course.name, holes.tee.name)
        assert (golf.me.index, golf.me.bag, golf.unit) == (holes.index, holes.bag, holes.unit)
    if not (on["rounds"].is_example or document.questions.rounds.player):
        assert on["rounds"].index == on["holes"].index
