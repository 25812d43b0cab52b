from collections import Counter
from dataclasses import replace
from hashlib import sha256
from random import Random, SystemRandom

import pytest

from ginrummy import PRESETS, Game, IllegalMove, Outcome
from ginrummy.engine.cards import DECK
from ginrummy.engine.deal import SECURE, Deal
from ginrummy.engine.scoring import Result
from tests.positions import play_at_random


def game_with(*hands, rules="standard"):
    results = tuple(Result(Outcome.KNOCK, winner, points) for winner, points in hands)
    return replace(Game.new(PRESETS[rules], Random(0)), results=results)


def test_a_shutout_doubles_the_whole_total():
    game = game_with((0, 30), (0, 30), (0, 30), (0, 15))
    assert (game.tally(0).total, game.tally(1).total) == (610, 0)


def test_the_first_to_the_target_wins_even_with_the_smaller_total():
    game = game_with(*[(1, 11)] * 9, (0, 100))
    assert (game.winner, game.tally(0).total, game.tally(1).total) == (0, 225, 324)


def test_bonuses_wait_for_the_end_and_the_contest_has_none():
    assert game_with((0, 99)).tally(0).total == 99
    assert game_with((0, 105), rules="contest").tally(0).total == 105


def test_the_deal_alternates_only_after_a_hand_that_scores():
    rng, seen = Random(3), set()
    for rules in ("standard", "straight"):
        game = play_at_random(Game.new(PRESETS[rules], rng), rng)
        while not game.is_over:
            dealer, scored = game.round.deal.dealer, game.results[-1].winner is not None
            game = game.next_hand(rng)
            assert (game.round.deal.dealer != dealer) == scored
            seen.add(scored)
            game = play_at_random(game, rng)
        with pytest.raises(IllegalMove, match="game is over"):
            game.next_hand(rng)
    assert seen == {True, False}


def test_a_hand_in_play_is_not_dealt_over():
    with pytest.raises(IllegalMove, match="isn’t over"):
        Game.new().next_hand()


def chi_square(shuffle, shuffles=10_400):
    """Of each card's count in each place. Fair: about 2652, with a deviation of 73."""
    counts = Counter(pair for _ in range(shuffles) for pair in enumerate(shuffle()))
    expected = shuffles / len(DECK)
    return sum((counts[at, card] - expected) ** 2 / expected for at in range(52) for card in DECK)


def test_the_shuffle_passes_a_test_that_the_classic_biased_one_fails():
    rng = Random(7)

    def swap_each_with_any():
        cards = list(DECK)
        for at in range(52):
            to = rng.randrange(52)
            cards[at], cards[to] = cards[to], cards[at]
        return cards

    assert 2400 < chi_square(lambda: Deal.shuffled(0, rng).cards) < 2900
    assert chi_square(swap_each_with_any) > 2900


def test_real_deals_use_the_secure_source_and_can_be_checked():
    assert isinstance(SECURE, SystemRandom)
    deal = Deal.shuffled(0)
    text = f"{deal.salt}:{''.join(map(str, deal.cards))}"
    assert (len(deal.salt), deal.fingerprint) == (32, sha256(text.encode()).hexdigest())
