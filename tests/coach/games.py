"""Seeded games for the coach to look at."""

from dataclasses import replace
from functools import cache
from itertools import count, cycle
from random import Random

from ginrummy import PRESETS, Action, Game, Move, Rules
from ginrummy.engine.deal import Deal
from ginrummy.engine.round import Round
from ginrummy.walter import classic
from tests.positions import deal_of, play_at_random, round_after

BIG_GIN_DEAL = deal_of("AH 2H 3H 9H 9S 9D KS KH KC KD", "2C 4C 6C 8D TD QD 3S 5S 7S JC", "4H")
RULES = (
    *PRESETS.values(),
    Rules(eleven_card_start=True, target=50),
    Rules(hollywood=True, knock_limit=5),
    replace(PRESETS["oklahoma"], spades_double=True),
    Rules(target=50, stock_floor=16),
)


@cache
def finished_game(seed):
    rng = Random(seed)
    game = play_at_random(Game.new(rng=rng), rng)
    while not game.is_over:
        game = play_at_random(game.next_hand(rng), rng)
    return game


@cache
def finished_hand(seed, rules=PRESETS["standard"]):
    """Sensible play that lets half its knocks go by, so that hands run long."""
    rng = Random(seed)
    hand = Round.start(Deal.shuffled(seed % 2, rng), rules)
    while not hand.is_over:
        if rng.random() < 0.5:
            hand = hand.play(classic.choose(hand.view(hand.mover), rng))
        else:
            hand = hand.play(_without_knocking(hand.view(hand.mover), rng))
    return hand


def positions_in_play():
    """Positions without end, each with a score, under all sorts of rules."""
    for moves in ("take, big gin", "pass, pass, draw, knock AC"):
        yield from ((each, (0, 0)) for each in round_after(BIG_GIN_DEAL, moves).positions()[:-1])
    for seed, rules in zip(count(), cycle(RULES)):
        scores = tuple(Random(seed).choices((0, 20, rules.target - 12, rules.target - 2), k=2))
        yield from ((each, scores) for each in finished_hand(seed, rules).positions()[:-1])


def _without_knocking(view, rng):
    move = classic.choose(view, rng)
    return Move(Action.THROW, move.card) if move.card else move
