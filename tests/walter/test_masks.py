from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from ginrummy import least_deadwood, parse_cards
from ginrummy.engine.cards import DECK, total_points, without
from ginrummy.engine.melds import cards_in, is_meld, mask_of
from ginrummy.walter import masks

# Few ranks, so that melds cross; from both ends of a suit, so that runs could wrongly wrap round.
CROWDED = [card for card in DECK if card.rank in (0, 1, 2, 3, 10, 11, 12)]
hands = st.permutations(CROWDED).map(lambda cards: tuple(cards[:11]))


@given(hands)
def test_melding_agrees_with_the_engine(hand):
    deadwood, runs, sets, loose = masks.meld(mask_of(hand))
    assert deadwood == least_deadwood(hand) == total_points(cards_in(loose))
    assert runs + sets + loose == mask_of(hand)
    assert masks.unmatched(mask_of(hand)) & ~loose == 0


@given(hands)
def test_the_best_discard_is_found_without_trying_each(hand):
    least = min(least_deadwood(without(hand, card)) for card in hand)
    assert masks.meld_and_discard(mask_of(hand))[0] == least


@given(hands)
def test_ways_to_meld_are_those_of_the_rules(hand):
    held = hand[:7]
    for card in without(CROWDED, *held):
        ways = sum(is_meld((card, *pair)) for pair in combinations(held, 2))
        assert masks.ways_to_meld(card, mask_of(held)) == ways
        assert bool(masks.melding_with(mask_of(held)) & card.bit) == (ways > 0)


def test_melds_are_extended_at_the_ends_of_runs_and_by_the_fourth_of_a_set():
    runs, sets = mask_of(parse_cards("JC QC KC 4H 5H 6H")), mask_of(parse_cards("9S 9D 9C"))
    assert cards_in(masks.extending(runs, sets)) == parse_cards("TC 3H 7H 9H")
