"""Least deadwood of random ten-card hands, beside OpenSpiel's C++ called from Python."""

from random import Random
from time import process_time

import pyspiel

from ginrummy import least_deadwood
from ginrummy.engine.cards import DECK

HANDS = 50_000
RUNS = 9


def seconds_for(solve, hands):
    start = process_time()
    for hand in hands:
        solve(hand)
    return process_time() - start


def main():
    rng = Random(1)
    hands = [rng.sample(DECK, 10) for _ in range(HANDS)]
    numbered = [[int(card) for card in hand] for hand in hands]
    theirs = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    runs = [
        (seconds_for(least_deadwood, hands), seconds_for(theirs, numbered)) for _ in range(RUNS)
    ]
    ours, open_spiel = (HANDS / min(times) for times in zip(*runs, strict=True))
    print(f"Least deadwood, this engine:   {ours:,.0f} hands a second")
    print(f"Least deadwood, OpenSpiel:     {open_spiel:,.0f} hands a second")
    print(f"Least deadwood, ratio:         {ours / open_spiel:.2f} times as quick")


if __name__ == "__main__":
    main()
