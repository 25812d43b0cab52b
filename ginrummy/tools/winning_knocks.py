"""Does the coach know the score? `python -m ginrummy.tools.winning_knocks`

Classic, who knocks as soon as he can, plays himself to 50. The coach grades each knock that won a
game when he needed 5 or less. Nearly all of them are right, though not for the points alone.
"""

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tqdm import trange

from ginrummy.coach.grades import Decision, judge
from ginrummy.coach.review import rewound
from ginrummy.engine.events import Action
from ginrummy.engine.game import Game
from ginrummy.engine.rules import Rules
from ginrummy.tools.arena import play_game
from ginrummy.walter import classic

RULES = Rules(target=50)
MOST_NEEDED = 5


def winning_knocks(games: Iterable[Game]) -> Iterator[Decision]:
    for game in games:
        *earlier, knock = game.round.moves
        view = rewound(game, len(game.rounds) - 1, len(earlier)).view(game.round.mover)
        needed = game.rules.target - view.scores[view.seat]
        if knock.action is Action.KNOCK and game.winner == view.seat and needed <= MOST_NEEDED:
            yield judge(view, knock)


def report(knocks: list[Decision]) -> str:
    for_points = [judge(replace(knock.view, scores=(0, 0)), knock.played) for knock in knocks]
    scored, unscored = (sum(k.grade.is_mistake for k in each) for each in (knocks, for_points))
    return (
        f"{scored} of {len(knocks)} winning knocks are graded a slip or worse: "
        f"{scored / max(len(knocks), 1):.1%}. For points alone, {unscored} would be."
    )


def main() -> None:
    parser = ArgumentParser("python -m ginrummy.tools.winning_knocks", description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    seeds = trange(parser.parse_args().games, disable=None)
    games = (play_game(classic.choose, classic.choose, RULES, seed) for seed in seeds)
    print(report(list(winning_knocks(games))))


if __name__ == "__main__":
    main()
