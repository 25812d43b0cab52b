from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy import PRESETS, Action, IllegalMove, Move
from ginrummy.engine.deal import Deal
from ginrummy.engine.events import BIG_GIN, DRAW, TAKE
from ginrummy.engine.round import Round
from ginrummy.tools.arena import play_match
from ginrummy.walter import master
from ginrummy.walter.network import WEIGHTS, shipped
from tests.positions import deal_of, play_at_random, round_after

THEIRS = "2C 4D 6H 8S TD QH KD 5S 9C JH"


def after_drawing(hand, card, rules=PRESETS["standard"], upcard="QD"):
    return round_after(deal_of(hand, THEIRS, f"{upcard} {card}"), "pass, pass, draw", rules).view(0)


def test_master_beats_classic():
    standing = play_match("master", "classic", games=50, seed=1, rules=PRESETS["standard"])
    assert standing.win_rate >= 0.6
    assert standing.points_per_hand >= 3


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(0, 60), st.sampled_from(list(PRESETS.values())))
def test_every_legal_move_has_a_value_and_he_picks_close_to_the_best(seed, steps, rules):
    rng = Random(seed)
    positions = play_at_random(Round.start(Deal.shuffled(0, rng), rules), rng, steps).positions()
    round_ = next(state for state in reversed(positions) if not state.is_over)
    view = round_.view(round_.mover)

    values = master.appraise(view)
    all_values = {move: master.value_of(view, move) for move in view.legal_moves}
    assert values.items() <= all_values.items()
    assert max(all_values.values()) == max(values.values())
    assert values[master.choose(view, rng)] >= max(values.values()) - 1


def test_breaking_a_meld_is_rated_far_below_throwing_a_loose_king():
    view = after_drawing("AS 2S 3S 7H 7D 7C TC JC QC 9H", "KH", PRESETS["straight"])
    best, worst = (master.value_of(view, Move.parse(f"throw {card}")) for card in ("KH", "JC"))
    assert best > worst + 10


def test_a_first_turn_knock_is_worth_about_a_fresh_hand_of_deadwood():
    view = after_drawing("AS 2S 3S 7H 7D 7C TC JC QC 4H", "KH")
    assert 25 < master.value_of(view, Move.parse("knock KH")) < 55


def test_big_gin_is_worth_its_extra_bonus():
    values = master.appraise(after_drawing("AS 2S 3S 7H 7D 7C TC JC QC KC", "4S"))
    assert values.pop(BIG_GIN) == pytest.approx(max(values.values()) + 6)


def test_doubled_stakes_double_the_values():
    hand, doubling = (
        "AS 2S 3S 7H 7D 7C 9H JS KH 5D",
        replace(PRESETS["standard"], spades_double=True),
    )
    plain = master.appraise(after_drawing(hand, "TC", upcard="QS"))
    doubled = master.appraise(after_drawing(hand, "TC", doubling, upcard="QS"))
    assert doubled == {move: 2 * value for move, value in plain.items()}


def test_the_throw_that_calls_the_hand_off_is_worth_nothing():
    view = replace(after_drawing("AS 2S 3S 7H 7D 7C 9H JS KH 5D", "TC"), stock=2)
    assert set(master.appraise(view).values()) == {0}


def test_the_game_score_makes_no_difference():
    view = after_drawing("AS 2S 3S 7H 7D 7C TC JC QC 9H", "KH")
    assert master.appraise(replace(view, scores=(0, 99))) == master.appraise(view)


def test_the_dealer_swaps_a_king_for_a_first_upcard_that_is_an_ace():
    deal = deal_of("2S 3S 4S 7H 7D 7C 2H 3D KC JS", THEIRS, "AH", dealer=0)
    assert master.choose(round_after(deal, "pass").view(0), Random()) == TAKE


def test_he_does_not_knock_with_ten_into_a_player_who_is_down_to_low_cards():
    deal = deal_of("2S 3S 4S 7H 7D 7C 4C 5C 6C TS", "KD KH QD QH JD JH 3D 2D AH 2H", "KS QC JC TH")
    moves = "pass, take, throw 3D, draw, throw QC, take, throw 2D, draw, throw JC, take, throw 2H"
    view = round_after(deal, f"{moves}, draw").view(0)
    assert (
        master.value_of(view, Move.parse("knock TH"))
        < 0
        < master.value_of(view, Move.parse("throw TH"))
    )
    assert master.choose(view, Random()).action is Action.THROW


def test_only_the_mover_s_legal_moves_have_values():
    round_ = round_after(deal_of("AS 2S 3S 7H 7D 7C 9H JS KH 5D", THEIRS, "QD"))
    with pytest.raises(IllegalMove, match="or pass"):
        master.value_of(round_.view(0), DRAW)
    with pytest.raises(IllegalMove, match="your turn yet"):
        master.appraise(round_.view(1))


def test_weights_for_other_features_are_refused():
    with pytest.raises(ValueError, match="make train"):
        shipped().play([0.0] * 3)


def test_the_weights_are_a_small_download():
    assert WEIGHTS.stat().st_size < 100_000
