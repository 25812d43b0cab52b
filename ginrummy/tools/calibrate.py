"""Do the coach's grades mean something? `python -m ginrummy.tools.calibrate`

Each level plays Master on mirrored deals. The points that the review says it gave up are set
beside the points that it really lost.
"""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import dataclass
from itertools import product
from math import hypot, sqrt

from tqdm import tqdm

from ginrummy.coach.grades import Grade
from ginrummy.coach.review import decisions
from ginrummy.engine.game import Bot
from ginrummy.engine.rules import STANDARD
from ginrummy.tools.arena import Z_95, play_game
from ginrummy.walter import master
from ginrummy.walter.levels import LEVELS


@dataclass(frozen=True)
class Pair:
    """Two games on the same decks, one from each side, summed."""

    hands: int
    given_up: float
    lost: int
    grades: Counter[Grade]


def play_pair(bot: Bot, seed: str) -> Pair:
    games = [play_game(bot, master.choose, STANDARD, seed, mirrored=side) for side in (False, True)]
    judged = [each for game in games for hand in game.rounds for each in decisions(hand, seat=0)]
    return Pair(
        hands=sum(len(game.rounds) for game in games),
        given_up=sum(decision.given_up for decision in judged),
        lost=sum(game.scores[1] - game.scores[0] for game in games),
        grades=Counter(decision.grade for decision in judged),
    )


def per_hand(points: list[float], hands: list[int]) -> tuple[float, float]:
    """The mean and its 95% margin. Pairs are independent of each other, and hands are not."""
    mean = sum(points) / sum(hands)
    spread = hypot(*(each - mean * count for each, count in zip(points, hands, strict=True)))
    return mean, Z_95 * spread / sum(hands) * sqrt(len(hands) / (len(hands) - 1))


def table_row(level: str, pairs: list[Pair]) -> list[str]:
    hands = [pair.hands for pair in pairs]
    given_up = per_hand([pair.given_up for pair in pairs], hands)
    lost = per_hand([pair.lost for pair in pairs], hands)
    grades = sum((pair.grades for pair in pairs), Counter[Grade]())
    shares = (f"{grades[grade] / grades.total():.0%}" for grade in Grade)
    figures = (f"{mean:.1f} ± {margin:.1f}" for mean, margin in (given_up, lost))
    return [level, str(sum(hands)), *figures, *shares]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=100, help="pairs of games for each level")
    parser.add_argument("--seed", default="0")
    arguments = parser.parse_args()
    if arguments.pairs < 2:
        parser.error("a margin needs at least 2 pairs")
    pairs: dict[str, list[Pair]] = {name: [] for name in LEVELS}
    for number, name in tqdm(list(product(range(arguments.pairs), LEVELS)), disable=None):
        pairs[name].append(play_pair(LEVELS[name].choose, f"{arguments.seed} {number}"))
    heading = ["level", "hands", "given up", "real gap", *Grade]
    for row in (heading, *(table_row(name, played) for name, played in pairs.items())):
        print("".join(f"{cell:>12}" for cell in row))


if __name__ == "__main__":
    main()
