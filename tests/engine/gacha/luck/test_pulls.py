import numpy as np
import pytest

from lvbgui.engine.gacha.luck.pulls import Item, Pulls, clock_difference, includes, union

ITEMS = tuple(Item(str(number), f"Item {number}", 3) for number in range(12))


def made(seed, moments=12):
    """Single pulls and ten-pulls, in which items repeat."""
    rng = np.random.default_rng(seed)
    times = np.repeat(rng.integers(1, 10**5, moments).cumsum(), rng.choice([1, 10], moments))
    return Pulls(times, rng.integers(0, len(ITEMS), len(times)), ITEMS)


def part(pulls, first, last=None):
    return Pulls(pulls.times[first:last], pulls.codes[first:last], pulls.items)


def listed(pulls):
    return pulls.times.tolist(), [pulls.items[code] for code in pulls.codes.tolist()]


@pytest.mark.parametrize("seed", range(26))
def test_two_parts_make_the_whole_wherever_they_are_cut(seed):
    whole, overlap = made(seed), seed % 13
    for cut in range(overlap + 1, len(whole)):
        earlier, later = part(whole, 0, cut), part(whole, cut - overlap)
        assert listed(union(earlier, later)) == listed(union(later, earlier)) == listed(whole)
        assert includes(whole, earlier)
        assert not includes(earlier, whole)


def test_a_file_that_can_rank_an_item_replaces_one_that_cannot():
    one = np.zeros(1, dtype=np.int64)
    by_name, by_id = (Pulls(one, one, (item,)) for item in (Item("N", "N", 0), Item("7", "N", 5)))
    assert union(by_name, by_id).stars.tolist() == union(by_id, by_name).stars.tolist() == [5]


def test_the_same_pulls_are_found_on_another_clock_and_other_pulls_on_none():
    pulls = made(1, 200)
    assert clock_difference(pulls, part(pulls, 300).shifted(13)) == -13
    assert all(clock_difference(pulls, made(seed, 200)) is None for seed in range(2, 30))
