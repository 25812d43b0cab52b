"""`ginrummy arena`: two bots play pairs of games on mirrored deals."""

import json
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import asdict, dataclass
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from ginrummy.engine.deal import SEATS, Deal, other
from ginrummy.engine.game import Bot, Game
from ginrummy.engine.rules import Rules
from ginrummy.tools.entrants import Entrant

Z_95 = 1.96
MOST_HANDS = 1000  # in a game, which would never end if neither bot ever knocked


@dataclass(frozen=True)
class Standing:
    """The result of a match, from the first bot's side."""

    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    points_per_hand: float
    ms_per_turn: tuple[float, float]


class _Pair(NamedTuple):
    """The totals of one game and its mirror image."""

    games: int
    wins: int
    hands: int
    points: int
    seconds: tuple[float, float]
    turns: tuple[int, int]


def report(first: str, second: str, games: int, seed: int, rules: Rules, as_json: bool) -> str:
    standing = play_match(first, second, games, seed, rules)
    if as_json:
        return json.dumps(asdict(standing))
    low, high = standing.interval
    first_ms, second_ms = standing.ms_per_turn
    return (
        f"{first} won {standing.wins} of {standing.games} against {second}: "
        f"{standing.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})\n"
        f"  points a hand  {standing.points_per_hand:+.2f}\n"
        f"  ms a turn      {first} {first_ms:.2f}, {second} {second_ms:.2f}"
    )


def play_match(first: str, second: str, games: int, seed: int, rules: Rules) -> Standing:
    """Play two named bots on all cores. The last of an odd number of games has no mirror."""
    if games < 1:
        raise ValueError(f"A match needs at least 1 game, not {games}.")
    for name in (first, second):
        Entrant(name)  # refuses a bad name before any work starts
    starts = range(0, games, 2)
    pairs = []
    pool = ProcessPoolExecutor(min(len(starts), os.cpu_count() or 1))
    try:
        played = pool.map(partial(_play_pair, first, second, games, seed, rules), starts)
        with tqdm(total=games, unit="game", leave=False, disable=None) as progress:
            for pair in played:
                pairs.append(pair)
                progress.update(pair.games)
    except BrokenProcessPool:
        raise ValueError(f"A process died while playing {first} against {second}.") from None
    finally:
        pool.shutdown(cancel_futures=True)
    return _standing(pairs)


def play_game(
    first: Bot, second: Bot, rules: Rules, seed: int | str, *, mirrored: bool = False
) -> Game:
    """A whole game, with `first` in seat 0. Mirrored, each seat gets the other's cards."""
    decks = Random(f"{seed} decks")
    bots = [(bot, Random(f"{seed} {seat} {mirrored}")) for seat, bot in enumerate((first, second))]

    def deal(dealer: int) -> Deal:
        if mirrored:
            return Deal.shuffled(other(dealer), decks).swapped()
        return Deal.shuffled(dealer, decks)

    dealer = decks.choice(SEATS)
    game = Game.start(deal(other(dealer) if mirrored else dealer), rules)
    while not game.is_over:
        if game.round.is_over:
            if len(game.rounds) == MOST_HANDS:
                raise ValueError(f"Nobody had won after {MOST_HANDS} hands. Does either bot knock?")
            game = game.deal(deal(game.next_dealer))
        bot, rng = bots[game.round.mover]
        game = game.play(bot(game.view(game.round.mover), rng))
    return game


def interval(pairs: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, given the wins and games of each pair.

    Mirroring cancels some luck, so the pairs count as however many lone games would vary as much.
    """
    games = sum(played for _, played in pairs)
    rate = sum(wins for wins, _ in pairs) / games
    spread = sum((wins - rate * played) ** 2 for wins, played in pairs)
    worth = rate * (1 - rate) * games**2 / spread if spread else len(pairs)
    pull = Z_95**2 / worth
    middle = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, middle - margin), min(1.0, middle + margin)


def _play_pair(first: str, second: str, games: int, seed: int, rules: Rules, start: int) -> _Pair:
    a, b = Entrant(first), Entrant(second)
    mirrors = (False, True)[: games - start]
    played = [play_game(a, b, rules, f"{seed} {start}", mirrored=mirrored) for mirrored in mirrors]
    results = [result for game in played for result in game.results]
    return _Pair(
        games=len(played),
        wins=sum(game.winner == 0 for game in played),
        hands=len(results),
        points=sum(result.points_for(0) for result in results),
        seconds=(a.seconds, b.seconds),
        turns=(a.turns, b.turns),
    )


def _standing(pairs: Sequence[_Pair]) -> Standing:
    def ms_per_turn(seat: int) -> float:
        turns = max(1, sum(pair.turns[seat] for pair in pairs))
        return round(1000 * sum(pair.seconds[seat] for pair in pairs) / turns, 2)

    games, wins = sum(pair.games for pair in pairs), sum(pair.wins for pair in pairs)
    points, hands = sum(pair.points for pair in pairs), sum(pair.hands for pair in pairs)
    low, high = interval([(pair.wins, pair.games) for pair in pairs])
    return Standing(
        games=games,
        wins=wins,
        win_rate=round(wins / games, 4),
        interval=(round(low, 4), round(high, 4)),
        points_per_hand=round(points / hands, 2),
        ms_per_turn=(ms_per_turn(0), ms_per_turn(1)),
    )
