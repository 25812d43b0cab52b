from dataclasses import replace
from math import sqrt

import pytest

from ginrummy.tools.calibrate import per_hand, play_pair
from ginrummy.tools.model_error import gaps
from ginrummy.walter.levels import LEVELS
from ginrummy.walter.network import shipped
from tests.positions import deal_of, round_after

SCATTERED_HANDS = "AC 3D 5S 7C 9S JD KC QS 4H 8H", "2C 4C 6C 8D TD QD 3S 6S 7S JC"


def given_up_per_hand(level):
    pairs = [play_pair(LEVELS[level].choose, f"0 {number}") for number in range(2)]
    return sum(pair.given_up for pair in pairs) / sum(pair.hands for pair in pairs)


def test_points_given_up_put_the_levels_in_their_true_order():
    gentle, classic, sharp, master = map(given_up_per_hand, LEVELS)
    assert gentle > classic > sharp > master == 0


def test_the_margin_is_that_of_a_mean_when_each_pair_is_one_hand():
    assert per_hand([1, 3, 5, 7], [1, 1, 1, 1]) == pytest.approx((4, 2.53), abs=0.01)


def test_a_twin_that_doubles_every_value_of_a_throw_doubles_every_gap():
    view = round_after(deal_of(*SCATTERED_HANDS, "KS"), "pass, pass, draw").view(0)
    play = shipped().play
    doubled = replace(play, output_weights=[2 * weight for weight in play.output_weights])
    found = list(gaps(view, shipped()._replace(play=doubled)))
    assert len(found) > 1
    for gap in found:
        assert gap.error == pytest.approx(gap.by_master / sqrt(2))
