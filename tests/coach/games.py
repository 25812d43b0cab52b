"""Seeded games for the coach to look at."""

from functools import cache
from random import Random

from ginrummy import Game
from tests.positions import play_at_random


@cache
def finished_game(seed):
    rng = Random(seed)
    game = play_at_random(Game.new(rng=rng), rng)
    while not game.is_over:
        game = play_at_random(game.next_hand(rng), rng)
    return game
