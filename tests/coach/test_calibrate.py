import pytest

from ginrummy.tools.calibrate import per_hand, play_pair
from ginrummy.walter.levels import LEVELS


def given_up_per_hand(level):
    pairs = [play_pair(LEVELS[level].choose, f"0 {number}") for number in range(2)]
    return sum(pair.given_up for pair in pairs) / sum(pair.hands for pair in pairs)


def test_points_given_up_put_the_levels_in_their_true_order():
    gentle, classic, sharp, master = map(given_up_per_hand, LEVELS)
    assert gentle > classic > sharp > master == 0


def test_the_margin_is_that_of_a_mean_when_each_pair_is_one_hand():
    assert per_hand([1, 3, 5, 7], [1, 1, 1, 1]) == pytest.approx((4, 2.53), abs=0.01)
